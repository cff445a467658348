/* The terms of signatures, and the code that holds an instruction to them. */
#include "rules/signature.h"

#include "rules/core/scopes.h"

#define MUST(text) "{operand} is {value}, which must " text
#define OPAQUE(term) [(term)-SPVW_T_NAMED_BARRIER]
#define VARIABLE(term) [(term)-SPVW_T_PAYLOAD]

/* clang-format off */
static const struct {
    uint16_t opcode;
    bool pointed_to;
    const char *message;
} opaque_terms[] = {
    OPAQUE(SPVW_T_NAMED_BARRIER) = {SPVW_OP_TYPE_NAMED_BARRIER, false, MUST("be a named barrier")},
    OPAQUE(SPVW_T_EVENT)         = {SPVW_OP_TYPE_EVENT, false, MUST("be an event")},
    OPAQUE(SPVW_T_EVENT_POINTER) = {SPVW_OP_TYPE_EVENT, true, MUST("point to an event")},
    OPAQUE(SPVW_T_RESERVE_ID)    = {SPVW_OP_TYPE_RESERVE_ID, false, MUST("be a reservation id")},
    OPAQUE(SPVW_T_PIPE)          = {SPVW_OP_TYPE_PIPE, false, MUST("be a pipe")},
    OPAQUE(SPVW_T_PIPE_STORAGE)  = {SPVW_OP_TYPE_PIPE_STORAGE, false, MUST("be pipe storage")},
    OPAQUE(SPVW_T_ACCELERATION)  = {SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR, false,
                                    MUST("be an acceleration structure")},
    OPAQUE(SPVW_T_QUERY)         = {SPVW_OP_TYPE_RAY_QUERY_KHR, true, MUST("point to a ray query")},
    OPAQUE(SPVW_T_HIT_NV)        = {SPVW_OP_TYPE_HIT_OBJECT_NV, true, MUST("point to an NV hit object")},
    OPAQUE(SPVW_T_HIT_EXT)       = {SPVW_OP_TYPE_HIT_OBJECT_EXT, true, MUST("point to an EXT hit object")},
    OPAQUE(SPVW_T_KHR_MATRIX)    = {SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR, false,
                                    MUST("be a KHR cooperative matrix")},
    OPAQUE(SPVW_T_NV_MATRIX)     = {SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV, false,
                                    MUST("be an NV cooperative matrix")},
    OPAQUE(SPVW_T_ID_VECTOR)     = {SPVW_OP_TYPE_VECTOR_ID_EXT, false, MUST("be a cooperative vector")},
    OPAQUE(SPVW_T_TENSOR_LAYOUT) = {SPVW_OP_TYPE_TENSOR_LAYOUT_NV, false, MUST("be a tensor layout")},
    OPAQUE(SPVW_T_TENSOR_VIEW)   = {SPVW_OP_TYPE_TENSOR_VIEW_NV, false, MUST("be a tensor view")},
};

static const struct {
    uint16_t storage_classes[2];
    const char *message;
} variable_terms[] = {
    VARIABLE(SPVW_T_PAYLOAD) = {
        {SPVW_STORAGE_CLASS_RAY_PAYLOAD_KHR, SPVW_STORAGE_CLASS_INCOMING_RAY_PAYLOAD_KHR},
        MUST("be a RayPayloadKHR or IncomingRayPayloadKHR variable")},
    VARIABLE(SPVW_T_CALLABLE_DATA) = {
        {SPVW_STORAGE_CLASS_CALLABLE_DATA_KHR, SPVW_STORAGE_CLASS_INCOMING_CALLABLE_DATA_KHR},
        MUST("be a CallableDataKHR or IncomingCallableDataKHR variable")},
    VARIABLE(SPVW_T_ATTRIBUTES) = {
        {SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV, SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT},
        MUST("be a HitObjectAttributeNV or HitObjectAttributeEXT variable")},
    VARIABLE(SPVW_T_ATTRIBUTES_NV) = {
        {SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV, SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV},
        MUST("be a HitObjectAttributeNV variable")},
    VARIABLE(SPVW_T_ATTRIBUTES_EXT) = {
        {SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT, SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT},
        MUST("be a HitObjectAttributeEXT variable")},
    VARIABLE(SPVW_T_TASK_PAYLOAD) = {
        {SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT, SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT},
        MUST("be a TaskPayloadWorkgroupEXT variable")},
};
/* clang-format on */

