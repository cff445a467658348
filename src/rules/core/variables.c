/* Rules for typed and untyped variables. */
#include "rules/core/memory.h"

enum { MAX_GLOBAL_VARIABLES = 65535, MAX_LOCAL_VARIABLES = 524287, CLASS_WORD = 3 };

static bool class_fails(spvw_checker *checker, const spvw_inst *inst, const char *message)
{
    return spvw_fail(checker, inst, CLASS_WORD, SPVW_CODE_STORAGE_CLASS, message);
}

static bool count_variable(spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->words[CLASS_WORD] == SPVW_STORAGE_CLASS_FUNCTION) {
        return ++checker->local_variable_count <= MAX_LOCAL_VARIABLES ||
               spvw_fail(checker, inst, 0, SPVW_CODE_UNIVERSAL_LIMIT,
                         "{inst} passes the limit of 524287 variables in a function");
    }
    return ++checker->global_variable_count <= MAX_GLOBAL_VARIABLES ||
           spvw_fail(checker, inst, 0, SPVW_CODE_UNIVERSAL_LIMIT,
                     "{inst} passes the limit of 65535 global variables");
}

static bool check_initializer(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                              uint32_t data_type)
{
    const uint32_t *initializer = spvw_def(checker, inst->words[word]);
    const uint32_t opcode = spvw_def_opcode(initializer);

    if (!spvw_opcode_declares_constant(opcode) &&
        !(spvw_opcode_is_variable(opcode) &&
          initializer[CLASS_WORD] != SPVW_STORAGE_CLASS_FUNCTION)) {
        return spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_NOT_CONSTANT,
                         "{operand} is {value}, which is neither a constant nor a global variable");
    }
    if (initializer[1] != data_type) {
        return spvw_fail_expecting(checker, inst, word, SPVW_CODE_OPERAND_TYPE,
                                   "{operand} is {value}, whose type is not {expected-id}",
                                   data_type);
    }
    switch (inst->words[CLASS_WORD]) {
    case SPVW_STORAGE_CLASS_INPUT:
    case SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT:
        return class_fails(checker, inst, "{operand} is {value}, which allows no initializer");
    default:
        return true;
    }
}

/* A Boolean has no representation, so it cannot lie where the host or another stage sees it. */
static bool may_hold_booleans(const spvw_checker *checker, const spvw_inst *inst, uint32_t facts)
{
    switch (inst->words[CLASS_WORD]) {
    case SPVW_STORAGE_CLASS_INPUT:
    case SPVW_STORAGE_CLASS_OUTPUT:
        return (facts & SPVW_HAS_USER_BOOL) == 0 ||
               spvw_is_marked(checker, inst->result_id, SPVW_MARK_BUILT_IN);
    case SPVW_STORAGE_CLASS_FUNCTION:
    case SPVW_STORAGE_CLASS_PRIVATE:
    case SPVW_STORAGE_CLASS_WORKGROUP:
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
            spvw_is_marked(checker, element != 0 ? element : data_type, SPVW_MARK_BUFFER_BLOCK));
}

static bool check_contents(spvw_checker *checker, const spvw_inst *inst, uint32_t data_type)
{
    const uint32_t facts = spvw_facts(checker, data_type);
    const uint32_t narrow = facts & checker->storage_only;

    if ((facts & SPVW_HAS_BOOL) != 0 && !may_hold_booleans(checker, inst, facts)) {
        return class_fails(checker, inst,
                           "{operand} is {value}, which may hold no Boolean but a built-in");
    }
    if ((facts & SPVW_HAS_FIXED_POINTER) != 0) {
        return spvw_fail(checker, inst, 0, SPVW_CODE_LOGICAL_POINTER,
                         "{inst} may hold a logical pointer only into StorageBuffer or Workgroup, "
                         "with that variable pointers capability");
    }
    if ((facts & (SPVW_HAS_LOGICAL_POINTER | SPVW_HAS_COOPERATIVE_MATRIX)) != 0 &&
        !spvw_storage_class_is_private(inst->words[CLASS_WORD])) {
        return class_fails(checker, inst,
                           "{operand} is {value}, but only Function and Private may hold a logical "
                           "pointer or a cooperative matrix");
    }
    if (((narrow & SPVW_HAS_INT8) != 0 && !may_hold_narrow(checker, inst, data_type, 8)) ||
        ((narrow & ~(uint32_t)SPVW_HAS_INT8) != 0 &&
         !may_hold_narrow(checker, inst, data_type, 16))) {
        return spvw_fail(checker, inst, CLASS_WORD, SPVW_CODE_USE_NEEDS_FEATURE,
                         "{operand} is {value}, where no declared capability allows the "
                         "variable's 8- or 16-bit types");
    }
    return true;
}

static bool check_tile_attachment(spvw_checker *checker, const spvw_inst *inst, uint32_t data_type)
{
    const uint32_t *image = spvw_def(checker, data_type);
    const uint32_t bound = SPVW_MARK_DESCRIPTOR_SET | SPVW_MARK_BINDING;

    if (spvw_def_opcode(image) == SPVW_OP_TYPE_IMAGE &&
        (image[3] != SPVW_DIM_2D || image[7] == 0)) {
        return class_fails(checker, inst,
                           "{operand} is {value}, whose images must be 2D with Sampled 1 or 2");
    }
    return (spvw_marks(checker, inst->result_id) & (bound | SPVW_MARK_COMPONENT)) == bound ||
           class_fails(checker, inst,
                       "{operand} is {value}, which needs DescriptorSet and Binding, and no "
                       "Component");
}

bool spvw_check_tile_attachment_query(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointer = spvw_word_of(checker, inst->words[3], SPVW_OP_LOAD, 3);

    return spvw_word_of(checker, pointer, SPVW_OP_VARIABLE, CLASS_WORD) !=
               SPVW_STORAGE_CLASS_TILE_ATTACHMENT_QCOM ||
           spvw_fail(checker, inst, 3, SPVW_CODE_STORAGE_CLASS,
                     "{operand} is {value}, a tile attachment, which may not be queried");
}

static bool check_storage_class(spvw_checker *checker, const spvw_inst *inst, uint32_t data_type)
{
    const uint32_t storage_class = inst->words[CLASS_WORD];

    if (storage_class != spvw_storage_class(checker, inst->type_id)) {
        return class_fails(checker, inst, "{operand} is {value}, but its result type has another");
    }
    switch (storage_class) {
    case SPVW_STORAGE_CLASS_GENERIC:
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
        return class_fails(checker, inst, "{operand} is {value}, which no variable may have");
    case SPVW_STORAGE_CLASS_FUNCTION:
    case SPVW_STORAGE_CLASS_PRIVATE:
    case SPVW_STORAGE_CLASS_WORKGROUP:
        return data_type != 0 ||
               class_fails(checker, inst, "{operand} is {value}, which needs a data type");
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
        return spvw_fail(checker, inst, 4, SPVW_CODE_OPERAND_NOT_TYPE, NULL);
    }
    return check_storage_class(checker, inst, data_type) &&
           (inst->word_count <= initializer_word ||
            check_initializer(checker, inst, initializer_word, data_type)) &&
           check_contents(checker, inst, data_type) && count_variable(checker, inst);
}
