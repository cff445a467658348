/* Evaluates OpSpecConstantOp, without recursion: the operations that wait for an operand form a
 * stack through their own settings. Each step leads to an earlier instruction, so there is no cycle
 * in any module, checked or not. */
#include "module/values/evaluate.h"

#include <spvwalk/specialize.h>

#include "module/constants.h"
#include "module/notes.h"
#include "module/types.h"
#include "module/values/host.h"
#include "parse/operands.h"

enum { OPERATION_WORD = 3, FIRST_OPERAND_WORD = 4, MOST_INDEXES = 256 };

uint32_t spvw_scalar_format(const uint32_t *type)
{
    if (type == NULL || spvw_view_opcode(type) == SPVW_OP_TYPE_BOOL) {
        return type != NULL ? SPVW_FORMAT(1, SPVW_NUMBER_UNSIGNED) : 0;
    }
    const uint32_t format = spvw_type_format(type);

    return SPVW_FORMAT_WIDTH(format) <= 64 ? format : 0;
}

/* The constant or OpUndef that `user` names, or NULL. */
static const uint32_t *operand_of(const spvw_module *model, uint32_t id, const uint32_t *user)
{
    const uint32_t *inst = spvw_view_global(model, id);

    return inst != NULL && inst < user && spvw_view_length(inst) > 2 && inst[2] == id ? inst : NULL;
}

static const uint32_t *type_of(const spvw_module *model, const uint32_t *inst)
{
    return inst != NULL ? spvw_type_before(model, inst[1], inst) : NULL;
}

static bool is_cooperative_matrix(const uint32_t *type)
{
    return spvw_view_opcode(type) == SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR ||
           spvw_view_opcode(type) == SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV;
}

/* A value as so many scalars. */
typedef struct lanes {
    uint32_t format; /* or 0 */
    uint32_t count;  /* or 0 if that is not known */
    bool is_scalar;
} lanes;

static lanes lanes_of(const spvw_module *model, const uint32_t *inst)
{
    const uint32_t *type = type_of(model, inst);
    const uint32_t opcode = spvw_view_opcode(type);
    spvw_count count = {.value = opcode == SPVW_OP_TYPE_VECTOR ? type[3] : 0};

    if (opcode == SPVW_OP_TYPE_VECTOR_ID_EXT || opcode == SPVW_OP_TYPE_ARRAY) {
        spvw_constant_count(model, type[3], type, &count);
    } else if (opcode != SPVW_OP_TYPE_VECTOR && !is_cooperative_matrix(type)) {
        return (lanes){spvw_scalar_format(type), 1, true};
    }
    return (lanes){spvw_scalar_format(spvw_type_before(model, type[2], type)), count.value, false};
}

/* The search for one scalar. */
typedef struct search {
    spvw_module *model;
    const uint32_t *inst; /* of the constant that holds it; NULL once the search has ended */
    uint32_t depth;
    uint32_t path[MOST_INDEXES]; /* the indexes that lead from there to it, the outermost last */
    spvw_outcome outcome;
    uint64_t bits;
    spvw_setting *wanted; /* the operation that must first compute its component `path[0]` */
} search;

static bool spend(spvw_module *model, uint32_t steps)
{
    model->values.steps_left -= steps < model->values.steps_left ? steps : model->values.steps_left;
    return model->values.steps_left != 0;
}

static void conclude(search *state, spvw_outcome outcome, uint64_t bits)
{
    state->inst = NULL;
    state->outcome = outcome;
    state->bits = bits;
}

static void descend(search *state, uint32_t id)
{
    state->inst = operand_of(state->model, id, state->inst);
}

static spvw_outcome stored_outcome(const spvw_record *record)
{
    return (record->traits & SPVW_IS_SOUND) != 0       ? SPVW_KNOWN
           : (record->traits & SPVW_IS_UNDEFINED) != 0 ? SPVW_UNDEFINED
                                                       : SPVW_UNKNOWN;
}

