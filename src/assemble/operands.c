/* Puts an instruction's operands, by following the grammar's lists. */
#include "parse/operands.h"
#include "assemble/assembler.h"
#include "assemble/keywords.h"
#include "assemble/numbers.h"

#define ANY_NUMBER_OF(kind) SPVW_LIST_OPTIONAL | (kind), SPVW_LIST_REPEAT, SPVW_LIST_END

static const uint8_t result_then_by_form[] = {SPVW_KIND_ID_RESULT,
                                              ANY_NUMBER_OF(SPVW_KIND_BY_FORM)};
static const uint8_t any_ids[] = {ANY_NUMBER_OF(SPVW_KIND_ID_REF)};
static const uint8_t one_id[] = {SPVW_KIND_ID_REF, SPVW_LIST_END};
static const uint8_t one_integer[] = {SPVW_KIND_LITERAL_INTEGER, SPVW_LIST_END};
static const uint8_t nothing[] = {SPVW_LIST_END};

static spvw_list_place made_up(const uint8_t *list)
{
    return (spvw_list_place){list, {0, 0}};
}

static spvw_list_place start_of(spvw_item item)
{
    return (spvw_list_place){&spvw_operand_lists[item.list], item};
}

/* The place stays on an operand until it is put, so that a mistake can name it. */
static void step(spvw_draft *draft)
{
    draft->next.at += draft->next.at[1] != SPVW_LIST_REPEAT;
}

/* Steps, but takes another list before what is left of this one. */
static void step_into(spvw_draft *draft, spvw_list_place inner)
{
    step(draft);
    draft->aside = draft->next;
    draft->next = inner;
}

/* At a list's end, takes up the next. Returns false if there is none. */
static bool resume(spvw_draft *draft)
{
    if (draft->aside.at == NULL) {
        return false;
    }
    if (draft->mask_bits != 0) {
        draft->next = start_of(spvw_item_find(draft->mask_kind, spvw_lowest_bit(draft->mask_bits)));
        draft->mask_bits &= draft->mask_bits - 1;
    } else {
        draft->next = draft->aside;
        draft->aside.at = NULL;
    }
    return true;
}

static bool put_raw_operand(spvw_assembler *as, uint32_t kind)
{
    const bool is_type = kind == SPVW_KIND_ID_RESULT_TYPE;

    if (!spvw_put_raw_word(as)) {
        return false;
    }
    if (is_type) {
        as->draft.type_rank = spvw_recent_word(as, as->word_count - 1);
    }
    as->draft.next = made_up(result_then_by_form + !is_type); /* which never ends */
    return true;
}

static bool put_enumerant(spvw_assembler *as, uint32_t kind)
{
    const spvw_named_value *named = spvw_keyword_find(kind, &as->token);

    if (named == NULL) {
        return spvw_unknown_name(as, kind, &as->token);
    }
    const spvw_item item = spvw_item_find(kind, named->value);

    spvw_put(as, named->value);
    if (spvw_operand_lists[item.list] != SPVW_LIST_END) {
        step_into(&as->draft, start_of(item));
    } else {
        step(&as->draft);
    }
    return true;
}

static bool read_mask(spvw_assembler *as, uint32_t kind, uint32_t *mask)
{
    const char *const end = as->token.text + as->token.length;
    const spvw_named_value *whole = spvw_keyword_find(kind, &as->token);

    *mask = whole != NULL ? whole->value : 0;
    /* A complete listing has 0 where the kind has no name for that. */
    if (whole != NULL || (spvw_token_is(&as->token, "0") && spvw_enumerant_name(kind, 0) == NULL)) {
        return true;
    }
    for (const char *at = as->token.text;;) {
        const char *bar = memchr(at, '|', (size_t)(end - at));
        const spvw_token name = spvw_token_at(at, bar != NULL ? bar : end);
        const spvw_named_value *named = spvw_keyword_find(kind, &name);

        if (named == NULL) {
            return spvw_unknown_name(as, kind, &name);
        }
        *mask |= named->value;
        if (bar == NULL) {
            return true;
        }
        at = bar + 1;
    }
}

static bool put_mask(spvw_assembler *as, uint32_t kind)
{
    uint32_t with_parameters = 0;
    uint32_t mask;

    if (!read_mask(as, kind, &mask)) {
        return false;
    }
    spvw_put(as, mask);
    for (; mask != 0; mask &= mask - 1) {
        const uint32_t bit = spvw_lowest_bit(mask);

        if (spvw_operand_lists[spvw_item_find(kind, bit).list] != SPVW_LIST_END) {
            with_parameters |= 1u << bit;
        }
    }
    if (with_parameters != 0) {
        step_into(&as->draft, made_up(nothing));
        as->draft.mask_kind = kind;
        as->draft.mask_bits = with_parameters;
    } else {
        step(&as->draft);
    }
    return true;
}

/* Unlike other integers, an instruction's number is decimal even after a 0. */
static bool read_instruction_number(const spvw_token *token, uint32_t *number)
{
    uint32_t zeros = 0;

    while (zeros + 1 < token->length && token->text[zeros] == '0') {
        zeros++;
    }
    return spvw_is_digit(token->text[zeros]) &&
           spvw_read_word(token->text + zeros, token->length - zeros, number) == SPVW_FITS;
}