static bool is_result_type(const spvw_inst *inst, uint32_t word)
{
    return word == 1 && inst->type_id != 0;
}

static uint32_t type_at(const spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return is_result_type(inst, word) ? inst->type_id : spvw_operand_type(checker, inst, word);
}

static bool type_must(spvw_checker *checker, const spvw_inst *inst, uint32_t word, bool fits,
                      const char *message)
{
    return fits ||
           spvw_fail(checker, inst, word,
                     is_result_type(inst, word) ? SPVW_CODE_RESULT_TYPE : SPVW_CODE_OPERAND_TYPE,
                     message);
}

static bool match_opaque(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t row)
{
    const uint32_t type = type_at(checker, inst, word);
    const uint32_t opaque = opaque_terms[row].pointed_to ? spvw_pointee(checker, type) : type;

    return type_must(checker, inst, word,
                     spvw_opcode_of(checker, opaque) == opaque_terms[row].opcode,
                     opaque_terms[row].message);
}

static bool match_variable(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           uint32_t row)
{
    const uint32_t *def = spvw_def(checker, inst->words[word]);
    const uint16_t *allowed = variable_terms[row].storage_classes;

    if (spvw_def_opcode(def) != SPVW_OP_VARIABLE) {
        return spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_DEFINITION,
                         variable_terms[row].message);
    }
    return def[3] == allowed[0] || def[3] == allowed[1] ||
           spvw_fail(checker, inst, word, SPVW_CODE_STORAGE_CLASS, variable_terms[row].message);
}

bool spvw_match_constant(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return spvw_is_constant(checker, inst->words[word]) ||
           spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_NOT_CONSTANT, NULL);
}

static bool match_typed_constant(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                 spvw_term term)
{
    return spvw_match_operand(checker, inst, word, term) &&
           spvw_match_constant(checker, inst, word);
}

/* `accesses` has a bit for each access qualifier that is allowed. */
static bool match_pipe(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                       uint32_t accesses, const char *message)
{
    const uint32_t *def = spvw_def(checker, type_at(checker, inst, word));

    return type_must(checker, inst, word,
                     spvw_def_opcode(def) == SPVW_OP_TYPE_PIPE && (accesses >> def[2] & 1) != 0,
                     message);
}

uint32_t spvw_element_of_array(const spvw_checker *checker, uint32_t type, uint64_t length)
{
    const uint32_t *def = spvw_def(checker, type);
    uint64_t actual = 0;

    return spvw_def_opcode(def) == SPVW_OP_TYPE_ARRAY &&
                   spvw_constant_value(checker, def[3], &actual) && actual == length
               ? def[2]
               : 0;
}

static bool is_point(const spvw_checker *checker, uint32_t type)
{
    return spvw_is_sized(checker, type, SPVW_IS_FLOAT | SPVW_IS_VECTOR, 32, 3);
}

