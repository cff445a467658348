/* The full level's rules for variables, loads, stores and copies. */
#include "snippet.h"

#define RESULT SPVW_CODE_RESULT_TYPE
#define TYPE SPVW_CODE_OPERAND_TYPE
#define CLASS SPVW_CODE_STORAGE_CLASS
#define FEATURE SPVW_CODE_USE_NEEDS_FEATURE
#define OPERANDS SPVW_CODE_MEMORY_OPERANDS
#define MODEL SPVW_CODE_EXECUTION_MODEL

/* The variable %v, of the pointer type %p. */
#define VARIABLE(class, type) "%p = OpTypePointer " class " " type " %v = OpVariable %p " class " "
#define BAD_VARIABLE(class, type)                                                                  \
    "%p = OpTypePointer " class " " type " >> %v = OpVariable %p " class " "
#define UNTYPED "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\""

Test(full_memory, a_variable_matches_its_type_and_initializer)
{
    static const snippet cases[] = {
        {RESULT, .globals = ">> %v = OpVariable %int Private"},
        {CLASS, .globals = "%p = OpTypePointer Private %int >> %v = OpVariable %p Workgroup"},
        {ACCEPTED, .globals = VARIABLE("Private", "%int") "%int_1"},
        {TYPE, .globals = BAD_VARIABLE("Private", "%int") "%uint_1"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT,
         .globals = "%u = OpUndef %int " BAD_VARIABLE("Private", "%int") "%u"},
        {CLASS, .globals = BAD_VARIABLE("Input", "%int") "%int_1"},
        {CLASS, .globals = BAD_VARIABLE("Generic", "%uint"), .model = "Kernel",
         .head = "OpCapability GenericPointer"},
        {ACCEPTED, .model = "Kernel",
         .globals = VARIABLE("CrossWorkgroup", "%uint") "%q = OpTypePointer Function %p",
         .body = "%w = OpVariable %q Function %v"},
    };
    expect_snippets(NULL, cases);
}

Test(full_memory, an_untyped_variable_says_what_it_holds)
{
    static const snippet shared = {.head = UNTYPED,
                                   .globals = "%p = OpTypeUntypedPointerKHR Private"};
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%v = OpUntypedVariableKHR %p Private %int %int_1"},
        {TYPE, .globals = ">> %v = OpUntypedVariableKHR %p Private %int %uint_1"},
        {CLASS, .globals = ">> %v = OpUntypedVariableKHR %p Private"},
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = ">> %v = OpUntypedVariableKHR %p Private %int_1"},
        {RESULT, .globals = ">> %v = OpVariable %p Private"},
    };
    expect_snippets(&shared, cases);
}

Test(full_memory, only_built_in_booleans_are_seen_from_outside)
{
    static const snippet shared = {.model = "Fragment", .globals = "%s = OpTypeStruct %bool"};
    static const snippet cases[] = {
        {ACCEPTED, .globals = VARIABLE("Workgroup", "%s")},
        {CLASS, .globals = BAD_VARIABLE("Uniform", "%s")},
        {CLASS, .globals = BAD_VARIABLE("Input", "%s")},
        {CLASS, .globals = BAD_VARIABLE("Output", "%v2bool")},
        {ACCEPTED, .globals = VARIABLE("Input", "%bool"),
         .annotations = "OpDecorate %v BuiltIn FrontFacing"},
        {ACCEPTED, .globals = "%a = OpTypeArray %s %int_2 " VARIABLE("Input", "%a"),
         .annotations = "OpMemberDecorate %s 0 BuiltIn FrontFacing"},
    };
    expect_snippets(&shared, cases);
}

Test(full_memory, a_tile_attachment_is_a_bound_2d_image)
{
#define BOUND "OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0"
#define IMAGE(dim) "%i = OpTypeImage %float " dim " 0 0 0 2 Rgba8 "
    static const snippet shared = {.model = "Fragment",
                                   .head = "OpCapability ImageQuery OpCapability TileShadingQCOM "
                                           "OpExtension \"SPV_QCOM_tile_shading\""};
    static const snippet cases[] = {
        {ACCEPTED, .globals = IMAGE("2D") VARIABLE("TileAttachmentQCOM", "%i"),
         .annotations = BOUND},
        {CLASS, "%x = OpLoad %i %v >> %y = OpImageQuerySize %v2int %x",
         IMAGE("2D") VARIABLE("TileAttachmentQCOM", "%i"), .annotations = BOUND},
        {CLASS, .globals = IMAGE("3D") BAD_VARIABLE("TileAttachmentQCOM", "%i"),
         .annotations = BOUND},
        {CLASS, .globals = IMAGE("2D") BAD_VARIABLE("TileAttachmentQCOM", "%i")},
    };
    expect_snippets(&shared, cases);
}

