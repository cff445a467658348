/* Inputs and outputs: locations, components, interpolation and transform feedback. */
#include "cases.h"

#define LOCATION SPVW_CODE_LOCATION
#define OVERLAP SPVW_CODE_LOCATION_OVERLAP
#define INTERPOLATION SPVW_CODE_INTERPOLATION
#define TYPE SPVW_CODE_INTERFACE_TYPE
#define FEEDBACK SPVW_CODE_TRANSFORM_FEEDBACK
#define STRICT SPVW_OPTION_STRICT

/* clang-format off */
#define ON(id, decoration) " OpDecorate %" #id " " decoration " "
#define MEMBER(index, decoration) " OpMemberDecorate %B " #index " " decoration " "
#define AT(id, location) ON(id, "Location " #location)
#define AT_PART(id, location, component) AT(id, location) ON(id, "Component " #component)
#define BLOCK ON(B, "Block")
#define VARIABLE(mark, id, class, type) " %" #id "_pointer = OpTypePointer " #class " %" #type mark " %" #id " = OpVariable %" #id "_pointer " #class " "
#define IN(id, type) VARIABLE("", id, Input, type)
#define OUT(id, type) VARIABLE("", id, Output, type)
#define BAD(class, type) VARIABLE(" >>", a, class, type)

/* The faults of a list stand at its entry point, so that is the second, which a case can mark. */
#define STAGE(mark, model, ids, own_modes) .modes = "OpExecutionMode %main LocalSize 1 1 1 " own_modes, .interface = mark " OpEntryPoint " #model " %stage \"stage\" " ids, \
    .functions = "%stage = OpFunction %void None %main_type %first = OpLabel OpReturn OpFunctionEnd"
#define VERTEX(mark, ids) STAGE(mark, Vertex, ids, "")
#define CONTROL(mark, ids) STAGE(mark, TessellationControl, ids, "")
#define EVALUATION(mark, ids) STAGE(mark, TessellationEvaluation, ids, "")
#define GEOMETRY(mark, ids) STAGE(mark, Geometry, ids, "OpExecutionMode %stage InputPoints OpExecutionMode %stage OutputPoints")
#define FRAGMENT(mark, ids) STAGE(mark, Fragment, ids, "OpExecutionMode %stage OriginUpperLeft")
#define MESH(mark, ids) STAGE(mark, MeshEXT, ids, "OpExecutionMode %stage LocalSize 1 1 1 OpExecutionMode %stage OutputPoints OpExecutionMode %stage OutputVertices 2 OpExecutionMode %stage OutputPrimitivesEXT 2"), \
    .head = ".version 1.4 OpCapability MeshShadingEXT OpExtension \"SPV_EXT_mesh_shader\""

static const snippet shared = {
    .target = "vulkan1.2",
    .head = "OpCapability Float64 OpCapability Tessellation OpCapability GeometryStreams OpCapability TransformFeedback",
    .globals = "%double = OpTypeFloat 64 %v2double = OpTypeVector %double 2 %v3double = OpTypeVector %double 3 "
               "%floats = OpTypeArray %float %uint_2 %grid = OpTypeArray %floats %uint_2 %pair = OpTypeStruct %float %float"};

#define TWO "%B = OpTypeStruct %float %float "

