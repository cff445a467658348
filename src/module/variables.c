/* Describes global variables: descriptor bindings, push constants, inputs and outputs. */
#include "module/notes.h"
#include "module/types.h"

enum { STORAGE_CLASS_WORD = 3, DATA_TYPE_WORD = 4 };

static bool is_variable(const uint32_t *inst)
{
    return spvw_view_opcode(inst) == SPVW_OP_VARIABLE ||
           spvw_view_opcode(inst) == SPVW_OP_UNTYPED_VARIABLE_KHR;
}

static bool has_decoration(const spvw_module *view, uint32_t id, uint32_t decoration)
{
    return spvw_notes_decoration(view, id, SPVW_NO_INDEX, decoration) != NULL;
}

static spvw_role variable_role(const spvw_module *view, const uint32_t *inst)
{
    if (has_decoration(view, inst[2], SPVW_DECORATION_BINDING) &&
        has_decoration(view, inst[2], SPVW_DECORATION_DESCRIPTOR_SET)) {
        return SPVW_ROLE_BINDING;
    }
    switch (inst[STORAGE_CLASS_WORD]) {
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
        return SPVW_ROLE_PUSH_CONSTANT;
    case SPVW_STORAGE_CLASS_INPUT:
        return SPVW_ROLE_INPUT;
    case SPVW_STORAGE_CLASS_OUTPUT:
        return SPVW_ROLE_OUTPUT;
    default:
        return SPVW_ROLE_OTHER;
    }
}

static spvw_descriptor image_descriptor(const uint32_t *image, bool has_sampler)
{
    enum { DIM_WORD = 3, SAMPLED_WORD = 7, USED_WITHOUT_SAMPLER = 2 };
    const bool is_storage = image[SAMPLED_WORD] == USED_WITHOUT_SAMPLER;

    switch (image[DIM_WORD]) {
    case SPVW_DIM_SUBPASS_DATA:
        return SPVW_DESCRIPTOR_INPUT_ATTACHMENT;
    case SPVW_DIM_BUFFER:
        return is_storage ? SPVW_DESCRIPTOR_STORAGE_TEXEL_BUFFER
                          : SPVW_DESCRIPTOR_UNIFORM_TEXEL_BUFFER;
    default:
        return has_sampler  ? SPVW_DESCRIPTOR_COMBINED_IMAGE_SAMPLER
               : is_storage ? SPVW_DESCRIPTOR_STORAGE_IMAGE
                            : SPVW_DESCRIPTOR_SAMPLED_IMAGE;
    }
}

/* The image that a sampled image samples, or NULL. */
static const uint32_t *sampled_image_of(const spvw_module *view, const uint32_t *type)
{
    const uint32_t *image = spvw_type_before(view, type[2], type);

    return spvw_view_opcode(image) == SPVW_OP_TYPE_IMAGE ? image : NULL;
}

static spvw_descriptor handle_descriptor(const spvw_module *view, const uint32_t *element)
{
    switch (spvw_view_opcode(element)) {
    case SPVW_OP_TYPE_SAMPLER:
        return SPVW_DESCRIPTOR_SAMPLER;
    case SPVW_OP_TYPE_IMAGE:
        return image_descriptor(element, false);
    case SPVW_OP_TYPE_SAMPLED_IMAGE: {
        const uint32_t *image = sampled_image_of(view, element);

        return image != NULL ? image_descriptor(image, true) : SPVW_DESCRIPTOR_NONE;
    }
    case SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR:
        return SPVW_DESCRIPTOR_ACCELERATION_STRUCTURE;
    case SPVW_OP_TYPE_TENSOR_ARM:
        return SPVW_DESCRIPTOR_TENSOR;
    default:
        return SPVW_DESCRIPTOR_NONE;
    }
}

static spvw_descriptor variable_descriptor(const spvw_module *view, const spvw_variable *variable,
                                           const uint32_t *element)
{
    switch (variable->storage_class) {
    case SPVW_STORAGE_CLASS_UNIFORM:
        return has_decoration(view, variable->element_id, SPVW_DECORATION_BUFFER_BLOCK)
                   ? SPVW_DESCRIPTOR_STORAGE_BUFFER
                   : SPVW_DESCRIPTOR_UNIFORM_BUFFER;
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
        return SPVW_DESCRIPTOR_STORAGE_BUFFER;
    case SPVW_STORAGE_CLASS_ATOMIC_COUNTER:
        return SPVW_DESCRIPTOR_ATOMIC_COUNTER;
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
    case SPVW_STORAGE_CLASS_TILE_ATTACHMENT_QCOM:
        return handle_descriptor(view, element);
    default:
        return SPVW_DESCRIPTOR_NONE;
    }
}

