/* What a usage lists: entry points, bindings, push constants and built-ins; and its limits. */
#include <stdlib.h>
#include <string.h>

#include "hostile.h"
#include "usage.h"

/* %1 is a push constant, %2 an array of built-in blocks, %3 one such block and %4 a built-in. */
static const spvw_module *stage(const char *body)
{
    return view_of(assemblef(
        "OpEntryPoint Geometry %%main \"main\" %%1 %%2 %%3 %%4"
        " OpMemberDecorate %%push 0 Offset 16 OpMemberDecorate %%push 1 Offset 32 OpMemberDecorate "
        "%%push 2 Offset 22"
        " OpDecorate %%three ArrayStride 8 OpMemberDecorate %%vertex 0 BuiltIn PointSize"
        " OpMemberDecorate %%vertex 1 BuiltIn ClipDistance OpDecorate %%4 BuiltIn InvocationId"
        " %%uint = OpTypeInt 32 0 %%half = OpTypeFloat 16 %%u0 = OpConstant %%uint 0 %%u1 = "
        "OpConstant %%uint 1"
        " %%u2 = OpConstant %%uint 2 %%u3 = OpConstant %%uint 3 %%three = OpTypeArray %%uint %%u3"
        " %%push = OpTypeStruct %%uint %%three %%half %%vertex = OpTypeStruct %%uint %%three"
        " %%vertices = OpTypeArray %%vertex %%u3 %%ppush = OpTypePointer PushConstant %%push"
        " %%pin = OpTypePointer Input %%vertices %%pvertex = OpTypePointer Input %%vertex"
        " %%pout = OpTypePointer Output %%vertex %%ptr = OpTypePointer Input %%uint"
        " %%1 = OpVariable %%ppush PushConstant %%2 = OpVariable %%pin Input %%3 = OpVariable "
        "%%pout Output"
        " %%4 = OpVariable %%ptr Input %%main = OpFunction %%uint None %%uint %%l = OpLabel %s "
        "OpFunctionEnd",
        body));
}

Test(usage, gives_the_range_of_the_push_constants_in_use)
{
    static const struct {
        const char *body;
        spvw_status status;
        spvw_range range;
    } cases[] = {
        {"", SPVW_NOT_FOUND, {0, 0}},
        {"%p = OpCopyObject %ppush %1", SPVW_OK, {0, 0}},
        {"%p = OpAccessChain %ptr %1 %u0", SPVW_OK, {16, 4}},
        {"%p = OpAccessChain %ptr %1 %u1 %u2", SPVW_OK, {32, 24}},
        {"%p = OpAccessChain %ptr %1 %u2", SPVW_OK, {20, 4}},
        {"%c = OpCopyObject %ppush %1 %p = OpAccessChain %ptr %c %u2 %q = OpAccessChain %ptr %1 "
         "%u0",
         SPVW_OK,
         {16, 8}},
        {"%p = OpUntypedAccessChainKHR %ptr %push %1 %u1", SPVW_OK, {32, 24}},
        {"%p = OpUntypedAccessChainKHR %ptr %three %1 %u1", SPVW_OK, {16, 40}},
        {"%v = OpLoad %push %1", SPVW_OK, {16, 40}},
        {"%p = OpSelect %ppush %u0 %1 %1", SPVW_OK, {16, 40}},
        {"%p = OpAccessChain %ptr %1 %u3", SPVW_OK, {16, 40}},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        spvw_range range;

        expect_equal(spvw_usage_push_constants(usage_of(stage(cases[i].body), "main", 0), &range),
                     cases[i].status);
        cr_expect(range.offset == cases[i].range.offset &&
                      range.byte_size == cases[i].range.byte_size,
                  "%s: %u, %u", cases[i].body, range.offset, range.byte_size);
    }
}

static void expect_built_ins(const char *body, const char *wanted)
{
    const spvw_usage *usage = usage_of(stage(body), "main", 0);
    spvw_built_in_use use;
    char text[256] = "";

    for (spvw_iter at = {0}; spvw_usage_next_built_in(usage, &at, &use) == SPVW_OK;) {
        sprintf(text + strlen(text), "%s %u.%d %s:%s;",
                spvw_enumerant_name(SPVW_KIND_STORAGE_CLASS, use.storage_class), use.variable_id,
                (int)use.member, spvw_enumerant_name(SPVW_KIND_BUILT_IN, use.built_in),
                access_text(use.access));
    }
    cr_expect_str_eq(text, wanted);
}

