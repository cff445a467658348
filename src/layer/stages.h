/* The stages of one pipeline, or of one set of linked shader objects. */
#ifndef SPVWALK_LAYER_STAGES_H
#define SPVWALK_LAYER_STAGES_H

#include "call.h"

/* A module under an entry point and its values. Its holders are the sets that have it. */
typedef struct checked_stage {
    entry entry;
    VkShaderStageFlagBits kind;
    checked_code *code;        /* NULL if the layer has none, as for a module identifier */
    VkShaderModule own_module; /* one that the layer has made for it, if any */
    spvw_stage matched;        /* it has no view unless it has passed */
    max_align_t scratch[];
} checked_stage;

/* That of a pipeline library is kept, for when it is linked. */
typedef struct stage_set {
    entry entry;
    layer_device *device;
    bool discards; /* rasterization is off, so a fragment stage takes no input */
    size_t count;
    checked_stage *stages[];
} stage_set;

/* An empty set with room for this many stages, or NULL. The caller has a hold on it. */
stage_set *stage_set_new(layer_device *device, size_t room);

/* Takes a stage_set, or NULL. */
void stage_set_release(void *set);

/**
 * Checks a stage, and adds it to the set unless that fails. `*name` and `*values` are replaced by
 * the private copies that were checked, which last for the call. `code` may be NULL.
 */
VkResult stage_set_check(stage_set *set, layer_call *call, checked_code *code,
                         VkShaderStageFlagBits kind, const char **name,
                         const VkSpecializationInfo **values);

/* The same for a pipeline's stage, wherever its code is. `info` must be the layer's own copy. */
VkResult stage_set_check_info(stage_set *set, layer_call *call,
                              VkPipelineShaderStageCreateInfo *info);

/* Matches those that are neighbours in the pipeline. `flags` are SPVW_MATCH_*. */
VkResult stage_set_match(stage_set *set, layer_call *call, uint32_t flags);

#endif
