/* The fast path, written once. Each instruction set gives it two primitives and gets a copy.
 *
 * It only ever finds an instruction "surely fine". Short ones are matched against a shape, with no
 * branch on the opcode. Most others take a short cut through their operand list. Whatever is left,
 * and everything that is wrong, goes to the general path. */
#ifndef SPVW_PARSE_FAST_PATH_H
#define SPVW_PARSE_FAST_PATH_H

#include "parse/operands.h"
#include "parse/reader.h"
#include "parse/shapes.h"

#ifdef __GNUC__
#define SPVW_INLINE static inline __attribute__((always_inline))
#define SPVW_LIKELY(condition) __builtin_expect(!!(condition), 1)
#else
#define SPVW_INLINE static inline
#define SPVW_LIKELY(condition) (condition)
#endif

/* Whether each word of a window whose lane is all ones lies from 1 to `last_id`. */
typedef bool spvw_window_fits(const uint32_t *window, const uint32_t *lanes, uint32_t last_id);

/* How many words at the start of a window hold only ASCII characters other than NUL. */
typedef uint32_t spvw_window_text(const uint32_t *window);

typedef struct fast_walk {
    spvw_window_fits *window_fits;
    spvw_window_text *window_text; /* NULL where a word at a time is faster */
    const uint32_t *end;           /* of the words that may be read */
    uint8_t *ids;
    uint32_t id_shift;
    uint32_t last_id; /* the last that is both below the bound and cleared */
} fast_walk;

SPVW_INLINE bool has_window(const fast_walk *walk, const uint32_t *at)
{
    return (const char *)walk->end - (const char *)at >= SPVW_WINDOW_WORDS * 4;
}

SPVW_INLINE bool id_fits(const fast_walk *walk, uint32_t id)
{
    return id - 1 < walk->last_id;
}

SPVW_INLINE uint8_t *code_of(const fast_walk *walk, ptrdiff_t id)
{
    return walk->ids + id * ((ptrdiff_t)1 << walk->id_shift);
}

SPVW_INLINE bool all_ids_fit(const fast_walk *walk, const uint32_t *at, const uint32_t *stop)
{
    static const uint32_t sliding_lanes[2 * SPVW_WINDOW_WORDS] = {~0u, ~0u, ~0u, ~0u,
                                                                  ~0u, ~0u, ~0u, ~0u};

    while (has_window(walk, at)) {
        const ptrdiff_t count = stop - at < SPVW_WINDOW_WORDS ? stop - at : SPVW_WINDOW_WORDS;

        if (!walk->window_fits(at, sliding_lanes + SPVW_WINDOW_WORDS - count, walk->last_id)) {
            return false;
        }
        at += count;
        if (at == stop) {
            return true;
        }
    }
    while (at < stop && id_fits(walk, *at)) {
        at++;
    }
    return at == stop;
}

/* The top bit of each byte that is not NUL, in a word of ASCII. */
SPVW_INLINE uint32_t nonzero_bytes(uint32_t word)
{
    return (word + 0x7F7F7F7Fu) & 0x80808080u;
}

/* What follows a well-padded ASCII string at `at` that ends by `stop`; or NULL. */
SPVW_INLINE const uint32_t *skip_string(const fast_walk *walk, const uint32_t *at,
                                        const uint32_t *stop)
{
    uint32_t count = SPVW_WINDOW_WORDS;

    while (walk->window_text != NULL && count == SPVW_WINDOW_WORDS && at < stop &&
           has_window(walk, at)) {
        count = walk->window_text(at);
        at += count;
    }
    while (count == SPVW_WINDOW_WORDS && at < stop && (nonzero_bytes(*at) & ~*at) == 0x80808080u) {
        at++;
    }
    if (at >= stop) {
        return NULL;
    }
    const uint32_t present = nonzero_bytes(*at);
    return ((*at & 0xFF808080u) | (present >> 8 & ~present)) == 0 ? at + 1 : NULL;
}

/* Whether the words from `at` to `stop` fill an operand list. An enumerant may bring parameters
 * only as the list's last operand, and a mask none. */
