// glslang: --target-env vulkan1.1
// glslang: --target-env vulkan1.3
#version 460
#extension GL_KHR_memory_scope_semantics : require

#pragma use_vulkan_memory_model
layout(local_size_x = 8) in;
layout(binding = 0) queuefamilycoherent buffer Data { uint flag; vec4 value; };
layout(binding = 1) nonprivate buffer Other { volatile uint polled; };
layout(binding = 2, rgba8) devicecoherent uniform image2D picture;
layout(binding = 3, r32ui) volatile uniform uimage2D counts;

void main() {
    imageStore(picture, ivec2(0), value + imageLoad(picture, ivec2(imageLoad(counts, ivec2(polled)))));
    memoryBarrier(gl_ScopeQueueFamily, gl_StorageSemanticsImage, gl_SemanticsRelease | gl_SemanticsMakeAvailable);
    atomicCompSwap(flag, 0u, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease | gl_SemanticsVolatile,
                   gl_StorageSemanticsBuffer, gl_SemanticsAcquire | gl_SemanticsVolatile);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquire | gl_SemanticsMakeVisible);
    value = vec4(atomicLoad(polled, gl_ScopeSubgroup, 0, gl_SemanticsRelaxed));
}
