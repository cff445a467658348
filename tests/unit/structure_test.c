/* The structure level's rules: layout, blocks, references, and the gates that the JSON lacks. */
#include "support.h"

#define LIBRARY "OpCapability Shader OpCapability Linkage "
#define MODEL "OpMemoryModel Logical GLSL450 "
#define HEAD LIBRARY MODEL
#define TYPES                                                                                      \
    "%void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool %int = OpTypeInt 32 0 "      \
    "%local = OpTypePointer Function %int %true = OpConstantTrue %bool %one = OpConstant %int 1 "
#define FUNCTION(name) "%" name " = OpFunction %void None %fn "
#define START FUNCTION("f") "%entry = OpLabel "
#define END " OpReturn OpFunctionEnd "
#define BODY(text) HEAD TYPES START text END
#define IMPORTING(set)                                                                             \
    LIBRARY "%set = OpExtInstImport \"" set "\" " MODEL "%s = OpString \"s\" " TYPES
#define NOTES IMPORTING("NonSemantic.Notes")
#define RELAXED                                                                                    \
    LIBRARY "OpExtension \"SPV_KHR_relaxed_extended_instruction\" "                                \
            "%glsl = OpExtInstImport \"GLSL.std.450\" "                                            \
            "%set = OpExtInstImport \"NonSemantic.Notes\" " MODEL TYPES
#define LONG                                                                                       \
    LIBRARY                                                                                        \
    "OpCapability LongCompositesINTEL OpExtension \"SPV_INTEL_long_composites\" " MODEL TYPES
#define GRAPHS                                                                                     \
    "OpCapability Shader OpCapability GraphARM OpExtension \"SPV_ARM_graph\" " MODEL TYPES
#define GRAPH "OpGraphEntryPointARM %g \"g\" %g = OpGraphARM %fn "
#define BINDLESS                                                                                   \
    LIBRARY "OpCapability BindlessTextureNV OpExtension \"SPV_NV_bindless_texture\" " MODEL

#define GOOD SPVW_CODE_NONE

typedef struct verdict {
    spvw_code code;
    const char *text;
} verdict;

/* A failure's "line" is the index. */
static void expect_verdicts(const verdict *cases, size_t byte_size)
{
    for (size_t i = 0; i < byte_size / sizeof *cases; i++) {
        expect_verdict(SPVW_LEVEL_STRUCTURE, assemble(cases[i].text), cases[i].code, __FILE__,
                       (int)i);
    }
}

Test(structure, takes_any_two_sections_in_their_order_only)
{
    static const char *const sections[] = {"OpEntryPoint GLCompute %f \"main\"",
                                           "OpExecutionMode %f LocalSize 1 1 1",
                                           "OpSource GLSL 450",
                                           "OpName %f \"f\"",
                                           "OpModuleProcessed \"p\"",
                                           "OpDecorate %one RelaxedPrecision",
                                           "%float = OpTypeFloat 32"};
    enum { COUNT = sizeof sections / sizeof sections[0] };

    for (size_t first = 0; first < COUNT; first++) {
        for (size_t second = 0; second < COUNT; second++) {
            if (first != second) {
                expect_verdict(SPVW_LEVEL_STRUCTURE,
                               assemblef("%s %s >> %s %s", HEAD, sections[first], sections[second],
                                         TYPES START END),
                               first < second ? GOOD : SPVW_CODE_SECTION_ORDER, __FILE__,
                               (int)(10 * first + second));
            }
        }
    }
}

