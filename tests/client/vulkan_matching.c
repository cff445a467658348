/* The rules between stages. Each case has the declarations of two modules. */
#include "device.h"
#include "view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A stage lists %v, and %w if it declares that. It uses %r if it declares that. */
typedef struct stage_text {
    const char *model, *decorations, *globals;
} stage_text;

static const char *modes_of(const char *model)
{
    return strcmp(model, "Fragment") == 0 ? "OpExecutionMode %main OriginUpperLeft"
           : strcmp(model, "Geometry") == 0
               ? "OpExecutionMode %main Triangles OpExecutionMode %main OutputPoints "
                 "OpExecutionMode %main OutputVertices 1"
           : strcmp(model, "MeshEXT") == 0
               ? "OpExecutionMode %main LocalSize 1 1 1 OpExecutionMode %main OutputPoints "
                 "OpExecutionMode %main OutputVertices 3 OpExecutionMode %main OutputPrimitivesEXT "
                 "3"
           : strcmp(model, "TaskEXT") == 0 || strcmp(model, "GLCompute") == 0
               ? "OpExecutionMode %main LocalSize 1 1 1"
               : "";
}

static test_module assemble_stage(stage_text text)
{
    const bool has_resource = strstr(text.globals, "%r =") != NULL;

    return assemblef(
        "OpCapability Tessellation OpCapability Geometry OpCapability Float64 OpCapability Float16 "
        "OpCapability StorageInputOutput16 OpCapability MeshShadingEXT OpCapability "
        "GeometryStreams "
        "OpCapability FragmentBarycentricKHR OpCapability RayTracingKHR %s "
        "OpExtension \"SPV_EXT_mesh_shader\" OpExtension \"SPV_KHR_fragment_shader_barycentric\" "
        "OpExtension \"SPV_KHR_ray_tracing\" OpExtension \"SPV_NV_geometry_shader_passthrough\" "
        "OpMemoryModel Logical GLSL450 OpEntryPoint %s %%main \"main\" %s %s %s %s %s "
        "%%void = OpTypeVoid %%type = OpTypeFunction %%void %%int = OpTypeInt 32 1 "
        "%%uint = OpTypeInt 32 0 %%half = OpTypeFloat 16 %%float = OpTypeFloat 32 "
        "%%double = OpTypeFloat 64 %%v2 = OpTypeVector %%float 2 %%v3 = OpTypeVector %%float 3 "
        "%%v4 = OpTypeVector %%float 4 %%d3 = OpTypeVector %%double 3 %%mat = OpTypeMatrix %%v3 2 "
        "%%two = OpConstant %%uint 2 %%three = OpConstant %%uint 3 "
        "%%image = OpTypeImage %%float 2D 0 0 0 1 Unknown %s "
        "%%main = OpFunction %%void None %%type %%entry = OpLabel %s %s OpFunctionEnd",
        strstr(text.decorations, "Passthrough") ? "OpCapability GeometryShaderPassthroughNV" : "",
        text.model, strstr(text.globals, "%v =") ? "%v" : "",
        strstr(text.globals, "%w =") ? "%w" : "", has_resource ? "%r" : "", modes_of(text.model),
        text.decorations, text.globals, has_resource ? "%copy = OpCopyObject %r_pointer %r" : "",
        strcmp(text.model, "TaskEXT") != 0 ? "OpReturn"
        : strstr(text.globals, "%v =")     ? "OpEmitMeshTasksEXT %two %two %two %v"
                                           : "OpEmitMeshTasksEXT %two %two %two");
}

/* Its memory lasts until the test's process ends. */
static spvw_stage open_stage(stage_text text, const spvw_target *target)
{
    static void *kept[512];
    static size_t kept_count;
    const test_module module = assemble_stage(text);
    const spvw_options options = {.struct_size = sizeof options, .target = target};
    const size_t size =
        spvw_scratch_size_with(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);
    spvw_module *view;
    spvw_stage stage;
    spvw_error error;

    cr_assert_lt(kept_count + 2, sizeof kept / sizeof kept[0]);
    kept[kept_count++] = module.words;
    kept[kept_count++] = malloc(size);
    cr_assert_eq(spvw_module_check(&view, module.words, module.byte_size, &options,
                                   kept[kept_count - 1], size, &error),
                 SPVW_OK, "%s %s: %s", text.decorations, text.globals, message_of(&error));
    stage.view = view;
    cr_assert_eq(spvw_module_find_entry_point(view, NULL, 0, &stage.entry), SPVW_OK);
    return stage;
}

