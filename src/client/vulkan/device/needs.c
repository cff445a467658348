/* Finds what a module needs: checks it for a device that records demands, and tidies those. */
#include <spvwalk/needs.h>

#include <string.h>

#include "client/client.h"
#include "client/vulkan/device/facts.h"
#include "client/vulkan/device/record.h"
#include "parse/fault.h"
#include "parse/sized.h"

struct spvw_needs {
    spvw_vulkan_device device;
    spvw_demands demands;
    uint32_t minor; /* of the lowest Vulkan 1.x */
};

enum { ALIGNMENT = _Alignof(spvw_needs), OWN_BYTES = sizeof(spvw_needs) + ALIGNMENT - 1 };

_Static_assert(SPVW_NEED_VERSION == (int)SPVW_VK_IS_VERSION &&
                   SPVW_NEED_EXTENSION == (int)SPVW_VK_IS_EXTENSION &&
                   SPVW_NEED_FEATURE == (int)SPVW_VK_IS_FEATURE &&
                   SPVW_NEED_PROPERTY == (int)SPVW_VK_IS_PROPERTY,
               "an item's group is a need's kind");

/* Vulkan 1.0 with nothing optional, so that all else is demanded. */
static void start_needs(spvw_needs *needs)
{
    memset(needs, 0, sizeof *needs);
    spvw_vk_start(&needs->device, 0, 0);
    spvw_vk_settle(&needs->device);
    needs->device.target.max_version = SPVW_SPIRV_VERSION;
    needs->device.demands = &needs->demands;
}

static void demand_spirv_version(spvw_demands *demands, uint32_t version)
{
    const spvw_vk_choice choice = spvw_vk_choice_for_spirv(version >> 8 & 0xFF);

    spvw_record_choice(demands, &choice);
}

static uint32_t least_minor_of(const spvw_vk_choice *choice)
{
    uint32_t least = SPVW_VK_LATEST_MINOR;

    for (size_t i = 0; i < SPVW_VK_CHOICE_SIZE && choice->items[i] != SPVW_VK_NONE; i++) {
        const uint32_t minor = spvw_vk_items[choice->items[i]].minor;

        least = minor < least ? minor : least;
    }
    return least;
}

static uint32_t lowest_minor(const spvw_demands *demands)
{
    uint32_t lowest = 0;

    for (uint32_t item = 0; item < SPVW_VK_COUNT; item++) {
        if (demands->limits[item] != 0 && !spvw_vk_is_number((spvw_vk)item) &&
            spvw_vk_items[item].minor > lowest) {
            lowest = spvw_vk_items[item].minor;
        }
    }
    for (uint32_t i = 0; i < demands->choice_count; i++) {
        const uint32_t minor = least_minor_of(&demands->choices[i]);

        lowest = minor > lowest ? minor : lowest;
    }
    return lowest;
}

static bool is_lowest_version(const spvw_needs *needs, uint32_t item)
{
    return spvw_vk_items[item].group == SPVW_VK_IS_VERSION && item != SPVW_VK_NONE &&
           spvw_vk_items[item].minor <= needs->minor;
}

/* Whether the version or another need meets a choice. */
static bool is_met(const spvw_needs *needs, const spvw_vk_choice *choice)
{
    for (size_t i = 0; i < SPVW_VK_CHOICE_SIZE; i++) {
        const spvw_vk item = (spvw_vk)choice->items[i];

        if (is_lowest_version(needs, item) ||
            (needs->demands.limits[item] & (spvw_vk_is_mask(item) ? choice->bit : 1)) != 0) {
            return true;
        }
    }
    return false;
}

/* Whether each way of `narrow` is also one of `wide`. */
static bool is_within(const spvw_vk_choice *narrow, const spvw_vk_choice *wide)
{
    for (size_t i = 0; i < SPVW_VK_CHOICE_SIZE && narrow->items[i] != SPVW_VK_NONE; i++) {
        bool is_there = false;

        for (size_t j = 0; j < SPVW_VK_CHOICE_SIZE; j++) {
            is_there |= wide->items[j] == narrow->items[i];
        }
        if (!is_there) {
            return false;
        }
    }
    return narrow->bit == wide->bit;
}

/* Whether the choice at `index` follows from one before `kept`, or from one after itself. */
static bool is_implied(const spvw_demands *demands, uint32_t index, uint32_t kept)
{
    for (uint32_t other = 0; other < demands->choice_count; other++) {
        if ((other < kept || other > index) &&
            is_within(&demands->choices[other], &demands->choices[index])) {
            return true;
        }
    }
    return false;
}

