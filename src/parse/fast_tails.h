/* The fast path's checks of what no shape describes: strings, runs of ids and operand lists. */
#ifndef SPVW_PARSE_FAST_TAILS_H
#define SPVW_PARSE_FAST_TAILS_H

#include "parse/fast_run.h"

#ifdef __GNUC__
#define SPVW_INLINE static inline __attribute__((always_inline))
#define SPVW_OUTLINE static __attribute__((noinline))
#define SPVW_LIKELY(condition) __builtin_expect(!!(condition), 1)
#else
#define SPVW_INLINE static inline
#define SPVW_OUTLINE static
#define SPVW_LIKELY(condition) (condition)
#endif

/* An instruction set's primitives. They are constants, through which the calls are inlined. */
typedef struct fast_ops {
    /* Whether each word of a window whose lane is all ones lies from 1 to `last_id`. */
    bool (*ids_fit)(uint32_t last_id, const uint32_t *window, const uint32_t *lanes);
    /* How many bytes at a window's start are ASCII other than NUL. It may be NULL. */
    uint32_t (*text_bytes)(const uint32_t *window);
    /* Whether a window passes an exact shape's ranges. It may be NULL. */
    bool (*ranges_fit)(uint32_t last_id, const uint32_t *window, const spvw_shape *shape);
} fast_ops;

SPVW_INLINE bool has_window(const spvw_fast_walk *walk, const uint32_t *at)
{
    return at < walk->window_stop;
}

SPVW_INLINE bool id_fits(const spvw_fast_walk *walk, uint32_t id)
{
    return id - 1 < walk->last_id;
}

SPVW_INLINE bool all_ids_fit(fast_ops ops, const spvw_fast_walk *walk, const uint32_t *at,
                             size_t count)
{
    static const uint32_t sliding_lanes[2 * SPVW_WINDOW_WORDS] = {~0u, ~0u, ~0u, ~0u,
                                                                  ~0u, ~0u, ~0u, ~0u};

    for (; count > SPVW_WINDOW_WORDS; count -= SPVW_WINDOW_WORDS, at += SPVW_WINDOW_WORDS) {
        if (!ops.ids_fit(walk->last_id, at, sliding_lanes)) {
            return false;
        }
    }
    if (SPVW_LIKELY(has_window(walk, at))) {
        return ops.ids_fit(walk->last_id, at, sliding_lanes + SPVW_WINDOW_WORDS - count);
    }
    while (count != 0 && id_fits(walk, at[count - 1])) {
        count--;
    }
    return count == 0;
}

/* The index of the last word of the string at words[at], if it is ASCII, well padded and ends
 * within `word_count` words. Otherwise `word_count` or more. */
SPVW_INLINE size_t string_end(fast_ops ops, const spvw_fast_walk *walk, const uint32_t *words,
                              size_t at, size_t word_count)
{
    while (ops.text_bytes != NULL && SPVW_LIKELY(has_window(walk, words + at))) {
        const uint32_t length = ops.text_bytes(words + at);

        at += length / 4;
        if (SPVW_LIKELY(length < 4 * SPVW_WINDOW_WORDS)) {
            return words[at] >> (length * 8 & 31) == 0 ? at : word_count;
        }
        if (at >= word_count) {
            return at;
        }
    }
    for (; at < word_count; at++) {
        const uint32_t word = words[at];

        if ((((word - 0x01010101u) | word) & 0x80808080u) != 0) {
            const uint32_t present =
                (word + 0x7F7F7F7Fu) & 0x80808080u; /* bytes that are not NUL */

            return ((word & 0xFF808080u) | (present >> 8 & ~present)) == 0 ? at : word_count;
        }
    }
    return at;
}

/* Whether such a string fills the instruction from words[at] on. */
SPVW_INLINE bool string_fits(fast_ops ops, const spvw_fast_walk *walk, const uint32_t *words,
                             size_t at, size_t word_count)
{
    if (ops.text_bytes != NULL && SPVW_LIKELY(has_window(walk, words + at))) {
        const uint32_t length = ops.text_bytes(words + at);

        if (SPVW_LIKELY(length < 4 * SPVW_WINDOW_WORDS)) {
            return at + length / 4 + 1 == word_count &&
                   words[word_count - 1] >> (length * 8 & 31) == 0;
        }
        at += SPVW_WINDOW_WORDS;
    }
    return string_end(ops, walk, words, at, word_count) + 1 == word_count;
}

/* Whether one of the tails that start with a string is surely fine. */
SPVW_INLINE bool string_tail_fits(fast_ops ops, const spvw_fast_walk *walk, const spvw_shape *shape,
                                  const uint32_t *words, size_t word_count)
{
    const size_t after = string_end(ops, walk, words, shape->tail_word, word_count) + 1;

    if (shape->tail == SPVW_TAIL_STRING_AND_IDS) {
        return after <= word_count && all_ids_fit(ops, walk, words + after, word_count - after);
    }
    if (shape->tail == SPVW_TAIL_STRING_AND_LINKAGE) {
        return after + 1 == word_count && words[after] <= SPVW_LINKAGE_TYPE_IMPORT;
    }
    return after == word_count;
}