static spvw_outcome read_scalar(const spvw_module *model, const uint32_t *inst, uint64_t *bits)
{
    const spvw_record *record = spvw_view_record(model, inst[2]);
    const uint32_t opcode = spvw_view_opcode(inst);

    *bits = opcode == SPVW_OP_CONSTANT_TRUE || opcode == SPVW_OP_SPEC_CONSTANT_TRUE;
    switch (opcode) {
    case SPVW_OP_CONSTANT:
    case SPVW_OP_SPEC_CONSTANT:
        *bits = spvw_literal_bits(inst);
        break;
    case SPVW_OP_CONSTANT_TRUE:
    case SPVW_OP_CONSTANT_FALSE:
    case SPVW_OP_CONSTANT_NULL:
    case SPVW_OP_SPEC_CONSTANT_TRUE:
    case SPVW_OP_SPEC_CONSTANT_FALSE:
    case SPVW_OP_SPEC_CONSTANT_OP:
        break;
    case SPVW_OP_UNDEF:
    case SPVW_OP_POISON_KHR:
        return SPVW_UNDEFINED;
    default:
        return SPVW_UNKNOWN;
    }
    if (opcode != SPVW_OP_SPEC_CONSTANT_OP && (record->traits & SPVW_IS_SETTLED) == 0) {
        return SPVW_KNOWN;
    }
    *bits = stored_outcome(record) == SPVW_KNOWN ? spvw_operation_bits(record) : 0;
    return stored_outcome(record);
}

static void enter_composite(search *state)
{
    const uint32_t *piece = state->inst;
    uint32_t index = state->path[--state->depth];
    uint32_t first = 3;

    index = is_cooperative_matrix(type_of(state->model, piece)) ? 0 : index;
    while (piece != NULL && index >= spvw_view_length(piece) - first) {
        index -= spvw_view_length(piece) - first;
        piece = spend(state->model, 1) ? spvw_continuation(state->model, piece) : NULL;
        first = 1;
    }
    descend(state, piece != NULL ? piece[first + index] : 0);
}

static void read_data(search *state)
{
    const uint32_t *inst = state->inst;
    const spvw_specialization *given = state->model->values.given;
    const spvw_setting *setting = (const void *)spvw_view_record(state->model, inst[2]);
    const lanes array = lanes_of(state->model, inst);
    const uint32_t width = SPVW_FORMAT_WIDTH(array.format);
    const uint64_t first = (uint64_t)state->path[0] * width;
    uint64_t bits = 0;

    if (state->depth != 1 || state->path[0] >= array.count) {
        conclude(state, SPVW_UNKNOWN, 0);
        return;
    }
    if (spvw_is_given(&setting->operation.record)) {
        const spvw_spec_entry *entry = &given->entries[setting->operation.low];

        bits = spvw_host_element((const char *)given->data + entry->offset, entry->byte_size, first,
                                 width);
    } else {
        for (uint64_t bit = first + width; bit-- > first;) {
            const uint32_t word = bit / 32 < UINT16_MAX ? (uint32_t)(bit / 32) : UINT16_MAX;

            bits = bits << 1 | (spvw_view_optional(inst, 3 + word, 0) >> bit % 32 & 1);
        }
    }
    conclude(state, SPVW_KNOWN, bits);
}

static void enter_extraction(search *state)
{
    const spvw_words indexes = spvw_view_rest(state->inst, FIRST_OPERAND_WORD + 1);

    if (indexes.count > MOST_INDEXES - state->depth) {
        conclude(state, SPVW_UNKNOWN, 0);
        return;
    }
    spend(state->model, (uint32_t)indexes.count);
    for (size_t i = indexes.count; i-- > 0;) {
        state->path[state->depth++] = indexes.words[i];
    }
    descend(state, state->inst[FIRST_OPERAND_WORD]);
}

static void enter_insertion(search *state)
{
    enum { OBJECT = FIRST_OPERAND_WORD, COMPOSITE, INDEXES };
    const spvw_words indexes = spvw_view_rest(state->inst, INDEXES);
    uint32_t shared = 0;

    while (shared < indexes.count && shared < state->depth &&
           indexes.words[shared] == state->path[state->depth - 1 - shared]) {
        shared++;
    }
    spend(state->model, shared);
    state->depth -= shared == indexes.count ? shared : 0;
    descend(state, state->inst[shared == indexes.count ? OBJECT : COMPOSITE]);
}

