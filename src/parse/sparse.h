/* Reads a module whose bound is out of all proportion to its size, in scratch and time that follow
 * the size. An id's rank among the ids that occur stands for it in tables. */
#ifndef SPVW_PARSE_SPARSE_H
#define SPVW_PARSE_SPARSE_H

#include "parse/reader.h"

enum { SPVW_SPARSE_SLACK = 256 };

static inline bool spvw_ids_are_sparse(uint32_t bound, size_t word_count)
{
    return bound > word_count + SPVW_SPARSE_SLACK;
}

/* Lists the result ids, sorted and distinct. The bytes may be unchecked, and have any alignment and
 * byte order; the list ends where their word counts do. Returns the count, or more than `capacity`
 * if the ids do not fit, for which an id counts each time that it is defined.
 * Cost: n log n; no further memory. */
uint32_t spvw_sparse_collect(const void *module, size_t byte_size, uint32_t *ids, size_t capacity);

/* The same for every word that could be an id: a superset of those that are defined or used. */
uint32_t spvw_sparse_collect_all(const void *module, size_t byte_size, uint32_t *ids,
                                 size_t capacity);

/* The place of `id` in such a list, from 1 to `count`; or 0 if it is absent. */
static inline uint32_t spvw_sparse_rank(const uint32_t *ids, uint32_t count, uint32_t id)
{
    uint32_t low = 0;

    for (uint32_t high = count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;

        if (ids[middle] < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < count && ids[low] == id ? low + 1 : 0;
}

/* As spvw_read with no visitor, with the same verdict and error. Whatever the bound, it fits in
 * 4 x `byte_size` + 2 KiB of scratch. */
spvw_status spvw_compact_read(const void *module, size_t byte_size, const spvw_options *options,
                              void *scratch, size_t scratch_size, spvw_error *error);

/* What a compact read needs to know of a level. */
typedef struct spvw_sparse_level {
    /* Lists every id for which the level writes to the reader's table. */
    uint32_t (*collect)(const void *module, size_t byte_size, uint32_t *ids, size_t capacity);
    spvw_status (*start)(spvw_reader **reader, const spvw_options *options,
                         const spvw_visitor *visitor, void *scratch, size_t scratch_size,
                         spvw_error *error);
} spvw_sparse_level;

/* Whether the reader will take the header, and the ids are sparse. */
bool spvw_module_is_sparse(const void *module, size_t byte_size, const spvw_options *options);

/* Reads such a module by rank. */
spvw_status spvw_sparse_read(const spvw_sparse_level *level, const void *module, size_t byte_size,
                             const spvw_options *options, void *scratch, size_t scratch_size,
                             spvw_error *error);

#endif
