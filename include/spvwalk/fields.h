/* The values that the typed writers take and the typed decoders give, beyond single words. */
#ifndef SPVW_FIELDS_H
#define SPVW_FIELDS_H

#include <spvwalk/parse.h>

/** An optional enumerant that is left out. An optional id that is left out is 0. */
#define SPVW_ABSENT 0xFFFFFFFFu

/** Borrowed words: a list, an enumerant's parameters, or a number with its low word first. */
typedef struct spvw_words {
    const uint32_t *words;
    size_t count;
} spvw_words;

/** A mask that is optional, or whose bits may take parameters. */
typedef struct spvw_mask {
    uint32_t bits;
    uint16_t kind;         /**< The spvw_kind, from a decoder. Writers ignore it. */
    bool present;          /**< An optional mask is written if this or any bit is set. */
    spvw_words parameters; /**< Of all the bits, lowest bit first. */
} spvw_mask;

/** The pairs of OpPhi, OpSwitch or OpGroupMemberDecorate. */
typedef struct spvw_pairs {
    spvw_words all;
    size_t count;
} spvw_pairs;

typedef struct spvw_pair {
    uint64_t first; /**< An id, or a case's literal: its low word or two, not extended further. */
    uint32_t second;
} spvw_pair;

/**
 * SPVW_WORDS(a, b, ...) lists one word or more. They last to the end of the block in C, and of the
 * full expression in C++. SPVW_NO_WORDS is the empty list, and SPVW_NO_MASK an absent mask.
 */
#ifdef __cplusplus
extern "C++" {
template <size_t N> struct spvw_internal_array {
    uint32_t words[N];
    spvw_words view() const
    {
        return spvw_words{words, N};
    }
};

template <typename... T> spvw_internal_array<sizeof...(T)> spvw_internal_array_of(T... words)
{
    return {{static_cast<uint32_t>(words)...}};
}
}
#define SPVW_WORDS(...) (spvw_internal_array_of(__VA_ARGS__).view())
#define SPVW_NO_WORDS (spvw_words())
#define SPVW_NO_MASK (spvw_mask())
#else
#define SPVW_WORDS(...)                                                                            \
    ((spvw_words){(const uint32_t[]){__VA_ARGS__},                                                 \
                  sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)})
#define SPVW_NO_WORDS ((spvw_words){NULL, 0})
#define SPVW_NO_MASK ((spvw_mask){0, 0, false, {NULL, 0}})
#endif

/** A mask's bits and then their parameters, as in SPVW_MASK(SPVW_MEMORY_ACCESS_ALIGNED, 16). */
#define SPVW_MASK(...) spvw_internal_mask_of(SPVW_WORDS(__VA_ARGS__))

/** The two words of a 64-bit value, for use inside SPVW_WORDS. It evaluates `value` twice. */
#define SPVW_WIDE(value) (uint32_t)(uint64_t)(value), (uint32_t)((uint64_t)(value) >> 32)

#ifdef __cplusplus
extern "C" {
#endif

/** A number's bits, as in SPVW_WORDS(SPVW_WIDE(spvw_double_bits(0.5))). */
SPVW_API uint32_t spvw_float_bits(float value);
SPVW_API uint64_t spvw_double_bits(double value);

/** Takes the first word off `*words`, or gives `otherwise` if there is none. */
static inline uint32_t spvw_words_take(spvw_words *words, uint32_t otherwise)
{
    if (words->count == 0) {
        return otherwise;
    }
    words->count--;
    return *words->words++;
}

/** Takes a string off the start of `*words`. If there is none, its `words` are NULL. */
SPVW_API spvw_string spvw_words_take_string(spvw_words *words);

/** The parameters of one bit of a decoded mask; none if that bit is clear. */
SPVW_API spvw_words spvw_mask_parameters(spvw_mask mask, uint32_t bit);

/** The pair at `index`, or zeros past the last. */
SPVW_API spvw_pair spvw_pairs_at(spvw_pairs pairs, size_t index);

/* What the decoders and SPVW_MASK call. These are no part of the interface. */

/* Takes a mask of this spvw_kind, and its parameters, off the start of `*words`. */
SPVW_API spvw_mask spvw_internal_take_mask(spvw_words *words, uint32_t kind);

/* The mask whose bits are the first of `words`, and whose parameters are the rest. */
static inline spvw_mask spvw_internal_mask_of(spvw_words words)
{
    const bool present = words.count != 0;
    const uint32_t bits = spvw_words_take(&words, 0);
    const spvw_mask mask = {bits, SPVW_KIND_NONE, present, words};

    return mask;
}

#ifdef __cplusplus
}
#endif

#endif
