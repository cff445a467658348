/* What an entry point's interface may list. What it must list is in global_uses.c. */
#include "rules/flow/entry_points.h"

#include "rules/core/memory.h"

enum { STORAGE_CLASS_WORD = 3 };

typedef struct interface_tally {
    uint32_t task_payload, built_in_input, built_in_output; /* the variables, or 0 */
    uint32_t workgroup_variables, workgroup_blocks, aliased_workgroup_blocks;
} interface_tally;

static bool check_workgroup_variable(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                     interface_tally *tally)
{
    const uint32_t *variable = spvw_def(checker, inst->words[word]);

    tally->workgroup_variables++;
    if (!spvw_is_marked(checker, spvw_variable_data_type(checker, variable), SPVW_MARK(BLOCK))) {
        return spvw_def_opcode(variable) == SPVW_OP_VARIABLE ||
               spvw_refuse(checker, inst, word, SPVW_RULE_INTERFACE_UNTYPED_WORKGROUP_BLOCK);
    }
    tally->workgroup_blocks++;
    tally->aliased_workgroup_blocks +=
        spvw_is_marked(checker, inst->words[word], SPVW_MARK(ALIASED));
    return spvw_has_capability(checker, SPVW_CAPABILITY_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_INTERFACE_WORKGROUP_BLOCK_CAPABILITY);
}

/* For a sort of variable of which there may be only one. */
static bool check_single(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                         uint32_t *seen, spvw_rule rule)
{
    const uint32_t earlier = *seen;

    *seen = inst->words[word];
    return earlier == 0 || spvw_cite(checker, earlier) || spvw_refuse(checker, inst, word, rule);
}

static bool tally_variable(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           interface_tally *tally)
{
    const uint32_t *variable = spvw_def(checker, inst->words[word]);
    const spvw_mark_set type_marks =
        spvw_marks(checker, spvw_variable_data_type(checker, variable));
    const bool has_built_ins = (type_marks & SPVW_MARK_BUILT_IN_MEMBER) != 0;

    if (has_built_ins && (type_marks & SPVW_MARK(BLOCK)) == 0) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_INTERFACE_VULKAN_BUILT_INS_IN_BLOCK) &&
               spvw_refuse(checker, inst, word, SPVW_RULE_INTERFACE_BUILT_INS_IN_BLOCK);
    }
    switch (variable[STORAGE_CLASS_WORD]) {
    case SPVW_STORAGE_CLASS_INPUT:
        return !has_built_ins || check_single(checker, inst, word, &tally->built_in_input,
                                              SPVW_RULE_INTERFACE_ONE_BUILT_IN_INPUT);
    case SPVW_STORAGE_CLASS_OUTPUT:
        return !has_built_ins || check_single(checker, inst, word, &tally->built_in_output,
                                              SPVW_RULE_INTERFACE_ONE_BUILT_IN_OUTPUT);
    case SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT:
        return check_single(checker, inst, word, &tally->task_payload,
                            SPVW_RULE_INTERFACE_ONE_TASK_PAYLOAD);
    case SPVW_STORAGE_CLASS_WORKGROUP:
        return check_workgroup_variable(checker, inst, word, tally);
    default:
        return true;
    }
}

static bool check_listing(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t *variable = spvw_def(checker, inst->words[word]);
    spvw_global_variable *listed =
        spvw_record_with(&checker->model, inst->words[word], SPVW_IS_TRACKED);

    if (!spvw_opcode_is_variable(spvw_def_opcode(variable))) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_INTERFACE_LISTS_VARIABLES);
    }
    if (!spvw_belongs_in_interface(checker, variable[STORAGE_CLASS_WORD]) ||
        listed->user.record.offset == 0) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_INTERFACE_STORAGE_CLASS);
    }
    if (listed->user.last_user == inst->word_offset) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_INTERFACE_LISTS_ONCE);
    }
    listed->user.last_user = inst->word_offset;
    listed->listings++;
    checker->entries.listing_count++;
    return true;
}

bool spvw_check_interface(spvw_checker *checker, const spvw_inst *inst)
{
    interface_tally tally = {0};

    for (uint32_t word = spvw_entry_interface_word(checker, inst->word_offset);
         word < inst->word_count; word++) {
        if (!check_listing(checker, inst, word) || !tally_variable(checker, inst, word, &tally)) {
            return false;
        }
    }
    if (tally.workgroup_blocks == 0 ||
        spvw_has_capability(checker, SPVW_CAPABILITY_UNTYPED_POINTERS_KHR)) {
        return true;
    }
    if (tally.workgroup_blocks != tally.workgroup_variables) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_INTERFACE_WORKGROUP_ALL_BLOCKS);
    }
    return tally.workgroup_blocks == 1 ||
           tally.aliased_workgroup_blocks == tally.workgroup_blocks ||
           spvw_refuse(checker, inst, 0, SPVW_RULE_INTERFACE_WORKGROUP_BLOCKS_ALIASED);
}
