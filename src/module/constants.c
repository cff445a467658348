/* Describes constants and specialization constants. */
#include "module/constants.h"

#include "grammar/generated/declaring.h"
#include "module/notes.h"
#include "module/types.h"
#include "parse/operands.h"

/* Gives a constant these bits, if its type is a bool or a number that fits them. */
static void set_scalar(spvw_constant *constant, const uint32_t *type, uint64_t bits)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(constant->format);

    if (spvw_view_opcode(type) == SPVW_OP_TYPE_BOOL) {
        constant->kind = SPVW_CONSTANT_BOOL;
        constant->bits = bits != 0;
    } else if (width != 0 && width <= 64) {
        constant->kind = SPVW_CONSTANT_NUMBER;
        constant->bits =
            spvw_extend_bits(bits, width, SPVW_FORMAT_KIND(constant->format) == SPVW_NUMBER_SIGNED);
    }
}

static spvw_status read_constant_value(const spvw_module *view, const uint32_t *inst,
                                       const uint32_t *type, spvw_constant *constant)
{
    const uint32_t opcode = spvw_view_opcode(inst);
    const spvw_record *record = spvw_view_record(view, inst[2]);

    if ((record->traits & SPVW_IS_SOUND) != 0) {
        set_scalar(constant, type, spvw_operation_bits(record));
        return SPVW_OK;
    }
    switch (opcode) {
    case SPVW_OP_CONSTANT_TRUE:
    case SPVW_OP_CONSTANT_FALSE:
    case SPVW_OP_SPEC_CONSTANT_TRUE:
    case SPVW_OP_SPEC_CONSTANT_FALSE:
        if (spvw_view_opcode(type) != SPVW_OP_TYPE_BOOL) {
            return SPVW_ERR_INVALID;
        }
        set_scalar(constant, type,
                   opcode == SPVW_OP_CONSTANT_TRUE || opcode == SPVW_OP_SPEC_CONSTANT_TRUE);
        break;
    case SPVW_OP_CONSTANT:
    case SPVW_OP_SPEC_CONSTANT:
        set_scalar(constant, type, spvw_literal_bits(inst));
        break;
    case SPVW_OP_CONSTANT_NULL:
        constant->kind = SPVW_CONSTANT_NULL;
        set_scalar(constant, type, 0);
        break;
    case SPVW_OP_CONSTANT_COMPOSITE:
    case SPVW_OP_CONSTANT_COMPOSITE_REPLICATE_EXT:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT:
        constant->kind = SPVW_CONSTANT_COMPOSITE;
        constant->constituents = spvw_view_rest(inst, 3);
        break;
    default:
        break;
    }
    return SPVW_OK;
}

spvw_status spvw_constant_before(const spvw_module *view, uint32_t id, const uint32_t *user,
                                 spvw_constant *constant)
{
    const uint32_t *inst = spvw_view_global(view, id);
    const uint32_t opcode = spvw_view_opcode(inst);
    const bool is_spec = spvw_opcode_declares_spec_constant(opcode);

    if (inst == NULL || inst >= user || !spvw_opcode_declares_constant(opcode)) {
        return SPVW_NOT_FOUND;
    }
    *constant = (spvw_constant){.id = id, .spec_id = SPVW_NO_INDEX, .is_spec = is_spec};
    if (opcode == SPVW_OP_CONSTANT_STRING_AMDX || opcode == SPVW_OP_SPEC_CONSTANT_STRING_AMDX) {
        return SPVW_OK; /* these alone have no type */
    }
    const uint32_t *type = spvw_type_before(view, inst[1], inst);

    constant->type_id = inst[1];
    if (type == NULL) {
        return SPVW_ERR_INVALID;
    }
    constant->format = spvw_type_format(type);
    return read_constant_value(view, inst, type, constant);
}

uint32_t spvw_constant_part(const spvw_module *view, const spvw_constant *composite, uint32_t index)
{
    const uint32_t opcode = spvw_view_opcode(spvw_view_find(view, composite->id));

    if (opcode == SPVW_OP_CONSTANT_COMPOSITE_REPLICATE_EXT ||
        opcode == SPVW_OP_SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT) {
        index = 0;
    }
    return index < composite->constituents.count ? composite->constituents.words[index] : 0;
}

bool spvw_constant_count(const spvw_module *view, uint32_t id, const uint32_t *user,
                         spvw_count *count)
{
    spvw_constant constant;

    *count = (spvw_count){0};
    if (spvw_constant_before(view, id, user, &constant) != SPVW_OK ||
        !spvw_format_is_integer(constant.format)) {
        return false;
    }
    count->value = constant.bits <= UINT32_MAX ? (uint32_t)constant.bits : 0;
    count->is_spec = constant.is_spec;
    return true;
}

spvw_status spvw_module_constant(const spvw_module *view, uint32_t id, spvw_constant *constant)
{
    const spvw_status status = spvw_constant_before(view, id, spvw_view_end(view), constant);

    if (status != SPVW_NOT_FOUND && constant->is_spec) {
        constant->spec_id = spvw_notes_literal(view, id, SPVW_NO_INDEX, SPVW_DECORATION_SPEC_ID);
    }
    return status;
}

spvw_status spvw_module_next_spec_constant(const spvw_module *view, spvw_iter *iter,
                                           spvw_constant *constant)
{
    spvw_view_skip_to(iter, view->values.first != 0 ? view->values.first : view->preamble_words);
    for (const uint32_t *inst; (inst = spvw_view_step(view, iter)) != NULL;) {
        const uint32_t opcode = spvw_view_opcode(inst);

        if (spvw_opcode_declares_spec_constant(opcode)) {
            const uint32_t id = inst[opcode == SPVW_OP_SPEC_CONSTANT_STRING_AMDX ? 1 : 2];

            if (spvw_notes_decoration(view, id, SPVW_NO_INDEX, SPVW_DECORATION_SPEC_ID) != NULL) {
                return spvw_module_constant(view, id, constant);
            }
        }
    }
    return SPVW_END;
}
