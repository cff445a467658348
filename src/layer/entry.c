/* The loader's way in: the one exported function, and the look-up of commands by name. */
#include <string.h>

#include "layer.h"

typedef struct named_command {
    const char *name;
    PFN_vkVoidFunction own;
} named_command;

#define NAMED(name) {"vk" #name, (PFN_vkVoidFunction)layer_##name},

static const named_command instance_commands[] = {INSTANCE_COMMANDS(NAMED){NULL, NULL}};
static const named_command device_commands[] = {DEVICE_COMMANDS(NAMED){NULL, NULL}};

/* The layer takes a command only if the next one down has it, so it never makes one appear. */
static PFN_vkVoidFunction in_place_of(PFN_vkVoidFunction next, const named_command *commands,
                                      const char *name)
{
    for (; next != NULL && commands->name != NULL; commands++) {
        if (strcmp(commands->name, name) == 0) {
            return commands->own;
        }
    }
    return next;
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL layer_GetDeviceProcAddr(VkDevice handle, const char *name)
{
    const layer_device *device = device_of(handle);

    return device != NULL
               ? in_place_of(device->next.GetDeviceProcAddr(handle, name), device_commands, name)
               : NULL;
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL get_instance_command(VkInstance handle,
                                                                     const char *name)
{
    if (strcmp(name, "vkGetInstanceProcAddr") == 0) {
        return (PFN_vkVoidFunction)get_instance_command;
    }
    if (strcmp(name, "vkCreateInstance") == 0) {
        return (PFN_vkVoidFunction)layer_CreateInstance;
    }
    if (strcmp(name, "vkCreateDevice") == 0) { /* layers above may ask without an instance */
        return (PFN_vkVoidFunction)layer_CreateDevice;
    }
    const layer_instance *instance = instance_of(handle);
    const PFN_vkVoidFunction next =
        instance != NULL ? instance->next.GetInstanceProcAddr(handle, name) : NULL;

    return in_place_of(in_place_of(next, instance_commands, name), device_commands, name);
}

__attribute__((visibility("default"))) VKAPI_ATTR VkResult VKAPI_CALL
vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface *pVersionStruct)
{
    enum { INTERFACE_VERSION = 2 };

    if (pVersionStruct->sType != LAYER_NEGOTIATE_INTERFACE_STRUCT ||
        pVersionStruct->loaderLayerInterfaceVersion < INTERFACE_VERSION) {
        return VK_ERROR_INITIALIZATION_FAILED;
    }
    pVersionStruct->loaderLayerInterfaceVersion = INTERFACE_VERSION;
    pVersionStruct->pfnGetInstanceProcAddr = get_instance_command;
    pVersionStruct->pfnGetDeviceProcAddr = layer_GetDeviceProcAddr;
    pVersionStruct->pfnGetPhysicalDeviceProcAddr = NULL;
    return VK_SUCCESS;
}