static char sentence[SPVW_MESSAGE_SIZE];

static spvw_misfit match(const spvw_stage *stages, size_t count, uint32_t flags)
{
    const size_t size = spvw_stages_scratch_size(stages, count);
    char *scratch = memset(malloc(size + 1), 0xA5, size + 1);
    spvw_misfit misfit;
    const spvw_status status = spvw_stages_match(stages, count, flags, scratch + 1, size, &misfit);

    cr_assert_eq(status, misfit.error.status);
    cr_assert_lt(spvw_misfit_format(&misfit, stages, sentence, sizeof sentence), sizeof sentence);
    free(scratch);
    return misfit;
}

static spvw_misfit match_two(stage_text earlier, stage_text later, uint32_t flags)
{
    const spvw_target *target = spvw_target_find("vulkan1.3");

    return match((spvw_stage[]){open_stage(earlier, target), open_stage(later, target)}, 2, flags);
}

#define VARIABLE(id, class, type)                                                                  \
    " " id "_pointer = OpTypePointer " class " " type " " id " = OpVariable " id                   \
                                             "_pointer " class " "
#define OUT(type) VARIABLE("%v", "Output", type)
#define IN(type) VARIABLE("%v", "Input", type)
#define AT(location) " OpDecorate %v Location " #location " "
#define FLAT_AT(location) AT(location) "OpDecorate %v Flat "
#define WITH(decoration) " OpDecorate %v " decoration " "
#define SECOND_AT(location) " OpDecorate %w Location " #location " "
#define EACH(type) " %each = OpTypeArray " type " %three "
#define PAIR(type) " %pair = OpTypeArray " type " %two "
#define BLOCK(first, second)                                                                       \
    " OpDecorate %s Block OpMemberDecorate %s 0 Location " #first                                  \
    " OpMemberDecorate %s 1 Location " #second " "
#define STRUCT(members) " %s = OpTypeStruct " members " "
#define BUILT_INS(second) "OpDecorate %s Block OpMemberDecorate %s 0 BuiltIn Position " second
#define POINT_SIZE "OpMemberDecorate %s 1 BuiltIn PointSize"
#define PAYLOAD(type) VARIABLE("%v", "TaskPayloadWorkgroupEXT", type)
#define BOUND(binding) "OpDecorate %r DescriptorSet 1 OpDecorate %r Binding " #binding " "
#define HANDLE(type) "%h = " type VARIABLE("%r", "UniformConstant", "%h")
#define BUFFER_AT(binding) BOUND(binding) "OpDecorate %s Block OpMemberDecorate %s 0 Offset 0"
#define BUFFER(class) STRUCT("%float") VARIABLE("%r", class, "%s")

#define VERT "Vertex"
#define TESC "TessellationControl"
#define TESE "TessellationEvaluation"
#define GEOM "Geometry"
#define FRAG "Fragment"

typedef struct match_case {
    stage_text earlier, later;
    const char *rule; /* or NULL if they fit */
    uint32_t location, component, flags;
} match_case;

static void expect_cases(const match_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const spvw_misfit misfit = match_two(cases[i].earlier, cases[i].later, cases[i].flags);

        cr_expect_str_eq(rule_of(&misfit.error), cases[i].rule ? cases[i].rule : "", "case %zu: %s",
                         i, sentence);
        cr_expect_eq(misfit.error.status, cases[i].rule ? SPVW_ERR_INVALID : SPVW_OK, "case %zu",
                     i);
        cr_expect(misfit.location == SPVW_NO_INDEX || (misfit.location == cases[i].location &&
                                                       misfit.component == cases[i].component),
                  "case %zu: %s", i, sentence);
    }
}
#define EXPECT_CASES(...)                                                                          \
    static const match_case cases[] = {__VA_ARGS__};                                               \
    expect_cases(cases, sizeof cases / sizeof cases[0])

