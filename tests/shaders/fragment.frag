// glslang: --target-env vulkan1.1
// glslang: --target-env vulkan1.3
#version 460
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_terminate_invocation : require
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_EXT_expect_assume : require
#extension GL_EXT_shader_quad_control : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_EXT_maximal_reconvergence : require
#extension GL_EXT_debug_printf : require

layout(pixel_interlock_ordered, early_fragment_tests, full_quads) in;
layout(binding = 0) coherent buffer Data { vec4 blended; };
layout(location = 0) centroid in vec2 at;
layout(location = 1) pervertexEXT in float corners[];
layout(location = 2, component = 1) flat in int kind;
layout(location = 0, index = 1) out vec4 colour;

void main() [[maximally_reconverges]] {
    colour = vec4(interpolateAtOffset(at, vec2(0.25)), interpolateAtSample(at, 1) + interpolateAtCentroid(at));
    colour.xy += dFdxFine(at) + dFdyCoarse(at) + fwidth(at) + corners[1] * gl_BaryCoordEXT.y;
    beginInvocationInterlockARB();
    blended += colour;
    endInvocationInterlockARB();
    assumeEXT(kind >= 0);
    if (expectEXT(kind, 0) == 1) demote;
    if (subgroupQuadAny(helperInvocationEXT())) terminateInvocation;
    debugPrintfEXT("kind %d at %v2f", kind, at);
}