static void tidy(spvw_needs *needs)
{
    spvw_demands *demands = &needs->demands;
    uint32_t kept = 0;

    needs->minor = lowest_minor(demands);
    for (uint32_t minor = 0; minor <= needs->minor; minor++) {
        demands->limits[SPVW_VK_VERSION_1_0 + minor] = 0;
    }
    for (uint32_t i = 0; i < demands->choice_count; i++) {
        if (!is_met(needs, &demands->choices[i]) && !is_implied(demands, i, kept)) {
            demands->choices[kept++] = demands->choices[i];
        }
    }
    demands->choice_count = kept;
}

size_t spvw_needs_scratch_size(const void *module, size_t byte_size, const spvw_options *options)
{
    const spvw_target any_vulkan = {.client = &spvw_vulkan_client};
    spvw_options adopted;

    spvw_options_adopt(&adopted, options, NULL);
    adopted.target = &any_vulkan;
    const size_t size = spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_FULL, &adopted);

    return size < SIZE_MAX - OWN_BYTES ? size + OWN_BYTES : SIZE_MAX;
}

spvw_status spvw_needs_find(const spvw_needs **found, const void *module, size_t byte_size,
                            const spvw_options *options, void *scratch, size_t scratch_size,
                            spvw_error *error)
{
    spvw_options adopted;
    spvw_module *view;
    spvw_status status = SPVW_ERR_SCRATCH_TOO_SMALL;

    *found = NULL;
    if (!spvw_options_adopt(&adopted, options, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if (scratch != NULL && scratch_size >= OWN_BYTES) {
        spvw_needs *needs = (spvw_needs *)((char *)scratch + (0 - (uintptr_t)scratch) % ALIGNMENT);

        start_needs(needs);
        adopted.target = &needs->device.target;
        status = spvw_module_check(&view, module, byte_size, &adopted, (char *)scratch + OWN_BYTES,
                                   scratch_size - OWN_BYTES, error);
        if (status == SPVW_OK) {
            demand_spirv_version(&needs->demands, view->header.version);
            tidy(needs);
            *found = needs;
        }
    }
    return status != SPVW_ERR_SCRATCH_TOO_SMALL
               ? status
               : spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL,
                                 spvw_needs_scratch_size(module, byte_size, options));
}

uint32_t spvw_needs_api_version(const spvw_needs *needs)
{
    return SPVW_VULKAN_VERSION(1, needs->minor);
}

spvw_block_layout spvw_needs_block_layout(const spvw_needs *needs)
{
    return needs->demands.layout;
}

/* The needs are each lone item, a mask's bits one by one, and then the choices. This finds the
 * lone one at `*index`, or else gives SPVW_VK_NONE and takes their count from `*index`. */
static spvw_vk find_lone_need(const spvw_demands *demands, size_t *index, int64_t *value)
{
    for (uint32_t item = 1; item < SPVW_VK_COUNT; item++) {
        for (int64_t rest = demands->limits[item]; rest != 0; rest -= *value) {
            *value = spvw_vk_is_mask((spvw_vk)item) ? rest & -rest : rest;
            if ((*index)-- == 0) {
                return (spvw_vk)item;
            }
        }
    }
    return SPVW_VK_NONE;
}

size_t spvw_needs_count(const spvw_needs *needs)
{
    size_t left = SIZE_MAX;
    int64_t value;

    find_lone_need(&needs->demands, &left, &value);
    return SIZE_MAX - left + needs->demands.choice_count;
}

static void describe_way(const spvw_needs *needs, spvw_vk item, int64_t value, spvw_need_way *way)
{
    const spvw_vk_item *row = &spvw_vk_items[item];

    memset(way, 0, sizeof *way);
    way->kind = row->group;
    way->fact = spvw_vk_fact(item, value);
    if (spvw_vk_is_number(item) && way->fact.enumerant == NULL) {
        way->kind = row->is_floor ? SPVW_NEED_AT_MOST : SPVW_NEED_AT_LEAST;
    } else if (!is_lowest_version(needs, row->sources[0])) {
        for (size_t i = 0; i < SPVW_VK_CHOICE_SIZE && row->sources[i] != SPVW_VK_NONE; i++) {
            way->sources[way->source_count++] = spvw_vk_name((spvw_vk)row->sources[i]);
        }
    }
}

bool spvw_needs_way(const spvw_needs *needs, size_t need, size_t index, spvw_need_way *way)
{
    int64_t value = 0;
    spvw_vk item = find_lone_need(&needs->demands, &need, &value);

    if (item != SPVW_VK_NONE) {
        item = index == 0 ? item : SPVW_VK_NONE;
    } else if (need < needs->demands.choice_count && index < SPVW_VK_CHOICE_SIZE) {
        item = (spvw_vk)needs->demands.choices[need].items[index];
        value = spvw_vk_is_mask(item) ? needs->demands.choices[need].bit : 1;
    }
    if (item != SPVW_VK_NONE) {
        describe_way(needs, item, value, way);
    }
    return item != SPVW_VK_NONE;
}
