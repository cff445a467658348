/* All the layer's memory comes from here: from the application's callbacks, or else from malloc. */
#ifndef SPVWALK_LAYER_MEMORY_H
#define SPVWALK_LAYER_MEMORY_H

#include <stdbool.h>

#include "vulkan.h"

/* One of zeros is malloc. */
typedef struct heap {
    VkAllocationCallbacks callbacks;
} heap;

/* The heap of these callbacks, or `otherwise` for NULL. */
heap heap_of(const VkAllocationCallbacks *callbacks, heap otherwise);

/* Uncleared memory, or NULL. */
void *heap_take(const heap *from, size_t byte_size, VkSystemAllocationScope scope);

/* `memory` may be NULL, and may hold `from`. */
void heap_free(const heap *from, void *memory);

/* Memory for the time of one command. Start it as {&heap}. */
typedef struct arena {
    const heap *from;
    union arena_block *last;
} arena;

/* Uncleared memory for `count` items, or NULL. */
void *arena_take(arena *memory, size_t count, size_t item_size);

/* A copy of `count` items, or NULL. */
void *arena_copy(arena *memory, const void *items, size_t count, size_t item_size);

void arena_free(arena *memory);

#endif
