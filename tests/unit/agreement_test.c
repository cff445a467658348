/* Properties: no path, chunking, alignment or byte order changes what a caller sees. */
#include "instances.h"
#include "support.h"

static uint64_t seed = 1;
static size_t refused_count;

static void expect_agreement(const char *name, test_module module, int damaged_copies)
{
    uint32_t *words = malloc(module.byte_size + 1);

    for (int copy = 0; copy <= damaged_copies; copy++) {
        memcpy(words, module.words, module.byte_size);
        const size_t size = copy == 0 ? module.byte_size : damage(words, module.byte_size, &seed);
        const char *path = paths_disagree(words, size);
        const char *delivery = deliveries_disagree(words, size, seed++);

        if (path != NULL || delivery != NULL) {
            cr_assert_fail("%s, copy %d, differs by: %s", name, copy, path ? path : delivery);
        }
        refused_count += check_bytes(words, size, SPVW_LEVEL_GRAMMAR, NULL).status != SPVW_OK;
    }
    free(words);
}

static void agree_on_case(const char *path, test_module module)
{
    expect_agreement(path, module, module.byte_size > 10000 || strstr(path, "bound-at") ? 1 : 150);
}

static void agree_on_real_module(const char *path, test_module module)
{
    expect_agreement(path, module, module.byte_size < 4000 ? 2 : 0);
}

Test(agreement, holds_on_the_cases_whole_and_damaged)
{
    for_each_module(SOURCE_DIR "/tests/cases/*.spv", agree_on_case);
    cr_expect_gt(refused_count, 2000);
}

Test(agreement, holds_on_the_corpus_whole_and_damaged)
{
    for_each_corpus_module(agree_on_real_module);
    cr_expect_gt(refused_count, 300);
}

/* At the end of a module a fast path reads a padded copy, and elsewhere the words themselves. */
Test(agreement, holds_on_every_instance_at_every_length_and_position)
{
    for (const instance *from = instances; from < instances + instance_count; from++) {
        for (size_t count = 1; count <= strlen(from->roles) + 1; count++) {
            test_module module = instance_module_resized(from, count);
            const size_t padding = count % 2 * 10;

            module.words = realloc(module.words, module.byte_size + 4 * padding);
            for (size_t i = 0; i < padding; i++, module.byte_size += 4) {
                module.words[module.byte_size / 4] = 1 << 16 | SPVW_OP_NOP;
            }
            if (paths_disagree(module.words, module.byte_size) != NULL) {
                cr_assert_fail("%s in %zu words", from->name, count);
            }
            free(module.words);
        }
    }
}

Test(agreement, holds_for_small_random_operands_of_every_core_opcode)
{
    test_module module = assemble(
        ".bound 66 %1 = OpExtInstImport \"GLSL.std.450\" %2 = OpTypeInt 32 0 "
        "%3 = OpConstant %2 0 >> OpNop OpNop OpNop OpNop OpNop OpNop OpNop OpNop OpNop OpNop");
    uint32_t *words = module.words + module.marked;

    for (uint32_t first = 1 << 16; first < 10 << 16;
         first += (first & 0xFFFF) == 403 ? 0x10000 - 403 : 1) {
        const uint32_t count = first >> 16;

        for (uint32_t trial = 0; trial < 24 && spvw_opcode_name(first & 0xFFFF) != NULL; trial++) {
            for (uint32_t i = 1; i < count; i++) {
                words[i] = i == 1 && trial % 2 != 0 ? 2 : random_below(&seed, trial < 12 ? 9 : 68);
            }
            words[0] = first;
            if (paths_disagree(module.words, module.byte_size) != NULL) {
                cr_assert_fail("first word 0x%08x, trial %u", first, trial);
            }
        }
    }
    free(module.words);
}
