/* Mutating for a target, a device and its flags. tests/reference/mutants_test.c asks spirv-val. */
#include <spvwalk/mutate.h>

#include <stdio.h>

#include "device.h"
#include "usage.h"

enum { ROOM = 16384 };

typedef struct mutant {
    uint32_t words[ROOM / 4];
    spvw_mutation is;
    spvw_error error;
} mutant;

static const test_module nothing;

/* `offset` is that of a vector after a float. */
static test_module shader_with(uint32_t offset)
{
    return assemblef(
        ".version 1.4 OpCapability Shader OpMemoryModel Logical GLSL450 "
        "OpEntryPoint Fragment %%main \"main\" %%in %%out %%buffer %%texture %%push "
        "OpExecutionMode %%main OriginUpperLeft OpName %%buffer \"buffer\" "
        "OpDecorate %%in Location 0 OpDecorate %%out Location 0 OpDecorate %%gain SpecId 3 "
        "OpDecorate %%block Block OpMemberDecorate %%block 0 Offset 0 "
        "OpMemberDecorate %%block 1 Offset %u OpDecorate %%trio Block OpMemberDecorate %%trio 0 "
        "Offset 0 "
        "OpMemberDecorate %%trio 1 Offset 4 OpMemberDecorate %%trio 2 Offset 8 "
        "OpDecorate %%buffer DescriptorSet 1 OpDecorate %%buffer Binding 2 "
        "OpDecorate %%texture DescriptorSet 0 OpDecorate %%texture Binding 0 "
        "%%void = OpTypeVoid %%fn = OpTypeFunction %%void %%f = OpTypeFloat 32 "
        "%%u = OpTypeInt 32 0 %%v4 = OpTypeVector %%f 4 %%block = OpTypeStruct %%f %%v4 "
        "%%image = OpTypeImage %%f 2D 0 0 0 1 Unknown %%sampled = OpTypeSampledImage %%image "
        "%%pin = OpTypePointer Input %%v4 %%pout = OpTypePointer Output %%v4 "
        "%%pblock = OpTypePointer Uniform %%block %%pv4 = OpTypePointer Uniform %%v4 "
        "%%psampled = OpTypePointer UniformConstant %%sampled "
        "%%in = OpVariable %%pin Input %%out = OpVariable %%pout Output "
        "%%buffer = OpVariable %%pblock Uniform %%texture = OpVariable %%psampled UniformConstant "
        "%%trio = OpTypeStruct %%f %%f %%f %%ptrio = OpTypePointer PushConstant %%trio "
        "%%pf = OpTypePointer PushConstant %%f %%push = OpVariable %%ptrio PushConstant "
        "%%one = OpConstant %%u 1 %%gain = OpSpecConstant %%f 2 "
        "%%main = OpFunction %%void None %%fn %%entry = OpLabel %%x = OpLoad %%v4 %%in "
        "%%member = OpAccessChain %%pv4 %%buffer %%one %%y = OpLoad %%v4 %%member "
        "%%sum = OpFAdd %%v4 %%x %%y %%t = OpLoad %%sampled %%texture "
        "%%texel = OpImageSampleImplicitLod %%v4 %%t %%sum "
        "%%middle = OpAccessChain %%pf %%push %%one %%bias = OpLoad %%f %%middle "
        "%%scale = OpFAdd %%f %%gain %%bias "
        "%%z = OpVectorTimesScalar %%v4 %%texel %%scale OpStore %%out %%z OpReturn OpFunctionEnd",
        offset);
}

static spvw_mutate_options options_for(const char *target, uint32_t flags)
{
    return (spvw_mutate_options){sizeof(spvw_mutate_options), .target = target_from(target),
                                 .flags = flags};
}

static test_module module_of(mutant *made)
{
    return (test_module){made->words, made->is.byte_size};
}