static const snippet locations[] = {
    {ACCEPTED, VERTEX("", "%a %b"), .annotations = AT(a, 0) AT(b, 0), .globals = IN(a, float) OUT(b, pair), .vuid = "04916 04917 04918 06672 08721 08722 09557"},
    {LOCATION, VERTEX(">>", "%a"), .globals = IN(a, float), .vuid = "04916"},
    {LOCATION, VERTEX(">>", "%a"), .globals = OUT(a, pair), .vuid = "04917"},
    {LOCATION, VERTEX(">>", "%a"), .annotations = AT(a, 0) MEMBER(1, "Location 1"), .globals = TWO OUT(a, B), .vuid = "04918"},
    {LOCATION, VERTEX(">>", "%a"), .annotations = AT(a, 0) MEMBER(1, "Location 1"), .globals = TWO "%C = OpTypeStruct %B" OUT(a, C), .vuid = "04918"},
    {ACCEPTED, VERTEX("", "%a"), .annotations = BLOCK MEMBER(0, "Location 1") MEMBER(1, "Location 0"), .globals = TWO OUT(a, B), .vuid = "04919"},
    {LOCATION, VERTEX(">>", "%a"), .annotations = BLOCK MEMBER(0, "Location 1"), .globals = TWO OUT(a, B), .vuid = "04919"},
    {SPVW_CODE_ENTRY_POINT_INTERFACE, VERTEX(">>", "%a"), .annotations = MEMBER(0, "BuiltIn PointSize"), .globals = "%B = OpTypeStruct %float" OUT(a, B), .vuid = "04919"},
    {LOCATION, .annotations = AT(a, 0), .globals = BAD(Private, float), .vuid = "06672"},
    {TYPE, VERTEX(">>", "%a"), .annotations = AT(a, 0), .globals = "%sampler = OpTypeSampler" IN(a, sampler)},
    {TYPE, .head = ".version 1.5 OpCapability PhysicalStorageBufferAddresses", .memory = "PhysicalStorageBuffer64 GLSL450",
     .globals = "%address = OpTypePointer PhysicalStorageBuffer %float" BAD(Input, address), .vuid = "09557"},
    {ACCEPTED, MESH("", "%a"), .globals = OUT(a, floats)},
    {LOCATION, MESH(">>", "%a"), .globals = OUT(a, floats), .vuid = "04916", .flags = STRICT},
    {ACCEPTED, FRAGMENT("", "%a"), .annotations = AT(a, 0) ON(a, "Index 1"), .globals = OUT(a, float)},
    {LOCATION, VERTEX(">>", "%a"), .annotations = AT(a, 0) ON(a, "Index 1"), .globals = OUT(a, float)},
    {LOCATION, .annotations = ON(a, "Index 1"), .globals = BAD(Input, float)},
    {LOCATION, VERTEX("", "%a"), .annotations = AT(a, 0) ON(a, "Index 1"), .globals = BAD(Input, float)},
    {LOCATION, VERTEX(">>", "%a"), .annotations = BLOCK MEMBER(0, "BuiltIn Position") ON(a, "Index 1"), .globals = "%B = OpTypeStruct %v4float" OUT(a, B)},
    {ACCEPTED, VERTEX("", "%a"), .annotations = ON(a, "BuiltIn Position") ON(a, "Index 1"), .globals = OUT(a, v4float)},
    {LOCATION, VERTEX(">>", "%a"), .annotations = ON(a, "BuiltIn Position") ON(a, "Index 1"), .globals = OUT(a, v4float), .flags = STRICT},
};
CLIENT_CASES(vulkan_locations, &shared, locations)

#define PARAMETER .globals = "%pointer = OpTypePointer Function %float %takes = OpTypeFunction %void %pointer", \
    .functions = "%f = OpFunction %void None %takes >> %a = OpFunctionParameter %pointer %l = OpLabel OpReturn OpFunctionEnd"

