/* Tells in constant time whether an id or a member has one of the decorations that rules ask about.
 *
 * The marks are set before any other rule runs, with decoration groups expanded. An id's are in its
 * definition's first note, and a member's in the note of that member's word. */
#ifndef SPVW_RULES_MARKS_H
#define SPVW_RULES_MARKS_H

#include "rules/checker.h"

enum {
    SPVW_MARK_RELAXED_PRECISION = 1 << 0,
    SPVW_MARK_BLOCK = 1 << 1,
    SPVW_MARK_BUFFER_BLOCK = 1 << 2,
    SPVW_MARK_MAJOR = 1 << 3,        /* RowMajor or ColMajor */
    SPVW_MARK_ARRAY_STRIDE = 1 << 4, /* or ArrayStrideIdEXT */
    SPVW_MARK_MATRIX_STRIDE = 1 << 5,
    SPVW_MARK_OFFSET = 1 << 6, /* or OffsetIdEXT */
    SPVW_MARK_BUILT_IN = 1 << 7,
    SPVW_MARK_BUILT_IN_MEMBER = 1 << 8, /* on a structure, for any of its members */
    SPVW_MARK_WORKGROUP_SIZE = 1 << 9,  /* that built-in */
    SPVW_MARK_RESOURCE_HEAP = 1 << 10,  /* that built-in */
    SPVW_MARK_ALIASED = 1 << 11,
    SPVW_MARK_COHERENT = 1 << 12, /* or Volatile */
    SPVW_MARK_NON_WRITABLE = 1 << 13,
    SPVW_MARK_NON_READABLE = 1 << 14,
    SPVW_MARK_UNIFORM = 1 << 15, /* or UniformId */
    SPVW_MARK_DESCRIPTOR_SET = 1 << 29,
    SPVW_MARK_BINDING = 1 << 30,
    SPVW_MARK_LOCATION = 1 << 16,
    SPVW_MARK_COMPONENT = 1 << 17,
    SPVW_MARK_ROUNDING_MODE = 1 << 18,
    SPVW_MARK_FAST_MATH = 1 << 19,
    SPVW_MARK_NO_CONTRACTION = 1 << 20,
    SPVW_MARK_NO_WRAP = 1 << 21, /* NoSignedWrap or NoUnsignedWrap */
    SPVW_MARK_LINKAGE = 1 << 22,
    SPVW_MARK_IMPORT = 1 << 23, /* that linkage type */
    SPVW_MARK_PER_PRIMITIVE = 1 << 28,
    SPVW_MARK_WEIGHT_TEXTURE = 1 << 24,
    SPVW_MARK_BLOCK_MATCH_TEXTURE = 1 << 25,
    SPVW_MARK_BLOCK_MATCH_SAMPLER = 1 << 26,
    SPVW_MARK_FAST = 1 << 27 /* that FPFastMathMode */
};

static inline uint32_t spvw_marks(const spvw_checker *checker, uint32_t id)
{
    return checker->notes[spvw_offset_of(checker, id)];
}

/* Whether `id` has any of `marks`. */
static inline bool spvw_is_marked(const spvw_checker *checker, uint32_t id, uint32_t marks)
{
    return (spvw_marks(checker, id) & marks) != 0;
}

/* The offset of the word that gives the type of a structure's member, or 0 if there is none. */
static inline uint32_t spvw_member_offset(const spvw_checker *checker, uint32_t id, uint32_t member)
{
    const uint32_t *def = spvw_def(checker, id);

    return spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT && member < spvw_def_word_count(def) - 2
               ? spvw_offset_of(checker, id) + 2 + member
               : 0;
}

static inline uint32_t spvw_member_marks(const spvw_checker *checker, uint32_t id, uint32_t member)
{
    return checker->notes[spvw_member_offset(checker, id, member)];
}

/* The marks for a decoration, which its parameters follow. */
uint32_t spvw_marks_of_decoration(const uint32_t *decoration, uint32_t word_count);

#endif
