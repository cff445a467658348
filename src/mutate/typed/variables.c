/* Adds to a shader's interface: inputs, outputs, built-ins and specialization constants, each with
 * a number that is free. */
#include "mutate/interface.h"
#include "mutate/typed/typed.h"

/* An input that needs no more than its stage and a capability. */
typedef struct built_in {
    uint32_t stages;
    uint16_t value;
    uint16_t capability;   /* or 0 */
    uint8_t minor_version; /* of both */
    uint8_t type;
} built_in;

#include "mutate/generated/built_ins.inc"

/* The instructions of the annotations' section. */
typedef struct annotations {
    const spvw_node *next, *end;
} annotations;

static annotations annotations_of(const spvw_sample *sample)
{
    return (annotations){&sample->nodes[sample->section_ends[SPVW_PLACE_PROCESSED]],
                         &sample->nodes[sample->section_ends[SPVW_PLACE_ANNOTATION]]};
}

/* Gives the words of the next OpDecorate or OpMemberDecorate with this decoration, whose one
 * parameter is then `*value`; or NULL. */
static const uint32_t *next_decoration(annotations *rest, uint32_t decoration, uint32_t *value)
{
    while (rest->next != rest->end) {
        const spvw_inst *inst = &rest->next++->inst;
        const uint32_t word = inst->opcode == SPVW_OP_DECORATE ? 2 : 3;

        if ((inst->opcode == SPVW_OP_DECORATE || inst->opcode == SPVW_OP_MEMBER_DECORATE) &&
            inst->words[word] == decoration) {
            *value = inst->words[word + 1];
            return inst->words;
        }
    }
    return NULL;
}

/* The bits from `first` on, as far as they are below 64. */
static uint64_t run_of_bits(uint64_t first, uint64_t count)
{
    return first >= 64 ? 0 : (count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1) << first;
}

/* Abandons the draft if no number below `end` is free. */
static uint32_t least_free(spvw_mutator *mutator, uint64_t taken, uint32_t end)
{
    uint32_t number = 0;

    while (number < end && (taken >> number & 1) != 0) {
        number++;
    }
    mutator->draft.abandoned |= number == end;
    return number;
}

static uint64_t numbers_in_draft(const spvw_draft *draft, uint32_t decoration)
{
    uint64_t taken = 0;

    for (uint32_t i = 0; i < draft->edit_count; i++) {
        const uint32_t *words = &draft->pool[draft->edits[i].first];

        if (draft->edits[i].rank == SPVW_RANK_FIRST_PLACE + SPVW_PLACE_ANNOTATION &&
            words[0] == (4 << 16 | SPVW_OP_DECORATE) && words[2] == decoration) {
            taken |= run_of_bits(words[3], 1);
        }
    }
    return taken;
}

uint32_t spvw_free_number(spvw_mutator *mutator, uint32_t decoration)
{
    enum { END = 32 };
    uint64_t taken = numbers_in_draft(&mutator->draft, decoration);
    uint32_t number;

    for (annotations rest = annotations_of(&mutator->sample);
         next_decoration(&rest, decoration, &number) != NULL;) {
        taken |= run_of_bits(number, 1);
    }
    return least_free(mutator, taken, END);
}

uint32_t spvw_new_type(spvw_mutator *mutator, const uint32_t *words)
{
    spvw_draft *draft = &mutator->draft;
    const uint32_t first = draft->pool_count;
    const uint32_t id = spvw_draft_new_id(draft);

    spvw_draft_declare(draft, SPVW_PLACE_GLOBAL, words);
    if (!draft->abandoned) {
        draft->pool[first + 1] = id;
    }
    return id;
}

uint32_t spvw_new_variable(spvw_mutator *mutator, uint32_t storage_class, uint32_t type_id)
{
    const uint32_t pointer = spvw_need_pointer(mutator, storage_class, type_id);
    const uint32_t variable = spvw_draft_new_id(&mutator->draft);

    spvw_draft_declare(&mutator->draft, SPVW_PLACE_GLOBAL,
                       SPVW_INST(SPVW_OP_VARIABLE, pointer, variable, storage_class));
    spvw_interface_add(mutator, variable, storage_class);
    return variable;
}