#define MISSING "vk-input-has-output"
#define TYPES "vk-component-types-match"
#define LONGER "vk-vector-lengths-match"

Test(matching, components)
{
    EXPECT_CASES(
        {{VERT, AT(1), OUT("%v3")}, {FRAG, AT(1), IN("%v3")}},
        {{VERT, AT(1), OUT("%v3")}, {FRAG, "", ""}},
        {{VERT, "", ""}, {FRAG, AT(1), IN("%v3")}, MISSING, 1, 0},
        {{VERT, AT(1), VARIABLE("%v", "Input", "%v3")}, {FRAG, AT(1), IN("%v3")}, MISSING, 1, 0},
        {{VERT, AT(1), OUT("%v3")}, {FRAG, AT(33), IN("%v3")}, MISSING, 33, 0},
        {{VERT, AT(1), OUT("%v3")}, {FRAG, AT(1), IN("%v4")}, MISSING, 1, 3},
        {{VERT, AT(1), OUT("%v3")},
         {FRAG, AT(1), IN("%v4")},
         MISSING,
         1,
         3,
         SPVW_MATCH_MAINTENANCE4},
        {{VERT, AT(1), OUT("%v3")}, {FRAG, AT(1), IN("%v2")}, LONGER, 1, 0},
        {{VERT, AT(1), OUT("%v3")}, {FRAG, AT(1), IN("%v2")}, .flags = SPVW_MATCH_MAINTENANCE4},
        {{VERT, AT(1), OUT("%v3")}, {FRAG, AT(1) WITH("Component 2"), IN("%float")}},
        {{VERT, AT(1), OUT("%v3")}, {FRAG, AT(1) WITH("Component 3"), IN("%float")}, MISSING, 1, 3},
        {{VERT, AT(0) WITH("Component 2") SECOND_AT(0), OUT("%v2") VARIABLE("%w", "Output", "%v2")},
         {FRAG, AT(0), IN("%v4")}},
        {{VERT, AT(0), OUT("%int")}, {FRAG, FLAT_AT(0), IN("%uint")}},
        {{VERT, AT(0), OUT("%float")}, {FRAG, FLAT_AT(0), IN("%uint")}, TYPES},
        {{VERT, AT(0), OUT("%float")}, {FRAG, AT(0), IN("%half")}, TYPES},
        {{VERT, AT(0), OUT("%v2")}, {FRAG, FLAT_AT(0), IN("%double")}, TYPES},
        {{VERT, AT(1), OUT("%d3")}, {FRAG, FLAT_AT(2), IN("%double")}},
        {{VERT, AT(1), OUT("%d3")},
         {FRAG, FLAT_AT(2) WITH("Component 2"), IN("%double")},
         MISSING,
         2,
         2},
        {{VERT, AT(4294967294), OUT("%v2")}, {FRAG, AT(4294967294), IN("%v2")}},
        {{VERT, AT(0) WITH("RelaxedPrecision"), OUT("%v2")},
         {FRAG, AT(0) WITH("Centroid"), IN("%v2")}});
}