Test(structure, judges_the_module_as_a_whole)
{
    static const verdict cases[] = {
        {GOOD, HEAD},
        {SPVW_CODE_MISSING_MEMORY_MODEL, LIBRARY},
        {SPVW_CODE_MISSING_MEMORY_MODEL, LIBRARY ">> %void = OpTypeVoid"},
        {SPVW_CODE_SECTION_ORDER, HEAD ">> " MODEL},
        {SPVW_CODE_SECTION_ORDER, HEAD ">> OpCapability Int64"},
        {SPVW_CODE_SECTION_ORDER, LIBRARY "OpExtension \"x\" >> OpCapability Int64 " MODEL},
        {SPVW_CODE_SECTION_ORDER,
         LIBRARY "%1 = OpExtInstImport \"OpenCL.std\" >> OpExtension \"x\" " MODEL},
        {SPVW_CODE_SECTION_ORDER, HEAD "OpNoLine >> OpSource GLSL 450"},
        {SPVW_CODE_SECTION_ORDER, BODY("") ">> %float = OpTypeFloat 32"},
        {SPVW_CODE_SECTION_ORDER, BODY(">> %two = OpConstant %int 2")},
        {SPVW_CODE_MISSING_ENTRY_POINT, "OpCapability Shader " MODEL},
        {GOOD, "OpCapability Shader " MODEL "OpEntryPoint GLCompute %f \"m\" " TYPES START END},
        {GOOD, BINDLESS "OpSamplerImageAddressingModeNV 64"},
        {SPVW_CODE_SAMPLER_MODE, BINDLESS},
        {SPVW_CODE_SAMPLER_MODE, BINDLESS ">> OpSamplerImageAddressingModeNV 16"},
        {SPVW_CODE_SECTION_ORDER,
         BINDLESS "OpSamplerImageAddressingModeNV 64 >> OpSamplerImageAddressingModeNV 64"},
        {GOOD, HEAD "OpSource GLSL 450 OpSourceContinued \"a\" OpSourceContinued \"b\""},
        {SPVW_CODE_MISPLACED_INSTRUCTION, HEAD "%s = OpString \"s\" >> OpSourceContinued \"a\""},
        {GOOD,
         LONG "%s = OpTypeStruct %int OpTypeStructContinuedINTEL %int "
              "%c = OpConstantComposite %s %one OpConstantCompositeContinuedINTEL %one "
              "%d = OpSpecConstantComposite %s %one OpSpecConstantCompositeContinuedINTEL %one"},
        {SPVW_CODE_MISPLACED_INSTRUCTION, LONG ">> OpTypeStructContinuedINTEL %int"},
        {SPVW_CODE_MISPLACED_INSTRUCTION, LONG ">> OpConstantCompositeContinuedINTEL %one"},
        {SPVW_CODE_MISPLACED_INSTRUCTION, LONG ">> OpSpecConstantCompositeContinuedINTEL %one"},
        {SPVW_CODE_MISPLACED_INSTRUCTION,
         LONG START ">> OpCompositeConstructContinuedINTEL %one" END},
        {GOOD, GRAPHS GRAPH "%i = OpGraphInputARM %int %one %e = OpCompositeExtract %int %i 0 "
                            "OpGraphSetOutputARM %e %one OpGraphEndARM"},
        {SPVW_CODE_MISSING_ENTRY_POINT, GRAPHS},
        {SPVW_CODE_MISSING_END, GRAPHS GRAPH "OpGraphSetOutputARM %one %one"},
        {SPVW_CODE_MISPLACED_INSTRUCTION, GRAPHS GRAPH ">> OpGraphEndARM"},
        {SPVW_CODE_MISPLACED_INSTRUCTION,
         GRAPHS GRAPH "OpGraphSetOutputARM %one %one >> %i = OpGraphInputARM %int %one"},
        {SPVW_CODE_OUTSIDE_BLOCK, GRAPHS GRAPH ">> %sum = OpIAdd %int %one %one"},
    };
    expect_verdicts(cases, sizeof cases);
}

