/* The full level's rules for the extended instruction sets. */
#include "snippet.h"

#define RESULT SPVW_CODE_RESULT_TYPE
#define OPERAND SPVW_CODE_OPERAND_TYPE
#define FEATURE SPVW_CODE_USE_NEEDS_FEATURE
#define CLASS SPVW_CODE_STORAGE_CLASS
#define DEFINITION SPVW_CODE_OPERAND_DEFINITION
#define PLACE SPVW_CODE_DEBUG_PLACE
#define VALUE(name, type) "%" name " = " type " %a_" name " = OpUndef %" name " "
#define X(type, rest) ">> %x = OpExtInst %" type " %set " rest

/* clang-format off */
Test(full_extended, glsl_instructions_have_their_types)
{
    static const snippet glsl = {
        .model = "Fragment", .interface = "%in",
        .head = "OpCapability Float64 OpCapability InterpolationFunction %set = OpExtInstImport \"GLSL.std.450\"",
        .globals = VALUE("double", "OpTypeFloat 64") VALUE("mat2x3", "OpTypeMatrix %v3float 2")
                   "%halves = OpTypeStruct %float %float %parts = OpTypeStruct %float %int "
                   "%p_in = OpTypePointer Input %float %in = OpVariable %p_in Input "
                   "%p_float = OpTypePointer Private %float %real = OpVariable %p_float Private "
                   "%p_int = OpTypePointer Private %int %whole = OpVariable %p_int Private"};
    static const snippet cases[] = {
        {ACCEPTED, .body = X("double", "Sqrt %a_double")},
        {RESULT,   .body = X("double", "Sin %a_double")},
        {OPERAND,  .body = X("v2float", "FMix %a_v2float %a_v2float %float_1")},
        {ACCEPTED, .body = X("int", "UMin %int_1 %uint_1")},
        {OPERAND,  .body = X("int", "UMin %int_1 %a_v2int")},
        {SPVW_CODE_OPERAND_VALUE, .body = X("float", "IMix %float_1 %float_1 %float_1")},
        {ACCEPTED, .body = X("float", "Determinant %a_mat3")},
        {OPERAND,  .body = X("float", "Determinant %a_mat2x3")},
        {ACCEPTED, .body = X("float", "Modf %float_1 %real")},
        {OPERAND,  .body = X("float", "Modf %float_1 %whole")},
        {ACCEPTED, .body = X("float", "Frexp %float_1 %whole")},
        {OPERAND,  .body = X("float", "Frexp %float_1 %real")},
        {ACCEPTED, .body = X("halves", "ModfStruct %float_1")},
        {RESULT,   .body = X("parts", "ModfStruct %float_1")},
        {ACCEPTED, .body = X("parts", "FrexpStruct %float_1")},
        {RESULT,   .body = X("halves", "FrexpStruct %float_1")},
        {ACCEPTED, .body = X("uint", "PackHalf2x16 %a_v2float")},
        {OPERAND,  .body = X("uint", "PackHalf2x16 %a_v4float")},
        {ACCEPTED, .body = X("float", "Distance %a_v3float %a_v3float")},
        {OPERAND,  .body = X("float", "Distance %a_v3float %a_v2float")},
        {RESULT,   .body = X("v2float", "Cross %a_v2float %a_v2float")},
        {ACCEPTED, .body = X("float", "InterpolateAtSample %in %int_1")},
        {CLASS,    .body = X("float", "InterpolateAtCentroid %real")},
        {OPERAND,  .body = X("float", "InterpolateAtOffset %in %float_1")},
        {SPVW_CODE_EXECUTION_MODEL, X("float", "InterpolateAtCentroid %in"), .model = "Vertex"},
    };
    expect_snippets(&glsl, cases);
}

Test(full_extended, an_extension_allows_a_16_bit_interpolation_offset)
{
#define GLSL "%set = OpExtInstImport \"GLSL.std.450\""
    static const snippet halves = {
        .model = "Fragment", .interface = "%in",
        .head = "OpCapability Float16 OpCapability InterpolationFunction",
        .globals = "%half = OpTypeFloat 16 " VALUE("v2half", "OpTypeVector %half 2")
                   "%p_in = OpTypePointer Input %float %in = OpVariable %p_in Input",
        .body = X("float", "InterpolateAtOffset %in %a_v2half")};
    static const snippet cases[] = {
        {OPERAND,  .head = GLSL},
        {ACCEPTED, .head = "OpExtension \"SPV_AMD_gpu_shader_half_float\" " GLSL},
    };
    expect_snippets(&halves, cases);
}

