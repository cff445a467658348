/* The mutation that adds an instruction, and the step that puts a new value to use. */
#include "mutate/compose.h"

void spvw_mutator_insert(spvw_mutator *mutator, const uint32_t *words, bool has_value)
{
    mutator->offered = has_value ? mutator->draft.pool_count + 1 : 0;
    spvw_draft_insert(&mutator->draft, mutator->site, words);
}

/* A value that nothing uses is gone after a compiler's first pass. The search stays in the block,
 * which the value is sure to dominate. */
bool spvw_mutator_use_offer(spvw_mutator *mutator)
{
    const spvw_sample *sample = &mutator->sample;
    const uint32_t type = mutator->draft.pool[mutator->offered];
    const spvw_inst *user = NULL;
    uint32_t word = 0;
    uint32_t seen = 0;

    for (uint32_t at = mutator->site;
         at < sample->end && sample->nodes[at].place != SPVW_PLACE_LABEL; at++) {
        spvw_operands operands;
        spvw_operand operand;

        spvw_operands_init(&operands, &sample->nodes[at].inst);
        while (spvw_operands_next(&operands, &operand)) {
            const uint32_t id = sample->nodes[at].inst.words[operand.first_word];

            if (operand.kind == SPVW_KIND_ID_REF &&
                spvw_sample_definition(sample, id)->type_id == type &&
                spvw_one_in(&mutator->random, ++seen)) {
                user = &sample->nodes[at].inst;
                word = operand.first_word;
            }
        }
    }
    if (user != NULL) {
        spvw_draft_set(&mutator->draft, user, word, mutator->draft.pool[mutator->offered + 1]);
    }
    return user != NULL;
}

/* A local variable, a store to it and a load from it. */
static void insert_variable(spvw_mutator *mutator)
{
    enum { LOCAL = SPVW_STORAGE_CLASS_FUNCTION };
    spvw_draft *draft = &mutator->draft;
    const uint32_t type = spvw_need_some_type(mutator);
    const uint32_t pointer = spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_POINTER, 0, LOCAL, type));
    const uint32_t stored = spvw_need_value(mutator, type);
    const uint32_t variable = spvw_draft_new_id(draft);
    const uint32_t loaded = spvw_draft_new_id(draft);

    spvw_draft_insert(draft, spvw_variable_site(mutator),
                      SPVW_INST(SPVW_OP_VARIABLE, pointer, variable, LOCAL));
    spvw_draft_insert(draft, mutator->site, SPVW_INST(SPVW_OP_STORE, variable, stored));
    spvw_mutator_insert(mutator, SPVW_INST(SPVW_OP_LOAD, type, loaded, variable), true);
}

/* An opcode whose place is from `first` to `last`, or else `fallback`. */
static uint32_t opcode_placed(spvw_random *random, uint32_t first, uint32_t last, uint32_t fallback)
{
    enum { DRAWS = 32 };

    for (uint32_t draw = 0; draw < DRAWS; draw++) {
        const uint32_t opcode = spvw_shelf_pick(spvw_shelf_of_kind(SPVW_KIND_NONE), random);

        if (spvw_catalog_places[opcode] >= first && spvw_catalog_places[opcode] <= last) {
            return opcode;
        }
    }
    return fallback;
}

static void insert_declaration(spvw_mutator *mutator)
{
    /* Each of these stands for many enumerants or operations, so it deserves more than one share.
     */
    static const uint16_t varied[] = {
        SPVW_OP_CAPABILITY,      SPVW_OP_EXECUTION_MODE, SPVW_OP_DECORATE,        SPVW_OP_DECORATE,
        SPVW_OP_MEMBER_DECORATE, SPVW_OP_CONSTANT,       SPVW_OP_SPEC_CONSTANT_OP};
    spvw_random *random = &mutator->random;
    const uint32_t opcode =
        spvw_one_in(random, 2)
            ? SPVW_RANDOM_OF(random, varied)
            : opcode_placed(random, SPVW_PLACE_ENTRY_POINT, SPVW_PLACE_GLOBAL, SPVW_OP_CONSTANT);
    spvw_phrase phrase = {.mutator = mutator};

    mutator->site = mutator->sample.section_ends[SPVW_PLACE_GLOBAL];
    spvw_phrase_instruction(&phrase, opcode);
    spvw_draft_declare(&mutator->draft, spvw_catalog_places[opcode], phrase.words);
}

void spvw_mutate_insert(spvw_mutator *mutator)
{
    spvw_random *random = &mutator->random;

    /* Operations get the most tries, because fewer of them pass. */
    if (spvw_one_in(random, 6) || !spvw_choose_site(mutator)) {
        insert_declaration(mutator);
    } else if (spvw_one_in(random, 40)) {
        insert_variable(mutator);
    } else {
        const uint32_t opcode =
            spvw_one_in(random, 8)
                ? SPVW_OP_EXT_INST
                : opcode_placed(random, SPVW_PLACE_BLOCK, SPVW_PLACE_BLOCK_OR_GRAPH, SPVW_OP_UNDEF);
        spvw_phrase phrase = {.mutator = mutator};

        spvw_phrase_instruction(&phrase, opcode);
        spvw_mutator_insert(mutator, phrase.words, phrase.result_type != 0);
    }
}
