/* A try at a mutation: edits to a sample, which stays as it is. */
#ifndef SPVW_MUTATE_DRAFT_H
#define SPVW_MUTATE_DRAFT_H

#include "mutate/sample.h"

enum { SPVW_DRAFT_EDITS = 256, SPVW_DRAFT_WORDS = 8192 };

/* At one offset: the end of the instruction before, new declarations by their places, other new
 * instructions, and last the instruction that stands there. */
enum {
    SPVW_RANK_TAIL,
    SPVW_RANK_FIRST_PLACE,
    SPVW_RANK_FIRST_OF_BODY = SPVW_RANK_FIRST_PLACE + SPVW_PLACE_COUNT,
    SPVW_RANK_BODY,
    SPVW_RANK_OWN
};

/* Replaces `removed` words of the sample, which may be none, with `count` words of the pool. */
typedef struct spvw_draft_edit {
    uint32_t at;
    uint32_t rank; /* orders the edits at one offset; equals stay in the order of their making */
    uint32_t removed;
    uint32_t first;
    uint32_t count;
    uint32_t written_at; /* where spvw_draft_write last put its words */
} spvw_draft_edit;

typedef struct spvw_draft {
    const spvw_sample *sample;
    uint32_t version;
    uint32_t bound;
    uint32_t edit_count;
    uint32_t pool_count;
    bool abandoned; /* it ran out of room, or lacks something, and cannot be written */
    spvw_draft_edit edits[SPVW_DRAFT_EDITS];
    uint32_t pool[SPVW_DRAFT_WORDS];
} spvw_draft;

/* An instruction as an array, such as SPVW_INST(SPVW_OP_BRANCH, label). */
#define SPVW_INST(opcode, ...)                                                                     \
    ((const uint32_t[]){                                                                           \
        (uint32_t)(sizeof((const uint32_t[]){0, __VA_ARGS__}) / 4) << 16 | (opcode), __VA_ARGS__})

void spvw_draft_reset(spvw_draft *draft, const spvw_sample *sample);

static inline uint32_t spvw_draft_new_id(spvw_draft *draft)
{
    return draft->bound++;
}

/* These add a whole instruction: before a node; there, and before what the first adds; or at the
 * end of a place's section. */
void spvw_draft_insert(spvw_draft *draft, uint32_t node, const uint32_t *words);
void spvw_draft_insert_first(spvw_draft *draft, uint32_t node, const uint32_t *words);
void spvw_draft_declare(spvw_draft *draft, uint32_t place, const uint32_t *words);

/* Replaces `removed` words of an instruction, from `word` on, and corrects its word count. At
 * most one call for an instruction may change its length. */
void spvw_draft_replace(spvw_draft *draft, const spvw_inst *inst, uint32_t word, uint32_t removed,
                        const uint32_t *words, uint32_t count);

/* Replaces its first `removed` words, the one with its word count among them. */
void spvw_draft_replace_start(spvw_draft *draft, const spvw_inst *inst, uint32_t removed,
                              const uint32_t *words, uint32_t count);

void spvw_draft_set(spvw_draft *draft, const spvw_inst *inst, uint32_t word, uint32_t value);
void spvw_draft_remove(spvw_draft *draft, const spvw_inst *inst);

/* Takes back the last edit, if it has words and the pool held `pool_count` before it. */
void spvw_draft_undo(spvw_draft *draft, uint32_t pool_count);

/* Returns the edited module's word count, or 0 if it is too long or edits overlap. */
uint32_t spvw_draft_write(spvw_draft *draft, uint32_t *out, uint32_t capacity);

/* The word of the pool that was last written at `offset`, or NULL if it came from the sample. */
uint32_t *spvw_draft_source(spvw_draft *draft, uint32_t offset);

#endif
