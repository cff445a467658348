/* The targets, by name. */
#include <string.h>

#include "client/client.h"
#include "client/opencl/declarations.h"
#include "client/opengl/declarations.h"
#include "client/vulkan/declarations.h"

enum {
    VULKAN1_0 = SPVW_WHEN_VULKAN,
    VULKAN1_1 = VULKAN1_0 | SPVW_WHEN_VULKAN1_1 | SPVW_WHEN_RELAX_BLOCK_LAYOUT,
    VULKAN1_2 = VULKAN1_1 | SPVW_WHEN_VULKAN1_2,
    VULKAN1_3 = VULKAN1_2 | SPVW_WHEN_VULKAN1_3,
    VULKAN1_4 = VULKAN1_3 | SPVW_WHEN_VULKAN1_4,
    OPENCL1_2 = SPVW_WHEN_OPENCL,
    OPENCL2_0 = OPENCL1_2 | SPVW_WHEN_OPENCL2_0,
    OPENCL2_1 = OPENCL2_0 | SPVW_WHEN_OPENCL2_1,
    OPENCL2_2 = OPENCL2_1 | SPVW_WHEN_OPENCL2_2,
    OPENCL3_0 = OPENCL2_2 | SPVW_WHEN_OPENCL3_0,
    OPENGL4_0 = SPVW_WHEN_OPENGL,
    OPENGL4_1 = OPENGL4_0 | SPVW_WHEN_OPENGL4_1,
    OPENGL4_2 = OPENGL4_1 | SPVW_WHEN_OPENGL4_2,
    OPENGL4_3 = OPENGL4_2 | SPVW_WHEN_OPENGL4_3,
    OPENGL4_5 = OPENGL4_3 | SPVW_WHEN_OPENGL4_5
};

/* `minor` is that of the latest SPIR-V version that the target takes. */
#define TARGET(text, minor, bits) {text}, SPVW_MAKE_VERSION(1, minor), SPVW_WHEN_TARGET | (bits)
#define VULKAN(name, minor, when)                                                                  \
    {                                                                                              \
        TARGET(name, minor, when), &spvw_vulkan_client,                                            \
        {                                                                                          \
            spvw_vulkan_judge_capability, spvw_vulkan_judge_extension                              \
        }                                                                                          \
    }
#define OPENCL(name, minor, when)                                                                  \
    {                                                                                              \
        TARGET(name, minor, when), &spvw_opencl_client,                                            \
        {                                                                                          \
            spvw_opencl_judge_capability, NULL                                                     \
        }                                                                                          \
    }
#define OPENGL(name, when)                                                                         \
    {                                                                                              \
        TARGET(name, 0, when), &spvw_opengl_client,                                                \
        {                                                                                          \
            spvw_opengl_judge_capability, NULL                                                     \
        }                                                                                          \
    }
#define UNIVERSAL(minor)                                                                           \
    {                                                                                              \
        TARGET("spv1." #minor, minor, 0), &spvw_universal_client,                                  \
        {                                                                                          \
            NULL, NULL                                                                             \
        }                                                                                          \
    }

static const spvw_target targets[] = {
    VULKAN("vulkan1.0", 0, VULKAN1_0),
    VULKAN("vulkan1.1", 3, VULKAN1_1),
    VULKAN("vulkan1.1spv1.4", 4, VULKAN1_1),
    VULKAN("vulkan1.2", 5, VULKAN1_2),
    VULKAN("vulkan1.3", 6, VULKAN1_3),
    VULKAN("vulkan1.4", 6, VULKAN1_4),
    OPENCL("opencl1.2", 0, OPENCL1_2),
    OPENCL("opencl1.2embedded", 0, OPENCL1_2 | SPVW_WHEN_EMBEDDED),
    OPENCL("opencl2.0", 0, OPENCL2_0),
    OPENCL("opencl2.0embedded", 0, OPENCL2_0 | SPVW_WHEN_EMBEDDED),
    OPENCL("opencl2.1", 0, OPENCL2_1),
    OPENCL("opencl2.1embedded", 0, OPENCL2_1 | SPVW_WHEN_EMBEDDED),
    OPENCL("opencl2.2", 2, OPENCL2_2),
    OPENCL("opencl2.2embedded", 2, OPENCL2_2 | SPVW_WHEN_EMBEDDED),
    OPENCL("opencl3.0", 6, OPENCL3_0), /* each device lists the versions that it takes */
    OPENGL("opengl4.0", OPENGL4_0),
    OPENGL("opengl4.1", OPENGL4_1),
    OPENGL("opengl4.2", OPENGL4_2),
    OPENGL("opengl4.3", OPENGL4_3),
    OPENGL("opengl4.5", OPENGL4_5),
    UNIVERSAL(0),
    UNIVERSAL(1),
    UNIVERSAL(2),
    UNIVERSAL(3),
    UNIVERSAL(4),
    UNIVERSAL(5),
    UNIVERSAL(6),
};

enum { TARGET_COUNT = sizeof targets / sizeof targets[0] };

const spvw_target *spvw_target_find(const char *name)
{
    const size_t size = name != NULL ? strlen(name) + 1 : SIZE_MAX;

    for (size_t i = 0; size <= sizeof targets[0].name && i < TARGET_COUNT; i++) {
        if (memcmp(name, targets[i].name, size) == 0) {
            return &targets[i];
        }
    }
    return NULL;
}

const char *spvw_target_name_at(size_t index)
{
    return index < TARGET_COUNT ? targets[index].name : NULL;
}
