/* Vulkan's rules for scopes and memory semantics. */
#include "vulkan_standalone.h"

#define CONSTANT(name, value) " %" #name " = OpConstant %uint " #value " "

/* Semantics name Workgroup memory, unless they are relaxed or say otherwise. */
static const snippet shared = {
    .target = "vulkan1.2",
    .globals = CONSTANT(cross_device, 0) CONSTANT(device, 1) CONSTANT(workgroup, 2)
        CONSTANT(subgroup, 3) CONSTANT(invocation, 4) CONSTANT(shader_call, 6) CONSTANT(relaxed, 0)
            CONSTANT(acquire, 0x102) CONSTANT(release, 0x104) CONSTANT(both, 0x108)
                CONSTANT(two_orders, 0x106) CONSTANT(sequential, 0x110) CONSTANT(bare_order, 8)
                    CONSTANT(bare_storage, 0x100) CONSTANT(acquire_more, 0x142)
                        CONSTANT(acquire_available, 0x2102) CONSTANT(release_visible, 0x4104)
                            CONSTANT(acquire_visible, 0x4102) CONSTANT(both_ways, 0x6108)
                                CONSTANT(volatile, 0x8000)};

#define BARRIER(execution, memory) " OpControlBarrier %" #execution " %" #memory " %relaxed"
#define FENCE(scope, semantics) " OpMemoryBarrier %" #scope " %" #semantics
#define ELECT(scope) " %x = OpGroupNonUniformElect %bool %" #scope
#define COUNT(operation) " %x = OpGroupNonUniformBallotBitCount %uint %subgroup " #operation
#define CLOCK(scope) " %x = OpReadClockKHR %v2uint %" #scope
#define CLOCKS CAP(ShaderClockKHR) EXT(KHR_shader_clock)
#define SHARED VAR(Workgroup, "%uint")
#define MODELLED .head = COHERENCE, .memory = "Logical Vulkan"
#define STAGE SPVW_CODE_EXECUTION_MODEL
#define PATCHES .model = "TessellationControl"

static const snippet scopes[] = {
    {ACCEPTED, BARRIER(workgroup, workgroup), .vuid = "04636 04637 04638 07321"},
    {SPVW_CODE_SCOPE, ">>" BARRIER(device, device), .vuid = "04636"},
    {SPVW_CODE_SCOPE, "%x = OpIAdd %uint %uint_1 %uint_1", .head = V1_4,
     .annotations = ">> OpDecorateId %x UniformId %device", .vuid = "04636"},
    {ACCEPTED, BARRIER(subgroup, device), .model = "Vertex", .vuid = "04682"},
    {STAGE, ">>" BARRIER(workgroup, device), .model = "Vertex", .vuid = "04682"},
    {STAGE, ">>" BARRIER(workgroup, device), .head = RAYS, .model = "CallableKHR", .vuid = "04637"},
    {SPVW_CODE_SCOPE, ">>" FENCE(cross_device, both), .vuid = "04638"},
    {SPVW_CODE_SCOPE, ">> %x = OpAtomicLoad %uint %v %cross_device %relaxed", SHARED,
     .vuid = "04638"},
    {SPVW_CODE_SCOPE, ">> OpAtomicStore %v %cross_device %relaxed %uint_1", SHARED,
     .vuid = "04638"},
    {ACCEPTED, "OpStore %v %uint_0 MakePointerAvailable|NonPrivatePointer %workgroup", SHARED,
     MODELLED},
    {SPVW_CODE_SCOPE, ">> OpStore %v %uint_0 MakePointerAvailable|NonPrivatePointer %cross_device",
     SHARED, MODELLED, .vuid = "04638"},
    {STAGE, ">>" FENCE(workgroup, both), .model = "Fragment", .vuid = "07321"},
    {ACCEPTED, FENCE(workgroup, both), .head = CAP(Tessellation) COHERENCE,
     .memory = "Logical Vulkan", PATCHES, .vuid = "07320"},
    {STAGE, ">>" FENCE(workgroup, both), .head = CAP(Tessellation), PATCHES, .vuid = "07320"},
    {ACCEPTED, FENCE(shader_call, both), .head = RAYS, .model = "MissKHR", .vuid = "04640"},
    {STAGE, ">>" FENCE(shader_call, both), .head = RAYS, .vuid = "04640"},
    {ACCEPTED, FENCE(subgroup, both), .head = CAP(SubgroupVoteKHR) EXT(KHR_subgroup_vote),
     .target = "vulkan1.0", .vuid = "07951"},
    {SPVW_CODE_USE_NEEDS_FEATURE, ">>" FENCE(subgroup, both), .target = "vulkan1.0",
     .vuid = "07951"},
    {ACCEPTED, FENCE(subgroup, both)},
    {SPVW_CODE_USE_NEEDS_FEATURE, ">>" FENCE(subgroup, both), .flags = STRICT, .vuid = "07951"},

    {ACCEPTED, ELECT(subgroup), .head = CAP(GroupNonUniform), .vuid = "04642"},
    {SPVW_CODE_SCOPE, ">>" ELECT(workgroup), .head = CAP(GroupNonUniform), .vuid = "04642"},
    {SPVW_CODE_SCOPE, ">>" ELECT(device), .head = CAP(GroupNonUniform), .vuid = "04642"},
    {SPVW_CODE_SCOPE, ">> %x = OpGroupNonUniformAll %bool %workgroup %true",
     .head = CAP(GroupNonUniformVote), .vuid = "04642"},
    {ACCEPTED, COUNT(ExclusiveScan) " %a_v4uint", .head = CAP(GroupNonUniformBallot),
     .vuid = "04685"},
    {SPVW_CODE_OPERAND_VALUE, ">>" COUNT(ClusteredReduce) " %a_v4uint",
     .head = CAP(GroupNonUniformBallot) CAP(GroupNonUniformClustered), .vuid = "04685"},
    {ACCEPTED, CLOCK(device), .head = CLOCKS, .vuid = "04652"},
    {SPVW_CODE_SCOPE, ">>" CLOCK(workgroup), .head = CLOCKS, .vuid = "04652"},
};
CLIENT_CASES(vulkan_scopes, &shared, scopes)

