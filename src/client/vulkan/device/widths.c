/* A capability that is only implied needs no feature, but a type that it lets in does. */
#include "client/vulkan/device/demands.h"

static bool stores_bytes(const spvw_checker *checker)
{
    return spvw_has_capability(checker, SPVW_CAPABILITY_STORAGE_BUFFER_8_BIT_ACCESS) ||
           spvw_has_capability(checker, SPVW_CAPABILITY_STORAGE_PUSH_CONSTANT8) ||
           spvw_has_capability(checker,
                               SPVW_CAPABILITY_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_8_BIT_ACCESS_KHR);
}

bool spvw_check_device_integer(spvw_checker *checker, const spvw_inst *inst)
{
    enum { WIDTH_WORD = 2 };
    const uint32_t width = inst->words[WIDTH_WORD];

    return (width != 64 && (width != 8 || stores_bytes(checker))) ||
           spvw_demand(checker, inst, WIDTH_WORD, SPVW_RULE_DEVICE_INTEGER_WIDTH,
                       width == 8 ? SPVW_VK_SHADER_INT8 : SPVW_VK_SHADER_INT64);
}
