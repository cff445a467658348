/* The reducer's promises, what each kind of step leaves, and the mutator's shrinking. */
#include <spvwalk/mutate.h>
#include <spvwalk/reduce.h>

#include "support.h"

#define FRAGMENT(interface, decorations, declarations, code)                                       \
    ".version 1.4 OpCapability Shader OpCapability Int64 OpMemoryModel Logical GLSL450 "           \
    "OpEntryPoint Fragment %main \"main\" %in %out " interface " OpEntryPoint Vertex %other "      \
    "\"other\" OpExecutionMode %main "                                                             \
    "OriginUpperLeft "                                                                             \
    "OpName %in \"in\" OpDecorate %in Location 0 OpDecorate %out Location 0 " decorations          \
    " %void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool %f = OpTypeFloat 32 "       \
    "%u = OpTypeInt 32 0 %pin = OpTypePointer Input %f %pout = OpTypePointer Output %f "           \
    "%in = OpVariable %pin Input %out = OpVariable %pout Output %three = OpConstant %f 3 "         \
    "%u2 = OpConstant %u 2 " declarations                                                          \
    " %other = OpFunction %void None %fn %start = OpLabel OpReturn OpFunctionEnd "                 \
    "%main = OpFunction %void None %fn %entry = OpLabel %x = OpLoad %f %in " code                  \
    " OpReturn OpFunctionEnd"

/* A loop around a selection around a switch. */
static const char nest[] = FRAGMENT(
    "", "", "",
    "OpBranch %head %head = OpLabel %i = OpPhi %f %x %entry %next %again "
    "%less = OpFOrdLessThan %bool %i %three OpLoopMerge %done %again None "
    "OpBranchConditional %less %body %done "
    "%body = OpLabel OpSelectionMerge %joined None OpBranchConditional %less %then %joined "
    "%then = OpLabel OpSelectionMerge %after None OpSwitch %u2 %after 1 %one 2 %two "
    "%one = OpLabel %q = OpFDiv %f %i %x OpStore %out %q OpBranch %after "
    "%two = OpLabel OpKill %after = OpLabel OpBranch %joined "
    "%joined = OpLabel %y = OpPhi %f %i %body %x %after OpBranch %again "
    "%again = OpLabel %next = OpFAdd %f %y %three OpBranch %head "
    "%done = OpLabel %z = OpFMul %f %i %i %n = OpFNegate %f %z OpStore %out %n");

typedef bool interest(test_module module);

static spvw_options vulkan(void)
{
    return (spvw_options){sizeof(spvw_options), .target = spvw_target_find("vulkan1.3")};
}

/* The last instruction with this opcode, or NULL. */
static const uint32_t *find(test_module module, uint32_t opcode, size_t *count)
{
    const uint32_t *found = NULL;

    *count = 0;
    for (size_t at = SPVW_HEADER_WORDS; at < module.byte_size / 4; at += module.words[at] >> 16) {
        if ((module.words[at] & 0xFFFF) == opcode) {
            found = &module.words[at];
            ++*count;
        }
    }
    return found;
}

static size_t count_of(test_module module, uint32_t opcode)
{
    size_t count;

    find(module, opcode, &count);
    return count;
}

static test_module copy_of(spvw_words words)
{
    const size_t size = words.count * sizeof(uint32_t);

    return (test_module){memcpy(malloc(size), words.words, size), size, 0};
}

/* Holds every candidate to `level`, with `options` if the input passes those. Frees the input. */
static test_module reduce(test_module input, spvw_options options, spvw_level level,
                          interest *keeps)
{
    const size_t size = spvw_reduce_scratch_size(input.words, input.byte_size, &options);
    char *scratch = memset(malloc(size + 1), 0xA5, size + 1);
    spvw_reducer *reducer;
    spvw_words words;
    bool has_options;

    cr_assert_eq(
        spvw_reduce_init(&reducer, input.words, input.byte_size, &options, scratch + 1, size, NULL),
        SPVW_OK);
    free(input.words);
    cr_assert_eq(spvw_reduce_level(reducer, &has_options), level);
    while (spvw_reduce_next(reducer, &words) == SPVW_OK) {
        const test_module candidate = copy_of(words);
        const spvw_error error =
            check_bytes(candidate.words, candidate.byte_size, level, has_options ? &options : NULL);

        cr_assert(error.status == SPVW_OK && words.count < spvw_reduce_best(reducer).count);
        if (keeps(candidate)) {
            spvw_reduce_keep(reducer);
        }
        free(candidate.words);
    }
    cr_expect_eq(spvw_reduce_next(reducer, &words), SPVW_END);
    const test_module best = copy_of(spvw_reduce_best(reducer));

    free(scratch);
    return best;
}

static size_t instruction_count(test_module module)
{
    size_t count = 0;

    for (size_t at = SPVW_HEADER_WORDS; at < module.byte_size / 4; at += module.words[at] >> 16) {
        count++;
    }
    return count;
}

