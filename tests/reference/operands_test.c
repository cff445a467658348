/* Every corpus instruction splits into the operands that spvBinaryParse finds. */
#include <spirv-tools/libspirv.h>

#include "support.h"

static spv_result_t compare(void *cursor, const spv_parsed_instruction_t *theirs)
{
    spvw_operands operands;
    spvw_operand operand;
    spvw_inst inst;
    uint16_t count = 0;

    if (spvw_cursor_next(cursor, &inst, NULL) != SPVW_OK || inst.opcode != theirs->opcode ||
        inst.type_id != theirs->type_id || inst.result_id != theirs->result_id) {
        return SPV_REQUESTED_TERMINATION;
    }
    spvw_operands_init(&operands, &inst);
    for (; spvw_operands_next(&operands, &operand); count++) {
        if (count == theirs->num_operands || operand.first_word != theirs->operands[count].offset ||
            operand.word_count != theirs->operands[count].num_words) {
            return SPV_REQUESTED_TERMINATION;
        }
    }
    return count == theirs->num_operands ? SPV_SUCCESS : SPV_REQUESTED_TERMINATION;
}

static void expect_same_operands(const char *path, test_module module)
{
    const size_t size = spvw_scratch_size(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR);
    void *scratch = malloc(size);
    spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    spvw_cursor *cursor;
    spvw_inst inst;

    cr_assert_eq(
        spvw_cursor_init(&cursor, module.words, module.byte_size, NULL, scratch, size, NULL),
        SPVW_OK);
    cr_expect_eq(
        spvBinaryParse(context, cursor, module.words, module.byte_size / 4, NULL, compare, NULL),
        SPV_SUCCESS, "%s", path);
    cr_expect_eq(spvw_cursor_next(cursor, &inst, NULL), SPVW_END, "%s", path);
    spvContextDestroy(context);
    free(scratch);
}

Test(reference_operands, have_the_same_boundaries_on_the_corpus)
{
    for_each_corpus_module(expect_same_operands);
}
