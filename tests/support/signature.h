/* Tests of type rules, one line for each instruction. */
#ifndef TESTS_SIGNATURE_H
#define TESTS_SIGNATURE_H

#include "snippet.h"

/* Each row is an instruction that must pass as the body of `shared`, and be refused when any one id
 * but its result is replaced with an unrelated type or value. An id written "~%id" is left alone.
 */
#define expect_signatures(shared, rows)                                                            \
    expect_signature_array(shared, rows, sizeof(rows) / sizeof(rows)[0])
void expect_signature_array(const snippet *shared, const char *const *rows, size_t count);

/* For a snippet's head. */
#define CAPABILITY(name) "OpCapability " #name " "
#define EXTENSION(name) "OpExtension \"SPV_" #name "\" "

/* For its globals: the type %name, and the undefined value %a_name. */
#define TYPE(name, declaration)                                                                    \
    "%" #name " = OpType" declaration " %a_" #name " = OpUndef %" #name " "

#endif
