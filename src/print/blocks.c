/* Nests and orders blocks by one depth-first search, whose stack is a link in each block. */
#include "print/blocks.h"

#include "parse/operands.h"

enum { FIRST_BLOCK = 1 };

/* A block's depth is UNNESTED until an edge leads to it, and it is UNSEEN until it is searched. */
#define UNNESTED UINT32_MAX
#define UNSEEN UINT32_MAX

typedef struct held_block {
    uint32_t word_offset; /* in the module */
    uint32_t end;
    uint32_t last_inst;
    uint32_t merge; /* the merge instruction just before the last one, or 0 */
    uint32_t depth;
    uint32_t searched_edges;
    uint32_t link; /* during its search the block that led to it; then the next in the order */
} held_block;

typedef struct held_inst {
    uint32_t literal_format;
    uint16_t ext_set;
    uint16_t flags;
    uint32_t words[];
} held_inst;

enum { BLOCK_WORDS = sizeof(held_block) / 4, INST_WORDS = sizeof(held_inst) / 4 };

/* A label costs the most, for its two words. */
uint64_t spvw_blocks_size(uint32_t bound, size_t module_bytes)
{
    return sizeof(uint32_t) * (bound + (uint64_t)module_bytes / 8 * (BLOCK_WORDS + INST_WORDS + 2));
}

void spvw_blocks_init(spvw_blocks *blocks, void *memory, uint32_t bound)
{
    *blocks = (spvw_blocks){{memory, bound, 0}, (uint32_t *)memory + bound, FIRST_BLOCK, 0};
}

static held_block *block_at(const spvw_blocks *blocks, uint32_t offset)
{
    return (void *)(blocks->pool + offset);
}

static held_inst *inst_at(const spvw_blocks *blocks, uint32_t offset)
{
    return (void *)(blocks->pool + offset);
}

static uint32_t opcode_at(const spvw_blocks *blocks, uint32_t offset)
{
    return offset != 0 ? inst_at(blocks, offset)->words[0] & 0xFFFF : SPVW_OP_NOP;
}

bool spvw_blocks_hold(spvw_blocks *blocks, const spvw_inst *inst)
{
    if (inst->opcode == SPVW_OP_LABEL) {
        blocks->last_block = blocks->pool_used;
        blocks->pool_used += BLOCK_WORDS;
        *block_at(blocks, blocks->last_block) = (held_block){
            .word_offset = inst->word_offset, .depth = UNNESTED, .searched_edges = UNSEEN};
        spvw_id_table_set(&blocks->by_label, inst->result_id, blocks->last_block);
    }
    if (blocks->last_block == 0) {
        return false;
    }
    held_block *block = block_at(blocks, blocks->last_block);
    held_inst *copy = inst_at(blocks, blocks->pool_used);
    const uint32_t before = opcode_at(blocks, block->last_inst);

    *copy = (held_inst){inst->literal_format, inst->ext_set, inst->flags};
    memcpy(copy->words, inst->words, inst->word_count * sizeof *inst->words);
    block->merge =
        before == SPVW_OP_LOOP_MERGE || before == SPVW_OP_SELECTION_MERGE ? block->last_inst : 0;
    block->last_inst = blocks->pool_used;
    block->end = blocks->pool_used += INST_WORDS + inst->word_count;
    return true;
}

/* The labels that a block's last instruction names, from the last one back; then 0. */
static uint32_t branch_target(const held_inst *last, uint32_t index)
{
    enum { DEFAULT_WORD = 2 };
    const uint32_t stride = 1 + (SPVW_FORMAT_WIDTH(last->literal_format) + 31) / 32;
    const uint32_t word_count = last->words[0] >> 16;

    switch (last->words[0] & 0xFFFF) {
    case SPVW_OP_BRANCH:
        return index == 0 ? last->words[1] : 0;
    case SPVW_OP_BRANCH_CONDITIONAL:
        return index < 2 ? last->words[3 - index] : 0;
    case SPVW_OP_SWITCH:
        if ((last->flags & SPVW_INST_UNDECODED) != 0) {
            return index == 0 ? last->words[DEFAULT_WORD] : 0;
        }
        return index <= (word_count - 1 - DEFAULT_WORD) / stride
                   ? last->words[word_count - 1 - index * stride]
                   : 0;
    default:
        return 0;
    }
}

