/* Tests of the full level's rules: a few instructions, wrapped in a module that declares the
 * common types and constants. */
#ifndef TESTS_SNIPPET_H
#define TESTS_SNIPPET_H

#include "support.h"

/* Every module has the entry point %main, whose first block is %entry, and declares:
 *
 *     %void %bool %int %uint %float  %v2bool...%v4bool, and so for int, uint and float
 *     %mat2 %mat3 %mat4  %main_type
 *     %true %false  %int_0...%int_4  %uint_0...%uint_4  %float_0 %float_1
 *     %a_bool, %a_v2int, %a_mat4 and so on: a null constant of each type but %void
 *
 * A kernel has no signed types or matrices. Fields may be left out. */
typedef struct snippet {
    spvw_code code;          /* the fault, at the ">>" instruction; or ACCEPTED */
    const char *body;        /* the first block, before its OpReturn */
    const char *globals;     /* types, constants and variables */
    const char *head;        /* capabilities, extensions and imports; ".version" */
    const char *annotations; /* debug instructions and decorations */
    const char *model;       /* "GLCompute" if left out; "Kernel" makes the module a kernel */
    const char *interface;   /* ids, and then any execution modes or further entry points */
    const char *memory;      /* OpMemoryModel's operands */
    const char *functions;   /* after %main */
    const char *modes;       /* in place of %main's OriginUpperLeft, or a target's LocalSize */
    const char *text;        /* a whole module, in place of all the above */

    const char *target; /* a name or a device, as target_from takes it */
    uint32_t flags;     /* SPVW_OPTION_*, which add to the shared ones */
    const char *values; /* for specialization constants, as values_from takes them */
    const char *entry;  /* the name of the pipeline's entry point */
    /* The VUID of the fault, or its last digits. An accepted case lists those that it comes near.
     */
    const char *vuid;
    const char *their_vuid; /* where spirv-val refuses with another, or with "none" */
    const char *differs;    /* where its verdict is not ours: the clause that decides */
} snippet;

#define ACCEPTED SPVW_CODE_NONE

/* The version is 1.3 unless `head` sets it or the target takes less, so that an interface lists
 * only inputs and outputs. */
test_module assemble_snippet(const snippet *parts);

/* A case with the target and the flags that it shares. */
spvw_options snippet_options(const snippet *shared, const snippet *own);
test_module assemble_case(const snippet *shared, const snippet *own);

/* Whether one of the blank-separated `names` is the end of `vuid`, which may be NULL. */
bool names_vuid(const char *names, const char *vuid);

/* Expects each verdict of an array. A field that a case leaves out is taken from `shared`, and
 * `head`, `annotations` and `globals` are appended to its own. A failure's "line" is the index. */
#define expect_snippets(shared, cases)                                                             \
    expect_snippet_array(shared, cases, sizeof(cases) / sizeof(cases)[0])
void expect_snippet_array(const snippet *shared /* or NULL */, const snippet *cases, size_t count);

#endif
