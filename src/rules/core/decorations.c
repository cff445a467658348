/* Which ids and members each decoration may be applied to. */
#include "rules/core/decorations.h"

#include "rules/core/memory.h"

enum { TARGET = 1, DECORATION = 2, MEMBER_DECORATION = 3 };

/* What a decoration may be applied to: one sort of id, and perhaps members. */
enum {
    ANY_ID,
    NO_ID,
    STRUCTURE,
    STRIDED_TYPE,
    ARRAY,
    SCALAR_SPEC_CONSTANT,
    VARIABLE,
    MEMORY_OBJECT,
    BUILT_IN_OBJECT,
    TEXT,
    NO_NEGATION,
    NO_MEMBER = 0x10
};

static uint32_t targets_of(uint32_t decoration)
{
    switch (decoration) {
    case SPVW_DECORATION_ROW_MAJOR:
    case SPVW_DECORATION_COL_MAJOR:
    case SPVW_DECORATION_MATRIX_STRIDE:
    case SPVW_DECORATION_OFFSET_ID_EXT:
        return NO_ID;
    case SPVW_DECORATION_BLOCK:
    case SPVW_DECORATION_BUFFER_BLOCK:
    case SPVW_DECORATION_GLSL_SHARED:
    case SPVW_DECORATION_GLSL_PACKED:
    case SPVW_DECORATION_C_PACKED:
        return STRUCTURE | NO_MEMBER;
    case SPVW_DECORATION_ARRAY_STRIDE:
        return STRIDED_TYPE | NO_MEMBER;
    case SPVW_DECORATION_ARRAY_STRIDE_ID_EXT:
        return ARRAY | NO_MEMBER;
    case SPVW_DECORATION_UTF_ENCODED_KHR:
        return TEXT | NO_MEMBER;
    case SPVW_DECORATION_NO_UNSIGNED_WRAP:
        return NO_NEGATION | NO_MEMBER;
    case SPVW_DECORATION_SPEC_ID:
        return SCALAR_SPEC_CONSTANT | NO_MEMBER;
    case SPVW_DECORATION_BUILT_IN:
        return BUILT_IN_OBJECT;
    case SPVW_DECORATION_INVARIANT:
    case SPVW_DECORATION_LOCATION:
        return VARIABLE;
    case SPVW_DECORATION_CONSTANT:
    case SPVW_DECORATION_INDEX:
    case SPVW_DECORATION_BINDING:
    case SPVW_DECORATION_DESCRIPTOR_SET:
    case SPVW_DECORATION_INPUT_ATTACHMENT_INDEX:
        return VARIABLE | NO_MEMBER;
    case SPVW_DECORATION_NO_PERSPECTIVE:
    case SPVW_DECORATION_FLAT:
    case SPVW_DECORATION_PATCH:
    case SPVW_DECORATION_CENTROID:
    case SPVW_DECORATION_SAMPLE:
    case SPVW_DECORATION_RESTRICT: /* which glslang puts on members */
    case SPVW_DECORATION_VOLATILE:
    case SPVW_DECORATION_COHERENT:
    case SPVW_DECORATION_NON_WRITABLE:
    case SPVW_DECORATION_NON_READABLE:
    case SPVW_DECORATION_XFB_BUFFER:
    case SPVW_DECORATION_XFB_STRIDE:
    case SPVW_DECORATION_COMPONENT:
    case SPVW_DECORATION_STREAM:
    case SPVW_DECORATION_PER_PRIMITIVE_EXT:
        return MEMORY_OBJECT;
    case SPVW_DECORATION_ALIASED:
    case SPVW_DECORATION_RESTRICT_POINTER:
    case SPVW_DECORATION_ALIASED_POINTER:
        return MEMORY_OBJECT | NO_MEMBER;
    case SPVW_DECORATION_UNIFORM:
    case SPVW_DECORATION_UNIFORM_ID:
    case SPVW_DECORATION_SATURATED_CONVERSION:
    case SPVW_DECORATION_FUNC_PARAM_ATTR:
    case SPVW_DECORATION_FP_ROUNDING_MODE:
    case SPVW_DECORATION_FP_FAST_MATH_MODE:
    case SPVW_DECORATION_LINKAGE_ATTRIBUTES:
    case SPVW_DECORATION_NO_CONTRACTION:
    case SPVW_DECORATION_ALIGNMENT:
    case SPVW_DECORATION_MAX_BYTE_OFFSET:
    case SPVW_DECORATION_ALIGNMENT_ID:
    case SPVW_DECORATION_MAX_BYTE_OFFSET_ID:
    case SPVW_DECORATION_NO_SIGNED_WRAP:
    case SPVW_DECORATION_NON_UNIFORM:
    case SPVW_DECORATION_COUNTER_BUFFER:
        return ANY_ID | NO_MEMBER;
    default:
        return ANY_ID;
    }
}