Test(usage, lists_the_built_ins_in_use)
{
    expect_built_ins("%v = OpLoad %push %1", "");
    expect_built_ins("%v = OpLoad %uint %4 %p = OpAccessChain %ptr %3 %u0 OpStore %p %v"
                     " %q = OpAccessChain %ptr %3 %u0 %w = OpLoad %uint %q",
                     "Output 3.0 PointSize:rw;Input 4.-1 InvocationId:r;");
    expect_built_ins("%p = OpAccessChain %ptr %2 %u0 %u1 %u0 %v = OpLoad %uint %p",
                     "Input 2.1 ClipDistance:r;");
    expect_built_ins("%p = OpAccessChain %pvertex %2 %u1 %q = OpAccessChain %ptr %p %u0",
                     "Input 2.0 PointSize:-;");
    expect_built_ins("%v = OpLoad %vertex %3 %p = OpAccessChain %ptr %3 %u1 %u0 OpStore %p %u0",
                     "Output 3.0 PointSize:r;Output 3.1 ClipDistance:rw;");
}

Test(usage, looks_up_variables_and_members)
{
    const spvw_module *view =
        stage("%20 = OpCopyObject %pout %3 %p = OpAccessChain %ptr %20 %u1 OpStore %p %u0");
    const spvw_usage *usage = usage_of(view, "main", 0);
    uint32_t access;

    expect_equal(spvw_usage_access(usage, 3, SPVW_NO_INDEX, &access), SPVW_OK);
    expect_equal(access, SPVW_USE_WRITTEN);
    expect_equal(spvw_usage_access(usage, 3, 1, &access), SPVW_OK);
    expect_equal(access, SPVW_USE_WRITTEN);
    expect_equal(spvw_usage_access(usage, 3, 0, &access), SPVW_NOT_FOUND);
    expect_equal(spvw_usage_access(usage, 2, SPVW_NO_INDEX, &access), SPVW_NOT_FOUND);
    expect_equal(spvw_usage_access(usage, 20, SPVW_NO_INDEX, &access), SPVW_NOT_FOUND);
    expect_equal(spvw_usage_access(usage, UINT32_MAX, SPVW_NO_INDEX, &access), SPVW_NOT_FOUND);

    usage = usage_of(view, "main", SPVW_USAGE_INTERFACE);
    expect_equal(spvw_usage_access(usage, 2, SPVW_NO_INDEX, &access), SPVW_OK);
    expect_equal(access, 0);
    expect_equal(spvw_usage_access(usage, 2, 0, &access), SPVW_NOT_FOUND);
}

#define BOUND(id, set, binding)                                                                    \
    " OpDecorate %" #id " DescriptorSet " #set " OpDecorate %" #id " Binding " #binding

static const char two_entries[] =
    "OpEntryPoint GLCompute %a \"a\" OpEntryPoint GLCompute %b \"b\" OpEntryPoint GLCompute %uint "
    "\"c\"" BOUND(1, 1, 0) BOUND(2, 1, 0) BOUND(3, 0, 7) BOUND(4, 0, 7) BOUND(5, 2, 0) BOUND(
        6, 2,
        0) " %uint = OpTypeInt 32 0 %u4 = OpConstant %uint 4 %block = OpTypeStruct %uint %four = "
           "OpTypeArray %block %u4"
           " %sampler = OpTypeSampler %image = OpTypeImage %uint 2D 0 0 0 1 Unknown"
           " %ps = OpTypePointer UniformConstant %sampler %pi = OpTypePointer UniformConstant "
           "%image"
           " %pb = OpTypePointer StorageBuffer %block %pf = OpTypePointer StorageBuffer %four"
           " %1 = OpVariable %ps UniformConstant %2 = OpVariable %pi UniformConstant %3 = "
           "OpVariable %pb StorageBuffer"
           " %4 = OpVariable %pf StorageBuffer %5 = OpVariable %pb StorageBuffer %6 = OpVariable "
           "%ps UniformConstant"
           " %a = OpFunction %uint None %uint %la = OpLabel %x = OpLoad %sampler %1 %y = OpLoad "
           "%four %4 OpStore %3 %u4"
           " %z = OpLoad %sampler %6 OpStore %5 %u4 %r = OpFunctionCall %uint %b OpFunctionEnd"
           " %b = OpFunction %uint None %uint %lb = OpLabel %w = OpLoad %image %2 OpFunctionEnd";

