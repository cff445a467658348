/* Declares numeric types and constants, chooses values, and converts them. */
#include "mutate/typed/values.h"

#include <string.h>

#include "mutate/compose.h"

/* From 1.4 an entry point lists more variables, so a module stays on its side of that. */
static bool have_version(spvw_mutator *mutator, uint32_t version)
{
    const spvw_target *target = mutator->options.target;
    const spvw_device *device = mutator->options.device;

    if (mutator->draft.version < version && version < SPVW_MAKE_VERSION(1, 4) &&
        (target == NULL || version <= target->max_version) &&
        (device == NULL || version <= device->max_version)) {
        mutator->draft.version = version;
    }
    return mutator->draft.version >= version;
}

static bool has_capability(const spvw_mutator *mutator, uint32_t capability)
{
    const spvw_sample *sample = &mutator->sample;
    const spvw_draft *draft = &mutator->draft;

    for (uint32_t at = 1; at < sample->section_ends[SPVW_PLACE_CAPABILITY]; at++) {
        if (sample->nodes[at].inst.words[1] == capability) {
            return true;
        }
    }
    for (uint32_t i = 0; i < draft->edit_count; i++) {
        if (draft->edits[i].rank == SPVW_RANK_FIRST_PLACE + SPVW_PLACE_CAPABILITY &&
            draft->pool[draft->edits[i].first + 1] == capability) {
            return true;
        }
    }
    return false;
}

bool spvw_have_capability(spvw_mutator *mutator, uint32_t capability, uint32_t minor)
{
    if (has_capability(mutator, capability)) {
        return true;
    }
    if (!mutator->may_add_features || !have_version(mutator, SPVW_MAKE_VERSION(1, minor))) {
        return false;
    }
    spvw_draft_declare(&mutator->draft, SPVW_PLACE_CAPABILITY,
                       SPVW_INST(SPVW_OP_CAPABILITY, capability));
    return true;
}

uint32_t spvw_need_glsl(spvw_mutator *mutator)
{
    if (mutator->survey.glsl != 0) {
        return mutator->survey.glsl;
    }
    spvw_phrase import = {.mutator = mutator, .count = 2};

    spvw_phrase_string(&import, "GLSL.std.450", "");
    return spvw_need(mutator, 1, spvw_phrase_finish(&import, SPVW_OP_EXT_INST_IMPORT));
}

static uint32_t own_type(const spvw_mutator *mutator, spvw_numeric type)
{
    return mutator->survey.types[type % SPVW_COUNT_OF(mutator->survey.types)];
}

static uint32_t need_scalar(spvw_mutator *mutator, spvw_numeric type)
{
    const uint32_t width = spvw_width_of(type);
    const uint32_t is_signed = spvw_class_of(type) == SPVW_SINT && mutator->survey.is_shader;

    if (own_type(mutator, type) != 0) {
        return own_type(mutator, type);
    }
    if (width != 32 && !spvw_have_capability(mutator, spvw_numeric_capability(type), 0)) {
        spvw_give_up(mutator);
    }
    switch (spvw_class_of(type)) {
    case SPVW_BOOL:
        return spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_BOOL, 0));
    case SPVW_FLOAT:
        return spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_FLOAT, 0, width));
    default:
        return spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_INT, 0, width, is_signed));
    }
}

uint32_t spvw_need_numeric(spvw_mutator *mutator, spvw_numeric type)
{
    if (own_type(mutator, type) != 0) {
        return own_type(mutator, type);
    }
    const uint32_t scalar = need_scalar(mutator, spvw_with_count(type, 1));
    const uint32_t count = spvw_count_of(type);

    return count == 1 ? scalar
                      : spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_VECTOR, 0, scalar, count));
}

uint32_t spvw_need_pointer(spvw_mutator *mutator, uint32_t storage_class, uint32_t pointee)
{
    return spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_POINTER, 0, storage_class, pointee));
}

uint32_t spvw_emit_words(spvw_mutator *mutator, uint32_t opcode, uint32_t type_id,
                         const uint32_t *operands, size_t count)
{
    enum { HEAD = 3, MOST_OPERANDS = 12 };
    uint32_t words[HEAD + MOST_OPERANDS];

    words[0] = (uint32_t)(HEAD + count) << 16 | opcode;
    words[1] = type_id;
    words[2] = spvw_draft_new_id(&mutator->draft);
    memcpy(words + HEAD, operands, count * sizeof *operands);
    spvw_put(mutator, words);
    return words[2];
}

spvw_numeric spvw_choose_numeric(spvw_mutator *mutator)
{
    static const uint8_t scalars[] = {SPVW_ONE_FLOAT, SPVW_ONE_FLOAT, SPVW_ONE_SINT, SPVW_ONE_UINT};
    const spvw_numeric scalar = SPVW_RANDOM_OF(&mutator->random, scalars);

    return spvw_with_count(scalar, 1 + spvw_random_below(&mutator->random, 4));
}

