/* The tensors of a graph need their shapes by the time that a pipeline is made of it. */
#include "client/layout/measures.h"
#include "client/vulkan/runtime/runtime.h"
#include "parse/operands.h"

static bool lacks_shape(const spvw_checker *checker, uint32_t type)
{
    enum { SHAPE = 4 };
    const uint32_t *leaf = spvw_def(checker, spvw_leaves_of(checker, type).type);

    return spvw_def_opcode(leaf) == SPVW_OP_TYPE_TENSOR_ARM && spvw_def_word(leaf, SHAPE) == 0;
}

static bool check_used_constants(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        const uint32_t id = inst->words[operand.first_word];

        if (spvw_kind_is_id(operand.kind) &&
            spvw_opcode_of(checker, id) == SPVW_OP_GRAPH_CONSTANT_ARM &&
            lacks_shape(checker, spvw_type_of(checker, id))) {
            return spvw_refuse(checker, inst, operand.first_word,
                               SPVW_RULE_VK_GRAPH_CONSTANT_SHAPE);
        }
    }
    return true;
}

bool spvw_check_vk_graph_shapes(spvw_checker *checker, const spvw_inst *inst)
{
    enum { GRAPH = 1, FIRST_PORT = 3 };
    const uint32_t first = spvw_offset_of(checker, inst->words[GRAPH]);
    const uint32_t *type = spvw_def(checker, spvw_words_at(checker, first)[1]);
    uint32_t at = first;

    for (uint32_t word = FIRST_PORT; word < spvw_def_word_count(type); word++) {
        if (lacks_shape(checker, type[word])) {
            return spvw_refuse(checker, inst, GRAPH, SPVW_RULE_VK_GRAPH_PORT_SHAPE);
        }
    }
    for (; spvw_opcode_at(checker, at) != SPVW_OP_GRAPH_END_ARM; at = spvw_next_inst(checker, at)) {
        const spvw_inst step = spvw_inst_at(checker, at);

        if (!spvw_only_describes(&step) && !check_used_constants(checker, &step)) {
            return false;
        }
    }
    return spvw_spend(checker, inst->word_offset, at - first);
}
