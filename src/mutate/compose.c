/* Makes up operands. The grammar gives their kinds, and their names hint at which ids may fit. */
#include "mutate/compose.h"

#include <string.h>

void spvw_phrase_word(spvw_phrase *phrase, uint32_t word)
{
    if (phrase->count == SPVW_PHRASE_WORDS) {
        phrase->mutator->draft.abandoned = true;
    } else {
        phrase->words[phrase->count++] = word;
    }
}

void spvw_phrase_string(spvw_phrase *phrase, const char *text, const char *suffix)
{
    const size_t split = strlen(text);
    const size_t length = split + strlen(suffix);
    uint32_t word = 0;

    for (size_t i = 0; i < length; i++) {
        word |= (uint32_t)(uint8_t)(i < split ? text[i] : suffix[i - split]) << i % 4 * 8;
        if (i % 4 == 3) {
            spvw_phrase_word(phrase, word);
            word = 0;
        }
    }
    spvw_phrase_word(phrase, word);
}

const uint32_t *spvw_phrase_finish(spvw_phrase *phrase, uint32_t opcode)
{
    phrase->words[0] = phrase->count << 16 | opcode;
    return phrase->words;
}

static void put_some_string(spvw_phrase *phrase)
{
    static const char texts[][16] = {
        "",         "a",    "abc",  "main", "gl_Position", "_1",           "float",
        "%s%n%v4f", "\"\\", "*/\n", "a.b(", "0",           "\xC3\xA9\x7F", "\xF4\x8F\xBF\xBF"};
    spvw_random *random = &phrase->mutator->random;

    for (uint32_t left = spvw_one_in(random, 8) ? 64 : 0; left > 0; left--) {
        spvw_phrase_word(phrase, 0x78787878);
    }
    spvw_phrase_string(phrase, SPVW_RANDOM_OF(random, texts), "");
}

static uint32_t theme_of(spvw_phrase *phrase)
{
    spvw_mutator *mutator = phrase->mutator;

    if (phrase->theme == 0 && !spvw_one_in(&mutator->random, 4)) {
        const spvw_want want = {.sort = SPVW_SORT_VALUE};
        const uint32_t value = spvw_choose_visible(mutator, mutator->site, want);
        const spvw_inst *type = spvw_sample_definition(
            &mutator->sample, spvw_sample_definition(&mutator->sample, value)->type_id);

        phrase->theme = type->opcode == SPVW_OP_TYPE_POINTER ? type->words[3] : type->result_id;
    }
    if (phrase->theme == 0) {
        phrase->theme = spvw_need_some_type(mutator);
    }
    return phrase->theme;
}

/* Whether the name ends with `ending`, whose first letter may then be a small one. */
static bool name_ends_with(const char *name, const char *ending)
{
    const size_t length = strlen(name);
    const size_t tail = strlen(ending);

    return length >= tail && (name[length - tail] & ~0x20) == ending[0] &&
           memcmp(name + length - tail + 1, ending + 1, tail - 1) == 0;
}

/* The id that an operand's name suggests, or 0. */
static uint32_t hinted_id(spvw_mutator *mutator, const char *name)
{
    static const struct {
        char ending[16];
        spvw_want want;
    } hints[] = {
        {"Structure Type", {.opcode = SPVW_OP_TYPE_STRUCT}},
        {"Image Type", {.opcode = SPVW_OP_TYPE_IMAGE}},
        {"Column Type", {.opcode = SPVW_OP_TYPE_VECTOR}},
        {"File", {.opcode = SPVW_OP_STRING}},
        {"Length", {SPVW_SORT_CONSTANT, .type_opcode = SPVW_OP_TYPE_INT}},
        {"Pointer", {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_POINTER}},
        {"Sampled Image", {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_SAMPLED_IMAGE}},
        {"Image", {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_IMAGE}},
        {"Sampler", {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_SAMPLER}},
        {"Matrix", {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_MATRIX}},
        {"Vector", {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_VECTOR}},
        {"Condition", {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_BOOL}},
        {"Predicate", {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_BOOL}},
        {"Index", {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_INT}},
        {"Indexes", {SPVW_SORT_CONSTANT, .type_opcode = SPVW_OP_TYPE_INT}},
    };

    for (size_t i = 0; i < SPVW_COUNT_OF(hints); i++) {
        if (name_ends_with(name, hints[i].ending)) {
            return spvw_choose_visible(mutator, mutator->site, hints[i].want);
        }
    }
    if (name_ends_with(name, "Type") || name_ends_with(name, "Types")) {
        return spvw_need_some_type(mutator);
    }
    if (name_ends_with(name, "Function") || name_ends_with(name, "Entry Point")) {
        return spvw_choose_anywhere(mutator, (spvw_want){.opcode = SPVW_OP_FUNCTION});
    }
    if (name_ends_with(name, "Target") &&
        mutator->sample.nodes[mutator->site].place <= SPVW_PLACE_FUNCTION) {
        return spvw_choose_anywhere(mutator, (spvw_want){.sort = SPVW_SORT_ANY});
    }
    return 0;
}