static const snippet components[] = {
    {ACCEPTED, .annotations = AT_PART(a, 0, 3) AT_PART(b, 0, 1), .globals = IN(a, floats) OUT(b, v3float), .vuid = "04920 04921 10583"},
    {ACCEPTED, .annotations = AT_PART(a, 0, 2) AT_PART(b, 0, 0), .globals = IN(a, double) OUT(b, v2double), .vuid = "04922 04923 07703"},
    {LOCATION, .annotations = AT_PART(a, 0, 4), .globals = BAD(Input, float), .vuid = "04920"},
    {LOCATION, .annotations = AT_PART(a, 0, 2), .globals = BAD(Input, v3float), .vuid = "04921"},
    {LOCATION, .annotations = AT_PART(a, 0, 2), .globals = BAD(Input, v2double), .vuid = "04922"},
    {LOCATION, .annotations = AT_PART(a, 0, 1), .globals = BAD(Input, double), .vuid = "04923"},
    {LOCATION, .annotations = AT_PART(a, 0, 0), .globals = BAD(Input, v3double), .vuid = "07703"},
    {LOCATION, .annotations = AT_PART(a, 0, 0), .globals = BAD(Input, mat2), .vuid = "10583"},
    {LOCATION, .annotations = MEMBER(1, "Component 4"), .globals = ">> " TWO, .vuid = "04920"},
    {LOCATION, .annotations = ON(a, "Component 0"), PARAMETER, .vuid = "06672"},
    {ACCEPTED, GEOMETRY("", "%a %b"), .annotations = AT_PART(a, 0, 1) AT_PART(b, 0, 1), .globals = IN(a, grid) OUT(b, floats), .vuid = "10584 10585", .flags = STRICT},
    {LOCATION, VERTEX(">>", "%a"), .annotations = AT_PART(a, 0, 1), .globals = IN(a, grid), .vuid = "10584", .flags = STRICT},
    {LOCATION, VERTEX(">>", "%a"), .annotations = AT_PART(a, 0, 1), .globals = OUT(a, grid), .vuid = "10585", .flags = STRICT},
};
CLIENT_CASES(vulkan_locations, &shared, components)

/* The type at location 1, and a float at another. */
#define APART(type, location, component) ACCEPTED, VERTEX("", "%a %b"), .annotations = AT(a, 1) AT_PART(b, location, component), .globals = type OUT(b, float)
#define CLASH(type, location, component) OVERLAP, VERTEX(">>", "%a %b"), .annotations = AT(a, 1) AT_PART(b, location, component), .globals = type OUT(b, float), .vuid = "08722"
#define ARRAY(element, length) "%n = " length " %A = OpTypeArray %" #element " %n" OUT(a, A)
#define TILES .target = "vulkan1.3", .head = ".version 1.4 OpCapability TileImageColorReadAccessEXT OpExtension \"SPV_EXT_shader_tile_image\""
#define TILE_IMAGES "%image = OpTypeImage %float TileImageDataEXT 0 0 0 2 Unknown %images = OpTypeArray %image %uint_2" VARIABLE("", a, TileImageEXT, images) VARIABLE("", b, TileImageEXT, image)

