/* The mutation that copies instructions from the donor, with the values, variables, types,
 * decorations and functions that they depend on. The donor may be the sample itself. */
#include <string.h>

#include "mutate/compose.h"
#include "mutate/interface.h"
#include "mutate/typed/typed.h"

/* As a node's `mapped`, until it has an id in the sample. */
#define TO_COPY UINT32_MAX
#define TO_REPLACE (UINT32_MAX - 1) /* with any value of its type */

enum { SPLICE_NODES = 192 };

typedef struct splice {
    spvw_mutator *mutator;
    spvw_sample *donor;
    uint32_t home; /* the donor's function that gives only a part */
    uint32_t taken[SPLICE_NODES];
    uint32_t taken_count;
    /* A typed splice leaves behind what would not suit its new place, and starts from `input`. */
    bool is_typed;
    spvw_datum input;
} splice;

static bool is_own_donor(const splice *state)
{
    return state->donor == &state->mutator->sample;
}

/* Whether the node can leave its function for another. */
static bool can_move(const spvw_node *node)
{
    return spvw_node_is_in_body(node) || node->place == SPVW_PLACE_LOCAL_VARIABLE;
}

static void take(splice *state, uint32_t at, uint32_t mark)
{
    if (at == 0 || state->donor->nodes[at].mapped != 0) {
        return;
    }
    if (state->taken_count == SPLICE_NODES) {
        state->mutator->draft.abandoned = true;
        return;
    }
    state->donor->nodes[at].mapped = mark;
    state->taken[state->taken_count++] = at;
}

static void take_dependency(splice *state, uint32_t at)
{
    const spvw_node *nodes = state->donor->nodes;
    const spvw_node *node = &nodes[at];

    if (node->mapped != 0) {
        return;
    }
    if (node->function != 0 && node->function == state->home) {
        /* Cutting the slice short now and then ties it to the values at its new place. */
        const bool is_pointer = spvw_sample_definition(state->donor, node->inst.type_id)->opcode ==
                                SPVW_OP_TYPE_POINTER;
        const bool is_cut =
            state->is_typed
                ? node->numeric != 0 && (!spvw_can_travel(state->mutator, state->donor, node) ||
                                         spvw_one_in(&state->mutator->random, 4))
                : !is_pointer && spvw_one_in(&state->mutator->random, 4);

        take(state, at, can_move(node) && !is_cut ? TO_COPY : TO_REPLACE);
    } else if (!is_own_donor(state)) {
        take(state, at, TO_COPY);
        for (uint32_t next = at + 1; at != 0 && nodes[next].function == at; next++) {
            take(state, next, TO_COPY);
        }
    }
}

static void take_dependencies(splice *state, const spvw_node *node)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, &node->inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (node->mapped == TO_COPY ? spvw_operand_is_use(&operand)
                                    : operand.kind == SPVW_KIND_ID_RESULT_TYPE) {
            take_dependency(state,
                            spvw_sample_find(state->donor, node->inst.words[operand.first_word]));
        }
    }
}

/* Gives an instruction's words with the sample's ids, but for its result. */
static void translate(splice *state, const spvw_inst *inst, spvw_phrase *phrase)
{
    spvw_operands operands;
    spvw_operand operand;

    if (inst->word_count > SPVW_PHRASE_WORDS) {
        state->mutator->draft.abandoned = true;
        return;
    }
    memcpy(phrase->words, inst->words, inst->word_count * sizeof *inst->words);
    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        uint32_t *word = &phrase->words[operand.first_word];
        const uint32_t mapped = state->donor->nodes[spvw_sample_find(state->donor, *word)].mapped;

        if (mapped != 0 && spvw_kind_category(operand.kind) == SPVW_CATEGORY_ID) {
            *word = mapped;
        }
    }
}

/* Two of these are different things even if they are declared alike. */
static bool has_identity(uint32_t opcode)
{
    return opcode == SPVW_OP_VARIABLE || opcode == SPVW_OP_TYPE_STRUCT ||
           opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY ||
           (opcode >= SPVW_OP_SPEC_CONSTANT_TRUE && opcode <= SPVW_OP_SPEC_CONSTANT_OP);
}

static void copy_declaration(splice *state, spvw_node *node, uint32_t *words)
{
    spvw_mutator *mutator = state->mutator;
    const uint32_t result_word = node->inst.type_id != 0 ? 2 : 1;

    if (node->inst.result_id != 0 && !has_identity(node->inst.opcode)) {
        node->mapped = spvw_need(mutator, result_word, words);
        return;
    }
    if (node->inst.result_id != 0) {
        node->mapped = words[result_word] = spvw_draft_new_id(&mutator->draft);
    }
    if (node->inst.opcode == SPVW_OP_VARIABLE) {
        spvw_interface_add(mutator, words[2], words[3]);
    }
    spvw_draft_declare(&mutator->draft, node->place, words);
}