/* The set's operands replace the rest. A non-semantic set takes any number, and any more ids. */
static bool put_ext_inst(spvw_assembler *as)
{
    const uint32_t set = spvw_ids_record(&as->ids, as->draft.subject_rank)->set;
    const uint32_t space = spvw_ext_set_space(set);
    const spvw_named_value *named = spvw_keyword_find(space, &as->token);
    const bool is_open = spvw_ext_set_is_non_semantic(set);
    spvw_item item = {0, 0};
    uint32_t number;

    if (set == SPVW_EXT_SET_NONE) {
        return spvw_unusable_subject(
            as, "{place}{inst}'s Set {text} must be defined above, by OpExtInstImport{nearest}");
    }
    if (named != NULL) {
        number = named->value;
        item = spvw_item_find(space, number);
    } else if (!is_open || !read_instruction_number(&as->token, &number)) {
        return spvw_unknown_name(as, space, &as->token);
    }
    if (item.entry == 0 && !is_open) {
        return spvw_mistake(as, SPVW_CODE_UNKNOWN_NAME, &as->token,
                            "{place}this build of spvwalk leaves out the set of {text}");
    }
    spvw_put(as, number);
    as->draft.ext_entry = item.entry;
    as->draft.next = start_of(item);
    as->draft.aside = made_up(is_open ? any_ids : NULL);
    return true;
}

/* The opcode's name lacks its "Op", and its operands lack the result's type and id. */
static bool put_spec_op(spvw_assembler *as)
{
    enum { LONGEST_NAME = 64 };
    char text[LONGEST_NAME] = "Op";
    const size_t length = as->token.length < sizeof text - 2 ? as->token.length : sizeof text - 2;

    memcpy(text + 2, as->token.text, length);
    const spvw_token name = spvw_token_at(text, text + 2 + length);
    const spvw_named_value *named = spvw_keyword_find(SPVW_SPACE_OPCODES, &name);

    if (named == NULL || !spvw_opcode_is_spec_op(named->value)) {
        return spvw_unknown_name(as, SPVW_SPACE_OPCODES, &as->token);
    }
    spvw_put(as, named->value);
    as->draft.next = start_of(spvw_item_find(SPVW_SPACE_OPCODES, named->value));
    as->draft.next.at += 2;
    return true;
}

SPVW_FOLDED bool put_id(spvw_assembler *as, uint32_t kind)
{
    spvw_draft *draft = &as->draft;
    const uint32_t rank = spvw_put_id(as, &as->token);

    if (kind == SPVW_KIND_ID_RESULT_TYPE) {
        draft->type_rank = rank;
    }
    if (draft->opcode != SPVW_OP_SWITCH || draft->operand_index == 0) {
        draft->subject_rank = rank;
        draft->subject_text = as->token.text;
    }
    return rank != 0;
}

static bool put_integer(spvw_assembler *as)
{
    uint32_t word;

    if (spvw_read_word(as->token.text, as->token.length, &word) != SPVW_FITS) {
        return spvw_put_number(as, SPVW_FORMAT(32, SPVW_NUMBER_UNSIGNED)); /* which says why */
    }
    spvw_put(as, word);
    return true;
}

/* Puts the token as an operand that is no id, and moves to the operand after it. */
static bool put_other_operand(spvw_assembler *as, uint32_t kind)
{
    const uint8_t *second_half = NULL;
    bool is_put;

    switch (kind) {
    case SPVW_KIND_LITERAL_INTEGER:
        is_put = put_integer(as);
        break;
    case SPVW_KIND_LITERAL_STRING:
        is_put = spvw_put_string(as);
        break;
    case SPVW_KIND_LITERAL_FLOAT:
        is_put = spvw_put_number(as, SPVW_FORMAT(32, SPVW_NUMBER_FLOAT));
        break;
    case SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER:
        is_put = spvw_put_typed_number(as);
        break;
    case SPVW_KIND_PAIR_LITERAL_INTEGER_ID_REF:
        is_put = spvw_put_typed_number(as);
        second_half = one_id;
        break;
    case SPVW_KIND_PAIR_ID_REF_LITERAL_INTEGER:
        is_put = put_id(as, kind);
        second_half = one_integer;
        break;
    case SPVW_KIND_PAIR_ID_REF_ID_REF: /* spirv-as takes half of one */
        is_put = put_id(as, kind);
        break;
    case SPVW_KIND_BY_FORM:
        is_put = spvw_put_by_form(as);
        break;
    case SPVW_KIND_LITERAL_EXT_INST_INTEGER:
        return put_ext_inst(as);
    case SPVW_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER:
        return put_spec_op(as);
    default:
        return spvw_spaces[kind].category == SPVW_CATEGORY_MASK ? put_mask(as, kind)
                                                                : put_enumerant(as, kind);
    }
    if (!is_put) {
        return false;
    }
    if (second_half != NULL) {
        step_into(&as->draft, made_up(second_half));
    } else {
        step(&as->draft);
    }
    return true;
}

bool spvw_put_operands(spvw_assembler *as, const spvw_token *opcode)
{
    spvw_draft *draft = &as->draft;

    for (;; draft->operand_index++) {
        while (*draft->next.at == SPVW_LIST_END) {
            if (!resume(draft)) {
                return true;
            }
        }
        const uint32_t kind = *draft->next.at & (SPVW_LIST_OPTIONAL - 1);

        if (kind == SPVW_KIND_ID_RESULT) {
            if ((draft->result_rank = spvw_put_id(as, &draft->result)) == 0) {
                return false;
            }
            draft->next.at++;
            continue;
        }
        if (spvw_at_instruction_end(as)) {
            return *draft->next.at >= SPVW_LIST_OPTIONAL ||
                   spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, opcode, "{place}{operand} is missing");
        }
        if (SPVW_RARELY(*as->token.text == '!')) {
            if (!put_raw_operand(as, kind)) {
                return false;
            }
        } else if (spvw_kind_is_id(kind)) {
            if (!put_id(as, kind)) {
                return false;
            }
            step(draft);
        } else if (!put_other_operand(as, kind)) {
            return false;
        }
        spvw_pass_token_quickly(as);
    }
}
