/* Checks both sides of each case for a device. */
#include "pairs.h"

#include "pair.h"

/* Checks a module as vkCreateShaderModule would, and then as a pipeline's stage. */
static spvw_error check_in_two_steps(test_module module, spvw_options options)
{
    options.flags |= SPVW_OPTION_BEFORE_PIPELINE;
    size_t size = spvw_scratch_size_with(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);
    void *kept = malloc(size), *scratch = NULL;
    spvw_module *view;
    const spvw_module *specialized;
    spvw_error error;

    if (spvw_module_check(&view, module.words, module.byte_size, &options, kept, size, &error) ==
        SPVW_OK) {
        scratch = malloc(size = spvw_module_specialize_scratch_size(view));
        const spvw_status status =
            spvw_module_specialize(&specialized, view, NULL, scratch, size, &error);

        cr_assert_eq(status, error.status);
    }
    free(kept);
    free(scratch);
    return error;
}

/* Whether the message has the name in the text's last word. */
static bool names_last_item(const char *message, const char *device)
{
    const char *word = strrchr(device, ' ') + 1;
    const char *name = word + (*word == '-');

    return memmem(message, strlen(message), name, strcspn(name, "=")) != NULL;
}

static void expect_side(const snippet *shared, const snippet *both, size_t index, bool is_bad)
{
    const snippet own = choose_side(both, is_bad);
    const spvw_options options = snippet_options(shared, &own);
    const test_module module = assemble_case(shared, &own);
    const spvw_error error = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);
    const spvw_error later = check_in_two_steps(module, options);
    const uint32_t code = is_bad ? own.code : ACCEPTED;
    const bool is_lack =
        code == SPVW_CODE_UNSUPPORTED_FEATURE || code == SPVW_CODE_UNSUPPORTED_LIMIT;

    if (error.code != code ||
        (code != ACCEPTED && !names_vuid(own.vuid, spvw_error_vuid(&error))) ||
        (is_lack && !names_last_item(message_of(&error), own.target))) {
        cr_expect_fail("case %zu (%s), %s side: %s: %s", index, own.vuid ? own.vuid : "",
                       is_bad ? "bad" : "good", rule_of(&error), message_of(&error));
    } else if (later.code != code || (code != ACCEPTED && later.word_offset != error.word_offset)) {
        cr_expect_fail("case %zu, %s side, in two steps: %s", index, is_bad ? "bad" : "good",
                       message_of(&later));
    }
    free(module.words);
    free_side(own);
}

void expect_device_pairs(const case_table *table)
{
    static const snippet nothing;

    for (size_t i = 0; i < 2 * table->count; i++) {
        expect_side(table->shared != NULL ? table->shared : &nothing, &table->cases[i / 2], i / 2,
                    i % 2 != 0);
    }
}