Test(matching, composites)
{
    EXPECT_CASES(
        {{VERT, AT(31), OUT("%mat")}, {FRAG, AT(31), PAIR("%v3") IN("%pair")}},
        {{VERT, AT(31), OUT("%mat")}, {FRAG, AT(31), EACH("%v3") IN("%each")}, MISSING, 33, 0},
        {{VERT, AT(0) WITH("Component 1"), PAIR("%float") OUT("%pair")},
         {FRAG, AT(1) WITH("Component 1"), IN("%float")}},
        {{VERT, AT(0) WITH("Component 1"), PAIR("%float") OUT("%pair")},
         {FRAG, AT(1), IN("%float")},
         MISSING,
         1,
         0},
        {{VERT, BLOCK(5, 2), STRUCT("%v2 %v4") OUT("%s")},
         {FRAG, BLOCK(2, 5), STRUCT("%v4 %v2") IN("%s")}},
        {{VERT, BLOCK(5, 2), STRUCT("%v2 %v4") OUT("%s")},
         {FRAG, BLOCK(5, 2), STRUCT("%v2 %v3") IN("%s")},
         LONGER,
         2,
         0},
        {{VERT, BLOCK(2, 3), STRUCT("%v2 %v4") OUT("%s")},
         {FRAG, AT(2) "OpDecorate %s Block", STRUCT("%v2 %v4") IN("%s")}},
        {{VERT, AT(0), "%t = OpTypeStruct %int %mat" PAIR("%t") STRUCT("%v4 %pair") OUT("%s")},
         {FRAG, FLAT_AT(4), IN("%int")}},
        {{VERT, AT(0), "%t = OpTypeStruct %int %mat" PAIR("%t") STRUCT("%v4 %pair") OUT("%s")},
         {FRAG, FLAT_AT(6), IN("%int")},
         TYPES,
         6,
         0},
        {{VERT, AT(0), "%t = OpTypeStruct" STRUCT("%t %v2 %t") OUT("%s")},
         {FRAG, AT(0), IN("%v2")}});
}

Test(matching, vertices_patches_and_primitives)
{
    EXPECT_CASES(
        {{VERT, AT(0), OUT("%v3")}, {TESC, AT(0), EACH("%v3") IN("%each")}},
        {{VERT, AT(0), OUT("%v3")}, {GEOM, AT(0), EACH("%v3") IN("%each")}},
        {{VERT, AT(0), OUT("%v3")},
         {GEOM, AT(0), PAIR("%v3") EACH("%pair") IN("%each")},
         MISSING,
         1,
         0},
        {{VERT, AT(0), OUT("%v3")}, {FRAG, AT(0) WITH("PerVertexKHR"), EACH("%v3") IN("%each")}},
        {{TESC, AT(0), PAIR("%v3") OUT("%pair")}, {TESE, AT(0), EACH("%v3") IN("%each")}},
        {{TESC, AT(0), PAIR("%v3") OUT("%pair")},
         {TESE, AT(1), EACH("%v3") IN("%each")},
         MISSING,
         1,
         0},
        {{TESC, AT(0) WITH("Patch"), PAIR("%v3") OUT("%pair")},
         {TESE, AT(1) WITH("Patch"), IN("%v3")}},
        {{TESC, AT(0) WITH("Patch"), OUT("%v3")},
         {TESE, AT(0), EACH("%v3") IN("%each")},
         "vk-patches-match"},
        {{TESC, BLOCK(0, 1) "OpMemberDecorate %s 0 Patch OpMemberDecorate %s 1 Patch",
          STRUCT("%v2 %v3") OUT("%s")},
         {TESE, AT(1) WITH("Patch"), IN("%v3")}},
        {{TESC, AT(0) WITH("Patch") SECOND_AT(0),
          OUT("%int") EACH("%v3") VARIABLE("%w", "Output", "%each")},
         {TESE, AT(0), EACH("%v3") IN("%each")}},
        {{GEOM, AT(0) WITH("Stream 1") SECOND_AT(0), OUT("%int") VARIABLE("%w", "Output", "%v3")},
         {FRAG, AT(0), IN("%v3")}},
        {{GEOM, AT(0) WITH("PassthroughNV"), EACH("%v3") IN("%each")}, {FRAG, AT(0), IN("%v3")}},
        {{GEOM, AT(0), EACH("%v3") IN("%each")}, {FRAG, AT(0), IN("%v3")}, MISSING},
        {{"MeshEXT", AT(0), EACH("%v3") OUT("%each")}, {FRAG, AT(0), IN("%v3")}},
        {{"MeshEXT", AT(0), EACH("%v3") OUT("%each")}, {FRAG, AT(1), IN("%v3")}, MISSING, 1, 0},
        {{"MeshEXT", AT(0) WITH("PerPrimitiveEXT"), EACH("%v3") OUT("%each")},
         {FRAG, AT(0) WITH("PerPrimitiveEXT"), IN("%v3")}},
        {{"MeshEXT", AT(0) WITH("PerPrimitiveEXT"), EACH("%v3") OUT("%each")},
         {FRAG, AT(0), IN("%v3")},
         "vk-per-primitive-matches"},
        {{"MeshEXT", AT(0) "OpDecorate %s Block OpMemberDecorate %s 0 PerPrimitiveEXT",
          STRUCT("%v3") EACH("%s") OUT("%each")},
         {FRAG, AT(0) WITH("PerPrimitiveEXT"), IN("%v3")}});
}

