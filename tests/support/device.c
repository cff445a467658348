/* Makes Vulkan devices from text. */
#include "device.h"

#include <criterion/criterion.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "client/vulkan/device/device.h"

static void add_word(spvw_vulkan_device *device, char *word)
{
    const char *name = strsep(&word, "=");
    spvw_vulkan_fact fact = {NULL, name + (*name == '-'), NULL, *name != '-'};

    if (word != NULL && isalpha((unsigned char)*word)) {
        fact.enumerant = word;
    } else if (word != NULL) {
        fact.value = strtod(word, NULL);
    }
    if (spvw_vulkan_device_add(device, &fact) != SPVW_OK) {
        cr_assert_fail("a device cannot have %s", name);
    }
}

static void add_the_rest(spvw_vulkan_device *device)
{
    for (spvw_vk item = 0; item < SPVW_VK_COUNT; item++) {
        if (spvw_vk_items[item].group != SPVW_VK_IS_VERSION && !spvw_vk_is_number(item) &&
            (device->states[item] & SPVW_VK_GIVEN) == 0 && item != SPVW_VK_KHR_PORTABILITY_SUBSET) {
            spvw_vk_give(device, item, spvw_vk_is_mask(item) ? UINT32_MAX : 1);
        }
    }
    spvw_vk_settle(device);
}

spvw_vulkan_device *device_from(const char *text)
{
    static spvw_vulkan_device devices[16];
    static size_t calls;
    spvw_vulkan_device *device = &devices[calls++ % 16];
    char *words = strdup(text), *rest = words;
    bool has_all = false;

    spvw_vk_start(device, (uint32_t)atoi(strsep(&rest, " ") + 2), 0);
    for (char *word; (word = strsep(&rest, " ")) != NULL;) {
        if (strcmp(word, "all") == 0) {
            has_all = true;
        } else if (strcmp(word, "guarantees") == 0) {
            device->flags = SPVW_VULKAN_GUARANTEES;
        } else if (*word != '\0') {
            add_word(device, word);
        }
    }
    free(words);
    spvw_vk_settle(device);
    if (has_all) {
        add_the_rest(device);
    }
    return device;
}

const spvw_target *target_from(const char *text)
{
    return text != NULL && isdigit((unsigned char)*text)
               ? spvw_vulkan_device_target(device_from(text))
               : spvw_target_find(text);
}