Test(structure, judges_functions_and_blocks)
{
    static const verdict cases[] = {
        {GOOD, HEAD TYPES FUNCTION("a") "OpFunctionEnd OpNoLine " FUNCTION(
                   "b") "OpFunctionEnd " START END},
        {SPVW_CODE_DECLARATION_AFTER_DEFINITION, BODY("") FUNCTION("a") ">> OpFunctionEnd"},
        {SPVW_CODE_MISSING_END, HEAD TYPES START "OpReturn"},
        {SPVW_CODE_MISSING_END, HEAD TYPES FUNCTION("a")},
        {SPVW_CODE_MISPLACED_INSTRUCTION, BODY("") ">> OpFunctionEnd"},
        {SPVW_CODE_MISPLACED_INSTRUCTION, HEAD TYPES FUNCTION("a") ">> " START END},
        {SPVW_CODE_MISPLACED_INSTRUCTION, HEAD TYPES ">> %l = OpLabel"},
        {GOOD, HEAD TYPES FUNCTION("a") "OpNoLine %p = OpFunctionParameter %int %l = OpLabel" END},
        {SPVW_CODE_MISPLACED_INSTRUCTION, BODY(">> %p = OpFunctionParameter %int")},
        {SPVW_CODE_MISSING_TERMINATOR, BODY(">> %next = OpLabel")},
        {SPVW_CODE_MISSING_TERMINATOR, HEAD TYPES START ">> OpFunctionEnd"},
        {SPVW_CODE_OUTSIDE_BLOCK, HEAD TYPES ">> OpNop"},
        {SPVW_CODE_OUTSIDE_BLOCK, HEAD TYPES FUNCTION("a") ">> OpReturn"},
        {SPVW_CODE_OUTSIDE_BLOCK, BODY("OpUnreachable >> OpNop")},
        {GOOD, HEAD TYPES "%u = OpUndef %int " START "%v = OpUndef %int" END},
        {SPVW_CODE_MISPLACED_INSTRUCTION, BODY("") ">> %u = OpUndef %int"},
        {GOOD, BODY("%v = OpVariable %local Function OpNoLine %w = OpVariable %local Function")},
        {SPVW_CODE_MISPLACED_VARIABLE, BODY("OpNop >> %v = OpVariable %local Function")},
        {SPVW_CODE_MISPLACED_VARIABLE,
         BODY("OpReturn %b = OpLabel >> %v = OpVariable %local Function")},
        {SPVW_CODE_MISPLACED_VARIABLE, BODY(">> %v = OpVariable %local Private")},
        {SPVW_CODE_MISPLACED_VARIABLE, HEAD TYPES ">> %v = OpVariable %local Function"},
        {GOOD, BODY("OpBranch %b %b = OpLabel %p = OpPhi %int %one %entry OpNoLine %q = OpPhi %int "
                    "%q %b")},
        {SPVW_CODE_MISPLACED_PHI, BODY(">> %p = OpPhi %int %one %entry")},
        {SPVW_CODE_MISPLACED_PHI,
         BODY("OpBranch %b %b = OpLabel OpNop >> %p = OpPhi %int %one %entry")},
        {GOOD, BODY("OpSelectionMerge %b None OpSwitch %one %b %b = OpLabel")},
        {GOOD, BODY("OpLoopMerge %b %b None OpBranchConditional %true %b %b %b = OpLabel")},
        {SPVW_CODE_MISPLACED_MERGE, BODY(">> OpSelectionMerge %b None OpBranch %b %b = OpLabel")},
        {SPVW_CODE_MISPLACED_MERGE,
         BODY(">> OpLoopMerge %b %b None OpSwitch %one %b %b = OpLabel")},
        {SPVW_CODE_MISPLACED_MERGE,
         BODY(">> OpLoopMerge %b %b None OpNoLine OpBranch %b %b = OpLabel")},
    };
    expect_verdicts(cases, sizeof cases);
}

#define OPENCL_DEBUG IMPORTING("OpenCL.DebugInfo.100")
#define SHADER_DEBUG IMPORTING("NonSemantic.Shader.DebugInfo.100")
#define NO_SCOPE "%n = OpExtInst %void %set DebugNoScope "
#define NONE "%none = OpExtInst %void %set DebugInfoNone "