Test(matching, built_in_blocks_and_payloads)
{
    EXPECT_CASES({{VERT, BUILT_INS(POINT_SIZE), STRUCT("%v4 %float") OUT("%s")},
                  {GEOM, BUILT_INS(POINT_SIZE), STRUCT("%v4 %float") EACH("%s") IN("%each")}},
                 {{VERT, BUILT_INS(""), STRUCT("%v4") OUT("%s")},
                  {GEOM, BUILT_INS(POINT_SIZE), STRUCT("%v4 %float") EACH("%s") IN("%each")},
                  "vk-built-in-blocks-match"},
                 {{VERT, BUILT_INS(POINT_SIZE), STRUCT("%v4 %float") OUT("%s")},
                  {TESC, BUILT_INS(""), STRUCT("%v4") EACH("%s") IN("%each")},
                  "vk-built-in-blocks-match"},
                 {{VERT, WITH("BuiltIn Position"), OUT("%v4")},
                  {TESC, BUILT_INS(""), STRUCT("%v4") EACH("%s") IN("%each")}},
                 {{"TaskEXT", "", PAIR("%mat") STRUCT("%int %pair") PAYLOAD("%s")},
                  {"MeshEXT", "", PAIR("%mat") STRUCT("%uint %pair") PAYLOAD("%s")}},
                 {{"TaskEXT", "", PAIR("%mat") STRUCT("%pair %int") PAYLOAD("%s")},
                  {"MeshEXT", "", EACH("%mat") STRUCT("%each %int") PAYLOAD("%s")},
                  "vk-task-payloads-match"},
                 {{"TaskEXT", "", "%t = OpTypeStruct %v2" STRUCT("%t %int") PAYLOAD("%s")},
                  {"MeshEXT", "", "%t = OpTypeStruct %v2" STRUCT("%t %float") PAYLOAD("%s")},
                  "vk-task-payloads-match"},
                 {{"TaskEXT", "", PAYLOAD("%int")}, {"MeshEXT", "", ""}},
                 {{"TaskEXT", "", ""}, {"MeshEXT", "", PAYLOAD("%int")}, "vk-task-has-payload"});
}

Test(matching, descriptor_types)
{
    EXPECT_CASES(
        {{VERT, BUFFER_AT(2), BUFFER("Uniform")}, {FRAG, BUFFER_AT(2), BUFFER("Uniform")}},
        {{VERT, BUFFER_AT(2), BUFFER("Uniform")}, {FRAG, BUFFER_AT(3), BUFFER("StorageBuffer")}},
        {{VERT, BUFFER_AT(2), BUFFER("Uniform")},
         {FRAG, BUFFER_AT(2), BUFFER("StorageBuffer")},
         "vk-graphics-descriptor-type"},
        {{VERT, BUFFER_AT(2), BUFFER("Uniform")},
         {FRAG, BUFFER_AT(2), BUFFER("StorageBuffer")},
         .flags = SPVW_MATCH_MUTABLE_DESCRIPTOR_TYPE},
        {{VERT, BUFFER_AT(2), BUFFER("Uniform")},
         {FRAG, "OpDecorate %idle DescriptorSet 1 OpDecorate %idle Binding 2",
          VARIABLE("%idle", "UniformConstant", "%image")}},
        {{VERT, BOUND(2), HANDLE("OpTypeSampler")},
         {FRAG, BOUND(2), VARIABLE("%r", "UniformConstant", "%image")}},
        {{VERT, BOUND(2), HANDLE("OpTypeSampler")},
         {FRAG, BOUND(2), HANDLE("OpTypeSampledImage %image")}},
        {{VERT, BOUND(2), HANDLE("OpTypeImage %float 2D 0 0 0 2 Rgba8")},
         {FRAG, BOUND(2), HANDLE("OpTypeSampledImage %image")},
         "vk-graphics-descriptor-type"},
        {{"MissKHR", BUFFER_AT(2), BUFFER("Uniform")},
         {"RayGenerationKHR", BOUND(2), HANDLE("OpTypeSampler")},
         "vk-ray-descriptor-type"});
}

