/* Appends the subjects of a verdict to the log. */
#include "rule_log.h"

#include <stdio.h>

#include "support.h"

typedef struct logger {
    FILE *out;
    const spvw_error *error;
} logger;

static const char *subject_of(const spvw_inst *inst)
{
    const char *name = NULL;
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (name == NULL && spvw_operands_next(&operands, &operand)) {
        const uint32_t word = inst->words[operand.first_word];

        if (operand.kind == SPVW_KIND_DECORATION || operand.kind == SPVW_KIND_EXECUTION_MODE) {
            name = spvw_enumerant_name(operand.kind, word);
        } else if (operand.kind == SPVW_KIND_LITERAL_EXT_INST_INTEGER) {
            name = spvw_ext_inst_name(inst->ext_set, word);
        }
    }
    return name != NULL ? name : spvw_opcode_name(inst->opcode);
}

static void put_line(FILE *out, const char *subject, const char *rule)
{
    fprintf(out, "%s/%s %s %s\n", criterion_current_suite->name, criterion_current_test->name,
            subject, rule);
}

/* Names are constants, so their addresses tell them apart. */
static void put_passed_once(FILE *out, const char *subject)
{
    static const char *logged[4096];
    const char **slot = logged;

    while (*slot != NULL && *slot != subject) {
        slot++;
    }
    if (*slot == NULL) {
        put_line(out, *slot = subject, "");
    }
}

static spvw_flow log_instruction(void *user, const spvw_inst *inst)
{
    const logger *to = user;
    const char *opcode = spvw_opcode_name(inst->opcode);

    if (to->error->status == SPVW_OK) {
        put_passed_once(to->out, opcode);
        put_passed_once(to->out, subject_of(inst));
    } else if (inst->word_offset == to->error->word_offset) {
        const uint32_t word = to->error->operand_word;
        const bool is_whole = word == 0 || (inst->opcode == SPVW_OP_EXT_INST && word == 4);

        put_line(to->out, is_whole ? opcode : subject_of(inst), rule_of(to->error));
    }
    return SPVW_CONTINUE;
}

void log_expected_verdict(test_module module, const spvw_error *error)
{
    const char *path = getenv("SPVWALK_RULE_LOG");

    if (path == NULL || (error->status != SPVW_OK && spvw_error_rule(error) == NULL)) {
        return;
    }
    const size_t size = spvw_scratch_size(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR);
    void *scratch = malloc(size);
    logger to = {fopen(path, "a"), error};
    const spvw_visitor visitor = {sizeof visitor, &to, NULL, log_instruction};

    cr_assert_not_null(to.out, "cannot open %s", path);
    setlinebuf(to.out); /* tests run side by side */
    (void)!spvw_read(module.words, module.byte_size, NULL, &visitor, scratch, size, NULL);
    fclose(to.out);
    free(scratch);
}
