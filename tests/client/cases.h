/* Tables of cases for targets and flags. Each is held against spvwalk and against spvValidate. */
#ifndef TESTS_CASES_H
#define TESTS_CASES_H

#include "snippet.h"

typedef struct case_table {
    const snippet *shared, *cases;
    size_t count;
    bool is_paired; /* each case has an accepted side too: see runtime/pairs.h */
    const struct case_table *next;
} case_table;

/* All that CLIENT_CASES has registered. */
extern const case_table *case_tables;

/* spvValidate must give each case our verdict and VUID, unless the case says otherwise. It must
 * take one that only SPVW_OPTION_STRICT refuses. Without SPIRV-Tools this skips the test. */
void expect_reference_agrees(const case_table *table);

/* spvValidate's message under the options' target and flags, or NULL if it takes the module.
 * Without SPIRV-Tools this skips the test. */
const char *reference_refusal(test_module module, const spvw_options *options);

#define REGISTER_CASES(shared, cases, is_paired)                                                   \
    static case_table cases##_table = {shared, cases, sizeof(cases) / sizeof(cases)[0],            \
                                       is_paired};                                                 \
    __attribute__((constructor)) static void register_##cases(void)                                \
    {                                                                                              \
        cases##_table.next = case_tables;                                                          \
        case_tables = &cases##_table;                                                              \
    }

/* Makes the tests SUITE/CASES and SUITE/CASES_by_the_reference of an array. */
#define CLIENT_CASES(suite, shared, cases)                                                         \
    REGISTER_CASES(shared, cases, false)                                                           \
    Test(suite, cases)                                                                             \
    {                                                                                              \
        expect_snippets(shared, cases);                                                            \
    }                                                                                              \
    Test(suite, cases##_by_the_reference)                                                          \
    {                                                                                              \
        expect_reference_agrees(&cases##_table);                                                   \
    }

#endif
