/* Finds an id's definition in a module held in memory. Every view of a module stands on this.
 *
 * The words are aligned and native, and have passed the grammar level without
 * SPVW_OPTION_ALLOW_UNKNOWN. So word counts and operand counts can be trusted, but not what an id
 * refers to: it may be undefined, of any opcode, or part of a cycle. */
#ifndef SPVW_MODULE_INDEX_H
#define SPVW_MODULE_INDEX_H

#include <spvwalk/parse.h>

typedef struct spvw_index {
    const uint32_t *words; /* the whole module, from its header on */
    uint32_t word_count;
    uint32_t id_count; /* every defined id is below this, and `offsets` is not touched past it */
    uint32_t *offsets; /* by id: the word offset of its definition, or 0 */
} spvw_index;

/* Gives a module that passed the grammar level as aligned, native words: the caller's own if they
 * are so already, and otherwise a copy in `room`, which then must hold `byte_size` bytes. */
bool spvw_module_needs_copy(const void *module, size_t byte_size);
const uint32_t *spvw_module_words(const void *module, size_t byte_size, uint32_t *room);

/* Fills the index. `offsets` has room for `capacity` ids and need not be cleared. Returns false
 * if that is too few, with `id_count` set to the number needed. */
bool spvw_index_build(spvw_index *index, const uint32_t *words, uint32_t word_count,
                      uint32_t *offsets, size_t capacity);

/* The word offset of the definition of `id`, which may be anything; or 0. */
static inline uint32_t spvw_index_offset(const spvw_index *index, uint32_t id)
{
    return id < index->id_count ? index->offsets[id] : 0;
}

/* The instruction that starts at `word_offset`, as the reader gave it. */
void spvw_index_inst(const spvw_index *index, uint32_t word_offset, spvw_inst *inst);

#endif
