/* Runs the rows of docs/generated/coverage.md, and checks that they leave nothing out. */
#include "grammar/tables.h"
#include "instances.h"
#include "support.h"

typedef struct coverage_row {
    uint16_t kind;
    uint16_t quantifier;
    const char *instance;
    uint16_t tag;
    const char *text;
} coverage_row;

#include "generated/coverage.inc"

enum { ROW_COUNT = sizeof coverage_rows / sizeof coverage_rows[0] };

typedef struct finding {
    const coverage_row *row;
    uint32_t word_offset;
    spvw_value value;
    char text[100];
} finding;

static spvw_flow decode_and_print(void *user, const spvw_inst *inst)
{
    finding *found = user;
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    for (spvw_operands before = operands;
         inst->word_offset == found->word_offset && spvw_operands_next(&operands, &operand);
         before = operands) {
        if (operand.spec.kind == found->row->kind &&
            operand.spec.quantifier == found->row->quantifier &&
            spvw_operands_next_value(&before, &found->value)) {
            size_t length = spvw_operand_format(inst, &operand, found->text, 40);

            if (operand.kind != operand.spec.kind && spvw_operands_next(&operands, &operand)) {
                found->text[length++] = ' ';
                spvw_operand_format(inst, &operand, found->text + length, 40);
            }
            return SPVW_STOP;
        }
    }
    return SPVW_CONTINUE;
}

Test(coverage, decodes_and_prints_each_example)
{
    for (const coverage_row *row = coverage_rows; row < coverage_rows + ROW_COUNT; row++) {
        size_t at = 0;

        while (at < instance_count && strcmp(instances[at].name, row->instance) != 0) {
            at++;
        }
        cr_assert_lt(at, instance_count, "no instance is named %s", row->instance);

        const test_module module = instance_module(&instances[at]);
        finding found = {.row = row, .word_offset = module.marked};
        const spvw_visitor visitor = {sizeof visitor, &found, NULL, decode_and_print};
        char scratch[4096];
        const spvw_status status = spvw_read(module.words, module.byte_size, NULL, &visitor,
                                             scratch, sizeof scratch, NULL);

        cr_expect(status == SPVW_STOPPED && found.value.tag == row->tag &&
                      found.value.kind == row->kind && strcmp(found.text, row->text) == 0,
                  "%s in %s: tag %u, text %s", spvw_kind_name(row->kind), row->instance,
                  found.value.tag, found.text);
        free(module.words);
    }
}

/* Sets a bit for each form in which the space's items take each kind. */
static void note_forms(const spvw_space *space, uint32_t space_index, uint8_t *forms)
{
    for (uint32_t i = 0; i < space->run_count; i++) {
        const spvw_run *run = &spvw_runs[space->first_run + i];

        for (uint32_t key = run->first_key; key - run->first_key < run->count; key++) {
            const uint8_t *list = &spvw_operand_lists[spvw_item_find(space_index, key).list];

            for (; *list != SPVW_LIST_END && *list != SPVW_LIST_REPEAT; list++) {
                const int quantifier =
                    (*list >= SPVW_LIST_OPTIONAL) + (list[1] == SPVW_LIST_REPEAT);

                forms[*list % SPVW_LIST_OPTIONAL] |= (uint8_t)(1 << quantifier);
            }
        }
    }
}

Test(coverage, leaves_out_no_class)
{
    uint8_t forms[SPVW_KIND_COUNT] = {0};
    uint8_t tested[SPVW_KIND_COUNT] = {0};
    bool explained[SPVW_KIND_COUNT] = {false};

    for (uint32_t space = 0; space < SPVW_SPACE_COUNT; space++) {
        note_forms(&spvw_spaces[space], space, forms);
    }
    for (size_t i = 0; i < ROW_COUNT; i++) {
        tested[coverage_rows[i].kind] |= (uint8_t)(1 << coverage_rows[i].quantifier);
    }
    for (size_t i = 0; i < sizeof kinds_never_literal / sizeof kinds_never_literal[0]; i++) {
        explained[kinds_never_literal[i]] = true;
    }
    for (uint32_t kind = 1; kind < SPVW_KIND_COUNT; kind++) {
        cr_expect(forms[kind] == tested[kind] && (forms[kind] == 0) == explained[kind],
                  "%s has a form with no test, or is never a literal and no reason is given",
                  spvw_kind_name(kind));
    }
}