/* A capability, a memory model, an entry point, two types and four for its function. */
enum { LEAST_INSTRUCTIONS = 9, AND_ITS_MODE = LEAST_INSTRUCTIONS + 1 };

static bool anything(test_module module)
{
    return module.byte_size != 0;
}

static bool divides(test_module module)
{
    return count_of(module, SPVW_OP_F_DIV) != 0;
}

static bool kills_in_a_loop(test_module module)
{
    return count_of(module, SPVW_OP_KILL) != 0 && count_of(module, SPVW_OP_LOOP_MERGE) != 0;
}

Test(reduce, lifts_an_instruction_out_of_a_nest)
{
    const test_module best = reduce(assemble(nest), vulkan(), SPVW_LEVEL_FULL, divides);

    cr_expect(divides(best) && count_of(best, SPVW_OP_CONSTANT_NULL) == 1);
    cr_expect_eq(instruction_count(best), AND_ITS_MODE + 3);
    free(best.words);
}

Test(reduce, keeps_only_the_construct_that_matters)
{
    const test_module best = reduce(assemble(nest), vulkan(), SPVW_LEVEL_FULL, kills_in_a_loop);

    cr_expect(kills_in_a_loop(best));
    cr_expect_eq(count_of(best, SPVW_OP_SELECTION_MERGE) + count_of(best, SPVW_OP_PHI) +
                     count_of(best, SPVW_OP_BRANCH_CONDITIONAL),
                 0);
    cr_expect_leq(count_of(best, SPVW_OP_LABEL), 5);
    free(best.words);
}

/* Whether the last store's value is a product, or its negation. */
static bool stores_a_product(test_module module)
{
    size_t count;
    const uint32_t *store = find(module, SPVW_OP_STORE, &count);
    const uint32_t *negation = find(module, SPVW_OP_F_NEGATE, &count);
    const uint32_t *product = find(module, SPVW_OP_F_MUL, &count);

    return store != NULL && product != NULL &&
           product[2] == (negation != NULL && negation[2] == store[2] ? negation[3] : store[2]);
}

Test(reduce, replaces_a_result_by_its_operand)
{
    const test_module best = reduce(assemble(nest), vulkan(), SPVW_LEVEL_FULL, stores_a_product);

    cr_expect(stores_a_product(best) && count_of(best, SPVW_OP_F_NEGATE) == 0);
    free(best.words);
}

/* Whether a product goes to the output, directly or by a store and a load. */
static bool outputs_a_product(test_module module)
{
    size_t count, stores;
    const uint32_t *store = find(module, SPVW_OP_STORE, &stores);
    const uint32_t *load = find(module, SPVW_OP_LOAD, &count);
    const uint32_t *product = find(module, SPVW_OP_F_MUL, &count);
    const uint32_t *location = find(module, SPVW_OP_DECORATE, &count);

    return store != NULL && product != NULL && location != NULL && store[1] == location[1] &&
           (store[2] == product[2] || (stores == 2 && load != NULL && store[2] == load[2]));
}

Test(reduce, cuts_short_a_way_through_memory)
{
    const test_module input = assemble(
        FRAGMENT("%kept", "", "%pkept = OpTypePointer Private %f %kept = OpVariable %pkept Private",
                 "%z = OpFMul %f %x %x OpStore %kept %z %y = OpLoad %f %kept OpStore %out %y"));
    const test_module best = reduce(input, vulkan(), SPVW_LEVEL_FULL, outputs_a_product);

    cr_expect(outputs_a_product(best) && count_of(best, SPVW_OP_STORE) == 1);
    free(best.words);
}

static bool chains(test_module module)
{
    return count_of(module, SPVW_OP_ACCESS_CHAIN) != 0;
}

Test(reduce, renumbers_the_members_that_are_left)
{
    const test_module input = assemble(
        FRAGMENT("%data",
                 "OpDecorate %block Block OpMemberDecorate %block 0 Offset 0 "
                 "OpMemberDecorate %block 1 Offset 4 OpMemberDecorate %block 2 Offset 8",
                 "%block = OpTypeStruct %u %u %f %pblock = OpTypePointer PushConstant %block "
                 "%pf = OpTypePointer PushConstant %f %data = OpVariable %pblock PushConstant",
                 "%p = OpAccessChain %pf %data %u2 %v = OpLoad %f %p OpStore %out %v"));
    const test_module best = reduce(input, vulkan(), SPVW_LEVEL_FULL, chains);
    size_t count;
    const uint32_t *offset = find(best, SPVW_OP_MEMBER_DECORATE, &count);

    cr_assert_eq(count, 1);
    cr_expect(offset[2] == 0 && offset[4] == 8);
    cr_expect_eq(find(best, SPVW_OP_TYPE_STRUCT, &count)[0] >> 16, 3);
    free(best.words);
}

static bool subtracts(test_module module)
{
    return count_of(module, SPVW_OP_I_SUB) != 0;
}

