/* Reads constants for the other queries. */
#ifndef SPVW_MODULE_CONSTANTS_H
#define SPVW_MODULE_CONSTANTS_H

#include "module/model.h"

/* As spvw_module_constant, but without the SpecId, and for one that stands before `user`. */
spvw_status spvw_constant_before(const spvw_module *view, uint32_t id, const uint32_t *user,
                                 spvw_constant *constant);

/* The id at `index` in a composite constant's own instruction, or 0. */
uint32_t spvw_constant_part(const spvw_module *view, const spvw_constant *composite,
                            uint32_t index);

/* Reads an integer constant that stands before `user`, and returns whether `id` is one. */
bool spvw_constant_count(const spvw_module *view, uint32_t id, const uint32_t *user,
                         spvw_count *count);

/* The low `width` bits, from 1 to 64, with the bits above them cleared or copied from the sign. */
static inline uint64_t spvw_extend_bits(uint64_t bits, uint32_t width, bool is_signed)
{
    const uint64_t sign = (uint64_t)1 << (width - 1);
    const uint64_t low = bits & (2 * sign - 1);

    return is_signed ? (low ^ sign) - sign : low;
}

/* The low 64 bits of the literal of an OpConstant or OpSpecConstant. */
static inline uint64_t spvw_literal_bits(const uint32_t *inst)
{
    return inst[3] | (uint64_t)spvw_view_optional(inst, 4, 0) << 32;
}

/* For a check: gives the value of an integer OpConstant or OpConstantNull, or of one that is
 * settled, sign-extended if its type is signed. Returns false for any other id. */
static inline bool spvw_fixed_integer(const spvw_module *model, uint32_t id, uint64_t *value)
{
    const spvw_record *record = spvw_record_of(model, id);
    const uint32_t *inst = model->words + record->offset;

    if ((record->traits & SPVW_IS_INT) == 0 || (record->traits & SPVW_IS_SCALAR) == 0) {
        return false;
    }
    if (spvw_view_opcode(inst) != SPVW_OP_CONSTANT) {
        const bool is_settled = (~record->traits & (SPVW_IS_SETTLED | SPVW_IS_SOUND)) == 0;

        *value = is_settled ? spvw_operation_bits(record) : 0;
        return is_settled || spvw_view_opcode(inst) == SPVW_OP_CONSTANT_NULL;
    }
    /* The grammar level has seen that a narrower number fills its word. */
    *value = spvw_view_length(inst) > 4
                 ? spvw_literal_bits(inst)
                 : spvw_extend_bits(inst[3], 32, (record->traits & SPVW_IS_SIGNED) != 0);
    return true;
}

#endif
