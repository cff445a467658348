/* Finds what depends on specialization constants, once for all of a module's pipelines. Any check
 * may ask for a value, so an instruction is left out only where it is known that none does. */
#include "rules/pipeline/plan.h"

#include "rules/core/memory.h"
#include "rules/steps.h"
#include "structure/instruction.h"

/* How an id depends on the values. A value depends as its type does, and a pointer as its pointee.
 */
enum {
    BY_VALUE = 1,  /* it is a specialization constant */
    BY_LENGTH = 2, /* one is the length or the stride of an array in it */
    BY_SHAPE = 4,  /* one is an operand of a vector, a cooperative matrix or a tensor in it */
    IN_ANY_WAY = BY_VALUE | BY_LENGTH | BY_SHAPE
};

typedef struct planner {
    spvw_checker *checker;
    uint8_t *ways;  /* by slot */
    uint32_t owner; /* the offset of the function or graph at hand, until it is listed */
} planner;

static uint8_t *ways_of(const planner *state, uint32_t id)
{
    return &state->ways[spvw_model_index(&state->checker->model, id)];
}

/* Literals among the later operands count as ids, which can only list too much. */
static uint32_t operand_ways(const planner *state, const uint32_t *words,
                             const spvw_outline *outline)
{
    const uint32_t word_count = spvw_def_word_count(words);
    uint32_t ways = 0;

    for (uint32_t word = outline->first_id; word < outline->id_end && word < word_count; word++) {
        ways |= *ways_of(state, words[word]);
    }
    for (uint32_t word = outline->tail; word < word_count; word++) {
        ways |= *ways_of(state, words[word]);
    }
    return ways;
}

static uint32_t type_ways(const planner *state, const uint32_t *words, uint32_t operands)
{
    const uint32_t holds = spvw_holds(state->checker, words[1]);
    const uint32_t inherited = (operands & ~(uint32_t)BY_VALUE) |
                               ((holds & SPVW_HAS_SPECIALIZED_ARRAY) != 0 ? BY_LENGTH : 0) |
                               ((holds & SPVW_HAS_SPECIALIZED_VECTOR) != 0 ? BY_SHAPE : 0);

    switch (spvw_def_opcode(words)) {
    case SPVW_OP_TYPE_POINTER:
        return *ways_of(state, words[3]);
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
        return inherited |
               (spvw_is_marked(state->checker, words[1], SPVW_FURTHER(STRIDE_ID)) ? BY_LENGTH : 0);
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
        return 0;
    default:
        return inherited | ((operands & BY_VALUE) != 0 ? BY_SHAPE : 0);
    }
}

/* The ways that can matter to an instruction's checks. */
static uint32_t telling_ways(const spvw_checker *checker, const uint32_t *words,
                             const spvw_outline *outline)
{
    const uint32_t own = spvw_def_opcode(words);
    const uint32_t opcode = own == SPVW_OP_SPEC_CONSTANT_OP ? words[3] : own;

    switch (opcode) {
    case SPVW_OP_TYPE_FUNCTION:
    case SPVW_OP_FUNCTION:
    case SPVW_OP_FUNCTION_PARAMETER:
    case SPVW_OP_FUNCTION_CALL:
    case SPVW_OP_PHI:
    case SPVW_OP_BRANCH_CONDITIONAL:
    case SPVW_OP_SWITCH:
    case SPVW_OP_RETURN_VALUE:
        return 0;
    case SPVW_OP_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_ACCESS_CHAIN:
        return BY_VALUE | BY_SHAPE;
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE:
    case SPVW_OP_COMPOSITE_CONSTRUCT:
    case SPVW_OP_COMPOSITE_EXTRACT:
        return BY_LENGTH | BY_SHAPE;
    case SPVW_OP_EXT_INST:
    case SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR: {
        const spvw_inst inst = {.ext_set = spvw_imported_set(checker, words[3])};

        return spvw_only_describes(&inst) ? 0 : IN_ANY_WAY;
    }
    default: /* conversions, arithmetic, comparisons and bits */
        return opcode >= SPVW_OP_CONVERT_F_TO_U && opcode <= SPVW_OP_BIT_COUNT ? BY_SHAPE
               : outline->place == SPVW_PLACE_LINE                             ? 0
                                                                               : IN_ANY_WAY;
    }
}