#define BAD SPVW_CODE_MEMORY_SEMANTICS
#define LOAD(semantics) " %x = OpAtomicLoad %uint %v %workgroup %" #semantics
#define STORE(semantics) " OpAtomicStore %v %workgroup %" #semantics " %uint_1"
#define EXCHANGE(equal, unequal)                                                                   \
    " %x = OpAtomicCompareExchange %uint %v %workgroup %" #equal " %" #unequal " %uint_0 %uint_1"

static const snippet semantics[] = {
    {ACCEPTED, FENCE(workgroup, both), .vuid = "10865 10866 10869 10870 10871"},
    {BAD, ">>" FENCE(workgroup, two_orders), .vuid = "10865"},
    {BAD, ">>" FENCE(workgroup, sequential), .vuid = "10866"},
    {BAD, ">>" FENCE(workgroup, relaxed), .vuid = "10869"},
    {BAD, ">>" FENCE(workgroup, bare_order), .vuid = "10870"},
    {BAD, ">>" LOAD(bare_storage), SHARED, .vuid = "10871"},
    {ACCEPTED, LOAD(acquire) STORE(release), SHARED, .vuid = "10867 10868 04686"},
    {BAD, ">>" STORE(acquire), SHARED, .vuid = "10867"},
    {BAD, ">>" LOAD(release), SHARED, .vuid = "10868"},
    {SPVW_CODE_STORAGE_CLASS, "%v = OpVariable %p Function >>" LOAD(relaxed),
     "%p = OpTypePointer Function %uint", .vuid = "04686"},
    {ACCEPTED, BARRIER(workgroup, invocation), .vuid = "04641"},
    {BAD, ">>" FENCE(invocation, both), .vuid = "04641"},
    {ACCEPTED, FENCE(workgroup, both_ways) LOAD(volatile), SHARED, MODELLED,
     .vuid = "10872 10873 10874"},
    {BAD, ">>" FENCE(workgroup, acquire_available), MODELLED, .vuid = "10872"},
    {BAD, ">>" FENCE(workgroup, release_visible), MODELLED, .vuid = "10873"},
    {BAD, ">> OpControlBarrier %workgroup %workgroup %volatile", MODELLED, .vuid = "10874"},
    {ACCEPTED, EXCHANGE(both_ways, acquire_visible), SHARED, MODELLED,
     .vuid = "10875 10876 10877 10878 10879"},
    {BAD, ">>" EXCHANGE(both, release), SHARED, .vuid = "10875"},
    {BAD, ">>" EXCHANGE(relaxed, acquire), SHARED, .vuid = "10876"},
    {BAD, ">>" EXCHANGE(both, acquire_more), SHARED, .vuid = "10877"},
    {BAD, ">>" EXCHANGE(both, acquire_visible), SHARED, MODELLED, .vuid = "10878"},
    {BAD, ">>" EXCHANGE(volatile, relaxed), SHARED, MODELLED, .vuid = "10879"},
};
CLIENT_CASES(vulkan_scopes, &shared, semantics)
