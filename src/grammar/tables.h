/* The grammar's tables, and the look-ups that every layer shares.
 *
 * A space is a set of numbered items: the opcodes, an operand kind, or an extended set. Each item
 * has an entry, a small number that indexes this table and all the others (names, gates). Entry
 * 0 means "not in the grammar". A mask's items are keyed by the position of their bit.
 *
 * An operand list is a run of bytes in spvw_operand_lists: one spvw_kind an operand, with
 * SPVW_LIST_OPTIONAL set where it may be absent, then SPVW_LIST_REPEAT if the last one repeats,
 * then SPVW_LIST_END. The list at 0 is empty. */
#ifndef SPVW_GRAMMAR_TABLES_H
#define SPVW_GRAMMAR_TABLES_H

#include <spvwalk/grammar.h>

#include "grammar/generated/sizes.h"

enum { SPVW_LIST_END = 0, SPVW_LIST_REPEAT = 0x7F, SPVW_LIST_OPTIONAL = 0x80 };

/* A kind's space is its own number. */
enum { SPVW_SPACE_OPCODES = 0 };

/* Consecutive keys that have consecutive entries. Some of those may be gaps. */
typedef struct spvw_run {
    uint32_t first_key;
    uint16_t first_entry;
    uint16_t count;
} spvw_run;

typedef struct spvw_space {
    uint16_t first_run;
    uint8_t run_count; /* 0 for a set that the build leaves out */
    uint8_t category;
    uint16_t entries_omitted; /* before this space's, in spvw_entry_signatures */
    uint16_t first_signature;
} spvw_space;

extern const spvw_space spvw_spaces[SPVW_SPACE_COUNT];
extern const spvw_run spvw_runs[];
extern const uint8_t spvw_entry_signatures[]; /* from 1 within the space; 0 for a gap */
extern const uint16_t spvw_signature_lists[];
extern const uint8_t spvw_operand_lists[];

typedef struct spvw_item {
    uint16_t entry;
    uint16_t list; /* an index into spvw_operand_lists */
} spvw_item;

/* The run that holds `key`, or NULL. */
const spvw_run *spvw_run_search(const spvw_space *space, uint32_t key);

/* `space_index` must be below SPVW_SPACE_COUNT; `key` may be anything. */
static inline spvw_item spvw_item_find(uint32_t space_index, uint32_t key)
{
    const spvw_space *space = &spvw_spaces[space_index];
    const spvw_run *run = &spvw_runs[space->first_run];
    spvw_item item = {0, 0};

    if (space->run_count == 0 ||
        (key - run->first_key >= run->count && (run = spvw_run_search(space, key)) == NULL)) {
        return item;
    }
    const uint32_t entry = run->first_entry + (key - run->first_key);
    const uint32_t signature = spvw_entry_signatures[entry - space->entries_omitted];
    if (signature != 0) {
        item.entry = (uint16_t)entry;
        item.list = spvw_signature_lists[space->first_signature + signature - 1];
    }
    return item;
}

/* The space of a set that has tables. Any other value gives one that has no items. */
static inline uint32_t spvw_ext_set_space(uint32_t set)
{
    return set >= SPVW_EXT_SET_GLSL && set < SPVW_EXT_SET_COUNT
               ? SPVW_KIND_COUNT + set - SPVW_EXT_SET_GLSL
               : SPVW_KIND_ID_REF;
}

/* `set` must be a spvw_ext_set. */
static inline bool spvw_ext_set_is_non_semantic(uint32_t set)
{
    return (SPVW_NON_SEMANTIC_SETS >> set & 1) != 0;
}

/* Whether this build can decode the set's instructions. */
static inline bool spvw_ext_set_is_readable(uint32_t set)
{
    return set == SPVW_EXT_SET_NON_SEMANTIC || spvw_spaces[spvw_ext_set_space(set)].run_count != 0;
}

static inline bool spvw_kind_is_id(uint32_t kind)
{
    return kind - SPVW_KIND_ID_RESULT_TYPE <=
           SPVW_KIND_ID_MEMORY_SEMANTICS - SPVW_KIND_ID_RESULT_TYPE;
}

/* `bits` must not be 0. */
static inline uint32_t spvw_lowest_bit(uint32_t bits)
{
#ifdef __GNUC__
    return (uint32_t)__builtin_ctz(bits);
#else
    uint32_t position = 0;
    while ((bits >> position & 1) == 0) {
        position++;
    }
    return position;
#endif
}

/* An enumerant, or a mask's value if it is one bit. Both arguments may be anything. */
spvw_item spvw_enumerant_find(uint32_t kind, uint32_t value);

/* The set that an import selects, given its name as a module packs it. */
spvw_ext_set spvw_ext_set_match(const uint32_t *words, size_t word_count);

/* Whether OpSpecConstantOp may wrap this opcode in some module. */
bool spvw_opcode_is_spec_op(uint32_t opcode);

/* The name of an entry, "" for 0. Defined with the other names, apart from the tables. */
const char *spvw_entry_name(uint32_t entry);

#endif
