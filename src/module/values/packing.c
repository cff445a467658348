/* Packs types by the rules of a storage buffer, each aggregate once and from earlier ones alone. */
#include "module/values/packing.h"

#include "module/constants.h"
#include "module/types.h"
#include "parse/operands.h"

enum { BOOLEAN_BYTES = 4, POINTER_BYTES = 8 };

static bool is_aggregate(const uint32_t *inst)
{
    return spvw_is_array(inst) || spvw_view_opcode(inst) == SPVW_OP_TYPE_STRUCT;
}

uint32_t spvw_packing_aggregate_count(const spvw_module *model)
{
    uint32_t count = 0;
    spvw_iter iter = {0};

    for (const uint32_t *inst; (inst = spvw_view_step(model, &iter)) != NULL;) {
        count += is_aggregate(inst);
    }
    return count;
}

static uint32_t at_most_32_bits(uint64_t size)
{
    return size < UINT32_MAX ? (uint32_t)size : UINT32_MAX;
}

static uint32_t padded(uint32_t size, uint32_t alignment)
{
    return at_most_32_bits(((uint64_t)size + alignment - 1) & ~((uint64_t)alignment - 1));
}

static spvw_packed packed_as(uint64_t byte_size, uint32_t alignment, bool lacks_length)
{
    return (spvw_packed){at_most_32_bits(byte_size), alignment & 0x7FFFFFFFu, lacks_length};
}

/* A `count` of 0 is one that is not known. */
static spvw_packed repeated(spvw_packed element, uint32_t count)
{
    return packed_as((uint64_t)padded(element.byte_size, element.alignment) *
                         (count != 0 ? count : 1),
                     element.alignment, element.lacks_length || count == 0);
}

/* Gives 0 for one that is not known. */
static uint32_t length_of(const spvw_packing *packing, const uint32_t *type)
{
    spvw_constant length;

    if (spvw_view_opcode(type) == SPVW_OP_TYPE_VECTOR) {
        return type[3];
    }
    if (spvw_view_opcode(type) == SPVW_OP_TYPE_RUNTIME_ARRAY ||
        spvw_constant_before(packing->model, type[3], type, &length) != SPVW_OK ||
        (length.is_spec && !packing->takes_defaults)) {
        return 0;
    }
    return at_most_32_bits(length.bits);
}

static spvw_packed pack_scalar(const uint32_t *type)
{
    const uint32_t width = type != NULL ? SPVW_FORMAT_WIDTH(spvw_type_format(type)) : 0;
    const uint32_t size = spvw_view_opcode(type) == SPVW_OP_TYPE_BOOL ? BOOLEAN_BYTES
                          : spvw_type_is_pointer(type)                ? POINTER_BYTES
                                                                      : (width + 7) / 8;

    return packed_as(size, size != 0 ? size & (0 - size) : 1, false);
}

static spvw_packed pack_vector(const spvw_packing *packing, const uint32_t *type)
{
    if (spvw_view_opcode(type) != SPVW_OP_TYPE_VECTOR &&
        spvw_view_opcode(type) != SPVW_OP_TYPE_VECTOR_ID_EXT) {
        return pack_scalar(type);
    }
    const uint32_t length = length_of(packing, type);
    const spvw_packed vector =
        repeated(pack_scalar(spvw_type_before(packing->model, type[2], type)), length);
    const uint32_t aligned_length = length > 2 ? 4 : length == 2 ? 2 : 1;

    return packed_as(vector.byte_size, aligned_length * vector.alignment, vector.lacks_length);
}

/* `type` may be NULL. An aggregate has been packed already. */
static spvw_packed pack(const spvw_packing *packing, const uint32_t *type)
{
    if (spvw_view_opcode(type) == SPVW_OP_TYPE_MATRIX) {
        return repeated(pack_vector(packing, spvw_type_before(packing->model, type[2], type)),
                        type[3]);
    }
    if (!is_aggregate(type)) {
        return pack_vector(packing, type);
    }
    uint32_t low = 0;

    for (uint32_t high = packing->aggregate_count; high - low > 1;) {
        const uint32_t middle = low + (high - low) / 2;
        const bool is_later = packing->model->words + packing->aggregates[middle].offset > type;

        low = is_later ? low : middle;
        high = is_later ? middle : high;
    }
    return packing->aggregates[low].packed;
}

static spvw_packed followed_by(spvw_packed whole, spvw_packed part)
{
    return packed_as((uint64_t)padded(whole.byte_size, part.alignment) + part.byte_size,
                     part.alignment > whole.alignment ? part.alignment : whole.alignment,
                     whole.lacks_length || part.lacks_length);
}

static spvw_packed pack_aggregate(const spvw_packing *packing, const uint32_t *type)
{
    const spvw_module *model = packing->model;
    spvw_parts members = spvw_members_of(type);
    spvw_packed whole = {0, 1, false};

    if (spvw_is_array(type)) {
        return repeated(pack(packing, spvw_type_before(model, type[2], type)),
                        length_of(packing, type));
    }
    for (uint32_t id; (id = spvw_parts_next(model, &members)) != 0;) {
        whole = followed_by(whole, pack(packing, spvw_type_before(model, id, type)));
    }
    return repeated(whole, 1);
}

void spvw_packing_add(spvw_packing *packing, uint32_t type_id)
{
    const spvw_module *model = packing->model;
    const uint32_t *type = spvw_type_before(model, type_id, spvw_view_end(model));

    while (is_aggregate(type) &&
           model->words + SPVW_HEADER_WORDS + packing->read.internal[0] <= type) {
        const uint32_t *inst = spvw_view_step(model, &packing->read);

        if (is_aggregate(inst)) {
            const spvw_packed packed = pack_aggregate(packing, inst);

            packing->aggregates[packing->aggregate_count++] =
                (spvw_packed_aggregate){spvw_view_offset(model, inst), packed};
        }
    }
    const spvw_packed all =
        followed_by(packed_as(packing->end, 1, packing->lacks_length), pack(packing, type));

    packing->end = all.byte_size;
    packing->lacks_length = all.lacks_length;
}
