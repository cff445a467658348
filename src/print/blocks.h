/* Holds back a function's blocks until its end, to nest and order them as spirv-dis does. */
#ifndef SPVW_PRINT_BLOCKS_H
#define SPVW_PRINT_BLOCKS_H

#include <spvwalk/parse.h>

#include "print/id_table.h"

/* The pool holds each block's record, and after it copies of its instructions. Both are known by
 * their offsets in words, which are never 0. */
typedef struct spvw_blocks {
    spvw_id_table by_label;
    uint32_t *pool;
    uint32_t pool_used;
    uint32_t last_block; /* 0 while none is held */
} spvw_blocks;

/* The bytes that a module's blocks need. The memory must be aligned for uint32_t. */
uint64_t spvw_blocks_size(uint32_t bound, size_t module_bytes);
void spvw_blocks_init(spvw_blocks *blocks, void *memory, uint32_t bound);

/* Keeps a label, and whatever follows one. Returns whether it kept the instruction. */
bool spvw_blocks_hold(spvw_blocks *blocks, const spvw_inst *inst);

/* `depth` is that of the label's block, or one more for any other instruction. */
typedef void spvw_held_visit(void *user, const spvw_inst *inst, uint32_t depth);

/* Visits all that is held, in the module's order or that of the control flow, and forgets it. A
 * branch to what is no held block counts for nothing. */
void spvw_blocks_release(spvw_blocks *blocks, bool reorder, spvw_held_visit *visit, void *user);

#endif
