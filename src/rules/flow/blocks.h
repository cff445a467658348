/* The graph of the current function's blocks, once the function has ended.
 *
 * A block is known by its record's ref, and an edge by the offset of the word that names its
 * target. A block's tail is its merge instruction, or its terminator if it has none. Its structural
 * edges are those of both, and its branches those of the terminator alone. */
#ifndef SPVW_RULES_FLOW_BLOCKS_H
#define SPVW_RULES_FLOW_BLOCKS_H

#include "rules/checker.h"

/* A block's state is these flags, and a number that each pass over the graph uses as it likes. */
enum {
    SPVW_BLOCK_NUMBER = (1 << 27) - 1,
    SPVW_BLOCK_IS_MERGE = 1 << 27,
    SPVW_BLOCK_IS_TARGET = 1 << 28, /* of any structural edge */
    SPVW_BLOCK_MAY_JOIN = 1 << 29,  /* a merge instruction or a switch names it */
    SPVW_BLOCK_IS_AHEAD = 1 << 30   /* branches that all go forward lead to it from the first */
};

static inline spvw_block *spvw_block_at(const spvw_checker *checker, spvw_ref block)
{
    return spvw_at(checker, block);
}

static inline uint32_t spvw_block_label(const spvw_checker *checker, spvw_ref block)
{
    return spvw_block_at(checker, block)->record.offset;
}

static inline uint32_t spvw_block_tail(const spvw_checker *checker, spvw_ref block)
{
    return spvw_block_at(checker, block)->record.tail;
}

static inline uint32_t *spvw_block_state(const spvw_checker *checker, spvw_ref block)
{
    return &spvw_block_at(checker, block)->state;
}

static inline bool spvw_opcode_is_merge(uint32_t opcode)
{
    return opcode == SPVW_OP_LOOP_MERGE || opcode == SPVW_OP_SELECTION_MERGE;
}

static inline bool spvw_block_is_header(const spvw_checker *checker, spvw_ref block)
{
    return spvw_opcode_is_merge(spvw_opcode_at(checker, spvw_block_tail(checker, block)));
}

static inline uint32_t spvw_block_terminator(const spvw_checker *checker, spvw_ref block)
{
    const uint32_t tail = spvw_block_tail(checker, block);

    return spvw_block_is_header(checker, block) ? spvw_next_inst(checker, tail) : tail;
}

static inline bool spvw_block_heads_loop(const spvw_checker *checker, spvw_ref block)
{
    return spvw_opcode_at(checker, spvw_block_tail(checker, block)) == SPVW_OP_LOOP_MERGE;
}

static inline bool spvw_block_switches(const spvw_checker *checker, spvw_ref block)
{
    return spvw_opcode_at(checker, spvw_block_terminator(checker, block)) == SPVW_OP_SWITCH;
}

static inline spvw_ref spvw_first_block(const spvw_checker *checker)
{
    return spvw_current_function(checker)->first_block;
}

static inline spvw_ref spvw_edge_target(const spvw_checker *checker, uint32_t edge)
{
    return spvw_ref_of(&checker->model, *spvw_words_at(checker, edge));
}

/* Or 0 after the last. */
static inline spvw_ref spvw_next_block(const spvw_checker *checker, spvw_ref block)
{
    uint32_t at = spvw_block_tail(checker, block);

    do {
        at = spvw_next_inst(checker, at);
        if (spvw_opcode_at(checker, at) == SPVW_OP_LABEL) {
            return spvw_edge_target(checker, at + 1);
        }
    } while (spvw_opcode_at(checker, at) != SPVW_OP_FUNCTION_END);
    return 0;
}

/* The first edge of the merge instruction or terminator at `offset`, or 0. */
static inline uint32_t spvw_first_edge(const spvw_checker *checker, uint32_t offset)
{
    switch (spvw_opcode_at(checker, offset)) {
    case SPVW_OP_LOOP_MERGE:
    case SPVW_OP_SELECTION_MERGE:
    case SPVW_OP_BRANCH:
        return offset + 1;
    case SPVW_OP_BRANCH_CONDITIONAL:
    case SPVW_OP_SWITCH:
        return offset + 2;
    default:
        return 0;
    }
}

static inline uint32_t spvw_merge_edge(const spvw_checker *checker, spvw_ref header)
{
    return spvw_block_tail(checker, header) + 1;
}

static inline uint32_t spvw_continue_edge(const spvw_checker *checker, spvw_ref header)
{
    return spvw_block_tail(checker, header) + 2;
}

static inline uint32_t spvw_first_branch(const spvw_checker *checker, spvw_ref block)
{
    return spvw_first_edge(checker, spvw_block_terminator(checker, block));
}

/* The words of a case of the switch at `words`, with its label. */
SPVW_PURE uint32_t spvw_case_words(const spvw_checker *checker, const uint32_t *words);

/* The branch of the terminator at `terminator` that follows `edge`, or 0. */
static inline uint32_t spvw_next_branch(const spvw_checker *checker, uint32_t terminator,
                                        uint32_t edge)
{
    const uint32_t *words = spvw_words_at(checker, terminator);

    if (spvw_def_opcode(words) != SPVW_OP_SWITCH) {
        return edge == terminator + 2 ? edge + 1 : 0;
    }
    edge += spvw_case_words(checker, words);
    return edge < terminator + spvw_def_word_count(words) ? edge : 0;
}

/* The block's structural edge that follows `edge`, or 0. */
static inline uint32_t spvw_next_edge(const spvw_checker *checker, spvw_ref block, uint32_t edge)
{
    const uint32_t terminator = spvw_block_terminator(checker, block);

    if (edge > terminator) {
        return spvw_next_branch(checker, terminator, edge);
    }
    return spvw_block_heads_loop(checker, block) && edge == spvw_merge_edge(checker, block)
               ? edge + 1
               : spvw_first_edge(checker, terminator);
}

/* Refuses the operand that makes an edge of `block`. */
SPVW_COLD bool spvw_refuse_edge(spvw_checker *checker, spvw_ref block, uint32_t edge,
                                spvw_rule rule);

/* Refuses the block's label. */
SPVW_COLD bool spvw_refuse_block(spvw_checker *checker, spvw_ref block, spvw_rule rule,
                                 uint32_t expected);

void spvw_clear_block_numbers(spvw_checker *checker);

/* Whether the graph surely passes spvw_check_constructs. */
bool spvw_is_plain_selections(const spvw_checker *checker);

/* The passes over the graph, whose edges all lead to its blocks. Each starts with every block's
 * number 0. */
bool spvw_check_joins(spvw_checker *checker, uint32_t block_count);
bool spvw_check_constructs(spvw_checker *checker, uint32_t block_count);
bool spvw_check_dominance(spvw_checker *checker);

#endif