static void enter_shuffle(search *state)
{
    enum { FIRST = FIRST_OPERAND_WORD, SECOND, COMPONENTS };
    const uint32_t *inst = state->inst;
    const uint32_t count =
        lanes_of(state->model, operand_of(state->model, inst[FIRST], inst)).count;
    uint32_t *index = &state->path[state->depth - 1];

    if (*index >= spvw_view_rest(inst, COMPONENTS).count || count == 0) {
        conclude(state, SPVW_UNKNOWN, 0);
        return;
    }
    const uint32_t component = inst[COMPONENTS + *index];

    if (component == UINT32_MAX) {
        conclude(state, SPVW_UNDEFINED, 0);
        return;
    }
    *index = component < count ? component : component - count;
    descend(state, inst[component < count ? FIRST : SECOND]);
}

/* Returns false if there is a condition for each component. */
static bool enter_choice(search *state)
{
    const uint32_t *condition =
        operand_of(state->model, state->inst[FIRST_OPERAND_WORD], state->inst);
    uint64_t bits;

    if (condition == NULL || !lanes_of(state->model, condition).is_scalar) {
        return false;
    }
    const spvw_outcome outcome = read_scalar(state->model, condition, &bits);

    if (outcome == SPVW_KNOWN) {
        descend(state, state->inst[FIRST_OPERAND_WORD + 2 - (bits & 1)]);
    } else {
        conclude(state, outcome, 0);
    }
    return true;
}

static void enter_arithmetic(search *state)
{
    spvw_setting *setting = (void *)spvw_view_record(state->model, state->inst[2]);
    const spvw_record *record = &setting->operation.record;

    if (state->depth != 1 || (record->traits & SPVW_IS_SETTLED) == 0 ||
        lanes_of(state->model, state->inst).is_scalar) {
        conclude(state, SPVW_UNKNOWN, 0);
        return;
    }
    state->wanted = setting->step == 0 || setting->lane != state->path[0] ? setting : NULL;
    conclude(state, stored_outcome(record), spvw_operation_bits(record));
}

static void enter_operation(search *state)
{
    const uint32_t opcode = state->inst[OPERATION_WORD];

    if (opcode == SPVW_OP_COMPOSITE_EXTRACT) {
        enter_extraction(state);
    } else if (opcode == SPVW_OP_COMPOSITE_INSERT) {
        enter_insertion(state);
    } else if (opcode == SPVW_OP_VECTOR_SHUFFLE) {
        enter_shuffle(state);
    } else if (opcode != SPVW_OP_SELECT || !enter_choice(state)) {
        enter_arithmetic(state);
    }
}

static void take_step(search *state)
{
    switch (state->depth != 0 ? spvw_view_opcode(state->inst) : SPVW_OP_CONSTANT) {
    case SPVW_OP_CONSTANT_COMPOSITE:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE:
        enter_composite(state);
        break;
    case SPVW_OP_CONSTANT_COMPOSITE_REPLICATE_EXT:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT:
        state->depth--;
        descend(state, state->inst[3]);
        break;
    case SPVW_OP_CONSTANT_DATA_KHR:
    case SPVW_OP_SPEC_CONSTANT_DATA_KHR:
        read_data(state);
        break;
    case SPVW_OP_SPEC_CONSTANT_OP:
        enter_operation(state);
        break;
    default: /* a scalar, or a null or an OpUndef of any type */
        state->outcome = read_scalar(state->model, state->inst, &state->bits);
        state->inst = NULL;
        break;
    }
}

typedef enum wanted_part { ITS_SCALAR, ITS_COMPONENT, WHAT_IT_EXTRACTS } wanted_part;

/* What a computation asks of an instruction. */
typedef struct request {
    const uint32_t *inst; /* or NULL */
    wanted_part part;
    uint32_t lane;
} request;

static void find(search *state, request wanted)
{
    state->inst = wanted.inst;
    state->depth = wanted.part == ITS_COMPONENT;
    state->path[0] = wanted.lane;
    state->outcome = SPVW_UNKNOWN;
    state->bits = 0;
    state->wanted = NULL;
    if (wanted.part == WHAT_IT_EXTRACTS) {
        enter_extraction(state);
    }
    while (state->inst != NULL && spend(state->model, 1)) {
        take_step(state);
    }
}

