/* A command that makes several objects. The driver gets those that pass, in one call. */
#ifndef SPVWALK_LAYER_BATCH_H
#define SPVWALK_LAYER_BATCH_H

#include "stages.h"

typedef struct batch_item {
    bool is_refused;
    uint32_t place;    /* among those that go to the driver */
    stage_set *stages; /* which keep the private copies alive; or NULL */
    bool is_library;
} batch_item;

typedef struct batch {
    layer_call call;
    uint32_t count;
    size_t info_size;
    char *infos; /* the layer's own copies of the create infos */
    batch_item *items;
    uint32_t passed; /* how many go to the driver */
    VkResult result; /* of the first that does not */
} batch;

/* Nulls the `count` handles. Without memory, the batch is empty and has that as its result. */
batch batch_start(layer_call call, const void *infos, uint32_t count, size_t info_size,
                  void *handles);

static inline void *batch_info(const batch *all, uint32_t index)
{
    return all->infos + index * all->info_size;
}

/* Records a check's result for an item. */
void batch_judge(batch *all, uint32_t index, VkResult result);

/* Moves the infos that have passed to the front, and counts them. Returns whether there are any. */
bool batch_pack(batch *all);

/* Moves the driver's handles to their own places, keeps the libraries' stages, and frees all else.
 * Returns the command's result. */
VkResult batch_end(batch *all, VkResult of_driver, void *handles);

#endif
