/* Writes a module's strings, escaped as far as their destination needs. */
#include "parse/string.h"
#include "print/printer.h"

static uint32_t byte_or_nul(spvw_string string, size_t index)
{
    return (unsigned char)spvw_string_at(string, index);
}

/* The bytes of the character at `index` if it could command a terminal, or reorder the text after
 * it; otherwise 0. A line's end and a tab stay, so that embedded source can be read. */
static size_t control_length(spvw_string string, size_t index)
{
    const uint32_t first = byte_or_nul(string, index);
    const uint32_t second = byte_or_nul(string, index + 1);
    const uint32_t third = byte_or_nul(string, index + 2);

    if (first == 0xC2) {
        return second <= 0x9F ? 2 : 0; /* U+0080 to U+009F */
    }
    if (first == 0xE2) { /* U+2028 to U+202E, and U+2066 to U+2069 */
        return (second == 0x80 && third >= 0xA8 && third <= 0xAE) ||
                       (second == 0x81 && third >= 0xA6 && third <= 0xA9)
                   ? 3
                   : 0;
    }
    const bool layout = first == '\t' || first == '\n' || (first == '\r' && second == '\n');
    return (first < ' ' && !layout) || first == 0x7F;
}

static bool has_byte(uint32_t word, uint32_t byte)
{
    word ^= byte * 0x01010101u;
    return ((word - 0x01010101u) & ~word & 0x80808080u) != 0;
}

/* The short cut: copies whole words up to the first quote or backslash. Returns the bytes done. */
static size_t print_plain_words(spvw_printer *printer, spvw_string string)
{
    for (size_t done = 0; done < string.length; done += 4) {
        const uint32_t word = string.words[done / 4];

        if (has_byte(word, '"') || has_byte(word, '\\')) {
            return done;
        }
        char *at = spvw_printer_reserve(printer, 4);
        spvw_store_four(at, word);
        printer->at = at + (string.length - done < 4 ? string.length - done : 4);
    }
    return string.length;
}

void spvw_print_quoted(spvw_printer *printer, spvw_string string)
{
    const uint32_t escaping = printer->flags & (SPVW_PRINT_ESCAPE | SPVW_PRINT_ASCII);
    size_t escaped_until = 0;

    spvw_print_char(printer, '"');
    for (size_t i = escaping == 0 ? print_plain_words(printer, string) : 0; i < string.length;
         i++) {
        const uint32_t byte = spvw_string_byte(string.words, i);

        if (escaping != 0 && i >= escaped_until && (byte < ' ' || byte > '~')) {
            escaped_until = i + (escaping == SPVW_PRINT_ESCAPE ? control_length(string, i) : 1);
        }
        if (i < escaped_until) {
            spvw_print_text(printer, "\\x");
            spvw_print_hex(printer, byte, 2);
            continue;
        }
        if (byte == '"' || byte == '\\') {
            spvw_print_char(printer, '\\');
        }
        spvw_print_char(printer, (char)byte);
    }
    spvw_print_char(printer, '"');
}
