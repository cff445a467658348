/* Assembles one instruction: by its opcode's name, as OpUnknown, or as raw words. */
#include "assemble/assembler.h"
#include "assemble/keywords.h"
#include "assemble/numbers.h"
#include "parse/fault.h"
#include "parse/operands.h"

static bool put_raw_words(spvw_assembler *as)
{
    do {
        if (!spvw_put_by_form(as)) {
            return false;
        }
        spvw_pass_token(as);
    } while (!spvw_at_instruction_end(as));
    return true;
}

/* Reads one of OpUnknown's two numbers, and the mark before it. */
static bool take_half_word(spvw_assembler *as, const char *mark, uint32_t least, uint32_t *half)
{
    if (!spvw_token_is(&as->token, mark)) {
        return false;
    }
    spvw_pass_token(as);
    if (spvw_read_word(as->token.text, as->token.length, half) != SPVW_FITS || *half < least ||
        *half > 0xFFFF) {
        return false;
    }
    spvw_pass_token(as);
    return true;
}

/* As for spirv-as, the count is of tokens: a string is one, however many words it takes. */
static bool put_unknown(spvw_assembler *as)
{
    const spvw_token start = as->token;
    uint32_t opcode, count;

    if (as->draft.result.length != 0) {
        return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &as->draft.result,
                            "{place}OpUnknown takes its result {text} as an operand, not before =");
    }
    spvw_pass_token(as);
    if (!take_half_word(as, "(", 0, &opcode) || !take_half_word(as, ",", 1, &count) ||
        !spvw_token_is(&as->token, ")")) {
        return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &as->token,
                            "{place}{text} does not fit OpUnknown(OPCODE, WORDS), whose numbers go "
                            "from 0 and from 1 to 65535");
    }
    spvw_put_from(as, count << 16 | opcode, &start);
    for (spvw_pass_token(as); count > 1; count--, spvw_pass_token(as)) {
        if (spvw_at_instruction_end(as)) {
            return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &start,
                                "{place}OpUnknown has fewer operands than its count of words says");
        }
        if (!spvw_put_by_form(as)) {
            return false;
        }
    }
    return true;
}

/* The JSON gives these a result that they lack (src/gen/errata.ini), and so spirv-dis does too. */
static const uint8_t *operands_before_errata(uint32_t opcode)
{
    static const uint8_t list[] = {SPVW_KIND_ID_RESULT_TYPE, SPVW_KIND_ID_RESULT,
                                   SPVW_LIST_OPTIONAL | SPVW_KIND_ID_REF, SPVW_LIST_REPEAT,
                                   SPVW_LIST_END};

    return opcode == SPVW_OP_READ_PIPE_BLOCKING_ALTERA ||
                   opcode == SPVW_OP_WRITE_PIPE_BLOCKING_ALTERA ||
                   opcode == SPVW_OP_COMPOSITE_CONSTRUCT_CONTINUED_INTEL
               ? list
               : NULL;
}

/* Chooses the operand list, once it is known whether the text names a result. */
static bool choose_operands(spvw_assembler *as)
{
    spvw_draft *draft = &as->draft;
    const spvw_item item = spvw_item_find(SPVW_SPACE_OPCODES, draft->opcode);
    const uint8_t *list = &spvw_operand_lists[item.list];
    const bool has_result = *list == SPVW_KIND_ID_RESULT_TYPE || *list == SPVW_KIND_ID_RESULT;

    if (SPVW_MOSTLY(has_result == (draft->result.length != 0))) {
        draft->next = (spvw_list_place){list, item};
        return true;
    }
    if (has_result) {
        return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &as->token,
                            "{place}{inst} has a result, so \"%name =\" must precede it");
    }
    draft->next = (spvw_list_place){operands_before_errata(draft->opcode), {0, 0}};
    return draft->next.at != NULL || spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &draft->result,
                                                  "{place}{inst} has no result to name {text}");
}

/* Keeps what later literals may need to know of the result. A value's first type stands. */
static bool record_result(spvw_assembler *as, uint32_t first_word)
{
    const spvw_draft *draft = &as->draft;
    spvw_id_record *result = spvw_ids_record(&as->ids, draft->result_rank);

    if (draft->type_rank != 0 || draft->opcode == SPVW_OP_LABEL) {
        result->type_rank = result->type_rank != 0 ? result->type_rank : draft->type_rank;
    } else if (spvw_opcode_is_listed_type(draft->opcode)) {
        const uint32_t words[] = {first_word, 0, spvw_recent_word(as, draft->start + 2),
                                  spvw_recent_word(as, draft->start + 3)};

        if (result->is_type) {
            return spvw_mistake(as, SPVW_CODE_UNUSABLE_ID, &draft->result,
                                "{place}{text} is already a type");
        }
        result->is_type = true;
        result->format = spvw_type_format(words);
        if (draft->opcode == SPVW_OP_TYPE_INT && words[2] == 0) { /* spirv-as takes a 0 for it */
            result->format = SPVW_FORMAT(1, SPVW_NUMBER_UNSIGNED);
        }
    }
    return true;
}