static spvw_error verdict_on(test_module module, const spvw_mutate_options *options)
{
    const spvw_options checks = {sizeof checks, .flags = options->flags, .device = options->device,
                                 .target = options->target};

    return check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, &checks);
}

/* Holds the call to its word on whether the output passes. */
static void cross(test_module module, test_module donor, uint32_t seed,
                  const spvw_mutate_options *options, size_t room, mutant *made)
{
    const size_t size = spvw_mutate_scratch_size(ROOM);
    void *scratch = malloc(size);

    cr_assert_eq(spvw_mutate_cross_over(module.words, module.byte_size, donor.words,
                                        donor.byte_size, made->words, room, seed, options, scratch,
                                        size, &made->is, &made->error),
                 SPVW_OK);
    free(scratch);
    const spvw_error verdict = verdict_on(module_of(made), options);

    cr_assert_eq(made->is.passes, verdict.status == SPVW_OK, "seed %u: %s", seed,
                 message_of(&verdict));
    cr_assert(made->is.passes || options->invalid_percent != 0);
}

static void mutate(test_module module, uint32_t seed, const spvw_mutate_options *options,
                   mutant *made)
{
    cross(module, nothing, seed, options, ROOM, made);
}

/* The next instruction with this opcode after `previous`, which may be NULL; or NULL. */
static const uint32_t *next_with(test_module module, uint32_t opcode, const uint32_t *previous)
{
    const uint32_t *at =
        previous != NULL ? previous + (*previous >> 16) : module.words + SPVW_HEADER_WORDS;

    for (; at != module.words + module.byte_size / 4; at += *at >> 16) {
        if ((*at & 0xFFFF) == opcode) {
            return at;
        }
    }
    return NULL;
}

static size_t count_decorations(test_module module, uint32_t decoration)
{
    size_t count = 0;

    for (const uint32_t *at = NULL; (at = next_with(module, SPVW_OP_DECORATE, at)) != NULL;) {
        count += at[2] == decoration;
    }
    return count;
}

Test(mutate_target, keeps_a_chain_from_nothing_valid_and_changing)
{
    enum { STEPS = 100 };
    static const char *const targets[] = {"vulkan1.0", "vulkan1.4", "opengl4.5", "opencl1.2",
                                          "opencl3.0", "spv1.3",    "1.1",       "1.3 all"};
    static mutant made;

    for (uint32_t i = 0; i < 2 * sizeof targets / sizeof targets[0]; i++) {
        const spvw_mutate_options options =
            options_for(targets[i / 2], i % 2 ? SPVW_OPTION_STRICT : 0);
        size_t changed = 0;

        made.is.byte_size = 0;
        for (uint32_t step = 0; step < STEPS; step++) {
            mutate(module_of(&made), i * STEPS + step, &options, &made);
            cr_assert_eq(made.is.restarted, step == 0);
            changed += made.is.kind != SPVW_MUTATION_NONE;
        }
        cr_expect_geq(changed, STEPS * 95 / 100, "%s", targets[i / 2]);
    }
}

/* The VkShaderStageFlags of the modules that it starts from. */
static uint32_t stages_from_nothing(const spvw_mutate_options *options)
{
    static mutant made;
    uint32_t stages = 0;

    for (uint32_t seed = 0; seed < 200; seed++) {
        mutate(nothing, seed, options, &made);
        const uint32_t *entry = next_with(module_of(&made), SPVW_OP_ENTRY_POINT, NULL);

        stages |= entry != NULL ? spvw_vk_stage(entry[1]) : 0;
    }
    return stages;
}

