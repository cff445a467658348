/* Definitions and uses of ids, kept in the second byte of each id's slot in the reader's table.
 *
 * What takes the table itself, and not the reader, takes an id's key for the id. */
#ifndef SPVW_STRUCTURE_REFERENCES_H
#define SPVW_STRUCTURE_REFERENCES_H

#include "structure/structure.h"

enum {
    SPVW_REF_DEFINED = 0x01,
    SPVW_REF_SEMANTIC = 0x02, /* defined, and any instruction may use it */
    SPVW_REF_TYPE = 0x04,
    SPVW_REF_LABEL = 0x08,  /* of the current function; before its definition, it must become one */
    SPVW_REF_WANTED = 0x10, /* referred to, and not yet defined */
    SPVW_REF_ANNOUNCED = 0x20, /* wanted by OpTypeForwardPointer */
    SPVW_REF_TRAIL = 0x80      /* on the way to a label: see references.c */
};

/* `id` must be below the reader's `id_count`. */
static inline uint8_t *spvw_ref_slot(uint8_t *ids, uint32_t id)
{
    return &ids[(size_t)id * 2 + 1];
}

static inline uint32_t spvw_ref_mark(const spvw_reader *reader, uint32_t id)
{
    const uint32_t key = spvw_reader_key(reader, id);

    return key < reader->id_count ? *spvw_ref_slot(reader->ids, key) : 0;
}

/* Notes a forward reference, and what else is `asked` of the id. To repeat it changes nothing. */
SPVW_FOLDED void spvw_ref_want(spvw_structure *state, uint8_t *slot, uint32_t asked)
{
    const uint32_t old = *slot;

    state->wanted_ids += (old & SPVW_REF_WANTED) == 0;
    state->wanted_labels += (asked & ~old & SPVW_REF_LABEL) != 0;
    *slot = (uint8_t)(old | SPVW_REF_WANTED | asked);
}

/* Lets the function's end find this label again. */
void spvw_references_note_label(spvw_structure *state, uint32_t id);

/* Takes the label mark from the labels of a function that has ended. */
void spvw_references_forget_labels(spvw_structure *state);

/* Gives a result its mark. Returns false, and changes nothing, if it is not the label asked for. */
SPVW_FOLDED bool spvw_ref_define(spvw_structure *state, uint8_t *ids, uint32_t id, uint32_t mark)
{
    const uint32_t old = *spvw_ref_slot(ids, id);

    if ((old & SPVW_REF_WANTED) != 0) {
        if (SPVW_RARELY((old & ~mark & SPVW_REF_LABEL) != 0)) {
            return false;
        }
        state->wanted_ids--;
        state->wanted_labels -= (old & SPVW_REF_LABEL) != 0;
    }
    *spvw_ref_slot(ids, id) = (uint8_t)((old & SPVW_REF_TRAIL) | mark);
    if (SPVW_RARELY((mark & SPVW_REF_LABEL) != 0)) {
        spvw_references_note_label(state, id);
    }
    return true;
}

/* The reader's id table, as long as it does not grow. */
typedef struct spvw_ref_table {
    uint8_t *slots;
    uint64_t count; /* UINT64_MAX where no id can be past it, so that the comparisons fall away */
} spvw_ref_table;

/* For an id that is not simply an earlier value, or that may have to be a label. */
SPVW_FOLDED bool spvw_ref_is_fine(spvw_structure *state, uint8_t *slot, spvw_forward forward)
{
    if (forward == SPVW_FORWARD_ANY && (*slot & SPVW_REF_DEFINED) == 0) {
        spvw_ref_want(state, slot, 0);
        return true;
    }
    if (forward == SPVW_FORWARD_LABEL && (*slot & SPVW_REF_DEFINED) == 0) {
        spvw_ref_want(state, slot, SPVW_REF_LABEL);
    }
    return (*slot & (forward == SPVW_FORWARD_LABEL ? SPVW_REF_LABEL : SPVW_REF_SEMANTIC)) != 0;
}

/* Takes the ids from `word` to `end` while they are surely fine. Returns the word it stopped at. */
SPVW_FOLDED size_t spvw_ref_skip_fine(spvw_structure *state, spvw_ref_table ids,
                                      const uint32_t *words, const spvw_outline *outline,
                                      size_t word, size_t end)
{
    for (; word < end && !SPVW_RARELY(words[word] >= ids.count); word++) {
        uint8_t *slot = spvw_ref_slot(ids.slots, words[word]);

        if ((*slot & outline->usable) == 0 &&
            SPVW_RARELY(
                !spvw_ref_is_fine(state, slot, spvw_outline_forward(outline, (uint32_t)word)))) {
            break;
        }
    }
    return word;
}

/* Checks the ids from `word` to `end`. */
spvw_id_taker spvw_references_use_run;

bool spvw_references_refuse_type(spvw_structure *state, const spvw_inst *inst);

bool spvw_references_define(spvw_structure *state, const spvw_inst *inst, uint32_t mark);

/* For OpExtInstWithForwardRefsKHR, before its result is defined. */
bool spvw_references_check_forward_refs(spvw_structure *state, const spvw_inst *inst);

bool spvw_references_end_function(spvw_structure *state, const spvw_inst *inst);
bool spvw_references_end_module(spvw_structure *state);

#endif