Test(full_memory, loads_and_stores_match_their_pointers)
{
    static const snippet shared = {.globals = "%r = OpTypeRuntimeArray %int"};
#define PRIVATE .globals = VARIABLE("Private", "%int")
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpLoad %int %v OpStore %v %x OpCopyMemory %v %v", PRIVATE},
        {RESULT, ">> %x = OpLoad %uint %v", PRIVATE},
        {TYPE, ">> %x = OpLoad %int %int_1"},
        {TYPE, ">> OpStore %v %uint_1", PRIVATE},
        {TYPE, ">> OpStore %int_1 %int_1"},
        {SPVW_CODE_LOGICAL_POINTER, "%u = OpUndef %p >> %x = OpLoad %int %u", PRIVATE},
        {RESULT, ">> %x = OpLoad %r %v", VARIABLE("Uniform", "%r")},
        {CLASS, ">> OpStore %v %int_1", VARIABLE("UniformConstant", "%int")},
        {CLASS, ">> OpStore %v %int_1", VARIABLE("Input", "%int"), .interface = "%v"},
        {TYPE, ">> OpCopyMemory %v %int_1", PRIVATE},
        {TYPE, "%w = OpVariable %q Function >> OpCopyMemory %v %w",
         PRIVATE "%q = OpTypePointer Function %uint"},
        {TYPE, ">> OpCopyMemory %v %v",
         "%p = OpTypeUntypedPointerKHR Private %v = OpUntypedVariableKHR %p Private %int", UNTYPED},
    };
    expect_snippets(&shared, cases);
}

Test(full_memory, a_sized_copy_has_a_positive_size_in_whole_units)
{
    static const snippet shared = {.head = "OpCapability Addresses",
                                   .globals =
                                       VARIABLE("Private", "%v4int") "%minus = OpConstant %int -4"};
    static const snippet cases[] = {
        {ACCEPTED, "OpCopyMemorySized %v %v %int_4"},
        {TYPE, ">> OpCopyMemorySized %v %v %float_1"},
        {SPVW_CODE_OPERAND_VALUE, ">> OpCopyMemorySized %v %v %int_0"},
        {SPVW_CODE_OPERAND_VALUE, ">> OpCopyMemorySized %v %v %minus"},
        {FEATURE, ">> OpCopyMemorySized %v %v %int_2"},
        {ACCEPTED, "OpCopyMemorySized %v %v %int_2", .head = "OpCapability Int16"},
        {FEATURE, ">> OpCopyMemorySized %v %v %int_3", .head = "OpCapability Int16"},
        {ACCEPTED, "OpCopyMemorySized %v %v %int_3", .head = "OpCapability Int8"},
    };
    expect_snippets(&shared, cases);
}

Test(full_memory, memory_operands_fit_the_access)
{
#define LOAD ">> %x = OpLoad %int %v "
    static const snippet shared = {
        .head = ".version 1.5 OpCapability VulkanMemoryModel",
        .memory = "Logical Vulkan",
        .interface = "%v %w",
        .globals = VARIABLE("Workgroup", "%int") "%q = OpTypePointer Private %int "
                                                 "%w = OpVariable %q Private"};
    static const snippet cases[] = {
        {ACCEPTED, LOAD "Aligned|MakePointerVisible|NonPrivatePointer 1 %int_2"},
        {OPERANDS, LOAD "Aligned 3"},
        {OPERANDS, LOAD "Aligned 0"},
        {OPERANDS, LOAD "MakePointerVisible %int_2"},
        {OPERANDS, LOAD "MakePointerAvailable|NonPrivatePointer %int_2"},
        {TYPE, LOAD "Aligned|MakePointerVisible|NonPrivatePointer 4 %float_1"},
        {OPERANDS, ">> %x = OpLoad %int %w NonPrivatePointer"},
        {ACCEPTED, "OpStore %v %int_1 MakePointerAvailable|NonPrivatePointer %int_2"},
        {OPERANDS, ">> OpStore %v %int_1 MakePointerVisible|NonPrivatePointer %int_2"},
        {ACCEPTED, "OpCopyMemory %v %v MakePointerAvailable|NonPrivatePointer %int_2 "
                   "MakePointerVisible|NonPrivatePointer %int_2"},
        {OPERANDS, ">> OpCopyMemory %v %v MakePointerVisible|NonPrivatePointer %int_2 None"},
        {OPERANDS, ">> OpCopyMemory %v %v None MakePointerAvailable|NonPrivatePointer %int_2"},
        {OPERANDS, ">> OpCopyMemory %v %w NonPrivatePointer"},
        {FEATURE, ">> OpCopyMemory %v %v None None", .interface = "",
         .head = ".version 1.3 OpExtension \"SPV_KHR_vulkan_memory_model\""},
    };
    expect_snippets(&shared, cases);
}

