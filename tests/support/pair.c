/* Makes the two modules of a pair, and checks both. */
#include "pair.h"

#include "deferred.h"
#include "rule_log.h"

/* A copy with one side of each choice, or NULL for NULL. */
static char *choose(const char *text, bool is_bad)
{
    char *chosen = text != NULL ? calloc(strlen(text) + 1, 1) : NULL;
    enum { OUTSIDE, GOOD, BAD } place = OUTSIDE;

    for (char *to = chosen; text != NULL && *text != '\0'; text++) {
        const bool is_index = *text == '[' && text[1] != '/' && text[1] != '\0' && text[2] == ']';

        if (*text == "[/]"[place] && !is_index) {
            place = (place + 1) % 3;
        } else if (place != (is_bad ? GOOD : BAD)) {
            *to++ = *text;
        }
    }
    return chosen;
}

#define TEXTS_OF(own)                                                                              \
    {                                                                                              \
        &(own).body, &(own).globals, &(own).head, &(own).annotations, &(own).interface,            \
            &(own).model, &(own).functions, &(own).memory, &(own).modes, &(own).text,              \
            &(own).values, &(own).entry, &(own).target                                             \
    }

snippet choose_side(const snippet *both, bool is_bad)
{
    snippet own = *both;
    const char **const texts[] = TEXTS_OF(own);

    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        *texts[i] = choose(*texts[i], is_bad);
    }
    return own;
}

void free_side(snippet own)
{
    const char **const texts[] = TEXTS_OF(own);

    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        free((char *)*texts[i]);
    }
}

static void expect_side(const snippet *shared, const pair *both, bool is_bad)
{
    const snippet own = choose_side(&both->parts, is_bad);
    const spvw_options options = snippet_options(shared, &own);
    const test_module module = assemble_case(shared, &own);
    const spvw_error error = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);

    if (is_bad ? strcmp(rule_of(&error), both->rule) == 0 : error.status == SPVW_OK) {
        log_expected_verdict(module, &error);
        expect_same_when_deferred(module, &options, &error);
    } else {
        cr_expect_fail("%s, %s side: %s: %s", both->rule, is_bad ? "bad" : "good", rule_of(&error),
                       message_of(&error));
    }
    free_side(own);
    free(module.words);
}

void expect_pair_array(const snippet *shared, const pair *pairs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        expect_side(shared, &pairs[i], false);
        expect_side(shared, &pairs[i], true);
    }
}