Test(mutate_target, starts_from_each_stage_that_the_device_has)
{
    enum { VERTEX = 0x1, TESSELLATION = 0x6, FRAGMENT = 0x10, COMPUTE = 0x20, ALL = 0x3FFF };
    static const uint32_t models[] = {SPVW_EXECUTION_MODEL_VERTEX, SPVW_EXECUTION_MODEL_FRAGMENT};
    const spvw_device gate = {sizeof gate,     SPVW_MAKE_VERSION(1, 6), SPVW_DEVICE_ANY,
                              SPVW_DEVICE_ANY, SPVW_DEVICE_ANY,         SPVW_DEVICE_ONLY(models),
                              SPVW_DEVICE_ANY, SPVW_DEVICE_ANY};
    spvw_mutate_options options = options_for("1.3 tessellationShader", 0);

    cr_expect_eq(stages_from_nothing(&options), VERTEX | TESSELLATION | FRAGMENT | COMPUTE);
    options = options_for("1.3 all", SPVW_OPTION_STRICT);
    cr_expect_eq(stages_from_nothing(&options), ALL);
    options.device = &gate;
    cr_expect_eq(stages_from_nothing(&options), VERTEX | FRAGMENT);
}

Test(mutate_target, gives_new_resources_inputs_and_built_ins_their_decorations)
{
    static const uint32_t decorations[] = {SPVW_DECORATION_BINDING, SPVW_DECORATION_LOCATION,
                                           SPVW_DECORATION_BUILT_IN, SPVW_DECORATION_BLOCK};
    const spvw_mutate_options options = options_for("vulkan1.3", SPVW_OPTION_STRICT);
    const test_module input = shader_with(16);
    size_t gains[4] = {0};
    static mutant made;

    for (uint32_t seed = 0; seed < 1000; seed++) {
        mutate(input, seed, &options, &made);
        for (size_t i = 0; i < 4; i++) {
            gains[i] += count_decorations(module_of(&made), decorations[i]) >
                        count_decorations(input, decorations[i]);
        }
    }
    for (size_t i = 0; i < 4; i++) {
        cr_expect_geq(gains[i], 5, "decoration %u", decorations[i]);
    }
    free(input.words);
}

Test(mutate_target, lays_out_new_blocks_as_tightly_as_the_flags_allow)
{
    const spvw_mutate_options plain = options_for("vulkan1.3", 0);
    const spvw_mutate_options scalar = options_for("vulkan1.3", SPVW_OPTION_SCALAR_BLOCK_LAYOUT);
    const test_module input = shader_with(16);
    size_t only_scalar = 0;
    static mutant made;

    for (uint32_t seed = 0; seed < 1000; seed++) {
        mutate(input, seed, &scalar, &made);
        only_scalar += verdict_on(module_of(&made), &plain).status != SPVW_OK;
    }
    cr_expect_geq(only_scalar, 5);
    free(input.words);
}

Test(mutate_target, changes_shrinks_and_splices_under_the_flags)
{
    const spvw_mutate_options plain = options_for("vulkan1.3", 0);
    const spvw_mutate_options scalar = options_for("vulkan1.3", SPVW_OPTION_SCALAR_BLOCK_LAYOUT);
    const test_module tight = shader_with(4);
    size_t still_tight = 0, spliced_tight = 0, spliced = 0;
    static mutant made;

    for (uint32_t seed = 0; seed < 200; seed++) {
        mutate(tight, seed, &scalar, &made);
        cr_assert(!made.is.restarted);
        cross(tight, nothing, seed, &scalar, tight.byte_size - 4, &made);
        cr_assert(!made.is.restarted && made.is.kind == SPVW_MUTATION_DELETE);
        still_tight += verdict_on(module_of(&made), &plain).status != SPVW_OK;
        cross(nothing, tight, seed, &scalar, ROOM, &made);
        spliced_tight += verdict_on(module_of(&made), &plain).status != SPVW_OK;

        cross(tight, nothing, seed, &plain, tight.byte_size - 4, &made);
        cr_assert(made.is.restarted);
        cross(nothing, tight, seed, &plain, ROOM, &made);
        spliced += made.is.kind == SPVW_MUTATION_SPLICE;
    }
    cr_expect(still_tight > 20 && spliced_tight > 5 && spliced > 100, "%zu, %zu and %zu",
              still_tight, spliced_tight, spliced);
    free(tight.words);
}

