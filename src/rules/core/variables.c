/* Rules for typed and untyped variables. */
#include "rules/core/memory.h"
#include "rules/flow/entry_points.h"
#include "rules/pattern.h"

enum { CLASS_WORD = 3 };

static bool count_variable(spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->words[CLASS_WORD] == SPVW_STORAGE_CLASS_FUNCTION) {
        return ++checker->variables.local_count <= checker->limits.local_variables ||
               spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_LOCAL_VARIABLE_LIMIT,
                                     checker->limits.local_variables);
    }
    checker->entries.listable_count += spvw_belongs_in_interface(checker, inst->words[CLASS_WORD]);
    return ++checker->variables.global_count <= checker->limits.global_variables ||
           spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_GLOBAL_VARIABLE_LIMIT,
                                 checker->limits.global_variables);
}

/* Whether `type` is a vector with a `data_type` for each of a vector of pointers. */
static bool fills_lanes(const spvw_checker *checker, uint32_t type, uint32_t pointers,
                        uint32_t data_type)
{
    const uint32_t *def = spvw_def(checker, type);
    const uint32_t opcode = spvw_def_opcode(def);

    return spvw_lane_count(checker, pointers) != 0 &&
           (opcode == SPVW_OP_TYPE_VECTOR || opcode == SPVW_OP_TYPE_VECTOR_ID_EXT) &&
           def[2] == data_type && spvw_same_count(checker, type, pointers);
}

static bool check_initializer(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                              uint32_t data_type)
{
    const uint32_t *initializer = spvw_def(checker, inst->words[word]);
    const uint32_t opcode = spvw_def_opcode(initializer);

    if (!spvw_opcode_declares_constant(opcode) &&
        !(spvw_opcode_is_variable(opcode) &&
          initializer[CLASS_WORD] != SPVW_STORAGE_CLASS_FUNCTION)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_INITIALIZER_CONSTANT);
    }
    if (initializer[1] != data_type &&
        !fills_lanes(checker, initializer[1], inst->type_id, data_type)) {
        return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_INITIALIZER_TYPE, data_type);
    }
    switch (inst->words[CLASS_WORD]) {
    case SPVW_STORAGE_CLASS_INPUT:
    case SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT:
        return spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_INITIALIZER_STORAGE_CLASS);
    default:
        return true;
    }
}

/* A Boolean has no representation, so it cannot lie where the host or another stage sees it. */
static bool may_hold_booleans(const spvw_checker *checker, const spvw_inst *inst, uint32_t holds)
{
    switch (inst->words[CLASS_WORD]) {
    case SPVW_STORAGE_CLASS_INPUT:
    case SPVW_STORAGE_CLASS_OUTPUT:
        return (holds & SPVW_HAS_USER_BOOL) == 0 ||
               spvw_is_marked(checker, inst->result_id, SPVW_MARK(BUILT_IN));
    case SPVW_STORAGE_CLASS_WORKGROUP:
        return !spvw_is_block(checker, spvw_variable_data_type(checker, inst->words)) ||
               !spvw_has_capability(checker, SPVW_CAPABILITY_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR);
    case SPVW_STORAGE_CLASS_FUNCTION:
    case SPVW_STORAGE_CLASS_PRIVATE:
    case SPVW_STORAGE_CLASS_CROSS_WORKGROUP:
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
    case SPVW_STORAGE_CLASS_RAY_PAYLOAD_KHR:
    case SPVW_STORAGE_CLASS_INCOMING_RAY_PAYLOAD_KHR:
    case SPVW_STORAGE_CLASS_HIT_ATTRIBUTE_KHR:
    case SPVW_STORAGE_CLASS_CALLABLE_DATA_KHR:
    case SPVW_STORAGE_CLASS_INCOMING_CALLABLE_DATA_KHR:
    case SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT:
    case SPVW_STORAGE_CLASS_NODE_PAYLOAD_AMDX:
        return true;
    default:
        return false;
    }
}

static bool may_hold_narrow(const spvw_checker *checker, const spvw_inst *inst, uint32_t data_type,
                            uint32_t width)
{
    const uint32_t storage_class = inst->words[CLASS_WORD];
    const uint32_t element = spvw_array_element(checker, data_type);

    return spvw_stores_narrow(checker, storage_class, width) ||
           (storage_class == SPVW_STORAGE_CLASS_UNIFORM &&
            spvw_stores_narrow(checker, SPVW_STORAGE_CLASS_STORAGE_BUFFER, width) &&
            spvw_is_marked(checker, element != 0 ? element : data_type, SPVW_MARK(BUFFER_BLOCK)));
}

