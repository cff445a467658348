/* Builds test modules from text, with the library's assembler. */
#ifndef TESTS_ASSEMBLE_H
#define TESTS_ASSEMBLE_H

#include <spvwalk/spvwalk.h>

typedef struct test_module {
    uint32_t *words; /* exactly `byte_size` bytes from malloc, so a sanitizer sees an overread */
    size_t byte_size;
    uint32_t marked; /* the word offset of the instruction after ">>", or 0 */
} test_module;

/* The syntax is that of docs/assembler.md, with these besides:
 *
 *     .version 1.3    sets the version, which is otherwise 1.6
 *     .bound 40       sets the bound, which is otherwise the highest id plus one
 *     .schema 1       sets the schema, which is otherwise 0
 *     >>              marks the next instruction
 *
 * "%7" is the id 7, and named ids take the numbers above all of those. A mistake ends the test
 * program with a message. To leave out or add an operand, give an earlier one as a raw word, such
 * as !7. OpUnknown can define a type twice. */
test_module assemble(const char *text);

/* The library's call, with no directives. After a mistake the size is 0. The caller frees `words`.
 */
test_module assemble_text(const char *text, size_t size, const spvw_options *options,
                          uint32_t flags, spvw_error *error);

/* As assemble, after printf formatting. */
test_module assemblef(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
