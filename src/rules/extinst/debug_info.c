/* The extended instructions of OpenCL.DebugInfo.100 and NonSemantic.Shader.DebugInfo.
 *
 * The two sets share their numbers and most operands, so the second's names serve for both. Where
 * the first has a literal, the second has the id of a constant. */
#include "rules/extinst/debug_info.h"

#include "rules/flow/blocks.h"
#include "rules/pattern.h"

/* What an operand must be. */
typedef enum debug_role {
    END,
    REPEAT, /* the role before it, for all the remaining operands */
    ANY,
    LITERAL,
    COMPONENTS, /* a literal from 1 */
    COLUMNS,    /* a literal from 1 to 4 */
    STRING,
    FIXED,
    CONSTANT,
    CONSTANT_OR_NONE,
    INT32_OR_SPEC,
    ARRAY_LENGTH,
    INTEGER,
    INDEX,
    FUNCTION_OR_NONE,
    OWN_FUNCTION,
    LOCAL_OBJECT,
    GLOBAL_OBJECT,
    SOURCE,
    LOCATION, /* a source, before the line and the column */
    SCOPE,
    TYPE,
    TYPE_OR_PARAMETER,
    RETURN_TYPE,
    COMPONENT_TYPE,
    VECTOR_TYPE,
    FUNCTION_TYPE,
    COMPOSITE,
    CLASS,
    MEMBER,
    DATA_MEMBER,
    TEMPLATED,
    PARAMETER,
    FUNCTION,
    DECLARATION,
    UNIT,
    INLINED_AT,
    LOCAL_VARIABLE,
    EXPRESSION,
    OPERATION,
    ENUMERATOR, /* in turn a constant and a string */
    ROLE_COUNT
} debug_role;

/* Sets of debug instructions. Those from 101 on follow the common ones. */
enum {
    LAST_COMMON = SPVW_SHADER_DEBUG_SOURCE,
    FIRST_ADDED = SPVW_SHADER_DEBUG_FUNCTION_DEFINITION
};
#define SLOT(number) ((number) - ((number) < FIRST_ADDED ? 0 : FIRST_ADDED - LAST_COMMON - 1))
#define AT(name) SLOT((int)SPVW_SHADER_DEBUG_##name)
#define OF(name) ((uint64_t)1 << AT(name))
/* DebugInfoNone stands for a type that is unknown, and in LLVM's output for void. */
#define TYPES                                                                                      \
    ((OF(TYPE_TEMPLATE_PARAMETER) - OF(TYPE_BASIC)) | OF(TYPE_MATRIX) | OF(TYPE_VECTOR_ID_EXT) |   \
     OF(TYPE_COOPERATIVE_MATRIX_KHR) | OF(INFO_NONE))
#define PARAMETERS (OF(TYPE_TEMPLATE_PARAMETER) | OF(TYPE_TEMPLATE_TEMPLATE_PARAMETER))
#define VARIABLES (OF(LOCAL_VARIABLE) | OF(GLOBAL_VARIABLE))

enum { SLOT_COUNT = AT(TYPE_COOPERATIVE_MATRIX_KHR) + 1, MAX_ROLES = 12 };

