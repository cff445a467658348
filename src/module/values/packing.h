/* The memory that variables take where an implementation lays them out, by Vulkan's rule for
 * Workgroup: as in a storage buffer, with a Boolean as 32 bits. Blocks have a layout of their own,
 * and all start at the same byte. */
#ifndef SPVW_MODULE_VALUES_PACKING_H
#define SPVW_MODULE_VALUES_PACKING_H

#include "module/model.h"

/* A size that does not fit stays at UINT32_MAX. */
typedef struct spvw_packed {
    uint32_t byte_size;
    unsigned alignment : 31;
    unsigned lacks_length : 1; /* so its size is only the least that it can be */
} spvw_packed;

typedef struct spvw_packed_aggregate {
    uint32_t offset; /* of its definition */
    spvw_packed packed;
} spvw_packed_aggregate;

/* Start it with the first three, and zeros. */
typedef struct spvw_packing {
    const spvw_module *model;
    spvw_packed_aggregate *aggregates; /* room for spvw_packing_aggregate_count of them */
    bool takes_defaults; /* or else a length that a specialization constant gives counts as 1 */
    uint32_t aggregate_count;
    spvw_iter read; /* the aggregates before this have been packed */
    uint32_t end, largest_block;
    bool lacks_length; /* some variable does */
} spvw_packing;

/* How many arrays and structures there are. */
uint32_t spvw_packing_aggregate_count(const spvw_module *model);

/* Places a variable of this type after the others. A length that the model lacks counts as 1. All
 * calls on one packing together read the declarations once. */
void spvw_packing_add(spvw_packing *packing, uint32_t type_id);

static inline void spvw_packing_add_block(spvw_packing *packing, uint32_t byte_size)
{
    packing->largest_block =
        byte_size > packing->largest_block ? byte_size : packing->largest_block;
}

static inline uint32_t spvw_packing_bytes(const spvw_packing *packing)
{
    return packing->end > packing->largest_block ? packing->end : packing->largest_block;
}

#endif