/* From 1/4 to 15, or an integer from 1 to 8: these seldom let a compiler fold their users away. */
static uint64_t small_number(spvw_random *random, spvw_numeric type)
{
    const uint32_t width = spvw_width_of(type);
    const uint32_t fraction_bits = width == 16 ? 10 : width == 32 ? 23 : 52;
    const uint64_t quarter = width == 16 ? 13 : width == 32 ? 125 : 1021;

    if (spvw_class_of(type) != SPVW_FLOAT) {
        return 1 + spvw_random_below(random, 8);
    }
    return ((quarter << 3) + spvw_random_below(random, 6 << 3)) << (fraction_bits - 3);
}

static uint32_t choose_scalar_constant(spvw_mutator *mutator, spvw_numeric type)
{
    static const uint8_t kinds[] = {[SPVW_UINT] = SPVW_NUMBER_UNSIGNED,
                                    [SPVW_SINT] = SPVW_NUMBER_SIGNED,
                                    [SPVW_FLOAT] = SPVW_NUMBER_FLOAT};
    const uint32_t type_id = need_scalar(mutator, type);
    const bool is_first_half = spvw_one_in(&mutator->random, 2);
    const uint32_t width = spvw_width_of(type);

    if (spvw_class_of(type) == SPVW_BOOL) {
        const uint32_t opcode = is_first_half ? SPVW_OP_CONSTANT_TRUE : SPVW_OP_CONSTANT_FALSE;

        return spvw_need(mutator, 2, SPVW_INST(opcode, type_id, 0));
    }
    const uint64_t bits =
        is_first_half
            ? small_number(&mutator->random, type)
            : spvw_choose_number(&mutator->random, width << 8 | kinds[spvw_class_of(type)], 0);
    const uint32_t first = (width == 64 ? 5u : 4u) << 16 | SPVW_OP_CONSTANT;

    return spvw_need(mutator, 2,
                     (const uint32_t[]){first, type_id, 0, (uint32_t)bits, (uint32_t)(bits >> 32)});
}

spvw_datum spvw_choose_constant(spvw_mutator *mutator, spvw_numeric type)
{
    enum { HEAD = 3 };
    const uint32_t count = spvw_count_of(type);
    const spvw_numeric scalar = spvw_with_count(type, 1);
    const uint32_t most = choose_scalar_constant(mutator, scalar);
    uint32_t words[] = {
        (HEAD + count) << 16 | SPVW_OP_CONSTANT_COMPOSITE, 0, 0, most, most, most, most};

    if (count == 1) {
        return (spvw_datum){most, type};
    }
    const uint32_t odd_one = HEAD + spvw_random_below(&mutator->random, 2 * count);

    if (odd_one < HEAD + count) {
        words[odd_one] = choose_scalar_constant(mutator, scalar);
    }
    words[1] = spvw_need_numeric(mutator, type);
    return (spvw_datum){spvw_need(mutator, 2, words), type};
}

spvw_datum spvw_choose_computed(spvw_mutator *mutator, spvw_numeric type, uint32_t except)
{
    enum { NEAREST = 8, MOST_STEPS = 64 };
    const spvw_node *nodes = mutator->sample.nodes;
    const spvw_node *found[NEAREST];
    uint32_t count = 0;
    uint32_t steps = nodes[mutator->site].function != 0 ? MOST_STEPS : 0;

    for (const spvw_node *node = &nodes[nodes[mutator->site].above];
         node->function != 0 && count < NEAREST && steps-- != 0; node = &nodes[node->above]) {
        if ((type != 0 ? node->numeric == type : node->numeric != 0) &&
            node->inst.result_id != except) {
            found[count++] = node;
        }
    }
    if (count == 0) {
        return (spvw_datum){0, type};
    }
    const spvw_node *chosen = found[spvw_random_below(&mutator->random, count)];

    return (spvw_datum){chosen->inst.result_id, chosen->numeric};
}

/* Keeps some components, repeats them, or both. */
static spvw_datum resize(spvw_mutator *mutator, spvw_datum datum, uint32_t count)
{
    const spvw_numeric type = spvw_with_count(datum.type, count);
    const uint32_t old_count = spvw_count_of(datum.type);
    uint32_t operands[] = {datum.id, datum.id, datum.id, datum.id, 0, 0};

    if (count == old_count) {
        return datum;
    }
    const uint32_t type_id = spvw_need_numeric(mutator, type);

    if (old_count == 1) {
        datum.id = spvw_emit_words(mutator, SPVW_OP_COMPOSITE_CONSTRUCT, type_id, operands, count);
        return (spvw_datum){datum.id, type};
    }
    const uint32_t first = count == 1 ? 1 : 2;
    const uint32_t start = spvw_random_below(&mutator->random, old_count);

    for (uint32_t i = 0; i < count; i++) {
        operands[first + i] = (start + i) % old_count;
    }
    datum.id =
        spvw_emit_words(mutator, count == 1 ? SPVW_OP_COMPOSITE_EXTRACT : SPVW_OP_VECTOR_SHUFFLE,
                        type_id, operands, first + count);
    return (spvw_datum){datum.id, type};
}