static void copy_node(splice *state, spvw_node *node)
{
    spvw_mutator *mutator = state->mutator;
    spvw_phrase phrase = {.mutator = mutator};

    translate(state, &node->inst, &phrase);
    if (mutator->draft.abandoned) {
        return;
    }
    if (node->mapped == TO_REPLACE && state->is_typed && node->numeric != 0) {
        node->mapped = spvw_take_or_choose(mutator, &state->input, node->numeric).id;
    } else if (node->mapped == TO_REPLACE) {
        node->mapped = spvw_need_value(mutator, phrase.words[1]);
    } else if (node->function == 0) {
        copy_declaration(state, node, phrase.words);
    } else if (node->function != state->home) {
        spvw_draft_insert(&mutator->draft, mutator->sample.end, phrase.words);
    } else if (node->place == SPVW_PLACE_LOCAL_VARIABLE) {
        spvw_draft_insert_first(&mutator->draft, spvw_variable_site(mutator), phrase.words);
    } else {
        spvw_mutator_insert(mutator, phrase.words, node->inst.type_id != 0);
    }
}

/* Copies in the donor's order, which has most definitions before their uses. */
static void copy_taken(splice *state)
{
    spvw_node *nodes = state->donor->nodes;
    spvw_draft *draft = &state->mutator->draft;

    for (uint32_t i = 0; i < state->taken_count; i++) {
        spvw_node *node = &nodes[state->taken[i]];

        if (node->function != 0 && node->mapped == TO_COPY && node->inst.result_id != 0) {
            node->mapped = spvw_draft_new_id(draft);
        }
    }
    for (uint32_t at = 1; at < state->donor->end && !draft->abandoned; at++) {
        if (nodes[at].mapped != 0) {
            copy_node(state, &nodes[at]);
        }
    }
}

/* Gives a copied resource a binding of its own. Returns whether the decoration is still wanted. */
static bool fit_decoration(spvw_mutator *mutator, uint32_t *words)
{
    if (words[2] == SPVW_DECORATION_DESCRIPTOR_SET) {
        words[3] = 0;
    } else if (words[2] == SPVW_DECORATION_BINDING) {
        words[3] = spvw_free_number(mutator, SPVW_DECORATION_BINDING);
    }
    return words[2] != SPVW_DECORATION_SPEC_ID && words[2] != SPVW_DECORATION_BUILT_IN;
}

/* Copies the decorations of what became new ids. */
static void annotate(splice *state)
{
    spvw_mutator *mutator = state->mutator;
    const spvw_sample *donor = state->donor;

    for (uint32_t at = 1; at < donor->section_ends[SPVW_PLACE_ANNOTATION]; at++) {
        const spvw_inst *inst = &donor->nodes[at].inst;

        if (inst->opcode != SPVW_OP_DECORATE && inst->opcode != SPVW_OP_MEMBER_DECORATE) {
            continue;
        }
        const uint32_t target = spvw_sample_node(donor, inst->words[1])->mapped;
        spvw_phrase phrase;

        if (target < mutator->sample.bound) {
            continue;
        }
        translate(state, inst, &phrase);
        if (!mutator->draft.abandoned && (!state->is_typed || inst->opcode != SPVW_OP_DECORATE ||
                                          fit_decoration(mutator, phrase.words))) {
            spvw_draft_declare(&mutator->draft, SPVW_PLACE_ANNOTATION, phrase.words);
        }
    }
}

/* Takes a short run of a block's instructions, or else a declaration. */
static void take_roots(splice *state)
{
    enum { DRAWS = 4, LONGEST_RUN = 6 };
    spvw_mutator *mutator = state->mutator;
    const spvw_node *nodes = state->donor->nodes;
    const uint32_t code = state->donor->section_ends[SPVW_PLACE_GLOBAL];
    const uint32_t globals = state->donor->section_ends[SPVW_PLACE_ANNOTATION];
    const uint32_t length = 1 + spvw_random_below(&mutator->random, LONGEST_RUN);
    const bool has_site = spvw_choose_site(mutator);

    for (uint32_t draw = 0; has_site && draw < DRAWS && state->taken_count == 0; draw++) {
        uint32_t at = code + spvw_random_below(&mutator->random, state->donor->end - code);

        state->home = nodes[at].function;
        while (state->taken_count < length && spvw_node_is_in_body(&nodes[at])) {
            take(state, at++, TO_COPY);
        }
    }
    if (state->taken_count == 0 && globals < code) {
        state->home = 0;
        take(state, globals + spvw_random_below(&mutator->random, code - globals), TO_COPY);
    }
}

/* Copies what is taken and all that it needs, and gives the id that stands for the first. */
static uint32_t copy_with_dependencies(splice *state)
{
    spvw_node *nodes = state->donor->nodes;

    for (uint32_t i = 0; i < state->taken_count && !state->mutator->draft.abandoned; i++) {
        take_dependencies(state, &nodes[state->taken[i]]);
    }
    copy_taken(state);
    annotate(state);
    const uint32_t first = nodes[state->taken[0]].mapped;

    for (uint32_t i = 0; i < state->taken_count; i++) {
        nodes[state->taken[i]].mapped = 0;
    }
    return first;
}

void spvw_mutate_splice(spvw_mutator *mutator)
{
    splice state = {.mutator = mutator, .donor = mutator->donor};

    take_roots(&state);
    copy_with_dependencies(&state);
}

spvw_datum spvw_splice_value(spvw_mutator *mutator, uint32_t at, spvw_datum input)
{
    const spvw_node *node = &mutator->donor->nodes[at];
    splice state = {.mutator = mutator,
                    .donor = mutator->donor,
                    .home = node->function,
                    .is_typed = true,
                    .input = input};

    take(&state, at, TO_COPY);
    const spvw_datum copy = {copy_with_dependencies(&state), node->numeric};

    mutator->offered = 0;
    return copy;
}