static uint32_t some_id(spvw_phrase *phrase, const spvw_operand_spec *spec)
{
    spvw_mutator *mutator = phrase->mutator;
    uint32_t id = hinted_id(mutator, spvw_operand_spec_name(spec));

    if (id == 0 && spvw_one_in(&mutator->random, 8)) {
        id = spvw_choose_visible(mutator, mutator->site, (spvw_want){.sort = SPVW_SORT_VALUE});
    }
    return id != 0 ? id : spvw_need_value(mutator, theme_of(phrase));
}

static uint32_t some_semantics(spvw_random *random)
{
    const uint32_t ordering = spvw_one_in(random, 3) ? 0 : 2u << spvw_random_below(random, 4);

    return ordering | (uint32_t)SPVW_MEMORY_SEMANTICS_UNIFORM_MEMORY
                          << spvw_random_below(random, 6);
}

static void put_number(spvw_phrase *phrase)
{
    const spvw_inst *type = spvw_sample_definition(&phrase->mutator->sample, phrase->result_type);
    const bool is_integer = type->opcode == SPVW_OP_TYPE_INT;
    const uint32_t width = is_integer || type->opcode == SPVW_OP_TYPE_FLOAT ? type->words[2] : 32;
    const uint32_t kind = !is_integer           ? SPVW_NUMBER_FLOAT
                          : type->words[3] != 0 ? SPVW_NUMBER_SIGNED
                                                : SPVW_NUMBER_UNSIGNED;
    const uint64_t bits = spvw_choose_number(&phrase->mutator->random, width << 8 | kind, 0);

    spvw_phrase_word(phrase, (uint32_t)bits);
    if (width > 32) {
        spvw_phrase_word(phrase, (uint32_t)(bits >> 32));
    }
}

/* The value of an operand that has one word. */
static uint32_t some_word(spvw_phrase *phrase, const spvw_operand_spec *spec)
{
    spvw_mutator *mutator = phrase->mutator;
    spvw_random *random = &mutator->random;

    switch (spec->kind) {
    case SPVW_KIND_ID_RESULT_TYPE:
        phrase->result_type =
            spvw_one_in(random, 4) ? spvw_need_some_type(mutator) : theme_of(phrase);
        return phrase->result_type;
    case SPVW_KIND_ID_RESULT:
        return spvw_draft_new_id(&mutator->draft);
    case SPVW_KIND_ID_REF:
        return some_id(phrase, spec);
    case SPVW_KIND_ID_SCOPE:
        return spvw_need_integer(mutator, SPVW_SCOPE_DEVICE + spvw_random_below(random, 4));
    case SPVW_KIND_ID_MEMORY_SEMANTICS:
        return spvw_need_integer(mutator, some_semantics(random));
    case SPVW_KIND_LITERAL_INTEGER:
    case SPVW_KIND_LITERAL_FLOAT:
        return spvw_one_in(random, 3) ? spvw_choose_integer(random, 32)
                                      : spvw_random_below(random, 4);
    default:
        return spvw_shelf_pick(spvw_shelf_of_kind(spec->kind), random);
    }
}

static void put_without_parameters(spvw_phrase *phrase, const spvw_operand_spec *spec)
{
    if (spec->kind == SPVW_KIND_LITERAL_STRING) {
        put_some_string(phrase);
    } else if (spec->kind == SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER) {
        put_number(phrase);
    } else if (spvw_kind_category(spec->kind) == SPVW_CATEGORY_PAIR) {
        spvw_phrase_word(phrase, some_id(phrase, spec));
        spvw_phrase_word(phrase,
                         spec->kind == SPVW_KIND_PAIR_ID_REF_ID_REF ? some_id(phrase, spec) : 0);
    } else {
        spvw_phrase_word(phrase, some_word(phrase, spec));
    }
}

