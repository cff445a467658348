/* The fast path, written once. An instruction set gives SPVW_DEFINE_FAST_PATH its primitives.
 *
 * It only ever finds an instruction "surely fine". Most are short and match an exact shape, with
 * no branch on the opcode. Most others match an open shape and its tail. Whatever is left, and
 * everything that is wrong, goes to the general path. */
#ifndef SPVW_PARSE_FAST_PATH_H
#define SPVW_PARSE_FAST_PATH_H

#include "parse/fast_tails.h"

/* What the inner loop keeps in registers. `stride`, the bytes of an id, is a constant. */
typedef struct fast_registers {
    const spvw_shape_tables *tables;
    uint8_t *codes;
    size_t stride;
    uint32_t last_id;
} fast_registers;

enum {
    FIRST_OPEN_OFFSET =
        offsetof(spvw_shape_tables, shapes) + SPVW_EXACT_SHAPE_COUNT * sizeof(spvw_shape),
    FIRST_STRING_OFFSET = FIRST_OPEN_OFFSET + SPVW_NAME_SHAPE_COUNT * sizeof(spvw_shape),
    EXT_INST_OFFSET = FIRST_STRING_OFFSET + SPVW_STRING_SHAPE_COUNT * sizeof(spvw_shape)
};

SPVW_INLINE const spvw_shape *shape_at(fast_registers kept, size_t byte_offset)
{
    return (const spvw_shape *)(const void *)((const char *)kept.tables + byte_offset);
}

SPVW_INLINE size_t offset_at(fast_registers kept, size_t byte_offset)
{
    return *(const uint16_t *)(const void *)((const char *)kept.tables->offsets + byte_offset);
}

/* Follows an instruction's enumerants from a shape to the one that accepts them, or NULL. */
SPVW_INLINE const spvw_shape *follow_enumerants(fast_registers kept, size_t offset,
                                                const uint32_t *words)
{
    do {
        const spvw_shape *shape = shape_at(kept, offset);
        const uint32_t value = words[shape->enum_word];

        if (!SPVW_LIKELY(value <= shape->enum_limit)) {
            break;
        }
        if (SPVW_LIKELY(shape->legal >> value % SPVW_SHAPE_ENUM_LIMIT & 1)) {
            return shape;
        }
        offset = kept.tables->branches[shape->branch_row][value];
    } while (offset != 0);
    return NULL;
}

/* Whether a window whose ids are in bounds has a type that suits the shape, and a new result. */
SPVW_INLINE bool result_matches(fast_registers kept, const spvw_shape *shape, const uint32_t *words,
                                spvw_fast_match *match)
{
    /* Picking the two ids out of one value is quicker than loading them from where a shape says. */
    const uint64_t both = (words[1] | (uint64_t)words[2] << 32) & shape->definition_keep;
    const size_t low = (uint32_t)both;

    match->shape = shape;
    match->result_id = (uint32_t)(both >> shape->result_shift);
    match->type_id = low & (uint32_t)(shape->definition_keep >> 32);
    match->code = kept.codes[low * kept.stride] ^ shape->code_flip;
    return SPVW_LIKELY(match->code <= shape->code_limit) &&
           SPVW_LIKELY(kept.codes[match->result_id * kept.stride] == SPVW_ID_UNDEFINED);
}

SPVW_INLINE bool ids_match(fast_ops ops, fast_registers kept, const spvw_shape *shape,
                           const uint32_t *words, spvw_fast_match *match)
{
    return SPVW_LIKELY(ops.ids_fit(kept.last_id, words, shape->id_lanes)) &&
           result_matches(kept, shape, words, match);
}

/* Leaves a match for take_with_tails: the rare tails would crowd the inner loop's registers. */
SPVW_INLINE bool leave_pending(spvw_fast_walk *walk, const spvw_fast_match *match)
{
    walk->pending = *match;
    return false;
}

SPVW_INLINE bool ext_inst_matches(fast_ops ops, spvw_fast_walk *walk, fast_registers kept,
                                  const uint32_t *words, size_t word_count,
                                  const spvw_fast_match *match)
{
    enum { SET_WORD = 3, NUMBER_WORD = 4 };
    const uint32_t set = kept.codes[words[SET_WORD] * kept.stride] - (uint32_t)SPVW_ID_IMPORT;

    walk->inst.ext_set = (uint16_t)set;
    return SPVW_LIKELY(ext_ids_fit(ops, walk, kept.tables, set, words + NUMBER_WORD,
                                   word_count - NUMBER_WORD - 1)) ||
           leave_pending(walk, match);
}

