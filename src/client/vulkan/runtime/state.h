/* What the sweep of a device's rules has seen so far. */
#ifndef SPVW_CLIENT_VULKAN_RUNTIME_STATE_H
#define SPVW_CLIENT_VULKAN_RUNTIME_STATE_H

#include "rules/checker.h"

typedef struct spvw_runtime_state {
    uint32_t judged_reach; /* the reach bits of the entry points that are judged */
    uint32_t reach;        /* those of them that lead to the function or the mode at hand */
    uint16_t stages[SPVW_IN_MESH_EXT_BIT + 1]; /* Vulkan's bit for each of their models */
    uint32_t storage_count; /* of the variables that are storage buffers or storage images */
    uint32_t narrow;        /* the holdings of the 8- and 16-bit types */
    /* Of the geometry shaders that are judged. */
    uint32_t geometry_count;
    bool outputs_points;
    /* The first stream that the one of them emits to; or with several, the function at hand. */
    bool has_emitted;
    uint32_t stream;

    bool may_lack_narrow; /* the feature for some variable's narrow data */
    bool has_shared_memory, has_payload, has_workgroup_matrix;
} spvw_runtime_state;

#endif
