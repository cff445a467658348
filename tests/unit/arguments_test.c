/* The layers above the reader refuse bad arguments and short scratch as it does. */
#include "support.h"

static const char decorated[] =
    "OpDecorate %1 SpecId 0 %2 = OpTypeInt 32 0 %1 = OpSpecConstant %2 7";
static char scratch[65536];
static uint32_t stripped[64];

static spvw_status strip_with(test_module module, const spvw_options *options, size_t scratch_size)
{
    size_t size;

    return spvw_strip(module.words, module.byte_size, options, 0, stripped, sizeof stripped, &size,
                      scratch, scratch_size, NULL);
}

Test(arguments, options_without_their_size_are_sized_for_and_then_refused)
{
    const test_module module = assemble(decorated);
    const spvw_options unsized = {0};
    const void *words = module.words;
    const size_t size = module.byte_size;
    spvw_module *view;

    cr_expect_eq(spvw_scratch_size_with(words, size, SPVW_LEVEL_FULL, &unsized),
                 spvw_scratch_size(words, size, SPVW_LEVEL_FULL));
    cr_expect_eq(
        spvw_module_open(&view, words, size, SPVW_EXTENT_WHOLE, &unsized, scratch,
                         spvw_module_scratch_size(words, size, SPVW_EXTENT_WHOLE, &unsized), NULL),
        SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(strip_with(module, &unsized, sizeof scratch), SPVW_ERR_BAD_ARGUMENT);
    free(module.words);
}

Test(arguments, stripping_fits_its_stated_scratch_and_says_when_it_has_too_little)
{
    const test_module module = assemble(decorated);

    cr_expect_eq(
        strip_with(module, NULL, spvw_strip_scratch_size(module.words, module.byte_size, NULL)),
        SPVW_OK);
    cr_expect_eq(strip_with(module, NULL, 8), SPVW_ERR_SCRATCH_TOO_SMALL);
    free(module.words);
}

Test(arguments, edits_ask_for_no_more_scratch_than_the_manual_says)
{
    static const uint32_t module[1 << 14] = {SPVW_MAGIC, SPVW_MAKE_VERSION(1, 0), 0, 10000};
    enum { FIXED = 1100 };

    cr_expect_leq(spvw_filter_scratch_size(module, sizeof module, NULL),
                  FIXED + 10000 + sizeof module);
    cr_expect_leq(spvw_strip_scratch_size(module, sizeof module, NULL), FIXED + 2 * 10000);
    cr_expect_leq(spvw_patch_scratch_size(module, sizeof module, NULL), FIXED + 10 * 10000);
}

Test(arguments, a_missing_cursor_or_list_is_refused)
{
    const test_module module = assemble(decorated);
    spvw_inst inst;

    cr_expect_eq(spvw_cursor_next(NULL, &inst, NULL), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(spvw_patch_spec_constants(module.words, module.byte_size, NULL, NULL, 1, NULL,
                                           scratch, sizeof scratch, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    free(module.words);
}
