/* Lists the grammar's items, to choose from. The mutator has tables of its own because a shared
 * libspvwalk hides its tables: it calls public functions only. */
#ifndef SPVW_MUTATE_CATALOG_H
#define SPVW_MUTATE_CATALOG_H

#include "mutate/random.h"
#include "structure/outlines.h"

typedef struct spvw_catalog_item {
    uint32_t value;
    uint16_t family;    /* shared by the items that have the same class and operands */
    uint16_t extension; /* the offset of a name */
} spvw_catalog_item;

/* The items of the opcodes, a kind or an extended set, in the order of their values. */
typedef struct spvw_shelf {
    uint16_t first;
    uint16_t count;
    uint16_t common_count; /* the first ones, which need no extension */
} spvw_shelf;

/* The spvw_place of each opcode in the grammar. */
extern const uint8_t spvw_catalog_places[];

/* The enumerants of a spvw_kind, or the opcodes for SPVW_KIND_NONE. */
spvw_shelf spvw_shelf_of_kind(uint32_t kind);

/* Empty for a set that has no grammar. */
spvw_shelf spvw_shelf_of_set(uint32_t set);

/* Any value, most often a common one; 0 from an empty shelf. */
uint32_t spvw_shelf_pick(spvw_shelf shelf, spvw_random *random);

/* Another value of the same family, most often a near one; or else `value`. */
uint32_t spvw_shelf_pick_relative(spvw_shelf shelf, uint32_t value, spvw_random *random);

/* An extension that enables the value, or "". */
const char *spvw_shelf_extension(spvw_shelf shelf, uint32_t value);

#endif