Test(mutate_target, shrinks_and_splices_within_a_device)
{
    const spvw_mutate_options rich = options_for("1.3 all", 0);
    const spvw_mutate_options poor = options_for("1.2", 0);
    const test_module input = shader_with(16);
    static mutant donor, made;

    mutate(input, 0, &rich, &donor);
    for (uint32_t seed = 1; seed < 150; seed++) {
        mutate(module_of(&donor), seed, &rich, &donor);
        cross(input, module_of(&donor), seed, &poor, ROOM, &made);
        cross(module_of(&made), nothing, seed, &poor, made.is.byte_size * 3 / 4, &made);
        cr_assert(!made.is.restarted);
    }
    cr_expect_eq(verdict_on(module_of(&donor), &poor).status, SPVW_ERR_UNSUPPORTED);
    free(input.words);
}

/* What a pipeline's creator would see, in a buffer that the caller frees. */
static char *interface_of(test_module module)
{
    const test_module copy = {memcpy(malloc(module.byte_size), module.words, module.byte_size),
                              module.byte_size};
    const spvw_module *view = view_of(copy);
    const spvw_usage *usage = usage_of(view, NULL, 0);
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    spvw_variable v;
    spvw_constant constant;
    spvw_entry_point entry;
    spvw_range range;
    uint32_t access;

    for (spvw_role role = SPVW_ROLE_BINDING; role <= SPVW_ROLE_OUTPUT; role++) {
        for (spvw_iter iter = {0}; spvw_module_next_variable(view, role, &iter, &v) == SPVW_OK;) {
            fprintf(out, "%d: %u %u %u %u %u %u %u %u, used %d\n", role, v.descriptor, v.set,
                    v.binding, v.location, v.built_in, v.count.value, v.byte_size,
                    spvw_module_vk_format(view, v.type_id),
                    spvw_usage_access(usage, v.id, SPVW_NO_INDEX, &access) == SPVW_OK);
        }
    }
    for (spvw_iter iter = {0}; spvw_module_next_spec_constant(view, &iter, &constant) == SPVW_OK;) {
        fprintf(out, "constant %u %u\n", constant.spec_id, constant.format);
    }
    if (spvw_usage_push_constants(usage, &range) == SPVW_OK) {
        fprintf(out, "push %u %u\n", range.offset, range.byte_size);
    }
    fprintf(out, "main %d\n", spvw_module_find_entry_point(view, "main", 0, &entry));
    fclose(out);
    return text;
}

/* How many of ten chains, with a cross-over in every four steps, end with another interface. */
static size_t count_new_interfaces(uint32_t keep)
{
    enum { STEPS = 100 };
    spvw_mutate_options options = options_for("vulkan1.3", 0);
    const test_module input = shader_with(16);
    char *wanted = interface_of(input);
    size_t count = 0;
    static mutant made;

    options.keep = keep;
    for (uint32_t seed = 0; seed < 10 * STEPS; seed++) {
        cross(seed % STEPS == 0 ? input : module_of(&made), seed % 4 == 0 ? input : nothing, seed,
              &options, ROOM, &made);
        cr_assert(made.is.kind != SPVW_MUTATION_NONE && !made.is.restarted);
        if (seed % STEPS == STEPS - 1) {
            char *got = interface_of(module_of(&made));

            count += strcmp(got, wanted) != 0;
            free(got);
        }
    }
    free(wanted);
    free(input.words);
    return count;
}

Test(mutate_target, keeps_the_interface_only_on_request)
{
    cr_expect_eq(count_new_interfaces(SPVW_KEEP_INTERFACE), 0);
    cr_expect_eq(count_new_interfaces(0), 10);
}