uint32_t spvw_new_resource(spvw_mutator *mutator, uint32_t storage_class, uint32_t type_id)
{
    const uint32_t variable = spvw_new_variable(mutator, storage_class, type_id);
    const uint32_t binding = spvw_free_number(mutator, SPVW_DECORATION_BINDING);

    SPVW_DECORATE(mutator, variable, SPVW_DECORATION_DESCRIPTOR_SET, 0);
    SPVW_DECORATE(mutator, variable, SPVW_DECORATION_BINDING, binding);
    return variable;
}

/* No fewer than the locations that a type takes. A structure is not looked into. */
static uint64_t most_locations(const spvw_sample *sample, uint32_t type_id)
{
    enum { MOST_DEPTH = 4, ALL = 64 };
    uint64_t count = 1;

    for (uint32_t depth = 0; depth < MOST_DEPTH && count < ALL; depth++) {
        const spvw_node *type = spvw_sample_node(sample, type_id);
        const uint32_t opcode = type->inst.opcode;

        if (type->numeric != 0) {
            return spvw_width_of(type->numeric) == 64 ? 2 * count : count;
        }
        if (opcode == SPVW_OP_TYPE_MATRIX) {
            count *= type->inst.words[3];
        } else if (opcode == SPVW_OP_TYPE_ARRAY) {
            const spvw_inst *length = spvw_sample_definition(sample, type->inst.words[3]);

            count *= length->opcode == SPVW_OP_CONSTANT ? length->words[3] : ALL;
        } else if (opcode != SPVW_OP_TYPE_POINTER) {
            break;
        }
        type_id = type->inst.words[opcode == SPVW_OP_TYPE_POINTER ? 3 : 2];
    }
    return ALL;
}

/* Declares an input or an output, at a location below the number that every device has. */
static uint32_t new_located(spvw_mutator *mutator, uint32_t storage_class, spvw_numeric type)
{
    const spvw_sample *sample = &mutator->sample;
    const bool is_colour = storage_class == SPVW_STORAGE_CLASS_OUTPUT &&
                           (mutator->survey.stages & SPVW_IN_FRAGMENT) != 0;
    uint64_t taken = numbers_in_draft(&mutator->draft, SPVW_DECORATION_LOCATION);
    annotations rest = annotations_of(sample);
    const uint32_t *words;
    uint32_t location;

    while ((words = next_decoration(&rest, SPVW_DECORATION_LOCATION, &location)) != NULL) {
        const spvw_inst *target = spvw_sample_definition(sample, words[1]);

        if (target->opcode == SPVW_OP_TYPE_STRUCT && words[2] < target->word_count - 2u) {
            taken |= run_of_bits(location, most_locations(sample, target->words[2 + words[2]]));
        } else if (target->opcode == SPVW_OP_VARIABLE && target->words[3] == storage_class) {
            taken |= run_of_bits(location, most_locations(sample, target->type_id));
        }
    }
    location = least_free(mutator, taken, is_colour ? 4 : 14);
    const uint32_t type_id = spvw_need_numeric(mutator, type);
    const uint32_t variable = spvw_new_variable(mutator, storage_class, type_id);

    SPVW_DECORATE(mutator, variable, SPVW_DECORATION_LOCATION, location);
    return variable;
}

static bool must_be_flat(const spvw_mutator *mutator, spvw_numeric type)
{
    return spvw_runs_only_in(mutator, SPVW_IN_FRAGMENT) && spvw_class_of(type) != SPVW_FLOAT &&
           spvw_class_of(type) != SPVW_BOOL;
}

spvw_datum spvw_load_new_input(spvw_mutator *mutator)
{
    static const uint16_t interpolations[] = {SPVW_DECORATION_FLAT, SPVW_DECORATION_NO_PERSPECTIVE,
                                              SPVW_DECORATION_CENTROID};
    const bool is_fragment = spvw_runs_only_in(mutator, SPVW_IN_FRAGMENT);

    if (!is_fragment && !spvw_runs_only_in(mutator, SPVW_IN_VERTEX)) {
        return spvw_give_up(mutator);
    }
    const spvw_numeric type = spvw_choose_numeric(mutator);
    const uint32_t variable = new_located(mutator, SPVW_STORAGE_CLASS_INPUT, type);

    if (must_be_flat(mutator, type)) {
        SPVW_DECORATE(mutator, variable, SPVW_DECORATION_FLAT);
    } else if (is_fragment && spvw_one_in(&mutator->random, 2)) {
        const uint32_t interpolation = SPVW_RANDOM_OF(&mutator->random, interpolations);

        SPVW_DECORATE(mutator, variable, interpolation);
    }
    return SPVW_EMIT(mutator, SPVW_OP_LOAD, type, variable);
}