static const snippet overlaps[] = {
    {OVERLAP, VERTEX(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 0), .globals = IN(a, float) IN(b, float), .vuid = "08721"},
    {ACCEPTED, VERTEX("", "%a %a"), .annotations = AT(a, 0), .globals = IN(a, float)},
    {APART(OUT(a, v2float), 1, 2)}, {CLASH(OUT(a, v2float), 1, 1)},
    {APART(OUT(a, float), 65, 0)},
    {APART(OUT(a, v3double), 2, 2)}, {CLASH(OUT(a, v3double), 2, 1)}, {CLASH(OUT(a, v3double), 1, 3)},
    {APART(OUT(a, floats), 2, 1)}, {CLASH(OUT(a, floats), 2, 0)},
    {APART(OUT(a, mat3), 4, 0)}, {CLASH(OUT(a, mat3), 3, 0)},
    {APART(OUT(a, pair), 3, 0)}, {CLASH(OUT(a, pair), 2, 0)},
    {APART(ARRAY(v3double, "OpConstant %uint 2"), 4, 2)}, {CLASH(ARRAY(v3double, "OpConstant %uint 2"), 3, 2)},
    {APART(ARRAY(float, "OpSpecConstant %uint 2"), 2, 0)}, {CLASH(ARRAY(float, "OpSpecConstant %uint 2"), 1, 0)},
    {APART(ARRAY(float, "OpConstant %uint 4294967295"), 0, 0)},
    {CLASH(ARRAY(mat4, "OpConstant %uint 4294967295"), 4000000000, 0), .differs = "08722 holds for every location, and not only the first 4,096"},
    {CLASH(OUT(a, grid), 2, 0), .differs = "each element of an array takes locations, in an inner dimension too"},
    {OVERLAP, VERTEX(">>", "%a"), .annotations = BLOCK MEMBER(0, "Location 1") MEMBER(1, "Location 1"), .globals = TWO OUT(a, B), .vuid = "08722"},
    {ACCEPTED, VERTEX("", "%a"), .annotations = BLOCK MEMBER(0, "Location 1") MEMBER(1, "Location 1") MEMBER(1, "Component 1"), .globals = TWO OUT(a, B)},
    {OVERLAP, VERTEX(">>", "%a %b"), .annotations = BLOCK MEMBER(0, "Location 0") MEMBER(1, "Location 1"), .globals = TWO OUT(a, B) OUT(b, B), .vuid = "08722"},

    /* The dimension for vertices takes no locations. */
    {ACCEPTED, CONTROL("", "%a %b"), .annotations = AT(a, 0) AT(b, 1), .globals = OUT(a, floats) OUT(b, floats), .vuid = "10586", .flags = STRICT},
    {OVERLAP, CONTROL(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 1) ON(a, "Patch") ON(b, "Patch"), .globals = OUT(a, floats) OUT(b, floats), .vuid = "08722"},
    {ACCEPTED, EVALUATION("", "%a %b"), .annotations = AT(a, 0) AT(b, 1), .globals = IN(a, floats) IN(b, floats), .vuid = "10588", .flags = STRICT},
    {OVERLAP, EVALUATION(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 1), .globals = OUT(a, floats) OUT(b, floats), .vuid = "08722"},
    {ACCEPTED, MESH("", "%a %b"), .annotations = AT(a, 0) AT(b, 1) ON(b, "PerPrimitiveEXT"), .globals = OUT(a, floats) OUT(b, floats), .flags = STRICT},
    {OVERLAP, MESH(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 1) ON(b, "PerPrimitiveEXT"), .globals = OUT(a, grid) OUT(b, floats), .vuid = "08722", .flags = STRICT},

    /* Patches, streams and indexes. */
    {OVERLAP, CONTROL(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 0) ON(b, "Patch"), .globals = OUT(a, floats) OUT(b, float), .vuid = "10586", .flags = STRICT},
    {OVERLAP, EVALUATION(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 0) ON(b, "Patch"), .globals = IN(a, floats) IN(b, float), .vuid = "10588", .flags = STRICT},
    {OVERLAP, GEOMETRY(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 0) ON(b, "Stream 1"), .globals = OUT(a, float) OUT(b, float), .vuid = "10586", .flags = STRICT},
    {OVERLAP, GEOMETRY(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 0) ON(b, "Stream 0"), .globals = OUT(a, float) OUT(b, float), .vuid = "08722"},
    {ACCEPTED, FRAGMENT("", "%a %b"), .annotations = AT(a, 0) AT(b, 0) ON(b, "Index 1"), .globals = OUT(a, float) OUT(b, float), .flags = STRICT},
    {OVERLAP, FRAGMENT(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 0) ON(b, "Index 0"), .globals = OUT(a, float) OUT(b, float), .vuid = "08722"},

    {ACCEPTED, TILES, FRAGMENT("", "%a %b"), .annotations = AT(a, 0) AT(b, 2), .globals = TILE_IMAGES, .vuid = "08723", .flags = STRICT},
    {OVERLAP, TILES, FRAGMENT(">>", "%a %b"), .annotations = AT(a, 0) AT(b, 1), .globals = TILE_IMAGES, .vuid = "08723", .flags = STRICT},
    {TYPE, TILES, .annotations = AT(a, 0), .globals = BAD(TileImageEXT, float), .vuid = "08724", .flags = STRICT},
};
CLIENT_CASES(vulkan_locations, &shared, overlaps)

#define BARYCENTRIC .head = "OpCapability FragmentBarycentricKHR OpExtension \"SPV_KHR_fragment_shader_barycentric\""
#define PER_VERTEX AT(a, 0) ON(a, "PerVertexKHR")