SPVW_INLINE bool list_fits(const fast_walk *walk, const uint8_t *list, const uint32_t *at,
                           const uint32_t *stop)
{
    while (at < stop) {
        const uint32_t declared = *list++;
        const uint32_t kind = declared & (SPVW_LIST_OPTIONAL - 1);

        if (declared >= SPVW_LIST_OPTIONAL && *list == SPVW_LIST_REPEAT) {
            const bool pairs = kind == SPVW_KIND_PAIR_ID_REF_ID_REF && (stop - at) % 2 == 0;

            return kind == SPVW_KIND_LITERAL_INTEGER ||
                   ((kind == SPVW_KIND_ID_REF || pairs) && all_ids_fit(walk, at, stop));
        }
        if (spvw_kind_is_id(kind)) {
            if (!id_fits(walk, *at++)) {
                return false;
            }
        } else if (kind == SPVW_KIND_LITERAL_STRING) {
            if ((at = skip_string(walk, at, stop)) == NULL) {
                return false;
            }
        } else if (kind == SPVW_KIND_LITERAL_INTEGER) {
            at++;
        } else if (spvw_spaces[kind].category == SPVW_CATEGORY_ENUM) {
            const spvw_item item = spvw_item_find(kind, *at++);

            if (item.entry == 0 || (item.list != 0 && *list != SPVW_LIST_END)) {
                return false;
            }
            list = item.list != 0 ? &spvw_operand_lists[item.list] : list;
        } else if (spvw_spaces[kind].category != SPVW_CATEGORY_MASK ||
                   (*at++ & ~spvw_plain_bits[kind]) != 0) {
            return false;
        }
    }
    return *list == SPVW_LIST_END || *list >= SPVW_LIST_OPTIONAL;
}

SPVW_INLINE bool ext_inst_fits(const fast_walk *walk, spvw_inst *inst)
{
    enum { SET_WORD = 3, NUMBER_WORD = 4, FIRST_OPERAND = 5 };
    const uint32_t *words = inst->words;

    if (inst->word_count < FIRST_OPERAND || !id_fits(walk, words[1]) || !id_fits(walk, words[2]) ||
        !id_fits(walk, words[SET_WORD])) {
        return false;
    }
    const uint32_t set = *code_of(walk, words[SET_WORD]) - (uint32_t)SPVW_ID_IMPORT;
    const spvw_item item = spvw_item_find(spvw_ext_set_space(set), words[NUMBER_WORD]);
    const spvw_id_counts counts = spvw_ext_id_counts[item.entry];
    const uint32_t count = inst->word_count - (uint32_t)FIRST_OPERAND;

    inst->ext_set = (uint16_t)set;
    if (item.entry == 0) {
        return false;
    }
    return count >= counts.fewest && count <= counts.most
               ? all_ids_fit(walk, words + FIRST_OPERAND, words + inst->word_count)
               : list_fits(walk, &spvw_operand_lists[item.list], words + FIRST_OPERAND,
                           words + inst->word_count);
}

/* The short cut for a whole instruction that has no shape. Fills `*inst` and records its result. */
SPVW_INLINE bool take_listed(const fast_walk *walk, spvw_reader *reader, const uint32_t *words,
                             spvw_inst *inst)
{
    const spvw_item item = spvw_inst_init(inst, words, 0);

    if (inst->opcode == SPVW_OP_EXT_INST) {
        if (!ext_inst_fits(walk, inst)) {
            return false;
        }
    } else if (item.entry == 0 || inst->opcode == SPVW_OP_BRANCH_CONDITIONAL ||
               !list_fits(walk, &spvw_operand_lists[item.list], words + 1,
                          words + inst->word_count)) {
        return false;
    }
    if (inst->result_id == 0) {
        return true;
    }
    if (*code_of(walk, inst->result_id) != SPVW_ID_UNDEFINED) {
        return false;
    }
    if (inst->opcode == SPVW_OP_EXT_INST_IMPORT) {
        inst->ext_set = (uint16_t)spvw_import_set(inst);
        if (!spvw_ext_set_is_readable(inst->ext_set)) {
            return false;
        }
    }
    *code_of(walk, inst->result_id) = spvw_reader_result_code(reader, inst);
    return true;
}

