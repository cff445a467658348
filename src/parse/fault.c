/* Records where a fault lies, in enough detail to describe it without the module. */
#include "parse/fault.h"

#include <string.h>

#include "parse/operands.h"

/* docs/generated/errors.md gives these ranges. */
static spvw_status status_of(spvw_code code)
{
    if (code >= 100) {
        return code >= 900 ? SPVW_ERR_UNSUPPORTED : SPVW_ERR_INVALID;
    }
    return code == SPVW_CODE_SCRATCH_TOO_SMALL  ? SPVW_ERR_SCRATCH_TOO_SMALL
           : code == SPVW_CODE_BUFFER_TOO_SMALL ? SPVW_ERR_BUFFER_TOO_SMALL
                                                : SPVW_ERR_BAD_ARGUMENT;
}

spvw_status spvw_fault(spvw_error *error, spvw_code code, uint32_t word_offset)
{
    memset(error, 0, sizeof *error);
    error->status = status_of(code);
    error->code = code;
    error->word_offset = word_offset;
    error->opcode = SPVW_NO_INDEX;
    error->operand_index = SPVW_NO_INDEX;
    return (spvw_status)error->status;
}

spvw_status spvw_fault_call(spvw_error *error, spvw_code code, size_t needed_bytes)
{
    if (error != NULL) {
        spvw_fault(error, code, 0);
        error->needed_bytes = needed_bytes;
    }
    return status_of(code);
}

spvw_status spvw_fault_inst(spvw_error *error, spvw_code code, const spvw_inst *inst)
{
    return spvw_fault_operand(error, code, inst, 0);
}

spvw_status spvw_fault_operand(spvw_error *error, spvw_code code, const spvw_inst *inst,
                               uint32_t word)
{
    const spvw_status status = spvw_fault(error, code, inst->word_offset);
    spvw_operands operands;
    spvw_operand operand;

    error->opcode = inst->opcode;
    spvw_operands_init(&operands, inst);
    for (bool more = true; more;) {
        more = spvw_operands_step(&operands, &operand) == SPVW_CODE_NONE;
        if (word == 0 || error->operand_word != 0 ||
            (more && word >= (uint32_t)operand.first_word + operand.word_count)) {
            continue;
        }
        error->operand_index = operand.index;
        error->operand_word = operand.first_word;
        error->kind = operand.kind;
        error->value = operand.first_word < inst->word_count ? inst->words[operand.first_word] : 0;
        error->internal.entry = operand.spec.internal.entry;
        error->internal.slot = operand.spec.internal.slot;
        if (operand.kind == SPVW_KIND_LITERAL_STRING) {
            spvw_string_copy(spvw_inst_string(inst, operand.first_word), error->text,
                             sizeof error->text);
        }
    }
    error->internal.ext_entry = operands.internal.ext_entry;
    return status;
}