/* Whether an instruction from words[at] on fills an operand list. An enumerant may bring
 * parameters only as the list's last operand, and a mask none. */
SPVW_INLINE bool list_fits(fast_ops ops, const spvw_fast_walk *walk, const uint8_t *list,
                           const uint32_t *words, size_t at, size_t word_count)
{
    for (; at < word_count; at++) {
        uint32_t kind = *list++;

        if (kind >= SPVW_LIST_OPTIONAL) {
            kind -= SPVW_LIST_OPTIONAL;
            if (*list == SPVW_LIST_REPEAT) {
                const bool pairs =
                    kind == SPVW_KIND_PAIR_ID_REF_ID_REF && (word_count - at) % 2 == 0;

                return kind == SPVW_KIND_LITERAL_INTEGER ||
                       ((kind == SPVW_KIND_ID_REF || pairs) &&
                        all_ids_fit(ops, walk, words + at, word_count - at));
            }
        }
        if (spvw_kind_is_id(kind)) {
            if (!id_fits(walk, words[at])) {
                return false;
            }
        } else if (kind == SPVW_KIND_LITERAL_STRING) {
            if ((at = string_end(ops, walk, words, at, word_count)) >= word_count) {
                return false;
            }
        } else if (kind == SPVW_KIND_LITERAL_INTEGER) {
            continue;
        } else if (words[at] < SPVW_SHAPE_ENUM_LIMIT &&
                   (walk->tables->plain_values[kind] >> words[at] & 1) != 0) {
            continue;
        } else if (spvw_spaces[kind].category == SPVW_CATEGORY_ENUM) {
            const spvw_item item = spvw_item_find(kind, words[at]);

            if (item.entry == 0 || (item.list != 0 && *list != SPVW_LIST_END)) {
                return false;
            }
            list = item.list != 0 ? &spvw_operand_lists[item.list] : list;
        } else if (spvw_spaces[kind].category != SPVW_CATEGORY_MASK ||
                   (words[at] & ~walk->tables->plain_bits[kind]) != 0) {
            return false;
        }
    }
    return *list == SPVW_LIST_END || *list >= SPVW_LIST_OPTIONAL;
}

/* Whether `*number` is an extended instruction that takes just the `count` ids after it. */
SPVW_INLINE bool ext_ids_fit(fast_ops ops, const spvw_fast_walk *walk,
                             const spvw_shape_tables *tables, uint32_t set, const uint32_t *number,
                             size_t count)
{
    if (set >= SPVW_EXT_SET_COUNT || *number >= tables->ext_ranges[set].count) {
        return false;
    }
    const spvw_id_counts *counts = &tables->ext_id_counts[tables->ext_ranges[set].first + *number];
    return count >= counts->fewest && count <= counts->most &&
           all_ids_fit(ops, walk, number + 1, count);
}

/* Whether the tail of an open shape is surely fine, for the tails that the inner loop leaves. */
SPVW_INLINE bool tail_fits(fast_ops ops, spvw_fast_walk *walk, const uint32_t *words,
                           spvw_fast_match *match)
{
    const spvw_shape *shape = match->shape;
    const size_t word_count = words[0] >> 16;
    const size_t at = shape->tail_word;
    uint32_t list = shape->tail_list;

    if (at > word_count || shape->tail == SPVW_TAIL_UNKNOWN) {
        return false;
    }
    if (shape->tail == SPVW_TAIL_NUMBER_TYPE) {
        return at == word_count && (match->code = spvw_usual_type_code(words)) != SPVW_ID_UNDEFINED;
    }
    if (shape->tail == SPVW_TAIL_CONSTANT) {
        return word_count == at + 2 && match->code >= SPVW_ID_USUAL_64_BIT &&
               match->code < SPVW_ID_USUAL_16_BIT;
    }
    if (shape->tail == SPVW_TAIL_IMPORT) {
        const spvw_ext_set set = spvw_ext_set_match(words + at, word_count - at);

        walk->inst.ext_set = (uint16_t)set;
        match->code = (uint8_t)(SPVW_ID_IMPORT + set);
        return spvw_ext_set_is_readable(set) && string_fits(ops, walk, words, at, word_count);
    }
    if (shape->tail == SPVW_TAIL_EXT_INST) {
        const spvw_item item =
            spvw_item_find(spvw_ext_set_space(walk->inst.ext_set), words[at - 1]);

        if (item.entry == 0) {
            return false;
        }
        list = item.list;
    }
    return list_fits(ops, walk, &spvw_operand_lists[list], words, at, word_count);
}

#endif
