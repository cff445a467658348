/* The mutator's promises, and that each kind of mutation does what its name says. */
#include <spvwalk/mutate.h>

#include <stdio.h>

#include "support.h"

enum { ROOM = 8192, KIND_END = SPVW_MUTATION_DAMAGE + 1 };

typedef struct output {
    uint32_t words[ROOM / 4];
    spvw_mutation is;
} output;

static test_module shader(void)
{
    return assemble(
        ".version 1.4 OpCapability Shader %glsl = OpExtInstImport \"GLSL.std.450\" "
        "OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %main \"main\" %in %out "
        "OpExecutionMode %main OriginUpperLeft OpName %in \"in\" "
        "OpDecorate %in Location 0 OpDecorate %out Location 0 "
        "%void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool %f = OpTypeFloat 32 "
        "%ffn = OpTypeFunction %f %f %pin = OpTypePointer Input %f %pout = OpTypePointer Output %f "
        "%in = OpVariable %pin Input %out = OpVariable %pout Output "
        "%three = OpConstant %f 3 %five = OpConstant %f 5 "
        "%main = OpFunction %void None %fn %entry = OpLabel %x = OpLoad %f %in Aligned 4 "
        "%less = OpFOrdLessThan %bool %x %three OpSelectionMerge %merge None "
        "OpBranchConditional %less %then %merge %then = OpLabel %sum = OpFAdd %f %x %five "
        "%call = OpFunctionCall %f %sine %sum OpBranch %merge %merge = OpLabel "
        "%y = OpPhi %f %x %entry %call %then %z = OpFMul %f %y %y OpStore %out %z OpReturn "
        "OpFunctionEnd %sine = OpFunction %f None %ffn %a = OpFunctionParameter %f %body = OpLabel "
        "%s = OpExtInst %f %glsl Sin %a OpReturnValue %s OpFunctionEnd");
}

static spvw_error cross(test_module module, test_module donor, uint32_t seed,
                        spvw_mutate_options options, size_t room, output *out)
{
    const size_t size = spvw_mutate_scratch_size(room > donor.byte_size ? room : donor.byte_size);
    char *scratch = malloc(size + seed % 8);
    spvw_error error;

    memset(scratch, (int)seed, 65536);
    const spvw_status status = spvw_mutate_cross_over(
        module.words, module.byte_size, donor.words, donor.byte_size, out->words, room, seed,
        &options, scratch + seed % 8, size, &out->is, &error);
    free(scratch);
    cr_assert_eq(status, error.status);
    return error;
}

static const test_module nothing;

static spvw_mutate_options at_level(spvw_level level, uint32_t invalid_percent)
{
    return (spvw_mutate_options){sizeof(spvw_mutate_options), level, invalid_percent, NULL};
}

static void mutate(test_module module, uint32_t seed, spvw_mutate_options options, output *out)
{
    cr_assert_eq(cross(module, nothing, seed, options, ROOM, out).status, SPVW_OK);
}

static test_module module_of(output *out)
{
    return (test_module){out->words, out->is.byte_size};
}

static bool passes(const output *out, spvw_level level)
{
    return check_bytes(out->words, out->is.byte_size, level, NULL).status == SPVW_OK;
}

static bool same(test_module one, test_module other)
{
    return one.byte_size == other.byte_size && memcmp(one.words, other.words, one.byte_size) == 0;
}

/* Counts the instructions with this opcode, and with `value` at `word` unless that is 0. */
static size_t count_where(test_module module, uint32_t opcode, uint32_t word, uint32_t value)
{
    size_t count = 0;

    for (size_t at = SPVW_HEADER_WORDS; at < module.byte_size / 4; at += module.words[at] >> 16) {
        const uint32_t *words = &module.words[at];

        count += (words[0] & 0xFFFF) == opcode && word < words[0] >> 16 &&
                 (word == 0 || words[word] == value);
    }
    return count;
}

Test(mutate, gives_outputs_of_every_kind_that_differ_and_pass_each_level)
{
    enum { RUNS = 800 };
    const test_module input = shader();
    static output out;

    for (spvw_level level = SPVW_LEVEL_GRAMMAR; level <= SPVW_LEVEL_FULL; level++) {
        size_t kinds[KIND_END] = {0};

        for (uint32_t seed = 0; seed < RUNS; seed++) {
            mutate(input, seed, at_level(level, 0), &out);
            kinds[out.is.kind]++;
            cr_assert(out.is.passes && !out.is.restarted && passes(&out, level) &&
                          !same(input, module_of(&out)),
                      "level %d, seed %u", level, seed);
        }
        for (int kind = SPVW_MUTATION_ENUMERANT; kind <= SPVW_MUTATION_SPLICE; kind++) {
            cr_expect(kinds[kind] > RUNS / 32 && kinds[kind] < RUNS / 3, "kind %d", kind);
        }
        cr_expect_eq(kinds[SPVW_MUTATION_DAMAGE], 0);
    }
    free(input.words);
}

