/* Takes the tests' directives out of a text, and gives the rest to the library's assembler. */
#include "assemble.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct directives {
    uint32_t version, bound, schema;
    size_t mark; /* one past where ">>" stood, or 0 */
    uint32_t highest_number;
    bool has_names;
} directives;

/* The end of a comment, a string or any other token. */
static char *token_end(char *at)
{
    if (*at != '"') {
        return at + strcspn(at, *at == ';' ? "\n" : " \t\r\n");
    }
    for (at++; *at != '\0' && *at != '"'; at++) {
        at += *at == '\\' && at[1] != '\0';
    }
    return at + (*at != '\0');
}

/* Returns the directive's end. */
static char *take_directive(char *at, directives *found)
{
    char *end = token_end(at);
    const uint32_t value = (uint32_t)strtoul(end, &end, 10);

    if (at[1] == 'v') {
        found->version = SPVW_MAKE_VERSION(value, strtoul(end + 1, &end, 10));
    } else {
        *(at[1] == 'b' ? &found->bound : &found->schema) = value;
    }
    return end;
}

/* Leaves blanks in their place. */
static directives take_directives(char *text)
{
    directives found = {.version = SPVW_MAKE_VERSION(1, 6)};

    for (char *at = text, *end; *(at += strspn(at, " \t\r\n")) != '\0'; at = end) {
        end = token_end(at);
        if (*at == '%' && at + 1 + strspn(at + 1, "0123456789") == end) {
            const uint32_t number = (uint32_t)strtoul(at + 1, NULL, 10);

            found.highest_number = number > found.highest_number ? number : found.highest_number;
        } else if (*at == '%') {
            found.has_names = true;
        } else if (*at == '>') {
            found.mark = (size_t)(end - text);
            memset(at, ' ', (size_t)(end - at));
        } else if (*at == '.' && isalpha(at[1])) {
            end = take_directive(at, &found);
            memset(at, ' ', (size_t)(end - at));
        }
    }
    return found;
}

test_module assemble_text(const char *text, size_t size, const spvw_options *options,
                          uint32_t flags, spvw_error *error)
{
    const size_t scratch_size = spvw_assemble_scratch_size(text, size);
    void *scratch = malloc(scratch_size);
    test_module module = {0};

    *error = (spvw_error){.status = SPVW_ERR_BUFFER_TOO_SMALL, .needed_bytes = size + 1};
    while (error->status == SPVW_ERR_BUFFER_TOO_SMALL) {
        module.words = realloc(module.words, error->needed_bytes);
        error->status = spvw_assemble(text, size, options, flags, module.words, error->needed_bytes,
                                      &module.byte_size, scratch, scratch_size, error);
    }
    free(scratch);
    return module;
}

static test_module assemble_plain(const char *text, size_t size)
{
    spvw_error error;
    char message[SPVW_MESSAGE_SIZE];
    const test_module module =
        assemble_text(text, size, NULL, SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS, &error);

    if (error.status != SPVW_OK) {
        spvw_error_format(&error, message, sizeof message);
        fprintf(stderr, "assemble: %s, in:\n%.2000s\n", message, text);
        abort();
    }
    return module;
}

test_module assemble(const char *text)
{
    char *plain = strdup(text);
    const directives found = take_directives(plain);
    const uint32_t taken = found.has_names ? found.highest_number : 0;
    char *whole;
    size_t size;
    FILE *out = open_memstream(&whole, &size);

    /* An instruction that is cut out again uses every low number, which leaves the names no gap. */
    fputs("!0", out);
    for (uint32_t number = 1; number <= taken; number++) {
        fprintf(out, " %%%u", number);
    }
    fprintf(out, " OpNop %s", plain);
    fclose(out);

    const size_t cut_words = taken + 2;
    test_module module = assemble_plain(whole, size);

    if (found.mark != 0) {
        const test_module before = assemble_plain(whole, size - strlen(plain) + found.mark);

        module.marked = (uint32_t)(before.byte_size / 4 - cut_words);
        free(before.words);
    }
    module.byte_size -= 4 * cut_words;
    memmove(module.words + SPVW_HEADER_WORDS, module.words + SPVW_HEADER_WORDS + cut_words,
            module.byte_size - 4 * SPVW_HEADER_WORDS);
    module.words[1] = found.version;
    module.words[3] = found.bound != 0 ? found.bound : module.words[3];
    module.words[4] = found.schema;
    module.words = realloc(module.words, module.byte_size);
    free(whole);
    free(plain);
    return module;
}

test_module assemblef(const char *format, ...)
{
    va_list arguments;
    char *text;

    va_start(arguments, format);
    if (vasprintf(&text, format, arguments) < 0) {
        abort();
    }
    va_end(arguments);

    const test_module module = assemble(text);
    free(text);
    return module;
}
