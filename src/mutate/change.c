/* The mutations that change one operand, or the operation, of an instruction. */
#include "mutate/compose.h"

enum { NODE_DRAWS = 24 };

typedef bool operand_test(const spvw_operand *operand);

/* Chooses one of the instruction's operands that pass the test. */
static bool choose_operand_of(spvw_mutator *mutator, const spvw_inst *inst, operand_test *test,
                              spvw_operand *chosen)
{
    spvw_operands operands;
    spvw_operand operand;
    uint32_t seen = 0;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (test(&operand) && spvw_one_in(&mutator->random, ++seen)) {
            *chosen = operand;
        }
    }
    return seen != 0;
}

/* Returns the node that has the chosen operand, or 0. */
static uint32_t choose_operand(spvw_mutator *mutator, operand_test *test, spvw_operand *chosen)
{
    for (uint32_t draw = 0; draw < NODE_DRAWS; draw++) {
        const uint32_t at = spvw_choose_node(mutator, &mutator->sample);

        if (choose_operand_of(mutator, &mutator->sample.nodes[at].inst, test, chosen)) {
            return at;
        }
    }
    return 0;
}

/* The parameters of modes and decorations may name any declaration. */
static void set_site(spvw_mutator *mutator, uint32_t at)
{
    const bool is_early = mutator->sample.nodes[at].place < SPVW_PLACE_GLOBAL;

    mutator->site = is_early ? mutator->sample.section_ends[SPVW_PLACE_GLOBAL] : at;
}

static bool is_enumerant(const spvw_operand *operand)
{
    return spvw_kind_category(operand->kind) >= SPVW_CATEGORY_ENUM;
}

/* Returns the word after the parameters of `value`, which start at `word`. */
static uint32_t skip_parameters(const spvw_inst *inst, uint32_t word, uint32_t kind, uint32_t value)
{
    spvw_operand_spec spec;

    for (size_t i = 0; spvw_enumerant_operand(kind, value, i, &spec) == SPVW_OK; i++) {
        if (spec.quantifier == SPVW_QUANTIFIER_REPEATED) {
            return inst->word_count;
        }
        word += spec.kind == SPVW_KIND_LITERAL_STRING
                    ? (uint32_t)spvw_inst_string(inst, word).length / 4 + 1
                    : 1;
    }
    return word < inst->word_count ? word : inst->word_count;
}

static void toggle_bit(spvw_phrase *phrase, const spvw_inst *inst, const spvw_operand *operand,
                       uint32_t bit)
{
    const uint32_t mask = inst->words[operand->first_word];
    uint32_t start = operand->first_word + 1u;

    for (uint32_t lower = mask & (bit - 1); lower != 0; lower &= lower - 1) {
        start = skip_parameters(inst, start, operand->kind, lower & (0 - lower));
    }
    const uint32_t end = skip_parameters(inst, start, operand->kind, mask & bit);

    spvw_phrase_parameters(phrase, operand->kind, ~mask & bit);
    spvw_draft_set(&phrase->mutator->draft, inst, operand->first_word, mask ^ bit);
    spvw_draft_replace(&phrase->mutator->draft, inst, start, end - start, phrase->words,
                       phrase->count);
}

/* Adds the optional enumerant or mask that some instruction leaves out, such as a load's. */
static void append_enumerant(spvw_mutator *mutator)
{
    for (uint32_t draw = 0; draw < NODE_DRAWS; draw++) {
        const uint32_t at = spvw_choose_node(mutator, &mutator->sample);
        const spvw_inst *inst = &mutator->sample.nodes[at].inst;
        spvw_operand_spec spec;

        if (spvw_opcode_operand(inst->opcode, inst->word_count - 1u, &spec) == SPVW_OK &&
            spvw_kind_category(spec.kind) >= SPVW_CATEGORY_ENUM) {
            spvw_phrase phrase = {.mutator = mutator};

            set_site(mutator, at);
            spvw_phrase_operand(&phrase, &spec);
            spvw_draft_replace(&mutator->draft, inst, inst->word_count, 0, phrase.words,
                               phrase.count);
            return;
        }
    }
}

