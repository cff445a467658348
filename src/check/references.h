/* Definitions and uses of ids, kept in the second byte of each id's slot in the reader's table. */
#ifndef SPVW_CHECK_REFERENCES_H
#define SPVW_CHECK_REFERENCES_H

#include "check/structure.h"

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
    return id < reader->id_count ? *spvw_ref_slot(reader->ids, id) : 0;
}

/* Notes a forward reference, and what else is `asked` of the id. To repeat it changes nothing. */
static inline void spvw_ref_want(spvw_structure *state, uint8_t *slot, uint32_t asked)
{
    const uint32_t old = *slot;

    state->wanted_ids += (old & SPVW_REF_WANTED) == 0;
    state->wanted_labels += (asked & ~old & SPVW_REF_LABEL) != 0;
    *slot = (uint8_t)(old | SPVW_REF_WANTED | asked);
}

/* Gives a result its mark. Returns false, and changes nothing, if it is not the label asked for. */
static inline bool spvw_ref_define(spvw_structure *state, uint8_t *ids, uint32_t id, uint32_t mark)
{
    const uint32_t old = *spvw_ref_slot(ids, id);

    if ((old & SPVW_REF_WANTED) != 0) {
        if ((old & ~mark & SPVW_REF_LABEL) != 0) {
            return false;
        }
        state->wanted_ids--;
        state->wanted_labels -= (old & SPVW_REF_LABEL) != 0;
    }
    *spvw_ref_slot(ids, id) = (uint8_t)((old & SPVW_REF_TRAIL) | mark);
    if ((mark & SPVW_REF_LABEL) != 0) {
        for (; id != 0 && (*spvw_ref_slot(ids, id) & SPVW_REF_TRAIL) == 0; id &= id - 1) {
            *spvw_ref_slot(ids, id) |= SPVW_REF_TRAIL;
        }
    }
    return true;
}

/* Checks a use of the id at `word`. */
bool spvw_references_use(spvw_structure *state, const spvw_inst *inst, const spvw_outline *outline,
                         uint32_t word);

bool spvw_references_refuse_type(spvw_structure *state, const spvw_inst *inst);

bool spvw_references_define(spvw_structure *state, const spvw_inst *inst, uint32_t mark);

/* For OpExtInstWithForwardRefsKHR, before its result is defined. */
bool spvw_references_check_forward_refs(spvw_structure *state, const spvw_inst *inst);

bool spvw_references_end_function(spvw_structure *state, const spvw_inst *inst);
bool spvw_references_end_module(spvw_structure *state);

#endif