/* One scalar of an operation, while its operands come in. Its setting holds what it has so far. */
typedef struct computation {
    spvw_setting *setting;
    const uint32_t *inst;
    uint32_t opcode;
    uint32_t format;
    const uint32_t *operand; /* the one that is asked for */
    lanes operand_lanes;
} computation;

static computation resume(const spvw_module *model, spvw_setting *setting)
{
    const uint32_t *inst = model->words + setting->operation.record.offset;
    const uint32_t opcode = inst[OPERATION_WORD];
    uint32_t word = FIRST_OPERAND_WORD + (opcode != SPVW_OP_BITCAST ? setting->step : 0);

    word += opcode == SPVW_OP_SELECT && setting->step != 0 && (setting->operation.low & 1) == 0;
    const uint32_t *operand = operand_of(model, spvw_view_optional(inst, word, 0), inst);

    return (computation){
        setting, inst, opcode, lanes_of(model, inst).format, operand, lanes_of(model, operand)};
}

/* How many times the narrower of a bit cast's two widths goes into the wider, as an exponent. */
static uint32_t cast_power(const computation *task)
{
    const uint32_t from = SPVW_FORMAT_WIDTH(task->operand_lanes.format);
    const uint32_t to = SPVW_FORMAT_WIDTH(task->format);
    uint32_t power = 0;

    while ((from < to ? from : to) << power < (from < to ? to : from)) {
        power++;
    }
    return power;
}

static bool widens(const computation *task)
{
    return SPVW_FORMAT_WIDTH(task->operand_lanes.format) < SPVW_FORMAT_WIDTH(task->format);
}

static request next_request(const computation *task)
{
    request next = {task->operand, task->operand_lanes.is_scalar ? ITS_SCALAR : ITS_COMPONENT,
                    task->setting->lane};

    if (task->opcode == SPVW_OP_COMPOSITE_EXTRACT) {
        return (request){task->inst, WHAT_IT_EXTRACTS, 0};
    }
    if (task->format == 0 || task->operand_lanes.format == 0) {
        next.inst = NULL;
    } else if (task->opcode == SPVW_OP_BITCAST) {
        next.lane = widens(task) ? (next.lane << cast_power(task)) + task->setting->step
                                 : next.lane >> cast_power(task);
    }
    return next;
}

/* Each takes the operand that was asked for, and returns whether the result is complete. */

static bool take_cast_part(const computation *task, spvw_outcome *outcome, uint64_t *bits)
{
    const uint32_t from = SPVW_FORMAT_WIDTH(task->operand_lanes.format);
    const uint32_t parts = 1u << cast_power(task);
    const uint32_t step = task->setting->step;

    if (!widens(task)) {
        *bits >>= (task->setting->lane & (parts - 1)) * SPVW_FORMAT_WIDTH(task->format) % 64;
        return true;
    }
    *bits = spvw_extend_bits(*bits, from, false) << step * from % 64 |
            (step != 0 ? spvw_operation_bits(&task->setting->operation.record) : 0);
    return *outcome != SPVW_KNOWN || step + 1 == parts;
}

/* Whether an operand settles a result alone, so that `n != 0 && 8 / n > 1` is never undefined. */
static bool decides(uint32_t opcode, spvw_outcome outcome, uint64_t bits)
{
    return outcome == SPVW_KNOWN && opcode == ((bits & 1) != 0 ? (uint32_t)SPVW_OP_LOGICAL_OR
                                                               : (uint32_t)SPVW_OP_LOGICAL_AND);
}

/* A conversion that a decoration rounds or saturates. */
static bool is_adjusted(const spvw_module *model, const computation *task)
{
    return task->opcode >= SPVW_OP_CONVERT_F_TO_U && task->opcode <= SPVW_OP_F_CONVERT &&
           (spvw_notes_decoration(model, task->inst[2], SPVW_NO_INDEX,
                                  SPVW_DECORATION_FP_ROUNDING_MODE) != NULL ||
            spvw_notes_decoration(model, task->inst[2], SPVW_NO_INDEX,
                                  SPVW_DECORATION_SATURATED_CONVERSION) != NULL);
}

