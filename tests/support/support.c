/* Helpers for the Criterion suites. */
#include "support.h"

#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#include "deferred.h"
#include "parse/reader.h"
#include "rule_log.h"

/* So every test of a rule also shows that no short cut passes it by. */
static void expect_same_generally(const void *bytes, size_t byte_size, const spvw_options *options,
                                  void *scratch, size_t size, const spvw_error *expected)
{
    spvw_options general = {.struct_size = sizeof general};
    spvw_error error = {0};

    if (options != NULL && options->struct_size != sizeof general) {
        return;
    }
    general = options != NULL ? *options : general;
    general.flags |= SPVW_OPTION_GENERAL_PATH;
    if (spvw_check_with(bytes, byte_size, SPVW_LEVEL_FULL, &general, scratch, size, &error) !=
            expected->status ||
        error.code != expected->code || error.word_offset != expected->word_offset) {
        cr_assert_fail("the general path gives code %u at word %u, and the short way %u at %u",
                       error.code, error.word_offset, expected->code, expected->word_offset);
    }
}

spvw_error check_bytes(const void *bytes, size_t byte_size, spvw_level level,
                       const spvw_options *options)
{
    const size_t size = spvw_scratch_size_with(bytes, byte_size, level, options);
    void *scratch = memset(malloc(size), 0xA5, size);
    spvw_error error = {0};
    const spvw_status status =
        spvw_check_with(bytes, byte_size, level, options, scratch, size, &error);

    if (level == SPVW_LEVEL_FULL) {
        expect_same_generally(bytes, byte_size, options, scratch, size, &error);
    }
    if (level == SPVW_LEVEL_FULL && options != NULL && options->struct_size == sizeof *options &&
        (options->specialization != NULL || options->entry_point != NULL)) {
        expect_same_when_open(bytes, byte_size, options, &error);
    }
    free(scratch);
    if (status != error.status) {
        cr_assert_fail("returned %d, but the error holds %u", status, error.status);
    }
    return error;
}

const char *message_of(const spvw_error *error)
{
    static char message[SPVW_MESSAGE_SIZE];

    spvw_error_format(error, message, sizeof message);
    return message;
}

const char *rule_of(const spvw_error *error)
{
    const char *rule = spvw_error_rule(error);

    return rule != NULL ? rule : "";
}

spvw_error expect_verdict_with(spvw_level level, const spvw_options *options, test_module module,
                               spvw_code code, const char *file, int line)
{
    const spvw_error error = check_bytes(module.words, module.byte_size, level, options);

    cr_expect_eq(error.code, code, "%s:%d: wanted %s, got %s at word %u: %s", file, line,
                 code ? spvw_code_name(code) : "no error",
                 error.code ? spvw_code_name(error.code) : "none", error.word_offset,
                 message_of(&error));
    if (code != SPVW_CODE_NONE && error.code == code && module.marked != 0) {
        cr_expect_eq(error.word_offset, module.marked, "%s:%d: at word %u, not %u: %s", file, line,
                     error.word_offset, module.marked, message_of(&error));
    }
    if (code != SPVW_CODE_NONE && level > SPVW_LEVEL_GRAMMAR) {
        const spvw_error lower = check_bytes(module.words, module.byte_size, level - 1, NULL);

        cr_expect_eq(lower.status, SPVW_OK, "%s:%d: fails a level lower: %s", file, line,
                     message_of(&lower));
    }
    if (level == SPVW_LEVEL_FULL && error.code == code) {
        log_expected_verdict(module, &error);
        expect_same_when_deferred(module, options, &error);
    }
    free(module.words);
    return error;
}

void expect_verdict(spvw_level level, test_module module, spvw_code code, const char *file,
                    int line)
{
    expect_verdict_with(level, NULL, module, code, file, line);
}

test_module read_module(const char *path)
{
    FILE *file = fopen(path, "rb");
    test_module module = {0};

    cr_assert_not_null(file, "cannot open %s", path);
    fseek(file, 0, SEEK_END);
    module.byte_size = (size_t)ftell(file);
    module.words = malloc(module.byte_size + (module.byte_size == 0));
    rewind(file);
    cr_assert_eq(fread(module.words, 1, module.byte_size, file), module.byte_size);
    fclose(file);
    return module;
}

void for_each_module(const char *pattern, module_visitor *visit)
{
    glob_t found;

    cr_assert_eq(glob(pattern, 0, NULL, &found), 0, "nothing matches %s", pattern);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const test_module module = read_module(found.gl_pathv[i]);

        visit(found.gl_pathv[i], module);
        free(module.words);
    }
    globfree(&found);
}

void skip_for_want_of(const char *what)
{
    if (getenv("SPVWALK_NO_SKIPS") != NULL) {
        cr_assert_fail("this test needs %s", what);
    }
    fprintf(stderr, "skipped: %s/%s, for want of %s\n", criterion_current_suite->name,
            criterion_current_test->name, what);
    cr_skip_test();
}

void for_each_corpus_module(module_visitor *visit)
{
    static const char libclc[] =
        "/usr/lib/clc/spirv64-mesa3d-.spv"; /* tests/run says if it is missing */

    if (access(SOURCE_DIR "/../shared/corpus", R_OK) != 0) {
        skip_for_want_of("../shared/corpus");
    }
    for_each_module(SOURCE_DIR "/../shared/corpus/*/*.spv", visit);
    if (access(libclc, R_OK) == 0 || getenv("SPVWALK_NO_SKIPS") != NULL) {
        for_each_module(libclc, visit);
    }
}