void spvw_store_to_new_output(spvw_mutator *mutator, spvw_datum datum)
{
    enum {
        UNARRAYED =
            SPVW_IN_VERTEX | SPVW_IN_TESSELLATION_EVALUATION | SPVW_IN_GEOMETRY | SPVW_IN_FRAGMENT
    };

    if (!spvw_runs_only_in(mutator, UNARRAYED)) {
        spvw_give_up(mutator);
        return;
    }
    const spvw_numeric type = spvw_choose_numeric(mutator);
    const uint32_t variable = new_located(mutator, SPVW_STORAGE_CLASS_OUTPUT, type);
    const uint32_t value = spvw_convert(mutator, datum, type).id;

    spvw_put(mutator, SPVW_INST(SPVW_OP_STORE, variable, value));
}

static bool has_built_in(const spvw_sample *sample, uint32_t wanted)
{
    uint32_t value;

    for (annotations rest = annotations_of(sample);
         next_decoration(&rest, SPVW_DECORATION_BUILT_IN, &value) != NULL;) {
        if (value == wanted) {
            return true;
        }
    }
    return false;
}

spvw_datum spvw_load_new_built_in(spvw_mutator *mutator)
{
    enum { DRAWS = 16 };

    for (uint32_t draw = 0; draw < DRAWS; draw++) {
        const built_in *row = &SPVW_RANDOM_OF(&mutator->random, built_ins);

        if (!spvw_runs_only_in(mutator, row->stages) ||
            has_built_in(&mutator->sample, row->value) ||
            (row->capability != 0 &&
             !spvw_have_capability(mutator, row->capability, row->minor_version))) {
            continue;
        }
        const uint32_t type_id = spvw_need_numeric(mutator, row->type);
        const uint32_t variable = spvw_new_variable(mutator, SPVW_STORAGE_CLASS_INPUT, type_id);

        SPVW_DECORATE(mutator, variable, SPVW_DECORATION_BUILT_IN, row->value);
        if (must_be_flat(mutator, row->type)) {
            SPVW_DECORATE(mutator, variable, SPVW_DECORATION_FLAT);
        }
        return SPVW_EMIT(mutator, SPVW_OP_LOAD, row->type, variable);
    }
    return spvw_give_up(mutator);
}

/* An integer with a SpecId, and half the time an operation on it. */
spvw_datum spvw_new_spec_constant(spvw_mutator *mutator)
{
    static const uint16_t opcodes[] = {SPVW_OP_I_ADD,      SPVW_OP_I_SUB,
                                       SPVW_OP_I_MUL,      SPVW_OP_BITWISE_AND,
                                       SPVW_OP_BITWISE_OR, SPVW_OP_BITWISE_XOR};
    spvw_draft *draft = &mutator->draft;
    const uint32_t type_id = spvw_need_numeric(mutator, SPVW_ONE_SINT);
    const uint32_t value = spvw_choose_integer(&mutator->random, 0);
    const uint32_t number = spvw_free_number(mutator, SPVW_DECORATION_SPEC_ID);
    const uint32_t id = spvw_draft_new_id(draft);

    spvw_draft_declare(draft, SPVW_PLACE_GLOBAL,
                       SPVW_INST(SPVW_OP_SPEC_CONSTANT, type_id, id, value));
    SPVW_DECORATE(mutator, id, SPVW_DECORATION_SPEC_ID, number);
    if (spvw_one_in(&mutator->random, 2)) {
        return (spvw_datum){id, SPVW_ONE_SINT};
    }
    const uint32_t opcode = SPVW_RANDOM_OF(&mutator->random, opcodes);
    const uint32_t other = spvw_choose_constant(mutator, SPVW_ONE_SINT).id;

    return (spvw_datum){
        spvw_need(mutator, 2, SPVW_INST(SPVW_OP_SPEC_CONSTANT_OP, type_id, 0, opcode, id, other)),
        SPVW_ONE_SINT};
}
