/* Takes and frees memory. */
#include "memory.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

heap heap_of(const VkAllocationCallbacks *callbacks, heap otherwise)
{
    return callbacks != NULL ? (heap){*callbacks} : otherwise;
}

void *heap_take(const heap *from, size_t byte_size, VkSystemAllocationScope scope)
{
    const VkAllocationCallbacks *own = &from->callbacks;

    byte_size = byte_size != 0 ? byte_size : 1;
    return own->pfnAllocation != NULL
               ? own->pfnAllocation(own->pUserData, byte_size, _Alignof(max_align_t), scope)
               : malloc(byte_size);
}

void heap_free(const heap *from, void *memory)
{
    if (from->callbacks.pfnAllocation != NULL) {
        from->callbacks.pfnFree(from->callbacks.pUserData, memory);
    } else {
        free(memory);
    }
}

/* It stands before the memory that was asked for. */
typedef union arena_block {
    union arena_block *earlier;
    max_align_t alignment;
} arena_block;

void *arena_take(arena *memory, size_t count, size_t item_size)
{
    arena_block *block = count <= (SIZE_MAX - sizeof *block) / item_size
                             ? heap_take(memory->from, sizeof *block + count * item_size,
                                         VK_SYSTEM_ALLOCATION_SCOPE_COMMAND)
                             : NULL;

    if (block == NULL) {
        return NULL;
    }
    block->earlier = memory->last;
    memory->last = block;
    return block + 1;
}

void *arena_copy(arena *memory, const void *items, size_t count, size_t item_size)
{
    void *copy = arena_take(memory, count, item_size);

    return copy != NULL && count != 0 ? memcpy(copy, items, count * item_size) : copy;
}

void arena_free(arena *memory)
{
    while (memory->last != NULL) {
        arena_block *block = memory->last;

        memory->last = block->earlier;
        heap_free(memory->from, block);
    }
}
