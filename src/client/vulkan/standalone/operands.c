/* Vulkan's limits on the operands of bit instructions, conversions and graphs. */
#include "client/vulkan/device/demands.h"
#include "module/notes.h"

bool spvw_check_vk_bit_base(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_component_width(checker, spvw_operand_type(checker, inst, 3)) == 32 ||
           spvw_demand(checker, inst, 3, SPVW_RULE_VK_BIT_BASE_WIDTH, SPVW_VK_MAINTENANCE9);
}

bool spvw_check_vk_address_conversion(spvw_checker *checker, const spvw_inst *inst)
{
    const bool gives_address = inst->opcode == SPVW_OP_CONVERT_PTR_TO_U;

    return spvw_component_width(checker, gives_address
                                             ? inst->type_id
                                             : spvw_operand_type(checker, inst, 3)) == 64 ||
           spvw_refuse(checker, inst, gives_address ? 1 : 3, SPVW_RULE_VK_ADDRESS_WIDTH);
}

bool spvw_check_vk_rounding(spvw_checker *checker, const spvw_inst *inst)
{
    return !spvw_is_marked(checker, inst->result_id, SPVW_MARK(FP_ROUNDING_MODE)) ||
           spvw_notes_literal(&checker->model, inst->result_id, SPVW_NO_INDEX,
                              SPVW_DECORATION_FP_ROUNDING_MODE) <= SPVW_FP_ROUNDING_MODE_RTZ ||
           spvw_refuse(checker, inst, 0, SPVW_RULE_VK_ROUNDING_MODE);
}

bool spvw_check_vk_graph_indexes(spvw_checker *checker, const spvw_inst *inst)
{
    const bool is_input = inst->opcode == SPVW_OP_GRAPH_INPUT_ARM;

    for (uint32_t word = is_input ? 3 : 2; word < inst->word_count; word++) {
        if (!spvw_is_constant(checker, inst->words[word])) {
            return spvw_refuse(checker, inst, word,
                               is_input ? SPVW_RULE_VK_GRAPH_INPUT_CONSTANT
                                        : SPVW_RULE_VK_GRAPH_OUTPUT_CONSTANT);
        }
    }
    return true;
}
