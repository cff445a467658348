/* A word for each id, at first 0. Memory is touched only up to the highest id that is set. */
#ifndef SPVW_PRINT_ID_TABLE_H
#define SPVW_PRINT_ID_TABLE_H

#include <spvwalk/base.h>

#include <string.h>

typedef struct spvw_id_table {
    uint32_t *entries; /* `bound` of them */
    uint32_t bound;
    uint32_t cleared_count;
} spvw_id_table;

/* `id` may be anything. */
static inline uint32_t spvw_id_table_get(const spvw_id_table *table, uint32_t id)
{
    return id < table->cleared_count ? table->entries[id] : 0;
}

/* `id` must be below the bound. */
static inline void spvw_id_table_set(spvw_id_table *table, uint32_t id, uint32_t entry)
{
    enum { CLEAR_AHEAD = 256 };

    if (id >= table->cleared_count) {
        const uint32_t count = table->bound - id > CLEAR_AHEAD ? id + CLEAR_AHEAD : table->bound;

        memset(table->entries + table->cleared_count, 0,
               (count - table->cleared_count) * sizeof *table->entries);
        table->cleared_count = count;
    }
    table->entries[id] = entry;
}

#endif
