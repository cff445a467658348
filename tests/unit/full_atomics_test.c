/* Atomics, barriers, scopes and memory semantics. */
#include "snippet.h"

#define CELL(type)                                                                                 \
    "%" type "_p = OpTypePointer Workgroup %" type " %" type "_cell = OpVariable %" type           \
    "_p Workgroup "

/* clang-format off */
#define SEMANTICS                                                                                  \
    "%acquire = OpConstant %uint 0x102 %release = OpConstant %uint 0x104"                          \
    " %both = OpConstant %uint 0x108 %ordered = OpConstant %uint 0x110"                            \
    " %chosen = OpSpecConstant %uint 2 %unknown = OpUndef %uint "

static const snippet shader = {
    .globals = SEMANTICS CELL("uint") CELL("float") CELL("bool") CELL("v2uint"),
};
static const snippet kernel = {
    .model = "Kernel",
    .head = "OpCapability NamedBarrier",
    .globals = SEMANTICS CELL("uint") CELL("float")
               "%barrier_t = OpTypeNamedBarrier %barrier = OpUndef %barrier_t",
};
/* clang-format on */

#define RELAXED " %uint_2 %uint_0 "
#define WITH(value) "%with = OpConstant %uint " value
#define EXCHANGE(equal, unequal)                                                                   \
    ">> %r = OpAtomicCompareExchange %uint %uint_cell %uint_2 " equal " " unequal " %uint_1 "      \
    "%uint_1"

Test(full_atomics, types)
{
#define FLOAT_ADD(bits)                                                                            \
    "OpCapability AtomicFloat" bits "AddEXT OpExtension \"SPV_EXT_shader_atomic_float_add\""
#define FLOAT_MIN(bits)                                                                            \
    "OpCapability AtomicFloat" bits "MinMaxEXT OpExtension "                                       \
    "\"SPV_EXT_shader_atomic_float_min_max\""
#define LONG_LOAD                                                                                  \
    ">> %r = OpAtomicLoad %long %long_cell" RELAXED, "%long = OpTypeInt 64 0 " CELL("long")
#define ON_HALVES(opcode)                                                                          \
    ">> %r = " opcode " %pair %pair_cell" RELAXED "%a_pair",                                       \
        "%half = OpTypeFloat 16 %pair = OpTypeVector %half 2 %a_pair = OpUndef %pair " CELL(       \
            "pair")
#define HALF_VECTORS                                                                               \
    "OpCapability Float16 OpCapability AtomicFloat16VectorNV "                                     \
    "OpExtension \"SPV_NV_shader_atomic_fp16_vector\""
    static const snippet cases[] = {
        {ACCEPTED, "%r = OpAtomicIAdd %uint %uint_cell" RELAXED "%uint_1"},
        {ACCEPTED, "%r = OpAtomicIIncrement %uint %uint_cell" RELAXED},
        {ACCEPTED, "%r = OpAtomicLoad %float %float_cell" RELAXED},
        {ACCEPTED, "%r = OpAtomicExchange %float %float_cell" RELAXED "%float_1"},
        {ACCEPTED, "OpAtomicStore %float_cell" RELAXED "%float_1"},
        {ACCEPTED, EXCHANGE("%both", "%acquire")},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpAtomicIAdd %float %float_cell" RELAXED "%float_1"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpAtomicLoad %v2uint %v2uint_cell" RELAXED},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpAtomicLoad %int %uint_cell" RELAXED},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpAtomicLoad %uint %uint_1" RELAXED},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpAtomicOr %uint %uint_cell" RELAXED "%int_1"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpAtomicStore %bool_cell" RELAXED "%true"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpAtomicStore %uint_cell" RELAXED "%int_1"},
        {SPVW_CODE_OPERAND_TYPE,
         ">> %r = OpAtomicCompareExchange %uint %uint_cell" RELAXED "%uint_0 %uint_1 %int_1"},
        {SPVW_CODE_STORAGE_CLASS,
         "%v = OpVariable %p Function >> OpAtomicStore %v" RELAXED "%int_1",
         "%p = OpTypePointer Function %int"},
        {SPVW_CODE_STORAGE_CLASS, ">> OpAtomicStore %v" RELAXED "%int_1",
         "%p = OpTypePointer Private %int %v = OpVariable %p Private"},
        {SPVW_CODE_USE_NEEDS_FEATURE, LONG_LOAD, "OpCapability Int64"},
        {ACCEPTED, LONG_LOAD, "OpCapability Int64Atomics"},
        {ACCEPTED, "%r = OpAtomicFAddEXT %float %float_cell" RELAXED "%float_1", "",
         FLOAT_ADD("32")},
        {SPVW_CODE_USE_NEEDS_FEATURE,
         ">> %r = OpAtomicFAddEXT %float %float_cell" RELAXED "%float_1", "", FLOAT_ADD("64")},
        {ACCEPTED, "%r = OpAtomicFMinEXT %float %float_cell" RELAXED "%float_1", "",
         FLOAT_MIN("32")},
        {SPVW_CODE_USE_NEEDS_FEATURE,
         ">> %r = OpAtomicFMaxEXT %float %float_cell" RELAXED "%float_1", "", FLOAT_MIN("16")},
        {ACCEPTED, ON_HALVES("OpAtomicFAddEXT"), HALF_VECTORS},
        {ACCEPTED, ON_HALVES("OpAtomicExchange"), HALF_VECTORS},
        {SPVW_CODE_RESULT_TYPE, ON_HALVES("OpAtomicExchange"), "OpCapability Float16"},
