/* Sets the marks of every decorated id and member. */
#include "rules/marks.h"

static uint32_t built_in_marks(uint32_t built_in)
{
    switch (built_in) {
    case SPVW_BUILT_IN_WORKGROUP_SIZE:
        return SPVW_MARK_BUILT_IN | SPVW_MARK_WORKGROUP_SIZE;
    case SPVW_BUILT_IN_RESOURCE_HEAP_EXT:
        return SPVW_MARK_BUILT_IN | SPVW_MARK_RESOURCE_HEAP;
    default:
        return SPVW_MARK_BUILT_IN;
    }
}

static const uint32_t core_marks[] = {
    [SPVW_DECORATION_RELAXED_PRECISION] = SPVW_MARK_RELAXED_PRECISION,
    [SPVW_DECORATION_BLOCK] = SPVW_MARK_BLOCK,
    [SPVW_DECORATION_BUFFER_BLOCK] = SPVW_MARK_BUFFER_BLOCK,
    [SPVW_DECORATION_ROW_MAJOR] = SPVW_MARK_MAJOR,
    [SPVW_DECORATION_COL_MAJOR] = SPVW_MARK_MAJOR,
    [SPVW_DECORATION_ARRAY_STRIDE] = SPVW_MARK_ARRAY_STRIDE,
    [SPVW_DECORATION_MATRIX_STRIDE] = SPVW_MARK_MATRIX_STRIDE,
    [SPVW_DECORATION_ALIASED] = SPVW_MARK_ALIASED,
    [SPVW_DECORATION_VOLATILE] = SPVW_MARK_COHERENT,
    [SPVW_DECORATION_COHERENT] = SPVW_MARK_COHERENT,
    [SPVW_DECORATION_NON_WRITABLE] = SPVW_MARK_NON_WRITABLE,
    [SPVW_DECORATION_NON_READABLE] = SPVW_MARK_NON_READABLE,
    [SPVW_DECORATION_UNIFORM] = SPVW_MARK_UNIFORM,
    [SPVW_DECORATION_UNIFORM_ID] = SPVW_MARK_UNIFORM,
    [SPVW_DECORATION_LOCATION] = SPVW_MARK_LOCATION,
    [SPVW_DECORATION_COMPONENT] = SPVW_MARK_COMPONENT,
    [SPVW_DECORATION_BINDING] = SPVW_MARK_BINDING,
    [SPVW_DECORATION_DESCRIPTOR_SET] = SPVW_MARK_DESCRIPTOR_SET,
    [SPVW_DECORATION_FP_ROUNDING_MODE] = SPVW_MARK_ROUNDING_MODE,
    [SPVW_DECORATION_NO_CONTRACTION] = SPVW_MARK_NO_CONTRACTION,
};

uint32_t spvw_marks_of_decoration(const uint32_t *decoration, uint32_t word_count)
{
    switch (decoration[0]) {
    case SPVW_DECORATION_BUILT_IN:
        return built_in_marks(decoration[1]);
    case SPVW_DECORATION_OFFSET: /* to spirv-val, the largest stands for none */
        return decoration[1] != UINT32_MAX ? SPVW_MARK_OFFSET : 0;
    case SPVW_DECORATION_LINKAGE_ATTRIBUTES:
        return SPVW_MARK_LINKAGE |
               (decoration[word_count - 1] == SPVW_LINKAGE_TYPE_IMPORT ? SPVW_MARK_IMPORT : 0);
    case SPVW_DECORATION_FP_FAST_MATH_MODE:
        return SPVW_MARK_FAST_MATH |
               ((decoration[1] & SPVW_FP_FAST_MATH_MODE_FAST) != 0 ? SPVW_MARK_FAST : 0);
    case SPVW_DECORATION_NO_SIGNED_WRAP:
    case SPVW_DECORATION_NO_UNSIGNED_WRAP:
        return SPVW_MARK_NO_WRAP;
    case SPVW_DECORATION_WEIGHT_TEXTURE_QCOM:
        return SPVW_MARK_WEIGHT_TEXTURE;
    case SPVW_DECORATION_PER_PRIMITIVE_EXT:
        return SPVW_MARK_PER_PRIMITIVE;
    case SPVW_DECORATION_BLOCK_MATCH_TEXTURE_QCOM:
        return SPVW_MARK_BLOCK_MATCH_TEXTURE;
    case SPVW_DECORATION_BLOCK_MATCH_SAMPLER_QCOM:
        return SPVW_MARK_BLOCK_MATCH_SAMPLER;
    case SPVW_DECORATION_ARRAY_STRIDE_ID_EXT:
        return SPVW_MARK_ARRAY_STRIDE;
    case SPVW_DECORATION_OFFSET_ID_EXT:
        return SPVW_MARK_OFFSET;
    default:
        return decoration[0] < sizeof core_marks / sizeof core_marks[0] ? core_marks[decoration[0]]
                                                                        : 0;
    }
}

/* The note at offset 0 stands for every id that has no definition, and stays clear. */
static void mark_at(spvw_checker *checker, uint32_t offset, uint32_t marks)
{
    checker->notes[offset] |= offset != 0 ? marks : 0;
    checker->all_marks |= marks;
}

static void mark_member(spvw_checker *checker, uint32_t id, uint32_t member, uint32_t marks)
{
    const uint32_t offset = spvw_member_offset(checker, id, member);

    mark_at(checker, offset, marks);
    if (offset != 0 && (marks & SPVW_MARK_BUILT_IN) != 0) {
        mark_at(checker, spvw_offset_of(checker, id), SPVW_MARK_BUILT_IN_MEMBER);
    }
}

/* Returns false for an instruction that applies no decoration. */
static bool mark_targets(spvw_checker *checker, const uint32_t *words)
{
    const uint32_t count = spvw_def_word_count(words);

    switch (spvw_def_opcode(words)) {
    case SPVW_OP_DECORATE:
    case SPVW_OP_DECORATE_ID:
        mark_at(checker, spvw_offset_of(checker, words[1]),
                spvw_marks_of_decoration(words + 2, count - 2));
        break;
    case SPVW_OP_MEMBER_DECORATE:
    case SPVW_OP_MEMBER_DECORATE_ID_EXT:
        mark_member(checker, words[1], words[2], spvw_marks_of_decoration(words + 3, count - 3));
        break;
    case SPVW_OP_GROUP_DECORATE:
        for (uint32_t word = 2; word < count; word++) {
            mark_at(checker, spvw_offset_of(checker, words[word]), spvw_marks(checker, words[1]));
        }
        break;
    case SPVW_OP_GROUP_MEMBER_DECORATE:
        for (uint32_t word = 2; word < count; word += 2) {
            mark_member(checker, words[word], words[word + 1], spvw_marks(checker, words[1]));
        }
        break;
    default:
        return false;
    }
    return true;
}

bool spvw_check_marks(spvw_checker *checker)
{
    const uint32_t *words = checker->index.words;

    /* Annotations come before the first type. */
    for (uint32_t at = SPVW_HEADER_WORDS;
         at < checker->first_function && !spvw_opcode_declares_type(spvw_def_opcode(words + at));
         at += spvw_def_word_count(words + at)) {
        if (mark_targets(checker, words + at)) {
            checker->first_decoration =
                checker->decorations_end == 0 ? at : checker->first_decoration;
            checker->decorations_end = at + 1;
        }
    }
    return true;
}
