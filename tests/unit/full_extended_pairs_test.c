/* The rules of the extended instruction sets, each from either side. */
#include "pair.h"

#define CALL(type, text) "%r = OpExtInst %" type " %set " text

/* clang-format off */
Test(full_extended_pairs, glsl)
{
#define INTERPOLATES "OpCapability InterpolationFunction"
    static const snippet shared = {
        .model = "Fragment", .interface = "%in",
        .globals = "%double = OpTypeFloat 64 %a_double = OpUndef %double "
                   "%in_p = OpTypePointer Input %float %in = OpVariable %in_p Input "
                   "%own_p = OpTypePointer Private %float %own = OpVariable %own_p Private"};
#define GLSL(more) .head = "OpCapability Float64 " more " %set = OpExtInstImport \"GLSL.std.450\""
    static const pair pairs[] = {
        PAIR("glsl-not-reserved", CALL("float", "[FMix/IMix] %float_0 %float_0 %float_0"), GLSL("")),
        PAIR("term-input-pointer", CALL("float", "InterpolateAtCentroid [%in/%own]"), GLSL(INTERPOLATES)),
        PAIR("term-float16-or-32-x2", CALL("float", "InterpolateAtOffset %in %a_v[2/3]float"),
             GLSL(INTERPOLATES " OpExtension \"SPV_AMD_gpu_shader_half_float\"")),
        PAIR("term-float16-or-32s", CALL("[float/double]", "Sin %a_[float/double]"), GLSL("")),
        PAIR("term-float-x3", CALL("v[3/2]float", "Cross %a_v[3/2]float %a_v[3/2]float"), GLSL("")),
        PAIR("term-float32-x4", CALL("uint", "PackUnorm4x8 %a_v[4/3]float"), GLSL("")),
        PAIR("term-float64", CALL("[double/float]", "PackDouble2x32 %a_v2uint"), GLSL("")),
        PAIR("term-int32-x2", CALL("double", "PackDouble2x32 %a_v[2/3]uint"), GLSL("")),
        PAIR("term-floats-of-result", CALL("float", "Length %a_v2[float/int]"), GLSL("")),
    };
    expect_pairs(&shared, pairs);
}