static bool put_named_instruction(spvw_assembler *as, uint32_t opcode)
{
    spvw_draft *draft = &as->draft;
    const spvw_token name = as->token;

    draft->opcode = opcode;
    if (!choose_operands(as)) {
        return false;
    }
    spvw_put_from(as, 0, &draft->result);
    spvw_pass_token_quickly(as);
    draft->operand_index = 0;
    if (!spvw_put_operands(as, &name)) {
        return false;
    }
    draft->operand_index = SPVW_NO_INDEX;
    if (as->word_count - draft->start > SPVW_MAX_INST_WORDS) {
        return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &name,
                            "{place}{inst} is longer than 65535 words");
    }
    const uint32_t first_word = (uint32_t)(as->word_count - draft->start) << 16 | opcode;

    spvw_store_word(as, draft->start, first_word);
    return draft->result_rank == 0 || record_result(as, first_word);
}

/* Whether only blanks of the same line lie between the token and the one before it. */
static bool continues_line(const spvw_assembler *as)
{
    const char *at = as->token.text;

    while (at > as->text && (at[-1] == ' ' || at[-1] == '\t')) {
        at--;
    }
    return at > as->text && !spvw_is_blank(at[-1]);
}

/* Says why no instruction can start at the token. The draft still has the last one's opcode. */
SPVW_ASIDE bool refuse_start(spvw_assembler *as)
{
    const spvw_token *token = &as->token;
    const bool is_id = *token->text == '%';
    const char *message = "{place}\"=\" and an opcode must follow {text}";

    if (is_id && memchr(token->text, '=', token->length) != NULL) {
        message = "{place}\"=\" needs a blank on each side, in {text}";
    } else if (as->draft.opcode != SPVW_NO_INDEX && continues_line(as)) {
        message = "{place}{inst} takes no more operands, but {text} follows";
    } else if (!is_id) {
        as->draft.opcode = SPVW_NO_INDEX;
        return spvw_unknown_name(as, SPVW_SPACE_OPCODES, token);
    }
    return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, token, message);
}

/* Passes "%name =", which the token starts. */
static bool take_result(spvw_assembler *as)
{
    const char *after = as->scanner.at + 1;

    as->draft.result = as->token;
    if (SPVW_MOSTLY(as->scanner.end - after > 1 && after[0] == ' ' && after[1] == 'O')) {
        as->scanner.at = after + 1;
        spvw_pass_token_quickly(as);
        return true;
    }
    if (after < as->scanner.end && !spvw_is_blank(*after) && *after != ';') {
        spvw_pass_token(as);
        return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &as->token,
                            "{place}\"=\" needs a blank on each side, in {text}");
    }
    spvw_scan_from(&as->scanner, after);
    spvw_pass_token(as);
    return as->token.length != 0 || spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &as->draft.result,
                                                 "{place}an opcode must follow {text} and \"=\"");
}

/* Sets only what is read before it is written: clearing it all is slow. */
static void start_draft(spvw_assembler *as)
{
    spvw_draft *draft = &as->draft;

    draft->opcode = SPVW_NO_INDEX;
    draft->operand_index = SPVW_NO_INDEX;
    draft->result = (spvw_token){as->token.text, 0, 0};
    draft->start = as->word_count;
    draft->aside.at = NULL;
    draft->mask_bits = 0;
    draft->type_rank = 0;
    draft->result_rank = 0;
    draft->ext_entry = 0;
}

bool spvw_assemble_instruction(spvw_assembler *as)
{
    const bool is_raw = *as->token.text == '!';
    const bool has_result = spvw_at_result(as);

    if (!is_raw && !has_result && !spvw_at_opcode(as)) {
        return refuse_start(as);
    }
    start_draft(as);
    if (is_raw) {
        return put_raw_words(as);
    }
    if (has_result && !take_result(as)) {
        return false;
    }
    const spvw_named_value *named = spvw_keyword_find(SPVW_SPACE_OPCODES, &as->token);

    if (SPVW_MOSTLY(named != NULL)) {
        return put_named_instruction(as, named->value);
    }
    return spvw_token_is(&as->token, "OpUnknown")
               ? put_unknown(as)
               : spvw_unknown_name(as, SPVW_SPACE_OPCODES, &as->token);
}

uint32_t spvw_new_id(spvw_assembler *as, const spvw_token *token)
{
    if (!spvw_is_id(token)) {
        return spvw_mistake(
            as, SPVW_CODE_BAD_SYNTAX, token,
            *token->text != '%' ? "{place}{operand} must be an id such as %name, not {text}"
            : token->length > SPVW_LONGEST_TREE_NAME
                ? "{place}the name {text} is longer than 16 MiB"
                : "{place}{text} is no id: only letters, digits and _ can follow %");
    }
    const uint32_t rank = spvw_ids_add(&as->ids, token);

    if (rank == 0) {
        spvw_fault(&as->error, SPVW_CODE_SCRATCH_TOO_SMALL, 0);
    }
    return rank;
}
