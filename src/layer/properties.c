/* Learns what a device allows: from how it is created, and from its physical device. */
#include <string.h>

#include "layer.h"

/* A structure of properties that the library reads, and what gives a device that structure. */
typedef struct property_row {
    uint32_t type, byte_size;
    uint32_t minor;            /* of Vulkan 1.x */
    const char *extensions[2]; /* each may be NULL */
} property_row;

#include "layer/generated/properties.inc"

static bool is_there(const property_row *row, uint32_t api_version, const VkDeviceCreateInfo *info)
{
    bool found = VK_API_VERSION_MINOR(api_version) >= row->minor;

    for (size_t i = 0; i < 2 && row->extensions[i] != NULL; i++) {
        found = found || lists_name(info->ppEnabledExtensionNames, info->enabledExtensionCount,
                                    row->extensions[i]);
    }
    return found;
}

/* Chains a cleared structure of each type that the device has. */
static bool chain_properties(VkPhysicalDeviceProperties2 *properties, uint32_t api_version,
                             const VkDeviceCreateInfo *info, arena *memory)
{
    for (size_t i = 0; i < sizeof property_rows / sizeof property_rows[0]; i++) {
        if (is_there(&property_rows[i], api_version, info)) {
            VkBaseOutStructure *link = arena_take(memory, 1, property_rows[i].byte_size);

            if (link == NULL) {
                return false;
            }
            memset(link, 0, property_rows[i].byte_size);
            link->sType = (VkStructureType)property_rows[i].type;
            link->pNext = properties->pNext;
            properties->pNext = link;
        }
    }
    return true;
}

/* Images need no format where VK_KHR_format_feature_flags2 is supported, enabled or not. Vulkan 1.3
 * stands for that in the properties, whose version the library reads for nothing else. */
static bool note_format_flags(const layer_instance *instance, VkPhysicalDevice physical,
                              VkPhysicalDeviceProperties *properties, arena *memory)
{
    const PFN_vkEnumerateDeviceExtensionProperties list =
        instance->next.EnumerateDeviceExtensionProperties;
    uint32_t count;

    if (properties->apiVersion >= VK_API_VERSION_1_3) {
        return true;
    }
    VkExtensionProperties *supported = list(physical, NULL, &count, NULL) == VK_SUCCESS
                                           ? arena_take(memory, count, sizeof *supported)
                                           : NULL;

    if (supported == NULL || list(physical, NULL, &count, supported) < VK_SUCCESS) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(supported[i].extensionName, VK_KHR_FORMAT_FEATURE_FLAGS_2_EXTENSION_NAME) == 0) {
            properties->apiVersion = VK_API_VERSION_1_3;
        }
    }
    return true;
}

static bool fill_model(layer_device *device, VkPhysicalDevice physical,
                       const VkDeviceCreateInfo *info, arena *memory)
{
    const layer_instance *instance = device->instance;
    VkPhysicalDeviceProperties2 properties = {.sType =
                                                  VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2};

    instance->next.GetPhysicalDeviceProperties(physical, &properties.properties);
    const uint32_t api_version = instance->api_version < properties.properties.apiVersion
                                     ? instance->api_version
                                     : properties.properties.apiVersion;
    const PFN_vkGetPhysicalDeviceProperties2 get_chain =
        api_version >= VK_API_VERSION_1_1 ? instance->next.GetPhysicalDeviceProperties2
        : instance->has_properties2       ? instance->next.GetPhysicalDeviceProperties2KHR
                                          : NULL;

    if (get_chain != NULL) {
        if (!chain_properties(&properties, api_version, info, memory)) {
            return false;
        }
        get_chain(physical, &properties);
    }
    const spvw_vulkan_info described = {.struct_size = sizeof described,
                                        .api_version = api_version,
                                        .extension_count = info->enabledExtensionCount,
                                        .extensions = info->ppEnabledExtensionNames,
                                        .enabled_features = info->pEnabledFeatures,
                                        .features = info->pNext,
                                        .properties = &properties};

    return note_format_flags(instance, physical, &properties.properties, memory) &&
           spvw_vulkan_device_init(device->model, spvw_vulkan_device_size(), &described, NULL) ==
               SPVW_OK;
}

static bool keep_extensions(layer_device *device, const VkDeviceCreateInfo *info)
{
    size_t byte_size = 1;

    for (uint32_t i = 0; i < info->enabledExtensionCount; i++) {
        byte_size += strlen(info->ppEnabledExtensionNames[i]) + 1;
    }
    char *next = heap_take(&device->memory, byte_size, VK_SYSTEM_ALLOCATION_SCOPE_DEVICE);

    if (next == NULL) {
        return false;
    }
    device->extensions = next;
    for (uint32_t i = 0; i < info->enabledExtensionCount; i++) {
        next = stpcpy(next, info->ppEnabledExtensionNames[i]) + 1;
    }
    *next = '\0';
    return true;
}

bool device_enables(const layer_device *device, const char *extension)
{
    const char *name = device->extensions;

    while (*name != '\0' && strcmp(name, extension) != 0) {
        name += strlen(name) + 1;
    }
    return *name != '\0';
}

bool device_learn(layer_device *device, VkPhysicalDevice physical, const VkDeviceCreateInfo *info)
{
    arena memory = {.from = &device->memory};

    device->model =
        heap_take(&device->memory, spvw_vulkan_device_size(), VK_SYSTEM_ALLOCATION_SCOPE_DEVICE);
    const bool is_learnt = device->model != NULL && keep_extensions(device, info) &&
                           fill_model(device, physical, info, &memory);

    arena_free(&memory);
    return is_learnt;
}