Test(full_extended, opencl_instructions_have_their_types)
{
    static const snippet opencl = {
        .model = "Kernel",
        .head = "OpCapability Int8 OpCapability Int16 OpCapability Float16 %set = OpExtInstImport \"OpenCL.std\"",
        .globals = VALUE("byte", "OpTypeInt 8 0") VALUE("short", "OpTypeInt 16 0") "%half = OpTypeFloat 16 "
                   VALUE("floats", "OpTypePointer CrossWorkgroup %float")
                   VALUE("ints", "OpTypePointer Workgroup %uint")
                   VALUE("halves", "OpTypePointer CrossWorkgroup %half")
                   VALUE("fixed", "OpTypePointer UniformConstant %float")
                   VALUE("text", "OpTypePointer UniformConstant %byte")};
    static const snippet cases[] = {
        {ACCEPTED, .body = X("v3float", "fma %a_v3float %a_v3float %a_v3float")},
        {RESULT,   .body = X("uint", "sqrt %uint_1")},
        {RESULT,   .body = X("float", "clz %float_1")},
        {ACCEPTED, .body = X("float", "sincos %float_1 %a_floats")},
        {CLASS,    .body = X("float", "sincos %float_1 %a_fixed")},
        {ACCEPTED, .body = X("float", "remquo %float_1 %float_1 %a_ints")},
        {OPERAND,  .body = X("float", "remquo %float_1 %float_1 %a_floats")},
        {ACCEPTED, .body = X("uint", "u_upsample %a_short %a_short")},
        {OPERAND,  .body = X("uint", "u_upsample %a_byte %a_byte")},
        {RESULT,   .body = X("byte", "u_upsample %a_byte %a_byte")},
        {ACCEPTED, .body = X("v3float", "vloadn %uint_0 %a_fixed 3")},
        {SPVW_CODE_OPERAND_VALUE, .body = X("v3float", "vloadn %uint_0 %a_fixed 4")},
        {OPERAND,  .body = X("v3float", "vloadn %a_short %a_fixed 3")},
        {ACCEPTED, .body = X("void", "vstoren %a_v2float %uint_0 %a_floats")},
        {OPERAND,  .body = X("void", "vstoren %a_v2uint %uint_0 %a_floats")},
        {ACCEPTED, .body = X("void", "vstore_half_r %float_1 %uint_0 %a_halves RTE")},
        {OPERAND,  .body = X("float", "vload_half %uint_0 %a_floats")},
        {ACCEPTED, .body = X("v2float", "shuffle %a_v4float %a_v2uint")},
        {OPERAND,  .body = X("v2float", "shuffle %a_v3float %a_v2uint")},
        {ACCEPTED, .body = X("uint", "printf %a_text %float_1")},
        {OPERAND,  .body = X("uint", "printf %a_fixed")},
        {ACCEPTED, .body = X("void", "prefetch %a_floats %uint_1")},
        {CLASS,    .body = X("void", "prefetch %a_ints %uint_1")},
    };
    expect_snippets(&opencl, cases);
}

#define IMPORT(name) "OpExtension \"SPV_KHR_non_semantic_info\" %set = OpExtInstImport \"" name "\""
#define DEBUG(name, rest) "%" name " = OpExtInst %void %set Debug" rest " "
#define LINE(a, b, c, d) X("void", "DebugLine %source %uint_" #a " %uint_" #b " %uint_" #c " %uint_" #d)

/* The text's lines are "a", "" and "bcd", of which the last is split. */
static const snippet shader_debug = {
    .head = IMPORT("NonSemantic.Shader.DebugInfo.100"),
    .annotations = "%name = OpString \"n\" %start = OpString \"a\n\nb\" %end = OpString \"cd\"",
    .globals = DEBUG("source", "Source %name %start") DEBUG("more", "SourceContinued %end")
               DEBUG("unit", "CompilationUnit %uint_1 %uint_4 %source %uint_2")
               DEBUG("basic", "TypeBasic %name %uint_4 %uint_4 %uint_0")
               DEBUG("type", "TypeFunction %uint_0 %void")
               DEBUG("function", "Function %name %type %source %uint_1 %uint_0 %unit %name %uint_0 %uint_1")};