Test(structure, places_extended_instructions_by_their_set)
{
    static const verdict cases[] = {
        {GOOD, NOTES "%a = OpExtInst %void %set 1 " START "%b = OpExtInst %void %set 1 %a" END
                     "%c = OpExtInst %void %set 1 %f"},
        {SPVW_CODE_MISPLACED_INSTRUCTION, NOTES FUNCTION("a") ">> %n = OpExtInst %void %set 1"},
        {SPVW_CODE_MISPLACED_VARIABLE,
         NOTES START "%n = OpExtInst %void %set 1 >> %v = OpVariable %local Function" END},
        {SPVW_CODE_OUTSIDE_BLOCK,
         IMPORTING("GLSL.std.450") ">> %a = OpExtInst %int %set SAbs %one"},
        {GOOD, OPENCL_DEBUG NONE START NO_SCOPE "%v = OpVariable %local Function" END},
        {SPVW_CODE_MISPLACED_INSTRUCTION, OPENCL_DEBUG ">> " NO_SCOPE},
        {SPVW_CODE_SECTION_ORDER, OPENCL_DEBUG START ">> " NONE END},
        {GOOD, SHADER_DEBUG NONE START "OpReturn " NO_SCOPE "OpFunctionEnd"},
        {SPVW_CODE_MISPLACED_VARIABLE,
         SHADER_DEBUG START NO_SCOPE ">> %v = OpVariable %local Function" END},
        {SPVW_CODE_SECTION_ORDER, SHADER_DEBUG START ">> " NONE END},
        {GOOD, SHADER_DEBUG "%a = OpExtInst %void %set !999"},
        {SPVW_CODE_SECTION_ORDER, SHADER_DEBUG START ">> %b = OpExtInst %void %set !999" END},
    };
    expect_verdicts(cases, sizeof cases);
}

#define LATER "%later = OpConstant %int 2 "

