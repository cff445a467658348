/* Decorations, debug information and reflection get spirv-val's verdict. */
#include "stage.h"

enum { IMPORT = 1000 };

/* clang-format off */
static const char decorated[] =
    "%s OpCapability Linkage OpCapability Float16 %s "
    "%%1000 = OpString \"a\" "
    "OpDecorate %%block Block OpMemberDecorate %%block 0 Offset 0 OpMemberDecorate %%block 1 Offset 8 "
    "OpDecorate %%in Location 0 OpDecorate %%group RelaxedPrecision OpDecorate %%locked NonWritable "
    "OpDecorate %%placed Component 1 OpDecorate %%sum NoContraction OpDecorate %%own Restrict "
    "%%group = OpDecorationGroup %%locked = OpDecorationGroup %%placed = OpDecorationGroup "
    ">> OpDecorate %%narrow RelaxedPrecision "
    "%%void = OpTypeVoid %%uint = OpTypeInt 32 0 %%float = OpTypeFloat 32 %%half = OpTypeFloat 16 "
    "%%zero = OpConstant %%uint 0 %%two = OpConstant %%uint 2 %%one = OpConstant %%float 1 "
    "%%spec = OpSpecConstant %%uint 3 %%v3 = OpTypeVector %%uint 3 "
    "%%size = OpConstantComposite %%v3 %%two %%two %%two "
    "%%flat = OpConstantComposite %%v3 %%two %%zero %%two "
    "%%array = OpTypeArray %%uint %%two %%block = OpTypeStruct %%uint %%half "
    "%%plain = OpTypeStruct %%float %%blocks = OpTypeArray %%block %%two "
    "%%image = OpTypeImage %%float 2D 0 0 0 2 Rgba8 %%images = OpTypeArray %%image %%two "
    "%%texture = OpTypeImage %%float 2D 0 0 0 1 Unknown "
    "%%p0 = OpTypePointer Uniform %%block %%v0 = OpVariable %%p0 Uniform "
    "%%p1 = OpTypePointer StorageBuffer %%blocks %%v1 = OpVariable %%p1 StorageBuffer "
    "%%p2 = OpTypePointer Uniform %%plain %%v2 = OpVariable %%p2 Uniform "
    "%%p3 = OpTypePointer UniformConstant %%images %%vi = OpVariable %%p3 UniformConstant "
    "%%p4 = OpTypePointer UniformConstant %%texture %%v4 = OpVariable %%p4 UniformConstant "
    "%%p5 = OpTypePointer Input %%float %%in = OpVariable %%p5 Input "
    "%%p6 = OpTypePointer Output %%half %%out = OpVariable %%p6 Output "
    "%%p7 = OpTypePointer Private %%float %%v7 = OpVariable %%p7 Private %%one "
    "%%p8 = OpTypePointer PushConstant %%block %%v8 = OpVariable %%p8 PushConstant "
    "%%p9 = OpTypePointer Function %%half %%signature = OpTypeFunction %%void %%p9 %%float "
    "%%main = OpFunction %%void None %%signature %%pointer = OpFunctionParameter %%p9 "
    "%%value = OpFunctionParameter %%float %%entry = OpLabel %%own = OpVariable %%p9 Function "
    "%%sum = OpFAdd %%float %%one %%one %%count = OpIAdd %%uint %%two %%two "
    "%%narrow = OpFConvert %%half %%sum OpStore %%out %%narrow "
    "%%kept = OpFConvert %%half %%sum OpStore %%own %%kept "
    "%%added = OpFConvert %%half %%sum %%twice = OpFAdd %%half %%added %%added "
    "%%whole = OpConvertFToU %%uint %%sum OpReturn OpFunctionEnd";

static const char kernel[] =
    "OpCapability Kernel OpCapability Addresses OpCapability Linkage "
    "%1000 = OpExtInstImport \"OpenCL.std\" OpMemoryModel Physical32 OpenCL "
    ">> OpDecorate %pointer FuncParamAttr NoAlias "
    "%void = OpTypeVoid %uint = OpTypeInt 32 0 %float = OpTypeFloat 32 %two = OpConstant %uint 2 "
    "%pair = OpTypeStruct %uint %float %p = OpTypePointer CrossWorkgroup %pair "
    "%global = OpVariable %p CrossWorkgroup %signature = OpTypeFunction %void %p "
    "%main = OpFunction %void None %signature %pointer = OpFunctionParameter %p %entry = OpLabel "
    "%real = OpConvertUToF %float %two %root = OpExtInst %float %1000 sqrt %real "
    "%whole = OpConvertFToS %uint %root %half = OpFDiv %float %real %root "
    "%less = OpISub %uint %whole %two OpReturn OpFunctionEnd";

