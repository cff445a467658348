/* Finds each function's blocks and calls, links its edges, and runs the passes over its graph. */
#include "rules/flow/blocks.h"

/* Notes what the walk must know before it gets there. It refuses nothing. */
bool spvw_check_function_bodies(spvw_checker *checker)
{
    const uint32_t *const words = checker->index.words;
    const size_t end = checker->index.word_count;
    uint32_t *notes = checker->notes;
    uint32_t function = 0;
    uint32_t owner = 0;

    for (size_t next = checker->first_function; next < end;) {
        const uint32_t at = (uint32_t)next;
        const uint32_t opcode = spvw_def_opcode(words + next);
        const uint32_t word_count = spvw_def_word_count(words + next);

        next += word_count;
        if (word_count > SPVW_LOCAL_OWNER && (notes[at + 1] & SPVW_FACT_VALUE) != 0) {
            notes[at + SPVW_LOCAL_OWNER] = owner;
            if (opcode == SPVW_OP_FUNCTION_CALL) {
                notes[at + SPVW_CALL_NEXT] = notes[function + SPVW_FUNCTION_FIRST_CALL];
                notes[function + SPVW_FUNCTION_FIRST_CALL] = at;
            }
        } else if (opcode == SPVW_OP_LABEL) {
            owner = at;
        } else if (opcode == SPVW_OP_FUNCTION) {
            owner = function = at;
        } else if (opcode == SPVW_OP_FUNCTION_END) {
            notes[function + SPVW_FUNCTION_END] = at;
            owner = 0;
        } else if (owner > function && opcode != SPVW_OP_LINE && opcode != SPVW_OP_NO_LINE) {
            /* Unless a merge instruction comes first, the last of these is the terminator. */
            notes[owner + SPVW_LABEL_TAIL] = at;
            owner = spvw_opcode_is_merge(opcode) ? function : owner;
        }
    }
    return true;
}

bool spvw_refuse_edge(spvw_checker *checker, uint32_t block, uint32_t edge, spvw_rule rule)
{
    const uint32_t terminator = spvw_block_terminator(checker, block);
    const uint32_t offset = edge > terminator ? terminator : spvw_block_tail(checker, block);

    return spvw_refuse_at(checker, offset, edge - offset, rule);
}

void spvw_clear_block_numbers(spvw_checker *checker)
{
    for (uint32_t block = spvw_first_block(checker); block != 0;
         block = spvw_next_block(checker, block)) {
        *spvw_block_state(checker, block) &= ~(uint32_t)SPVW_BLOCK_NUMBER;
    }
}

static void mark_target(spvw_checker *checker, uint32_t edge, uint32_t flags)
{
    *spvw_block_state(checker, spvw_edge_target(checker, edge)) |= flags | SPVW_BLOCK_IS_TARGET;
}

static bool link_branches(spvw_checker *checker, uint32_t block, uint32_t first_block)
{
    const uint32_t terminator = spvw_block_terminator(checker, block);
    const uint32_t opcode = spvw_opcode_at(checker, terminator);
    const bool is_switch = opcode == SPVW_OP_SWITCH;
    const uint32_t literal_width =
        is_switch ? SPVW_FORMAT_WIDTH(spvw_inst_at(checker, terminator).literal_format) : 0;
    const uint32_t stride = 1 + (literal_width + 31) / 32;
    /* Weights may follow a conditional branch's labels. */
    const uint32_t end =
        opcode == SPVW_OP_BRANCH_CONDITIONAL ? terminator + 4 : spvw_next_inst(checker, terminator);

    for (uint32_t edge = spvw_first_edge(checker, terminator); edge != 0;
         edge = spvw_next_edge(checker, edge)) {
        mark_target(checker, edge, is_switch ? SPVW_BLOCK_MAY_JOIN : 0);
        if (spvw_edge_target(checker, edge) == first_block) {
            return spvw_refuse_edge(checker, block, edge, SPVW_RULE_BRANCH_NOT_TO_FIRST_BLOCK);
        }
        checker->notes[edge] = edge + stride < end ? edge + stride : 0;
    }
    return true;
}

static bool link_merge(spvw_checker *checker, uint32_t block)
{
    const uint32_t merge_edge = spvw_merge_edge(checker, block);
    const uint32_t continue_edge = spvw_continue_edge(checker, block);

    if (!spvw_block_is_header(checker, block)) {
        return true;
    }
    if ((*spvw_block_state(checker, spvw_edge_target(checker, merge_edge)) & SPVW_BLOCK_IS_MERGE) !=
        0) {
        return spvw_refuse_edge(checker, block, merge_edge, SPVW_RULE_MERGE_BLOCK_UNSHARED);
    }
    mark_target(checker, merge_edge, SPVW_BLOCK_IS_MERGE | SPVW_BLOCK_MAY_JOIN);
    if (!spvw_block_heads_loop(checker, block)) {
        checker->notes[merge_edge] = spvw_first_branch(checker, block);
        return true;
    }
    if (spvw_edge_target(checker, merge_edge) == block ||
        checker->index.words[merge_edge] == checker->index.words[continue_edge]) {
        return spvw_refuse_edge(checker, block, merge_edge, SPVW_RULE_LOOP_MERGE_DISTINCT);
    }
    checker->notes[merge_edge] = continue_edge;
    checker->notes[continue_edge] = spvw_first_branch(checker, block);
    mark_target(checker, continue_edge, SPVW_BLOCK_MAY_JOIN);
    return true;
}

bool spvw_check_control_flow(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t first_block = spvw_block_from(checker, inst->word_offset);
    uint32_t block_count = 0;
    bool has_joins = (checker->reached_by & SPVW_WITH_MAXIMAL_RECONVERGENCE) != 0;

    for (uint32_t block = first_block; block != 0; block = spvw_next_block(checker, block)) {
        if (!link_merge(checker, block) || !link_branches(checker, block, first_block)) {
            return false;
        }
        has_joins = has_joins || spvw_phi_from(checker, spvw_next_inst(checker, block)) != 0;
        block_count++;
    }
    if (block_count <= 1 && (block_count == 0 || *spvw_block_state(checker, first_block) == 0)) {
        return true; /* there are no edges */
    }
    return (!has_joins || spvw_check_joins(checker, block_count)) &&
           (!spvw_has_capability(checker, SPVW_CAPABILITY_SHADER) ||
            spvw_check_constructs(checker, block_count)) &&
           spvw_check_block_order(checker);
}
