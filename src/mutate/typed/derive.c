/* The typed mutations that add a computation, and the choice among the ways to derive a value. */
#include "mutate/typed/typed.h"

static bool may_add_to_interface(const spvw_mutator *mutator)
{
    return mutator->survey.is_shader && !mutator->keeps_interface;
}

/* Has the input meet a value from outside, which no compiler can know. */
static spvw_datum derive_from_source(spvw_mutator *mutator, spvw_datum input)
{
    static spvw_datum (*const sources[])(spvw_mutator *) = {
        spvw_load_again,     spvw_load_again,        spvw_load_again,       spvw_load_new_buffer,
        spvw_load_new_input, spvw_load_new_built_in, spvw_new_spec_constant};
    static const uint16_t joins[] = {[SPVW_BOOL] = SPVW_OP_LOGICAL_NOT_EQUAL,
                                     [SPVW_UINT] = SPVW_OP_BITWISE_XOR,
                                     [SPVW_SINT] = SPVW_OP_I_ADD,
                                     [SPVW_FLOAT] = SPVW_OP_F_ADD};
    const spvw_datum outer = may_add_to_interface(mutator)
                                 ? SPVW_RANDOM_OF(&mutator->random, sources)(mutator)
                                 : spvw_load_again(mutator);

    if (input.id == 0 || outer.id == 0) {
        return outer;
    }
    const uint32_t other = spvw_convert(mutator, outer, input.type).id;

    return SPVW_EMIT(mutator, joins[spvw_class_of(input.type)], input.type, input.id, other);
}

/* Passes the input to a new function, which applies an operation. */
static spvw_datum derive_by_call(spvw_mutator *mutator, spvw_datum input)
{
    const spvw_numeric type = input.type;
    const uint32_t argument = spvw_take_or_choose(mutator, &input, type).id;
    const uint32_t type_id = spvw_need_numeric(mutator, type);
    const uint32_t signature =
        spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_FUNCTION, 0, type_id, type_id));
    const uint32_t control = spvw_random_below(&mutator->random, 3); /* for and against inlining */
    const uint32_t site = mutator->site;

    mutator->site = mutator->sample.end;
    const uint32_t function =
        SPVW_EMIT_TYPED(mutator, SPVW_OP_FUNCTION, type_id, control, signature);
    const spvw_datum parameter = {spvw_draft_new_id(&mutator->draft), type};
    const uint32_t label = spvw_draft_new_id(&mutator->draft);

    spvw_put(mutator, SPVW_INST(SPVW_OP_FUNCTION_PARAMETER, type_id, parameter.id));
    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, label));
    const spvw_datum derived = spvw_derive_by_operation(mutator, parameter);
    const uint32_t result = spvw_convert(mutator, derived, type).id;

    spvw_put(mutator, SPVW_INST(SPVW_OP_RETURN_VALUE, result));
    spvw_put(mutator, (const uint32_t[]){1 << 16 | SPVW_OP_FUNCTION_END});
    mutator->site = site;
    return SPVW_EMIT(mutator, SPVW_OP_FUNCTION_CALL, type, function, argument);
}

spvw_datum spvw_derive(spvw_mutator *mutator, spvw_datum input)
{
    static const struct {
        spvw_deriver *derive;
        uint32_t share;
    } ways[] = {
        {spvw_derive_by_operation, 19}, {derive_from_source, 7},    {spvw_derive_through_array, 2},
        {spvw_derive_by_matrix, 1},     {spvw_derive_by_atomic, 1}, {derive_by_call, 1},
        {spvw_derive_by_sampling, 1},
    };
    enum { SHARES = 32 };
    uint32_t way = 0;

    for (uint32_t drawn = spvw_random_below(&mutator->random, SHARES); drawn >= ways[way].share;) {
        drawn -= ways[way++].share;
    }
    return ways[way].derive(mutator, input);
}