typedef struct block_edge {
    uint32_t label; /* 0 after the block's last edge */
    uint32_t depth; /* that it gives a block which has none */
} block_edge;

/* What is to be listed last is searched first: the merge block, then the continue target. */
static block_edge edge_of(const spvw_blocks *blocks, const held_block *block, uint32_t index)
{
    const uint32_t merge_count =
        opcode_at(blocks, block->merge) == SPVW_OP_LOOP_MERGE ? 2 : block->merge != 0;
    const bool runs_on = merge_count == 0 && opcode_at(blocks, block->last_inst) == SPVW_OP_BRANCH;

    if (index < merge_count) {
        return (block_edge){inst_at(blocks, block->merge)->words[1 + index], block->depth + index};
    }
    return (block_edge){branch_target(inst_at(blocks, block->last_inst), index - merge_count),
                        block->depth + (runs_on ? 0 : 2)};
}

static void enter_block(const spvw_blocks *blocks, held_block *block, uint32_t from)
{
    block_edge edge;

    block->link = from;
    block->searched_edges = 0;
    for (uint32_t i = 0; (edge = edge_of(blocks, block, i)).label != 0; i++) {
        const uint32_t target = spvw_id_table_get(&blocks->by_label, edge.label);

        if (target != 0 && block_at(blocks, target)->depth == UNNESTED) {
            block_at(blocks, target)->depth = edge.depth;
        }
    }
}

/* Gives the blocks that the first one reaches their depths, and links them in reverse postorder. */
static void search_blocks(const spvw_blocks *blocks)
{
    uint32_t finished = 0;

    block_at(blocks, FIRST_BLOCK)->depth = 0;
    enter_block(blocks, block_at(blocks, FIRST_BLOCK), 0);
    for (uint32_t at = FIRST_BLOCK; at != 0;) {
        held_block *block = block_at(blocks, at);
        const uint32_t label = edge_of(blocks, block, block->searched_edges++).label;
        const uint32_t target = spvw_id_table_get(&blocks->by_label, label);

        if (label == 0) {
            const uint32_t from = block->link;

            block->link = finished;
            finished = at;
            at = from;
        } else if (target != 0 && block_at(blocks, target)->searched_edges == UNSEEN) {
            enter_block(blocks, block_at(blocks, target), at);
            at = target;
        }
    }
}

static void release_block(spvw_blocks *blocks, uint32_t offset, spvw_held_visit *visit, void *user)
{
    const held_block *block = block_at(blocks, offset);
    const uint32_t depth = block->depth != UNNESTED ? block->depth : 0;
    uint32_t word_offset = block->word_offset;
    spvw_inst inst;

    for (uint32_t at = offset + BLOCK_WORDS; at < block->end; at += INST_WORDS + inst.word_count) {
        const held_inst *held = inst_at(blocks, at);

        spvw_inst_init(&inst, held->words, word_offset);
        inst.literal_format = held->literal_format;
        inst.ext_set = held->ext_set;
        inst.flags = held->flags;
        visit(user, &inst, depth + (inst.opcode != SPVW_OP_LABEL));
        word_offset += inst.word_count;
    }
    spvw_id_table_set(&blocks->by_label, inst_at(blocks, offset + BLOCK_WORDS)->words[1], 0);
}

void spvw_blocks_release(spvw_blocks *blocks, bool reorder, spvw_held_visit *visit, void *user)
{
    if (blocks->last_block == 0) {
        return;
    }
    search_blocks(blocks);
    for (uint32_t at = FIRST_BLOCK; reorder && at != 0; at = block_at(blocks, at)->link) {
        release_block(blocks, at, visit, user);
    }
    for (uint32_t at = FIRST_BLOCK; at < blocks->pool_used; at = block_at(blocks, at)->end) {
        if (!reorder || block_at(blocks, at)->searched_edges == UNSEEN) {
            release_block(blocks, at, visit, user);
        }
    }
    blocks->pool_used = FIRST_BLOCK;
    blocks->last_block = 0;
}