Test(structure, allows_only_the_legal_forward_references)
{
    static const verdict cases[] = {
        {SPVW_CODE_USE_BEFORE_DEFINITION, BODY(">> %sum = OpIAdd %int %one %sum")},
        {SPVW_CODE_USE_BEFORE_DEFINITION, HEAD ">> %u = OpUndef %int " TYPES},
        {SPVW_CODE_USE_BEFORE_DEFINITION,
         HEAD "OpName %later \"l\" " TYPES ">> %a = OpTypeArray %int %later " LATER},
        {SPVW_CODE_USE_BEFORE_DEFINITION, HEAD ">> OpSource GLSL 450 %s %s = OpString \"s\""},
        {SPVW_CODE_USE_BEFORE_DEFINITION,
         HEAD TYPES ">> %c = OpSpecConstantOp %int IAdd %one %later " LATER},
        {SPVW_CODE_USE_BEFORE_DEFINITION, BODY(">> OpBranchConditional %b %b %b %b = OpLabel")},
        {SPVW_CODE_USE_BEFORE_DEFINITION,
         BODY(">> %i = OpImageSampleExplicitLod %int %one %one Lod|ConstOffset %one %i")},
        {SPVW_CODE_USE_BEFORE_DEFINITION,
         BODY(">> %i = OpImageSampleExplicitLod %int %one %one Grad %one %i")},
        {SPVW_CODE_NOT_A_TYPE, HEAD TYPES ">> %u = OpUndef %one"},
        {SPVW_CODE_NOT_A_TYPE, BODY(">> %u = OpUndef %entry")},
        {SPVW_CODE_ID_UNDEFINED, HEAD "OpName %nothing \"n\""},
        {SPVW_CODE_ID_UNDEFINED, HEAD "OpName %int \"i\" OpName %nothing \"n\" " TYPES},
        {SPVW_CODE_ID_UNDEFINED,
         HEAD "OpEntryPoint GLCompute %f \"m\" %one %nothing " TYPES START END},
        {SPVW_CODE_ID_UNDEFINED, BODY("%r = OpFunctionCall %void %nothing")},
        {GOOD, BODY("%r = OpFunctionCall %void %g %one") FUNCTION("g") "%l = OpLabel" END},
        {SPVW_CODE_USE_BEFORE_DEFINITION, BODY(">> %r = OpFunctionCall %void %f %r")},
        {GOOD, HEAD
         "%g = OpDecorationGroup OpGroupDecorate %g %one OpGroupMemberDecorate %g %int 99 " TYPES},
        {SPVW_CODE_USE_BEFORE_DEFINITION, HEAD ">> OpGroupDecorate %g %g = OpDecorationGroup"},
        {GOOD,
         "OpCapability Addresses " HEAD "OpTypeForwardPointer %p CrossWorkgroup %s = OpTypeStruct "
         "%p %p = OpTypePointer CrossWorkgroup %s"},
        {SPVW_CODE_USE_BEFORE_DEFINITION,
         HEAD ">> %s = OpTypeStruct %p %p = OpTypePointer Private %s"},
        {SPVW_CODE_USE_BEFORE_DEFINITION,
         "OpCapability Addresses " HEAD
         "OpTypeForwardPointer %p CrossWorkgroup >> %n = OpConstantNull %p"},
        {SPVW_CODE_NON_SEMANTIC_USE,
         NOTES "%n = OpExtInst %int %set 1 " START ">> %sum = OpIAdd %int %one %n" END},
        {GOOD, RELAXED "%n = OpExtInstWithForwardRefsKHR %void %set 1 %one %later " LATER},
        {SPVW_CODE_FORWARD_REFS_MISUSE,
         RELAXED ">> %n = OpExtInstWithForwardRefsKHR %void %set 1 %one"},
        {SPVW_CODE_FORWARD_REFS_MISUSE,
         RELAXED START ">> %n = OpExtInstWithForwardRefsKHR %int %glsl SAbs %n" END},
        {SPVW_CODE_MISSING_EXTENSION,
         NOTES ">> %n = OpExtInstWithForwardRefsKHR %void %set 1 %later " LATER},
        {GOOD, OPENCL_DEBUG
         "%d = OpExtInst %void %set DebugFunction %s %s %s 1 1 %s %s None 1 %f " START END},
        {SPVW_CODE_USE_BEFORE_DEFINITION, OPENCL_DEBUG
         ">> %d = OpExtInst %void %set DebugFunction %s %s %s 1 1 %s %s None 1 %s %f " START END},
        {GOOD, OPENCL_DEBUG "%d = OpExtInst %void %set DebugTypeComposite %s Class %s 1 1 %s %s "
                            "%one None %none " NONE},
        {GOOD, IMPORTING("DebugInfo") "%d = OpExtInst %void %set DebugTypeComposite %s Class %s 1 "
                                      "1 %s %one None %none " NONE},
        {SPVW_CODE_USE_BEFORE_DEFINITION, OPENCL_DEBUG
         ">> %d = OpExtInst %void %set DebugTypeComposite %s Class %s 1 1 %s %s %none None " NONE},
        {GOOD, IMPORTING("OpenCL.std") START "%v = OpExtInst %int %set vloadn %one %one 999" END},
        {SPVW_CODE_USE_BEFORE_DEFINITION,
         IMPORTING("OpenCL.std") START ">> %v = OpExtInst %int %set vloadn %one %v 2" END},
        {SPVW_CODE_USE_BEFORE_DEFINITION,
         IMPORTING("OpenCL.std") START ">> %v = OpExtInst %int %set vstoren %one %one %v" END},
    };
    expect_verdicts(cases, sizeof cases);
}