Test(full_extended_pairs, opencl)
{
#define POINTER(name, class, type) \
    "%" name "_p = OpTypePointer " class " %" type " %" name " = OpUndef %" name "_p "
    static const snippet shared = {
        .model = "Kernel",
        .head = "OpCapability Float16 OpCapability Int8 %set = OpExtInstImport \"OpenCL.std\"",
        .globals = "%half = OpTypeFloat 16 %a_half = OpUndef %half %byte = OpTypeInt 8 0 "
                   "%a_byte = OpUndef %byte %v2half = OpTypeVector %half 2 %a_v2half = OpUndef %v2half "
                   POINTER("floats", "CrossWorkgroup", "float") POINTER("halves", "CrossWorkgroup", "half")
                   POINTER("bools", "CrossWorkgroup", "bool") POINTER("inputs", "Input", "float")
                   POINTER("format", "UniformConstant", "byte") POINTER("bytes", "CrossWorkgroup", "byte")};
    static const pair pairs[] = {
        PAIR("term-cl-floats", CALL("[float/uint]", "sqrt %a_[float/uint]")),
        PAIR("term-cl-ints", CALL("[uint/float]", "clz %a_[uint/float]")),
        PAIR("term-cl-int32s", CALL("[uint/byte]", "u_mul24 %a_[uint/byte] %a_[uint/byte]")),
        PAIR("term-cl-numbers", CALL("[uint/bool]", "bitselect %a_uint %a_uint %a_uint")),
        PAIR("term-cl-crossed", CALL("v[3/2]float", "cross %a_v3float %a_v3float")),
        PAIR("term-cl-point", CALL("v2[float/uint]", "normalize %a_v2float")),
        PAIR("term-cl-point-of-result", CALL("float", "length %a_v2[float/half]")),
        PAIR("term-cl-shuffled", CALL("v[2/3]float", "shuffle %a_v2float %a_v2uint")),
        PAIR("term-int32s-same-count", CALL("float", "ldexp %a_float %a_[uint/byte]")),
        PAIR("term-cl-vector", CALL("[v2/]float", "vloadn %uint_0 %floats 2")),
        PAIR("term-cl-readable-pointer", CALL("v2float", "vloadn %uint_0 [%floats/%inputs] 2")),
        PAIR("term-cl-pointed-half", CALL("float", "vload_half %uint_0 [%halves/%floats]")),
        PAIR("term-cl-float-vector", CALL("v2[float/uint]", "vload_halfn %uint_0 %halves 2")),
        PAIR("term-cl-wide-float", CALL("void", "vstore_half %a_[float/half] %uint_0 %halves")),
        PAIR("term-cl-wide-float-vector", CALL("void", "vstore_halfn %a_v2[float/half] %uint_0 %halves")),
        PAIR("term-cl-pointed-numbers", CALL("void", "prefetch [%floats/%bools] %uint_1")),
        PAIR("term-cl-constant-pointer", CALL("uint", "printf [%format/%bytes]")),
        PAIR("opencl-size-addressing",
             .text = "OpCapability Kernel OpCapability Addresses OpCapability Linkage "
                     "%set = OpExtInstImport \"OpenCL.std\" OpMemoryModel [Physical32/Logical] OpenCL "
                     "%void = OpTypeVoid %uint = OpTypeInt 32 0 %one = OpConstant %uint 1 "
                     "%p = OpTypePointer CrossWorkgroup %uint %v = OpVariable %p CrossWorkgroup "
                     "%type = OpTypeFunction %void %f = OpFunction %void None %type %l = OpLabel "
                     CALL("void", "prefetch %v %one OpReturn OpFunctionEnd")),
    };
    expect_pairs(&shared, pairs);
}

#define DEBUG(name, text) "%" name " = OpExtInst %void %set Debug" text " "
#define GLOBAL(text) .globals = DEBUG("r", text)
#define LOCAL(text) "%v = OpVariable %p Function " DEBUG("r", text)
#define AT " %source %uint_1 %uint_1 "

