/* Chooses from the catalogue of the grammar's items. */
#include "mutate/catalog.h"

#include "mutate/generated/catalog.inc"

spvw_shelf spvw_shelf_of_kind(uint32_t kind)
{
    return shelves[kind];
}

spvw_shelf spvw_shelf_of_set(uint32_t set)
{
    return shelves[set >= SPVW_EXT_SET_GLSL ? FIRST_SET_SHELF + set - SPVW_EXT_SET_GLSL
                                            : (uint32_t)SPVW_KIND_ID_REF];
}

uint32_t spvw_shelf_pick(spvw_shelf shelf, spvw_random *random)
{
    const uint32_t count = spvw_one_in(random, 3) ? shelf.count : shelf.common_count;

    return count != 0 ? items[shelf.first + spvw_random_below(random, count)].value : 0;
}

/* The value's position on the shelf, or the shelf's count. */
static uint32_t shelf_position(spvw_shelf shelf, uint32_t value)
{
    uint32_t at = 0;

    while (at < shelf.count && items[shelf.first + at].value != value) {
        at++;
    }
    return at;
}

uint32_t spvw_shelf_pick_relative(spvw_shelf shelf, uint32_t value, spvw_random *random)
{
    enum { NEAR = 16, FEW = 3 };
    const spvw_catalog_item *row = &items[shelf.first];
    const uint32_t own = shelf_position(shelf, value);
    const uint32_t reach = spvw_one_in(random, 4) ? shelf.count : NEAR;
    uint32_t chosen = value;
    uint32_t seen = 0;

    if (own == shelf.count) {
        return value;
    }
    for (uint32_t at = own > reach ? own - reach : 0; at < shelf.count && at <= own + reach; at++) {
        if (at != own && row[at].family == row[own].family && spvw_one_in(random, ++seen)) {
            chosen = row[at].value;
        }
    }
    /* A lone relative, such as OpInBoundsAccessChain, passes too easily for what it changes. */
    return seen >= FEW || spvw_one_in(random, 8) ? chosen : value;
}

const char *spvw_shelf_extension(spvw_shelf shelf, uint32_t value)
{
    const uint32_t at = shelf_position(shelf, value);

    return &extension_text[at < shelf.count ? items[shelf.first + at].extension : 0];
}