void spvw_sink(spvw_mutator *mutator, spvw_datum datum)
{
    static void (*const sinks[])(spvw_mutator *, spvw_datum) = {
        spvw_store_again,         spvw_store_again,         spvw_store_again,
        spvw_store_to_new_buffer, spvw_store_to_new_output, spvw_store_to_new_image};

    if (may_add_to_interface(mutator)) {
        SPVW_RANDOM_OF(&mutator->random, sinks)(mutator, datum);
    } else {
        spvw_store_again(mutator, datum);
    }
}

/* Derives a new value for an outlet from its old one, or now and then one for a sink. */
static void put_derived(spvw_mutator *mutator, spvw_deriver *derive)
{
    spvw_outlet outlet;

    if (!spvw_one_in(&mutator->random, 8) && spvw_choose_outlet(mutator, &outlet)) {
        spvw_fill_outlet(mutator, &outlet, derive(mutator, outlet.old));
    } else if (spvw_choose_site(mutator)) {
        spvw_datum input = spvw_choose_computed(mutator, 0, 0);

        input.type = input.id != 0 ? input.type : spvw_choose_numeric(mutator);
        spvw_sink(mutator, derive(mutator, input));
    }
}

void spvw_typed_insert(spvw_mutator *mutator)
{
    put_derived(mutator, spvw_derive);
}

/* Only a resource means the same in another module, and a local variable holds nothing anywhere
 * but at home. */
static bool can_read_through(const spvw_mutator *mutator, const spvw_sample *donor,
                             uint32_t pointer)
{
    const spvw_inst *root = &spvw_root_of(donor, pointer)->inst;
    const uint32_t version = mutator->draft.version;

    if (root->opcode != SPVW_OP_VARIABLE || mutator->keeps_interface) {
        return false;
    }
    switch (root->words[3]) {
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
    case SPVW_STORAGE_CLASS_UNIFORM:
        return mutator->survey.is_shader;
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
        return version >= SPVW_MAKE_VERSION(1, 3);
    case SPVW_STORAGE_CLASS_FUNCTION:
        return false;
    default:
        return donor == &mutator->sample;
    }
}

bool spvw_can_travel(const spvw_mutator *mutator, const spvw_sample *donor, const spvw_node *node)
{
    const spvw_inst *inst = &node->inst;
    const bool is_own = donor == &mutator->sample;

    if (inst->opcode == SPVW_OP_FUNCTION_CALL && (is_own || mutator->keeps_interface)) {
        return false; /* it could be a call of itself */
    }
    if (!is_own && !spvw_runs_only_in(mutator, SPVW_IN_FRAGMENT) &&
        ((inst->opcode >= SPVW_OP_DPDX && inst->opcode <= SPVW_OP_FWIDTH_COARSE) ||
         inst->opcode == SPVW_OP_IMAGE_SAMPLE_IMPLICIT_LOD ||
         inst->opcode == SPVW_OP_IMAGE_SAMPLE_DREF_IMPLICIT_LOD)) {
        return false;
    }
    /* It may read through any operand that is a pointer, or an object that was loaded whole. */
    for (uint32_t word = 3; word < inst->word_count; word++) {
        const spvw_node *operand = spvw_sample_node(donor, inst->words[word]);
        const bool is_pointer =
            spvw_sample_definition(donor, operand->inst.type_id)->opcode == SPVW_OP_TYPE_POINTER;

        if (operand->inst.opcode == SPVW_OP_LOAD && operand->numeric == 0
                ? !can_read_through(mutator, donor, operand->inst.words[3])
                : is_pointer && !can_read_through(mutator, donor, inst->words[word])) {
            return false;
        }
    }
    return true;
}

static bool is_computed(const spvw_node *node)
{
    return spvw_node_is_in_body(node) && node->numeric != 0;
}

static spvw_datum derive_as_donor_does(spvw_mutator *mutator, spvw_datum input)
{
    const spvw_sample *donor = mutator->donor;
    const uint32_t at = spvw_choose_live(mutator, donor, is_computed);

    mutator->has_no_place = at == 0;
    return at != 0 && spvw_can_travel(mutator, donor, &donor->nodes[at])
               ? spvw_splice_value(mutator, at, input)
               : spvw_give_up(mutator);
}

void spvw_typed_splice(spvw_mutator *mutator)
{
    put_derived(mutator, derive_as_donor_does);
}
