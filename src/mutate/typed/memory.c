/* Loads, stores and atomics on the variables that a function has already, and on its own arrays. */
#include "mutate/typed/typed.h"

enum { MOST_INDEXES = 6 };

/* A pointer to a scalar or a vector; or an `id` of 0. */
typedef spvw_datum pointer;

/* A variable that the function of `site` accesses with this opcode. So its stages allow that
 * access, its entry points list the variable, and their static use stays the same. */
static const spvw_inst *choose_accessed(spvw_mutator *mutator, uint32_t opcode)
{
    enum { REACH = 48 };
    const spvw_sample *sample = &mutator->sample;
    const uint32_t function = sample->nodes[mutator->site].function;
    const uint32_t first = mutator->site - function > REACH ? mutator->site - REACH : function;
    const spvw_inst *chosen = NULL;
    uint32_t seen = 0;

    for (uint32_t at = first;
         function != 0 && at < mutator->site + REACH && sample->nodes[at].function == function;
         at++) {
        const spvw_inst *inst = &sample->nodes[at].inst;

        if (inst->opcode == opcode && (sample->nodes[at].marks & SPVW_NODE_LIVE) != 0) {
            const spvw_node *root =
                spvw_root_of(sample, inst->words[opcode == SPVW_OP_LOAD ? 3 : 1]);

            /* A local variable may not have been written yet, or may be written again. */
            if (root->inst.opcode == SPVW_OP_VARIABLE && root->function == 0 &&
                spvw_one_in(&mutator->random, ++seen)) {
                chosen = &root->inst;
            }
        }
    }
    return chosen;
}

/* How many parts an aggregate surely has, or 0. */
static uint32_t part_count(const spvw_sample *sample, const spvw_inst *type)
{
    enum { SOME = 4 };

    switch (type->opcode) {
    case SPVW_OP_TYPE_STRUCT:
        return type->word_count - 2u;
    case SPVW_OP_TYPE_MATRIX:
        return type->words[3];
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
        return SOME;
    case SPVW_OP_TYPE_ARRAY: {
        const spvw_inst *length = spvw_sample_definition(sample, type->words[3]);

        return length->opcode == SPVW_OP_CONSTANT ? length->words[3] : 1;
    }
    default:
        return 0;
    }
}

/* Goes down from a variable to any scalar or vector in it. */
static pointer descend(spvw_mutator *mutator, const spvw_inst *variable)
{
    const spvw_sample *sample = &mutator->sample;
    const spvw_inst *pointer_type =
        spvw_sample_definition(sample, variable != NULL ? variable->type_id : 0);

    if (variable == NULL || pointer_type->opcode != SPVW_OP_TYPE_POINTER) {
        return spvw_give_up(mutator);
    }
    const uint32_t storage = variable->words[3];
    const bool is_own =
        storage == SPVW_STORAGE_CLASS_PRIVATE || storage == SPVW_STORAGE_CLASS_WORKGROUP;
    const spvw_node *type = spvw_sample_node(sample, pointer_type->words[3]);
    uint32_t operands[1 + MOST_INDEXES] = {variable->result_id};
    uint32_t count = 1;

    for (; type->numeric == 0; count++) {
        const bool is_struct = type->inst.opcode == SPVW_OP_TYPE_STRUCT;
        const uint32_t parts = part_count(sample, &type->inst);
        const uint32_t member = is_struct ? spvw_random_below(&mutator->random, parts) : 0;

        /* An output's outer array may be by vertex, and a stage's block may hold built-ins. */
        if (parts == 0 || count > MOST_INDEXES || storage == SPVW_STORAGE_CLASS_OUTPUT ||
            (storage == SPVW_STORAGE_CLASS_INPUT && is_struct)) {
            return spvw_give_up(mutator);
        }
        /* An outermost array may be one of descriptors, whose index must be uniform. */
        operands[count] = is_struct ? spvw_need_integer(mutator, member)
                                    : spvw_choose_index(mutator, parts, is_own || count > 1).id;
        type = spvw_sample_node(sample, type->inst.words[2 + member]);
    }
    if (count > 1) {
        const uint32_t type_id = spvw_need_pointer(mutator, storage, type->inst.result_id);

        operands[0] = spvw_emit_words(mutator, SPVW_OP_ACCESS_CHAIN, type_id, operands, count);
    }
    return (pointer){operands[0], type->numeric};
}

spvw_datum spvw_load_again(spvw_mutator *mutator)
{
    const pointer source = descend(mutator, choose_accessed(mutator, SPVW_OP_LOAD));

    return source.id != 0 ? SPVW_EMIT(mutator, SPVW_OP_LOAD, source.type, source.id) : source;
}

void spvw_store_again(spvw_mutator *mutator, spvw_datum datum)
{
    const pointer target = descend(mutator, choose_accessed(mutator, SPVW_OP_STORE));
    const uint32_t value = spvw_convert(mutator, datum, target.type).id;

    spvw_put(mutator, SPVW_INST(SPVW_OP_STORE, target.id, value));
}

static bool has_workgroups(const spvw_mutator *mutator)
{
    return spvw_runs_only_in(mutator, SPVW_IN_WORKGROUP_SHADER);
}

