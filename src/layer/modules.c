/* Checks code as it is written, and keeps it for as long as its shader module lives. */
#include <string.h>

#include "call.h"

/* The scratch that nearly every real module passes in. */
static size_t usual_scratch_size(size_t byte_size)
{
    return (byte_size <= SPVW_DEFAULT_MAX_BYTE_SIZE ? byte_size + byte_size / 4 : 0) +
           3 * (size_t)1024;
}

void code_release(void *code)
{
    checked_code *own = code;

    if (own != NULL && entry_release(&own->entry)) {
        heap_free(own->memory, own->more_scratch);
        heap_free(own->memory, own);
    }
}

/* The scratch is kept with the module, so the worst case is taken only where it is needed. Returns
 * false for want of memory. */
static bool open_view(const layer_device *device, checked_code *code, spvw_error *error)
{
    const spvw_options options = {.struct_size = sizeof options,
                                  .flags =
                                      SPVW_OPTION_BEFORE_PIPELINE |
                                      (device->instance->settings.strict ? SPVW_OPTION_STRICT : 0u),
                                  .target = spvw_vulkan_device_target(device->model)};
    void *scratch = (char *)code->words + code->byte_size;
    size_t size = usual_scratch_size(code->byte_size);

    while (spvw_module_check(&code->view, code->words, code->byte_size, &options, scratch, size,
                             error) == SPVW_ERR_SCRATCH_TOO_SMALL &&
           error->needed_bytes > size) {
        size = error->needed_bytes;
        heap_free(code->memory, code->more_scratch);
        scratch = code->more_scratch =
            heap_take(code->memory, size, VK_SYSTEM_ALLOCATION_SCOPE_OBJECT);
        if (scratch == NULL) {
            return false;
        }
    }
    return true;
}

static VkResult judge(layer_call *call, checked_code *code)
{
    const uint32_t first = code->byte_size >= 4 ? code->words[0] : 0;
    spvw_error error;

    if (first != SPVW_MAGIC && !call->makes_shader_objects &&
        device_enables(call->device, "VK_NV_glsl_shader")) {
        return VK_SUCCESS;
    }
    if (first == __builtin_bswap32(SPVW_MAGIC)) {
        return call_refuse(call, &(finding){.vuid = VUID_OF_CODE("pCode-08736"),
                                            .text = "the words are not in the host's byte order",
                                            .codes = {code}});
    }
    if (!open_view(call->device, code, &error)) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    return code->view != NULL ? VK_SUCCESS : code_judge_fault(call, code, &error);
}

VkResult code_check(layer_call *call, const void *given, size_t byte_size, checked_code **code)
{
    const heap *memory = &call->device->memory;

    byte_size = given != NULL ? byte_size : 0;
    /* One word past the limit is enough for a refusal. */
    if (byte_size > SPVW_DEFAULT_MAX_BYTE_SIZE && !call->device->instance->settings.warn_only) {
        byte_size = SPVW_DEFAULT_MAX_BYTE_SIZE + 4;
    }
    checked_code *own =
        byte_size < SIZE_MAX / 2
            ? heap_take(memory, sizeof *own + byte_size + usual_scratch_size(byte_size),
                        VK_SYSTEM_ALLOCATION_SCOPE_OBJECT)
            : NULL;

    *code = NULL;
    if (own == NULL) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    *own = (checked_code){.memory = memory, .byte_size = byte_size};
    entry_start(&own->entry);
    if (byte_size != 0) {
        memcpy(own->words, given, byte_size);
    }
    const VkResult result = judge(call, own);

    if (result == VK_SUCCESS) {
        *code = own;
    } else {
        code_release(own);
    }
    return result;
}

VKAPI_ATTR VkResult VKAPI_CALL layer_CreateShaderModule(VkDevice handle,
                                                        const VkShaderModuleCreateInfo *given,
                                                        const VkAllocationCallbacks *allocator,
                                                        VkShaderModule *module)
{
    layer_call call = call_start(handle, "vkCreateShaderModule");
    VkShaderModuleCreateInfo info = *given;
    checked_code *code;
    VkResult result = code_check(&call, info.pCode, info.codeSize, &code);

    arena_free(&call.memory);
    if (result == VK_SUCCESS) {
        info.pCode = code->words;
        info.codeSize = code->byte_size;
        result = call.device->next.CreateShaderModule(handle, &info, allocator, module);
    }
    if (result == VK_SUCCESS) {
        table_add(&call.device->modules, (uint64_t)*module, &code->entry);
    } else {
        code_release(code);
        *module = VK_NULL_HANDLE;
    }
    return result;
}

/* The record goes first, since another thread may get the handle as soon as the driver frees it. */
VKAPI_ATTR void VKAPI_CALL layer_DestroyShaderModule(VkDevice handle, VkShaderModule module,
                                                     const VkAllocationCallbacks *allocator)
{
    layer_device *device = device_of(handle);

    code_release(table_remove(&device->modules, (uint64_t)module));
    device->next.DestroyShaderModule(handle, module, allocator);
}