static bool match_composite(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                            uint32_t term)
{
    const uint32_t type = type_at(checker, inst, word);

    switch (term) {
    case SPVW_T_UINT64_OR_PAIR:
        return type_must(checker, inst, word,
                         spvw_is_sized(checker, type, SPVW_IS_UNSIGNED | SPVW_IS_SCALAR, 64, 1) ||
                             spvw_is_sized(checker, type, SPVW_IS_UNSIGNED | SPVW_IS_VECTOR, 32, 2),
                         MUST("be one unsigned 64-bit integer or two of 32 bits"));
    case SPVW_T_TRANSFORM:
        return type_must(checker, inst, word,
                         is_point(checker, spvw_word_of(checker, type, SPVW_OP_TYPE_MATRIX, 2)) &&
                             spvw_component_count(checker, type) == 4,
                         MUST("be a matrix of four columns of three 32-bit floats"));
    case SPVW_T_TWO_RADII:
        return type_must(checker, inst, word,
                         spvw_is_sized(checker, spvw_element_of_array(checker, type, 2),
                                       SPVW_IS_FLOAT | SPVW_IS_SCALAR, 32, 1),
                         MUST("be an array of two 32-bit floats"));
    case SPVW_T_TWO_POINTS:
        return type_must(checker, inst, word,
                         is_point(checker, spvw_element_of_array(checker, type, 2)),
                         MUST("be an array of two vectors of three 32-bit floats"));
    default:
        return type_must(checker, inst, word,
                         is_point(checker, spvw_element_of_array(checker, type, 3)),
                         MUST("be an array of three vectors of three 32-bit floats"));
    }
}

bool spvw_match_term(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t term)
{
    enum {
        READS = 1 << SPVW_ACCESS_QUALIFIER_READ_ONLY,
        WRITES = 1 << SPVW_ACCESS_QUALIFIER_WRITE_ONLY
    };

    if (term < SPVW_TERM_COUNT) {
        return is_result_type(inst, word)
                   ? spvw_match_result(checker, inst, (spvw_term)term)
                   : spvw_match_operand(checker, inst, word, (spvw_term)term);
    }
    if (term <= SPVW_T_TENSOR_VIEW) {
        return match_opaque(checker, inst, word, term - SPVW_T_NAMED_BARRIER);
    }
    if (term <= SPVW_T_TASK_PAYLOAD) {
        return match_variable(checker, inst, word, term - SPVW_T_PAYLOAD);
    }
    switch (term) {
    case SPVW_T_CONSTANT_BOOL:
        return match_typed_constant(checker, inst, word, SPVW_T_BOOL);
    case SPVW_T_CONSTANT_INT:
        return match_typed_constant(checker, inst, word, SPVW_T_INT);
    case SPVW_T_CONSTANT_INT32:
        return match_typed_constant(checker, inst, word, SPVW_T_INT32);
    case SPVW_T_CONSTANT_UINT:
        return match_typed_constant(checker, inst, word, SPVW_T_UINT);
    case SPVW_T_SCOPE:
        return spvw_check_scope(checker, inst, word);
    case SPVW_T_GROUP_SCOPE:
        return spvw_check_group_scope(checker, inst, word);
    case SPVW_T_MEMORY_SCOPE:
        return spvw_check_memory_scope(checker, inst, word);
    case SPVW_T_SEMANTICS:
        return spvw_check_semantics(checker, inst, word);
    case SPVW_T_UNEQUAL_SEMANTICS:
        return spvw_check_unequal_semantics(checker, inst, word);
    case SPVW_T_READ_PIPE:
        return match_pipe(checker, inst, word, READS, MUST("be a read-only pipe"));
    case SPVW_T_WRITE_PIPE:
        return match_pipe(checker, inst, word, WRITES, MUST("be a write-only pipe"));
    case SPVW_T_EITHER_PIPE:
        return match_pipe(checker, inst, word, READS | WRITES,
                          MUST("be a read-only or write-only pipe"));
    case SPVW_T_GENERIC_POINTER:
        return spvw_storage_class(checker, type_at(checker, inst, word)) ==
                   SPVW_STORAGE_CLASS_GENERIC ||
               spvw_fail(checker, inst, word, SPVW_CODE_STORAGE_CLASS,
                         MUST("be a Generic pointer"));
    default:
        return match_composite(checker, inst, word, term);
    }
}

bool spvw_match_signature(spvw_checker *checker, const spvw_inst *inst, const uint8_t *terms)
{
    uint32_t word = inst->result_id != 0 && inst->type_id == 0 ? 2 : 1;

    for (; *terms != 0 && word < inst->word_count; terms++) {
        if (!spvw_match_term(checker, inst, word, *terms)) {
            return false;
        }
        word += is_result_type(inst, word) ? 2 : 1;
    }
    return true;
}