/* clang-format off */
static const struct {
    spvw_rule rule;
    uint64_t debug_instructions; /* that fill the role; fills_role has the other ways */
} role_rows[ROLE_COUNT] = {
    [LITERAL]           = {SPVW_RULE_DEBUG_OPERAND_LITERAL, 0},
    [COMPONENTS]        = {SPVW_RULE_DEBUG_OPERAND_COMPONENTS, 0},
    [COLUMNS]           = {SPVW_RULE_DEBUG_OPERAND_COLUMNS, 0},
    [STRING]            = {SPVW_RULE_DEBUG_OPERAND_STRING, 0},
    [FIXED]             = {SPVW_RULE_DEBUG_OPERAND_FIXED, 0},
    [CONSTANT]          = {SPVW_RULE_DEBUG_OPERAND_CONSTANT, 0},
    [CONSTANT_OR_NONE]  = {SPVW_RULE_DEBUG_OPERAND_CONSTANT_OR_NONE, OF(INFO_NONE)},
    [INT32_OR_SPEC]     = {SPVW_RULE_DEBUG_OPERAND_INT32_OR_SPEC, 0},
    [ARRAY_LENGTH]      = {SPVW_RULE_DEBUG_OPERAND_ARRAY_LENGTH, OF(INFO_NONE)},
    [INTEGER]           = {SPVW_RULE_DEBUG_OPERAND_INTEGER, 0},
    [INDEX]             = {SPVW_RULE_DEBUG_OPERAND_INDEX, 0},
    [FUNCTION_OR_NONE]  = {SPVW_RULE_DEBUG_OPERAND_FUNCTION_OR_NONE, OF(INFO_NONE)},
    [OWN_FUNCTION]      = {SPVW_RULE_DEBUG_OPERAND_OWN_FUNCTION, 0},
    [LOCAL_OBJECT]      = {SPVW_RULE_DEBUG_OPERAND_LOCAL_OBJECT, 0},
    [GLOBAL_OBJECT]     = {SPVW_RULE_DEBUG_OPERAND_GLOBAL_OBJECT, OF(EXPRESSION) | OF(INFO_NONE)},
    [SOURCE]            = {SPVW_RULE_DEBUG_OPERAND_SOURCE, OF(SOURCE)},
    [LOCATION]          = {SPVW_RULE_DEBUG_OPERAND_LOCATION, OF(SOURCE)},
    [SCOPE]             = {SPVW_RULE_DEBUG_OPERAND_SCOPE,
                           OF(COMPILATION_UNIT) | OF(FUNCTION) | OF(LEXICAL_BLOCK) | OF(TYPE_COMPOSITE)},
    [TYPE]              = {SPVW_RULE_DEBUG_OPERAND_TYPE, TYPES},
    [TYPE_OR_PARAMETER] = {SPVW_RULE_DEBUG_OPERAND_TYPE_OR_PARAMETER, TYPES | PARAMETERS},
    [RETURN_TYPE]       = {SPVW_RULE_DEBUG_OPERAND_RETURN_TYPE, TYPES | PARAMETERS},
    [COMPONENT_TYPE]    = {SPVW_RULE_DEBUG_OPERAND_COMPONENT_TYPE, OF(TYPE_BASIC) | OF(TYPEDEF)},
    [VECTOR_TYPE]       = {SPVW_RULE_DEBUG_OPERAND_VECTOR_TYPE, OF(TYPE_VECTOR)},
    [FUNCTION_TYPE]     = {SPVW_RULE_DEBUG_OPERAND_FUNCTION_TYPE, OF(TYPE_FUNCTION)},
    [COMPOSITE]         = {SPVW_RULE_DEBUG_OPERAND_COMPOSITE, OF(TYPE_COMPOSITE)},
    [CLASS]             = {SPVW_RULE_DEBUG_OPERAND_CLASS, 0},
    [MEMBER]            = {SPVW_RULE_DEBUG_OPERAND_MEMBER, OF(TYPE_MEMBER) | OF(FUNCTION) | OF(TYPE_INHERITANCE)},
    [DATA_MEMBER]       = {SPVW_RULE_DEBUG_OPERAND_DATA_MEMBER, OF(TYPE_MEMBER)},
    [TEMPLATED]         = {SPVW_RULE_DEBUG_OPERAND_TEMPLATED, OF(TYPE_COMPOSITE) | OF(FUNCTION)},
    [PARAMETER]         = {SPVW_RULE_DEBUG_OPERAND_PARAMETER, PARAMETERS},
    [FUNCTION]          = {SPVW_RULE_DEBUG_OPERAND_FUNCTION, OF(FUNCTION)},
    [DECLARATION]       = {SPVW_RULE_DEBUG_OPERAND_DECLARATION, OF(FUNCTION_DECLARATION) | OF(INFO_NONE)},
    [UNIT]              = {SPVW_RULE_DEBUG_OPERAND_UNIT, OF(COMPILATION_UNIT)},
    [INLINED_AT]        = {SPVW_RULE_DEBUG_OPERAND_INLINED_AT, OF(INLINED_AT)},
    [LOCAL_VARIABLE]    = {SPVW_RULE_DEBUG_OPERAND_LOCAL_VARIABLE, OF(LOCAL_VARIABLE)},
    [EXPRESSION]        = {SPVW_RULE_DEBUG_OPERAND_EXPRESSION, OF(EXPRESSION)},
    [OPERATION]         = {SPVW_RULE_DEBUG_OPERAND_OPERATION, OF(OPERATION)},
    [ENUMERATOR]        = {SPVW_RULE_DEBUG_OPERAND_ENUMERATOR, 0},
};

