/* The short way for the declarations that nearly every module has. They have a rule of their own at
 * the structure level, which is called here without the general path around it. */
#include "rules/pass.h"
#include "rules/recording.h"
#include "rules/short_way.h"

/* Moves the position on, if that and the enumerant in word 1 are allowed. */
static bool place_declaration(spvw_checker *checker, const spvw_inst *inst, uint32_t next,
                              uint32_t kind)
{
    const uint32_t gate = spvw_entry_gate(spvw_item_find(kind, inst->words[1]).entry);

    checker->structure.position = next;
    return spvw_gating_check(&checker->structure, inst, 1, gate) ||
           spvw_malformed(checker, inst->word_offset);
}

static bool want_ids(spvw_checker *checker, const spvw_inst *inst)
{
    enum { FUNCTION_WORD = 2 };
    spvw_module *model = &checker->model;
    uint32_t word = FUNCTION_WORD;
    uint32_t name_end = FUNCTION_WORD + 1;

    while (inst->words[name_end++] >> 24 != 0) {
    }
    for (; word < inst->word_count; word = word == FUNCTION_WORD ? name_end : word + 1) {
        uint32_t *slot = &model->slots[inst->words[word]];

        if (*slot > SPVW_SLOT_WANTED) {
            return false;
        }
        model->wanted_count += SPVW_SLOT_WANTED - *slot;
        *slot = SPVW_SLOT_WANTED;
    }
    return true;
}

bool spvw_take_declaration(spvw_checker *checker, const uint32_t *words)
{
    enum { BARE_SOURCE_WORDS = 3 };
    const spvw_step no_result = {0};
    const spvw_inst inst = spvw_step_inst(checker, words, &no_result, SPVW_EXT_SET_NONE);
    spvw_structure *structure = &checker->structure;
    const uint32_t position = structure->device == NULL ? structure->position : 0;
    uint32_t next;

    if (inst.opcode == SPVW_OP_CAPABILITY && position == AT_CAPABILITIES) {
        spvw_gating_declare_capability(structure, &inst, 1);
        checker->first_entry = checker->first_mode = inst.word_offset + inst.word_count;
        return spvw_run_checks(checker, &inst) &&
               (checker->client == NULL || checker->client->take(checker, words));
    }
    if (inst.opcode == SPVW_OP_SOURCE && inst.word_count == BARE_SOURCE_WORDS &&
        (next = spvw_layout_next(position, SPVW_PLACE_SOURCE)) != 0) {
        return place_declaration(checker, &inst, next, SPVW_KIND_SOURCE_LANGUAGE);
    }
    if (inst.opcode == SPVW_OP_ENTRY_POINT &&
        (next = spvw_layout_next(position, SPVW_PLACE_ENTRY_POINT)) != 0 &&
        want_ids(checker, &inst)) {
        structure->has_entry_point = true;
        checker->first_mode = inst.word_offset + inst.word_count;
        return place_declaration(checker, &inst, next, SPVW_KIND_EXECUTION_MODEL) &&
               spvw_notes_add(&checker->model, words);
    }
    return spvw_pass_take(checker, words, 0) && checker->fault_rank == SPVW_NO_FAULT;
}
