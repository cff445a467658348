/* The table that src/gen/built_ins.txt becomes. Each built-in has a row, which is a run of cells.
 */
#ifndef SPVW_CLIENT_VULKAN_BUILT_IN_TABLE_H
#define SPVW_CLIENT_VULKAN_BUILT_IN_TABLE_H

#include "client/client.h"

/* Beside the SPVW_IN_* bits of the stages that use a built-in: that it is there at all. */
enum { DECLARED = SPVW_IN_ANY_MODEL + 1 };

typedef enum built_in_class {
    CLASS_INPUT,
    CLASS_OUTPUT,
    CLASS_UNIFORM_CONSTANT,
    CLASS_OTHER,
    CLASS_COUNT
} built_in_class;

/* The comments say what a cell's `argument` is. */
typedef enum built_in_test {
    TEST_NEVER,
    TEST_CLASS, /* a bit for each built_in_class that is allowed */
    TEST_CONSTANT,
    TEST_TYPE,    /* an index of `types` */
    TEST_AT_MOST, /* a length */
    TEST_HAS,     /* a decoration */
    /* These are made for each entry point. */
    TEST_MODE, /* an execution mode */
    TEST_ARRAY_SIZE,
    TEST_BLOCK_SIZE,
    TEST_INDICES /* an execution mode */
} built_in_test;

typedef enum built_in_arraying { PLAIN, MAY_BE_ARRAYED, PER_PRIMITIVE } built_in_arraying;

typedef struct built_in_type {
    uint8_t kind;    /* traits */
    uint8_t width;   /* or 0 for any */
    uint8_t counts;  /* a bit for each number of components that is allowed */
    uint8_t columns; /* or 0 */
    uint8_t depth;   /* of the arrays around that */
    uint8_t length;  /* of the outermost, or 0 for any */
    uint8_t arraying;
} built_in_type;

typedef struct built_in_cell {
    uint32_t rule;   /* its place in `cell_rules` */
    uint32_t stages; /* in which the test is made */
    uint16_t argument;
    uint8_t test;
    uint8_t count; /* of indices for each primitive */
} built_in_cell;

/* The default cells come first, then the strict ones, and then those for entry points. */
typedef struct built_in_row {
    uint16_t first;
    uint8_t default_end, strict_end, end;
} built_in_row;

#include "client/vulkan/generated/built_ins.inc"

/* For a built-in of the grammar. */
static inline uint32_t row_number(uint32_t built_in)
{
    const uint32_t page = pages[built_in >> PAGE_BITS];

    return row_numbers[page << PAGE_BITS | (built_in & ((1u << PAGE_BITS) - 1))];
}

static inline spvw_rule rule_of(const built_in_cell *cell)
{
    return (const char *)&cell_rules + cell->rule;
}

#endif
