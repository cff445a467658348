/* Rules for constants, specialization constants and OpUndef. */
#include "check/full/checker.h"

bool spvw_check_undef(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_opcode_of(checker, inst->type_id) != SPVW_OP_TYPE_VOID ||
           spvw_fail(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                     "{operand} is {value}, which is void");
}
