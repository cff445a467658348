/* Puts numbers and strings, and the operands that only their form describes. */
#include "assemble/assembler.h"
#include "assemble/numbers.h"
#include "parse/operands.h"
#include "parse/registers.h"

#ifdef SPVW_GENERAL_REGISTERS_ONLY
#define USUAL_FLOAT "0x1.8p+0, since this build has no floating point,"
#else
#define USUAL_FLOAT "1.5 or 0x1.8p+0"
#endif

/* By spvw_number_fit, for an integer, a float, and a float that can only be given as its bits. */
static const char *const number_messages[][3] = {
    [SPVW_MALFORMED] = {"{place}an integer is wanted, not {text}",
                        "{place}a float such as " USUAL_FLOAT " is wanted, not {text}",
                        "{place}the float's layout is not known, so its bits are wanted, in "
                        "hexadecimal, not {text}"},
    [SPVW_OUT_OF_RANGE] = {"{place}{text} is out of the range of its integer type",
                           "{place}{text} is too large for its float type",
                           "{place}{text} has more bits than its float type"},
};

bool spvw_put_number(spvw_assembler *as, uint32_t format)
{
    const spvw_token *token = &as->token;
    const uint32_t width = SPVW_FORMAT_WIDTH(format);
    const uint32_t kind = SPVW_FORMAT_KIND(format);
    const bool is_float = kind > SPVW_NUMBER_SIGNED;
    const bool as_bits = is_float && spvw_float_fraction_bits(width, kind) == 0;
    uint32_t words[SPVW_MOST_LITERAL_WORDS];
    spvw_number_fit fit = SPVW_MALFORMED;

    if (width > SPVW_WIDEST_LITERAL) {
        return spvw_mistake(as, SPVW_CODE_BAD_NUMBER, token,
                            "{place}{operand} is wider than 4096 bits: give each word as !N");
    }
    if (is_float && !as_bits) {
        fit = spvw_read_float(token->text, token->length, width, kind, words);
    } else if (kind == SPVW_NUMBER_UNSIGNED && *token->text == '-') {
        return spvw_mistake(as, SPVW_CODE_BAD_NUMBER, token,
                            "{place}an unsigned integer is wanted, not {text}");
    } else if (!as_bits || spvw_starts_as_hex(token->text, token->text + token->length)) {
        fit =
            spvw_read_integer(token->text, token->length, width, kind == SPVW_NUMBER_SIGNED, words);
    }
    if (fit != SPVW_FITS) {
        return spvw_mistake(as, SPVW_CODE_BAD_NUMBER, token,
                            number_messages[fit][is_float + as_bits]);
    }
    for (uint32_t i = 0; i < (width + 31) / 32; i++) {
        spvw_put(as, words[i]);
    }
    return true;
}

/* The format of the selector's type, if that is an integer; or 0. */
static uint32_t case_format(const spvw_assembler *as)
{
    const uint32_t type_rank = spvw_ids_record(&as->ids, as->draft.subject_rank)->type_rank;
    const uint32_t format =
        type_rank - 1 < as->ids.count ? spvw_ids_record(&as->ids, type_rank)->format : 0;

    return SPVW_FORMAT_KIND(format) <= SPVW_NUMBER_SIGNED ? format : 0;
}

bool spvw_put_typed_number(spvw_assembler *as)
{
    const bool is_case = as->draft.opcode == SPVW_OP_SWITCH;
    const uint32_t format =
        is_case ? case_format(as) : spvw_ids_record(&as->ids, as->draft.subject_rank)->format;

    if (format != 0) {
        return spvw_put_number(as, format);
    }
    return spvw_unusable_subject(as, is_case ? "{place}{inst}'s Selector {text} must be defined "
                                               "above, as a value of an integer type{nearest}"
                                             : "{place}{inst}'s Result Type {text} must be defined "
                                               "above, as an integer or a float type{nearest}");
}