/* Whether a whole instruction matches the open shape at `offset`, or one that it leads to. */
SPVW_INLINE bool open_matches(fast_ops ops, spvw_fast_walk *walk, fast_registers kept,
                              size_t offset, const uint32_t *words, size_t word_count,
                              spvw_fast_match *match)
{
    const spvw_shape *shape = shape_at(kept, offset);

    if (offset < FIRST_STRING_OFFSET) { /* it defines nothing, and only word 1 can be an id */
        *match = (spvw_fast_match){.shape = shape};
        return ((words[1] - 1) & shape->id_lanes[1]) < kept.last_id &&
               string_fits(ops, walk, words, shape->tail_word, word_count);
    }
    if (offset < EXT_INST_OFFSET) {
        return ids_match(ops, kept, shape, words, match) &&
               string_fits(ops, walk, words, shape->tail_word, word_count);
    }
    if (offset == EXT_INST_OFFSET) {
        return ids_match(ops, kept, shape, words, match) &&
               ext_inst_matches(ops, walk, kept, words, word_count, match);
    }
    shape = follow_enumerants(kept, offset, words);
    if (shape == NULL) {
        shape = shape_at(kept, kept.tables->offsets[words[0] % SPVW_SHAPE_OPCODES][0]);
    }
    if (!ids_match(ops, kept, shape, words, match)) {
        return false;
    }
    if (shape->tail > SPVW_TAIL_STRING_AND_LINKAGE) {
        return leave_pending(walk, match);
    }
    return shape->tail == SPVW_TAIL_NONE || string_tail_fits(ops, walk, shape, words, word_count);
}

/* Whether the instruction at `words`, where there is a window, is surely fine. */
SPVW_INLINE bool matches(fast_ops ops, spvw_fast_walk *walk, fast_registers kept,
                         const uint32_t *words, size_t count_bytes, spvw_fast_match *match)
{
    enum {
        LONGEST = SPVW_SHAPE_WORD_COUNTS - 1,
        INDEXED_BITS = LONGEST << 16 | (SPVW_SHAPE_OPCODES - 1)
    };
    const uint32_t first_word = words[0];
    size_t offset;

    if (SPVW_LIKELY((first_word & ~(uint32_t)INDEXED_BITS) == 0)) {
        offset = offset_at(kept, (size_t)(uint16_t)first_word * sizeof kept.tables->offsets[0] +
                                     count_bytes);
        if (SPVW_LIKELY(offset < FIRST_OPEN_OFFSET)) {
            const spvw_shape *shape = shape_at(kept, offset);

            if (ops.ranges_fit != NULL && SPVW_LIKELY(ops.ranges_fit(kept.last_id, words, shape))) {
                return result_matches(kept, shape, words, match);
            }
            shape = follow_enumerants(kept, offset, words);
            if (SPVW_LIKELY(shape != NULL)) {
                return ids_match(ops, kept, shape, words, match);
            }
            offset = kept.tables->offsets[words[0] % SPVW_SHAPE_OPCODES][0];
        }
    } else if ((uint16_t)first_word < SPVW_SHAPE_OPCODES) {
        offset = kept.tables->offsets[first_word % SPVW_SHAPE_OPCODES][LONGEST];
    } else {
        return false;
    }
    /* Doubling the count here would make gcc share that with the step, which is then longer. */
    return SPVW_LIKELY(count_bytes <=
                       (size_t)((const char *)walk->end - (const char *)words) / 2) &&
           open_matches(ops, walk, kept, offset, words, count_bytes / 2, match);
}

/* Calls back with a matched instruction. Returns whether the walk goes on. */
SPVW_INLINE bool call_back(spvw_fast_walk *walk, const spvw_fast_match *match,
                           const uint32_t *words, uint32_t first_word)
{
    spvw_inst *inst = &walk->inst;

    inst->words = walk->module_start + (words - walk->start);
    inst->word_offset = walk->start_offset + (uint32_t)(words - walk->start);
    inst->opcode = (uint16_t)first_word;
    inst->word_count = (uint16_t)(first_word >> 16);
    inst->type_id = (uint32_t)match->type_id;
    inst->result_id = (uint32_t)match->result_id;
    inst->literal_format = spvw_usual_formats[match->code & match->shape->format_keep];
    if (!SPVW_LIKELY(walk->on_instruction(walk->user, inst) == SPVW_CONTINUE)) {
        walk->stopped = true;
        return false;
    }
    inst->ext_set = SPVW_EXT_SET_NONE;
    return true;
}