static void expect_bindings(const spvw_usage *usage, const char *wanted)
{
    spvw_binding b;
    char text[256] = "";

    for (spvw_iter at = {0}; spvw_usage_next_binding(usage, &at, &b) == SPVW_OK;) {
        sprintf(text + strlen(text), "%u.%u %%%u type %d x%u %s;", b.set, b.binding, b.variable_id,
                (int)b.vk_descriptor_type, b.count.value, access_text(b.access));
    }
    cr_expect_str_eq(text, wanted);
}

#define BINDINGS_OF_A "0.7 %3 type 7 x4 rw;1.0 %1 type 1 x1 -;2.0 %5 type -1 x1 w;"

Test(usage, joins_bindings_and_switches_between_entry_points)
{
    const spvw_module *view = view_of(assemble(two_entries));
    spvw_usage *usage = (spvw_usage *)usage_of(view, "a", 0);
    spvw_entry_point entry;
    spvw_error error;

    expect_bindings(usage, BINDINGS_OF_A);
    expect_equal(spvw_module_find_entry_point(view, "b", 0, &entry), SPVW_OK);
    expect_equal(spvw_usage_switch(usage, &entry, NULL), SPVW_OK);
    expect_bindings(usage, "1.0 %2 type 2 x1 -;");
    expect_equal(spvw_module_find_entry_point(view, "c", 0, &entry), SPVW_ERR_INVALID);
    expect_equal(spvw_usage_switch(usage, &entry, &error), SPVW_ERR_INVALID);
    cr_expect(strstr(message_of(&error), "OpEntryPoint rests on") != NULL, "%s",
              message_of(&error));
    expect_bindings(usage, "");
    expect_equal(spvw_module_find_entry_point(view, "a", 0, &entry), SPVW_OK);
    expect_equal(spvw_usage_switch(usage, &entry, NULL), SPVW_OK);
    expect_bindings(usage, BINDINGS_OF_A);
}

Test(usage, answers_rightly_or_asks_for_more_scratch)
{
    const spvw_module *view = view_of(assemble(two_entries));
    const size_t enough = spvw_usage_scratch_size(view);
    spvw_entry_point entry;
    size_t passes = 0;

    expect_equal(spvw_module_find_entry_point(view, "a", 0, &entry), SPVW_OK);
    for (size_t size = 0; size < enough / 2; size += 3) {
        char *room = memset(malloc(size + 1), 0xA5, size + 1);
        spvw_usage *usage;
        spvw_error error;

        if (spvw_usage_open(&usage, view, &entry, 0, NULL, room + 1, size, &error) == SPVW_OK) {
            expect_bindings(usage, BINDINGS_OF_A);
            passes++;
        } else {
            cr_expect(usage == NULL && error.code == SPVW_CODE_SCRATCH_TOO_SMALL &&
                      error.needed_bytes == enough);
        }
        free(room);
    }
    cr_expect_gt(passes, 0);
}

/* Entry point "a" uses %1 and then %2, which have these types, and "b" uses only %2. */
static const spvw_module *sharing(const char *first, const char *second)
{
    return view_of(assemblef(
        "OpEntryPoint GLCompute %%a \"a\" OpEntryPoint GLCompute %%b \"b\""
        " OpDecorate %%near Block OpMemberDecorate %%near 0 Offset 4"
        " OpDecorate %%far Block OpMemberDecorate %%far 0 Offset 64"
        " %%bool = OpTypeBool %%u8 = OpTypeInt 8 0 %%u32 = OpTypeInt 32 0 %%f64 = OpTypeFloat 64"
        " %%three = OpSpecConstant %%u32 3 %%most = OpConstant %%u32 4294967295"
        " %%v3 = OpTypeVector %%f64 3 %%matrix = OpTypeMatrix %%v3 2"
        " %%pair = OpTypeStruct %%u32 %%u8 %%pairs = OpTypeArray %%pair %%three"
        " %%huge = OpTypeArray %%pairs %%most %%near = OpTypeStruct %%u32 %%far = OpTypeStruct %%u8"
        " %%p1 = OpTypePointer Workgroup %%%s %%p2 = OpTypePointer Workgroup %%%s"
        " %%1 = OpVariable %%p1 Workgroup %%2 = OpVariable %%p2 Workgroup"
        " %%a = OpFunction %%u32 None %%u32 %%la = OpLabel OpStore %%2 %%three OpStore %%1 %%three"
        " OpFunctionEnd %%b = OpFunction %%u32 None %%u32 %%lb = OpLabel OpStore %%2 %%three"
        " OpFunctionEnd",
        first, second));
}

