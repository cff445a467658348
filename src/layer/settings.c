/* Reads the settings: those of VK_EXT_layer_settings, and then the environment, which overrides. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "messages.h"

enum { WARN_ONLY, REFUSE_NEWER, STRICT, SAVE_FOLDER, SETTING_COUNT };

static const struct {
    const char *name, *variable;
} known[SETTING_COUNT] = {
    [WARN_ONLY] = {"warn_only", "VK_SPVWALK_CHECK_WARN_ONLY"},
    [REFUSE_NEWER] = {"refuse_newer", "VK_SPVWALK_CHECK_REFUSE_NEWER"},
    [STRICT] = {"strict", "VK_SPVWALK_CHECK_STRICT"},
    [SAVE_FOLDER] = {"save_folder", "VK_SPVWALK_CHECK_SAVE_FOLDER"},
};

static void complain(const void *chain, const char *name, const char *problem)
{
    char text[256];

    snprintf(text, sizeof text, "vkCreateInstance: the setting %.64s is ignored: %s", name,
             problem);
    message_send_early(chain, &(message){.id = "spvwalk-bad-setting", .text = text});
}

/* Puts one of the application's settings in `values`, as text. */
static void take_given(const void *chain, const VkLayerSettingEXT *given, const char **values)
{
    size_t index = 0;

    while (index < SETTING_COUNT && strcmp(known[index].name, given->pSettingName) != 0) {
        index++;
    }
    if (index == SETTING_COUNT) {
        complain(chain, given->pSettingName,
                 "there are only warn_only, refuse_newer, strict and save_folder");
    } else if (given->valueCount == 1 && given->type == VK_LAYER_SETTING_TYPE_STRING_EXT) {
        values[index] = *(const char *const *)given->pValues;
    } else if (given->valueCount == 1 && given->type == VK_LAYER_SETTING_TYPE_BOOL32_EXT &&
               index != SAVE_FOLDER) {
        values[index] = *(const VkBool32 *)given->pValues != VK_FALSE ? "true" : "false";
    } else {
        complain(chain, given->pSettingName,
                 index == SAVE_FOLDER ? "it takes one string" : "it takes one Boolean");
    }
}

static bool is_on(const void *chain, const char *const *values, size_t index)
{
    const char *value = values[index] != NULL ? values[index] : "0";

    if (strcmp(value, "1") == 0 || strcasecmp(value, "true") == 0) {
        return true;
    }
    if (strcmp(value, "0") != 0 && strcasecmp(value, "false") != 0) {
        complain(chain, known[index].name, "it takes 1, true, 0 or false");
    }
    return false;
}

bool settings_read(layer_instance *instance, const void *chain)
{
    const char *values[SETTING_COUNT] = {NULL};
    layer_settings *settings = &instance->settings;

    for (const VkLayerSettingsCreateInfoEXT *info =
             find_structure(chain, VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT);
         info != NULL; info = next_structure(info)) {
        for (uint32_t i = 0; i < info->settingCount; i++) {
            if (strcmp(info->pSettings[i].pLayerName, LAYER_NAME) == 0) {
                take_given(chain, &info->pSettings[i], values);
            }
        }
    }
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const char *value = getenv(known[i].variable);

        values[i] = value != NULL && *value != '\0' ? value : values[i];
    }
    settings->warn_only = is_on(chain, values, WARN_ONLY);
    settings->refuse_newer = is_on(chain, values, REFUSE_NEWER);
    settings->strict = is_on(chain, values, STRICT);
    if (values[SAVE_FOLDER] == NULL || *values[SAVE_FOLDER] == '\0') {
        return true;
    }
    const size_t byte_size = strlen(values[SAVE_FOLDER]) + 1;

    settings->save_folder =
        heap_take(&instance->memory, byte_size, VK_SYSTEM_ALLOCATION_SCOPE_INSTANCE);
    if (settings->save_folder != NULL) {
        memcpy(settings->save_folder, values[SAVE_FOLDER], byte_size);
    }
    return settings->save_folder != NULL;
}
