/* Walks the ids that a function names. */
#include "client/vulkan/standalone/uses.h"

#include "grammar/tables.h"

bool spvw_check_each_use(spvw_checker *checker, const spvw_function *function,
                         spvw_use_check *check)
{
    for (uint32_t at = function->user.record.offset;
         spvw_opcode_at(checker, at) != SPVW_OP_FUNCTION_END; at = spvw_next_inst(checker, at)) {
        const spvw_inst inst = spvw_inst_at(checker, at);
        spvw_operands operands;
        spvw_operand operand;

        if (spvw_ext_set_is_non_semantic(inst.ext_set) || inst.ext_set == SPVW_EXT_SET_DEBUG ||
            inst.ext_set == SPVW_EXT_SET_OPENCL_DEBUG) {
            continue;
        }
        spvw_operands_init(&operands, &inst);
        while (spvw_operands_next(&operands, &operand)) {
            if (spvw_kind_is_id(operand.kind) && operand.kind != SPVW_KIND_ID_RESULT &&
                !check(checker, function, &inst, operand.first_word)) {
                return false;
            }
        }
    }
    return true;
}