static spvw_flow count_fault(void *count, const spvw_error *error)
{
    (void)error;
    ++*(size_t *)count;
    return SPVW_CONTINUE;
}

static void expect_told(mutant *made, const spvw_mutate_options *options)
{
    const spvw_error verdict = verdict_on(module_of(made), options);

    cr_assert(made->error.status == SPVW_OK && made->error.code == verdict.code &&
              made->error.word_offset == verdict.word_offset);
    cr_assert_str_eq(rule_of(&made->error), rule_of(&verdict));
}

Test(mutate_target, breaks_one_rule_on_purpose_and_says_which)
{
    spvw_mutate_options options = options_for("vulkan1.3", 0);
    const spvw_options checks = {sizeof checks, .target = options.target};
    const test_module input = shader_with(16);
    size_t failing = 0, with_vuid = 0;
    static char scratch[1 << 18];
    static mutant made;

    options.invalid_percent = 50;
    for (uint32_t seed = 0; seed < 600; seed++) {
        size_t faults = 0;

        mutate(input, seed, &options, &made);
        expect_told(&made, &options);
        failing += spvw_check_all(made.words, made.is.byte_size, &checks, 8, count_fault, &faults,
                                  scratch, sizeof scratch, NULL) != SPVW_OK;
        cr_assert_eq(faults, !made.is.passes, "seed %u", seed);
        with_vuid += spvw_error_vuid(&made.error) != NULL;
    }
    cr_expect(failing > 260 && failing < 340 && with_vuid > 60, "%zu and %zu", failing, with_vuid);
    free(input.words);
}

Test(mutate_target, says_why_a_shrunken_input_still_fails)
{
    spvw_mutate_options options = options_for("vulkan1.3", 0);
    const test_module tight = shader_with(4);
    size_t failing = 0;
    static mutant made;

    options.invalid_percent = 50;
    for (uint32_t seed = 0; seed < 50; seed++) {
        cross(tight, nothing, seed, &options, tight.byte_size - 4, &made);
        expect_told(&made, &options);
        failing += !made.is.passes;
    }
    cr_expect_gt(failing, 0);
    free(tight.words);
}

Test(mutate_target, adds_no_extension_and_no_slot_that_no_device_has)
{
    const spvw_mutate_options options = options_for("vulkan1.3", 0);
    const spvw_options strict = {sizeof strict, SPVW_OPTION_STRICT, .target = options.target};
    const test_module input = shader_with(16);
    size_t extended = 0;
    static mutant made;

    for (uint32_t seed = 0; seed < 8000; seed++) {
        mutate(input, seed, &options, &made);
        const test_module module = module_of(&made);

        extended += next_with(module, SPVW_OP_EXTENSION, NULL) != NULL;
        cr_assert_eq(
            check_bytes(made.words, module.byte_size, SPVW_LEVEL_STRUCTURE, &strict).status,
            SPVW_OK, "seed %u", seed);
        for (const uint32_t *at = NULL; (at = next_with(module, SPVW_OP_DECORATE, at)) != NULL;) {
            cr_assert((at[2] != SPVW_DECORATION_LOCATION && at[2] != SPVW_DECORATION_BINDING) ||
                          at[3] < 32,
                      "seed %u", seed);
        }
    }
    cr_expect_gt(extended, 0);
    free(input.words);
}

Test(mutate_target, refuses_unknown_options)
{
    const spvw_mutate_options bad[] = {{sizeof bad[0], .keep = 2},
                                       {sizeof bad[0], .flags = SPVW_OPTION_ALLOW_UNKNOWN}};
    const size_t size = spvw_mutate_scratch_size(ROOM);
    void *scratch = malloc(size);
    static mutant made;

    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        cr_expect_eq(
            spvw_mutate(NULL, 0, made.words, ROOM, 0, &bad[i], scratch, size, &made.is, NULL),
            SPVW_ERR_BAD_ARGUMENT);
    }
    free(scratch);
}