static bool take_operand(const spvw_module *model, const computation *task, spvw_outcome *outcome,
                         uint64_t *bits)
{
    const spvw_record *held = &task->setting->operation.record;
    const bool is_second = task->setting->step != 0;
    const spvw_scalar last = {*bits, task->operand_lanes.format};
    spvw_scalar first = last;
    spvw_scalar result = {0, task->format};

    if (task->opcode == SPVW_OP_COMPOSITE_EXTRACT || task->format == 0 || last.format == 0 ||
        decides(task->opcode, *outcome, *bits)) {
        return true;
    }
    if (task->opcode == SPVW_OP_BITCAST) {
        return take_cast_part(task, outcome, bits);
    }
    if (task->opcode == SPVW_OP_SELECT) {
        return is_second || *outcome != SPVW_KNOWN;
    }
    if (!is_second && spvw_view_length(task->inst) > FIRST_OPERAND_WORD + 1) {
        return false;
    }
    if (is_second) {
        first.bits = spvw_operation_bits(held);
        first.format =
            lanes_of(model, operand_of(model, task->inst[FIRST_OPERAND_WORD], task->inst)).format;
        *outcome = stored_outcome(held) > *outcome ? stored_outcome(held) : *outcome;
    }
    if (*outcome == SPVW_KNOWN) {
        *outcome = is_adjusted(model, task) ? SPVW_UNKNOWN
                                            : spvw_operate(task->opcode, first, last, &result);
    }
    *bits = result.bits;
    return true;
}

/* Computes a component of a vector operation, or else the scalar of `bottom`. */
static void compute(search *state, spvw_setting *bottom, uint32_t lane)
{
    spvw_module *model = state->model;
    spvw_setting *setting = bottom;

    bottom->lane = lane;
    bottom->step = 0;
    for (;;) {
        const computation task = resume(model, setting);

        find(state, next_request(&task));
        if (state->wanted != NULL) {
            state->wanted->caller = setting != bottom ? spvw_model_ref(model, setting) : 0;
            setting = state->wanted;
            setting->lane = state->path[0];
            setting->step = 0;
            continue;
        }
        const bool is_complete = take_operand(model, &task, &state->outcome, &state->bits);

        spvw_operation_set(&setting->operation, state->outcome, state->bits);
        setting->step++;
        if (is_complete && setting == bottom) {
            return;
        }
        if (is_complete) { /* its caller asks again, and finds it */
            setting = setting->caller != 0 ? spvw_model_at(model, setting->caller) : bottom;
        }
    }
}

static spvw_outcome finish(const search *state, uint32_t format, uint64_t *bits)
{
    if (format == 0 || state->outcome != SPVW_KNOWN) {
        *bits = 0;
        return format != 0 ? state->outcome : SPVW_UNKNOWN;
    }
    *bits = spvw_extend_bits(state->bits, SPVW_FORMAT_WIDTH(format),
                             SPVW_FORMAT_KIND(format) == SPVW_NUMBER_SIGNED);
    return SPVW_KNOWN;
}

spvw_outcome spvw_evaluate(spvw_module *model, const uint32_t *inst, uint64_t *bits)
{
    const uint32_t format = spvw_scalar_format(type_of(model, inst));
    spvw_setting bottom = {.operation = {.record = {.offset = spvw_view_offset(model, inst)}}};
    search state;

    state.model = model;
    if (format != 0) {
        compute(&state, &bottom, 0);
    }
    return finish(&state, format, bits);
}

spvw_outcome spvw_evaluate_part(spvw_module *model, uint32_t id, uint32_t index, uint64_t *bits)
{
    const uint32_t *inst = operand_of(model, id, spvw_view_end(model));
    const lanes whole = lanes_of(model, inst);
    search state;

    state.model = model;
    find(&state,
         (request){index < whole.count && !whole.is_scalar ? inst : NULL, ITS_COMPONENT, index});
    if (state.wanted != NULL) { /* its component is the very one */
        compute(&state, state.wanted, state.path[0]);
    }
    return finish(&state, whole.format, bits);
}