Test(full_extended, debug_operands_have_their_definitions)
{
    static const snippet cases[] = {
        {ACCEPTED,   .globals = X("void", "DebugTypeVector %basic %uint_4")},
        {RESULT,     .globals = X("uint", "DebugTypeVector %basic %uint_4")},
        {DEFINITION, .globals = X("void", "DebugTypeVector %basic %uint_0")},
        {DEFINITION, .globals = X("void", "DebugTypeVector %basic %int_4")},
        {DEFINITION, .globals = X("void", "DebugTypeVector %type %uint_4")},
        {ACCEPTED,   .globals = X("void", "DebugTypeArray %basic %uint_0 %int_2")},
        {DEFINITION, .globals = X("void", "DebugTypeArray %basic %uint_1 %float_1")},
        {ACCEPTED,   .globals = X("void", "DebugLexicalBlock %source %uint_0 %uint_0 %function")},
        {DEFINITION, .globals = X("void", "DebugLexicalBlock %source %uint_0 %uint_0 %basic")},
        {ACCEPTED,   .globals = X("void", "DebugTypeEnum %name %basic %source %uint_1 %uint_1 %unit %uint_4 %uint_0 %int_1 %name")},
        {DEFINITION, .globals = X("void", "DebugTypeEnum %name %basic %source %uint_1 %uint_1 %unit %uint_4 %uint_0 %name %int_1")},
        {SPVW_CODE_OPERAND_VALUE, .globals = X("void", "DebugTypeEnum %name %basic %source %uint_1 %uint_1 %unit %uint_0 %uint_0")},
        {FEATURE,    .globals = X("void", "DebugTypeVectorIdEXT %basic %uint_4")},
        {ACCEPTED,   .body = X("void", "DebugFunctionDefinition %function %main")},
        {DEFINITION, .body = X("void", "DebugFunctionDefinition %function %name")},
        {PLACE,      .body = "OpBranch %next %next = OpLabel " X("void", "DebugFunctionDefinition %function %main")},
        {SPVW_CODE_OPERAND_VALUE, .head = ">> %old = OpExtInstImport \"NonSemantic.Shader.DebugInfo.99\""},
    };
    expect_snippets(&shader_debug, cases);
}

Test(full_extended, debug_information_may_be_unknown_or_specialized)
{
#define NONE DEBUG("none", "InfoNone")
#define AT "%source %uint_1 %uint_1 "
#define SPECIAL "%n = OpSpecConstant %int 4 "
#define LATER .head = "%later = OpExtInstImport \"NonSemantic.Shader.DebugInfo.101\""
    static const snippet cases[] = {
        {ACCEPTED,   .globals = NONE X("void", "DebugTypePointer %none %uint_0 %uint_0")},
        {DEFINITION, .globals = X("void", "DebugTypePointer %unit %uint_0 %uint_0")},
        {ACCEPTED,   .globals = NONE X("void", "DebugTypeFunction %uint_0 %none %none")},
        {ACCEPTED,   .globals = NONE X("void", "DebugTypeArray %basic %uint_2 %none")},
        {ACCEPTED,   .globals = NONE X("void", "DebugFunction %name %type " AT "%unit %name %uint_0 %uint_1 %none")},
        {DEFINITION, .globals = X("void", "DebugFunction %name %type " AT "%unit %name %uint_0 %uint_1 %type")},
        {ACCEPTED,   .globals = X("void", "DebugTypedef %name %type " AT "%unit")},
        {DEFINITION, .globals = X("void", "DebugTypedef %name %unit " AT "%unit")},
        {ACCEPTED,   .globals = DEBUG("alias", "Typedef %name %basic " AT "%unit") X("void", "DebugTypeVector %alias %uint_2")},
        {ACCEPTED,   .globals = DEBUG("gone", "Expression") X("void", "DebugGlobalVariable %name %basic " AT "%unit %name %gone %uint_0")},
        {DEFINITION, .globals = X("void", "DebugGlobalVariable %name %basic " AT "%unit %name %type %uint_0")},
        {ACCEPTED,   .globals = SPECIAL X("void", "DebugTypeMember %name %basic " AT "%n %n %uint_0")},
        {DEFINITION, .globals = X("void", "DebugTypeMember %name %basic " AT "%uint_0 %a_v2int %uint_0")},
        {DEFINITION, .globals = SPECIAL X("void", "DebugTypeBasic %name %n %uint_4 %uint_0")},
        {ACCEPTED,   .globals = SPECIAL "%x = OpExtInst %void %later DebugTypeVectorIdEXT %basic %n", LATER},
        {DEFINITION, .globals = ">> %x = OpExtInst %void %later DebugTypeVectorIdEXT %basic %float_1", LATER},
    };
    expect_snippets(&shader_debug, cases);
}