Test(structure, wants_a_label_of_this_function_wherever_a_block_is_named)
{
    static const verdict cases[] = {
        {GOOD, BODY("OpBranch %b %b = OpLabel OpBranchConditional %true %b %c %c = OpLabel")},
        {SPVW_CODE_NOT_A_LABEL, BODY(">> OpBranch %one %b = OpLabel")},
        {SPVW_CODE_NOT_A_LABEL, BODY("OpBranch %u %b = OpLabel >> %u = OpUndef %int")},
        {SPVW_CODE_NOT_A_LABEL, BODY(">> OpSwitch %one %b 7 %one %b = OpLabel")},
        {SPVW_CODE_NOT_A_LABEL, BODY("OpBranch %b %b = OpLabel >> %p = OpPhi %int %one %one")},
        {SPVW_CODE_NOT_A_LABEL,
         HEAD TYPES START "OpBranch %l >> OpFunctionEnd " FUNCTION("g") "%l = OpLabel" END},
        {SPVW_CODE_NOT_A_LABEL,
         BODY("") FUNCTION("g") "%l = OpLabel >> OpBranch %entry OpFunctionEnd"},
    };
    expect_verdicts(cases, sizeof cases);
}

Test(structure, forgets_a_functions_labels_whatever_their_numbers)
{
    uint64_t seed = 4;

    for (int round = 0; round < 200; round++) {
        const uint32_t spread = 1u << random_below(&seed, 12);
        uint32_t ids[4];

        for (uint32_t i = 0; i < 4; i++) {
            ids[i] = 1 + 4 * random_below(&seed, spread) + i;
        }
        const uint32_t target = random_below(&seed, 4);
        expect_verdict(
            SPVW_LEVEL_STRUCTURE,
            assemblef(
                "%s OpReturn %%%u = OpLabel OpReturn %%%u = OpLabel OpReturn %%%u = OpLabel %s "
                "OpReturn %%%u = OpLabel >> OpBranch %%%u OpFunctionEnd",
                HEAD TYPES START, ids[0], ids[1], ids[2], END FUNCTION("g") "%l = OpLabel", ids[3],
                ids[target]),
            target == 3 ? GOOD : SPVW_CODE_NOT_A_LABEL, __FILE__, round);
    }
}