/* The inner loop. `calls_back` is a constant. */
SPVW_INLINE const uint32_t *take_matches(fast_ops ops, spvw_fast_walk *walk, const uint32_t *at,
                                         size_t stride, bool calls_back)
{
    fast_registers kept = {walk->tables, walk->codes, stride, walk->last_id};
    const uint32_t *window_stop = walk->window_stop;

    while (SPVW_LIKELY(at < window_stop)) {
        const uint32_t *words = at;
        const uint32_t first_word = *at;
        /* Twice the word count, for any opcode that has a shape. One shift then serves both to
         * index the 16-bit offsets and to step on. */
        const size_t count_bytes = first_word >> 15;
        spvw_fast_match match;

        if (!matches(ops, walk, kept, at, count_bytes, &match)) {
            break;
        }
        /* Through kept.codes, gcc would spend an addition to share the address with the load. */
        walk->codes[match.result_id * stride] = match.code;
        at = (const uint32_t *)(const void *)((const char *)at + 2 * count_bytes);
        if (calls_back && !call_back(walk, &match, words, first_word)) {
            break;
        }
        if (calls_back) {
            /* Few registers survive a call, and loading these again costs no more than a spill. */
            kept.last_id = walk->last_id;
            window_stop = walk->window_stop;
        }
    }
    return at;
}

/* The body of a spvw_fast_loop: runs the inner loop, and checks the tails that it leaves. */
SPVW_INLINE const uint32_t *take_with_tails(fast_ops ops, spvw_fast_loop *inner,
                                            spvw_fast_walk *walk, const uint32_t *at)
{
    const bool calls_back = walk->on_instruction != NULL;
    spvw_fast_match *match = &walk->pending;

    for (;;) {
        match->shape = NULL;
        at = inner(walk, at);
        if (match->shape == NULL || !tail_fits(ops, walk, at, match)) {
            return at;
        }
        const uint32_t *words = at;
        const uint32_t first_word = *at;
        walk->codes[match->result_id << walk->id_shift] = match->code;
        at += first_word >> 16;
        if (calls_back && !call_back(walk, match, words, first_word)) {
            return at;
        }
    }
}

/* Defines the spvw_path `name`, from the primitives that fast_ops describes. There is an inner
 * loop for each size of an id's slot, with and without a callback. */
#define SPVW_DEFINE_FAST_PATH(name, attributes, ...)                                               \
    SPVW_DEFINE_INNER_LOOP(name##_silent, attributes, 1, false, __VA_ARGS__)                       \
    SPVW_DEFINE_INNER_LOOP(name##_calling, attributes, 1, true, __VA_ARGS__)                       \
    SPVW_DEFINE_INNER_LOOP(name##_layered, attributes, 2, false, __VA_ARGS__)                      \
    SPVW_DEFINE_INNER_LOOP(name##_layered_calling, attributes, 2, true, __VA_ARGS__)               \
    static attributes const uint32_t *name##_loop(spvw_fast_walk *walk, const uint32_t *at)        \
    {                                                                                              \
        spvw_fast_loop *silent = walk->id_shift == 0 ? name##_silent : name##_layered;             \
        spvw_fast_loop *calling = walk->id_shift == 0 ? name##_calling : name##_layered_calling;   \
        return take_with_tails((fast_ops){__VA_ARGS__},                                            \
                               walk->on_instruction != NULL ? calling : silent, walk, at);         \
    }                                                                                              \
    const uint32_t *name(spvw_reader *reader, const uint32_t *at, const uint32_t *end)             \
    {                                                                                              \
        return spvw_fast_run(name##_loop, reader, at, end);                                        \
    }

#define SPVW_DEFINE_INNER_LOOP(name, attributes, stride, calls_back, ...)                          \
    SPVW_OUTLINE attributes const uint32_t *name(spvw_fast_walk *walk, const uint32_t *at)         \
    {                                                                                              \
        return take_matches((fast_ops){__VA_ARGS__}, walk, at, stride, calls_back);                \
    }

#endif