Test(matching, names_both_sides_and_the_vuid)
{
    spvw_misfit misfit =
        match_two((stage_text){VERT, "OpName %s \"Data\" OpMemberName %s 1 \"a\\\"b\"" BLOCK(0, 7),
                               STRUCT("%v2 %v3") OUT("%s")},
                  (stage_text){FRAG, "OpName %v \"tint\"" FLAT_AT(7), IN("%uint")}, 0);
    char wanted[SPVW_MESSAGE_SIZE];

    snprintf(wanted, sizeof wanted,
             "the stages differ in type or width at location 7, component 0: the Vertex stage has "
             "\"Data\" (%%%u) member 1 \"a\\\"b\" as 3 x float32, and the Fragment stage has "
             "\"tint\" (%%%u) as uint32",
             misfit.earlier.variable_id, misfit.later.variable_id);
    cr_expect_str_eq(sentence, wanted);
    cr_expect_str_eq(spvw_error_vuid(&misfit.error), "VUID-RuntimeSpirv-OpEntryPoint-07754");
    expect_equal(misfit.error.value, misfit.later.variable_id);
    expect_equal(misfit.later.stage, 1);

    misfit = match_two((stage_text){VERT, BUFFER_AT(2), BUFFER("Uniform")},
                       (stage_text){FRAG, BOUND(2), HANDLE("OpTypeSampler")}, 0);
    cr_expect(misfit.set == 1 && misfit.binding == 2 && misfit.location == SPVW_NO_INDEX);
    cr_expect(strstr(sentence, "as uniform_buffer") && strstr(sentence, "as sampler"), "%s",
              sentence);
}

Test(matching, a_device_brings_its_features)
{
    const stage_text longer = {VERT, AT(0) BUFFER_AT(2), OUT("%v4") BUFFER("Uniform")};
    const stage_text shorter = {FRAG, AT(0) BOUND(2), IN("%v3") HANDLE("OpTypeSampler")};
    static const char *const devices[][2] = {
        {"1.4 all -maintenance4", LONGER},
        {"1.4 all -mutableDescriptorType -descriptorHeap", "vk-graphics-descriptor-type"},
        {"1.4 all -mutableDescriptorType", ""},
        {"1.4 all -descriptorHeap", ""}};

    for (size_t i = 0; i < sizeof devices / sizeof devices[0]; i++) {
        const spvw_target *target = target_from(devices[i][0]);
        const spvw_misfit misfit =
            match((spvw_stage[]){open_stage(longer, target), open_stage(shorter, target)}, 2, 0);

        cr_expect_str_eq(rule_of(&misfit.error), devices[i][1]);
    }
}

Test(matching, takes_a_length_from_specialization)
{
    const spvw_target *target = spvw_target_find("vulkan1.3");
    spvw_stage stages[] = {
        open_stage((stage_text){VERT, AT(0) "OpDecorate %n SpecId 4",
                                "%n = OpSpecConstant %uint 2 %a = OpTypeArray %v2 %n" OUT("%a")},
                   target),
        open_stage((stage_text){FRAG, AT(2), IN("%v2")}, target)};
    const spvw_module *as_written = stages[0].view;
    const size_t size = spvw_module_specialize_scratch_size(as_written);
    void *scratch = malloc(size);

    expect_equal(match(stages, 2, 0).error.status, SPVW_ERR_BAD_ARGUMENT);
    for (uint32_t length = 2; length <= 3; length++) {
        const spvw_specialization values = {1, &(spvw_spec_entry){4, 0, 4}, 4, &length};
        const spvw_options options = {.struct_size = sizeof options, .specialization = &values};

        expect_equal(
            spvw_module_specialize(&stages[0].view, as_written, &options, scratch, size, NULL),
            SPVW_OK);
        expect_equal(match(stages, 2, 0).error.status, length == 3 ? SPVW_OK : SPVW_ERR_INVALID);
    }
    free(scratch);
}