#define DEBUG_START(set)                                                                           \
    "OpCapability Shader OpCapability Linkage OpCapability Int64 "                                 \
    "%1000 = OpExtInstImport \"" set "\" OpMemoryModel Logical GLSL450 "                           \
    "%name = OpString \"n\" %text = OpString \"ab\n\ncdefg\nh\" %more = OpString \"i\njk\n\" "     \
    "%void = OpTypeVoid %uint = OpTypeInt 32 0 %int = OpTypeInt 32 1 %long = OpTypeInt 64 0 "      \
    "%float = OpTypeFloat 32 %real = OpConstant %float 1 %signed = OpConstant %int 1 "             \
    "%c0 = OpConstant %uint 0 %c1 = OpConstant %uint 1 %c2 = OpConstant %uint 2 "                  \
    "%c3 = OpConstant %uint 3 %c4 = OpConstant %uint 4 %c5 = OpConstant %uint 5 "                  \
    "%c6 = OpConstant %uint 6 %c32 = OpConstant %uint 32 %big = OpConstant %long 2 "               \
    "%spec = OpSpecConstant %uint 2 %null = OpConstantNull %uint %undef = OpUndef %uint "          \
    "%sum = OpSpecConstantOp %uint IAdd %spec %c1 "                                                \
    "%p = OpTypePointer Private %uint %variable = OpVariable %p Private "                          \
    "%signature = OpTypeFunction %void %uint "
#define DEBUG(name, operands) "%" name " = OpExtInst %void %1000 Debug" operands " "
#define DEBUG_COMMON(one, at, flags)                                                               \
    DEBUG("none", "InfoNone") DEBUG("bare", "Source %name")                                        \
    DEBUG("vector", "TypeVector %basic " one) DEBUG("array", "TypeArray %basic %c2")               \
    DEBUG("type", "TypeFunction " flags " %void")                                                  \
    DEBUG("parameter", "TypeTemplateParameter %name %basic %none " at)                             \
    DEBUG("template", "TypeTemplate %class %parameter")                                            \
    DEBUG("pack", "TypeTemplateParameterPack %name " at)                                           \
    DEBUG("declared", "FunctionDeclaration %name %type " at " %unit %name " flags)                 \
    DEBUG("lexical", "LexicalBlock " at " %unit") DEBUG("inlined", "InlinedAt " one " %unit")      \
    DEBUG("local", "LocalVariable %name %basic " at " %unit " flags)                               \
    DEBUG("other", "LocalVariable %name %vector " at " %unit " flags)                              \
    DEBUG("global", "GlobalVariable %name %basic " at " %unit %name %none " flags)                 \
    DEBUG("expression", "Expression")

static const char shader_debug[] =
    DEBUG_START("NonSemantic.Shader.DebugInfo.101")
    DEBUG("source", "Source %name %text") DEBUG("unit", "CompilationUnit %c1 %c4 %source %c2")
    DEBUG("basic", "TypeBasic %name %c32 %c6 %c0")
    DEBUG("member", "TypeMember %name %basic %source %c1 %c1 %c0 %c32 %c0")
    DEBUG("class", "TypeComposite %name %c1 %source %c1 %c1 %unit %name %c32 %c0")
    DEBUG("union", "TypeComposite %name %c2 %source %c1 %c1 %unit %name %c32 %c0")
    DEBUG_COMMON("%c1", "%source %c1 %c1", "%c0") DEBUG("matrix", "TypeMatrix %vector %c2 %c1")
    DEBUG("long_vector", "TypeVectorIdEXT %basic %spec")
    DEBUG("function", "Function %name %type %source %c1 %c1 %unit %name %c0 %c1")
    DEBUG("operation", "Operation %c0");

static const char opencl_debug[] =
    DEBUG_START("OpenCL.DebugInfo.100")
    DEBUG("source", "Source %name %text") DEBUG("unit", "CompilationUnit 1 4 %source GLSL")
    DEBUG("basic", "TypeBasic %name %c32 Unsigned")
    DEBUG("class", "TypeComposite %name Class %source 1 1 %unit %name %c32 None")
    DEBUG("union", "TypeComposite %name Union %source 1 1 %unit %name %c32 None")
    DEBUG("member", "TypeMember %name %basic %source 1 1 %class %c0 %c32 None")
    DEBUG_COMMON("1", "%source 1 1", "None")
    DEBUG("function", "Function %name %type %source 1 1 %unit %name None 1 %main")
    DEBUG("operation", "Operation Deref");

static const char debugged_function[] =
    "%%main = OpFunction %%void None %%signature %%argument = OpFunctionParameter %%uint "
    "%%entry = OpLabel %s %%scope = OpExtInst %%void %%1000 DebugNoScope OpReturn OpFunctionEnd";