Test(structure, gates_what_the_json_leaves_unsaid)
{
    static const verdict cases[] = {
        {SPVW_CODE_MISSING_CAPABILITY, HEAD ">> %t = OpTypeInt 4 0"},
        {SPVW_CODE_MISSING_CAPABILITY, HEAD ">> %t = OpTypeInt 8 0"},
        {SPVW_CODE_MISSING_CAPABILITY, HEAD ">> %t = OpTypeInt 16 0"},
        {SPVW_CODE_MISSING_CAPABILITY, HEAD ">> %t = OpTypeInt 64 0"},
        {SPVW_CODE_MISSING_CAPABILITY, HEAD ">> %t = OpTypeFloat 8"},
        {SPVW_CODE_MISSING_CAPABILITY, HEAD ">> %t = OpTypeFloat 16"},
        {SPVW_CODE_MISSING_CAPABILITY, HEAD ">> %t = OpTypeFloat 64"},
        {GOOD, "OpCapability Int64Atomics OpCapability Float64 " HEAD
               "%t = OpTypeInt 64 0 %u = OpTypeFloat 64"},
        {GOOD, "OpCapability UniformAndStorageBuffer8BitAccess " HEAD "%t = OpTypeInt 8 0"},
        {GOOD, "OpCapability StorageUniform16 " HEAD "%t = OpTypeInt 16 0 %u = OpTypeFloat 16"},
        {GOOD,
         LIBRARY "OpExtension \"SPV_AMD_gpu_shader_half_float\" " MODEL "%t = OpTypeFloat 16"},
        {GOOD, LIBRARY "OpCapability BFloat16TypeKHR OpExtension \"SPV_KHR_bfloat16\" " MODEL
                       "%t = OpTypeFloat 16 BFloat16KHR"},
        {SPVW_CODE_MISSING_CAPABILITY, HEAD TYPES ">> %c = OpSpecConstantOp %int Bitcast %one"},
        {GOOD, "OpCapability Kernel " HEAD TYPES "%c = OpSpecConstantOp %int Bitcast %one"},
        {SPVW_CODE_MISSING_CAPABILITY,
         ".version 1.3 " HEAD TYPES ">> %c = OpSpecConstantOp %int UConvert %one"},
        {GOOD, ".version 1.4 " HEAD TYPES "%c = OpSpecConstantOp %int UConvert %one"},
        {SPVW_CODE_MISSING_CAPABILITY, IMPORTING("GLSL.std.450") START
         ">> %i = OpExtInst %int %set InterpolateAtCentroid %one" END},
        {SPVW_CODE_MISSING_EXTENSION,
         ".version 1.5 " LIBRARY ">> %set = OpExtInstImport \"NonSemantic.A\" " MODEL},
        {GOOD, ".version 1.5 " LIBRARY "OpExtension \"SPV_KHR_non_semantic_info\" %set = "
               "OpExtInstImport \"NonSemantic.A\" " MODEL},
        {SPVW_CODE_VERSION_TOO_OLD,
         ".version 1.3 " LIBRARY ">> OpExtension \"SPV_EXT_mesh_shader\" " MODEL},
        {GOOD, ".version 1.4 " LIBRARY "OpExtension \"SPV_EXT_mesh_shader\" " MODEL},
        {GOOD, HEAD "OpDecorate %one BuiltIn ClipDistance " TYPES},
        {GOOD, LIBRARY "OpExtension \"SPV_AMD_shader_ballot\" " MODEL TYPES START
                       "%r = OpGroupIAddNonUniformAMD %int %one Reduce %one" END},
        {SPVW_CODE_RESERVED_OPCODE,
         "OpCapability SparseResidency " BODY(
             ">> %i = OpImageSparseSampleProjImplicitLod %int %one %one")},
        {SPVW_CODE_MISSING_EXTENSION, LIBRARY "OpCapability RayQueryKHR >> OpCapability FMAKHR "
                                              "OpExtension \"SPV_KHR_ray_query\" " MODEL},
        {SPVW_CODE_MISSING_EXTENSION,
         LIBRARY ">> OpCapability RayQueryKHR OpExtension \"XPV_KHR_ray_query\" " MODEL},
    };
    expect_verdicts(cases, sizeof cases);
}

#define KERNEL "OpCapability Kernel OpMemoryModel Logical OpenCL "
#define KERNEL_MAIN KERNEL "OpEntryPoint Kernel %f \"main\" "

Test(structure, gates_entry_points_and_the_parameters_of_decorations)
{
    static const verdict cases[] = {
        {GOOD, KERNEL_MAIN "OpDecorate %f FuncParamAttr Zext " TYPES START END},
        {SPVW_CODE_MISSING_CAPABILITY, HEAD ">> OpDecorate %f FuncParamAttr Zext " TYPES START END},
        {GOOD, HEAD "OpDecorate %f LinkageAttributes \"f\" Export " TYPES START END},
        {SPVW_CODE_MISSING_CAPABILITY,
         KERNEL_MAIN ">> OpDecorate %f LinkageAttributes \"f\" Export " TYPES START END},
        {SPVW_CODE_MISSING_EXTENSION,
         HEAD ">> OpDecorate %f LinkageAttributes \"f\" LinkOnceODR " TYPES START END},
        {SPVW_CODE_MISSING_CAPABILITY,
         KERNEL ">> OpEntryPoint Vertex %f \"main\" " TYPES START END},
        {SPVW_CODE_MISSING_CAPABILITY,
         HEAD ">> OpEntryPoint Geometry %f \"main\" " TYPES START END},
        {SPVW_CODE_ID_UNDEFINED, KERNEL_MAIN "%absent " TYPES START END ">>"},
    };
    expect_verdicts(cases, sizeof cases);
}

