/* The graph of functions, blocks and edges. It lives in the notes, so it costs no further scratch.
 *
 * A function is known by its OpFunction's offset, a block by its OpLabel's, and an edge by the
 * offset of the word that names its target. A block's tail is its merge instruction, or its
 * terminator if it has none. Its structural edges are those of both, and its branches those of the
 * terminator alone. The structure level has seen to it that each leads to a block of the same
 * function, as each parent of an OpPhi is one. */
#ifndef SPVW_RULES_FLOW_BLOCKS_H
#define SPVW_RULES_FLOW_BLOCKS_H

#include "rules/checker.h"

/* Which of an instruction's notes holds what. An edge's own note holds its block's next edge. */
enum {
    SPVW_FUNCTION_FIRST_ENTRY = 1, /* an OpEntryPoint that names it, or 0 */
    SPVW_FUNCTION_REACHED_BY = 2,
    SPVW_FUNCTION_FIRST_CALL = 3, /* an OpFunctionCall in it, or 0 */
    SPVW_FUNCTION_END = 4,
    SPVW_CALL_NEXT = 3,
    SPVW_LOCAL_OWNER = 2, /* a value's block, a parameter's function; 0 outside functions */
    SPVW_LABEL_TAIL = 1,
    SPVW_TAIL_STATE = 0
};

/* A block's state is these flags, and a number that each pass uses as it likes. */
enum {
    SPVW_BLOCK_NUMBER = (1 << 28) - 1,
    SPVW_BLOCK_IS_MERGE = 1 << 28,
    SPVW_BLOCK_IS_TARGET = 1 << 29, /* of any structural edge */
    SPVW_BLOCK_MAY_JOIN = 1 << 30   /* a merge instruction or a switch names it */
};

static inline uint32_t spvw_opcode_at(const spvw_checker *checker, uint32_t offset)
{
    return spvw_def_opcode(checker->index.words + offset);
}

static inline uint32_t spvw_next_inst(const spvw_checker *checker, uint32_t offset)
{
    return offset + spvw_def_word_count(checker->index.words + offset);
}

/* The function that the OpFunctionCall at `call` names, or 0 if that is no function. */
static inline uint32_t spvw_callee(const spvw_checker *checker, uint32_t call)
{
    const uint32_t id = checker->index.words[call + 3];

    return spvw_opcode_of(checker, id) == SPVW_OP_FUNCTION ? spvw_offset_of(checker, id) : 0;
}

static inline uint32_t spvw_block_tail(const spvw_checker *checker, uint32_t block)
{
    return checker->notes[block + SPVW_LABEL_TAIL];
}

static inline uint32_t *spvw_block_state(const spvw_checker *checker, uint32_t block)
{
    return &checker->notes[spvw_block_tail(checker, block) + SPVW_TAIL_STATE];
}

static inline bool spvw_opcode_is_merge(uint32_t opcode)
{
    return opcode == SPVW_OP_LOOP_MERGE || opcode == SPVW_OP_SELECTION_MERGE;
}

static inline uint32_t spvw_block_terminator(const spvw_checker *checker, uint32_t block)
{
    const uint32_t tail = spvw_block_tail(checker, block);

    return spvw_opcode_is_merge(spvw_opcode_at(checker, tail)) ? spvw_next_inst(checker, tail)
                                                               : tail;
}

static inline bool spvw_block_heads_loop(const spvw_checker *checker, uint32_t block)
{
    return spvw_opcode_at(checker, spvw_block_tail(checker, block)) == SPVW_OP_LOOP_MERGE;
}

/* The current function's first block at or after the instruction at `offset`, or 0. */
static inline uint32_t spvw_block_from(const spvw_checker *checker, uint32_t offset)
{
    const uint32_t end = checker->notes[checker->function + SPVW_FUNCTION_END];

    while (offset < end && spvw_opcode_at(checker, offset) != SPVW_OP_LABEL) {
        offset = spvw_next_inst(checker, offset);
    }
    return offset < end ? offset : 0;
}

static inline uint32_t spvw_first_block(const spvw_checker *checker)
{
    return spvw_block_from(checker, checker->function);
}

static inline uint32_t spvw_next_block(const spvw_checker *checker, uint32_t block)
{
    return spvw_block_from(checker, spvw_block_tail(checker, block));
}

/* The next OpPhi of a block from the instruction at `offset` on, or 0. Only lines and debug
 * information can come before one. */
static inline uint32_t spvw_phi_from(const spvw_checker *checker, uint32_t offset)
{
    for (;; offset = spvw_next_inst(checker, offset)) {
        const uint32_t opcode = spvw_opcode_at(checker, offset);

        if (opcode != SPVW_OP_LINE && opcode != SPVW_OP_NO_LINE && opcode != SPVW_OP_EXT_INST) {
            return opcode == SPVW_OP_PHI ? offset : 0;
        }
    }
}

static inline bool spvw_in_current_function(const spvw_checker *checker, uint32_t offset)
{
    return offset >= checker->function &&
           offset < checker->notes[checker->function + SPVW_FUNCTION_END];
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

static inline uint32_t spvw_merge_edge(const spvw_checker *checker, uint32_t header)
{
    return spvw_block_tail(checker, header) + 1;
}

static inline uint32_t spvw_continue_edge(const spvw_checker *checker, uint32_t header)
{
    return spvw_block_tail(checker, header) + 2;
}

static inline bool spvw_block_is_header(const spvw_checker *checker, uint32_t block)
{
    return spvw_opcode_is_merge(spvw_opcode_at(checker, spvw_block_tail(checker, block)));
}

static inline bool spvw_block_switches(const spvw_checker *checker, uint32_t block)
{
    return spvw_opcode_at(checker, spvw_block_terminator(checker, block)) == SPVW_OP_SWITCH;
}

static inline uint32_t spvw_first_branch(const spvw_checker *checker, uint32_t block)
{
    return spvw_first_edge(checker, spvw_block_terminator(checker, block));
}

/* For a function whose edges have been linked. */
static inline uint32_t spvw_next_edge(const spvw_checker *checker, uint32_t edge)
{
    return checker->notes[edge];
}

static inline uint32_t spvw_edge_target(const spvw_checker *checker, uint32_t edge)
{
    return checker->index.offsets[checker->index.words[edge]];
}

/* Refuses the operand that makes an edge of `block`. */
SPVW_COLD bool spvw_refuse_edge(spvw_checker *checker, uint32_t block, uint32_t edge,
                                spvw_rule rule);

void spvw_clear_block_numbers(spvw_checker *checker);

/* The passes over the current function, once its edges are linked. The first two leave each
 * block's number 0. The last ends the use of edges and states, and leaves what dominance.c says. */
bool spvw_check_joins(spvw_checker *checker, uint32_t block_count);
bool spvw_check_constructs(spvw_checker *checker, uint32_t block_count);
bool spvw_check_block_order(spvw_checker *checker);

#endif
