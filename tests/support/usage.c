/* Keeps the one usage that a test is looking at. */
#include "usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const spvw_usage *usage_of(const spvw_module *view, const char *name, uint32_t flags)
{
    static void *scratch;
    const size_t size = spvw_usage_scratch_size(view);
    spvw_entry_point entry;
    spvw_usage *usage;
    spvw_error error;

    free(scratch);
    scratch = memset(malloc(size), 0xA5, size);
    cr_assert_eq(spvw_module_find_entry_point(view, name, 0, &entry), SPVW_OK);
    const spvw_status status =
        spvw_usage_open(&usage, view, &entry, flags, NULL, scratch, size, &error);
    cr_assert_eq(status, SPVW_OK, "%s", message_of(&error));
    return usage;
}

const char *access_text(uint32_t access)
{
    static const char *const texts[] = {"-", "r", "w", "rw", "a", "ra", "wa", "rwa"};

    return texts[access];
}

static void expect_listing(const spvw_module *view, const char *wanted, const char *file, int line)
{
    const spvw_usage *usage = usage_of(view, "main", 0);
    char text[256] = "";
    spvw_variable variable;
    uint32_t access;

    for (spvw_iter at = {0};
         spvw_usage_next_variable(usage, SPVW_ROLE_ANY, &at, &variable, &access) == SPVW_OK;) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%u:%s", *text ? " " : "",
                 variable.id, access_text(access));
    }
    cr_expect(strcmp(text, wanted) == 0, "%s:%d: got \"%s\", wanted \"%s\"", file, line, text,
              wanted);
}

void expect_uses_at(test_module module, const char *wanted, const char *file, int line)
{
    const spvw_options options = {.struct_size = sizeof options,
                                  .flags = SPVW_OPTION_BEFORE_HLSL_LEGALIZATION};
    const size_t size = spvw_scratch_size(module.words, module.byte_size, SPVW_LEVEL_FULL);
    void *scratch = malloc(size);
    spvw_module *checked;
    spvw_error error;

    if (spvw_module_check(&checked, module.words, module.byte_size, &options, scratch, size,
                          &error) == SPVW_OK) {
        expect_listing(checked, wanted, file, line);
    } else {
        cr_expect_fail("%s:%d: %s", file, line, message_of(&error));
    }
    free(scratch);
    expect_listing(view_of(module), wanted, file, line);
}
