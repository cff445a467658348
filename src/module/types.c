/* Decodes each type instruction into a spvw_type. */
#include "module/types.h"

#include <string.h>

#include "grammar/generated/declaring.h"
#include "module/constants.h"
#include "module/marks.h"
#include "module/notes.h"
#include "parse/operands.h"

const uint32_t *spvw_rare_type_before(const uint32_t *type, const uint32_t *user)
{
    if (type == NULL || type == user ||
        !(spvw_opcode_declares_type(spvw_view_opcode(type)) || spvw_type_is_pointer(type))) {
        return NULL;
    }
    return type < user || spvw_type_is_pointer(type) ? type : NULL;
}

static uint32_t type_element_id(const uint32_t *inst)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_TYPE_POINTER:
        return inst[3];
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
    case SPVW_OP_TYPE_MATRIX:
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLED_IMAGE:
    case SPVW_OP_TYPE_VME_IMAGE_INTEL:
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
    case SPVW_OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX:
    case SPVW_OP_TYPE_FUNCTION:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
    case SPVW_OP_TYPE_TENSOR_ARM:
        return inst[2];
    default:
        return 0;
    }
}

static bool decode_sequence(const spvw_module *view, const uint32_t *inst, spvw_type *type)
{
    const bool may_have_stride =
        !view->is_checked ||
        (spvw_record_marks(spvw_record_of(view, type->id)) & SPVW_MARK(ARRAY_STRIDE)) != 0;

    type->as.sequence.stride = may_have_stride ? spvw_notes_literal(view, type->id, SPVW_NO_INDEX,
                                                                    SPVW_DECORATION_ARRAY_STRIDE)
                                               : SPVW_NO_INDEX;
    switch (type->opcode) {
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_MATRIX:
        type->as.sequence.length.value = inst[3];
        return true;
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        type->as.sequence.length_id = inst[3];
        return spvw_constant_count(view, inst[3], inst, &type->as.sequence.length);
    default:
        type->as.sequence.length.is_runtime = true;
        return true;
    }
}

static void decode_number(const uint32_t *inst, spvw_type *type)
{
    type->as.number.width = inst[2];
    type->as.number.kind = SPVW_FORMAT_KIND(spvw_type_format(inst));
    type->as.number.encoding = type->opcode == SPVW_OP_TYPE_FLOAT
                                   ? spvw_view_optional(inst, 3, SPVW_NO_INDEX)
                                   : SPVW_NO_INDEX;
}

static void decode_image(const uint32_t *inst, spvw_type *type)
{
    type->as.image.dim = inst[3];
    type->as.image.depth = inst[4];
    type->as.image.arrayed = inst[5];
    type->as.image.multisampled = inst[6];
    type->as.image.sampled = inst[7];
    type->as.image.format = inst[8];
    type->as.image.access = spvw_view_optional(inst, 9, SPVW_NO_INDEX);
}

/* The types whose operands are passed on as they stand. */
static void decode_plain_operands(const uint32_t *inst, spvw_type *type)
{
    switch (type->opcode) {
    case SPVW_OP_TYPE_INT:
    case SPVW_OP_TYPE_FLOAT:
        decode_number(inst, type);
        break;
    case SPVW_OP_TYPE_IMAGE:
        decode_image(inst, type);
        break;
    case SPVW_OP_TYPE_OPAQUE:
        type->as.opaque.name = spvw_view_last_string(inst, 2);
        break;
    case SPVW_OP_TYPE_POINTER:
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
    case SPVW_OP_TYPE_BUFFER_EXT:
        type->as.pointer.storage_class = inst[2];
        break;
    case SPVW_OP_TYPE_FUNCTION:
        type->as.function.parameter_ids = spvw_view_rest(inst, 3);
        break;
    case SPVW_OP_TYPE_PIPE:
    case SPVW_OP_TYPE_BUFFER_SURFACE_INTEL:
        type->as.pipe.access = inst[2];
        break;
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
        type->as.cooperative_matrix.scope_id = inst[3];
        type->as.cooperative_matrix.rows_id = inst[4];
        type->as.cooperative_matrix.columns_id = inst[5];
        type->as.cooperative_matrix.use_id = spvw_view_optional(inst, 6, 0);
        break;
    case SPVW_OP_TYPE_TENSOR_ARM:
        type->as.tensor.rank_id = spvw_view_optional(inst, 3, 0);
        type->as.tensor.shape_id = spvw_view_optional(inst, 4, 0);
        break;
    case SPVW_OP_TYPE_TENSOR_LAYOUT_NV:
        type->as.tensor_layout.dim_id = inst[2];
        type->as.tensor_layout.clamp_mode_id = inst[3];
        break;
    case SPVW_OP_TYPE_TENSOR_VIEW_NV:
        type->as.tensor_view.dim_id = inst[2];
        type->as.tensor_view.has_dimensions_id = inst[3];
        type->as.tensor_view.permutation_ids = spvw_view_rest(inst, 4);
        break;
    case SPVW_OP_TYPE_GRAPH_ARM:
        type->as.graph.input_count = inst[2];
        type->as.graph.type_ids = spvw_view_rest(inst, 3);
        break;
    default:
        break;
    }
}

/* Fills the union. Returns whether the ids that it had to follow are right. */
static bool decode_operands(const spvw_module *view, const uint32_t *inst, spvw_type *type)
{
    switch (type->opcode) {
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
    case SPVW_OP_TYPE_MATRIX:
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
    case SPVW_OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX:
        return decode_sequence(view, inst, type);
    case SPVW_OP_TYPE_STRUCT: {
        const spvw_aggregate *measured = spvw_aggregate_of(view, inst);

        type->as.structure.member_count = measured->structure.member_count;
        type->as.structure.byte_size = measured->structure.byte_size;
        return spvw_element_is_sound(view, inst);
    }
    case SPVW_OP_TYPE_FORWARD_POINTER:
        type->as.pointer.storage_class = inst[2];
        return spvw_type_is_pointer(spvw_view_global(view, type->id));
    default:
        decode_plain_operands(inst, type);
        return true;
    }
}

static spvw_status decode_type(const spvw_module *view, const uint32_t *inst, spvw_type *type)
{
    memset(type, 0, sizeof *type);
    type->opcode = spvw_view_opcode(inst);
    type->id = inst[1];
    type->element_id = type_element_id(inst);
    return decode_operands(view, inst, type) &&
                   (type->element_id == 0 || spvw_type_before(view, type->element_id, inst) != NULL)
               ? SPVW_OK
               : SPVW_ERR_INVALID;
}

spvw_status spvw_module_type(const spvw_module *view, uint32_t id, spvw_type *type)
{
    const uint32_t *inst = spvw_type_before(view, id, spvw_view_end(view));

    return inst != NULL ? decode_type(view, inst, type) : SPVW_NOT_FOUND;
}

spvw_status spvw_module_next_type(const spvw_module *view, spvw_iter *iter, spvw_type *type)
{
    spvw_view_skip_to(iter, view->first_declaration);
    for (const uint32_t *inst; (inst = spvw_view_step(view, iter)) != NULL;) {
        if (spvw_opcode_declares_type(spvw_view_opcode(inst)) ||
            spvw_view_opcode(inst) == SPVW_OP_TYPE_FORWARD_POINTER) {
            return decode_type(view, inst, type);
        }
    }
    return SPVW_END;
}