static bool check_contents(spvw_checker *checker, const spvw_inst *inst, uint32_t data_type)
{
    const uint32_t excused = spvw_when(checker, SPVW_WHEN_RELAX_LOGICAL_POINTER)
                                 ? SPVW_HAS_LOGICAL_POINTER | SPVW_HAS_FIXED_POINTER
                                 : 0;
    const uint32_t holds = spvw_holds(checker, data_type) & ~excused;
    const uint32_t narrow = holds & checker->model.storage_only;

    if ((holds & SPVW_HAS_BOOL) != 0 && !may_hold_booleans(checker, inst, holds)) {
        const bool is_varying = inst->words[CLASS_WORD] == SPVW_STORAGE_CLASS_INPUT ||
                                inst->words[CLASS_WORD] == SPVW_STORAGE_CLASS_OUTPUT;

        return spvw_refuse(checker, inst, CLASS_WORD,
                           is_varying ? SPVW_RULE_VARIABLE_BOOL_BUILT_IN
                                      : SPVW_RULE_VARIABLE_BOOL_STORAGE_CLASS);
    }
    if ((holds & SPVW_HAS_FIXED_POINTER) != 0) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_VARIABLE_HOLDS_VARIABLE_POINTER);
    }
    if ((holds & (SPVW_HAS_LOGICAL_POINTER | SPVW_HAS_COOPERATIVE_MATRIX)) != 0 &&
        !spvw_storage_class_is_private(inst->words[CLASS_WORD])) {
        return spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_VARIABLE_PRIVATE_CONTENTS);
    }
    if (((narrow & SPVW_HAS_INT8) != 0 && !may_hold_narrow(checker, inst, data_type, 8)) ||
        ((narrow & ~(uint32_t)SPVW_HAS_INT8) != 0 &&
         !may_hold_narrow(checker, inst, data_type, 16))) {
        return spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_VARIABLE_NARROW_CAPABILITY);
    }
    return true;
}

static bool check_tile_attachment(spvw_checker *checker, const spvw_inst *inst, uint32_t data_type)
{
    const uint32_t *image = spvw_def(checker, data_type);
    const spvw_mark_set bound = SPVW_MARK(DESCRIPTOR_SET) | SPVW_MARK(BINDING);

    if (spvw_def_opcode(image) == SPVW_OP_TYPE_IMAGE &&
        (image[3] != SPVW_DIM_2D || image[7] == 0)) {
        return spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_TILE_ATTACHMENT_IMAGE);
    }
    return (spvw_marks(checker, inst->result_id) & (bound | SPVW_MARK(COMPONENT))) == bound ||
           spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_TILE_ATTACHMENT_BOUND);
}

bool spvw_check_tile_attachment_query(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointer = spvw_word_of(checker, inst->words[3], SPVW_OP_LOAD, 3);

    return spvw_word_of(checker, pointer, SPVW_OP_VARIABLE, CLASS_WORD) !=
               SPVW_STORAGE_CLASS_TILE_ATTACHMENT_QCOM ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_TILE_ATTACHMENT_NOT_QUERIED);
}

static bool check_storage_class(spvw_checker *checker, const spvw_inst *inst, uint32_t data_type)
{
    const uint32_t storage_class = inst->words[CLASS_WORD];

    if (storage_class != spvw_storage_class(checker, spvw_lane_pointer(checker, inst->type_id))) {
        return spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_VARIABLE_CLASS_MATCHES_TYPE);
    }
    switch (storage_class) {
    case SPVW_STORAGE_CLASS_GENERIC:
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
        return spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_VARIABLE_CLASS_ALLOWED);
    case SPVW_STORAGE_CLASS_FUNCTION:
    case SPVW_STORAGE_CLASS_PRIVATE:
    case SPVW_STORAGE_CLASS_WORKGROUP:
        return data_type != 0 ||
               spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_VARIABLE_HAS_DATA_TYPE);
    case SPVW_STORAGE_CLASS_TILE_ATTACHMENT_QCOM:
        return check_tile_attachment(checker, inst, data_type);
    default:
        return true;
    }
}

bool spvw_check_variable(spvw_checker *checker, const spvw_inst *inst)
{
    const bool typed = inst->opcode == SPVW_OP_VARIABLE;
    const uint32_t data_type = spvw_variable_data_type(checker, inst->words);
    const uint32_t initializer_word = typed ? 4 : 5;

    if (!spvw_check_pointer_result(checker, inst, typed)) {
        return false;
    }
    if (!typed && data_type != 0 && !spvw_is_type(checker, data_type)) {
        return spvw_refuse(checker, inst, 4, SPVW_RULE_TYPE_OPERAND_IS_TYPE);
    }
    return check_storage_class(checker, inst, data_type) &&
           (inst->word_count <= initializer_word ||
            check_initializer(checker, inst, initializer_word, data_type)) &&
           check_contents(checker, inst, data_type) && count_variable(checker, inst);
}
