/* Fills the error for a mistake in a listing, and guesses what a misspelt name should have been. */
#include "assemble/assembler.h"
#include "grammar/names.h"
#include "parse/fault.h"

spvw_text_place spvw_text_place_of(const spvw_assembler *as, const char *at)
{
    spvw_text_place place = {1, 1};

    for (const char *c = as->text; c < at; c++) {
        place.line += *c == as->scanner.line_end;
        place.column = *c == as->scanner.line_end ? 1 : place.column + ((*c & 0xC0) != 0x80);
    }
    return place;
}

bool spvw_mistake(spvw_assembler *as, spvw_code code, const spvw_token *token, const char *message)
{
    const spvw_draft *draft = &as->draft;
    const spvw_text_place place = spvw_text_place_of(as, token->text);
    spvw_error *error = &as->error;

    spvw_fault(error, code, (uint32_t)draft->start);
    error->opcode = draft->opcode;
    error->operand_index = draft->operand_index;
    error->expected = place.line;
    error->value = place.column;
    error->internal.message = message;
    error->internal.ext_entry = draft->ext_entry;
    memcpy(error->text, token->text,
           token->length < sizeof error->text ? token->length : sizeof error->text - 1);
    if (draft->operand_index != SPVW_NO_INDEX) {
        const uint32_t kind = *draft->next.at & (SPVW_LIST_OPTIONAL - 1);
        const spvw_item item = draft->next.item;

        error->kind = (uint16_t)(kind != SPVW_KIND_BY_FORM ? kind : SPVW_KIND_LITERAL_INTEGER);
        error->internal.entry = item.entry;
        error->internal.slot =
            (uint16_t)(item.entry != 0 ? draft->next.at - &spvw_operand_lists[item.list] : 0);
    }
    return false;
}

/* The room is what a report leaves free of an error's text. */
enum { LONGEST_GUESS = 96, TEXT_ROOM = 48 };

typedef struct guess {
    const char *wrong;
    size_t length;
    size_t distance; /* of the best name so far; at first, the least that is too far */
} guess;

static guess start_guess(const char *wrong, size_t length)
{
    return (guess){wrong, length, length <= LONGEST_GUESS ? length / 3 + 2 : 0};
}

static bool same_letter(char left, char right)
{
    return (left | 0x20) == (right | 0x20);
}

static size_t least_of(size_t left, size_t right)
{
    return left < right ? left : right;
}

/* How many characters must be added, removed, changed or swapped with the next. Case is free. */
static size_t distance_to(const guess *best, const char *name, size_t length)
{
    uint8_t rows[3][LONGEST_GUESS + 1];

    for (size_t i = 0; i <= length; i++) {
        uint8_t *row = rows[i % 3];
        const uint8_t *above = rows[(i + 2) % 3];

        for (size_t j = 0; j <= best->length; j++) {
            size_t cost = i + j;

            if (i != 0 && j != 0) {
                cost =
                    least_of(least_of(above[j], row[j - 1]) + 1,
                             above[j - 1] + (size_t)!same_letter(name[i - 1], best->wrong[j - 1]));
            }
            if (i > 1 && j > 1 && same_letter(name[i - 1], best->wrong[j - 2]) &&
                same_letter(name[i - 2], best->wrong[j - 1])) {
                cost = least_of(cost, rows[(i + 1) % 3][j - 2] + (size_t)1);
            }
            row[j] = (uint8_t)cost;
        }
    }
    return rows[length % 3][best->length];
}

/* Returns whether the name is the nearest so far. */
static bool consider(guess *best, const char *name, size_t length)
{
    const size_t gap = length > best->length ? length - best->length : best->length - length;
    const size_t distance = gap < best->distance && length <= LONGEST_GUESS
                                ? distance_to(best, name, length)
                                : SIZE_MAX;

    if (distance >= best->distance || distance >= length) {
        return false;
    }
    best->distance = distance;
    return true;
}

/* A guess that is not in the grammar's table follows the wrong text, if both fit. */
static void suggest(spvw_error *error, const char *name, size_t length)
{
    const size_t start = strlen(error->text) + 1;

    if (start + length < TEXT_ROOM) {
        memcpy(memset(error->text + start, 0, TEXT_ROOM - start), name, length);
    }
}

