/* A fuzz target to copy: spvwalk turns away bad modules, and SPIRV-Cross compiles the rest. */
#include <spvwalk/spvwalk.h>

#include <spirv_cross_c.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_valid(const uint8_t *data, size_t size)
{
    const size_t scratch_size = spvw_scratch_size(data, size, SPVW_LEVEL_FULL);
    void *scratch = malloc(scratch_size);
    const spvw_status status = spvw_check(data, size, SPVW_LEVEL_FULL, scratch, scratch_size, NULL);

    free(scratch);
    return status == SPVW_OK;
}

/* Put your own consumer here. */
static void compile(const SpvId *words, size_t word_count, spvc_backend backend)
{
    spvc_context context;
    spvc_parsed_ir parsed;
    spvc_compiler compiler;
    const char *source;

    if (spvc_context_create(&context) != SPVC_SUCCESS) {
        abort();
    }
    if (spvc_context_parse_spirv(context, words, word_count, &parsed) == SPVC_SUCCESS &&
        spvc_context_create_compiler(context, backend, parsed, SPVC_CAPTURE_MODE_TAKE_OWNERSHIP,
                                     &compiler) == SPVC_SUCCESS &&
        spvc_compiler_compile(compiler, &source) == SPVC_SUCCESS && getenv("SHOW_SOURCE") != NULL) {
        puts(source);
    }
    spvc_context_destroy(context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SpvId *words = is_valid(data, size) ? malloc(size) : NULL;

    if (words != NULL) {
        memcpy(words, data, size); /* a fuzzer's bytes need not be aligned */
        compile(words, size / sizeof *words, SPVC_BACKEND_GLSL);
        compile(words, size / sizeof *words, SPVC_BACKEND_HLSL);
        compile(words, size / sizeof *words, SPVC_BACKEND_MSL);
        free(words);
    }
    return 0;
}
