/* The --device-* options, which describe what a device supports. */
#include "device.h"

#include <stdlib.h>
#include <string.h>

#include "arguments.h"

const char device_help[] =
    "\nA module that needs more than the device has is refused as unsupported. A LIST is names\n"
    "with commas between them. An empty one allows nothing, and an option left out allows all.\n\n"
    "  --device-version 1.N             the highest version\n"
    "  --device-capabilities LIST       such as Shader,Int64; each brings those that it implies\n"
    "  --device-extensions LIST         such as SPV_KHR_multiview\n"
    "  --device-imports LIST            such as GLSL.std.450; NonSemantic. stands for all such\n"
    "  --device-execution-models LIST   such as Vertex,Fragment\n"
    "  --device-addressing-models LIST  such as Logical\n"
    "  --device-memory-models LIST      such as GLSL450,Vulkan\n";

spvw_device device_unlimited(void)
{
    const spvw_device device = {sizeof device,   SPVW_SPIRV_VERSION, SPVW_DEVICE_ANY,
                                SPVW_DEVICE_ANY, SPVW_DEVICE_ANY,    SPVW_DEVICE_ANY,
                                SPVW_DEVICE_ANY, SPVW_DEVICE_ANY};

    return device;
}

/* The lists are this file's own, though the library's view of them is const. */
static void *owned(const void *list)
{
    return (void *)(uintptr_t)list; /* NOLINT(performance-no-int-to-ptr) */
}

void device_free(spvw_device *device)
{
    free(owned(device->capabilities.values));
    free(owned(device->extensions.names));
    free(owned(device->ext_sets.values));
    free(owned(device->execution_models.values));
    free(owned(device->addressing_models.values));
    free(owned(device->memory_models.values));
}

static int set_version(spvw_device *device, const char *text)
{
    if (strlen(text) != 3 || strncmp(text, "1.", 2) != 0 || text[2] < '0' || text[2] > '9') {
        return usage_error("--device-version takes a version such as 1.3, not", text);
    }
    device->max_version = SPVW_MAKE_VERSION(1, text[2] - '0');
    return EXIT_GOOD;
}

static int add_names(spvw_device_names *list, char *text)
{
    list->support = SPVW_SUPPORT_LISTED;
    for (const char *name = strtok(text, ", "); name != NULL; name = strtok(NULL, ", ")) {
        const char **names = reallocate(owned(list->names), (list->count + 1) * sizeof *names);

        names[list->count++] = name;
        list->names = names;
    }
    return EXIT_GOOD;
}

/* Every "NonSemantic." name that the grammar lacks selects the same set. Only the bare prefix may
 * mean that here, or naming one such set would allow them all. */
static bool find_set(const char *name, uint32_t *set)
{
    *set = spvw_ext_set_from_name(name);
    return *set != SPVW_EXT_SET_UNKNOWN &&
           (*set != SPVW_EXT_SET_NON_SEMANTIC || strcmp(name, "NonSemantic.") == 0);
}

/* `kind` is the enumeration's, or 0 for instruction sets. */
static int add_values(spvw_device_values *list, uint32_t kind, char *text, const char *problem)
{
    list->support = SPVW_SUPPORT_LISTED;
    for (const char *name = strtok(text, ", "); name != NULL; name = strtok(NULL, ", ")) {
        uint32_t *values = reallocate(owned(list->values), (list->count + 1) * sizeof *values);
        uint32_t *added = &values[list->count++];

        list->values = values;
        if (kind == 0 ? !find_set(name, added) : !spvw_enumerant_from_name(kind, name, added)) {
            return usage_error(problem, name);
        }
    }
    return EXIT_GOOD;
}

int device_apply(spvw_device *device, int option, char *value)
{
    switch (option) {
    case OPTION_DEVICE_VERSION:
        return set_version(device, value);
    case OPTION_DEVICE_CAPABILITIES:
        return add_values(&device->capabilities, SPVW_KIND_CAPABILITY, value, "unknown capability");
    case OPTION_DEVICE_EXTENSIONS:
        return add_names(&device->extensions, value);
    case OPTION_DEVICE_IMPORTS:
        return add_values(&device->ext_sets, 0, value, "unknown instruction set");
    case OPTION_DEVICE_EXECUTION_MODELS:
        return add_values(&device->execution_models, SPVW_KIND_EXECUTION_MODEL, value,
                          "unknown execution model");
    case OPTION_DEVICE_ADDRESSING_MODELS:
        return add_values(&device->addressing_models, SPVW_KIND_ADDRESSING_MODEL, value,
                          "unknown addressing model");
    default:
        return add_values(&device->memory_models, SPVW_KIND_MEMORY_MODEL, value,
                          "unknown memory model");
    }
}