void spvw_mutate_enumerant(spvw_mutator *mutator)
{
    spvw_operand operand = {0};
    const uint32_t at =
        spvw_one_in(&mutator->random, 6) ? 0 : choose_operand(mutator, is_enumerant, &operand);

    if (at == 0) {
        append_enumerant(mutator);
        return;
    }
    const spvw_inst *inst = &mutator->sample.nodes[at].inst;
    const uint32_t word = operand.first_word;
    const uint32_t value = spvw_shelf_pick(spvw_shelf_of_kind(operand.kind), &mutator->random);
    spvw_phrase phrase = {.mutator = mutator};

    set_site(mutator, at);
    if (spvw_kind_category(operand.kind) == SPVW_CATEGORY_MASK) {
        const uint32_t bits = value != 0 ? value : inst->words[word];

        toggle_bit(&phrase, inst, &operand, bits & (0 - bits));
    } else {
        const uint32_t end = skip_parameters(inst, word + 1, operand.kind, inst->words[word]);

        spvw_phrase_word(&phrase, value);
        spvw_phrase_parameters(&phrase, operand.kind, value);
        spvw_draft_replace(&mutator->draft, inst, word, end - word, phrase.words, phrase.count);
    }
}

/* Another id that could stand where the instruction at `at` has `id`; or 0. */
static uint32_t fitting_id(spvw_mutator *mutator, uint32_t at, uint32_t id)
{
    const spvw_sample *sample = &mutator->sample;
    const spvw_node *old = &sample->nodes[spvw_sample_find(sample, id)];
    spvw_want want = {.opcode = old->inst.opcode, .except = id};

    if (spvw_node_is_type(old) && spvw_one_in(&mutator->random, 3)) {
        want = (spvw_want){SPVW_SORT_TYPE, .except = id};
    } else if (old->inst.type_id != 0 && old->inst.opcode != SPVW_OP_FUNCTION &&
               sample->nodes[at].place >= SPVW_PLACE_GLOBAL) {
        want = (spvw_want){SPVW_SORT_VALUE, .type = old->inst.type_id, .except = id};
    }
    const bool may_be_later = sample->nodes[at].place < SPVW_PLACE_GLOBAL ||
                              want.opcode == SPVW_OP_LABEL || want.opcode == SPVW_OP_FUNCTION;

    return may_be_later ? spvw_choose_anywhere(mutator, want)
                        : spvw_choose_visible(mutator, at, want);
}

void spvw_mutate_id(spvw_mutator *mutator)
{
    enum { OPERAND_DRAWS = 4 };

    for (uint32_t draw = 0; draw < OPERAND_DRAWS; draw++) {
        spvw_operand operand = {0};
        const uint32_t at = choose_operand(mutator, spvw_operand_is_use, &operand);
        const spvw_inst *inst = &mutator->sample.nodes[at].inst;
        const uint32_t id = at != 0 ? fitting_id(mutator, at, inst->words[operand.first_word]) : 0;

        if (id != 0) {
            spvw_draft_set(&mutator->draft, inst, operand.first_word, id);
            return;
        }
    }
}

static bool is_literal(const spvw_operand *operand)
{
    return operand->kind >= SPVW_KIND_LITERAL_INTEGER &&
           operand->kind <= SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER;
}

static uint32_t decoration_of(const spvw_inst *inst)
{
    return inst->opcode == SPVW_OP_DECORATE          ? inst->words[2]
           : inst->opcode == SPVW_OP_MEMBER_DECORATE ? inst->words[3]
                                                     : SPVW_NO_INDEX;
}

