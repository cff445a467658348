/* Finds the layer's record of a Vulkan object by its handle, from any thread. */
#ifndef SPVWALK_LAYER_TABLE_H
#define SPVWALK_LAYER_TABLE_H

#include <pthread.h>
#include <stdatomic.h>

#include "memory.h"

/* The start of a record. Several may have one key, as Vulkan's objects may have one handle. */
typedef struct entry {
    struct entry *next;
    uint64_t key;
    atomic_size_t holders;
} entry;

typedef struct table {
    pthread_mutex_t lock;
    const heap *from; /* or NULL for a table that stays one list */
    entry **buckets;  /* or NULL while `first_bucket` is the only one */
    entry *first_bucket;
    size_t mask, count;
} table;

/* Starts a record with one holder. */
static inline void entry_start(entry *record)
{
    atomic_init(&record->holders, 1);
}

static inline void entry_hold(entry *record)
{
    atomic_fetch_add(&record->holders, 1);
}

/* Returns whether that was the last holder, who must then free the record. */
static inline bool entry_release(entry *record)
{
    return atomic_fetch_sub(&record->holders, 1) == 1;
}

/* Returns false for want of memory. */
bool table_start(table *map, const heap *from);

/* Gives each record to `release`, and frees the table's own memory. */
void table_end(table *map, void (*release)(void *record));

/* The table takes over one hold. This cannot fail: without memory, look-ups only get slower. */
void table_add(table *map, uint64_t key, entry *record);

/* Each gives a record with this key, or NULL. After the last two the caller has a hold on it. */
void *table_find(table *map, uint64_t key);
void *table_hold(table *map, uint64_t key);
void *table_remove(table *map, uint64_t key);

#endif