Test(full_extended_pairs, shader_debug_information)
{
    static const snippet shared = {
        .head = ".version 1.6 %set = OpExtInstImport \"NonSemantic.Shader.DebugInfo.100\"",
        .annotations = "%name = OpString \"a\"",
        .globals = "%p = OpTypePointer Function %uint %five = OpConstant %uint 5 "
            DEBUG("source", "Source %name") DEBUG("none", "InfoNone") DEBUG("expression", "Expression")
            DEBUG("unit", "CompilationUnit %uint_1 %uint_4 %source %uint_2")
            DEBUG("basic", "TypeBasic %name %uint_4 %uint_4 %uint_0")
            DEBUG("vector", "TypeVector %basic %uint_2") DEBUG("type", "TypeFunction %uint_0 %void")
            DEBUG("member", "TypeMember %name %basic" AT "%uint_0 %uint_4 %uint_0")
            DEBUG("class", "TypeComposite %name %uint_0" AT "%unit %name %uint_4 %uint_0")
            DEBUG("parameter", "TypeTemplateParameter %name %basic %none" AT)
            DEBUG("function", "Function %name %type" AT "%unit %name %uint_0 %uint_1")
            DEBUG("local", "LocalVariable %name %basic" AT "%function %uint_0")
            DEBUG("inlined", "InlinedAt %uint_1 %function") DEBUG("operation", "Operation %uint_0")};
    static const pair pairs[] = {
        PAIR("debug-operand-string", GLOBAL("Source [%name/%uint_1]")),
        PAIR("debug-continues-source", .globals = DEBUG("text", "Source %name %name") "[/%x = OpUndef %int] "
                                                  DEBUG("r", "SourceContinued %name")),
        PAIR("debug-operand-literal", GLOBAL("TypeQualifier %basic [%uint_1/%int_1]")),
        PAIR("debug-operand-source", GLOBAL("CompilationUnit %uint_1 %uint_4 [%source/%name] %uint_2")),
        PAIR("debug-operand-location", GLOBAL("LexicalBlock [%source/%name] %uint_1 %uint_1 %unit")),
        PAIR("debug-operand-columns", GLOBAL("TypeMatrix %vector [%uint_4/%five] %true")),
        PAIR("debug-operand-vector-type", GLOBAL("TypeMatrix [%vector/%basic] %uint_4 %true")),
        PAIR("debug-operand-return-type", GLOBAL("TypeFunction %uint_0 [%void/%uint]")),
        PAIR("debug-operand-type-or-parameter", GLOBAL("TypeFunction %uint_0 %void [%parameter/%unit]")),
        PAIR("debug-operand-composite", GLOBAL("TypeInheritance [%class/%basic] %uint_0 %uint_4 %uint_0")),
        PAIR("debug-operand-constant-or-none", GLOBAL("TypeTemplateParameter %name %basic [%none/%name]" AT)),
        PAIR("debug-operand-member",
             GLOBAL("TypeComposite %name %uint_0" AT "%unit %name %uint_4 %uint_0 [%member/%basic]")),
        PAIR("debug-operand-data-member",
             GLOBAL("GlobalVariable %name %basic" AT "%unit %name %none %uint_0 [%member/%class]")),
        PAIR("debug-operand-templated", GLOBAL("TypeTemplate [%class/%basic] %parameter")),
        PAIR("debug-operand-parameter", GLOBAL("TypeTemplate %class [%parameter/%basic]")),
        PAIR("debug-operand-function-type", GLOBAL("FunctionDeclaration %name [%type/%basic]" AT "%unit %name %uint_0")),
        PAIR("debug-operand-function", GLOBAL("EntryPoint [%function/%type] %unit %name %name")),
        PAIR("debug-operand-unit", GLOBAL("EntryPoint %function [%unit/%source] %name %name")),
        PAIR("debug-operand-operation", GLOBAL("Expression [%operation/%expression]")),
        PAIR("debug-operand-inlined-at", LOCAL("Scope %function [%inlined/%function]")),
        PAIR("debug-operand-local-variable", LOCAL("Declare [%local/%basic] %v %expression")),
        PAIR("debug-operand-local-object", LOCAL("Declare %local [%v/%uint_1] %expression")),
        PAIR("debug-operand-expression", LOCAL("Declare %local %v [%expression/%operation]")),
        PAIR("debug-operand-integer", LOCAL("Declare %local %v %expression [%int_1/%float_1]")),
        PAIR("debug-operand-index", LOCAL("Value %local %uint_1 %expression [%local/%float_1]")),
    };
    expect_pairs(&shared, pairs);
}

Test(full_extended_pairs, other_non_semantic_sets)
{
    static const snippet shared = {.head = ".version 1.6", .annotations = "%name = OpString \"a\""};
    static const pair pairs[] = {
        PAIR("debug-operand-function-or-none", .head = "%set = OpExtInstImport \"OpenCL.DebugInfo.100\"",
             .globals = DEBUG("source", "Source %name") DEBUG("type", "TypeFunction None %void")
                        DEBUG("unit", "CompilationUnit 1 4 %source GLSL")
                        DEBUG("r", "Function %name %type %source 1 1 %unit %name None 1 [%main/%name]")),
        PAIR("clspv-operand-string", .head = "%set = OpExtInstImport \"NonSemantic.ClspvReflection.5\"",
             .globals = CALL("void", "ArgumentInfo [%name/%uint_1]")),
    };
    expect_pairs(&shared, pairs);
}
/* clang-format on */
