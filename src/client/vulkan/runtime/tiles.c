/* The features and limits of tile shading. */
#include "client/vulkan/runtime/runtime.h"
#include "client/vulkan/standalone/storage_classes.h"

bool spvw_check_vk_tile_fragment(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[SPVW_ENTRY_MODEL] != SPVW_EXECUTION_MODEL_FRAGMENT ||
           spvw_demand(checker, inst, SPVW_ENTRY_MODEL, SPVW_RULE_VK_TILE_FRAGMENT,
                       SPVW_VK_TILE_SHADING_FRAGMENT_STAGE);
}

bool spvw_check_vk_tile_rate(spvw_checker *checker, const spvw_inst *inst)
{
    enum { X = SPVW_MODE_OPERAND, Y };

    return inst->words[SPVW_MODE_WORD] != SPVW_EXECUTION_MODE_TILE_SHADING_RATE_QCOM ||
           (spvw_demand_count(checker, inst, X, SPVW_RULE_VK_TILE_RATE_X,
                              SPVW_VK_MAX_TILE_SHADING_RATE_WIDTH, inst->words[X]) &&
            spvw_demand_count(checker, inst, Y, SPVW_RULE_VK_TILE_RATE_Y,
                              SPVW_VK_MAX_TILE_SHADING_RATE_HEIGHT, inst->words[Y]));
}

bool spvw_check_vk_tile_atomic(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->opcode == SPVW_OP_IMAGE_TEXEL_POINTER ? 3 : 4;

    return spvw_class_at(checker, inst, word) != SPVW_STORAGE_CLASS_TILE_ATTACHMENT_QCOM ||
           spvw_demand(checker, inst, word, SPVW_RULE_VK_TILE_ATOMIC,
                       SPVW_VK_TILE_SHADING_ATOMIC_OPS);
}

bool spvw_check_vk_tile_processing(spvw_checker *checker, const spvw_inst *inst)
{
    for (uint32_t word = 3; word < inst->word_count; word++) {
        const uint32_t joined = spvw_word_of(checker, inst->words[word], SPVW_OP_SAMPLED_IMAGE, 3);
        const uint32_t pointer =
            spvw_word_of(checker, joined != 0 ? joined : inst->words[word], SPVW_OP_LOAD, 3);

        if (spvw_storage_class(checker, spvw_type_of(checker, pointer)) ==
            SPVW_STORAGE_CLASS_TILE_ATTACHMENT_QCOM) {
            return spvw_demand(checker, inst, word, SPVW_RULE_VK_TILE_PROCESSING,
                               SPVW_VK_TILE_SHADING_IMAGE_PROCESSING);
        }
    }
    return true;
}