static void put_workgroup_barrier(spvw_mutator *mutator)
{
    const uint32_t scope = spvw_need_integer(mutator, SPVW_SCOPE_WORKGROUP);
    const uint32_t semantics = spvw_need_integer(
        mutator, SPVW_MEMORY_SEMANTICS_ACQUIRE_RELEASE | SPVW_MEMORY_SEMANTICS_WORKGROUP_MEMORY);

    spvw_put(mutator, SPVW_INST(SPVW_OP_CONTROL_BARRIER, scope, scope, semantics));
}

static uint32_t new_array_variable(spvw_mutator *mutator, uint32_t storage, uint32_t element,
                                   uint32_t length)
{
    const uint32_t length_id = spvw_need_integer(mutator, length);
    const uint32_t array =
        spvw_new_type(mutator, SPVW_INST(SPVW_OP_TYPE_ARRAY, 0, element, length_id));

    if (storage != SPVW_STORAGE_CLASS_FUNCTION) {
        return spvw_new_variable(mutator, storage, array);
    }
    const uint32_t type = spvw_need_pointer(mutator, storage, array);
    const uint32_t zeros = spvw_need(mutator, 2, SPVW_INST(SPVW_OP_CONSTANT_NULL, array, 0));
    const uint32_t variable = spvw_draft_new_id(&mutator->draft);

    spvw_draft_insert_first(&mutator->draft, spvw_variable_site(mutator),
                            SPVW_INST(SPVW_OP_VARIABLE, type, variable, storage, zeros));
    return variable;
}

/* Stores the input in a new array, and loads it or a neighbour. */
spvw_datum spvw_derive_through_array(spvw_mutator *mutator, spvw_datum input)
{
    const spvw_numeric type = input.type;
    const bool is_global = mutator->survey.is_shader && spvw_one_in(&mutator->random, 2);
    const uint32_t storage = !is_global                ? SPVW_STORAGE_CLASS_FUNCTION
                             : has_workgroups(mutator) ? SPVW_STORAGE_CLASS_WORKGROUP
                                                       : SPVW_STORAGE_CLASS_PRIVATE;
    const uint32_t length = 2 + spvw_random_below(&mutator->random, 7);
    const uint32_t element = spvw_need_numeric(mutator, type);
    const uint32_t variable = new_array_variable(mutator, storage, element, length);
    const uint32_t pointer_type = spvw_need_pointer(mutator, storage, element);
    const uint32_t value = spvw_take_or_choose(mutator, &input, type).id;
    const uint32_t index = spvw_choose_index(mutator, length, true).id;
    uint32_t place = SPVW_EMIT_TYPED(mutator, SPVW_OP_ACCESS_CHAIN, pointer_type, variable, index);

    spvw_put(mutator, SPVW_INST(SPVW_OP_STORE, place, value));
    if (storage == SPVW_STORAGE_CLASS_WORKGROUP) {
        put_workgroup_barrier(mutator);
    }
    if (storage != SPVW_STORAGE_CLASS_PRIVATE) { /* whose other elements are undefined */
        const uint32_t other = spvw_choose_index(mutator, length, true).id;

        place = SPVW_EMIT_TYPED(mutator, SPVW_OP_ACCESS_CHAIN, pointer_type, variable, other);
    }
    return SPVW_EMIT(mutator, SPVW_OP_LOAD, type, place);
}

/* On a new Workgroup variable, or on a buffer that the function writes. */
spvw_datum spvw_derive_by_atomic(spvw_mutator *mutator, spvw_datum input)
{
    const spvw_inst *buffer = choose_accessed(mutator, SPVW_OP_STORE);
    uint32_t scope =
        mutator->survey.has_vulkan_memory_model ? SPVW_SCOPE_QUEUE_FAMILY : SPVW_SCOPE_DEVICE;
    pointer target = {0, SPVW_ONE_UINT};

    if (buffer != NULL && (buffer->words[3] == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
                           buffer->words[3] == SPVW_STORAGE_CLASS_UNIFORM)) {
        target = descend(mutator, buffer);
    } else if (has_workgroups(mutator)) {
        const uint32_t type_id = spvw_need_numeric(mutator, target.type);

        target.id = spvw_new_variable(mutator, SPVW_STORAGE_CLASS_WORKGROUP, type_id);
        scope = SPVW_SCOPE_WORKGROUP;
    }
    if (target.id == 0 || (target.type != SPVW_ONE_UINT && target.type != SPVW_ONE_SINT)) {
        return spvw_give_up(mutator);
    }
    const uint32_t scope_id = spvw_need_integer(mutator, scope);
    const uint32_t relaxed = spvw_need_integer(mutator, 0);
    const uint32_t value = spvw_take_or_choose(mutator, &input, target.type).id;

    if (!spvw_one_in(&mutator->random, 8)) {
        const uint32_t opcode =
            SPVW_OP_ATOMIC_I_ADD +
            spvw_random_below(&mutator->random, SPVW_OP_ATOMIC_XOR + 1 - SPVW_OP_ATOMIC_I_ADD);

        return SPVW_EMIT(mutator, opcode, target.type, target.id, scope_id, relaxed, value);
    }
    const uint32_t expected = spvw_choose_datum(mutator, target.type).id;

    return SPVW_EMIT(mutator, SPVW_OP_ATOMIC_COMPARE_EXCHANGE, target.type, target.id, scope_id,
                     relaxed, relaxed, value, expected);
}
