/* A hash table whose records are their own links. */
#include "table.h"

bool table_start(table *map, const heap *from)
{
    *map = (table){.from = from};
    return pthread_mutex_init(&map->lock, NULL) == 0;
}

/* Handles are addresses or counters. The product's high half mixes all bits of either. */
static entry **bucket_of(table *map, uint64_t key)
{
    const size_t hash = (size_t)((key ^ key >> 32) * UINT64_C(0x9E3779B97F4A7C15) >> 32);

    return map->buckets != NULL ? &map->buckets[hash & map->mask] : &map->first_bucket;
}

static void link_entry(table *map, entry *record)
{
    entry **bucket = bucket_of(map, record->key);

    record->next = *bucket;
    *bucket = record;
}

/* Gives all the records as one list, and frees the buckets. */
static entry *unlink_all(table *map)
{
    entry *all = map->first_bucket;

    for (size_t i = 0; map->buckets != NULL && i <= map->mask; i++) {
        for (entry *record; (record = map->buckets[i]) != NULL;) {
            map->buckets[i] = record->next;
            record->next = all;
            all = record;
        }
    }
    heap_free(map->from, map->buckets);
    map->first_bucket = NULL;
    return all;
}

static void grow(table *map)
{
    const size_t count = map->buckets != NULL ? 4 * (map->mask + 1) : 64;
    entry **buckets =
        heap_take(map->from, count * sizeof(entry *), VK_SYSTEM_ALLOCATION_SCOPE_DEVICE);

    if (buckets == NULL) {
        return;
    }
    entry *all = unlink_all(map);

    for (size_t i = 0; i < count; i++) {
        buckets[i] = NULL;
    }
    map->buckets = buckets;
    map->mask = count - 1;
    for (entry *record; (record = all) != NULL;) {
        all = record->next;
        link_entry(map, record);
    }
}

void table_end(table *map, void (*release)(void *record))
{
    for (entry *all = unlink_all(map), *record; (record = all) != NULL;) {
        all = record->next;
        release(record);
    }
    pthread_mutex_destroy(&map->lock);
}

void table_add(table *map, uint64_t key, entry *record)
{
    pthread_mutex_lock(&map->lock);
    if (++map->count > map->mask + 1 && map->from != NULL) {
        grow(map);
    }
    record->key = key;
    link_entry(map, record);
    pthread_mutex_unlock(&map->lock);
}

typedef enum action { FIND, HOLD, REMOVE } action;

static void *look_up(table *map, uint64_t key, action wanted)
{
    pthread_mutex_lock(&map->lock);
    entry **link = bucket_of(map, key);

    while (*link != NULL && (*link)->key != key) {
        link = &(*link)->next;
    }
    entry *record = *link;

    if (record != NULL && wanted == HOLD) {
        entry_hold(record);
    } else if (record != NULL && wanted == REMOVE) {
        *link = record->next;
        map->count--;
    }
    pthread_mutex_unlock(&map->lock);
    return record;
}

void *table_find(table *map, uint64_t key)
{
    return look_up(map, key, FIND);
}

void *table_hold(table *map, uint64_t key)
{
    return look_up(map, key, HOLD);
}

void *table_remove(table *map, uint64_t key)
{
    return look_up(map, key, REMOVE);
}
