/* The members of a structure and the constituents of a composite, which may go on in the
 * instructions of SPV_INTEL_long_composites. */
#ifndef SPVW_MODULE_MEMBERS_H
#define SPVW_MODULE_MEMBERS_H

#include "module/model.h"

/* The instruction after `inst`, if that continues a composite; or NULL. */
static inline const uint32_t *spvw_continuation(const spvw_module *model, const uint32_t *inst)
{
    const uint32_t *next = inst + spvw_view_length(inst);

    switch (next != spvw_view_end(model) ? spvw_view_opcode(next) : SPVW_OP_NOP) {
    case SPVW_OP_TYPE_STRUCT_CONTINUED_INTEL:
    case SPVW_OP_CONSTANT_COMPOSITE_CONTINUED_INTEL:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE_CONTINUED_INTEL:
    case SPVW_OP_COMPOSITE_CONSTRUCT_CONTINUED_INTEL:
        return next;
    default:
        return NULL;
    }
}

/* A walk over the ids that end an instruction, and over those that continue it. */
typedef struct spvw_parts {
    const uint32_t *inst; /* the part at hand is inst[word] */
    uint32_t word;
    uint32_t index; /* among all the parts */
} spvw_parts;

/* A walk that stands before inst[first_word]. */
static inline spvw_parts spvw_parts_from(const uint32_t *inst, uint32_t first_word)
{
    return (spvw_parts){inst, first_word - 1, SPVW_NO_INDEX};
}

static inline spvw_parts spvw_members_of(const uint32_t *structure)
{
    return spvw_parts_from(structure, 2);
}

/* Moves to the next part, and gives its id; or 0 after the last. */
static inline uint32_t spvw_parts_next(const spvw_module *model, spvw_parts *parts)
{
    parts->index++;
    while (++parts->word >= spvw_view_length(parts->inst)) {
        const uint32_t *next = spvw_continuation(model, parts->inst);

        if (next == NULL) {
            return 0;
        }
        parts->inst = next;
        parts->word = 0;
    }
    return parts->inst[parts->word];
}

/* The parts from inst[first_word] on, in a time that grows with their instructions. */
static inline uint32_t spvw_count_parts(const spvw_module *model, const uint32_t *inst,
                                        uint32_t first_word)
{
    uint32_t count = spvw_view_length(inst) - first_word;

    while ((inst = spvw_continuation(model, inst)) != NULL) {
        count += spvw_view_length(inst) - 1;
    }
    return count;
}

/* The word after an aggregate's record, and after its index if it has one. */
static inline uint32_t *spvw_aggregate_end(spvw_aggregate *aggregate)
{
    uint32_t *end = (uint32_t *)(void *)(aggregate + 1);

    return (aggregate->record.traits & SPVW_IS_INDEXED) != 0 ? end + 1 + *end : end;
}

/* Makes the two calls below logarithmic for a structure whose record was the last to be taken. */
bool spvw_index_members(spvw_module *model, const uint32_t *structure);

SPVW_PURE uint32_t spvw_member_count(const spvw_module *model, const uint32_t *structure);
SPVW_PURE uint32_t spvw_continued_member(const spvw_module *model, const uint32_t *structure,
                                         uint64_t index);

/* The type of a member, or 0 past the last. */
static inline uint32_t spvw_member_type(const spvw_module *model, const uint32_t *structure,
                                        uint64_t index)
{
    return index < spvw_view_length(structure) - 2 ? structure[2 + index]
                                                   : spvw_continued_member(model, structure, index);
}

#endif