#define UNTYPED                                                                                    \
    "%raw = OpTypeUntypedPointerKHR StorageBuffer %v = OpUntypedVariableKHR %raw StorageBuffer",   \
        "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\""
        {ACCEPTED, "%r = OpAtomicIAdd %uint %v" RELAXED "%uint_1", UNTYPED},
        {ACCEPTED, "OpAtomicStore %v" RELAXED "%uint_1", UNTYPED},
    };
    expect_snippets(&shader, cases);
}

Test(full_atomics, scopes_and_semantics)
{
#define FENCE ">> OpMemoryBarrier "
    static const snippet cases[] = {
        {ACCEPTED, "OpControlBarrier %uint_2 %int_1 %ordered"},
        {ACCEPTED, FENCE "%uint_4 %uint_0"},
        {SPVW_CODE_OPERAND_TYPE, FENCE "%float_1 %both"},
        {SPVW_CODE_OPERAND_TYPE, FENCE "%uint_1 %true"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, FENCE "%chosen %both"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, FENCE "%uint_1 %chosen"},
        {ACCEPTED, FENCE "%chosen %chosen", "",
         "OpCapability CooperativeMatrixNV OpExtension \"SPV_NV_cooperative_matrix\""},
        {ACCEPTED, FENCE "%with %both", WITH("6")},
        {SPVW_CODE_SCOPE, FENCE "%with %both", WITH("7")},
        {SPVW_CODE_USE_NEEDS_FEATURE, FENCE "%with %both", WITH("5")},
        {SPVW_CODE_MEMORY_SEMANTICS, FENCE "%uint_1 %with", WITH("6")},
        {SPVW_CODE_USE_NEEDS_FEATURE, FENCE "%uint_1 %with", WITH("0x1008")},
        {SPVW_CODE_MEMORY_SEMANTICS, ">> %r = OpAtomicLoad %uint %uint_cell %uint_2 %release"},
        {SPVW_CODE_MEMORY_SEMANTICS, ">> OpAtomicStore %uint_cell %uint_2 %both %uint_1"},
        {SPVW_CODE_MEMORY_SEMANTICS, EXCHANGE("%both", "%release")},
        {SPVW_CODE_MEMORY_SEMANTICS, EXCHANGE("%both", "%ordered")},
        {SPVW_CODE_MEMORY_SEMANTICS, EXCHANGE("%uint_0", "%acquire")},
        {ACCEPTED, "OpControlBarrier %uint_3 %uint_3 %uint_0", .model = "Vertex"},
        {ACCEPTED, "OpControlBarrier %uint_3 %uint_3 %uint_0", .head = ".version 1.2"},
        {SPVW_CODE_EXECUTION_MODEL, ">> OpControlBarrier %uint_3 %uint_3 %uint_0",
         .head = ".version 1.2", .model = "Vertex"},
    };
    expect_snippets(&shader, cases);
}

