/* The rules that rest on dominance: the order of blocks, and where a local id may be used.
 *
 * Blocks are numbered in pre-order of the dominator tree, so those that one dominates have a span
 * of numbers. A tail's first note holds the span's start, and its second, if any, the last number
 * in it. An unreachable block's span starts at 0. */
#include "grammar/tables.h"
#include "rules/flow/dominators.h"

enum { SPAN_LAST_NOTE = 1 };

/* A tail of one word has no edges, so its block dominates no other. */
static bool has_span_note(const spvw_checker *checker, uint32_t tail)
{
    return spvw_def_word_count(checker->index.words + tail) > SPAN_LAST_NOTE;
}

static void record_spans(const spvw_graph *graph)
{
    spvw_checker *checker = graph->checker;
    spvw_node *nodes = graph->nodes;

    for (uint32_t index = 0; index < graph->node_count; index++) {
        nodes[index].as.span.size = 1;
    }
    for (uint32_t index = graph->node_count - 1; index != 0; index--) {
        nodes[nodes[index].parent].as.span.size += nodes[index].as.span.size;
    }
    nodes[0].as.span.next_free = 1;
    for (uint32_t index = 0; index < graph->node_count; index++) {
        spvw_node *node = &nodes[index];
        const uint32_t tail = spvw_block_tail(checker, node->block);
        const uint32_t first = nodes[node->parent].as.span.next_free;

        nodes[node->parent].as.span.next_free += node->as.span.size;
        node->as.span.next_free = first + 1;
        checker->notes[tail + SPVW_TAIL_STATE] = first;
        if (has_span_note(checker, tail)) {
            checker->notes[tail + SPAN_LAST_NOTE] = first + node->as.span.size - 1;
        }
    }
}

bool spvw_check_block_order(spvw_checker *checker)
{
    spvw_graph graph;

    if (!spvw_graph_search(&graph, checker, spvw_first_block(checker), false)) {
        return false;
    }
    spvw_graph_find_dominators(&graph);
    for (uint32_t index = 1; index < graph.node_count; index++) {
        const uint32_t block = graph.nodes[index].block;
        const uint32_t dominator = graph.nodes[graph.nodes[index].parent].block;

        if (dominator > block) {
            const spvw_inst label = spvw_inst_at(checker, block);

            return spvw_refuse_expecting(checker, &label, 1, SPVW_RULE_BLOCK_AFTER_DOMINATOR,
                                         checker->index.words[dominator + 1]);
        }
    }
    record_spans(&graph);
    return true;
}

static uint32_t span_start(const spvw_checker *checker, uint32_t block)
{
    return *spvw_block_state(checker, block) & SPVW_BLOCK_NUMBER;
}

/* Whether a value of the current function, which `owner` holds, is defined on every path to the
 * end of `block`. That is so if there is no such path. */
static bool is_defined_by(const spvw_checker *checker, uint32_t owner, uint32_t block)
{
    const uint32_t number = span_start(checker, block);

    if (owner == checker->function || number == 0) {
        return true;
    }
    const uint32_t tail = spvw_block_tail(checker, owner);
    const uint32_t first = span_start(checker, owner);
    const uint32_t last =
        has_span_note(checker, tail) ? checker->notes[tail + SPAN_LAST_NOTE] : first;

    return first != 0 && first <= number && number <= last;
}

/* The block or function that holds a definition at or after the first OpFunction; or 0. */
static uint32_t owner_of(const spvw_checker *checker, uint32_t definition)
{
    if ((checker->notes[definition + 1] & SPVW_FACT_VALUE) != 0) {
        return checker->notes[definition + SPVW_LOCAL_OWNER];
    }
    return spvw_opcode_at(checker, definition) == SPVW_OP_LABEL ? definition : 0;
}

static bool takes_function(const spvw_inst *inst)
{
    switch (inst->opcode) {
    case SPVW_OP_FUNCTION_CALL:
    case SPVW_OP_ENQUEUE_KERNEL:
    case SPVW_OP_GET_KERNEL_NDRANGE_SUB_GROUP_COUNT:
    case SPVW_OP_GET_KERNEL_NDRANGE_MAX_SUB_GROUP_SIZE:
    case SPVW_OP_GET_KERNEL_WORK_GROUP_SIZE:
    case SPVW_OP_GET_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE:
    case SPVW_OP_GET_KERNEL_LOCAL_SIZE_FOR_SUBGROUP_COUNT:
    case SPVW_OP_GET_KERNEL_MAX_NUM_SUBGROUPS:
    case SPVW_OP_COOPERATIVE_MATRIX_PER_ELEMENT_OP_NV:
    case SPVW_OP_COOPERATIVE_MATRIX_REDUCE_NV:
    case SPVW_OP_COOPERATIVE_MATRIX_LOAD_TENSOR_NV:
    case SPVW_OP_CONSTANT_FUNCTION_POINTER_INTEL:
    case SPVW_OP_TASK_SEQUENCE_CREATE_ALTERA:
        return true;
    default:
        return spvw_ext_set_is_non_semantic(inst->ext_set) || inst->ext_set == SPVW_EXT_SET_DEBUG ||
               inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG || SPVW_IS_NEW_OPCODE(inst->opcode);
    }
}

bool spvw_check_local_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                          uint32_t definition)
{
    if (checker->function == 0) {
        return true;
    }
    if (spvw_opcode_at(checker, definition) == SPVW_OP_FUNCTION) {
        return takes_function(inst) ||
               spvw_refuse(checker, inst, word, SPVW_RULE_FUNCTION_NOT_VALUE);
    }
    const uint32_t owner = owner_of(checker, definition);
    if (owner == 0) {
        return true;
    }
    if (!spvw_in_current_function(checker, owner)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_LOCAL_IN_OWN_FUNCTION);
    }
    /* Debug information may stand before or between blocks, where no path leads. */
    return owner == definition || inst->opcode == SPVW_OP_PHI || checker->block == 0 ||
           is_defined_by(checker, owner, checker->block) ||
           inst->word_offset > spvw_block_terminator(checker, checker->block) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_DEFINITION_DOMINATES_USE);
}

/* By now each value is known to be global or this function's, and each parent to be its block. */
bool spvw_check_phi_dominance(spvw_checker *checker, const spvw_inst *inst)
{
    for (uint32_t word = 3; word < inst->word_count; word += 2) {
        const uint32_t definition = spvw_offset_of(checker, inst->words[word]);
        const uint32_t parent = spvw_offset_of(checker, inst->words[word + 1]);
        const uint32_t owner =
            definition > checker->first_function ? owner_of(checker, definition) : 0;

        if (owner != 0 && !is_defined_by(checker, owner, parent)) {
            return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_PHI_VALUE_DOMINATES_PARENT,
                                         inst->words[word + 1]);
        }
    }
    return true;
}