Test(full_memory, a_physical_buffer_is_accessed_aligned)
{
    static const snippet shared = {
        .head = ".version 1.5 OpCapability PhysicalStorageBufferAddresses",
        .memory = "PhysicalStorageBuffer64 GLSL450",
        .globals = "%p = OpTypePointer PhysicalStorageBuffer %v2int %v = OpUndef %p"};
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpLoad %v2int %v Aligned 4"},
        {OPERANDS, ">> %x = OpLoad %v2int %v Aligned 2"},
        {OPERANDS, ">> %x = OpLoad %v2int %v"},
        {OPERANDS, ">> OpStore %v %a_v2int Volatile"},
        {OPERANDS, ">> OpCopyMemory %v %v"},
        {CLASS, .globals = ">> %w = OpVariable %p PhysicalStorageBuffer"},
        {RESULT, .globals = ">> %w = OpConstantNull %p"},
        {CLASS, ">> %x = OpPtrEqual %bool %v %v"},
    };
    expect_snippets(&shared, cases);
}

Test(full_memory, some_storage_classes_belong_to_some_stages)
{
#define RAYS .head = ".version 1.4 OpCapability RayTracingKHR OpExtension \"SPV_KHR_ray_tracing\""
#define MESH                                                                                       \
    .head = ".version 1.4 OpCapability MeshShadingEXT OpExtension \"SPV_EXT_mesh_shader\"",        \
    .model = "MeshEXT",                                                                            \
    .interface = "%v OpExecutionMode %main OutputPoints OpExecutionMode %main OutputVertices 1 "   \
                 "OpExecutionMode %main OutputPrimitivesEXT 1"
    static const snippet shared = {.interface = "%v"};
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpLoad %int %v", VARIABLE("RayPayloadKHR", "%int"), RAYS,
         .model = "MissKHR"},
        {MODEL, ">> %x = OpLoad %int %v", VARIABLE("RayPayloadKHR", "%int"), RAYS,
         .model = "AnyHitKHR"},
        {ACCEPTED, "OpStore %v %int_1", VARIABLE("HitAttributeKHR", "%int"), RAYS,
         .model = "IntersectionKHR"},
        {MODEL, ">> OpStore %v %int_1", VARIABLE("HitAttributeKHR", "%int"), RAYS,
         .model = "AnyHitKHR"},
        {ACCEPTED, "OpStore %v %n",
         "%a = OpTypeArray %int %int_1 %n = OpConstantNull %a " VARIABLE("Output", "%a"), MESH},
        {MODEL, ">> %x = OpLoad %a %v", "%a = OpTypeArray %int %int_1 " VARIABLE("Output", "%a"),
         MESH},
    };
    expect_snippets(&shared, cases);
}

Test(full_memory, narrow_types_without_arithmetic_are_only_moved_and_converted)
{
#define HALF "%c = OpAccessChain %ph %v %int_0 %h = OpLoad %half %c "
    static const snippet shared = {
        .head = "OpCapability StorageBuffer16BitAccess",
        .annotations = "OpDecorate %s BufferBlock OpMemberDecorate %s 0 Offset 0",
        .globals = "%half = OpTypeFloat 16 %s = OpTypeStruct %half "
                   "%ph = OpTypePointer Uniform %half " VARIABLE("Uniform", "%s")};
    static const snippet cases[] = {
        {ACCEPTED, HALF "%f = OpFConvert %float %h %k = OpCopyObject %half %h OpStore %c %k"},
        {FEATURE, HALF ">> %x = OpFNegate %half %h"},
        {ACCEPTED, HALF "%x = OpFNegate %half %h", .head = "OpCapability Float16"},
        {ACCEPTED, HALF, .globals = "", .annotations = "OpDecorate %h RelaxedPrecision"},
        {FEATURE, ">> %x = OpLoad %s %v"},
        {FEATURE, ">> OpCopyMemory %v %v"},
        {FEATURE, ">> %x = OpUndef %half"},
        {FEATURE, .globals = ">> %x = OpConstant %half 1"},
        {FEATURE, .globals = "%q = OpTypePointer Private %s >> %w = OpVariable %q Private"},
        {FEATURE, .globals = ">> %w = OpVariable %ph Uniform"},
        {ACCEPTED, .globals = "%w = OpVariable %ph Uniform",
         .head = "OpCapability UniformAndStorageBuffer16BitAccess"},
    };
    expect_snippets(&shared, cases);
}

Test(full_memory, bfloat16_and_float8_have_no_arithmetic)
{
    static const snippet shared = {
        .head = "OpCapability BFloat16TypeKHR OpCapability Float8EXT "
                "OpExtension \"SPV_KHR_bfloat16\" OpExtension \"SPV_EXT_float8\"",
        .globals = "%bf = OpTypeFloat 16 BFloat16KHR %f8 = OpTypeFloat 8 Float8E4M3EXT "
                   "%b = OpConstantNull %bf %e = OpConstantNull %f8"};
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpFConvert %float %b %y = OpSelect %f8 %true %e %e"},
        {RESULT, ">> %x = OpFAdd %bf %b %b"},
        {RESULT, ">> %x = OpFNegate %f8 %e"},
        {TYPE, ">> %x = OpIsNan %bool %b"},
    };
    expect_snippets(&shared, cases);
}
