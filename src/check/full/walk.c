/* Walks the module once, judging each id operand and then running the opcode's rules. */
#include "check/full/walk.h"

#include "check/full/pattern.h"
#include "check/full/uses.h"

#ifdef __GNUC__
#define OUT_OF_LINE __attribute__((noinline))
#else
#define OUT_OF_LINE
#endif

#include "check/full/generated/dispatch.inc"

static inline bool is_unusual(const spvw_checker *checker, const spvw_layout *layout,
                              uint32_t definition)
{
    return ((checker->notes[definition + 1] ^ SPVW_FACT_VALUE) & layout->takes) != 0;
}

/* Whether the definition is in a function, other than earlier in the instruction's block. */
static inline bool is_distant(const spvw_checker *checker, const spvw_inst *inst,
                              uint32_t definition)
{
    return definition >= checker->first_function &&
           (definition <= checker->block || definition >= inst->word_offset || checker->block == 0);
}

static inline bool check_use(spvw_checker *checker, const spvw_inst *inst,
                             const spvw_layout *layout, uint32_t word)
{
    const uint32_t definition = spvw_offset_of(checker, inst->words[word]);

    return (!is_unusual(checker, layout, definition) ||
            spvw_check_unusual_use(checker, inst, word)) &&
           (!is_distant(checker, inst, definition) ||
            run_use_rules(checker, inst, word, definition));
}

OUT_OF_LINE static bool check_decoded_uses(spvw_checker *checker, const spvw_inst *inst,
                                           const spvw_layout *layout)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (spvw_kind_is_id(operand.kind) && operand.first_word > layout->result_word &&
            !check_use(checker, inst, layout, operand.first_word)) {
            return false;
        }
    }
    return true;
}

static bool takes_only_ids(uint32_t set, uint32_t number)
{
    return set == SPVW_EXT_SET_GLSL || spvw_ext_set_is_non_semantic(set) ||
           (set == SPVW_EXT_SET_OPENCL &&
            (number < SPVW_OPENCL_VLOADN || number > SPVW_OPENCL_VSTOREA_HALFN_R));
}

/* The id words of an instruction that is longer than its layout knows; or 0 if it takes the
 * grammar to find them, which is many times slower. */
static uint32_t longer_id_words(const spvw_inst *inst, const spvw_layout *layout)
{
    enum { FIRST_EXT_OPERAND = 5, ID_FREE_ACCESS = SPVW_MEMORY_ACCESS_MAKE_POINTER_AVAILABLE - 1 };

    switch (inst->opcode) {
    case SPVW_OP_EXT_INST:
        return inst->word_count < 32 && takes_only_ids(inst->ext_set, inst->words[4])
                   ? UINT32_MAX << FIRST_EXT_OPERAND
                   : 0;
    case SPVW_OP_LOAD:
    case SPVW_OP_STORE:
        return inst->words[layout->known_word_count - 1] <= ID_FREE_ACCESS ? layout->id_words : 0;
    default:
        return 0;
    }
}

static inline bool check_uses(spvw_checker *checker, const spvw_inst *inst,
                              const spvw_layout *layout)
{
    uint32_t ids = layout->id_words;

    if (ids == 0) {
        return true;
    }
    if (inst->word_count > layout->known_word_count && (ids = longer_id_words(inst, layout)) == 0) {
        return check_decoded_uses(checker, inst, layout);
    }
    for (ids &= ~(UINT32_MAX << inst->word_count); ids != 0; ids &= ids - 1) {
        if (!check_use(checker, inst, layout, spvw_lowest_bit(ids))) {
            return false;
        }
    }
    return true;
}

static inline bool check_result(spvw_checker *checker, const spvw_inst *inst,
                                const spvw_layout *layout)
{
    return layout->gives == SPVW_GIVES_NOTHING ||
           (checker->notes[inst->word_offset + 1] & layout->gives) == 0 ||
           spvw_check_unusual_result(checker, inst);
}

/* Follows the walk's place, and completes the instructions whose words do not say everything.
 * Only a switch's `literal_format` is set: no rule needs a constant's. */
static bool enter_landmark(spvw_checker *checker, spvw_inst *inst)
{
    switch (inst->opcode) {
    case SPVW_OP_LABEL:
        checker->block = inst->word_offset;
        return true;
    case SPVW_OP_FUNCTION:
        checker->function = inst->word_offset;
        checker->local_variable_count = 0;
        return spvw_check_unusual_result(checker, inst); /* its note does not hold facts */
    case SPVW_OP_FUNCTION_END:
        checker->function = checker->block = checker->reached_by = 0;
        return true;
    case SPVW_OP_EXT_INST_IMPORT:
        inst->ext_set = spvw_imported_set(checker, inst->result_id);
        return true;
    case SPVW_OP_SWITCH:
        *inst = spvw_inst_at(checker, inst->word_offset);
        return true;
    case SPVW_OP_EXT_INST:
    case SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR:
        inst->ext_set = spvw_imported_set(checker, inst->words[3]);
        return true;
    default:
        return true;
    }
}

static bool walk_instructions(spvw_checker *checker)
{
    const uint32_t *words = checker->index.words + SPVW_HEADER_WORDS;

    for (spvw_inst inst = {.word_offset = SPVW_HEADER_WORDS};
         inst.word_offset < checker->index.word_count;
         words = inst.words + inst.word_count, inst.word_offset += inst.word_count) {
        const uint32_t first = words[0];
        const spvw_layout *layout = spvw_layout_of(first & 0xFFFF);
        const uint32_t result_word = layout->result_word;

        inst.words = words;
        inst.opcode = (uint16_t)first;
        inst.word_count = (uint16_t)(first >> 16);
        inst.type_id = result_word == 2 ? words[1] : 0;
        inst.result_id = result_word != 0 ? words[result_word] : 0;
        inst.literal_format = 0;
        inst.ext_set = SPVW_EXT_SET_NONE;
        if ((layout->is_landmark && !enter_landmark(checker, &inst)) ||
            !check_uses(checker, &inst, layout) || !run_rules(checker, &inst) ||
            !check_result(checker, &inst, layout)) {
            return false;
        }
    }
    return true;
}

bool spvw_walk(spvw_checker *checker)
{
    return run_begin_rules(checker) && walk_instructions(checker) && run_end_rules(checker);
}

bool spvw_run_rules(spvw_checker *checker, const spvw_inst *inst)
{
    return run_rules(checker, inst);
}
