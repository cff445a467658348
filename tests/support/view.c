/* Keeps the one view that a test is looking at. */
#include "view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const spvw_module *view_of(test_module module)
{
    static uint32_t *words;
    static void *scratch;
    const size_t size =
        spvw_module_scratch_size(module.words, module.byte_size, SPVW_EXTENT_WHOLE, NULL);
    spvw_module *view;
    spvw_error error;

    free(words);
    free(scratch);
    words = module.words;
    scratch = memset(malloc(size), 0xA5, size);
    const spvw_status status = spvw_module_open(&view, words, module.byte_size, SPVW_EXTENT_WHOLE,
                                                NULL, scratch, size, &error);
    cr_assert_eq(status, SPVW_OK, "%s", message_of(&error));
    return view;
}

void expect_equal_at(uint64_t got, uint64_t wanted, const char *what, const char *file, int line)
{
    if (got != wanted) {
        cr_expect_fail("%s:%d: %s: got %" PRIu64 ", wanted %" PRIu64, file, line, what, got,
                       wanted);
    }
}