/* The variable's type, or that of its lanes if it is a vector of pointers; or NULL. */
static const uint32_t *pointer_type_of(const spvw_module *view, const uint32_t *inst)
{
    const uint32_t *type = spvw_type_before(view, inst[1], inst);

    return type != NULL && spvw_view_opcode(type) == SPVW_OP_TYPE_VECTOR
               ? spvw_type_before(view, type[2], type)
               : type;
}

/* Fills what follows from the variable's type. Returns whether the ids on the way are right. */
static bool describe_content(const spvw_module *view, const uint32_t *inst, spvw_variable *variable)
{
    const uint32_t *pointer = pointer_type_of(view, inst);
    const bool is_typed = spvw_view_opcode(inst) == SPVW_OP_VARIABLE;

    if (pointer == NULL ||
        spvw_view_opcode(pointer) !=
            (is_typed ? SPVW_OP_TYPE_POINTER : SPVW_OP_TYPE_UNTYPED_POINTER_KHR)) {
        return false;
    }
    variable->type_id = is_typed ? pointer[3] : spvw_view_optional(inst, DATA_TYPE_WORD, 0);
    if (variable->type_id == 0) {
        variable->count.value = 1;
        variable->descriptor = variable_descriptor(view, variable, NULL);
        return true;
    }
    const spvw_elements shape = spvw_type_elements(
        view, spvw_type_before(view, variable->type_id, is_typed ? pointer : inst));

    if (shape.element == NULL) {
        return false;
    }
    variable->element_id = shape.element[1];
    variable->count = shape.count;
    variable->byte_size = spvw_element_byte_size(view, shape.element);
    variable->location_count = spvw_element_location_count(view, shape.element);
    variable->descriptor = variable_descriptor(view, variable, shape.element);
    return spvw_view_opcode(shape.element) == SPVW_OP_TYPE_SAMPLED_IMAGE
               ? sampled_image_of(view, shape.element) != NULL
               : spvw_element_is_sound(view, shape.element);
}

static spvw_status describe_variable(const spvw_module *view, const uint32_t *inst,
                                     spvw_variable *variable)
{
    const uint32_t id = inst[2];

    *variable = (spvw_variable){
        .id = id,
        .storage_class = inst[STORAGE_CLASS_WORD],
        .role = variable_role(view, inst),
        .set = spvw_notes_literal(view, id, SPVW_NO_INDEX, SPVW_DECORATION_DESCRIPTOR_SET),
        .binding = spvw_notes_literal(view, id, SPVW_NO_INDEX, SPVW_DECORATION_BINDING),
        .input_attachment_index =
            spvw_notes_literal(view, id, SPVW_NO_INDEX, SPVW_DECORATION_INPUT_ATTACHMENT_INDEX),
        .location = spvw_notes_literal(view, id, SPVW_NO_INDEX, SPVW_DECORATION_LOCATION),
        .component = spvw_notes_literal(view, id, SPVW_NO_INDEX, SPVW_DECORATION_COMPONENT),
        .index = spvw_notes_literal(view, id, SPVW_NO_INDEX, SPVW_DECORATION_INDEX),
        .built_in = spvw_notes_literal(view, id, SPVW_NO_INDEX, SPVW_DECORATION_BUILT_IN),
    };
    return describe_content(view, inst, variable) ? SPVW_OK : SPVW_ERR_INVALID;
}

spvw_status spvw_module_variable(const spvw_module *view, uint32_t id, spvw_variable *variable)
{
    const uint32_t *inst = spvw_view_global(view, id);

    return is_variable(inst) ? describe_variable(view, inst, variable) : SPVW_NOT_FOUND;
}

spvw_status spvw_module_next_variable(const spvw_module *view, spvw_role role, spvw_iter *iter,
                                      spvw_variable *variable)
{
    for (const uint32_t *inst; (inst = spvw_view_step(view, iter)) != NULL;) {
        if (is_variable(inst) && (role == SPVW_ROLE_ANY || role == variable_role(view, inst))) {
            return describe_variable(view, inst, variable);
        }
    }
    return SPVW_END;
}