static bool declares_variable(uint32_t opcode)
{
    return opcode == SPVW_OP_VARIABLE || opcode == SPVW_OP_UNTYPED_VARIABLE_KHR;
}

static bool is_memory_object(const spvw_checker *checker, uint32_t id)
{
    const uint32_t opcode = spvw_opcode_of(checker, id);

    return (declares_variable(opcode) || opcode == SPVW_OP_FUNCTION_PARAMETER ||
            opcode == SPVW_OP_RAW_ACCESS_CHAIN_NV || opcode == SPVW_OP_BUFFER_POINTER_EXT) &&
           spvw_lane_pointer(checker, spvw_type_of(checker, id)) != 0;
}

/* The rule that the target breaks, or NULL. */
static spvw_rule target_fault(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t target = inst->words[TARGET];
    const uint32_t opcode = spvw_opcode_of(checker, target);
    const bool array = opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY;

    switch (targets_of(inst->words[DECORATION]) & ~(uint32_t)NO_MEMBER) {
    case NO_ID:
        return SPVW_RULE_DECORATION_ON_MEMBER;
    case STRUCTURE:
        return opcode == SPVW_OP_TYPE_STRUCT ? NULL : SPVW_RULE_DECORATION_ON_STRUCTURE;
    case STRIDED_TYPE:
        return array || opcode == SPVW_OP_TYPE_POINTER || opcode == SPVW_OP_TYPE_UNTYPED_POINTER_KHR
                   ? NULL
                   : SPVW_RULE_DECORATION_ON_STRIDED_TYPE;
    case ARRAY:
        return array ? NULL : SPVW_RULE_DECORATION_ON_ARRAY;
    case TEXT:
        return spvw_is_sized(checker, spvw_array_element(checker, target),
                             SPVW_IS_INT | SPVW_IS_SCALAR, 8, 1)
                   ? NULL
                   : SPVW_RULE_DECORATION_ON_TEXT;
    case NO_NEGATION:
        return opcode != SPVW_OP_S_NEGATE ? NULL : SPVW_RULE_UNSIGNED_WRAP_NOT_NEGATION;
    case SCALAR_SPEC_CONSTANT:
        return opcode == SPVW_OP_SPEC_CONSTANT || opcode == SPVW_OP_SPEC_CONSTANT_TRUE ||
                       opcode == SPVW_OP_SPEC_CONSTANT_FALSE ||
                       opcode == SPVW_OP_SPEC_CONSTANT_DATA_KHR
                   ? NULL
                   : SPVW_RULE_DECORATION_ON_SPEC_CONSTANT;
    case MEMORY_OBJECT:
        return is_memory_object(checker, target) ? NULL : SPVW_RULE_DECORATION_ON_MEMORY_OBJECT;
    case BUILT_IN_OBJECT:
        if (inst->words[DECORATION + 1] == SPVW_BUILT_IN_WORKGROUP_SIZE &&
            spvw_has_capability(checker, SPVW_CAPABILITY_SHADER)) {
            return spvw_opcode_declares_constant(opcode) ? NULL
                                                         : SPVW_RULE_WORKGROUP_SIZE_ON_CONSTANT;
        }
        return declares_variable(opcode) ? NULL : SPVW_RULE_BUILT_IN_ON_VARIABLE;
    case VARIABLE:
        return declares_variable(opcode) ? NULL : SPVW_RULE_DECORATION_ON_VARIABLE;
    default:
        return NULL;
    }
}

