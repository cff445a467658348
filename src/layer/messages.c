/* Keeps the application's messengers, and calls them. */
#include "messages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct messenger {
    struct messenger *next;
    VkDebugUtilsMessengerEXT handle;
    VkDebugUtilsMessengerCreateInfoEXT info;
} messenger;

VKAPI_ATTR VkResult VKAPI_CALL layer_CreateDebugUtilsMessengerEXT(
    VkInstance handle, const VkDebugUtilsMessengerCreateInfoEXT *info,
    const VkAllocationCallbacks *allocator, VkDebugUtilsMessengerEXT *made)
{
    layer_instance *instance = instance_of(handle);
    messenger *own = heap_take(&instance->memory, sizeof *own, VK_SYSTEM_ALLOCATION_SCOPE_OBJECT);
    const VkResult result =
        own != NULL ? instance->next.CreateDebugUtilsMessengerEXT(handle, info, allocator, made)
                    : VK_ERROR_OUT_OF_HOST_MEMORY;

    if (result != VK_SUCCESS) {
        heap_free(&instance->memory, own);
        return result;
    }
    pthread_mutex_lock(&instance->messenger_lock);
    *own = (messenger){instance->messengers, *made, *info};
    instance->messengers = own;
    pthread_mutex_unlock(&instance->messenger_lock);
    return VK_SUCCESS;
}

VKAPI_ATTR void VKAPI_CALL layer_DestroyDebugUtilsMessengerEXT(
    VkInstance handle, VkDebugUtilsMessengerEXT ended, const VkAllocationCallbacks *allocator)
{
    layer_instance *instance = instance_of(handle);

    pthread_mutex_lock(&instance->messenger_lock);
    messenger **link = &instance->messengers;

    while (*link != NULL && (*link)->handle != ended) {
        link = &(*link)->next;
    }
    messenger *own = *link;

    if (own != NULL) {
        *link = own->next;
    }
    pthread_mutex_unlock(&instance->messenger_lock);
    heap_free(&instance->memory, own);
    instance->next.DestroyDebugUtilsMessengerEXT(handle, ended, allocator);
}

void messengers_free(layer_instance *instance)
{
    for (messenger *own; (own = instance->messengers) != NULL;) {
        instance->messengers = own->next;
        heap_free(&instance->memory, own);
    }
}

/* Returns whether the messenger takes such a message. */
static bool offer(const VkDebugUtilsMessengerCreateInfoEXT *to, const message *sent)
{
    const VkDebugUtilsMessageSeverityFlagBitsEXT severity =
        sent->is_error ? VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT
                       : VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
    const VkDebugUtilsMessageTypeFlagsEXT type = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
    const bool is_vuid = strncmp(sent->id, "VUID-", 5) == 0;
    const VkDebugUtilsObjectNameInfoEXT object = {
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT,
        .objectType = VK_OBJECT_TYPE_DEVICE,
        .objectHandle = (uintptr_t)sent->device};
    const VkDebugUtilsMessengerCallbackDataEXT data = {
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CALLBACK_DATA_EXT,
        .pMessageIdName = sent->id,
        .messageIdNumber = is_vuid ? (int32_t)strtol(strrchr(sent->id, '-') + 1, NULL, 10) : 0,
        .pMessage = sent->text,
        .objectCount = sent->device != NULL,
        .pObjects = &object};

    if ((to->messageSeverity & severity) == 0 || (to->messageType & type) == 0) {
        return false;
    }
    to->pfnUserCallback(severity, type, &data, to->pUserData);
    return true;
}

static void print(const message *sent)
{
    fprintf(stderr, LAYER_NAME ": %s: %s\n", sent->is_error ? "error" : "warning", sent->text);
}

void message_send(layer_instance *instance, const message *sent)
{
    bool is_taken = false;

    pthread_mutex_lock(&instance->messenger_lock);
    for (const messenger *own = instance->messengers; own != NULL; own = own->next) {
        is_taken |= offer(&own->info, sent);
    }
    pthread_mutex_unlock(&instance->messenger_lock);
    if (!is_taken) {
        print(sent);
    }
}

void message_send_early(const void *chain, const message *sent)
{
    bool is_taken = false;

    for (const void *to =
             find_structure(chain, VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT);
         to != NULL; to = next_structure(to)) {
        is_taken |= offer(to, sent);
    }
    if (!is_taken) {
        print(sent);
    }
}
