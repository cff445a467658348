/* Adds a buffer or push constants to a shader, laid out as tightly as the options allow. */
#include "mutate/typed/typed.h"

enum { MOST_MEMBERS = 3, COMPONENT_BYTES = 4, VECTOR_BYTES = 16 };

/* A block of scalars and vectors, of which the last may be an array's element. */
typedef struct block {
    uint32_t storage_class;
    bool is_uniform;
    bool is_scalar; /* its layout */
    bool is_relaxed;
    uint32_t count;
    uint32_t length; /* of the array, or 0 if there is none */
    spvw_numeric members[MOST_MEMBERS];
    uint32_t variable;
} block;

static uint32_t round_up(uint32_t offset, uint32_t alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

static uint32_t size_of(spvw_numeric type)
{
    return spvw_count_of(type) * COMPONENT_BYTES;
}

static uint32_t base_alignment(spvw_numeric type)
{
    return spvw_count_of(type) == 3 ? VECTOR_BYTES : size_of(type);
}

/* The first offset from `end` on at which a scalar or a vector may stand. */
static uint32_t place_member(const block *made, spvw_numeric type, uint32_t end)
{
    const bool straddles = end / VECTOR_BYTES != (end + size_of(type) - 1) / VECTOR_BYTES;

    return made->is_scalar || (made->is_relaxed && !straddles)
               ? end
               : round_up(end, base_alignment(type));
}

static uint32_t array_alignment(const spvw_mutator *mutator, const block *made,
                                spvw_numeric element)
{
    const bool is_extended = made->is_uniform && (mutator->options.flags &
                                                  SPVW_OPTION_UNIFORM_BUFFER_STANDARD_LAYOUT) == 0;

    return made->is_scalar ? COMPONENT_BYTES : is_extended ? VECTOR_BYTES : base_alignment(element);
}

static uint32_t new_array(spvw_mutator *mutator, const block *made, uint32_t element,
                          uint32_t stride)
{
    const bool may_be_unsized =
        !made->is_uniform && made->storage_class != SPVW_STORAGE_CLASS_PUSH_CONSTANT;
    const uint32_t length = spvw_need_integer(mutator, made->length);
    const uint32_t array =
        spvw_new_type(mutator, may_be_unsized && spvw_one_in(&mutator->random, 2)
                                   ? SPVW_INST(SPVW_OP_TYPE_RUNTIME_ARRAY, 0, element)
                                   : SPVW_INST(SPVW_OP_TYPE_ARRAY, 0, element, length));

    SPVW_DECORATE(mutator, array, SPVW_DECORATION_ARRAY_STRIDE, stride);
    return array;
}

static uint32_t new_struct(spvw_mutator *mutator, block *made)
{
    uint32_t words[2 + MOST_MEMBERS] = {(2 + made->count) << 16 | SPVW_OP_TYPE_STRUCT};
    uint32_t offsets[MOST_MEMBERS] = {0};
    uint32_t end = 0;

    for (uint32_t i = 0; i < made->count; i++) {
        const spvw_numeric type = made->members[i] = spvw_choose_numeric(mutator);

        words[2 + i] = spvw_need_numeric(mutator, type);
        offsets[i] = place_member(made, type, end);
        if (i + 1 == made->count && made->length != 0) {
            const uint32_t alignment = array_alignment(mutator, made, type);

            offsets[i] = round_up(end, alignment);
            words[2 + i] =
                new_array(mutator, made, words[2 + i], round_up(size_of(type), alignment));
        }
        end = offsets[i] + size_of(type);
    }
    const uint32_t id = spvw_new_type(mutator, words);

    for (uint32_t i = 0; i < made->count; i++) {
        spvw_draft_declare(
            &mutator->draft, SPVW_PLACE_ANNOTATION,
            SPVW_INST(SPVW_OP_MEMBER_DECORATE, id, i, SPVW_DECORATION_OFFSET, offsets[i]));
    }
    return id;
}

/* Before 1.3 a storage buffer is a BufferBlock in Uniform. */
static block new_block(spvw_mutator *mutator, uint32_t storage_class)
{
    const uint32_t when = spvw_conditions_of(&mutator->options);
    const bool is_old_form = storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER &&
                             mutator->draft.version < SPVW_MAKE_VERSION(1, 3);
    block made = {.storage_class = is_old_form ? SPVW_STORAGE_CLASS_UNIFORM : storage_class,
                  .is_uniform = storage_class == SPVW_STORAGE_CLASS_UNIFORM,
                  .is_scalar = (when & SPVW_WHEN_SCALAR_BLOCK_LAYOUT) != 0,
                  .is_relaxed = (when & SPVW_WHEN_RELAX_BLOCK_LAYOUT) != 0,
                  .count = 1 + spvw_random_below(&mutator->random, MOST_MEMBERS)};

    made.length = spvw_random_below(&mutator->random, 5);
    const uint32_t type = new_struct(mutator, &made);

    SPVW_DECORATE(mutator, type,
                  is_old_form ? SPVW_DECORATION_BUFFER_BLOCK : SPVW_DECORATION_BLOCK);
    made.variable = storage_class == SPVW_STORAGE_CLASS_PUSH_CONSTANT
                        ? spvw_new_variable(mutator, storage_class, type)
                        : spvw_new_resource(mutator, made.storage_class, type);
    return made;
}

/* A pointer to the block's last member, or to an element of that, with the type that it leads to.
 */
static spvw_datum point_into(spvw_mutator *mutator, const block *made)
{
    const spvw_numeric type = made->members[made->count - 1];
    const uint32_t type_id = spvw_need_numeric(mutator, type);
    const uint32_t pointer = spvw_need_pointer(mutator, made->storage_class, type_id);
    uint32_t operands[3] = {made->variable, spvw_need_integer(mutator, made->count - 1)};

    if (made->length != 0) {
        operands[2] = spvw_choose_index(mutator, made->length, true).id;
    }
    return (spvw_datum){spvw_emit_words(mutator, SPVW_OP_ACCESS_CHAIN, pointer, operands,
                                        made->length != 0 ? 3 : 2),
                        type};
}

/* Only Vulkan has them, and an entry point may use only one block. */
static bool may_add_push_constants(const spvw_mutator *mutator)
{
    const spvw_sample *sample = &mutator->sample;

    for (uint32_t at = sample->section_ends[SPVW_PLACE_ANNOTATION];
         at < sample->section_ends[SPVW_PLACE_GLOBAL]; at++) {
        if (sample->nodes[at].inst.opcode == SPVW_OP_VARIABLE &&
            sample->nodes[at].inst.words[3] == SPVW_STORAGE_CLASS_PUSH_CONSTANT) {
            return false;
        }
    }
    return spvw_is_for_vulkan(mutator);
}

spvw_datum spvw_load_new_buffer(spvw_mutator *mutator)
{
    const uint32_t way = spvw_random_below(&mutator->random, 3);
    const uint32_t storage_class = way == 0 ? SPVW_STORAGE_CLASS_STORAGE_BUFFER
                                   : way == 1 && may_add_push_constants(mutator)
                                       ? SPVW_STORAGE_CLASS_PUSH_CONSTANT
                                       : SPVW_STORAGE_CLASS_UNIFORM;
    const block made = new_block(mutator, storage_class);
    const spvw_datum source = point_into(mutator, &made);

    /* Some devices let a graphics stage have a storage buffer only if it says so. */
    if (storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER) {
        SPVW_DECORATE(mutator, made.variable, SPVW_DECORATION_NON_WRITABLE);
    }
    return SPVW_EMIT(mutator, SPVW_OP_LOAD, source.type, source.id);
}

void spvw_store_to_new_buffer(spvw_mutator *mutator, spvw_datum datum)
{
    const block made = new_block(mutator, SPVW_STORAGE_CLASS_STORAGE_BUFFER);
    const spvw_datum target = point_into(mutator, &made);
    const uint32_t value = spvw_convert(mutator, datum, target.type).id;

    spvw_put(mutator, SPVW_INST(SPVW_OP_STORE, target.id, value));
}
