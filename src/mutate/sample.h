/* A module that is mutated or that donates: a native copy, with a node for each instruction. */
#ifndef SPVW_MUTATE_SAMPLE_H
#define SPVW_MUTATE_SAMPLE_H

#include "mutate/catalog.h"

enum { SPVW_VERSION_WORD = 1, SPVW_BOUND_WORD = 3 };

/* What is known of a node beyond its instruction. */
enum {
    SPVW_NODE_LIVE = 0x1,   /* it has an effect, or one depends on it */
    SPVW_NODE_FROZEN = 0x2, /* it is part of an interface that must be kept */
    SPVW_NODE_NAMED = 0x4,  /* during a sweep: something that stays names it */
    SPVW_NODE_SHUNNED = 0x8 /* no free mutation chooses it */
};

/* Nodes are numbered from 1. Node 0 is all zero, and stands for none. */
typedef struct spvw_node {
    spvw_inst inst;
    /* The links from a node lead through those whose results it may use: its block, the blocks
     * that seem to dominate that, and the declarations. Each leads to a lower number. */
    uint32_t above;
    uint32_t function; /* the node of its OpFunction, or 0 */
    uint32_t mapped;   /* during a splice or a deletion: the id that stands for its result */
    uint8_t place;     /* a spvw_place; SPVW_PLACE_GLOBAL for all else outside functions */
    uint8_t marks;     /* SPVW_NODE_* */
    uint8_t numeric;   /* after a survey: the spvw_numeric that it is or has */
} spvw_node;

typedef struct spvw_sample {
    uint32_t *words;
    spvw_node *nodes;
    uint32_t *definitions; /* the node of each id below `bound` */
    uint32_t id_limit;     /* the room for those */
    uint32_t node_limit;   /* and for nodes */
    uint32_t bound;
    uint32_t word_count;
    uint32_t end; /* a node after the last, which has only a word offset and a link */
    uint32_t section_ends[SPVW_PLACE_GLOBAL + 1]; /* the node after each place's section */
} spvw_sample;

/* Fills a sample whose arrays are set, and returns whether the module passes the grammar level and
 * fits them. */
bool spvw_sample_load(spvw_sample *sample, const void *module, size_t byte_size, void *scratch,
                      size_t scratch_size);

/* `id` may be anything. */
static inline uint32_t spvw_sample_find(const spvw_sample *sample, uint32_t id)
{
    return id < sample->bound ? sample->definitions[id] : 0;
}

static inline const spvw_inst *spvw_sample_definition(const spvw_sample *sample, uint32_t id)
{
    return &sample->nodes[spvw_sample_find(sample, id)].inst;
}

static inline spvw_node *spvw_sample_node(const spvw_sample *sample, uint32_t id)
{
    return &sample->nodes[spvw_sample_find(sample, id)];
}

static inline bool spvw_node_is_type(const spvw_node *node)
{
    return node->place == SPVW_PLACE_GLOBAL && node->inst.result_id != 0 && node->inst.type_id == 0;
}

/* Whether it is an ordinary instruction of a block. */
static inline bool spvw_node_is_in_body(const spvw_node *node)
{
    return node->place == SPVW_PLACE_BLOCK || node->place == SPVW_PLACE_BLOCK_OR_GRAPH;
}

/* Whether it is a merge instruction or a terminator. */
static inline bool spvw_node_ends_block(const spvw_node *node)
{
    return node->place >= SPVW_PLACE_SELECTION_MERGE && node->place <= SPVW_PLACE_EXIT;
}

/* Whether an operand names an id that is defined elsewhere. */
static inline bool spvw_operand_is_use(const spvw_operand *operand)
{
    return operand->kind != SPVW_KIND_ID_RESULT &&
           spvw_kind_category(operand->kind) == SPVW_CATEGORY_ID;
}

#endif
