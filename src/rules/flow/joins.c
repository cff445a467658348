/* The rules about a block's set of predecessors: the parents of phis, and maximal reconvergence.
 *
 * Each block and each edge takes two words, and is at least two words long. */
#include "rules/flow/blocks.h"

#include <string.h>

typedef struct join_block {
    uint32_t first_link; /* from 1, or 0 */
    /* The offset of the latest block that this one precedes, and then of its phis that name it. */
    uint32_t stamp;
} join_block;

typedef struct join_link {
    uint32_t predecessor;
    uint32_t next;
} join_link;

typedef struct join_graph {
    spvw_checker *checker;
    join_block *blocks; /* by a block's number */
    join_link *links;
} join_graph;

static join_block *join_block_of(const join_graph *graph, spvw_ref block)
{
    return &graph->blocks[*spvw_block_state(graph->checker, block) & SPVW_BLOCK_NUMBER];
}

/* A block that branches to another several ways is one predecessor. */
static bool list_predecessors(const join_graph *graph)
{
    spvw_checker *checker = graph->checker;
    uint32_t link_count = 0;

    for (spvw_ref block = spvw_first_block(checker); block != 0;
         block = spvw_next_block(checker, block)) {
        for (uint32_t edge = spvw_first_branch(checker, block); edge != 0;
             edge = spvw_next_edge(checker, block, edge)) {
            uint32_t *first = &join_block_of(graph, spvw_edge_target(checker, edge))->first_link;

            if (*first != 0 && graph->links[*first - 1].predecessor == block) {
                continue;
            }
            if (spvw_take(checker, sizeof(join_link) / 4) == NULL) {
                return false;
            }
            graph->links[link_count++] = (join_link){block, *first};
            *first = link_count;
        }
    }
    return true;
}

static bool check_phi_parents(const join_graph *graph, spvw_ref block, uint32_t phi,
                              uint32_t predecessor_count)
{
    enum { FIRST_PARENT_WORD = 4 };
    spvw_checker *checker = graph->checker;
    const uint32_t *def = spvw_words_at(checker, phi);
    const uint32_t word_count = spvw_def_word_count(def);

    for (uint32_t word = FIRST_PARENT_WORD; word < word_count; word += 2) {
        join_block *parent = join_block_of(graph, spvw_edge_target(checker, phi + word));

        if (parent->stamp < spvw_block_label(checker, block)) {
            return spvw_refuse_at(checker, phi, word, SPVW_RULE_PHI_PARENT_IS_PREDECESSOR);
        }
        if (parent->stamp == phi) {
            return spvw_refuse_at(checker, phi, word, SPVW_RULE_PHI_PARENT_ONCE);
        }
        parent->stamp = phi;
    }
    return (word_count - 3) / 2 == predecessor_count ||
           spvw_refuse_at(checker, phi, 0, SPVW_RULE_PHI_NAMES_PREDECESSORS);
}

/* The next OpPhi of a block from the instruction at `offset` on, or 0. Only lines and debug
 * information can come before one. */
static uint32_t phi_from(const spvw_checker *checker, uint32_t offset)
{
    for (;; offset = spvw_next_inst(checker, offset)) {
        const uint32_t opcode = spvw_opcode_at(checker, offset);

        if (opcode != SPVW_OP_LINE && opcode != SPVW_OP_NO_LINE && opcode != SPVW_OP_EXT_INST) {
            return opcode == SPVW_OP_PHI ? offset : 0;
        }
    }
}

static bool check_join(const join_graph *graph, spvw_ref block)
{
    spvw_checker *checker = graph->checker;
    const uint32_t label = spvw_block_label(checker, block);
    uint32_t predecessor_count = 0;

    for (uint32_t link = join_block_of(graph, block)->first_link; link != 0;
         link = graph->links[link - 1].next) {
        join_block_of(graph, graph->links[link - 1].predecessor)->stamp = label;
        predecessor_count++;
    }
    for (uint32_t at = label; (at = phi_from(checker, spvw_next_inst(checker, at))) != 0;) {
        if (!check_phi_parents(graph, block, at, predecessor_count)) {
            return false;
        }
    }
    if (!checker->modes.may_reconverge || predecessor_count < 2 ||
        (*spvw_block_state(checker, block) & SPVW_BLOCK_MAY_JOIN) != 0 ||
        spvw_block_heads_loop(checker, block)) {
        return true;
    }
    const spvw_inst inst = spvw_inst_at(checker, label);
    return spvw_bar_operand(checker, &inst, 1, SPVW_WITH_MAXIMAL_RECONVERGENCE,
                            SPVW_RULE_JOIN_RECONVERGES, 0);
}

bool spvw_check_joins(spvw_checker *checker, uint32_t block_count)
{
    uint32_t *taken = spvw_take(checker, block_count * (sizeof(join_block) / 4));
    const join_graph graph = {checker, (join_block *)taken, spvw_at(checker, checker->model.top)};
    const spvw_ref first_block = spvw_first_block(checker);
    uint32_t number = 0;

    if (taken == NULL) {
        return false;
    }
    memset(taken, 0, block_count * sizeof(join_block));
    for (spvw_ref block = first_block; block != 0; block = spvw_next_block(checker, block)) {
        *spvw_block_state(checker, block) |= number++;
    }
    bool passed = list_predecessors(&graph);
    for (spvw_ref block = first_block; passed && block != 0;
         block = spvw_next_block(checker, block)) {
        passed = check_join(&graph, block);
    }
    spvw_clear_block_numbers(checker);
    checker->model.top = spvw_model_ref(&checker->model, taken);
    return passed;
}