bool spvw_put_raw_word(spvw_assembler *as)
{
    uint32_t word;

    if (spvw_read_word(as->token.text + 1, as->token.length - 1, &word) != SPVW_FITS) {
        return spvw_mistake(as, SPVW_CODE_BAD_NUMBER, &as->token,
                            "{place}{text} is no raw word: one from !0 to !0xffffffff is wanted");
    }
    spvw_put(as, word);
    return true;
}

/* The next of a string's bytes, or NUL after the last. `end` is its closing quote. */
static char take_byte(const char **at, const char *end)
{
    *at += *at < end && **at == '\\';
    return (char)(*at < end ? *(*at)++ : '\0');
}

static bool has_backslash(uint64_t bytes)
{
    const uint64_t others = bytes ^ SPVW_EACH_BYTE('\\');

    return ((others - SPVW_EACH_BYTE(1)) & ~others & SPVW_EACH_BYTE(0x80)) != 0;
}

static bool put_bytes(spvw_assembler *as)
{
    const char *at = as->token.text + 1;
    const char *const end = as->token.text + as->token.length - 1;

    if (*as->token.text != '"') {
        return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &as->token,
                            "{place}{operand} must be a string in double quotes, not {text}");
    }
    if (end < at || *end != '"') {
        return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &as->token,
                            "{place}the string that starts here does not end with a double quote");
    }
    for (; end - at >= 8 && !has_backslash(spvw_load_eight(at)); at += 8) {
        spvw_put(as, (uint32_t)spvw_load_eight(at));
        spvw_put(as, (uint32_t)(spvw_load_eight(at) >> 32));
    }
    for (char byte = 1; byte != '\0';) {
        uint32_t word = 0;

        for (uint32_t shift = 0; shift < 32 && (byte = take_byte(&at, end)) != '\0'; shift += 8) {
            word |= (uint32_t)(unsigned char)byte << shift;
        }
        spvw_put(as, word);
    }
    return true;
}

static bool put_import(spvw_assembler *as)
{
    spvw_id_record *import = spvw_ids_record(&as->ids, as->draft.result_rank);
    const char *at = as->token.text + 1;
    char name[4 * SPVW_LONGEST_IMPORT_WORDS + 1] = "";

    if (!put_bytes(as)) {
        return false;
    }
    for (size_t i = 0; i + 1 < sizeof name; i++) {
        name[i] = take_byte(&at, as->token.text + as->token.length - 1);
    }
    const spvw_ext_set set = spvw_ext_set_from_name(name);

    if (set == SPVW_EXT_SET_UNKNOWN) {
        return spvw_unknown_import(as);
    }
    if (import->set != SPVW_EXT_SET_NONE) {
        return spvw_mistake(as, SPVW_CODE_UNUSABLE_ID, &as->draft.result,
                            "{place}{text} is already an import");
    }
    import->set = (uint8_t)set;
    return true;
}

bool spvw_put_string(spvw_assembler *as)
{
    return as->draft.opcode == SPVW_OP_EXT_INST_IMPORT ? put_import(as) : put_bytes(as);
}

bool spvw_put_by_form(spvw_assembler *as)
{
    const spvw_token *token = &as->token;

    switch (*token->text) {
    case '!':
        return spvw_put_raw_word(as);
    case '%':
        return spvw_put_id(as, token) != 0;
    case '"':
        return spvw_put_string(as);
    case '+':
    case '-':
    case '.':
        break;
    default:
        if (!spvw_is_digit(*token->text)) {
            return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, token,
                                "{place}only numbers, strings and ids can follow a raw word or "
                                "OpUnknown, not {text}");
        }
    }
    return spvw_put_number(as, SPVW_FORMAT(32, memchr(token->text, '.', token->length) != NULL
                                                   ? SPVW_NUMBER_FLOAT
                                               : *token->text == '-' ? SPVW_NUMBER_SIGNED
                                                                     : SPVW_NUMBER_UNSIGNED));
}
