/* Marks tell in constant time whether an id has a decoration, directly or through a group. */
#ifndef SPVW_MODULE_MARKS_H
#define SPVW_MODULE_MARKS_H

#include <string.h>

#include "module/model.h"

typedef uint64_t spvw_mark_set;

/* A core decoration's mark is the bit of its number: SPVW_MARK(FLAT). */
#define SPVW_MARK(decoration) ((spvw_mark_set)1 << SPVW_DECORATION_##decoration)

/* The further marks, for what an extension or a parameter says. */
enum spvw_further_mark {
    SPVW_FURTHER_MARKS = SPVW_DECORATION_MAX_BYTE_OFFSET_ID + 1,
    SPVW_FURTHER_OFFSET = SPVW_FURTHER_MARKS,
    SPVW_FURTHER_STRIDE_ID,
    SPVW_FURTHER_BUILT_IN_MEMBER,
    SPVW_FURTHER_WORKGROUP_SIZE,
    SPVW_FURTHER_RESOURCE_HEAP,
    SPVW_FURTHER_NO_WRAP,
    SPVW_FURTHER_IMPORT,
    SPVW_FURTHER_FAST,
    SPVW_FURTHER_PER_PRIMITIVE,
    SPVW_FURTHER_PER_VERTEX,
    SPVW_FURTHER_WEIGHT_TEXTURE,
    SPVW_FURTHER_BLOCK_MATCH_TEXTURE,
    SPVW_FURTHER_BLOCK_MATCH_SAMPLER,
    SPVW_FURTHER_ENTRY_POINT,
    SPVW_MARK_COUNT
};
_Static_assert(SPVW_MARK_COUNT <= 64, "marks must fit their set");

#define SPVW_FURTHER(name) ((spvw_mark_set)1 << SPVW_FURTHER_##name)
#define SPVW_MARK_OFFSET SPVW_FURTHER(OFFSET) /* OffsetIdEXT, or an Offset that is not all ones */
#define SPVW_MARK_ARRAY_STRIDE (SPVW_MARK(ARRAY_STRIDE) | SPVW_FURTHER(STRIDE_ID))
#define SPVW_MARK_BUILT_IN_MEMBER                                                                  \
    SPVW_FURTHER(BUILT_IN_MEMBER)                             /* on a structure, for any member    \
                                                               */
#define SPVW_MARK_WORKGROUP_SIZE SPVW_FURTHER(WORKGROUP_SIZE) /* that built-in */
#define SPVW_MARK_RESOURCE_HEAP SPVW_FURTHER(RESOURCE_HEAP)   /* that built-in */
#define SPVW_MARK_NO_WRAP SPVW_FURTHER(NO_WRAP)               /* NoSignedWrap or NoUnsignedWrap */
#define SPVW_MARK_IMPORT SPVW_FURTHER(IMPORT)                 /* that linkage type */
#define SPVW_MARK_FAST SPVW_FURTHER(FAST)                     /* that FPFastMathMode */
#define SPVW_MARK_PER_PRIMITIVE SPVW_FURTHER(PER_PRIMITIVE)
#define SPVW_MARK_PER_VERTEX SPVW_FURTHER(PER_VERTEX)
#define SPVW_MARK_WEIGHT_TEXTURE SPVW_FURTHER(WEIGHT_TEXTURE)
#define SPVW_MARK_BLOCK_MATCH_TEXTURE SPVW_FURTHER(BLOCK_MATCH_TEXTURE)
#define SPVW_MARK_BLOCK_MATCH_SAMPLER SPVW_FURTHER(BLOCK_MATCH_SAMPLER)
#define SPVW_MARK_ENTRY_POINT SPVW_FURTHER(ENTRY_POINT) /* on a function that one names */
#define SPVW_MARK_ANY_BLOCK (SPVW_MARK(BLOCK) | SPVW_MARK(BUFFER_BLOCK))
#define SPVW_MARK_MAJOR (SPVW_MARK(ROW_MAJOR) | SPVW_MARK(COL_MAJOR))

enum { SPVW_MARK_WORDS = SPVW_WORDS_OF(spvw_mark_set) };

static inline spvw_mark_set spvw_record_marks(const spvw_record *record)
{
    spvw_mark_set marks = 0;

    if ((record->traits & SPVW_IS_MARKED) != 0) {
        memcpy(&marks, (const uint32_t *)record - SPVW_MARK_WORDS, sizeof marks);
    }
    return marks;
}

/* For a record that is SPVW_IS_MARKED. */
static inline void spvw_record_set_marks(spvw_record *record, spvw_mark_set marks)
{
    memcpy((uint32_t *)record - SPVW_MARK_WORDS, &marks, sizeof marks);
}

SPVW_PURE spvw_mark_set spvw_further_marks(const uint32_t *decoration, const uint32_t *end);

/* The marks for a decoration, whose parameters follow it up to `end`. */
static inline spvw_mark_set spvw_marks_of_decoration(const uint32_t *decoration,
                                                     const uint32_t *end)
{
    const spvw_mark_set telling =
        SPVW_MARK(BUILT_IN) | SPVW_MARK(LINKAGE_ATTRIBUTES) | SPVW_MARK(FP_FAST_MATH_MODE);
    const spvw_mark_set own =
        *decoration < SPVW_FURTHER_MARKS ? (spvw_mark_set)1 << *decoration : 0;

    if (own == SPVW_MARK(OFFSET)) { /* to spirv-val, the largest stands for none */
        return decoration[1] != UINT32_MAX ? own | SPVW_MARK_OFFSET : own;
    }
    return (own & ~telling) != 0 ? own : own | spvw_further_marks(decoration, end);
}

/* The marks of a target or its member, from its notes, which start at `*index`. Moves that past
 * them. A target's members come before the target itself. */
spvw_mark_set spvw_marks_gather(const spvw_module *model, uint32_t *index, uint32_t target,
                                uint32_t member);

/* The marks of the id whose first note is at `index`. */
spvw_mark_set spvw_marks_from(const spvw_module *model, uint32_t index);

#endif
