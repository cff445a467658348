/* Checks code as it is written, and keeps it for as long as its shader module lives. */
#include <string.h>

#include "call.h"

#define VUID_OF_CODE(rest) "VUID-VkShaderModuleCreateInfo-" rest

/* This much more than twice its size is enough scratch for nearly every real module. */
enum { SPARE_SCRATCH = 6 * 1024 };

void code_release(void *code)
{
    checked_code *own = code;

    if (own != NULL && entry_release(&own->entry)) {
        heap_free(own->memory, own->scratch);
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
    size_t size = code->byte_size <= SPVW_DEFAULT_MAX_BYTE_SIZE ? 2 * code->byte_size : 0;

    for (size += SPARE_SCRATCH;; size = error->needed_bytes) {
        heap_free(code->memory, code->scratch);
        code->scratch = heap_take(code->memory, size, VK_SYSTEM_ALLOCATION_SCOPE_OBJECT);
        if (code->scratch == NULL) {
            return false;
        }
        if (spvw_module_check(&code->view, code->words, code->byte_size, &options, code->scratch,
                              size, error) != SPVW_ERR_SCRATCH_TOO_SMALL ||
            error->needed_bytes <= size) {
            return true;
        }
    }
}

static bool is_newer(const spvw_error *error)
{
    switch (error->code) {
    case SPVW_CODE_UNKNOWN_VERSION:
    case SPVW_CODE_UNKNOWN_OPCODE:
    case SPVW_CODE_UNKNOWN_ENUMERANT:
    case SPVW_CODE_UNKNOWN_MASK_BIT:
    case SPVW_CODE_UNKNOWN_IMPORT:
    case SPVW_CODE_UNKNOWN_EXT_INST:
    case SPVW_CODE_OMITTED_IMPORT:
        return true;
    default:
        return false;
    }
}

/* All that the grammar does know must still be well formed. */
static VkResult judge_newer(layer_call *call, const checked_code *code, const spvw_error *newer)
{
    const spvw_options options = {.struct_size = sizeof options,
                                  .flags = SPVW_OPTION_ALLOW_UNKNOWN};
    const size_t size =
        spvw_scratch_size_with(code->words, code->byte_size, SPVW_LEVEL_GRAMMAR, &options);
    void *scratch = arena_take(&call->memory, size, 1);
    spvw_error error;

    if (scratch == NULL) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    if (spvw_read(code->words, code->byte_size, &options, NULL, scratch, size, &error) != SPVW_OK) {
        return call_refuse_code(call, code, &error, VUID_OF_CODE("pCode-08737"));
    }
    call_pass_newer(call, newer);
    return VK_SUCCESS;
}

static VkResult judge(layer_call *call, checked_code *code)
{
    const bool has_magic = code->byte_size >= 4 && code->words[0] == SPVW_MAGIC;
    spvw_error error;

    if (!has_magic && call->device->takes_glsl && !call->makes_shader_objects) {
        return VK_SUCCESS;
    }
    if (!open_view(call->device, code, &error)) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    if (!has_magic && (code->view != NULL || is_newer(&error))) {
        code->view = NULL;
        return call_refuse(call, &(finding){.vuid = VUID_OF_CODE("pCode-08736"),
                                            .text = "the words are not in the host's byte order",
                                            .codes = {code}});
    }
    if (code->view != NULL) {
        return VK_SUCCESS;
    }
    if (is_newer(&error) && !call->device->instance->settings.refuse_newer) {
        return judge_newer(call, code, &error);
    }
    return call_refuse_code(call, code, &error,
                            code->byte_size % 4 != 0 ? VUID_OF_CODE("codeSize-08735")
                                                     : VUID_OF_CODE("pCode-08737"));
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
        byte_size < SIZE_MAX - sizeof *own
            ? heap_take(memory, sizeof *own + byte_size, VK_SYSTEM_ALLOCATION_SCOPE_OBJECT)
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
