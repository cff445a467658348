/* The verdict on each module in tests/cases, and on the corpus, at every level. */
#include <stdio.h>

#include "support.h"

static const char *const level_names[] = {"", "grammar", "structure", "full", "none"};

static void expect_cases(spvw_level level)
{
    FILE *table = fopen(SOURCE_DIR "/tests/cases/expected.tsv", "r");
    char name[100], fails_at[16], word[16], path[4096];
    int count = 0;

    cr_assert_not_null(table);
    cr_assert_eq(fscanf(table, "%*[^\n]"), 0);
    for (; fscanf(table, "%99s %15s %15s %*[^\n]", name, fails_at, word) == 3; count++) {
        bool fails = false;

        for (spvw_level lower = SPVW_LEVEL_GRAMMAR; lower <= level; lower++) {
            fails |= strcmp(fails_at, level_names[lower]) == 0;
        }
        snprintf(path, sizeof path, SOURCE_DIR "/tests/cases/%s", name);
        const test_module module = read_module(path);
        const spvw_error error = check_bytes(module.words, module.byte_size, level, NULL);

        cr_expect_eq(error.status != SPVW_OK, fails, "%s: %s", name, message_of(&error));
        if (fails && *word != '-') {
            cr_expect_eq(error.word_offset, strtoul(word, NULL, 10), "%s: at word %u", name,
                         error.word_offset);
        }
        free(module.words);
    }
    fclose(table);
    cr_expect_geq(count, 60);
}

static spvw_level corpus_level;

static void expect_valid(const char *path, test_module module)
{
    const spvw_error error = check_bytes(module.words, module.byte_size, corpus_level, NULL);

    cr_expect_eq(error.status, SPVW_OK, "%s: word %u: %s", path, error.word_offset,
                 message_of(&error));
}

static void expect_corpus(spvw_level level)
{
    corpus_level = level;
    for_each_corpus_module(expect_valid);
}

Test(cases, come_out_right_at_the_grammar_level)
{
    expect_cases(SPVW_LEVEL_GRAMMAR);
}

Test(corpus, passes_the_grammar_level)
{
    expect_corpus(SPVW_LEVEL_GRAMMAR);
}

Test(cases, come_out_right_at_the_structure_level)
{
    expect_cases(SPVW_LEVEL_STRUCTURE);
}

Test(corpus, passes_the_structure_level)
{
    expect_corpus(SPVW_LEVEL_STRUCTURE);
}

Test(cases, come_out_right_at_the_full_level)
{
    expect_cases(SPVW_LEVEL_FULL);
}

Test(corpus, passes_the_full_level)
{
    expect_corpus(SPVW_LEVEL_FULL);
}