static const snippet interpolation[] = {
    {ACCEPTED, FRAGMENT("", "%a"), .annotations = AT(a, 0) ON(a, "Flat"), .globals = IN(a, v2int), .vuid = "04670 04744 06202"},
    {ACCEPTED, VERTEX("", "%a"), .annotations = AT(a, 0) ON(a, "Centroid"), .globals = OUT(a, float), .vuid = "06201"},
    {INTERPOLATION, .annotations = ON(a, "NoPerspective"), .globals = BAD(Private, float), .vuid = "04670"},
    {INTERPOLATION, .annotations = ON(a, "Flat"), PARAMETER, .vuid = "04670"},
    {INTERPOLATION, FRAGMENT(">>", "%a"), .annotations = AT(a, 0) ON(a, "Centroid"), .globals = OUT(a, float), .vuid = "06201"},
    {INTERPOLATION, VERTEX(">>", "%a"), .annotations = AT(a, 0) ON(a, "Flat"), .globals = IN(a, float), .vuid = "06202"},
    {INTERPOLATION, VERTEX(">>", "%a"), .annotations = AT(a, 0) MEMBER(1, "Flat"), .globals = TWO IN(a, B), .vuid = "06202", .flags = STRICT},
    {INTERPOLATION, FRAGMENT(">>", "%a"), .annotations = AT(a, 0), .globals = IN(a, v2int), .vuid = "04744"},
    {INTERPOLATION, FRAGMENT(">>", "%a"), .annotations = AT(a, 0), .globals = IN(a, double), .vuid = "04744"},
    {INTERPOLATION, FRAGMENT(">>", "%a"), .annotations = ON(a, "BuiltIn PrimitiveId"), .globals = IN(a, int), .vuid = "04744"},
    {INTERPOLATION, FRAGMENT(">>", "%a"), .annotations = AT(a, 0), .globals = IN(a, v2double), .vuid = "04744", .flags = STRICT},
    {INTERPOLATION, FRAGMENT(">>", "%a"), .annotations = AT(a, 0) MEMBER(0, "Flat"), .globals = "%B = OpTypeStruct %float %int" IN(a, B), .vuid = "04744", .flags = STRICT},
    {ACCEPTED, FRAGMENT("", "%a"), .annotations = AT(a, 0) MEMBER(1, "Flat"), .globals = "%S = OpTypeStruct %int %B = OpTypeStruct %float %S" IN(a, B), .flags = STRICT},

    {ACCEPTED, BARYCENTRIC, FRAGMENT("", "%a %b"), .annotations = PER_VERTEX AT(b, 1), .globals = IN(a, floats) IN(b, float), .vuid = "06777 06778"},
    {INTERPOLATION, BARYCENTRIC, .annotations = PER_VERTEX, .globals = BAD(Output, floats), .vuid = "06777"},
    {INTERPOLATION, BARYCENTRIC, VERTEX(">>", "%a"), .annotations = PER_VERTEX, .globals = IN(a, floats), .vuid = "06777"},
    {INTERPOLATION, BARYCENTRIC, VERTEX("", "%a"), .annotations = PER_VERTEX, .globals = BAD(Output, floats), .vuid = "06777"},
    {ACCEPTED, BARYCENTRIC, FRAGMENT("", "%a"), .annotations = ON(a, "BuiltIn FragCoord") ON(a, "PerVertexKHR"), .globals = IN(a, v4float)},
    {TYPE, BARYCENTRIC, FRAGMENT(">>", "%a"), .annotations = ON(a, "BuiltIn FragCoord") ON(a, "PerVertexKHR"), .globals = IN(a, v4float), .vuid = "06778", .flags = STRICT},
    {INTERPOLATION, BARYCENTRIC, .annotations = ">>" ON(floats, "PerVertexKHR"), .vuid = "06777"},
    {TYPE, BARYCENTRIC, FRAGMENT(">>", "%a"), .annotations = PER_VERTEX, .globals = IN(a, float), .vuid = "06778"},

    {ACCEPTED, FRAGMENT("", "%a %b"), .annotations = AT(a, 0) AT_PART(b, 1, 1) ON(a, "Flat") ON(b, "Flat"), .globals = IN(a, floats) IN(b, float), .vuid = "10604", .flags = STRICT},
    {INTERPOLATION, FRAGMENT(">>", "%a %b"), .annotations = AT(a, 0) AT_PART(b, 1, 1) ON(b, "Flat"), .globals = IN(a, floats) IN(b, float), .vuid = "10604", .flags = STRICT},
};
CLIENT_CASES(vulkan_locations, &shared, interpolation)