Test(mutate, makes_each_telling_change_at_the_full_level)
{
    static const struct {
        uint32_t kind, opcode, word, value;
        size_t count;
    } changes[] = {
        {SPVW_MUTATION_ENUMERANT, SPVW_OP_LOAD, 4, 0, 1}, /* a bit goes with its parameter */
        {SPVW_MUTATION_ENUMERANT, SPVW_OP_STORE, 3, SPVW_MEMORY_ACCESS_VOLATILE, 1},
        {SPVW_MUTATION_ENUMERANT, SPVW_OP_CAPABILITY, 0, 0, 2},
        {SPVW_MUTATION_LITERAL, SPVW_OP_CONSTANT, 3, 0x7F800000, 1},
        {SPVW_MUTATION_OPCODE, SPVW_OP_F_DIV, 0, 0, 1},
        {SPVW_MUTATION_OPCODE, SPVW_OP_EXT_INST, 4, SPVW_GLSL_COS, 1},
        {SPVW_MUTATION_INSERT, SPVW_OP_EXT_INST, 0, 0, 2},
        {SPVW_MUTATION_INSERT, SPVW_OP_EXTENSION, 0, 0, 1},
        {SPVW_MUTATION_INSERT, SPVW_OP_VARIABLE, 3, SPVW_STORAGE_CLASS_FUNCTION, 1},
        {SPVW_MUTATION_DELETE, SPVW_OP_F_ADD, 0, 0, 0},
        {SPVW_MUTATION_DELETE, SPVW_OP_FUNCTION, 0, 0, 1},
        {SPVW_MUTATION_DELETE, SPVW_OP_VARIABLE, 3, SPVW_STORAGE_CLASS_OUTPUT, 0},
        {SPVW_MUTATION_FLOW, SPVW_OP_LOOP_MERGE, 0, 0, 1},
        {SPVW_MUTATION_FLOW, SPVW_OP_SWITCH, 0, 0, 1},
        {SPVW_MUTATION_SPLICE, SPVW_OP_F_MUL, 0, 0, 2},
    };
    enum { COUNT = sizeof changes / sizeof changes[0] };
    const test_module input = shader();
    bool seen[COUNT] = {false};
    static output out;

    for (uint32_t seed = 0; seed < 5000; seed++) {
        mutate(input, seed, at_level(SPVW_LEVEL_FULL, 0), &out);
        for (size_t i = 0; i < COUNT; i++) {
            seen[i] |= out.is.kind == changes[i].kind &&
                       count_where(module_of(&out), changes[i].opcode, changes[i].word,
                                   changes[i].value) == changes[i].count;
        }
    }
    for (size_t i = 0; i < COUNT; i++) {
        cr_expect(seen[i], "change %zu", i);
    }
    free(input.words);
}

Test(mutate, fails_the_chosen_share_on_purpose)
{
    const test_module input = shader();
    static output out;

    for (spvw_level level = SPVW_LEVEL_GRAMMAR; level <= SPVW_LEVEL_FULL; level++) {
        size_t failing = 0;

        for (uint32_t seed = 0; seed < 1000; seed++) {
            mutate(input, seed, at_level(level, 30), &out);
            cr_assert_eq(out.is.passes, passes(&out, level));
            failing += !out.is.passes;
        }
        cr_expect(failing > 250 && failing < 350, "%zu at level %d", failing, level);
    }
    free(input.words);
}

Test(mutate, gives_the_same_for_a_seed_in_place_unaligned_and_byte_swapped)
{
    const size_t size = spvw_mutate_scratch_size(ROOM);
    const test_module input = shader();
    char *scratch = calloc(size, 1);
    static uint8_t bytes[ROOM + 1];
    static output out;
    spvw_mutation mutation;

    for (uint32_t seed = 0; seed < 200; seed++) {
        mutate(input, seed, at_level(SPVW_LEVEL_FULL, 0), &out);
        for (size_t i = 0; i < input.byte_size; i++) {
            bytes[1 + i] = ((const uint8_t *)input.words)[i ^ 3];
        }
        cr_assert_eq(spvw_mutate(bytes + 1, input.byte_size, bytes + 1, ROOM, seed, NULL, scratch,
                                 size, &mutation, NULL),
                     SPVW_OK);
        cr_assert(mutation.byte_size == out.is.byte_size &&
                  memcmp(bytes + 1, out.words, mutation.byte_size) == 0);
    }
    free(scratch);
    free(input.words);
}