Test(full_atomics, vulkan_memory_model)
{
    static const snippet shared = {
        .head = ".version 1.5 OpCapability VulkanMemoryModel",
        .interface = "%uint_cell",
        .memory = "Logical Vulkan",
        .globals = SEMANTICS CELL("uint"),
    };
    static const snippet cases[] = {
        {ACCEPTED, FENCE "%with %both", WITH("5")},
        {SPVW_CODE_USE_NEEDS_FEATURE, FENCE "%uint_1 %both"},
        {ACCEPTED, FENCE "%uint_1 %both", "", "OpCapability VulkanMemoryModelDeviceScope"},
        {SPVW_CODE_MEMORY_SEMANTICS, FENCE "%uint_2 %ordered"},
        {SPVW_CODE_MEMORY_SEMANTICS, FENCE "%uint_2 %uint_0", .target = "vulkan1.3",
         .vuid = "10869"},
        {ACCEPTED, FENCE "%uint_2 %uint_0"},
        {SPVW_CODE_MEMORY_SEMANTICS, FENCE "%uint_2 %uint_2", .target = "vulkan1.3",
         .vuid = "10870"},
        {ACCEPTED, FENCE "%uint_2 %uint_2"},
        {SPVW_CODE_MEMORY_SEMANTICS, FENCE "%uint_4 %both", .target = "vulkan1.3", .vuid = "04641"},
        {ACCEPTED, FENCE "%uint_4 %both"},
        {SPVW_CODE_MEMORY_SEMANTICS, ">> OpControlBarrier %uint_2 %uint_2 %with", WITH("0x100"),
         .target = "vulkan1.3", .vuid = "10871"},
        {ACCEPTED, ">> OpControlBarrier %uint_2 %uint_2 %with", WITH("0x100")},
        {ACCEPTED, FENCE "%uint_2 %with", WITH("0x7008")},
        {SPVW_CODE_MEMORY_SEMANTICS, FENCE "%uint_2 %with", WITH("0x2102")},
        {SPVW_CODE_MEMORY_SEMANTICS, FENCE "%uint_2 %with", WITH("0x4104")},
        {SPVW_CODE_MEMORY_SEMANTICS, FENCE "%uint_2 %with", WITH("0x8108")},
        {ACCEPTED, EXCHANGE("%with", "%with"), WITH("0xC142")},
        {SPVW_CODE_MEMORY_SEMANTICS, EXCHANGE("%both", "%with"), WITH("0x42"),
         .target = "vulkan1.3", .vuid = "10877"},
        {ACCEPTED, EXCHANGE("%both", "%with"), WITH("0x42")},
        {SPVW_CODE_MEMORY_SEMANTICS, EXCHANGE("%both", "%with"), WITH("0x4102"),
         .target = "vulkan1.3", .vuid = "10878"},
        {ACCEPTED, EXCHANGE("%both", "%with"), WITH("0x4102")},
        {SPVW_CODE_MEMORY_SEMANTICS, EXCHANGE("%with", "%acquire"), WITH("0x8102")},
    };
    expect_snippets(&shared, cases);
}

Test(full_atomics, kernels)
{
    static const snippet cases[] = {
        {ACCEPTED, "OpControlBarrier %unknown %unknown %unknown"},
        {ACCEPTED, EXCHANGE("%unknown", "%uint_0")},
        {SPVW_CODE_USE_NEEDS_FEATURE, FENCE "%uint_1 %with", WITH("0x48")},
        {ACCEPTED, "%r = OpAtomicFlagTestAndSet %bool %uint_cell" RELAXED},
        {ACCEPTED, "OpAtomicFlagClear %uint_cell %uint_2 %release"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpAtomicFlagTestAndSet %uint %uint_cell" RELAXED},
        {SPVW_CODE_OPERAND_TYPE, ">> OpAtomicFlagClear %float_cell" RELAXED},
        {ACCEPTED, "%r = OpNamedBarrierInitialize %barrier_t %uint_1"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpNamedBarrierInitialize %uint %uint_1"},
        {ACCEPTED, "OpMemoryNamedBarrier %barrier %uint_2 %both"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpMemoryNamedBarrier %uint_1 %uint_2 %both"},
    };
    expect_snippets(&kernel, cases);
}
