/* One command of the application's, while the layer checks it.
 *
 * A check returns VK_SUCCESS if what it judged may go to the driver, and otherwise the result for
 * the application: VK_ERROR_VALIDATION_FAILED_EXT, or VK_ERROR_OUT_OF_HOST_MEMORY. */
#ifndef SPVWALK_LAYER_CALL_H
#define SPVWALK_LAYER_CALL_H

#include "layer.h"

#define VUID_OF_CODE(rest) "VUID-VkShaderModuleCreateInfo-" rest

typedef struct layer_call {
    layer_device *device;
    const char *command;
    arena memory;
    /* The element of pCreateInfos, and of its pStages, that is at hand; or SPVW_NO_INDEX. */
    uint32_t element, stage;
    bool makes_shader_objects; /* their rules have other VUIDs */
} layer_call;

/* End it with arena_free. */
static inline layer_call call_start(VkDevice handle, const char *command)
{
    layer_device *device = device_of(handle);

    return (layer_call){device,        command,       {&device->memory, NULL},
                        SPVW_NO_INDEX, SPVW_NO_INDEX, false};
}

/* The private copy of a module. Its holders are the module's handle and the stages that use it. */
typedef struct checked_code {
    entry entry;
    const heap *memory;
    spvw_module *view;  /* NULL if it goes on without having passed */
    void *more_scratch; /* NULL if the view fits in what follows the words */
    size_t byte_size;
    uint32_t words[];
} checked_code;

/* Copies and checks code. After VK_SUCCESS the caller has a hold on `*code`. */
VkResult code_check(layer_call *call, const void *given, size_t byte_size, checked_code **code);

/* Refuses code that has failed its check, or passes it on with a warning if it is only too new. */
VkResult code_judge_fault(layer_call *call, const checked_code *code, const spvw_error *fault);

/* Takes a checked_code, or NULL. */
void code_release(void *code);

typedef struct finding {
    const char *vuid;
    const char *text;
    const spvw_error *error;      /* or NULL */
    const checked_code *codes[2]; /* the modules to save; each may be NULL */
    const char *details;          /* whole lines; or NULL */
} finding;

/* Reports a fault. Returns VK_ERROR_VALIDATION_FAILED_EXT, or VK_SUCCESS under `warn_only`. */
VkResult call_refuse(layer_call *call, const finding *found);

/* The same, for a fault in one module. `vuid` is for an error that has none of its own. */
VkResult call_refuse_code(layer_call *call, const checked_code *code, const spvw_error *error,
                          const char *vuid);

/* Warns that a module goes on unchecked, because of what `error` found too new. */
void call_pass_newer(layer_call *call, const spvw_error *error);

#endif