Test(mutate, grows_a_valid_module_from_nothing_within_its_room)
{
    enum { SMALL_ROOM = 1024 };
    static output out;
    size_t largest = 0;

    for (uint32_t seed = 0; seed < 1000; seed++) {
        const spvw_error error =
            cross(module_of(&out), nothing, seed, at_level(SPVW_LEVEL_FULL, 0), SMALL_ROOM, &out);

        cr_assert(error.status == SPVW_OK && out.is.restarted == (seed == 0) &&
                  passes(&out, SPVW_LEVEL_FULL));
        largest = out.is.byte_size > largest ? out.is.byte_size : largest;
    }
    cr_expect_eq(largest, SMALL_ROOM);
}

static void restart_unless_valid(const char *path, test_module module)
{
    static output out;
    const bool is_usable =
        module.byte_size <= ROOM &&
        check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, NULL).status == SPVW_OK;

    mutate(module, 1, at_level(SPVW_LEVEL_FULL, 0), &out);
    cr_expect(passes(&out, SPVW_LEVEL_FULL), "%s", path);
    cr_expect(out.is.restarted != is_usable || strstr(path, "/bound-") != NULL, "%s", path);
}

Test(mutate, starts_again_from_a_broken_input)
{
    for_each_module(SOURCE_DIR "/tests/cases/*.spv", restart_unless_valid);
}

Test(mutate, lowers_a_huge_bound_but_starts_again_from_a_huge_id)
{
    static output out;

    for (uint32_t id = 7; id <= 4000007; id += 4000000) {
        const test_module input = assemblef(".bound 4194303 %%%u = OpTypeVoid", id);

        mutate(input, 1, at_level(SPVW_LEVEL_GRAMMAR, 0), &out);
        cr_expect(out.is.restarted == (id != 7) && out.words[3] < 100);
        free(input.words);
    }
}

Test(mutate, splices_code_with_its_variables_decorations_and_functions)
{
    const test_module donor = shader();
    size_t with_input = 0;
    size_t with_call = 0;
    static output out;

    for (uint32_t seed = 0; seed < 200; seed++) {
        cr_assert_eq(cross(nothing, donor, seed, at_level(SPVW_LEVEL_FULL, 0), ROOM, &out).status,
                     SPVW_OK);
        const test_module made = module_of(&out);
        const size_t variables = count_where(made, SPVW_OP_VARIABLE, 0, 0);

        cr_assert(out.is.kind == SPVW_MUTATION_SPLICE && passes(&out, SPVW_LEVEL_FULL));
        cr_assert_eq(count_where(made, SPVW_OP_DECORATE, 2, SPVW_DECORATION_LOCATION), variables);
        with_input += count_where(made, SPVW_OP_LOAD, 0, 0);
        with_call += count_where(made, SPVW_OP_EXT_INST, 0, 0) != 0 &&
                     count_where(made, SPVW_OP_FUNCTION, 0, 0) == 2;
    }
    cr_expect(with_input > 20 && with_call > 5, "%zu and %zu", with_input, with_call);
    free(donor.words);
}

Test(mutate, stays_within_a_device)
{
    static const uint32_t capabilities[] = {SPVW_CAPABILITY_SHADER};
    spvw_device device = {sizeof device,    SPVW_MAKE_VERSION(1, 4), SPVW_DEVICE_ONLY(capabilities),
                          SPVW_DEVICE_NONE, SPVW_DEVICE_ANY,         SPVW_DEVICE_ANY,
                          SPVW_DEVICE_ANY,  SPVW_DEVICE_ANY};
    const spvw_mutate_options options = {sizeof options, SPVW_LEVEL_STRUCTURE, 0, &device};
    const spvw_options limits = {sizeof limits, .device = &device};
    const test_module input = shader();
    static output out;

    for (uint32_t seed = 0; seed < 500; seed++) {
        mutate(input, seed, options, &out);
        cr_assert_eq(check_bytes(out.words, out.is.byte_size, SPVW_LEVEL_STRUCTURE, &limits).status,
                     SPVW_OK);
    }
    device.capabilities = (spvw_device_values)SPVW_DEVICE_NONE;
    cr_expect_eq(cross(input, nothing, 0, options, ROOM, &out).code,
                 SPVW_CODE_UNSUPPORTED_CAPABILITY);
    free(input.words);
}