Test(usage, measures_the_workgroup_memory_of_each_entry_point)
{
    static const struct {
        const char *first, *second;
        uint32_t of_both, of_second;
    } cases[] = {
        {"u8", "u8", 2, 1},       {"u8", "bool", 8, 4},      {"u8", "v3", 56, 24},
        {"v3", "u8", 25, 1},      {"u32", "matrix", 96, 64}, {"pair", "pairs", 32, 24},
        {"pairs", "pair", 32, 8}, {"far", "near", 65, 8},    {"huge", "u32", UINT32_MAX, 4},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const spvw_module *view = sharing(cases[i].first, cases[i].second);
        spvw_usage *usage = (spvw_usage *)usage_of(view, "b", 0);
        spvw_entry_point entry;
        uint32_t bytes;

        expect_equal(spvw_usage_workgroup_memory(usage, &bytes), SPVW_OK);
        cr_expect_eq(bytes, cases[i].of_second, "case %zu: %u", i, bytes);
        expect_equal(spvw_module_find_entry_point(view, "a", 0, &entry), SPVW_OK);
        expect_equal(spvw_usage_switch(usage, &entry, NULL), SPVW_OK);
        expect_equal(spvw_usage_workgroup_memory(usage, &bytes), SPVW_OK);
        cr_expect_eq(bytes, cases[i].of_both, "case %zu: %u", i, bytes);
    }
}

Test(usage, measures_rightly_or_asks_for_more_scratch)
{
    const spvw_module *view = sharing("pair", "pairs");
    size_t short_of_room = 0;
    spvw_entry_point entry;

    expect_equal(spvw_module_find_entry_point(view, "a", 0, &entry), SPVW_OK);
    for (size_t size = 0; size < spvw_usage_scratch_size(view); size += 4) {
        void *room = malloc(size + 1);
        spvw_usage *usage;
        uint32_t bytes;

        if (spvw_usage_open(&usage, view, &entry, 0, NULL, room, size, NULL) == SPVW_OK) {
            const spvw_status status = spvw_usage_workgroup_memory(usage, &bytes);

            cr_expect(status == SPVW_OK ? bytes == 32 : status == SPVW_ERR_SCRATCH_TOO_SMALL);
            short_of_room += status != SPVW_OK;
        }
        free(room);
    }
    cr_expect_gt(short_of_room, 0);
}

Test(usage, refuses_a_preamble_and_an_unknown_flag)
{
    const test_module module = assemble(two_entries);
    static char kept[4096], scratch[8192];
    spvw_entry_point entry;
    spvw_module *view;
    spvw_usage *usage;

    expect_equal(spvw_module_open(&view, module.words, module.byte_size, SPVW_EXTENT_PREAMBLE, NULL,
                                  kept, sizeof kept, NULL),
                 SPVW_OK);
    expect_equal(spvw_module_find_entry_point(view, "a", 0, &entry), SPVW_OK);
    expect_equal(spvw_usage_open(&usage, view, &entry, 0, NULL, scratch, sizeof scratch, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    expect_equal(
        spvw_usage_open(&usage, view_of(module), &entry, 2, NULL, scratch, sizeof scratch, NULL),
        SPVW_ERR_BAD_ARGUMENT);
}

Test(usage, keeps_to_its_scratch_and_work_limit_on_hostile_shapes)
{
    const hostile_shape *shape;
    size_t limited = 0;

    for (size_t i = 0; (shape = hostile_shape_at(i)) != NULL; i++) {
        if (shape->aim == HOSTILE_USES || shape->aim == HOSTILE_USES_TO_LIMIT) {
            const spvw_error error = hostile_visit_uses(view_of(assemble_hostile(shape, 2000)), 2);

            cr_expect_eq(error.code,
                         shape->aim == HOSTILE_USES ? SPVW_CODE_NONE : SPVW_CODE_WORK_LIMIT, "%s",
                         shape->name);
            limited += error.status == SPVW_ERR_UNSUPPORTED;
        }
    }
    cr_expect_gt(limited, 0);
}