#define PLACE LOCATION, LITERAL, LITERAL

static const uint8_t shader_roles[SLOT_COUNT][MAX_ROLES] = {
    [AT(COMPILATION_UNIT)]        = {LITERAL, LITERAL, SOURCE, LITERAL},
    [AT(TYPE_BASIC)]              = {STRING, FIXED, LITERAL, LITERAL, LITERAL},
    [AT(TYPE_POINTER)]            = {TYPE, LITERAL, LITERAL},
    [AT(TYPE_QUALIFIER)]          = {TYPE, LITERAL},
    [AT(TYPE_ARRAY)]              = {TYPE, ARRAY_LENGTH, REPEAT},
    [AT(TYPE_VECTOR)]             = {COMPONENT_TYPE, COMPONENTS},
    [AT(TYPEDEF)]                 = {STRING, TYPE, PLACE, SCOPE},
    [AT(TYPE_FUNCTION)]           = {LITERAL, RETURN_TYPE, TYPE_OR_PARAMETER, REPEAT},
    [AT(TYPE_ENUM)]               = {STRING, TYPE, PLACE, SCOPE, FIXED, LITERAL, ENUMERATOR, REPEAT},
    [AT(TYPE_COMPOSITE)]          = {STRING, ANY, PLACE, SCOPE, STRING, CONSTANT_OR_NONE, LITERAL, MEMBER, REPEAT},
    [AT(TYPE_MEMBER)]             = {STRING, TYPE_OR_PARAMETER, PLACE, CONSTANT, CONSTANT, LITERAL, CONSTANT},
    [AT(TYPE_INHERITANCE)]        = {COMPOSITE, CONSTANT, CONSTANT, LITERAL},
    [AT(TYPE_TEMPLATE)]           = {TEMPLATED, PARAMETER, REPEAT},
    [AT(TYPE_TEMPLATE_PARAMETER)] = {STRING, TYPE, CONSTANT_OR_NONE, PLACE},
    [AT(GLOBAL_VARIABLE)]         = {STRING, TYPE, PLACE, SCOPE, STRING, GLOBAL_OBJECT, ANY, DATA_MEMBER},
    [AT(FUNCTION_DECLARATION)]    = {STRING, FUNCTION_TYPE, PLACE, SCOPE, STRING, LITERAL},
    [AT(FUNCTION)]                = {STRING, FUNCTION_TYPE, PLACE, SCOPE, STRING, LITERAL, LITERAL, DECLARATION},
    [AT(LEXICAL_BLOCK)]           = {PLACE, SCOPE, STRING},
    [AT(SCOPE)]                   = {SCOPE, INLINED_AT},
    [AT(INLINED_AT)]              = {LITERAL, SCOPE, INLINED_AT},
    [AT(LOCAL_VARIABLE)]          = {STRING, TYPE_OR_PARAMETER, PLACE, SCOPE, LITERAL, LITERAL},
    [AT(DECLARE)]                 = {LOCAL_VARIABLE, LOCAL_OBJECT, EXPRESSION, INTEGER, REPEAT},
    [AT(VALUE)]                   = {LOCAL_VARIABLE, ANY, EXPRESSION, INDEX, REPEAT},
    [AT(OPERATION)]               = {LITERAL, REPEAT},
    [AT(EXPRESSION)]              = {OPERATION, REPEAT},
    [AT(SOURCE)]                  = {STRING, STRING},
    [AT(FUNCTION_DEFINITION)]     = {FUNCTION, OWN_FUNCTION},
    [AT(SOURCE_CONTINUED)]        = {STRING},
    [AT(LINE)]                    = {SOURCE, LITERAL, LITERAL, LITERAL, LITERAL},
    [AT(BUILD_IDENTIFIER)]        = {STRING, LITERAL},
    [AT(STORAGE_PATH)]            = {STRING},
    [AT(ENTRY_POINT)]             = {FUNCTION, UNIT, STRING, STRING},
    [AT(TYPE_MATRIX)]             = {VECTOR_TYPE, COLUMNS},
    [AT(TYPE_VECTOR_ID_EXT)]      = {COMPONENT_TYPE, INT32_OR_SPEC},
    [AT(TYPE_COOPERATIVE_MATRIX_KHR)] = {COMPONENT_TYPE, INT32_OR_SPEC, INT32_OR_SPEC, INT32_OR_SPEC, INT32_OR_SPEC},
};