/* Between two types of numbers that differ, and have as many components. */
static uint32_t conversion(spvw_numeric from, spvw_numeric to)
{
    const spvw_numeric_class source = spvw_class_of(from);
    const spvw_numeric_class result = spvw_class_of(to);

    if (source == SPVW_FLOAT) {
        return result == SPVW_FLOAT  ? SPVW_OP_F_CONVERT
               : result == SPVW_SINT ? SPVW_OP_CONVERT_F_TO_S
                                     : SPVW_OP_CONVERT_F_TO_U;
    }
    if (result == SPVW_FLOAT) {
        return source == SPVW_SINT ? SPVW_OP_CONVERT_S_TO_F : SPVW_OP_CONVERT_U_TO_F;
    }
    return spvw_width_of(from) == spvw_width_of(to) ? SPVW_OP_BITCAST
           : result == SPVW_SINT                    ? SPVW_OP_S_CONVERT
                                                    : SPVW_OP_U_CONVERT;
}

/* A kernel has no signed types. */
static spvw_numeric as_declared(const spvw_mutator *mutator, spvw_numeric type)
{
    return spvw_class_of(type) == SPVW_SINT && !mutator->survey.is_shader
               ? SPVW_NUMERIC(SPVW_UINT, spvw_width_of(type), spvw_count_of(type))
               : type;
}

spvw_datum spvw_convert(spvw_mutator *mutator, spvw_datum datum, spvw_numeric type)
{
    static const uint16_t comparisons[] = {[SPVW_UINT] = SPVW_OP_U_LESS_THAN,
                                           [SPVW_SINT] = SPVW_OP_S_LESS_THAN,
                                           [SPVW_FLOAT] = SPVW_OP_F_ORD_LESS_THAN};

    type = as_declared(mutator, type);
    datum.type = as_declared(mutator, datum.type);
    datum = resize(mutator, datum, spvw_count_of(type));
    if (datum.type == type) {
        return datum;
    }
    if (spvw_class_of(datum.type) == SPVW_BOOL) {
        const uint32_t one = spvw_choose_constant(mutator, type).id;
        const uint32_t other = spvw_choose_constant(mutator, type).id;

        return SPVW_EMIT(mutator, SPVW_OP_SELECT, type, datum.id, one, other);
    }
    if (spvw_class_of(type) == SPVW_BOOL) {
        const uint32_t limit = spvw_choose_constant(mutator, datum.type).id;

        return SPVW_EMIT(mutator, comparisons[spvw_class_of(datum.type)], type, datum.id, limit);
    }
    return SPVW_EMIT(mutator, conversion(datum.type, type), type, datum.id);
}

spvw_datum spvw_choose_datum(spvw_mutator *mutator, spvw_numeric type)
{
    /* A constant condition would leave a compiler nothing to do. */
    const bool is_condition = spvw_class_of(type) == SPVW_BOOL;
    spvw_datum datum = {0, as_declared(mutator, type)};

    type = datum.type;
    if (is_condition || !spvw_one_in(&mutator->random, 3)) {
        datum = spvw_choose_computed(mutator, type, 0);
        if (datum.id == 0 && (is_condition || spvw_one_in(&mutator->random, 2))) {
            datum = spvw_choose_computed(mutator, 0, 0);
        }
    }
    return datum.id != 0 ? spvw_convert(mutator, datum, type) : spvw_choose_constant(mutator, type);
}

spvw_datum spvw_take_or_choose(spvw_mutator *mutator, spvw_datum *input, spvw_numeric type)
{
    const spvw_datum taken = *input;

    input->id = 0;
    return taken.id != 0 ? spvw_convert(mutator, taken, type) : spvw_choose_datum(mutator, type);
}

spvw_datum spvw_choose_index(spvw_mutator *mutator, uint32_t end, bool may_vary)
{
    spvw_datum source = {0};

    if (may_vary && end > 1 && spvw_one_in(&mutator->random, 2)) {
        source = spvw_choose_computed(mutator, 0, 0);
    }
    if (source.id == 0) {
        const uint32_t index = spvw_random_below(&mutator->random, end);

        return (spvw_datum){spvw_need_integer(mutator, index), SPVW_ONE_UINT};
    }
    const uint32_t any = spvw_convert(mutator, source, SPVW_ONE_UINT).id;
    const uint32_t divisor = spvw_need_integer(mutator, end);

    return SPVW_EMIT(mutator, SPVW_OP_U_MOD, SPVW_ONE_UINT, any, divisor);
}
