/* What the cases for Vulkan's standalone rules are made of. */
#ifndef TESTS_VULKAN_STANDALONE_H
#define TESTS_VULKAN_STANDALONE_H

#include "cases.h"

#define STRICT SPVW_OPTION_STRICT
#define RAW_HLSL SPVW_OPTION_BEFORE_HLSL_LEGALIZATION

/* Heads. */
#define CAP(name) " OpCapability " #name " "
#define EXT(name) " OpExtension \"SPV_" #name "\" "
#define V1_4 " .version 1.4 "
#define RAYS V1_4 CAP(RayTracingKHR) EXT(KHR_ray_tracing)
#define MESHES V1_4 CAP(MeshShadingEXT) EXT(EXT_mesh_shader)
#define UNTYPED CAP(UntypedPointersKHR) EXT(KHR_untyped_pointers)
#define HEAPS                                                                                      \
    V1_4 CAP(DescriptorHeapEXT)                                                                    \
    UNTYPED EXT(EXT_descriptor_heap)
#define ADDRESSES CAP(Int64) CAP(PhysicalStorageBufferAddresses) EXT(KHR_physical_storage_buffer)
#define COHERENCE CAP(VulkanMemoryModel) EXT(KHR_vulkan_memory_model)
#define TILES CAP(TileShadingQCOM) EXT(QCOM_tile_shading)
#define TILE_IMAGES CAP(TileImageColorReadAccessEXT) EXT(EXT_shader_tile_image)
#define TENSORS CAP(TensorsARM) EXT(ARM_tensors)
#define PHYSICAL "PhysicalStorageBuffer64 GLSL450"

#define MODE(text) " OpExecutionMode %main " text " "
#define SIZED MODE("LocalSize 1 1 1")
#define MESH_MODES(vertices, primitives)                                                           \
    SIZED MODE("OutputPoints") MODE("OutputVertices " #vertices)                                   \
        MODE("OutputPrimitivesEXT " #primitives)

/* The variable %v of the type %p; a refusal of the second is expected at the variable. */
#define VAR(class, type) " %p = OpTypePointer " #class " " type " %v = OpVariable %p " #class " "
#define BAD_VAR(class, type)                                                                       \
    " %p = OpTypePointer " #class " " type " >> %v = OpVariable %p " #class " "
#define BOUND " OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0 "
#define LOCATED " OpDecorate %v Location 0 "

/* The structure %s of one member, and the annotations that make it a block. */
#define STRUCT(member) " %s = OpTypeStruct " member " "
#define OFFSET " OpMemberDecorate %s 0 Offset 0 "
#define BLOCK " OpDecorate %s Block " OFFSET
#define BUFFER_BLOCK " OpDecorate %s BufferBlock " OFFSET
#define RUNTIME " %r = OpTypeRuntimeArray %float "
#define STRIDED " OpDecorate %r ArrayStride 16 "

#define IMAGE(operands) " %i = OpTypeImage " operands " "
#define TEXTURE IMAGE("%float 2D 0 0 0 1 Unknown")
#define SAMPLER " %i = OpTypeSampler "
#define ACCELERATION " %i = OpTypeAccelerationStructureKHR "

#endif
