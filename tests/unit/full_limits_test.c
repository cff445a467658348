/* The universal limits on types, variables and access chains, from either side. */
#include <stdio.h>

#include "snippet.h"

/* `format` is given each number from 1 to `count`, and the one before it. The caller frees. */
static char *repeated(const char *start, const char *format, int count)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    fputs(start, out);
    for (int n = 1; n <= count; n++) {
        fprintf(out, format, n, n - 1);
    }
    fclose(out);
    return text;
}

static spvw_code verdict(int count, int limit)
{
    return count > limit ? SPVW_CODE_UNIVERSAL_LIMIT : ACCEPTED;
}

static void expect_global_limit(const char *start, const char *format, int limit)
{
    for (int count = limit; count <= limit + 1; count++) {
        char *globals = repeated(start, format, count);

        expect_refused(SPVW_LEVEL_FULL, assemble_snippet(&(snippet){.globals = globals}),
                       verdict(count, limit));
        free(globals);
    }
}

Test(full_limits, bound_members_parameters_depth_and_globals)
{
    expect_global_limit("%s = OpTypeStruct", " %%int", 16383);
    expect_global_limit("%f = OpTypeFunction %void", " %%int", 255);
    expect_global_limit("%s0 = OpTypeArray %int %int_1", " %%s%d = OpTypeStruct %%s%d", 255);
    expect_global_limit("%p = OpTypePointer Private %int", " %%%d = OpVariable %%p Private", 65535);
}

Test(full_limits, bound_a_chains_indexes)
{
    char *arrays = repeated("%a0 = OpTypeStruct", " %%a%d = OpTypeArray %%a%d %%int_1", 256);

    for (int count = 255; count <= 256; count++) {
        char *body = repeated("%q = OpUndef %p256 %x = OpAccessChain %p %q", " %%int_0", count);
        char *globals = NULL;

        cr_assert_gt(
            asprintf(&globals,
                     "%s %%p256 = OpTypePointer Private %%a256 %%p = OpTypePointer Private %%a%d",
                     arrays, 256 - count),
            0);
        expect_refused(SPVW_LEVEL_FULL,
                       assemble_snippet(&(snippet){.body = body, .globals = globals}),
                       verdict(count, 255));
        free(globals);
        free(body);
    }
    free(arrays);
}

/* So many variables would be slow to assemble, so the marked one is copied. */
Test(full_limits, bound_a_functions_variables)
{
    enum { LIMIT = 524287, VARIABLE_WORDS = 4 };
    const test_module one = assemble_snippet(&(snippet){
        .body = ">> %v = OpVariable %p Function", .globals = "%p = OpTypePointer Function %int"});
    const size_t head_bytes = one.marked * sizeof(uint32_t);

    for (int count = LIMIT; count <= LIMIT + 1; count++) {
        test_module many = {.byte_size =
                                one.byte_size + (count - 1) * VARIABLE_WORDS * sizeof(uint32_t)};
        uint32_t *at = (many.words = malloc(many.byte_size)) + one.marked;

        memcpy(many.words, one.words, head_bytes);
        for (int n = 1; n < count; n++, at += VARIABLE_WORDS) {
            memcpy(at, one.words + one.marked, VARIABLE_WORDS * sizeof *at);
            at[2] = many.words[3]++;
        }
        memcpy(at, one.words + one.marked, one.byte_size - head_bytes);
        expect_refused(SPVW_LEVEL_FULL, many, verdict(count, LIMIT));
    }
    free(one.words);
}
