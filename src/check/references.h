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
static inline uint8_t *spvw_ref_slot(const spvw_reader *reader, uint32_t id)
{
    return &reader->ids[(size_t)id * 2 + 1];
}

static inline uint32_t spvw_ref_mark(const spvw_reader *reader, uint32_t id)
{
    return id < reader->id_count ? *spvw_ref_slot(reader, id) : 0;
}

/* Checks a use of the id at `word`, in every case. */
bool spvw_references_use(spvw_structure *state, const spvw_inst *inst, const spvw_outline *outline,
                         uint32_t word);

bool spvw_references_refuse_type(spvw_structure *state, const spvw_inst *inst);

/* Gives the instruction's result its mark, in every case. */
bool spvw_references_define(spvw_structure *state, const spvw_inst *inst, uint32_t mark);

/* For OpExtInstWithForwardRefsKHR, before its result is defined. */
bool spvw_references_check_forward_refs(spvw_structure *state, const spvw_inst *inst);

bool spvw_references_end_function(spvw_structure *state, const spvw_inst *inst);
bool spvw_references_end_module(spvw_structure *state);

#endif
