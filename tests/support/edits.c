/* Applies an edit to each form of a module, and compares the outcomes. */
#include "edits.h"

#include <stdlib.h>
#include <string.h>

enum { ROOM_TO_GROW = 256 };

static void swap_words(unsigned char *bytes, size_t byte_size)
{
    for (size_t at = 0; at + 4 <= byte_size; at += 4) {
        const unsigned char word[4] = {bytes[at + 3], bytes[at + 2], bytes[at + 1], bytes[at]};

        memcpy(bytes + at, word, 4);
    }
}

static size_t apply(const test_edit *edit, void *input, size_t size, void *output,
                    spvw_error *error)
{
    const spvw_options *options = edit->options;
    const bool patches = edit->values != NULL || edit->moves != NULL;
    const size_t room = (patches                ? spvw_patch_scratch_size
                         : edit->editor != NULL ? spvw_filter_scratch_size
                                                : spvw_strip_scratch_size)(input, size, options);
    char *block = memset(malloc(room + 1), 0xFF, room + 1);
    char *scratch = block + 1;
    size_t output_size = size;
    spvw_status status;

    if (edit->editor != NULL) {
        status = spvw_filter(input, size, options, edit->editor, output, size + ROOM_TO_GROW,
                             &output_size, scratch, room, error);
    } else if (edit->values != NULL) {
        status = spvw_patch_spec_constants(input, size, options, edit->values, edit->count,
                                           edit->matched, scratch, room, error);
    } else if (edit->moves != NULL) {
        status = spvw_patch_bindings(input, size, options, edit->moves, edit->count, edit->matched,
                                     scratch, room, error);
    } else {
        status = spvw_strip(input, size, options, edit->strip_flags, output, size, &output_size,
                            scratch, room, error);
    }
    free(block);
    cr_assert_eq(status, error->status);
    return status == SPVW_OK ? output_size : size;
}

static test_module edited_form(test_module module, const test_edit *edit, bool swapped,
                               size_t offset, spvw_error *error)
{
    const bool in_place = edit->in_place || edit->values != NULL || edit->moves != NULL;
    const size_t size = module.byte_size;
    const size_t room = offset + size + (edit->editor != NULL ? ROOM_TO_GROW : 0);
    unsigned char *input = malloc(in_place ? room : offset + size);
    unsigned char *apart = calloc(room, 1);
    unsigned char *output = (in_place ? input : apart) + offset;

    memcpy(input + offset, module.words, size);
    swap_words(input + offset, swapped ? size : 0);
    module.byte_size = apply(edit, input + offset, size, output, error);
    swap_words(output, swapped ? module.byte_size : 0);
    module.words = memcpy(malloc(module.byte_size), output, module.byte_size);
    free(input);
    free(apart);
    return module;
}

static bool same_bytes(test_module one, test_module other)
{
    return one.byte_size == other.byte_size && memcmp(one.words, other.words, one.byte_size) == 0;
}

test_module edited(test_module module, const test_edit *edit, spvw_error *error)
{
    const test_module result = edited_form(module, edit, false, 0, error);

    for (size_t form = 1; form < 4; form++) {
        spvw_error other_error;
        const test_module other = edited_form(module, edit, form / 2, form % 2, &other_error);

        cr_expect(other_error.code == error->code && same_bytes(other, result), "form %zu differs",
                  form);
        free(other.words);
    }
    return result;
}

void expect_edit(const test_edit *edit, const char *before, const char *after)
{
    const test_module module = assemble(before);
    const test_module expected = assemble(after);
    spvw_error error;
    const test_module result = edited(module, edit, &error);

    cr_expect_eq(error.status, SPVW_OK, "%s: %s", before, message_of(&error));
    cr_expect_geq(result.words[3], expected.words[3], "the bound of %s", after);
    expected.words[3] = result.words[3];
    cr_expect(same_bytes(result, expected), "%s\ndid not become\n%s", before, after);
    free(module.words);
    free(expected.words);
    free(result.words);
}

void expect_edit_refused(const test_edit *edit, const char *text, spvw_code code)
{
    const test_module module = assemble(text);
    spvw_error error;
    const test_module result = edited(module, edit, &error);

    cr_expect(error.code == code && error.word_offset == module.marked, "%s: %s", text,
              message_of(&error));
    cr_expect(same_bytes(result, module), "%s was changed", text);
    free(module.words);
    free(result.words);
}
