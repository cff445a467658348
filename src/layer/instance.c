/* Makes, finds and ends the record of an instance. */
#include <string.h>

#include "messages.h"

static table instances = {.lock = PTHREAD_MUTEX_INITIALIZER};

layer_instance *instance_of(const void *instance_or_physical_device)
{
    return instance_or_physical_device != NULL
               ? table_find(&instances, dispatch_key(instance_or_physical_device))
               : NULL;
}

bool lists_name(const char *const *names, uint32_t count, const char *name)
{
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static void free_instance(layer_instance *instance)
{
    messengers_free(instance);
    pthread_mutex_destroy(&instance->messenger_lock);
    heap_free(&instance->memory, instance->settings.save_folder);
    heap_free(&instance->memory, instance);
}

/* Gives NULL for want of memory. */
static layer_instance *new_instance(const VkInstanceCreateInfo *info,
                                    const VkAllocationCallbacks *allocator)
{
    const uint32_t asked = info->pApplicationInfo != NULL ? info->pApplicationInfo->apiVersion : 0;
    const heap memory = heap_of(allocator, (heap){0});
    layer_instance *instance =
        heap_take(&memory, sizeof *instance, VK_SYSTEM_ALLOCATION_SCOPE_INSTANCE);

    if (instance == NULL) {
        return NULL;
    }
    *instance = (layer_instance){
        .memory = memory,
        .api_version = asked > VK_API_VERSION_1_0 ? asked : VK_API_VERSION_1_0,
        .has_properties2 = lists_name(info->ppEnabledExtensionNames, info->enabledExtensionCount,
                                      VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME)};
    if (pthread_mutex_init(&instance->messenger_lock, NULL) != 0) {
        heap_free(&memory, instance);
        return NULL;
    }
    if (!settings_read(instance, info->pNext)) {
        free_instance(instance);
        return NULL;
    }
    return instance;
}

VKAPI_ATTR VkResult VKAPI_CALL layer_CreateInstance(const VkInstanceCreateInfo *info,
                                                    const VkAllocationCallbacks *allocator,
                                                    VkInstance *handle)
{
    VkLayerInstanceCreateInfo *link =
        writable(find_structure(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO));

    while (link != NULL && link->function != VK_LAYER_LINK_INFO) {
        link = writable(next_structure(link));
    }
    if (link == NULL) {
        return VK_ERROR_INITIALIZATION_FAILED;
    }
    layer_instance *instance = new_instance(info, allocator);

    if (instance == NULL) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    const PFN_vkGetInstanceProcAddr find = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
    const PFN_vkCreateInstance create = (PFN_vkCreateInstance)find(NULL, "vkCreateInstance");

    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    const VkResult result = create(info, allocator, handle);

    if (result != VK_SUCCESS) {
        free_instance(instance);
        return result;
    }
#define FIND(name) instance->next.name = (PFN_vk##name)find(*handle, "vk" #name);
    INSTANCE_COMMANDS(FIND)
    FIND(EnumerateDeviceExtensionProperties)
    FIND(GetPhysicalDeviceProperties)
    FIND(GetPhysicalDeviceProperties2)
    FIND(GetPhysicalDeviceProperties2KHR)
    instance->next.GetInstanceProcAddr = find;
    instance->handle = *handle;
    table_add(&instances, dispatch_key(*handle), &instance->entry);
    return VK_SUCCESS;
}

VKAPI_ATTR void VKAPI_CALL layer_DestroyInstance(VkInstance handle,
                                                 const VkAllocationCallbacks *allocator)
{
    layer_instance *instance =
        handle != NULL ? table_remove(&instances, dispatch_key(handle)) : NULL;

    if (instance != NULL) {
        instance->next.DestroyInstance(handle, allocator);
        free_instance(instance);
    }
}