#define INTO(id, buffer, stride) ON(id, "XfbBuffer " #buffer) ON(id, "XfbStride " #stride)
#define CAPTURE(id, location, offset) AT(id, location) INTO(id, 0, 32) ON(id, "Offset " #offset)
#define CAPTURED_BLOCK(stride, first, second) AT(a, 0) BLOCK INTO(a, 0, stride) MEMBER(0, "Offset " #first) MEMBER(1, "Offset " #second)
#define MIXED "%B = OpTypeStruct %float %double" OUT(a, B)
#define BOTH OUT(a, v3float) OUT(b, float)
#define KEPT(ids) ACCEPTED, GEOMETRY("", ids), .flags = STRICT
#define LOST(ids) FEEDBACK, GEOMETRY(">>", ids), .flags = STRICT

static const snippet transform_feedback[] = {
    {KEPT("%a %b"), .annotations = CAPTURE(a, 0, 4) CAPTURE(b, 1, 16), .globals = BOTH, .vuid = "04691 04692 04693 04694 04696 04716"},
    {KEPT("%a"), .annotations = CAPTURED_BLOCK(16, 0, 8) MEMBER(1, "XfbBuffer 0"), .globals = MIXED, .vuid = "04687 04689 04690 04697"},
    {KEPT("%a %b"), .annotations = CAPTURE(a, 0, 0) AT(b, 1) INTO(b, 1, 4) ON(b, "Offset 0") ON(b, "Stream 1"), .globals = BOTH},
    {LOST("%a"), .annotations = AT(a, 0) ON(a, "Offset 0") ON(a, "XfbBuffer 0"), .globals = OUT(a, float), .vuid = "04716"},
    {LOST("%a"), .annotations = CAPTURE(a, 0, 2), .globals = OUT(a, float), .vuid = "04691"},
    {LOST("%a"), .annotations = CAPTURE(a, 0, 4), .globals = MIXED, .vuid = "04687"},
    {LOST("%a"), .head = "OpCapability StorageInputOutput16", .annotations = CAPTURE(a, 0, 0), .globals = "%half = OpTypeFloat 16" OUT(a, half), .vuid = "04692"},
    {LOST("%a"), .annotations = CAPTURED_BLOCK(16, 4, 8), .globals = MIXED, .vuid = "04690"},
    {LOST("%a"), .annotations = CAPTURED_BLOCK(20, 0, 8), .globals = MIXED, .vuid = "04689"},
    {LOST("%a"), .annotations = CAPTURED_BLOCK(16, 0, 8) MEMBER(1, "XfbBuffer 1"), .globals = MIXED, .vuid = "04697"},
    {LOST("%a"), .annotations = CAPTURED_BLOCK(16, 0, 8) MEMBER(1, "XfbStride 24"), .globals = MIXED, .vuid = "04693"},
    {LOST("%a %b"), .annotations = CAPTURE(a, 0, 0) AT(b, 1) INTO(b, 0, 16), .globals = BOTH, .vuid = "04693"},
    {LOST("%a %b"), .annotations = CAPTURE(a, 0, 0) CAPTURE(b, 1, 12) ON(b, "Stream 1"), .globals = BOTH, .vuid = "04694"},
    {LOST("%a %b"), .annotations = CAPTURE(a, 0, 4) CAPTURE(b, 1, 12), .globals = BOTH, .vuid = "04696"},
    {LOST("%a %b"), .annotations = CAPTURE(a, 0, 0) CAPTURE(b, 2, 12), .globals = MIXED OUT(b, float), .vuid = "04696"},
    {KEPT("%a %b"), .annotations = CAPTURE(a, 0, 0) CAPTURE(b, 2, 16), .globals = MIXED OUT(b, float)},
};
CLIENT_CASES(vulkan_locations, &shared, transform_feedback)
/* clang-format on */
