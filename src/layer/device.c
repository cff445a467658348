/* Makes, finds and ends the record of a device. */
#include "stages.h"

static table devices = {.lock = PTHREAD_MUTEX_INITIALIZER};

layer_device *device_of(VkDevice device)
{
    return device != NULL ? table_find(&devices, dispatch_key(device)) : NULL;
}

/* What the application has not destroyed goes too. */
static void free_device(layer_device *device)
{
    table_end(&device->libraries, stage_set_release);
    table_end(&device->modules, code_release);
    heap_free(&device->memory, device->model);
    heap_free(&device->memory, device->extensions);
    heap_free(&device->memory, device);
}

/* Gives NULL for want of memory. */
static layer_device *new_device(layer_instance *instance, const VkAllocationCallbacks *allocator)
{
    const heap memory = heap_of(allocator, instance->memory);
    layer_device *device = heap_take(&memory, sizeof *device, VK_SYSTEM_ALLOCATION_SCOPE_DEVICE);

    if (device == NULL) {
        return NULL;
    }
    *device = (layer_device){.memory = memory, .instance = instance};
    if (table_start(&device->modules, &device->memory)) {
        if (table_start(&device->libraries, &device->memory)) {
            return device;
        }
        table_end(&device->modules, code_release);
    }
    heap_free(&memory, device);
    return NULL;
}

VKAPI_ATTR VkResult VKAPI_CALL layer_CreateDevice(VkPhysicalDevice physical,
                                                  const VkDeviceCreateInfo *info,
                                                  const VkAllocationCallbacks *allocator,
                                                  VkDevice *handle)
{
    layer_instance *instance = instance_of(physical);
    VkLayerDeviceCreateInfo *link =
        writable(find_structure(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO));

    while (link != NULL && link->function != VK_LAYER_LINK_INFO) {
        link = writable(next_structure(link));
    }
    if (instance == NULL || link == NULL) {
        return VK_ERROR_INITIALIZATION_FAILED;
    }
    layer_device *device = new_device(instance, allocator);

    if (device == NULL) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    const VkLayerDeviceLink *next = link->u.pLayerInfo;
    const PFN_vkGetDeviceProcAddr find = next->pfnNextGetDeviceProcAddr;
    const PFN_vkCreateDevice create =
        (PFN_vkCreateDevice)next->pfnNextGetInstanceProcAddr(instance->handle, "vkCreateDevice");

    link->u.pLayerInfo = next->pNext;
    const VkResult result = device_learn(device, physical, info)
                                ? create(physical, info, allocator, handle)
                                : VK_ERROR_OUT_OF_HOST_MEMORY;

    if (result != VK_SUCCESS) {
        free_device(device);
        return result;
    }
#define FIND(name) device->next.name = (PFN_vk##name)find(*handle, "vk" #name);
    DEVICE_COMMANDS(FIND)
    device->next.GetDeviceProcAddr = find;
    device->handle = *handle;
    table_add(&devices, dispatch_key(*handle), &device->entry);
    return VK_SUCCESS;
}

VKAPI_ATTR void VKAPI_CALL layer_DestroyDevice(VkDevice handle,
                                               const VkAllocationCallbacks *allocator)
{
    layer_device *device = handle != NULL ? table_remove(&devices, dispatch_key(handle)) : NULL;

    if (device != NULL) {
        const PFN_vkDestroyDevice destroy = device->next.DestroyDevice;

        free_device(device);
        destroy(handle, allocator);
    }
}