static const uint8_t opencl_member_roles[MAX_ROLES] =
    {STRING, TYPE_OR_PARAMETER, PLACE, COMPOSITE, CONSTANT, CONSTANT, LITERAL, CONSTANT};
static const uint8_t opencl_inheritance_roles[MAX_ROLES] = {CLASS, CLASS, CONSTANT, CONSTANT};
static const uint8_t opencl_function_roles[MAX_ROLES] =
    {STRING, FUNCTION_TYPE, PLACE, SCOPE, STRING, LITERAL, LITERAL, FUNCTION_OR_NONE, DECLARATION};
/* clang-format on */

/* SLOT_COUNT for an instruction that has none. */
static uint32_t slot_of(uint32_t number)
{
    return number <= LAST_COMMON || number - FIRST_ADDED < SLOT_COUNT - LAST_COMMON - 1
               ? SLOT(number)
               : SLOT_COUNT;
}

static const uint8_t *roles_of(const spvw_inst *inst)
{
    static const uint8_t unknown[] = {END};
    const uint32_t slot = slot_of(inst->words[SPVW_EXT_NUMBER]);

    switch (inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG ? slot : SLOT_COUNT) {
    case AT(TYPE_MEMBER):
        return opencl_member_roles;
    case AT(TYPE_INHERITANCE):
        return opencl_inheritance_roles;
    case AT(FUNCTION):
        return opencl_function_roles;
    default:
        return slot < SLOT_COUNT ? shader_roles[slot] : unknown;
    }
}

SPVW_FOLDED bool is_debug(const spvw_checker *checker, uint32_t id, uint64_t debug_instructions)
{
    const uint32_t set = spvw_ext_set_of(checker, id);

    return (set == SPVW_EXT_SET_SHADER_DEBUG || set == SPVW_EXT_SET_OPENCL_DEBUG) &&
           (debug_instructions >> slot_of(spvw_def(checker, id)[SPVW_EXT_NUMBER]) & 1) != 0;
}

/* The DebugTypeBasic of a debug variable, or NULL. */
static const uint32_t *basic_type_of(const spvw_checker *checker, uint32_t id)
{
    const uint32_t type = spvw_def_word(spvw_def(checker, id), SPVW_EXT_OPERAND + 1);

    return is_debug(checker, id, VARIABLES) && is_debug(checker, type, OF(TYPE_BASIC))
               ? spvw_def(checker, type)
               : NULL;
}

