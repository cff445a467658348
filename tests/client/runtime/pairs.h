/* Cases for a device's rules, each from either side of its boundary. */
#ifndef TESTS_RUNTIME_PAIRS_H
#define TESTS_RUNTIME_PAIRS_H

#include "../cases.h"

/* A case has choices as in pair.h, in its device too. Its good side must pass, and its bad side
 * have its code and VUID. A feature or a limit that is lacking must be the last that the device's
 * text names. Each side must have the same verdict when a pipeline's check follows the module's.
 * A case that is ACCEPTED passes on both sides. */
void expect_device_pairs(const case_table *table);

#define DEVICE_PAIRS(suite, shared, cases)                                                         \
    REGISTER_CASES(shared, cases, true)                                                            \
    Test(suite, cases)                                                                             \
    {                                                                                              \
        expect_device_pairs(&cases##_table);                                                       \
    }

/* Each starts a case. The snippet's other fields follow, by name. */
#define DEVICE(words) .target = "1.4 all " words
#define NEEDS(number, feature) SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = number, DEVICE("[/-]" feature)
#define LIMIT(number, words) SPVW_CODE_UNSUPPORTED_LIMIT, .vuid = number, DEVICE(words)
#define FAULT(number, name) SPVW_CODE_##name, .vuid = number, DEVICE("")
#define PASSES(words) ACCEPTED, DEVICE(words)
/* The good side has `stage`, and the bad one only a stage that no case is in. */
#define IN_STAGES(number, mask, stage)                                                             \
    SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = number,                                                 \
                                   DEVICE(mask "=VK_SHADER_STAGE_[" stage "/GEOMETRY]_BIT")

#define CAP(name) " OpCapability " #name " "
#define EXT(name) " OpExtension \"SPV_" #name "\" "
#define MODE(text) " OpExecutionMode %main " text " "
#define BOUND(id, binding)                                                                         \
    " OpDecorate " id " DescriptorSet 0 OpDecorate " id " Binding " #binding " "
#define VARIABLE(id, class, type)                                                                  \
    " " id "_p = OpTypePointer " class " " type " " id " = OpVariable " id "_p " class " "
/* %v, a block whose one member has this type. */
#define BLOCK(class, type) " %block = OpTypeStruct " type VARIABLE("%v", class, "%block")
#define LAID_OUT " OpDecorate %block Block OpMemberDecorate %block 0 Offset 0 "
#define SIZED MODE("LocalSize 1 1 1")
#define MESHES ".version 1.4" CAP(MeshShadingEXT) EXT(EXT_mesh_shader)
#define MESH_MODES(vertices, primitives)                                                           \
    MODE("OutputTrianglesEXT")                                                                     \
    MODE("OutputVertices " #vertices) MODE("OutputPrimitivesEXT " #primitives)
#define GEOMETRY_MODES MODE("InputPoints") MODE("OutputLineStrip") MODE("OutputVertices 2")

#endif