static bool is_read_only_capable(const spvw_checker *checker, uint32_t id, spvw_mark_set marks)
{
    enum { IMAGE_SAMPLED = 7, STORAGE_IMAGE = 2 };
    const uint32_t *def = spvw_def(checker, id);
    const uint32_t storage = spvw_storage_class(checker, spvw_type_of(checker, id));
    const uint32_t data = spvw_data_type(checker, def);
    const uint32_t element = spvw_unarrayed(checker, data);

    if (spvw_def_opcode(def) == SPVW_OP_RAW_ACCESS_CHAIN_NV) {
        return true;
    }
    if (spvw_def_opcode(def) == SPVW_OP_BUFFER_POINTER_EXT) {
        return storage != SPVW_STORAGE_CLASS_UNIFORM || (marks & SPVW_MARK(NON_WRITABLE)) == 0;
    }
    switch (storage) {
    case SPVW_STORAGE_CLASS_FUNCTION:
    case SPVW_STORAGE_CLASS_PRIVATE:
        return declares_variable(spvw_def_opcode(def)) && spvw_has_version(checker, 4) &&
               (marks & SPVW_MARK(NON_READABLE)) == 0;
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
        return data == 0 || spvw_opcode_of(checker, element) == SPVW_OP_TYPE_TENSOR_ARM ||
               spvw_word_of(checker, element, SPVW_OP_TYPE_IMAGE, IMAGE_SAMPLED) == STORAGE_IMAGE;
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
        return spvw_pointee(checker, def[1]) == 0;
    case SPVW_STORAGE_CLASS_UNIFORM:
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
        return spvw_pointee(checker, def[1]) == 0 || spvw_buffer_block(checker, storage, data) != 0;
    default:
        return storage == SPVW_STORAGE_CLASS_TILE_ATTACHMENT_QCOM;
    }
}

static bool can_wrap(uint32_t opcode)
{
    return opcode == SPVW_OP_I_ADD || opcode == SPVW_OP_I_SUB || opcode == SPVW_OP_I_MUL ||
           opcode == SPVW_OP_SHIFT_LEFT_LOGICAL || opcode == SPVW_OP_S_NEGATE ||
           opcode == SPVW_OP_EXT_INST || opcode == SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR;
}

static bool can_round(const spvw_checker *checker, uint32_t opcode)
{
    if (spvw_has_capability(checker, SPVW_CAPABILITY_SHADER)) {
        return opcode == SPVW_OP_F_CONVERT;
    }
    return opcode == SPVW_OP_F_CONVERT ||
           (opcode >= SPVW_OP_CONVERT_F_TO_U && opcode <= SPVW_OP_CONVERT_U_TO_F) ||
           !spvw_has_capability(checker, SPVW_CAPABILITY_KERNEL);
}

static bool is_interface_object(const uint32_t *def)
{
    return spvw_def_opcode(def) == SPVW_OP_FUNCTION_PARAMETER ||
           (declares_variable(spvw_def_opcode(def)) &&
            (def[3] == SPVW_STORAGE_CLASS_INPUT || def[3] == SPVW_STORAGE_CLASS_OUTPUT));
}

static bool is_object(const spvw_checker *checker, uint32_t id)
{
    const uint32_t type = spvw_type_of(checker, id);

    return type != 0 && spvw_opcode_of(checker, type) != SPVW_OP_TYPE_VOID;
}

static bool has_zero_extent(const spvw_checker *checker, const uint32_t *def)
{
    bool zero = false;

    for (uint32_t word = 3; spvw_def_opcode(def) == SPVW_OP_CONSTANT_COMPOSITE && word < 6;
         word++) {
        uint64_t extent = 0;

        zero |= spvw_constant_value(checker, spvw_def_word(def, word), &extent) && extent == 0;
    }
    return zero;
}

