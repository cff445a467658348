/* Tells a module that is newer than the layer's tables from one that is wrong. */
#include <stdio.h>
#include <string.h>

#include "call.h"

#include "layer/generated/extensions.inc"

static bool is_past_grammar(const spvw_error *error)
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

/* Vulkan's tables lack the extension, and the device enables its namesake. Khronos names that of
 * SPV_KHR_abort either VK_KHR_abort or VK_KHR_shader_abort. */
static bool is_past_registry(const layer_device *device, spvw_string extension)
{
    char name[VK_MAX_EXTENSION_NAME_SIZE];
    char namesake[sizeof name + sizeof "shader_"];

    spvw_string_copy(extension, name, sizeof name);
    const char *rest = strncmp(name, "SPV_", 4) == 0 ? strchr(name + 4, '_') : NULL;

    if (rest == NULL ||
        lists_name(listed_extensions, sizeof listed_extensions / sizeof *listed_extensions, name)) {
        return false;
    }
    snprintf(namesake, sizeof namesake, "VK_%s", name + 4);
    if (device_enables(device, namesake)) {
        return true;
    }
    snprintf(namesake, sizeof namesake, "VK_%.*s_shader%s", (int)(rest - name) - 4, name + 4, rest);
    return device_enables(device, namesake);
}

typedef struct extension_search {
    const layer_device *device;
    bool is_found;
} extension_search;

static spvw_flow note_extension(void *user, const spvw_inst *inst)
{
    extension_search *search = user;

    if (inst->opcode == SPVW_OP_EXTENSION && !search->is_found) {
        search->is_found = is_past_registry(search->device, spvw_inst_string(inst, 1));
    }
    return SPVW_CONTINUE;
}

VkResult code_judge_fault(layer_call *call, const checked_code *code, const spvw_error *fault)
{
    const char *vuid =
        code->byte_size % 4 != 0 ? VUID_OF_CODE("codeSize-08735") : VUID_OF_CODE("pCode-08737");
    const bool is_unlisted =
        fault->code == SPVW_CODE_TARGET_CAPABILITY || fault->code == SPVW_CODE_TARGET_EXTENSION;

    if (call->device->instance->settings.refuse_newer || !(is_unlisted || is_past_grammar(fault))) {
        return call_refuse_code(call, code, fault, vuid);
    }
    /* All that the grammar does know must still be well formed. */
    const spvw_options options = {.struct_size = sizeof options,
                                  .flags = SPVW_OPTION_ALLOW_UNKNOWN};
    const size_t size =
        spvw_scratch_size_with(code->words, code->byte_size, SPVW_LEVEL_GRAMMAR, &options);
    void *scratch = arena_take(&call->memory, size, 1);
    extension_search search = {call->device, false};
    const spvw_visitor visitor = {sizeof visitor, &search, NULL, note_extension};
    spvw_error error;

    if (scratch == NULL) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    if (spvw_read(code->words, code->byte_size, &options, &visitor, scratch, size, &error) !=
        SPVW_OK) {
        return call_refuse_code(call, code, &error, vuid);
    }
    if (is_unlisted && !search.is_found) {
        return call_refuse_code(call, code, fault, vuid);
    }
    call_pass_newer(call, fault);
    return VK_SUCCESS;
}