Test(reduce, keeps_the_level_that_an_invalid_input_passes)
{
    static const struct {
        const char *text;
        spvw_level level;
    } inputs[] = {
        {FRAGMENT(
             "", "", "",
             "%d = OpISub %u %u2 %u2 %r = OpFunctionCall %void %again OpReturn OpFunctionEnd "
             "%again = OpFunction %void None %fn %l = OpLabel %s = OpFunctionCall %void %again"),
         SPVW_LEVEL_FULL},
        {FRAGMENT("", "", "", "%d = OpISub %f %x %x"), SPVW_LEVEL_STRUCTURE},
        {FRAGMENT("", "", "", "%d = OpISub %f %x %undefined %stray = OpLabel"), SPVW_LEVEL_GRAMMAR},
    };

    for (size_t i = 0; i < sizeof inputs / sizeof inputs[0]; i++) {
        const test_module best =
            reduce(assemble(inputs[i].text), vulkan(), inputs[i].level, subtracts);

        cr_expect(subtracts(best));
        cr_expect_leq(instruction_count(best), i == 2 ? 1 : AND_ITS_MODE + 4, "input %zu", i);
        free(best.words);
    }
}

Test(reduce, refuses_what_fails_the_grammar_and_a_short_scratch)
{
    const test_module input = assemble(nest);
    const size_t size = spvw_reduce_scratch_size(input.words, input.byte_size, NULL);
    void *scratch = malloc(size);
    spvw_reducer *reducer;
    spvw_error error;

    cr_expect_eq(
        spvw_reduce_init(&reducer, input.words, input.byte_size, NULL, scratch, size - 1, &error),
        SPVW_ERR_SCRATCH_TOO_SMALL);
    cr_expect(reducer == NULL && error.needed_bytes == size);
    for (size_t byte_size = 0; byte_size <= 24; byte_size += 3) {
        cr_expect_eq(
            spvw_reduce_init(&reducer, input.words, byte_size, NULL, scratch, size, &error),
            SPVW_ERR_INVALID);
    }
    free(scratch);
    free(input.words);
}

static void reduce_to_nothing(const char *path, test_module module)
{
    static unsigned visited;

    if (visited++ % 16 != 0 || module.byte_size > 20000) {
        return;
    }
    const spvw_words words = {module.words, module.byte_size / 4};
    const test_module best =
        reduce(copy_of(words), (spvw_options){sizeof(spvw_options)}, SPVW_LEVEL_FULL, anything);

    cr_expect_leq(instruction_count(best), LEAST_INSTRUCTIONS + 4, "%s", path);
    free(best.words);
}

Test(reduce, leaves_next_to_nothing_of_real_modules)
{
    for_each_corpus_module(reduce_to_nothing);
}

Test(reduce, takes_bad_options_for_no_fault_of_the_module)
{
    const test_module input = assemble(nest);
    const spvw_device unsized = {0};
    const spvw_options options = {sizeof options, .device = &unsized};
    const spvw_mutate_options mutating = {sizeof mutating, SPVW_LEVEL_FULL, 50, &unsized};
    const size_t size = spvw_mutate_scratch_size(input.byte_size);
    void *scratch = malloc(size);
    spvw_reducer *reducer;
    spvw_mutation made;
    spvw_error error;

    cr_expect_eq(
        spvw_reduce_init(&reducer, input.words, input.byte_size, &options, scratch, size, &error),
        SPVW_ERR_BAD_ARGUMENT);
    cr_expect(reducer == NULL && error.status == SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(spvw_mutate(input.words, input.byte_size, input.words, input.byte_size - 1, 0,
                             &mutating, scratch, size, &made, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    free(scratch);
    free(input.words);
}

Test(mutate, shrinks_an_input_that_does_not_fit)
{
    const test_module input = assemble(nest);
    const size_t rooms[] = {input.byte_size - 1, input.byte_size / 2, 160};
    size_t still_dividing = 0;

    for (uint32_t seed = 0; seed < 150; seed++) {
        const size_t room = rooms[seed % 3];
        const size_t size = spvw_mutate_scratch_size(room);
        void *scratch = malloc(size);
        test_module output = {malloc(room), 0, 0};
        spvw_mutation made;

        cr_assert_eq(spvw_mutate(input.words, input.byte_size, output.words, room, seed, NULL,
                                 scratch, size, &made, NULL),
                     SPVW_OK);
        output.byte_size = made.byte_size;
        cr_expect(made.passes && !made.restarted && made.kind == SPVW_MUTATION_DELETE);
        cr_expect_eq(check_bytes(output.words, output.byte_size, SPVW_LEVEL_FULL, NULL).status,
                     SPVW_OK);
        still_dividing += divides(output);
        free(output.words);
        free(scratch);
    }
    cr_expect(still_dividing > 15 && still_dividing < 100, "%zu", still_dividing);
    free(input.words);
}