/* Matches the window at `words` against its shape. Fills `*inst` and records its result. */
SPVW_INLINE bool take_shaped(const fast_walk *walk, const uint32_t *words, spvw_inst *inst)
{
    const uint32_t opcode = words[0] & 0xFFFF;
    const uint32_t word_count = words[0] >> 16;

    if (!SPVW_LIKELY(((words[0] - 0x10000) &
                      ~((SPVW_WINDOW_WORDS - 1u) << 16 | (SPVW_SHAPE_OPCODES - 1u))) == 0)) {
        return false;
    }
    const size_t index = spvw_shape_indices[(size_t)opcode * SPVW_WINDOW_WORDS + word_count - 1];
    if (!SPVW_LIKELY(index != 0)) {
        return false;
    }
    const spvw_shape *shape = &spvw_shapes[index];
    const uint32_t value = words[shape->enum_word] & shape->enum_keep;
    if (!SPVW_LIKELY(value < SPVW_SHAPE_ENUM_LIMIT && (shape->legal >> value & 1) != 0 &&
                     walk->window_fits(words, shape->id_lanes, walk->last_id))) {
        return false;
    }
    const uint32_t result = words[shape->result_word] & shape->result_keep;
    const uint8_t type_code = *code_of(walk, (int32_t)words[1] | shape->type_fill);
    const uint8_t code = type_code ^ shape->code_flip;
    if (!SPVW_LIKELY((uint8_t)(type_code - shape->type_low) <= shape->type_span &&
                     *code_of(walk, result) == SPVW_ID_UNDEFINED)) {
        return false;
    }
    *inst = (spvw_inst){
        .words = words,
        .opcode = (uint16_t)opcode,
        .word_count = (uint16_t)word_count,
        .type_id = words[1] & ~(uint32_t)shape->type_fill,
        .result_id = result,
        .literal_format = spvw_usual_formats[code & shape->format_keep],
    };
    *code_of(walk, result) = code;
    return true;
}

/* `calls_back` is a constant in each copy. Without a callback there is no higher level either. */
SPVW_INLINE const uint32_t *walk_words(spvw_reader *reader, const uint32_t *at, fast_walk *walk,
                                       bool calls_back)
{
    const uint32_t *const start = at;
    const uint32_t start_offset = reader->word_offset;

    walk->ids = reader->ids;
    walk->id_shift = calls_back ? reader->id_shift : 0;
    walk->last_id = reader->id_count - 1;
    for (bool going = true; going;) {
        const uint32_t *words = at;
        spvw_inst inst;

        if (SPVW_LIKELY(has_window(walk, at) && take_shaped(walk, at, &inst))) {
            at += inst.word_count;
        } else if (!spvw_is_whole(at, walk->end)) {
            break;
        } else {
            spvw_inst listed;

            at += *at >> 16;
            if (!take_listed(walk, reader, words, &listed)) {
                reader->word_offset = start_offset + (uint32_t)(words - start);
                going = spvw_reader_take(reader, words);
                walk->last_id = reader->id_count - 1;
                continue;
            }
            inst = listed;
        }
        inst.word_offset = start_offset + (uint32_t)(words - start);
        if (calls_back &&
            !SPVW_LIKELY(reader->on_instruction(reader->user, &inst) == SPVW_CONTINUE)) {
            spvw_reader_stop(reader);
            break;
        }
    }
    reader->word_offset = start_offset + (uint32_t)(at - start);
    return at;
}

/* The body of a spvw_path. */
SPVW_INLINE const uint32_t *spvw_fast_path(spvw_reader *reader, const uint32_t *at,
                                           const uint32_t *end, spvw_window_fits *window_fits,
                                           spvw_window_text *window_text)
{
    fast_walk walk = {.window_fits = window_fits, .window_text = window_text, .end = end};

    if (reader->id_count == 0) { /* shapes use id 0's byte */
        return spvw_path_general(reader, at, end);
    }
    return reader->on_instruction != NULL ? walk_words(reader, at, &walk, true)
                                          : walk_words(reader, at, &walk, false);
}

#endif