static void list(planner *state, uint32_t offset)
{
    uint32_t *word = spvw_model_take(&state->checker->model, 1);

    if (word != NULL) {
        *word = offset;
    }
}

/* Notes how the result depends on the values, and gives the ways of all that the words name. */
static uint32_t note_result(const planner *state, const uint32_t *words,
                            const spvw_outline *outline)
{
    const uint32_t operands = operand_ways(state, words, outline);
    const uint32_t opcode = spvw_def_opcode(words);

    if (outline->result_word == 2) {
        const uint32_t of_type = *ways_of(state, words[1]);
        const bool is_specialized =
            outline->place == SPVW_PLACE_GLOBAL && spvw_opcode_declares_spec_constant(opcode);

        *ways_of(state, words[2]) = (uint8_t)(of_type | (is_specialized ? BY_VALUE : 0));
        state->checker->pipeline.sizes_interface |=
            of_type != 0 && spvw_opcode_is_variable(opcode) &&
            (words[3] == SPVW_STORAGE_CLASS_INPUT || words[3] == SPVW_STORAGE_CLASS_OUTPUT ||
             words[3] == SPVW_STORAGE_CLASS_TILE_IMAGE_EXT);
        return operands | of_type;
    }
    if (outline->result_word == 1 && spvw_is_type(state->checker, words[1])) {
        return *ways_of(state, words[1]) = (uint8_t)type_ways(state, words, operands);
    }
    return operands;
}

static void plan_body(planner *state)
{
    const spvw_checker *checker = state->checker;

    for (uint32_t at = checker->annotations_end; at < checker->model.word_count;
         at = spvw_next_inst(checker, at)) {
        const uint32_t *words = spvw_words_at(checker, at);
        const spvw_outline *outline = &spvw_outlines[spvw_step_of(spvw_def_opcode(words))->outline];
        const uint32_t ways = note_result(state, words, outline);

        if (outline->place == SPVW_PLACE_FUNCTION || outline->place == SPVW_PLACE_GRAPH) {
            state->owner = at;
        } else if ((outline->place == SPVW_PLACE_GRAPH_END && state->owner == 0) ||
                   (ways != 0 && (ways & telling_ways(checker, words, outline)) != 0)) {
            if (state->owner != 0) {
                list(state, state->owner);
            }
            state->owner = 0;
            list(state, at);
        }
    }
}

static void plan_preamble(planner *state)
{
    const spvw_checker *checker = state->checker;

    for (uint32_t at = checker->first_entry; at < checker->annotations_end;
         at = spvw_next_inst(checker, at)) {
        const uint32_t opcode = spvw_opcode_at(checker, at);

        if (opcode == SPVW_OP_EXECUTION_MODE_ID || opcode == SPVW_OP_DECORATE_ID ||
            opcode == SPVW_OP_MEMBER_DECORATE_ID_EXT ||
            (opcode == SPVW_OP_ENTRY_POINT && checker->pipeline.sizes_interface)) {
            list(state, at);
        }
    }
}

bool spvw_plan_make(spvw_checker *checker)
{
    spvw_module *model = &checker->model;
    const spvw_refs plan = {model->top, 0};
    const spvw_ref floor = model->floor;
    const uint32_t index_count = spvw_model_index_count(model);

    if (checker->pipeline.plan.first != 0 || model->values.first == 0) {
        return true;
    }
    planner state = {checker, spvw_model_push(model, index_count / 4 + 1), 0};

    if (state.ways != NULL) {
        memset(state.ways, 0, index_count);
        plan_body(&state);
        plan_preamble(&state);
    }
    model->floor = floor;
    if (model->is_full) {
        model->top = plan.first;
        model->is_full = false;
        return false;
    }
    checker->pipeline.plan = (spvw_refs){plan.first, model->top - plan.first};
    return true;
}

bool spvw_check_first_spec_constant(spvw_checker *checker, const spvw_inst *inst)
{
    if (checker->model.values.first == 0) {
        checker->model.values.first = inst->word_offset;
    }
    return true;
}
