/* Where the decorations of inputs and outputs may stand, and what these may hold, in any stage. */
#include "client/vulkan/locations.h"
#include "rules/core/decorations.h"

enum { CLASS_WORD = 3 };

static spvw_rule component_fault(const spvw_checker *checker, uint32_t type, uint32_t component)
{
    const uint32_t leaf_type = spvw_leaves_of(checker, type).type;
    const spvw_shaped *leaf = spvw_shaped_of(&checker->model, leaf_type);

    if (!spvw_is(checker, leaf_type, SPVW_IS_NUMBER | SPVW_IS_SCALAR_OR_VECTOR) ||
        (spvw_holds(checker, type) & SPVW_HAS_RUNTIME_ARRAY) != 0) {
        return SPVW_RULE_VK_COMPONENT_OF_VECTOR;
    }
    const uint64_t slots = spvw_component_slots(checker, leaf);

    if (component > 3) {
        return SPVW_RULE_VK_COMPONENT_IN_RANGE;
    }
    if (leaf->width <= 32) {
        return component + slots > 4 ? SPVW_RULE_VK_COMPONENTS_FIT : NULL;
    }
    return slots > 4               ? SPVW_RULE_VK_COMPONENT_OF_SHORT_VECTOR
           : component % 2 != 0    ? SPVW_RULE_VK_COMPONENT_EVEN
           : component + slots > 4 ? SPVW_RULE_VK_WIDE_COMPONENTS_FIT
                                   : NULL;
}

static bool check_component(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                            uint32_t type, uint32_t component)
{
    spvw_rule fault = component_fault(checker, type, component);

    return fault == NULL || spvw_refuse_expecting(checker, inst, word, fault, component);
}

bool spvw_check_vk_member_components(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_members members;
    bool passes = true;

    if (!spvw_measures_of(checker, inst->result_id)->has_component) {
        return true;
    }
    spvw_members_start(checker, &members, inst->words);
    while (passes && spvw_members_next(checker, &members)) {
        passes = (members.marks & SPVW_MARK(COMPONENT)) == 0 ||
                 check_component(checker, inst, members.index + 2, members.type,
                                 members.literals[SPVW_DECORATION_COMPONENT]);
    }
    return passes;
}

bool spvw_check_vk_member_interpolation(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_members members;

    spvw_members_start(checker, &members, inst->words);
    while (spvw_members_next(checker, &members)) {
        spvw_measures *measures = spvw_measures_of(checker, inst->result_id);

        if ((members.marks & SPVW_MARK_INTERPOLATION) != 0 ||
            spvw_leaf_measures(checker, members.type)->has_interpolation) {
            measures->has_interpolation = true;
        }
        if ((members.marks & (SPVW_MARK(FLAT) | SPVW_MARK(BUILT_IN))) == 0 &&
            spvw_needs_flat(checker, members.type)) {
            measures->lacks_flat = true;
        }
    }
    return true;
}

static bool takes_location(uint32_t storage_class)
{
    switch (storage_class) {
    case SPVW_STORAGE_CLASS_RAY_PAYLOAD_KHR:
    case SPVW_STORAGE_CLASS_INCOMING_RAY_PAYLOAD_KHR:
    case SPVW_STORAGE_CLASS_HIT_ATTRIBUTE_KHR:
    case SPVW_STORAGE_CLASS_CALLABLE_DATA_KHR:
    case SPVW_STORAGE_CLASS_INCOMING_CALLABLE_DATA_KHR:
    case SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT:
    case SPVW_STORAGE_CLASS_TILE_IMAGE_EXT:
        return true;
    default:
        return false;
    }
}

static spvw_rule class_fault(uint32_t storage_class, spvw_mark_set marks)
{
    const bool is_input = storage_class == SPVW_STORAGE_CLASS_INPUT;
    const bool is_output = storage_class == SPVW_STORAGE_CLASS_OUTPUT;

    if (!is_output && (marks & SPVW_MARK(INDEX)) != 0) {
        return SPVW_RULE_VK_INDEX_CLASS;
    }
    if (!is_input && (marks & SPVW_MARK_PER_VERTEX) != 0) {
        return SPVW_RULE_VK_PER_VERTEX_CLASS;
    }
    if (is_input || is_output) {
        return NULL;
    }
    if ((marks & SPVW_MARK(LOCATION)) != 0 && !takes_location(storage_class)) {
        return SPVW_RULE_VK_LOCATION_CLASS;
    }
    return (marks & SPVW_MARK_INTERPOLATION) != 0 ? SPVW_RULE_VK_INTERPOLATION_CLASS : NULL;
}

bool spvw_check_vk_interface_variable(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage_class = inst->words[CLASS_WORD];
    const spvw_mark_set marks = spvw_marks(checker, inst->result_id);
    spvw_rule fault = marks != 0 ? class_fault(storage_class, marks) : NULL;

    if (fault != NULL) {
        return spvw_refuse(checker, inst, CLASS_WORD, fault);
    }
    if (storage_class != SPVW_STORAGE_CLASS_INPUT && storage_class != SPVW_STORAGE_CLASS_OUTPUT) {
        return true;
    }
    const uint32_t data = spvw_data_type(checker, inst->words);

    if ((spvw_holds(checker, data) & SPVW_HAS_POINTER) != 0) {
        return spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_VK_INTERFACE_NO_POINTER);
    }
    return (marks & SPVW_MARK(COMPONENT)) == 0 ||
           check_component(checker, inst, 2, data,
                           spvw_id_literal(checker, inst->result_id, SPVW_DECORATION_COMPONENT, 0));
}

bool spvw_check_vk_interface_parameter(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_mark_set marks = spvw_marks(checker, inst->result_id);

    if ((marks & SPVW_MARK_INTERPOLATION) != 0) {
        return spvw_refuse(checker, inst, 2, SPVW_RULE_VK_PARAMETER_NOT_INTERPOLATED);
    }
    return (marks & SPVW_MARK(COMPONENT)) == 0 ||
           spvw_refuse(checker, inst, 2, SPVW_RULE_VK_PARAMETER_NO_COMPONENT);
}

bool spvw_check_vk_tile_image_type(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t leaf = spvw_leaves_of(checker, spvw_data_type(checker, inst->words)).type;

    return inst->words[CLASS_WORD] != SPVW_STORAGE_CLASS_TILE_IMAGE_EXT ||
           spvw_word_of(checker, leaf, SPVW_OP_TYPE_IMAGE, 3) == SPVW_DIM_TILE_IMAGE_DATA_EXT ||
           spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_VK_TILE_IMAGE_TYPE);
}

bool spvw_check_vk_per_vertex_target(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t opcode = spvw_opcode_of(checker, inst->words[1]);

    return inst->words[2] != SPVW_DECORATION_PER_VERTEX_KHR || opcode == SPVW_OP_VARIABLE ||
           opcode == SPVW_OP_DECORATION_GROUP ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_VK_PER_VERTEX_ON_VARIABLE);
}
