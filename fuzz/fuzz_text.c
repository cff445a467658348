/* Any input lists safely under any flags, with the reader's verdict, and any fault has an excerpt.
 */
#include "fuzz.h"

typedef struct tally {
    size_t byte_count;
    size_t line_count;
    bool escaped;
} tally;

/* Names are capped, but a small module can still list one of them for minutes. */
enum { MOST_TEXT_BYTES = 1 << 22 };

enum { TEXT_BYTES = 256 };

static spvw_flow count_text(void *user, const char *text, size_t size)
{
    tally *seen = user;

    REQUIRE(size != 0 && memchr(text, '\0', size) == NULL);
    REQUIRE(!seen->escaped || memchr(text, '\033', size) == NULL);
    for (const char *at = text; (at = memchr(at, '\n', size - (size_t)(at - text))) != NULL; at++) {
        seen->line_count++;
    }
    seen->byte_count += size;
    return seen->byte_count < MOST_TEXT_BYTES ? SPVW_CONTINUE : SPVW_STOP;
}

static void require_ascii(const char *text)
{
    for (; *text != '\0'; text++) {
        REQUIRE((*text >= ' ' && *text <= '~') || *text == '\n');
    }
}

/* A whole instruction takes a short cut that single operands do not. */
static void require_same_operands(const spvw_inst *inst, const char *whole)
{
    const char *rest = strstr(whole, "Op");
    char text[TEXT_BYTES];
    spvw_operands operands;
    spvw_operand operand;

    rest += strcspn(rest, " ");
    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        const size_t length = spvw_operand_format(inst, &operand, text, sizeof text);

        if (operand.kind != SPVW_KIND_ID_RESULT) {
            REQUIRE(*rest == ' ' && strncmp(rest + 1, text, length) == 0);
            rest += 1 + length;
        }
    }
    REQUIRE(*rest == '\0' || (inst->flags & SPVW_INST_UNDECODED) != 0);
}

static spvw_flow format_and_decode(void *inst_count, const spvw_inst *inst)
{
    char text[TEXT_BYTES];
    spvw_operands operands;
    spvw_value value;
    double real;
    int64_t integer;

    if (spvw_inst_format(inst, text, sizeof text) < sizeof text) {
        require_same_operands(inst, text);
    }
    require_ascii(text);
    spvw_operands_init(&operands, inst);
    while (spvw_operands_next_value(&operands, &value)) {
        REQUIRE(value.tag != SPVW_VALUE_NUMBER || !spvw_number_to_double(value.as.number, &real) ||
                !spvw_number_to_int64(value.as.number, &integer));
    }
    ++*(size_t *)inst_count;
    return SPVW_CONTINUE;
}

static void show_fault(const uint8_t *data, size_t size, const spvw_error *error)
{
    uint32_t *words = memcpy(dirty_alloc(size), data, size);
    char text[SPVW_MESSAGE_SIZE];

    REQUIRE(spvw_error_excerpt(error, words, size / 4, text, sizeof text) < sizeof text);
    require_ascii(text);
    free(words);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint32_t choice = size > 8 ? data[8] : 0; /* from the generator, which nothing checks */
    const uint32_t flags = (choice & 0x7F) | (size > 9 ? (data[9] & 0xFu) << 7 : 0);
    const spvw_options options = {sizeof options,
                                  .flags = choice > 0x7F ? SPVW_OPTION_ALLOW_UNKNOWN : 0};
    const size_t scratch_size = spvw_disassemble_scratch_size(data, size, &options, flags);
    void *scratch = dirty_alloc(scratch_size);
    size_t inst_count = 0;
    const spvw_visitor visitor = {sizeof visitor, &inst_count, NULL, format_and_decode};
    tally seen = {.escaped = (flags & (SPVW_PRINT_ESCAPE | SPVW_PRINT_COLOR)) == SPVW_PRINT_ESCAPE};
    spvw_error listed;
    spvw_error read;

    const spvw_status status = spvw_disassemble(data, size, &options, flags, count_text, &seen,
                                                scratch, scratch_size, &listed);
    const spvw_status verdict =
        spvw_read(data, size, &options, &visitor, scratch, scratch_size, &read);

    REQUIRE(
        seen.byte_count >= MOST_TEXT_BYTES ||
        (listed.code == SPVW_CODE_LISTING_TOO_LARGE && seen.byte_count > SPVW_LISTING_ALLOWANCE) ||
        (status == verdict && listed.code == read.code && seen.line_count >= inst_count));
    if (verdict != SPVW_OK) {
        show_fault(data, size, &read);
    }
    free(scratch);
    return 0;
}