Test(mutate, grows_a_kernel_for_a_device_without_shaders)
{
    static const uint32_t capabilities[] = {SPVW_CAPABILITY_KERNEL, SPVW_CAPABILITY_ADDRESSES};
    const spvw_device device = {
        sizeof device,    SPVW_MAKE_VERSION(1, 2), SPVW_DEVICE_ONLY(capabilities),
        SPVW_DEVICE_NONE, SPVW_DEVICE_ANY,         SPVW_DEVICE_ANY,
        SPVW_DEVICE_ANY,  SPVW_DEVICE_ANY};
    const spvw_mutate_options options = {sizeof options, SPVW_LEVEL_FULL, 0, &device};
    const spvw_options limits = {sizeof limits, .device = &device};
    static output out;

    for (uint32_t seed = 0; seed < 100; seed++) {
        cr_assert_eq(cross(nothing, nothing, seed, options, ROOM, &out).status, SPVW_OK);
        cr_assert(out.is.restarted);
        cr_assert_eq(check_bytes(out.words, out.is.byte_size, SPVW_LEVEL_FULL, &limits).status,
                     SPVW_OK);
    }
}

Test(mutate, refuses_bad_calls_and_writes_nothing)
{
    const spvw_mutate_options bad[] = {{0}, at_level(4, 0), at_level(SPVW_LEVEL_FULL, 101)};
    static output out;
    char scratch[64];
    spvw_error error = cross(nothing, nothing, 0, at_level(0, 0), 139, &out);

    cr_expect(error.status == SPVW_ERR_BUFFER_TOO_SMALL && error.needed_bytes == 140);
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        cr_expect_eq(cross(nothing, nothing, 0, bad[i], ROOM, &out).status, SPVW_ERR_BAD_ARGUMENT);
    }
    cr_expect(spvw_mutate(NULL, 0, out.words, ROOM, 0, NULL, scratch, sizeof scratch, &out.is,
                          &error) == SPVW_ERR_SCRATCH_TOO_SMALL &&
              error.needed_bytes == spvw_mutate_scratch_size(ROOM));
    cr_expect(out.words[0] == 0 && out.is.byte_size == 0);
}

Test(mutate, gives_constants_the_boundaries_of_their_own_format)
{
    static const struct {
        const char *type;
        uint32_t word, value;
    } boundaries[] = {
        {"OpTypeInt 16 1", 3, 0xFFFF8000},
        {"OpTypeInt 64 0", 4, 0x80000000},
        {"OpTypeFloat 16", 3, 0x7C00},
        {"OpTypeFloat 64", 4, 0x7FF00000},
        {"OpTypeFloat 16 BFloat16KHR", 3, 0x7F80},
        {"OpTypeFloat 8 Float8E4M3EXT", 3, 0x38},
        {"OpTypeFloat 8 Float8E5M2EXT", 3, 0x3C},
    };
    static output out;

    for (size_t i = 0; i < sizeof boundaries / sizeof boundaries[0]; i++) {
        const test_module input =
            assemblef("%%1 = %s %%2 = OpConstant %%1 !5 %s", boundaries[i].type,
                      boundaries[i].word == 4 ? "!0" : "");
        bool seen = false;

        for (uint32_t seed = 0; seed < 5000 && !seen; seed++) {
            mutate(input, seed, at_level(SPVW_LEVEL_GRAMMAR, 0), &out);
            seen = out.is.kind == SPVW_MUTATION_LITERAL &&
                   count_where(module_of(&out), SPVW_OP_CONSTANT, boundaries[i].word,
                               boundaries[i].value) == 1;
        }
        cr_expect(seen, "%s", boundaries[i].type);
        free(input.words);
    }
}

Test(mutate, gives_up_on_a_change_that_needs_more_edits_than_it_holds)
{
    enum { CHAIN = 400 };
    static char text[CHAIN * 40];
    static output out;
    size_t length = (size_t)sprintf(text, "%%1 = OpTypeBool");

    for (int id = 2; id <= CHAIN; id++) {
        length += (size_t)sprintf(text + length, " %%%d = OpTypeRuntimeArray %%%d", id, id - 1);
    }
    const test_module chain = assemble(text);

    for (uint32_t seed = 0; seed < 200; seed++) {
        cr_assert_eq(cross(chain, seed % 2 ? chain : nothing, seed, at_level(SPVW_LEVEL_GRAMMAR, 0),
                           ROOM, &out)
                         .status,
                     SPVW_OK);
        cr_assert(passes(&out, SPVW_LEVEL_GRAMMAR) && !same(chain, module_of(&out)));
    }
    free(chain.words);
}
