/* A short cut past the rules of structured control flow, for the commonest graph: selections alone,
 * with their blocks in the order of the source. It refuses nothing. */
#include "rules/flow/blocks.h"

enum { MOST_DEPTH = 16 };

typedef struct open_selection {
    spvw_ref merge;
    spvw_ref awaited; /* the block that must follow the arm at hand: the second arm, or the merge */
} open_selection;

/* Whether the header's first arm is `next`, and nothing else. */
static bool opens_selection(const spvw_checker *checker, spvw_ref header, spvw_ref next,
                            open_selection *selection)
{
    const uint32_t terminator = spvw_block_terminator(checker, header);

    if (spvw_block_heads_loop(checker, header) ||
        spvw_opcode_at(checker, terminator) != SPVW_OP_BRANCH_CONDITIONAL) {
        return false;
    }
    selection->merge = spvw_edge_target(checker, spvw_merge_edge(checker, header));
    selection->awaited = spvw_edge_target(checker, terminator + 3);
    return spvw_edge_target(checker, terminator + 2) == next;
}

/* Each block is entered in one way: as a first arm, by a branch from the block before it, or as
 * what the innermost selection awaits. A block that had two of these roles would stay awaited. */
bool spvw_is_plain_selections(const spvw_checker *checker)
{
    open_selection open[MOST_DEPTH + 1];
    uint32_t depth = 0;

    open[0] = (open_selection){0, 0};
    for (spvw_ref block = spvw_first_block(checker), next; block != 0; block = next) {
        const uint32_t tail = spvw_block_tail(checker, block);

        next = spvw_next_block(checker, block);
        if (spvw_block_is_header(checker, block)) {
            if (depth == MOST_DEPTH || depth == checker->limits.nesting_depth ||
                !opens_selection(checker, block, next, &open[++depth])) {
                return false;
            }
            continue;
        }
        if (spvw_first_edge(checker, tail) != 0) {
            if (spvw_opcode_at(checker, tail) != SPVW_OP_BRANCH) {
                return false;
            }
            const spvw_ref target = spvw_edge_target(checker, tail + 1);

            if (target != open[depth].merge) {
                if (target != next) {
                    return false;
                }
                continue;
            }
        }
        if (next != open[depth].awaited) {
            return false;
        }
        if (next == 0) {
            return true;
        }
        if (next == open[depth].merge) {
            depth--;
        } else {
            open[depth].awaited = open[depth].merge;
        }
    }
    return false;
}
