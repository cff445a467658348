/* Leaves the refused items out of a batch, and gives each of the others its own handle. */
#include "batch.h"

#include <string.h>

/* Every non-dispatchable handle has 64 bits, and the null one has none set. */
enum { HANDLE_SIZE = sizeof(uint64_t) };

batch batch_start(layer_call call, const void *infos, uint32_t count, size_t info_size,
                  void *handles)
{
    batch all = {.call = call, .count = count, .info_size = info_size};

    all.infos = arena_copy(&all.call.memory, infos, count, info_size);
    all.items = arena_take(&all.call.memory, count, sizeof *all.items);
    if (all.infos == NULL || all.items == NULL) {
        all.count = 0;
        all.result = VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    for (uint32_t i = 0; i < count; i++) {
        memset((char *)handles + (size_t)i * HANDLE_SIZE, 0, HANDLE_SIZE);
    }
    for (uint32_t i = 0; i < all.count; i++) {
        all.items[i] = (batch_item){0};
    }
    return all;
}

void batch_judge(batch *all, uint32_t index, VkResult result)
{
    all->items[index].is_refused |= result != VK_SUCCESS;
    all->result = all->result != VK_SUCCESS ? all->result : result;
}

bool batch_pack(batch *all)
{
    for (uint32_t i = 0; i < all->count; i++) {
        if (!all->items[i].is_refused) {
            all->items[i].place = all->passed++;
            memmove(batch_info(all, all->items[i].place), batch_info(all, i), all->info_size);
        }
    }
    return all->passed != 0;
}

VkResult batch_end(batch *all, VkResult of_driver, void *handles)
{
    for (size_t i = all->count; i-- != 0;) {
        const batch_item *item = &all->items[i];
        uint64_t handle = 0;

        if (!item->is_refused) {
            memcpy(&handle, (char *)handles + (size_t)item->place * HANDLE_SIZE, HANDLE_SIZE);
        }
        memcpy((char *)handles + i * HANDLE_SIZE, &handle, HANDLE_SIZE);
        if (handle != 0 && item->is_library) {
            table_add(&all->call.device->libraries, handle, &item->stages->entry);
        } else {
            stage_set_release(item->stages);
        }
    }
    arena_free(&all->call.memory);
    return all->result != VK_SUCCESS ? all->result : of_driver;
}
