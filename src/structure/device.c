/* The device gate: holds what a module declares against what the caller supports. */
#include "structure/device.h"

#include "grammar/tables.h"
#include "parse/sized.h"

/* A copy would not fit the level's state, so each of the few uses makes its own. */
static bool adopt_device(spvw_device *copy, const spvw_device *given, spvw_error *error)
{
    return SPVW_ADOPT(spvw_device, memory_models, copy, given, error);
}

static bool list_is_usable(uint32_t support, const void *items, size_t count)
{
    return support == SPVW_SUPPORT_ANY ||
           (support == SPVW_SUPPORT_LISTED && (items != NULL || count == 0));
}

static bool values_are_usable(const spvw_device_values *list)
{
    return list_is_usable(list->support, list->values, list->count);
}

static bool fields_are_usable(const spvw_device *device)
{
    return (device->max_version & 0xFFFF00FFu) == SPVW_MAKE_VERSION(1, 0) &&
           values_are_usable(&device->capabilities) &&
           list_is_usable(device->extensions.support, device->extensions.names,
                          device->extensions.count) &&
           values_are_usable(&device->ext_sets) && values_are_usable(&device->execution_models) &&
           values_are_usable(&device->addressing_models) &&
           values_are_usable(&device->memory_models);
}

bool spvw_device_is_usable(const spvw_device *given, spvw_error *error)
{
    spvw_device device;

    if (!adopt_device(&device, given, error)) {
        return false;
    }
    if (!fields_are_usable(&device)) {
        spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
        return false;
    }
    return true;
}

bool spvw_device_check_version(spvw_structure *state)
{
    enum { VERSION_OFFSET = 1 };
    spvw_error *error = state->error;
    spvw_device device;

    adopt_device(&device, state->device, NULL);
    if (state->features.version <= device.max_version) {
        return true;
    }
    spvw_fault(error, SPVW_CODE_UNSUPPORTED_VERSION, VERSION_OFFSET);
    error->value = state->features.version;
    error->expected = device.max_version;
    return false;
}

static bool lists_value(const spvw_device_values *list, uint32_t value)
{
    for (size_t i = 0; list->support == SPVW_SUPPORT_LISTED && i < list->count; i++) {
        if (list->values[i] == value) {
            return true;
        }
    }
    return list->support == SPVW_SUPPORT_ANY;
}

static bool implies_capability(const spvw_device_values *list, uint32_t capability)
{
    spvw_features implied = {0};

    for (size_t i = 0; i < list->count; i++) {
        spvw_features_add_capability(&implied, list->values[i]);
    }
    return spvw_features_has_capability(&implied, capability);
}

/* What the module already has, a capability that passed implies or is. */
static bool check_capability(spvw_structure *state, const spvw_inst *inst, uint32_t word,
                             const spvw_device_values *list)
{
    const uint32_t capability = inst->words[word];

    return spvw_features_has_capability(&state->features, capability) ||
           lists_value(list, capability) || implies_capability(list, capability) ||
           spvw_structure_fail(state, SPVW_CODE_UNSUPPORTED_CAPABILITY, inst, word);
}

static bool check_extension(spvw_structure *state, const spvw_inst *inst, uint32_t word,
                            const spvw_device_names *list)
{
    const spvw_string name = spvw_inst_string(inst, word);

    for (size_t i = 0; list->support == SPVW_SUPPORT_LISTED && i < list->count; i++) {
        if (list->names[i] != NULL && spvw_string_equals(name, list->names[i])) {
            return true;
        }
    }
    return list->support == SPVW_SUPPORT_ANY ||
           spvw_structure_fail(state, SPVW_CODE_UNSUPPORTED_EXTENSION, inst, word);
}

static bool check_import(spvw_structure *state, const spvw_inst *inst,
                         const spvw_device_values *list)
{
    return lists_value(list, inst->ext_set) ||
           (spvw_ext_set_is_non_semantic(inst->ext_set) &&
            lists_value(list, SPVW_EXT_SET_NON_SEMANTIC)) ||
           spvw_structure_fail(state, SPVW_CODE_UNSUPPORTED_IMPORT, inst, 2);
}

static bool check_model(spvw_structure *state, const spvw_inst *inst, uint32_t word,
                        const spvw_device_values *list)
{
    return lists_value(list, inst->words[word]) ||
           spvw_structure_fail(state, SPVW_CODE_UNSUPPORTED_MODEL, inst, word);
}

bool spvw_device_check(spvw_structure *state, const spvw_inst *inst)
{
    spvw_device device;

    adopt_device(&device, state->device, NULL);
    switch (inst->opcode) {
    case SPVW_OP_CAPABILITY:
        return check_capability(state, inst, 1, &device.capabilities);
    case SPVW_OP_CONDITIONAL_CAPABILITY_INTEL:
        return check_capability(state, inst, 2, &device.capabilities);
    case SPVW_OP_EXTENSION:
        return check_extension(state, inst, 1, &device.extensions);
    case SPVW_OP_CONDITIONAL_EXTENSION_INTEL:
        return check_extension(state, inst, 2, &device.extensions);
    case SPVW_OP_EXT_INST_IMPORT:
        return check_import(state, inst, &device.ext_sets);
    case SPVW_OP_MEMORY_MODEL:
        return check_model(state, inst, 1, &device.addressing_models) &&
               check_model(state, inst, 2, &device.memory_models);
    case SPVW_OP_ENTRY_POINT:
        return check_model(state, inst, 1, &device.execution_models);
    case SPVW_OP_CONDITIONAL_ENTRY_POINT_INTEL:
        return check_model(state, inst, 2, &device.execution_models);
    default:
        return true;
    }
}
