/* The filter: keeping, dropping, replacing and inserting, apart from the module and in place. */
#include <spvwalk/writers.h>

#include "edits.h"

/* Drops OpNop, turns OpKill into OpReturn, puts an OpNoLine before OpUnreachable and a new label
 * after OpBranch, swaps OpStore's operands, and stops at OpFunctionEnd. */
static spvw_edit edit_instruction(void *user, const spvw_inst *inst, spvw_writer *writer)
{
    (void)user;
    switch (inst->opcode) {
    case SPVW_OP_NOP:
        return SPVW_EDIT_DROP;
    case SPVW_OP_KILL:
        spvw_write_op_return(writer);
        return SPVW_EDIT_DROP;
    case SPVW_OP_UNREACHABLE:
        spvw_write_op_no_line(writer);
        return SPVW_EDIT_KEEP;
    case SPVW_OP_BRANCH:
        spvw_write_inst(writer, inst);
        spvw_write_op_label(writer, SPVW_NEW_ID);
        return SPVW_EDIT_DROP;
    case SPVW_OP_STORE:
        spvw_write_opcode(writer, SPVW_OP_STORE);
        spvw_writer_append_word(writer, inst->words[2]);
        spvw_writer_append_word(writer, inst->words[1]);
        return SPVW_EDIT_DROP;
    default:
        return inst->opcode == SPVW_OP_FUNCTION_END ? SPVW_EDIT_STOP : SPVW_EDIT_KEEP;
    }
}

static void add_name(void *user, spvw_writer *writer)
{
    spvw_write_op_name(writer, 1, user);
}

static const spvw_editor editor = {sizeof editor, NULL, edit_instruction, NULL};

static spvw_error outcome(const char *text, bool in_place)
{
    const test_module module = assemble(text);
    spvw_error error;

    free(edited(module, &(test_edit){.editor = &editor, .in_place = in_place}, &error).words);
    free(module.words);
    return error;
}

Test(filter, keeps_drops_replaces_and_inserts)
{
    const spvw_editor appender = {sizeof appender, "end", NULL, add_name};

    for (int in_place = 0; in_place < 2; in_place++) {
        expect_edit(
            &(test_edit){.editor = &editor, .in_place = in_place},
            "OpStore %1 %2 OpName %1 \"kept\" OpNop OpKill OpUnreachable OpNop OpNop OpBranch %2",
            "OpStore %2 %1 OpName %1 \"kept\" OpReturn OpNoLine OpUnreachable OpBranch %2 %3 = "
            "OpLabel");
        expect_edit(&(test_edit){.editor = &appender, .in_place = in_place}, "%1 = OpLabel",
                    "%1 = OpLabel OpName %1 \"end\"");
        cr_expect_eq(outcome("OpFunctionEnd", in_place).status, SPVW_STOPPED);
    }
}

Test(filter, in_place_never_passes_what_it_has_read)
{
    const spvw_error error = outcome("OpNop OpBranch %1 OpNop", true);

    cr_expect(error.code == SPVW_CODE_OUTPUT_OVERTAKES_INPUT && error.word_offset == 6);
    cr_expect_eq(outcome("OpNop OpBranch %1 OpNop", false).status, SPVW_OK);
}

Test(filter, in_place_leaves_a_refused_module_untouched)
{
    expect_edit_refused(&(test_edit){.editor = &editor, .in_place = true},
                        "OpNop OpKill >> OpBranch !0", SPVW_CODE_ID_ZERO);
}

Test(filter, measures_its_output_and_refuses_one_that_overlaps)
{
    const test_module module = assemble("OpUnreachable OpUnreachable");
    const size_t size = module.byte_size;
    char scratch[1024];
    size_t output_size;
    spvw_error error;

    cr_expect_eq(spvw_filter(module.words, size, NULL, &editor, NULL, 0, &output_size, scratch,
                             sizeof scratch, &error),
                 SPVW_ERR_BUFFER_TOO_SMALL);
    cr_expect_eq(error.needed_bytes, size + 8);
    cr_expect_eq(spvw_filter(module.words, size, NULL, &editor, module.words + 1, size - 4,
                             &output_size, scratch, sizeof scratch, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    free(module.words);
}
