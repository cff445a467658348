/* Builds test modules from text in spirv-as's syntax. It checks nothing that it need not, so it
 * builds bad modules as readily as good ones. */
#ifndef TESTS_ASSEMBLE_H
#define TESTS_ASSEMBLE_H

#include <spvwalk/spvwalk.h>

typedef struct test_module {
    uint32_t *words; /* exactly `byte_size` bytes from malloc, so a sanitizer sees an overread */
    size_t byte_size;
    uint32_t marked; /* the word offset of the instruction after ">>", or 0 */
} test_module;

/* Instructions start at "%id = Op..." or at "Op...", and ";" starts a comment. Beyond spirv-as:
 *
 *     .version 1.3    sets the version, which is otherwise 1.6
 *     .bound 40       sets the bound, which is otherwise the highest id plus one
 *     .schema 1       sets the schema, which is otherwise 0
 *     >>              marks the next instruction
 *     !7              is one raw word, in place of any operand
 *
 * "%7" is the id 7, and named ids take the numbers above all of those. A mistake ends the test
 * program with a message. */
test_module assemble(const char *text);

/* The same, after printf formatting. */
test_module assemblef(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
