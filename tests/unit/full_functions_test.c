/* Functions, calls and returns at the full level. */
#include "snippet.h"

#define CODE(name) SPVW_CODE_##name
#define BEGIN(result, type) "%f = OpFunction " result " None " type " "
#define RETURN " %b = OpLabel OpReturn OpFunctionEnd"

static const snippet signatures = {
    .globals = "%takes_int = OpTypeFunction %void %int %gives_int = OpTypeFunction %int"};

Test(full_functions, match_their_types)
{
    static const snippet cases[] = {
        {ACCEPTED,
         .functions = BEGIN("%void", "%takes_int") "%p = OpFunctionParameter %int" RETURN},
        {CODE(OPERAND_DEFINITION), .functions = ">> " BEGIN("%void", "%int") RETURN},
        {CODE(RESULT_TYPE), .functions = ">> " BEGIN("%void", "%gives_int") RETURN},
        {CODE(RESULT_TYPE),
         .functions = BEGIN("%void", "%takes_int") ">> %p = OpFunctionParameter %uint" RETURN},
        {CODE(OPERAND_COUNT),
         .functions = BEGIN("%void", "%main_type") ">> %p = OpFunctionParameter %int" RETURN},
    };
    expect_snippets(&signatures, cases);
}

Test(full_functions, return_what_they_declare)
{
#define GIVING_INT(exit) BEGIN("%int", "%gives_int") "%b = OpLabel " exit " OpFunctionEnd"
    static const snippet cases[] = {
        {ACCEPTED, .functions = GIVING_INT("OpReturnValue %int_1")},
        {ACCEPTED, .functions = GIVING_INT("OpUnreachable")},
        {CODE(OPERAND_TYPE), .functions = GIVING_INT(">> OpReturnValue %uint_1")},
        {CODE(OPERAND_COUNT), .functions = GIVING_INT(">> OpReturn")},
        {CODE(OPERAND_TYPE), .body = ">> OpReturnValue %int_1 %rest = OpLabel"},
    };
    expect_snippets(&signatures, cases);
}

Test(full_functions, are_called_as_their_types_say)
{
    static const snippet callee = {
        .globals = "%takes_int = OpTypeFunction %void %int",
        .functions = BEGIN("%void", "%takes_int") "%p = OpFunctionParameter %int" RETURN};
    static const snippet cases[] = {
        {ACCEPTED, .body = "%r = OpFunctionCall %void %f %int_1"},
        {CODE(OPERAND_TYPE), .body = ">> %r = OpFunctionCall %void %f %uint_1"},
        {CODE(OPERAND_COUNT), .body = ">> %r = OpFunctionCall %void %f"},
        {CODE(OPERAND_COUNT), .body = ">> %r = OpFunctionCall %void %f %int_1 %int_1"},
        {CODE(RESULT_TYPE), .body = ">> %r = OpFunctionCall %int %f %int_1"},
        {CODE(OPERAND_DEFINITION), .body = ">> %r = OpFunctionCall %void %int_1"},
        {CODE(ENTRY_POINT), .body = ">> %r = OpFunctionCall %void %main"},
    };
    expect_snippets(&callee, cases);
}

Test(full_functions, take_only_some_logical_pointers)
{
#define PASSING(class, argument)                                                                   \
    .globals = "%struct = OpTypeStruct %int %outer = OpTypePointer " class " %struct "             \
                                                                           "%inner = "             \
                                                                           "OpTypePointer " class  \
        " %int %type = OpTypeFunction %void %inner "                                               \
        "%whole = OpVariable %outer " class " %variable = OpVariable %inner " class,               \
    .body =                                                                                        \
        "%member = OpAccessChain %inner %whole %int_0 >> %r = OpFunctionCall %void %f " argument
    static const snippet callee = {
        .functions = BEGIN("%void", "%type") "%p = OpFunctionParameter %inner" RETURN};
    static const snippet cases[] = {
        {ACCEPTED, PASSING("Private", "%variable")},
        {CODE(OPERAND_DEFINITION), PASSING("Private", "%member")},
        {ACCEPTED, PASSING("UniformConstant", "%member")},
        {CODE(STORAGE_CLASS), PASSING("Output", "%variable")},
        {CODE(OPERAND_DEFINITION), PASSING("Workgroup", "%member")},
        {ACCEPTED, PASSING("Workgroup", "%member"), .head = "OpCapability VariablePointers"},
        {CODE(STORAGE_CLASS), PASSING("StorageBuffer", "%member")},
        {ACCEPTED, PASSING("StorageBuffer", "%member"),
         .head = "OpCapability VariablePointersStorageBuffer"},
    };
    expect_snippets(&callee, cases);
}

Test(full_functions, keep_their_ids_to_themselves)
{
#define USING(inst)                                                                                \
    .functions = BEGIN("%void", "%main_type") "%b = OpLabel " inst " OpReturn OpFunctionEnd"
    static const snippet shared = {
        .head =
            "OpExtension \"SPV_KHR_non_semantic_info\" %set = OpExtInstImport \"NonSemantic.X\"",
        .body = "%local = OpCopyObject %int %int_1"};
    static const snippet cases[] = {
        {CODE(ID_OUTSIDE_FUNCTION), USING(">> %r = OpCopyObject %int %local")},
        {CODE(ID_OUTSIDE_FUNCTION),
         USING("OpReturn %dead = OpLabel >> %r = OpCopyObject %int %local")},
        {CODE(ID_OUTSIDE_FUNCTION), USING(">> %r = OpExtInst %void %set 1 %entry")},
        {ACCEPTED, USING("%r = OpExtInst %void %set 1 %b %main %f")},
        {CODE(OPERAND_NOT_VALUE), USING(">> %r = OpCopyObject %void %main")},
        {ACCEPTED, .functions = "%between = OpExtInst %void %set 1 %local " BEGIN(
                       "%void", "%main_type") "%b = OpLabel %r = OpExtInst %void %set 1 %between "
                                              "OpReturn OpFunctionEnd"},
    };
    expect_snippets(&shared, cases);
}

Test(full_functions, limit_lifetimes_to_function_storage)
{
    static const snippet kernel = {
        .model = "Kernel",
        .globals = "%local = OpTypePointer Function %uint %shared = OpTypePointer Workgroup %uint "
                   "%global = OpVariable %shared Workgroup"};
    static const snippet cases[] = {
        {ACCEPTED,
         .body = "%v = OpVariable %local Function OpLifetimeStart %v 4 OpLifetimeStop %v 0"},
        {CODE(STORAGE_CLASS), .body = ">> OpLifetimeStart %global 0"},
        {CODE(OPERAND_TYPE), .body = ">> OpLifetimeStop %uint_1 0"},
    };
    expect_snippets(&kernel, cases);
}
