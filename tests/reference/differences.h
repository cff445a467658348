/* Where spvwalk knowingly departs from SPIRV-Tools: the listings in tests/differences.
 *
 * Each starts with fields, as "; key: value". Prose may go on in lines that start with ";   ".
 *
 *     module      what is special about it, for docs/generated/differences.md
 *     level       grammar, where the reference is spvBinaryParse; structure or full, spvValidate
 *     reference   "accepts" or "refuses"
 *     spvwalk     "accepts", or "refuses" and the name of the rule; below the full level, the code
 *     clause      the specification, the place in it and what it says
 *     seeded      optional: a pattern, as in operand_pattern.h, that the listing matches. The tools
 *                 may differ in the same way, and by the same rule, on a changed module that does
 *     bytes       optional: "swapped" gives the module the other byte order
 *
 * The rest is in the syntax of assemble.h. */
#ifndef TESTS_DIFFERENCES_H
#define TESTS_DIFFERENCES_H

#include "support.h"

typedef struct difference {
    const char *name; /* the file's stem */
    spvw_level level;
    bool reference_accepts;
    const char *refusal; /* spvwalk's rule or code, or NULL if it accepts */
    const char *seeded;
    test_module module;
} difference;

/* The list, which ends with a NULL name, and lasts as long as the process. */
const difference *differences(void);

/* Fails the test if there is none of that name. */
const difference *difference_named(const char *name);

/* Whether a difference explains why the reference's verdict on the module is not `ours`. */
bool is_listed_difference(test_module module, const spvw_error *ours);

#endif
