/* Describes global variables: descriptor bindings, push constants, inputs and outputs. */
#include "module/variables.h"

#include "module/literals.h"
#include "module/notes.h"
#include "module/types.h"

enum { STORAGE_CLASS_WORD = 3, DATA_TYPE_WORD = 4, SAMPLED_WORD = 7 };

static bool has_decoration(const spvw_module *view, uint32_t id, uint32_t decoration)
{
    return spvw_notes_decoration(view, id, SPVW_NO_INDEX, decoration) != NULL;
}

spvw_role spvw_storage_class_role(uint32_t storage_class)
{
    switch (storage_class) {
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

spvw_role spvw_variable_role(const uint32_t *inst, const spvw_literals *found)
{
    return (found->present & SPVW_MARK_BINDING) == SPVW_MARK_BINDING
               ? SPVW_ROLE_BINDING
               : spvw_storage_class_role(inst[STORAGE_CLASS_WORD]);
}

static spvw_descriptor image_descriptor(const uint32_t *image, bool has_sampler)
{
    enum { DIM_WORD = 3, USED_WITHOUT_SAMPLER = 2 };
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

/* An image that SPV_QCOM_image_processing reads has a kind of its own, unless it has a sampler. */
static spvw_descriptor refine_descriptor(const spvw_module *view, uint32_t id,
                                         spvw_descriptor plain)
{
    if (plain != SPVW_DESCRIPTOR_SAMPLED_IMAGE) {
        return plain;
    }
    return has_decoration(view, id, SPVW_DECORATION_WEIGHT_TEXTURE_QCOM)
               ? SPVW_DESCRIPTOR_SAMPLE_WEIGHT_IMAGE
           : has_decoration(view, id, SPVW_DECORATION_BLOCK_MATCH_TEXTURE_QCOM)
               ? SPVW_DESCRIPTOR_BLOCK_MATCH_IMAGE
               : plain;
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
        return refine_descriptor(view, variable->id, handle_descriptor(view, element));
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

/* Fills what its decorations say, if the variable has `role`. */
static bool describe_place(const spvw_module *view, const uint32_t *inst, spvw_role role,
                           spvw_variable *variable)
{
    spvw_literals found;

    spvw_literals_find(view, inst[2], SPVW_NO_INDEX,
                       SPVW_MARK_BINDING | SPVW_MARK(INPUT_ATTACHMENT_INDEX) | SPVW_MARK(LOCATION) |
                           SPVW_MARK(COMPONENT) | SPVW_MARK(INDEX) | SPVW_MARK(BUILT_IN),
                       &found);
    const spvw_role own = spvw_variable_role(inst, &found);

    if (role != SPVW_ROLE_ANY && role != own) {
        return false;
    }
    *variable = (spvw_variable){
        .id = inst[2],
        .storage_class = inst[STORAGE_CLASS_WORD],
        .role = own,
        .set = spvw_literal_of(&found, SPVW_DECORATION_DESCRIPTOR_SET),
        .binding = spvw_literal_of(&found, SPVW_DECORATION_BINDING),
        .input_attachment_index = spvw_literal_of(&found, SPVW_DECORATION_INPUT_ATTACHMENT_INDEX),
        .location = spvw_literal_of(&found, SPVW_DECORATION_LOCATION),
        .component = spvw_literal_of(&found, SPVW_DECORATION_COMPONENT),
        .index = spvw_literal_of(&found, SPVW_DECORATION_INDEX),
        .built_in = spvw_literal_of(&found, SPVW_DECORATION_BUILT_IN),
    };
    return true;
}

spvw_status spvw_module_variable(const spvw_module *view, uint32_t id, spvw_variable *variable)
{
    const uint32_t *inst = spvw_view_global(view, id);

    if (!spvw_is_variable(inst) || !describe_place(view, inst, SPVW_ROLE_ANY, variable)) {
        return SPVW_NOT_FOUND;
    }
    return describe_content(view, inst, variable) ? SPVW_OK : SPVW_ERR_INVALID;
}

spvw_status spvw_module_next_variable(const spvw_module *view, spvw_role role, spvw_iter *iter,
                                      spvw_variable *variable)
{
    spvw_view_skip_to(iter, view->first_declaration);
    for (const uint32_t *inst; (inst = spvw_view_step(view, iter)) != NULL;) {
        if (spvw_is_variable(inst) && describe_place(view, inst, role, variable)) {
            return describe_content(view, inst, variable) ? SPVW_OK : SPVW_ERR_INVALID;
        }
    }
    return SPVW_END;
}

/* An image may leave it open until run time whether it is sampled. */
static bool may_be_storage(const uint32_t *element)
{
    return spvw_view_opcode(element) == SPVW_OP_TYPE_IMAGE && element[SAMPLED_WORD] == 0;
}

uint32_t spvw_possible_access(const spvw_module *view, const spvw_variable *variable)
{
    enum { PLAIN = SPVW_USE_READ | SPVW_USE_WRITTEN, ANY = PLAIN | SPVW_USE_ATOMIC };
    const uint32_t *element = spvw_view_global(view, variable->element_id);

    switch (variable->descriptor) {
    case SPVW_DESCRIPTOR_NONE:
        break;
    case SPVW_DESCRIPTOR_STORAGE_IMAGE:
    case SPVW_DESCRIPTOR_STORAGE_TEXEL_BUFFER:
    case SPVW_DESCRIPTOR_STORAGE_BUFFER:
    case SPVW_DESCRIPTOR_ATOMIC_COUNTER:
        return ANY;
    case SPVW_DESCRIPTOR_TENSOR:
        return PLAIN;
    default:
        return may_be_storage(element) ? ANY : SPVW_USE_READ;
    }
    switch (variable->storage_class) {
    case SPVW_STORAGE_CLASS_INPUT:
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
    case SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR:
    case SPVW_STORAGE_CLASS_TILE_IMAGE_EXT:
        return SPVW_USE_READ;
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT: /* data, or else a heap or a struct of handles */
        return element != NULL && !spvw_type_may_lead(view, element) ? SPVW_USE_READ : ANY;
    case SPVW_STORAGE_CLASS_OUTPUT:
    case SPVW_STORAGE_CLASS_PRIVATE:
    case SPVW_STORAGE_CLASS_CALLABLE_DATA_KHR:
    case SPVW_STORAGE_CLASS_INCOMING_CALLABLE_DATA_KHR:
    case SPVW_STORAGE_CLASS_RAY_PAYLOAD_KHR:
    case SPVW_STORAGE_CLASS_INCOMING_RAY_PAYLOAD_KHR:
    case SPVW_STORAGE_CLASS_HIT_ATTRIBUTE_KHR:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT:
        return PLAIN;
    default:
        return ANY;
    }
}

uint32_t spvw_module_declared_access(const spvw_module *view, const spvw_variable *variable)
{
    const uint32_t *element = spvw_view_global(view, variable->element_id);
    uint32_t access = spvw_possible_access(view, variable) & (SPVW_USE_READ | SPVW_USE_WRITTEN);
    spvw_literals found;

    if (spvw_view_opcode(element) == SPVW_OP_TYPE_STRUCT) {
        access &= ~(uint32_t)spvw_aggregate_of(view, element)->structure.barred_access;
    }
    spvw_literals_find(view, variable->id, SPVW_NO_INDEX, SPVW_MARK_ACCESS, &found);
    return access & ~spvw_literals_barred_access(&found);
}