static const char *unknown_name_message(const spvw_assembler *as, uint32_t space,
                                        const spvw_token *token)
{
    if (as->draft.operand_index == SPVW_NO_INDEX) {
        return "{place}{text} is no opcode{nearest}";
    }
    if (space == SPVW_SPACE_OPCODES) {
        return "{place}{text} is no opcode that OpSpecConstantOp takes{nearest}";
    }
    if (space == spvw_ext_set_space(SPVW_EXT_SET_NON_SEMANTIC)) {
        return "{place}the set's names are not known, so a decimal number is wanted, not {text}";
    }
    if (token->length != 0 && spvw_is_digit(*token->text) && space != SPVW_KIND_DIM) {
        return "{place}{operand} must be a name or a raw word such as !7, not {text}";
    }
    return space >= SPVW_KIND_COUNT ? "{place}{text} is no instruction of its set{nearest}"
                                    : "{place}{text} is no {kind}{nearest}";
}

bool spvw_unknown_name(spvw_assembler *as, uint32_t space, const spvw_token *token)
{
    const bool is_spec_op = space == SPVW_SPACE_OPCODES && as->draft.operand_index != SPVW_NO_INDEX;
    guess best = start_guess(token->text, token->length);

    spvw_mistake(as, SPVW_CODE_UNKNOWN_NAME, token, unknown_name_message(as, space, token));
    for (uint32_t i = spvw_first_named_values[space]; i < spvw_first_named_values[space + 1]; i++) {
        const char *name = &spvw_name_text[spvw_named_values[i].name + (is_spec_op ? 2 : 0)];

        if ((!is_spec_op || spvw_opcode_is_spec_op(spvw_named_values[i].value)) &&
            consider(&best, name, strlen(name))) {
            as->error.internal.gate = (uint16_t)(i + 1);
        }
    }
    return false;
}

bool spvw_unknown_import(spvw_assembler *as)
{
    const spvw_token unquoted = {as->token.text + 1, as->token.length - 2, 0};
    guess best = start_guess(unquoted.text, unquoted.length);

    spvw_mistake(as, SPVW_CODE_UNKNOWN_NAME, &unquoted,
                 "{place}{text} is no instruction set, nor starts with \"NonSemantic.\"{nearest}");
    for (uint32_t set = SPVW_EXT_SET_GLSL; set < SPVW_EXT_SET_COUNT; set++) {
        const char *name = spvw_ext_set_name(set);

        if (consider(&best, name, strlen(name))) {
            suggest(&as->error, name, strlen(name));
        }
    }
    return false;
}

static bool is_defined(const spvw_id_record *id)
{
    return id->is_type || id->type_rank != 0 || id->set != SPVW_EXT_SET_NONE;
}

/* Whether the id could stand where the instruction has its unusable one. */
static bool would_serve(uint32_t opcode, const spvw_id_record *id)
{
    if (opcode == SPVW_OP_CONSTANT || opcode == SPVW_OP_SPEC_CONSTANT) {
        return id->format != 0;
    }
    return opcode == SPVW_OP_SWITCH ? id->type_rank != 0 : id->set != SPVW_EXT_SET_NONE;
}

bool spvw_unusable_subject(spvw_assembler *as, const char *message)
{
    const spvw_ids *ids = &as->ids;
    const spvw_token token = spvw_token_at(as->draft.subject_text, as->scanner.end);
    guess best = start_guess(token.text, token.length);

    spvw_mistake(as, SPVW_CODE_UNUSABLE_ID, &token, message);
    if (token.length >= TEXT_ROOM / 2 || spvw_is_digit(token.text[1]) ||
        is_defined(spvw_ids_record(ids, as->draft.subject_rank))) {
        return false;
    }
    for (uint32_t offset = ids->first_name; offset < ids->pool_used;) {
        const spvw_name *name = spvw_name_at(ids->pool, offset);

        if (would_serve(as->draft.opcode, spvw_ids_record(ids, name->value)) &&
            consider(&best, name->text, name->length)) {
            suggest(&as->error, name->text, name->length);
        }
        offset += spvw_name_size(name->length);
    }
    return false;
}

spvw_text_place spvw_error_text_place(const spvw_error *error)
{
    const bool has_place =
        error->code >= SPVW_CODE_BAD_SYNTAX && error->code <= SPVW_CODE_UNUSABLE_ID;

    return has_place ? (spvw_text_place){error->expected, error->value} : (spvw_text_place){0, 0};
}
