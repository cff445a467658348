/* Wraps each generated instance in a module. */
#include "instances.h"

#include <stdlib.h>
#include <string.h>

#include "generated/instances.inc"

const size_t instance_count = sizeof instances / sizeof instances[0];

test_module instance_module_resized(const instance *chosen, size_t word_count)
{
    const uint32_t *words = &instance_words[chosen->first_word];
    const uint32_t opcode = words[0] & 0xFFFF;
    const bool extended =
        opcode == SPVW_OP_EXT_INST || opcode == SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR;
    const uint32_t import = extended ? words[3] : 1;
    const char *name = spvw_ext_set_name(SPVW_EXT_SET_GLSL + import - 1);
    test_module module =
        assemblef(".bound %d %%%u = OpExtInstImport \"%s%s\" "
                  "%%40 = OpTypeInt 32 0 %%41 = OpConstant %%40 7",
                  INSTANCE_BOUND, import, name, name[strlen(name) - 1] == '.' ? "100" : "");

    module.marked = (uint32_t)(module.byte_size / 4);
    module.byte_size += 4 * word_count;
    module.words = reallocarray(module.words, module.byte_size / 4, 4);
    for (size_t i = 0; i < word_count; i++) {
        module.words[module.marked + i] = i < words[0] >> 16 ? words[i] : INSTANCE_VALUE;
    }
    module.words[module.marked] = (uint32_t)word_count << 16 | opcode;
    return module;
}

test_module instance_module(const instance *chosen)
{
    return instance_module_resized(chosen, strlen(chosen->roles));
}
