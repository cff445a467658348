/* Fills a device from Vulkan's own structures. */
#include <string.h>

#include "client/vulkan/device/device.h"
#include "client/vulkan/device/offsets.h"
#include "parse/fault.h"
#include "parse/sized.h"

/* How every structure of a chain starts. */
typedef struct chain_link {
    uint32_t type;
    const void *next;
} chain_link;

typedef struct member_row {
    uint32_t type; /* of the structure */
    uint16_t offset, item;
} member_row;

#include "client/vulkan/device/generated/members.inc"

enum {
    FEATURES_2 = 1000059000, /* a link, and then a VkPhysicalDeviceFeatures */
    LONGEST_CHAIN = 4096     /* far more than Vulkan has structures: it must be a loop */
};

static int64_t read_member(spvw_vk item, const char *member)
{
    enum { VULKAN_32_BIT_ONLY, VULKAN_ALL };
    enum { LARGEST_POWER = 39 };
    uint32_t word;
    uint64_t wide;

    memcpy(&word, member, sizeof word);
    switch (spvw_vk_items[item].type) {
    case SPVW_VK_BOOLEAN:
        return word != 0;
    case SPVW_VK_WIDE:
        memcpy(&wide, member, sizeof wide);
        return wide < UINT32_MAX ? (int64_t)wide : UINT32_MAX;
    case SPVW_VK_SIGNED:
        return (int32_t)word;
    case SPVW_VK_FLOAT:
        return spvw_vk_fixed_point(word, LARGEST_POWER);
    case SPVW_VK_INDEPENDENCE:
        return word == VULKAN_ALL           ? SPVW_VK_INDEPENDENCE_ALL
               : word == VULKAN_32_BIT_ONLY ? SPVW_VK_INDEPENDENCE_32_BIT_ONLY
                                            : SPVW_VK_INDEPENDENCE_NONE;
    default:
        return word;
    }
}

/* `members` is what follows the link of a structure of that type. */
static void read_structure(spvw_vulkan_device *device, uint32_t type, const char *members)
{
    for (size_t i = 0; i < sizeof member_rows / sizeof member_rows[0]; i++) {
        const spvw_vk item = (spvw_vk)member_rows[i].item;

        if (member_rows[i].type == type) {
            spvw_vk_give(device, item,
                         read_member(item, members + (member_rows[i].offset - sizeof(chain_link))));
        }
    }
}

static bool read_chain(spvw_vulkan_device *device, const void *chain)
{
    for (uint32_t length = 0; chain != NULL && length < LONGEST_CHAIN; length++) {
        chain_link link;

        memcpy(&link, chain, sizeof link);
        read_structure(device, link.type, (const char *)chain + sizeof link);
        chain = link.next;
    }
    return chain == NULL;
}

static void read_extensions(spvw_vulkan_device *device, const spvw_vulkan_info *info)
{
    for (size_t i = 0; info->extensions != NULL && i < info->extension_count; i++) {
        const char *name = info->extensions[i];
        const spvw_vk item = name != NULL ? spvw_vk_find(name) : SPVW_VK_NONE;

        if (spvw_vk_items[item].group == SPVW_VK_IS_EXTENSION) {
            spvw_vk_give(device, item, 1);
        }
    }
}

static spvw_status refuse_argument(spvw_error *error, const char *message)
{
    const spvw_status status = spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);

    if (error != NULL) {
        error->internal.message = message;
    }
    return status;
}

spvw_status spvw_vulkan_device_init(spvw_vulkan_device *device, size_t byte_size,
                                    const spvw_vulkan_info *given, spvw_error *error)
{
    spvw_vulkan_info info;

    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the pointer's own size is meant */
    if (!SPVW_ADOPT(spvw_vulkan_info, properties, &info, given, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if (device == NULL || byte_size < sizeof *device) {
        return spvw_fault_call(error, SPVW_CODE_BUFFER_TOO_SMALL, sizeof *device);
    }
    if ((uintptr_t)device % _Alignof(spvw_vulkan_device) != 0) {
        return refuse_argument(error, "the device's memory is not aligned as for a pointer");
    }
    if (info.api_version != 0 && info.api_version >> 22 != 1) {
        return refuse_argument(error, "api_version is no version of Vulkan 1");
    }
    if ((info.flags & ~(uint32_t)SPVW_VULKAN_GUARANTEES) != 0) {
        return refuse_argument(error, "spvw_vulkan_info has a flag that is not known");
    }
    spvw_vk_start(device, info.api_version >> 12 & 0x3FF, info.flags);
    read_extensions(device, &info);
    if (info.enabled_features != NULL) {
        read_structure(device, FEATURES_2, info.enabled_features);
    }
    const bool is_read = read_chain(device, info.features) && read_chain(device, info.properties);

    spvw_vk_settle(device);
    return is_read ? spvw_no_fault(error, SPVW_OK)
                   : refuse_argument(error, "a pNext chain leads back into itself");
}
