/* Lists the hostile shapes of every family, and assembles them. */
#include <stdlib.h>

#include "hostile_text.h"

const hostile_shape *hostile_shape_at(size_t index)
{
    static const hostile_shape *const families[] = {hostile_flow,   hostile_types,   hostile_calls,
                                                    hostile_groups, hostile_layouts, hostile_uses};

    for (size_t i = 0; i < sizeof families / sizeof families[0]; i++) {
        for (const hostile_shape *shape = families[i]; shape->name != NULL; shape++) {
            if (index-- == 0) {
                return shape;
            }
        }
    }
    return NULL;
}

spvw_options hostile_options(hostile_aim aim)
{
    return (spvw_options){.struct_size = sizeof(spvw_options),
                          .target =
                              aim == HOSTILE_CHECK_VULKAN ? spvw_target_find("vulkan1.3") : NULL};
}

test_module assemble_hostile(const hostile_shape *shape, int count)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    shape->write(out, count);
    fclose(out);

    const test_module module = assemble(text);
    free(text);
    for (size_t i = 0; shape->aim == HOSTILE_CHECK_SWAPPED && i < module.byte_size / 4; i++) {
        module.words[i] = __builtin_bswap32(module.words[i]);
    }
    return module;
}