static const char reflected[] =
    "OpCapability Shader %%1000 = OpExtInstImport \"NonSemantic.ClspvReflection.%d\" "
    "OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %%main \"main\" "
    "OpEntryPoint GLCompute %%other \"other\" OpEntryPoint Vertex %%vertex \"main\" "
    "%%name = OpString \"main\" %%other_name = OpString \"other\" "
    "%%void = OpTypeVoid %%uint = OpTypeInt 32 0 %%int = OpTypeInt 32 1 "
    "%%one = OpConstant %%uint 1 %%two = OpConstant %%uint 2 %%signed = OpConstant %%int 1 "
    "%%signature = OpTypeFunction %%void "
    "%%main = OpFunction %%void None %%signature %%a = OpLabel OpReturn OpFunctionEnd "
    "%%other = OpFunction %%void None %%signature %%b = OpLabel OpReturn OpFunctionEnd "
    "%%vertex = OpFunction %%void None %%signature %%c = OpLabel OpReturn OpFunctionEnd "
    "%%info = OpExtInst %%void %%1000 ArgumentInfo %%name "
    "%%kernel = OpExtInst %%void %%1000 Kernel %%main %%name "
    ">> %%last = OpExtInst %%void %%1000 ArgumentInfo %%name";
/* clang-format on */

static int compare_decorations(test_module module)
{
    static const uint32_t forms[] = {SPVW_OP_DECORATE, SPVW_OP_MEMBER_DECORATE, SPVW_OP_DECORATE_ID,
                                     SPVW_OP_MEMBER_DECORATE_ID_EXT};
    stage *on = stage_open(module);
    int passed = 0;

    for (uint32_t decoration = 0; decoration <= SPVW_DECORATION_USER_TYPE_GOOGLE; decoration++) {
        for (size_t i = 0; i < 4 && spvw_enumerant_name(SPVW_KIND_DECORATION, decoration); i++) {
            passed += compare_decoration(on, forms[i], decoration);
        }
    }
    for (int i = 0; i < 10; i++) {
        passed += compare_opcode(on, SPVW_OP_GROUP_DECORATE);
        passed += compare_opcode(on, SPVW_OP_GROUP_MEMBER_DECORATE);
    }
    stage_close(on);
    return passed;
}

Test(reference_annotations, agrees_on_a_shader_s_decorations)
{
    cr_expect_geq(compare_decorations(assemblef(
                      decorated, ".version 1.3 OpCapability Shader OpCapability InputAttachment",
                      "OpMemoryModel Logical GLSL450")),
                  50);
}

Test(reference_annotations, agrees_on_decorations_of_extensions)
{
    cr_expect_geq(
        compare_decorations(assemblef(
            decorated,
            "OpCapability VulkanMemoryModel OpCapability Shader OpCapability TransformFeedback "
            "OpCapability GeometryStreams OpCapability Tessellation OpCapability SampleRateShading "
            "OpCapability ShaderNonUniform OpCapability PhysicalStorageBufferAddresses "
            "OpCapability FloatControls2 OpCapability DescriptorHeapEXT OpCapability "
            "MeshShadingEXT",
            "OpExtension \"SPV_KHR_float_controls2\" OpExtension \"SPV_EXT_descriptor_heap\" "
            "OpExtension \"SPV_EXT_mesh_shader\" OpExtension \"SPV_KHR_untyped_pointers\" "
            "OpMemoryModel Logical Vulkan")),
        60);
}

Test(reference_annotations, agrees_on_a_kernel_s_decorations)
{
    cr_expect_geq(compare_decorations(assemble(kernel)), 20);
}

static int compare_set(test_module module, spvw_ext_set set)
{
    stage *on = stage_open(module);
    int passed = 0;

    for (uint32_t number = 0; number < 128; number++) {
        passed +=
            spvw_ext_inst_name(set, number) != NULL && compare_ext_inst(on, IMPORT, set, number);
    }
    stage_close(on);
    return passed;
}

/* Among the globals, and then in a function. */
static int compare_debug_set(const char *globals, spvw_ext_set set)
{
    char outside[256], inside[256];

    snprintf(outside, sizeof outside, debugged_function, "");
    snprintf(inside, sizeof inside, debugged_function, ">>");
    return compare_set(assemblef("%s >> %s %s", globals, DEBUG("last", "InfoNone"), outside), set) +
           compare_set(assemblef("%s %s", globals, inside), set);
}

Test(reference_annotations, agrees_on_shader_debug_information)
{
    cr_expect_geq(compare_debug_set(shader_debug, SPVW_EXT_SET_SHADER_DEBUG), 35);
}

Test(reference_annotations, agrees_on_opencl_debug_information)
{
    cr_expect_geq(compare_debug_set(opencl_debug, SPVW_EXT_SET_OPENCL_DEBUG), 28);
}

Test(reference_annotations, agrees_on_clspv_reflection)
{
    for (int version = 1; version <= 7; version++) {
        cr_expect_geq(compare_set(assemblef(reflected, version), SPVW_EXT_SET_CLSPV), 20);
    }
}