enum { BASIC_SIZE = SPVW_EXT_OPERAND + 1, BASIC_ENCODING, COMPOSITE_TAG = SPVW_EXT_OPERAND + 1 };

static bool is_array_length(const spvw_checker *checker, const spvw_inst *inst, uint32_t id)
{
    const uint32_t *basic = basic_type_of(checker, id);
    uint64_t value = 1;

    if (basic != NULL) {
        return spvw_debug_literal(checker, basic, BASIC_ENCODING) ==
                   SPVW_SHADER_DEBUG_BASE_TYPE_ATTRIBUTE_ENCODING_UNSIGNED &&
               spvw_constant_value(checker, spvw_def_word(basic, BASIC_SIZE), &value) &&
               (value == 32 || value == 64);
    }
    const uint32_t width = spvw_word_of(checker, spvw_type_of(checker, id), SPVW_OP_TYPE_INT, 2);

    if (width != 32 && width != 64) {
        return false;
    }
    if (inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG) {
        return spvw_constant_value(checker, id, &value) && value != 0;
    }
    /* Shaders give a runtime array the length 0. */
    return spvw_opcode_of(checker, id) == SPVW_OP_CONSTANT || spvw_is_spec_constant(checker, id);
}

static bool is_index(const spvw_checker *checker, uint32_t id)
{
    const uint32_t *basic = basic_type_of(checker, id);

    if (basic == NULL) {
        return spvw_is(checker, id, SPVW_IS_INT | SPVW_IS_SCALAR) &&
               spvw_opcode_of(checker, id) == SPVW_OP_CONSTANT;
    }
    const uint32_t encoding = spvw_debug_literal(checker, basic, BASIC_ENCODING);
    return encoding == SPVW_SHADER_DEBUG_BASE_TYPE_ATTRIBUTE_ENCODING_SIGNED ||
           encoding == SPVW_SHADER_DEBUG_BASE_TYPE_ATTRIBUTE_ENCODING_UNSIGNED;
}

static bool is_variable(uint32_t opcode)
{
    return opcode == SPVW_OP_VARIABLE || opcode == SPVW_OP_UNTYPED_VARIABLE_KHR;
}

SPVW_FOLDED bool is_literal(const spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG ||
           spvw_is_uint32_constant(checker, inst->words[word]);
}

static bool fills_role(const spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                       debug_role role)
{
    const uint32_t id = inst->words[word];
    const uint32_t opcode = spvw_opcode_of(checker, id);

    switch (role) {
    case ANY:
        return true;
    case LITERAL:
        return is_literal(checker, inst, word);
    case COMPONENTS:
    case COLUMNS:
        return is_literal(checker, inst, word) &&
               spvw_debug_literal(checker, inst->words, word) - 1 <
                   (role == COLUMNS ? 4 : UINT32_MAX);
    case STRING:
        return opcode == SPVW_OP_STRING;
    case FIXED:
        return opcode == SPVW_OP_CONSTANT;
    case CONSTANT:
    case CONSTANT_OR_NONE:
        return opcode == SPVW_OP_CONSTANT || (spvw_is_constant(checker, id) &&
                                              spvw_is(checker, id, SPVW_IS_INT | SPVW_IS_SCALAR));
    case INT32_OR_SPEC:
        return (opcode == SPVW_OP_CONSTANT || spvw_is_spec_constant(checker, id)) &&
               spvw_is_sized(checker, spvw_type_of(checker, id), SPVW_IS_INT | SPVW_IS_SCALAR, 32,
                             1);
    case ARRAY_LENGTH:
        return is_array_length(checker, inst, id);
    case INTEGER:
        return spvw_is(checker, spvw_type_of(checker, id), SPVW_IS_INT | SPVW_IS_SCALAR);
    case INDEX:
        return is_index(checker, id);
    case FUNCTION_OR_NONE:
        return opcode == SPVW_OP_FUNCTION;
    case OWN_FUNCTION:
        return spvw_ref_of(&checker->model, id) == checker->model.function;
    case LOCAL_OBJECT:
        return is_variable(opcode) || opcode == SPVW_OP_FUNCTION_PARAMETER;
    case GLOBAL_OBJECT:
        return is_variable(opcode) || spvw_is_constant(checker, id);
    case RETURN_TYPE:
        return opcode == SPVW_OP_TYPE_VOID;
    case CLASS:
        return is_debug(checker, id, OF(TYPE_COMPOSITE)) &&
               spvw_debug_literal(checker, spvw_def(checker, id), COMPOSITE_TAG) !=
                   SPVW_SHADER_DEBUG_COMPOSITE_TYPE_UNION;
    case ENUMERATOR:
        return opcode == ((inst->word_count - word) % 2 == 0 ? SPVW_OP_CONSTANT : SPVW_OP_STRING);
    default:
        return false;
    }
}