void spvw_phrase_parameters(spvw_phrase *phrase, uint32_t kind, uint32_t value)
{
    const uint32_t slots =
        kind == SPVW_KIND_DECORATION ? spvw_slot_count(phrase->mutator, value) : 0;
    spvw_operand_spec spec;

    if (slots != 0) {
        spvw_phrase_word(phrase, spvw_random_below(&phrase->mutator->random, slots));
        return;
    }
    for (size_t i = 0; spvw_enumerant_operand(kind, value, i, &spec) == SPVW_OK; i++) {
        put_without_parameters(phrase, &spec);
    }
}

void spvw_phrase_operand(spvw_phrase *phrase, const spvw_operand_spec *spec)
{
    put_without_parameters(phrase, spec);
    spvw_phrase_parameters(phrase, spec->kind, phrase->words[phrase->count - 1]);
}

/* Returns false where it leaves out an optional operand, which none may follow. */
static bool put_as_quantified(spvw_phrase *phrase, const spvw_operand_spec *spec)
{
    const uint32_t count =
        spec->quantifier == SPVW_QUANTIFIER_ONE
            ? 1
            : spvw_random_below(&phrase->mutator->random,
                                spec->quantifier == SPVW_QUANTIFIER_OPTIONAL ? 2 : 5);

    for (uint32_t i = 0; i < count; i++) {
        spvw_phrase_operand(phrase, spec);
    }
    return count != 0;
}

static void put_opcode_operands(spvw_phrase *phrase, uint32_t opcode, size_t first, size_t end)
{
    spvw_operand_spec spec;

    for (size_t i = first; i < end && spvw_opcode_operand(opcode, i, &spec) == SPVW_OK; i++) {
        if (!put_as_quantified(phrase, &spec)) {
            break;
        }
    }
}

/* Gives an import: most often one of the sample's or GLSL.std.450, and otherwise any. */
static uint32_t some_import(spvw_mutator *mutator, uint32_t *set)
{
    const uint32_t own =
        spvw_choose_anywhere(mutator, (spvw_want){.opcode = SPVW_OP_EXT_INST_IMPORT});
    const bool is_unusual = spvw_one_in(&mutator->random, 6);
    spvw_phrase import = {.mutator = mutator, .count = 2};

    if (own != 0 && !is_unusual) {
        *set = spvw_sample_definition(&mutator->sample, own)->ext_set;
        return own;
    }
    *set = SPVW_EXT_SET_GLSL;
    for (uint32_t other = *set; is_unusual && spvw_ext_set_name(other) != NULL; other++) {
        *set = spvw_one_in(&mutator->random, other - SPVW_EXT_SET_GLSL + 1) ? other : *set;
    }
    const char *name = spvw_ext_set_name(*set);

    name = name != NULL ? name : "NonSemantic."; /* for a build without the set */
    spvw_phrase_string(&import, name, name[strlen(name) - 1] == '.' ? "100" : "");
    return spvw_need(mutator, 1, spvw_phrase_finish(&import, SPVW_OP_EXT_INST_IMPORT));
}

static void put_extended_operands(spvw_phrase *phrase)
{
    uint32_t set;
    const uint32_t import = some_import(phrase->mutator, &set);
    const uint32_t number = spvw_shelf_pick(spvw_shelf_of_set(set), &phrase->mutator->random);
    spvw_operand_spec spec;

    spvw_phrase_word(phrase, import);
    spvw_phrase_word(phrase, number);
    for (size_t i = 0; spvw_ext_inst_operand(set, number, i, &spec) == SPVW_OK; i++) {
        if (!put_as_quantified(phrase, &spec)) {
            break;
        }
    }
}

void spvw_phrase_instruction(spvw_phrase *phrase, uint32_t opcode)
{
    enum { AFTER_RESULT = 2 };

    phrase->count = 1;
    if (opcode == SPVW_OP_EXT_INST) {
        put_opcode_operands(phrase, opcode, 0, AFTER_RESULT);
        put_extended_operands(phrase);
    } else if (opcode == SPVW_OP_SPEC_CONSTANT_OP) {
        const uint32_t operation =
            SPVW_OP_CONVERT_F_TO_U +
            spvw_random_below(&phrase->mutator->random, SPVW_OP_NOT + 1 - SPVW_OP_CONVERT_F_TO_U);

        put_opcode_operands(phrase, opcode, 0, AFTER_RESULT);
        spvw_phrase_word(phrase, operation);
        put_opcode_operands(phrase, operation, AFTER_RESULT, SIZE_MAX);
    } else {
        put_opcode_operands(phrase, opcode, 0, SIZE_MAX);
    }
    spvw_phrase_finish(phrase, opcode);
}