static void expect_named(const char *text, const char *part)
{
    const test_module module = assemble(text);
    const spvw_error error =
        check_bytes(module.words, module.byte_size, SPVW_LEVEL_STRUCTURE, NULL);

    cr_expect_not_null(strstr(message_of(&error), part), "%s", message_of(&error));
    free(module.words);
}

Test(structure, names_what_is_missing)
{
    expect_named(BODY("%d = OpDPdxFine %int %one"),
                 "OpDPdxFine needs the capability DerivativeControl");
    expect_named(BODY("%i = OpImageSampleImplicitLod %int %one %one Bias|MinLod %one %one"),
                 "MinLod, which needs the capability MinLod");
    expect_named(".version 1.0 OpCapability MultiView " HEAD,
                 "SPIR-V 1.3 or the extension SPV_KHR_multiview");
    expect_named(HEAD "OpDecorate %int BufferBlock " TYPES, "SPIR-V 1.3 or earlier");
    expect_named(HEAD "%1 = OpTypeInt 16 0", "SPV_AMD_gpu_shader_int16");
    expect_named(HEAD "OpName %3 \"a\" OpName %2 \"b\" %2 = OpTypeVoid", "%3 is");
}

static spvw_flow count_to_type(void *count, const spvw_inst *inst)
{
    ++*(int *)count;
    return inst->opcode == SPVW_OP_TYPE_BOOL ? SPVW_STOP : SPVW_CONTINUE;
}

static void expect_visits(const char *text, spvw_status status, int visits)
{
    const test_module module = assemble(text);
    int count = 0;
    const spvw_visitor visitor = {sizeof visitor, &count, NULL, count_to_type};
    char scratch[2048];
    spvw_error error;

    cr_expect_eq(spvw_structure_read(module.words, module.byte_size, NULL, &visitor, scratch,
                                     sizeof scratch, &error),
                 status, "%s", text);
    cr_expect_eq(error.code == SPVW_CODE_NONE, status != SPVW_ERR_INVALID);
    cr_expect_eq(count, visits, "%s", text);
    free(module.words);
}

Test(structure, hands_on_each_instruction_that_passed_and_no_other)
{
    expect_visits(HEAD "OpName %1 \"a\" OpName %1 \"b\" %1 = OpTypeVoid", SPVW_OK, 6);
    expect_visits(HEAD "OpNop %1 = OpTypeVoid", SPVW_ERR_INVALID, 3);
    expect_visits(HEAD "%1 = OpTypeVoid OpUnknown(19, 2) %1", SPVW_ERR_INVALID, 4);
    expect_visits(HEAD "%1 = OpTypeBool OpUnknown(19, 2) %1", SPVW_STOPPED, 4);
}

Test(structure, reports_its_own_fault_before_a_later_one_of_the_grammar_level)
{
    const test_module module = assemble(HEAD ">> OpNop %1 = OpTypeVoid OpUnknown(19, 2) %1");
    const spvw_error error =
        check_bytes(module.words, module.byte_size, SPVW_LEVEL_STRUCTURE, NULL);

    cr_expect_eq(error.code, SPVW_CODE_OUTSIDE_BLOCK);
    cr_expect_eq(error.word_offset, module.marked);
    free(module.words);
}

Test(structure, asks_for_scratch_when_a_forward_reference_lies_beyond_it)
{
    const test_module module = assemble(HEAD ">> OpName %5000 \"far\" %5000 = OpTypeVoid");
    static char scratch[12000];
    spvw_error error;

    cr_assert_eq(
        spvw_structure_read(module.words, module.byte_size, NULL, NULL, scratch, 2048, &error),
        SPVW_ERR_SCRATCH_TOO_SMALL);
    cr_expect_eq(error.word_offset, module.marked);
    cr_assert_leq(error.needed_bytes, 2 * 5001 + 1024);
    cr_expect_eq(spvw_structure_read(module.words, module.byte_size, NULL, NULL, scratch,
                                     error.needed_bytes, NULL),
                 SPVW_OK);
    free(module.words);
}
