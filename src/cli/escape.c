/* Escapes file names and modules' strings, for terminals and for JSON. */
#include "escape.h"

#include <stdbool.h>
#include <stdint.h>

/* Decodes the character at `text`. Returns its length in bytes, or 0 if it is not UTF-8. */
static size_t decode(const unsigned char *text, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const size_t length = *text < 0x80   ? 1
                          : *text < 0xC0 ? 0
                          : *text < 0xE0 ? 2
                          : *text < 0xF0 ? 3
                                         : 4;
    uint32_t value = length > 1 ? *text & (0xFFu >> length) : *text;

    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (text[i] & 0x3Fu);
    }
    *character = value;
    return value >= smallest[length] && value <= 0x10FFFF && value >> 11 != 0xD800 >> 11 ? length
                                                                                         : 0;
}

/* Controls, and the characters that break a line or reorder what follows them. */
static bool is_control(uint32_t c)
{
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

static void put_text(FILE *out, const char *text, bool json)
{
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0';) {
        uint32_t character = 0;
        size_t length = decode(at, &character);

        if (length != 0 && !is_control(character)) {
            fputs(json && (*at == '"' || *at == '\\') ? "\\" : "", out);
            fwrite(at, 1, length, out);
        } else if (json) {
            fprintf(out, "\\u%04x", length != 0 ? (unsigned)character : 0xFFFDu);
        } else {
            fprintf(out, "\\x%02x", *at);
            length = 1;
        }
        at += length != 0 ? length : 1;
    }
}

void put_escaped(FILE *out, const char *text)
{
    put_text(out, text, false);
}

void put_json_string(FILE *out, const char *text)
{
    fputc('"', out);
    put_text(out, text, true);
    fputc('"', out);
}