void spvw_mutate_literal(spvw_mutator *mutator)
{
    spvw_operand operand = {0};
    const uint32_t at = choose_operand(mutator, is_literal, &operand);

    /* Nearly any string passes, and changes little. */
    if (at == 0 ||
        (operand.kind == SPVW_KIND_LITERAL_STRING && !spvw_one_in(&mutator->random, 4))) {
        return;
    }
    const spvw_inst *inst = &mutator->sample.nodes[at].inst;
    const uint32_t *old = &inst->words[operand.first_word];
    spvw_phrase phrase = {.mutator = mutator};
    uint32_t removed = operand.word_count;
    const uint32_t slots = spvw_slot_count(mutator, decoration_of(inst));

    if (operand.kind == SPVW_KIND_LITERAL_STRING) {
        spvw_phrase_operand(&phrase, &operand.spec);
    } else if (slots != 0) {
        spvw_phrase_word(&phrase, spvw_random_below(&mutator->random, slots));
    } else {
        const uint32_t format =
            operand.kind == SPVW_KIND_LITERAL_INTEGER ? 32 << 8 | SPVW_NUMBER_UNSIGNED
            : operand.kind == SPVW_KIND_LITERAL_FLOAT ? 32 << 8 | SPVW_NUMBER_FLOAT
                                                      : inst->literal_format;
        const uint64_t high = removed > 1 ? old[1] : 0;
        const uint64_t bits = spvw_choose_number(&mutator->random, format, high << 32 | old[0]);

        phrase.words[0] = (uint32_t)bits;
        phrase.words[1] = (uint32_t)(bits >> 32);
        phrase.count = removed = removed > 1 ? 2 : 1;
    }
    spvw_draft_replace(&mutator->draft, inst, operand.first_word, removed, phrase.words,
                       phrase.count);
}

/* Returns whether the instruction's operation has a relative to change to. */
static bool change_operation(spvw_mutator *mutator, const spvw_inst *inst)
{
    const bool is_extended = inst->opcode == SPVW_OP_EXT_INST;
    const uint32_t word = is_extended ? 4 : inst->opcode == SPVW_OP_SPEC_CONSTANT_OP ? 3 : 0;
    const uint32_t old = word == 0 ? inst->opcode : inst->words[word];
    const spvw_shelf shelf =
        is_extended ? spvw_shelf_of_set(inst->ext_set) : spvw_shelf_of_kind(SPVW_KIND_NONE);
    const uint32_t chosen = spvw_shelf_pick_relative(shelf, old, &mutator->random);

    if (chosen == old || (word == 0 && spvw_catalog_places[chosen] != spvw_catalog_places[old])) {
        return false;
    }
    spvw_draft_set(&mutator->draft, inst, word, inst->words[word] - old + chosen);
    return true;
}

void spvw_mutate_opcode(spvw_mutator *mutator)
{
    for (uint32_t draw = 0; draw < NODE_DRAWS; draw++) {
        const spvw_node *node = &mutator->sample.nodes[spvw_choose_node(mutator, &mutator->sample)];

        if (node->place >= SPVW_PLACE_GLOBAL && change_operation(mutator, &node->inst)) {
            return;
        }
    }
}

void spvw_mutate_damage(spvw_mutator *mutator)
{
    enum { ONE_WORD = 1 << 16 };
    spvw_random *random = &mutator->random;
    const spvw_node *node = &mutator->sample.nodes[spvw_choose_node(mutator, &mutator->sample)];
    uint32_t *first = &mutator->output[node->inst.word_offset];
    uint32_t *any = &mutator->output[spvw_random_below(random, mutator->output_count)];

    switch (spvw_random_below(random, 6)) {
    case 0:
        *first = spvw_one_in(random, 2) ? *first + ONE_WORD : *first - ONE_WORD;
        break;
    case 1:
        mutator->output_count = 1 + spvw_random_below(random, mutator->output_count);
        break;
    case 2:
        mutator->output[SPVW_BOUND_WORD] = spvw_choose_integer(random, mutator->sample.bound);
        break;
    case 3:
        *any = spvw_random_below(random, mutator->sample.bound + 1);
        break;
    default:
        *any = spvw_choose_integer(random, *any);
    }
}