Test(full_extended, debug_lines_lie_in_their_source)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = LINE(1, 1, 0, 2)},
        {PLACE,    .body = LINE(1, 1, 0, 3)},
        {ACCEPTED, .body = LINE(2, 2, 1, 1)},
        {PLACE,    .body = LINE(2, 2, 1, 2)},
        {ACCEPTED, .body = LINE(1, 3, 2, 4)},
        {PLACE,    .body = LINE(1, 3, 3, 4)},
        {PLACE,    X("void", "DebugLine %source %uint_3 %uint_3 %uint_0 %five"), "%five = OpConstant %uint 5"},
        {PLACE,    .body = LINE(3, 4, 0, 0)},
        {PLACE,    .body = LINE(0, 1, 0, 0)},
        {PLACE,    .body = LINE(2, 1, 0, 0)},
        {PLACE,    .body = LINE(1, 1, 2, 1)},
        {PLACE,    .globals = X("void", "DebugLexicalBlock %source %uint_4 %uint_0 %unit")},
        {ACCEPTED, X("void", "DebugLine %bare %uint_4 %uint_4 %uint_4 %uint_4"), DEBUG("bare", "Source %name")},
        {ACCEPTED, X("void", "DebugLine %other %uint_4 %uint_4 %uint_0 %uint_0"), DEBUG("other", "Source %name %sum"),
         .annotations = "%sum = OpString \"//__CSK_MD5:00\""},
        {PLACE,    X("void", "DebugLine %other %uint_4 %uint_4 %uint_0 %uint_0"), DEBUG("other", "Source %name %sum"),
         .annotations = "%sum = OpString \"//__CSK\""},
    };
    expect_snippets(&shader_debug, cases);
}

Test(full_extended, opencl_debug_information_has_literals)
{
    static const snippet opencl_debug = {
        .head = IMPORT("OpenCL.DebugInfo.100"), .annotations = "%name = OpString \"n\"",
        .globals = DEBUG("source", "Source %name") DEBUG("unit", "CompilationUnit 1 4 %source GLSL")
                   DEBUG("basic", "TypeBasic %name %uint_4 Float")
                   DEBUG("class", "TypeComposite %name Class %source 1 1 %unit %name %uint_4 None")
                   DEBUG("union", "TypeComposite %name Union %source 1 1 %unit %name %uint_4 None")};
    static const snippet cases[] = {
        {ACCEPTED,   .globals = X("void", "DebugTypeVector %basic 16")},
        {DEFINITION, .globals = X("void", "DebugTypeVector %basic 0")},
        {DEFINITION, .globals = X("void", "DebugTypeArray %basic %uint_0")},
        {ACCEPTED,   .globals = X("void", "DebugTypeInheritance %class %class %uint_0 %uint_4 None")},
        {DEFINITION, .globals = X("void", "DebugTypeInheritance %class %union %uint_0 %uint_4 None")},
    };
    expect_snippets(&opencl_debug, cases);
}

#define KERNEL "%kernel = OpExtInst %void %set Kernel %main %name "

Test(full_extended, reflection_describes_compute_entry_points)
{
    static const snippet clspv = {
        .head = IMPORT("NonSemantic.ClspvReflection.2"),
        .annotations = "%name = OpString \"main\" %other = OpString \"mai\""};
    static const snippet cases[] = {
        {ACCEPTED,   .functions = KERNEL X("void", "ArgumentUniform %kernel %uint_0 %uint_0 %uint_1")},
        {DEFINITION, .functions = KERNEL X("void", "ArgumentUniform %name %uint_0 %uint_0 %uint_1")},
        {DEFINITION, .functions = KERNEL X("void", "ArgumentUniform %kernel %uint_0 %int_0 %uint_1")},
        {DEFINITION, .functions = KERNEL X("void", "ArgumentUniform %kernel %uint_0 %uint_0 %uint_1 %kernel")},
        {DEFINITION, .functions = X("void", "Kernel %main %name"), .model = "Vertex"},
        {SPVW_CODE_OPERAND_VALUE, .functions = X("void", "Kernel %main %other")},
        {FEATURE,    .functions = X("void", "Kernel %main %name %uint_0")},
        {ACCEPTED,   .functions = X("void", "SpecConstantSubgroupMaxSize %uint_1")},
        {FEATURE,    .functions = X("void", "PrintfInfo %uint_1 %name")},
    };
    expect_snippets(&clspv, cases);
}
/* clang-format on */