static spvw_rule marks_fault(const spvw_checker *checker, uint32_t id, spvw_mark_set marks)
{
    const uint32_t *def = spvw_def(checker, id);
    const uint32_t opcode = spvw_def_opcode(def);

    if ((marks & SPVW_MARK(RELAXED_PRECISION)) != 0 && spvw_is_type(checker, id)) {
        return SPVW_RULE_RELAXED_PRECISION_TARGET;
    }
    if ((marks & (SPVW_MARK_ANY_BLOCK)) != 0 && opcode != SPVW_OP_TYPE_STRUCT) {
        return SPVW_RULE_BLOCK_TARGET;
    }
    if ((marks & SPVW_MARK(LOCATION)) != 0 && !declares_variable(opcode)) {
        return SPVW_RULE_LOCATION_TARGET;
    }
    if ((marks & SPVW_MARK(COMPONENT)) != 0 && !is_interface_object(def)) {
        return SPVW_RULE_COMPONENT_TARGET;
    }
    if ((marks & (SPVW_MARK(NON_WRITABLE) | SPVW_MARK(NON_READABLE))) != 0 &&
        !(is_memory_object(checker, id) && is_read_only_capable(checker, id, marks))) {
        return SPVW_RULE_ACCESS_DECORATION_TARGET;
    }
    if ((marks & (SPVW_MARK(UNIFORM) | SPVW_MARK(UNIFORM_ID))) != 0 && !is_object(checker, id)) {
        return SPVW_RULE_UNIFORM_TARGET;
    }
    if ((marks & SPVW_MARK_NO_WRAP) != 0 && !can_wrap(opcode)) {
        return SPVW_RULE_NO_WRAP_TARGET;
    }
    if ((marks & SPVW_MARK(FP_ROUNDING_MODE)) != 0 && !can_round(checker, opcode)) {
        return SPVW_RULE_ROUNDING_MODE_TARGET;
    }
    if ((marks & SPVW_MARK_WORKGROUP_SIZE) != 0 && has_zero_extent(checker, def)) {
        return SPVW_RULE_WORKGROUP_SIZE_EXTENTS;
    }
    return NULL;
}

static bool fits_memory_model(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                              spvw_mark_set marks)
{
    return (marks & (SPVW_MARK(COHERENT) | SPVW_MARK(VOLATILE))) == 0 ||
           checker->memory_model != SPVW_MEMORY_MODEL_VULKAN ||
           spvw_refuse(checker, inst, word, SPVW_RULE_COHERENT_MEMORY_MODEL);
}

bool spvw_marks_fit_target(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           spvw_mark_set marks)
{
    spvw_rule fault = marks != 0 ? marks_fault(checker, inst->words[word], marks) : NULL;

    return fault == NULL ? fits_memory_model(checker, inst, word, marks)
                         : spvw_refuse(checker, inst, word, fault);
}

bool spvw_marks_fit_member(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           spvw_mark_set marks)
{
    const spvw_mark_set values_only = (SPVW_MARK(UNIFORM) | SPVW_MARK(UNIFORM_ID)) |
                                      SPVW_MARK_NO_WRAP | SPVW_MARK(FP_ROUNDING_MODE);

    return spvw_marks_fit_target(checker, inst, word, marks & values_only);
}

bool spvw_decoration_fits_target(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_mark_set marks =
        spvw_marks_of_decoration(inst->words + DECORATION, inst->words + inst->word_count);

    if (spvw_opcode_of(checker, inst->words[TARGET]) == SPVW_OP_DECORATION_GROUP) {
        return fits_memory_model(checker, inst, TARGET, marks);
    }
    spvw_rule fault = target_fault(checker, inst);
    return fault == NULL ? spvw_marks_fit_target(checker, inst, TARGET, marks)
                         : spvw_refuse(checker, inst, DECORATION, fault);
}

bool spvw_decoration_fits_member(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *decoration = inst->words + MEMBER_DECORATION;

    if ((targets_of(*decoration) & NO_MEMBER) != 0) {
        return spvw_refuse(checker, inst, MEMBER_DECORATION, SPVW_RULE_MEMBER_DECORATION_ALLOWED);
    }
    if (*decoration == SPVW_DECORATION_BUILT_IN &&
        (decoration[1] == SPVW_BUILT_IN_RESOURCE_HEAP_EXT ||
         decoration[1] == SPVW_BUILT_IN_SAMPLER_HEAP_EXT)) {
        return spvw_refuse(checker, inst, MEMBER_DECORATION + 1, SPVW_RULE_HEAP_NOT_MEMBER);
    }
    return fits_memory_model(checker, inst, TARGET,
                             spvw_marks_of_decoration(decoration, inst->words + inst->word_count));
}