Test(matching, has_room_for_each_binding_of_a_specialized_view)
{
    enum { COUNT = 40 };
    char decorations[COUNT * 80] = "", variables[COUNT * 80] = "", uses[COUNT * 80] = "";

    for (int i = 0; i < COUNT; i++) {
        sprintf(strchr(decorations, 0),
                "OpDecorate %%r%d DescriptorSet 0 OpDecorate %%r%d Binding %d ", i, i, i);
        sprintf(strchr(variables, 0), "%%r%d = OpVariable %%p UniformConstant ", i);
        sprintf(strchr(uses, 0), "%%c%d = OpCopyObject %%p %%r%d ", i, i);
    }
    const test_module module = assemblef(
        ".version 1.3 OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %%main "
        "\"main\" "
        "OpDecorate %%n SpecId 0 %s %%void = OpTypeVoid %%type = OpTypeFunction %%void "
        "%%uint = OpTypeInt 32 0 %%n = OpSpecConstant %%uint 2 %%a = OpTypeArray %%uint %%n "
        "%%sampler = OpTypeSampler %%p = OpTypePointer UniformConstant %%sampler %s "
        "%%main = OpFunction %%void None %%type %%entry = OpLabel %s OpReturn OpFunctionEnd",
        decorations, variables, uses);
    const spvw_options options = {.struct_size = sizeof options,
                                  .target = spvw_target_find("vulkan1.3"),
                                  .entry_point = "main"};
    const size_t size =
        spvw_scratch_size_with(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);
    void *scratch = malloc(size);
    spvw_module *view;
    spvw_stage stage;

    cr_assert_eq(
        spvw_module_check(&view, module.words, module.byte_size, &options, scratch, size, NULL),
        SPVW_OK);
    stage.view = view;
    cr_assert_eq(spvw_module_find_entry_point(view, NULL, 0, &stage.entry), SPVW_OK);
    expect_equal(match(&stage, 1, 0).error.status, SPVW_OK);
    free(scratch);
    free(module.words);
}

Test(matching, stops_at_the_work_limit)
{
#define HUGE "%n = OpConstant %uint 4000000000 %a = OpTypeArray %v2 %n"
    const stage_text writer = {VERT, AT(0), HUGE OUT("%a")};

    expect_equal(match_two(writer, (stage_text){FRAG, AT(0), HUGE IN("%a")}, 0).error.code,
                 SPVW_CODE_WORK_LIMIT);
    expect_equal(match_two(writer, (stage_text){FRAG, AT(3999999999), IN("%v2")}, 0).error.status,
                 SPVW_OK);
}

Test(matching, refuses_bad_arguments)
{
    const spvw_target *target = spvw_target_find("vulkan1.3");
    const spvw_stage vertex = open_stage((stage_text){VERT, "", ""}, target);
    const spvw_stage fragment = open_stage((stage_text){FRAG, "", ""}, target);
    const spvw_stage untargeted = open_stage((stage_text){FRAG, "", ""}, NULL);
    const spvw_stage stages[] = {vertex, fragment};
    spvw_misfit misfit;

    expect_equal(match((spvw_stage[]){fragment, vertex}, 2, 0).error.code, SPVW_CODE_STAGE_ORDER);
    expect_equal(match((spvw_stage[]){vertex, untargeted}, 2, 0).error.code,
                 SPVW_CODE_BAD_ARGUMENT);
    expect_equal(match(stages, 2, 0x80).error.code, SPVW_CODE_BAD_ARGUMENT);
    expect_equal(match(NULL, 0, 0).error.status, SPVW_OK);
    expect_equal(spvw_stages_match(stages, 2, 0, NULL, 0, &misfit), SPVW_ERR_SCRATCH_TOO_SMALL);
    expect_equal(misfit.error.needed_bytes, spvw_stages_scratch_size(stages, 2));
}
