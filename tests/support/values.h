/* Specialization values for tests: stated as text, or seeded. It needs no test framework. */
#ifndef TESTS_VALUES_H
#define TESTS_VALUES_H

#include <spvwalk/spvwalk.h>

enum { MOST_VALUES = 64 };

/* It must not move, since it points into itself. */
typedef struct test_values {
    spvw_specialization info;
    spvw_spec_entry entries[MOST_VALUES];
    uint64_t bits[MOST_VALUES]; /* each value, as a number */
    unsigned char data[MOST_VALUES * sizeof(uint64_t)];
} test_values;

/* Reads "0=-5 7=0x10:2": SpecIds, integers, and their sizes in bytes where those are not 4. The
 * result lasts for the next 15 calls. NULL gives NULL. */
const spvw_specialization *values_from(const char *text);

/* Gives the view's Booleans and numbers values at or near a boundary, or near their defaults, by a
 * seed. Some keep their defaults. */
void values_seed(test_values *values, const spvw_module *view, uint64_t seed);

#endif
