/* Tests of one rule from either side, written as one snippet. */
#ifndef TESTS_PAIR_H
#define TESTS_PAIR_H

#include "snippet.h"

/* Wherever the snippet's text has "[good/bad]", the first must give a module that passes, and the
 * second one that the rule refuses. Either may be empty. An index such as "[0]" is no choice. */
typedef struct pair {
    const char *rule;
    snippet parts;
} pair;

/* The snippet's fields from `body` on. */
#define PAIR(rule, ...)                                                                            \
    {                                                                                              \
        rule,                                                                                      \
        {                                                                                          \
            ACCEPTED, __VA_ARGS__                                                                  \
        }                                                                                          \
    }

/* A copy with one side of each choice, and its release. */
snippet choose_side(const snippet *both, bool is_bad);
void free_side(snippet own);

/* `shared` is as for expect_snippets, and holds no choice. */
#define expect_pairs(shared, pairs)                                                                \
    expect_pair_array(shared, pairs, sizeof(pairs) / sizeof(pairs)[0])
void expect_pair_array(const snippet *shared, const pair *pairs, size_t count);

#endif