static bool check_roles(spvw_checker *checker, const spvw_inst *inst)
{
    const uint8_t *role = roles_of(inst);
    uint32_t location = 0;

    for (uint32_t word = SPVW_EXT_OPERAND; word < inst->word_count && *role != END; word++) {
        const uint64_t debug_instructions = role_rows[*role].debug_instructions;

        if (*role == LITERAL && is_literal(checker, inst, word)) {
            role += role[1] != REPEAT;
            continue;
        }
        if (!(debug_instructions != 0 &&
              is_debug(checker, inst->words[word], debug_instructions)) &&
            !fills_role(checker, inst, word, (debug_role)*role)) {
            return spvw_refuse(checker, inst, word, role_rows[*role].rule);
        }
        location = *role == LOCATION ? word : location;
        role += role[1] != REPEAT;
    }
    return location == 0 ||
           spvw_debug_check_place(checker, inst, location, location + 1, location + 2);
}

static bool check_enum_size(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SIZE = SPVW_EXT_OPERAND + 6 };
    uint64_t size = 0;

    return (spvw_constant_value(checker, spvw_word(inst, SIZE), &size) && size != 0) ||
           spvw_refuse(checker, inst, SIZE, SPVW_RULE_DEBUG_ENUM_SIZE);
}

static bool is_in_entry_block(spvw_checker *checker, const spvw_inst *inst)
{
    return checker->model.block == spvw_first_block(checker) ||
           spvw_refuse(checker, inst, 0, SPVW_RULE_DEBUG_DEFINITION_IN_FIRST_BLOCK);
}

bool spvw_check_debug_info(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t number = inst->words[SPVW_EXT_NUMBER];

    if ((spvw_opcode_of(checker, inst->type_id) != SPVW_OP_TYPE_VOID &&
         !spvw_match_result(checker, inst, SPVW_T_VOID)) ||
        !check_roles(checker, inst)) {
        return false;
    }
    switch (number) {
    case SPVW_SHADER_DEBUG_TYPE_ENUM:
        return check_enum_size(checker, inst);
    case SPVW_SHADER_DEBUG_SOURCE:
    case SPVW_SHADER_DEBUG_SOURCE_CONTINUED:
        return spvw_debug_add_text(checker, inst);
    case SPVW_SHADER_DEBUG_LINE:
        return spvw_debug_check_line(checker, inst);
    case SPVW_SHADER_DEBUG_FUNCTION_DEFINITION:
        return is_in_entry_block(checker, inst);
    case SPVW_SHADER_DEBUG_TYPE_VECTOR_ID_EXT:
    case SPVW_SHADER_DEBUG_TYPE_COOPERATIVE_MATRIX_KHR:
        return spvw_import_version(checker, inst) >= 101 ||
               spvw_refuse(checker, inst, 0, SPVW_RULE_DEBUG_IMPORT_VERSION);
    default:
        return true;
    }
}
