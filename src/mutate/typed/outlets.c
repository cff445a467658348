/* Finds the live operands that can take another value. */
#include "mutate/typed/typed.h"

uint32_t spvw_choose_live(spvw_mutator *mutator, const spvw_sample *sample, spvw_node_test *test)
{
    enum { DRAWS = 6 };
    const uint32_t first = sample->section_ends[SPVW_PLACE_GLOBAL];
    const uint32_t count = sample->end - first;
    uint32_t index = 0;

    /* Draws are fair, and the scan that follows them finds what is rare. */
    for (uint32_t step = 0; count != 0 && step < DRAWS + count; step++) {
        index = step < DRAWS         ? spvw_random_below(&mutator->random, count)
                : index + 1 == count ? 0
                                     : index + 1;
        const spvw_node *node = &sample->nodes[first + index];

        if ((node->marks & SPVW_NODE_LIVE) != 0 && test(node)) {
            return first + index;
        }
    }
    return 0;
}

static bool is_between(uint32_t opcode, uint32_t first, uint32_t last)
{
    return opcode >= first && opcode <= last;
}

/* A run of words that are ids, and need not be constants. */
typedef struct open_words {
    uint32_t first, end;
} open_words;

static open_words open_words_of(const spvw_inst *inst)
{
    const uint32_t opcode = inst->opcode;
    const uint32_t count = inst->word_count;

    switch (opcode) {
    case SPVW_OP_STORE:
        return (open_words){2, 3};
    case SPVW_OP_RETURN_VALUE:
    case SPVW_OP_BRANCH_CONDITIONAL:
    case SPVW_OP_SWITCH:
        return (open_words){1, 2};
    case SPVW_OP_IMAGE_WRITE:
        return (open_words){2, 4};
    case SPVW_OP_COMPOSITE_EXTRACT:
        return (open_words){3, 4};
    case SPVW_OP_VECTOR_SHUFFLE:
    case SPVW_OP_COMPOSITE_INSERT:
        return (open_words){3, 5};
    case SPVW_OP_FUNCTION_CALL:
    case SPVW_OP_ACCESS_CHAIN:
        return (open_words){4, count};
    case SPVW_OP_EXT_INST:
        return (open_words){5, inst->ext_set == SPVW_EXT_SET_GLSL ? count : 5};
    case SPVW_OP_ATOMIC_STORE:
    case SPVW_OP_ATOMIC_EXCHANGE:
        return (open_words){count - 1, count};
    default:
        break;
    }
    if (is_between(opcode, SPVW_OP_VECTOR_EXTRACT_DYNAMIC, SPVW_OP_TRANSPOSE) ||
        is_between(opcode, SPVW_OP_CONVERT_F_TO_U, SPVW_OP_QUANTIZE_TO_F16) ||
        is_between(opcode, SPVW_OP_BITCAST, SPVW_OP_FWIDTH_COARSE)) {
        return (open_words){3, count};
    }
    if (is_between(opcode, SPVW_OP_IMAGE_SAMPLE_IMPLICIT_LOD, SPVW_OP_IMAGE_READ)) {
        return (open_words){4, 5};
    }
    if (is_between(opcode, SPVW_OP_ATOMIC_I_ADD, SPVW_OP_ATOMIC_XOR)) {
        return (open_words){count - 1, count};
    }
    if (is_between(opcode, SPVW_OP_GROUP_NON_UNIFORM_ALL, SPVW_OP_GROUP_NON_UNIFORM_QUAD_SWAP)) {
        const bool has_operation = opcode == SPVW_OP_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT ||
                                   is_between(opcode, SPVW_OP_GROUP_NON_UNIFORM_I_ADD,
                                              SPVW_OP_GROUP_NON_UNIFORM_LOGICAL_XOR);

        return (open_words){4u + has_operation, 5u + has_operation};
    }
    return (open_words){0, 0};
}

static bool has_open_words(const spvw_node *node)
{
    const open_words open = open_words_of(&node->inst);

    return open.first < open.end;
}

bool spvw_choose_outlet(spvw_mutator *mutator, spvw_outlet *outlet)
{
    enum { DRAWS = 6 };
    const spvw_sample *sample = &mutator->sample;

    for (uint32_t draw = 0; draw < DRAWS; draw++) {
        const uint32_t at = spvw_choose_live(mutator, sample, has_open_words);

        if (at == 0) {
            return false;
        }
        const spvw_node *node = &sample->nodes[at];
        const open_words open = open_words_of(&node->inst);
        const uint32_t word =
            open.first + spvw_random_below(&mutator->random, open.end - open.first);
        const spvw_node *old = spvw_sample_node(sample, node->inst.words[word]);

        /* A constant index may be a structure's. */
        if (old->numeric != 0 &&
            (node->inst.opcode != SPVW_OP_ACCESS_CHAIN || old->function != 0)) {
            *outlet = (spvw_outlet){&node->inst, word, {old->inst.result_id, old->numeric}};
            mutator->site = at - spvw_node_ends_block(node - 1);
            return true;
        }
    }
    return false;
}

void spvw_fill_outlet(spvw_mutator *mutator, const spvw_outlet *outlet, spvw_datum datum)
{
    spvw_draft_set(&mutator->draft, outlet->user, outlet->word,
                   spvw_convert(mutator, datum, outlet->old.type).id);
}
