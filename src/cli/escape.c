/* Escapes file names and modules' strings, for terminals and for JSON. */
#include "escape.h"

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

static void put_code(const char *prefix, uint32_t code, size_t digits, text_sink *sink, void *user)
{
    char text[6] = {prefix[0], prefix[1]};

    for (size_t i = 0; i < digits; i++) {
        text[2 + i] = "0123456789abcdef"[code >> 4 * (digits - 1 - i) & 0xF];
    }
    sink(user, text, 2 + digits);
}

void escape_text(const char *text, bool json, text_sink *sink, void *user)
{
    const char *plain = text; /* the start of what needs no escape and is not yet given */

    for (;;) {
        while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\') {
            text++;
        }
        if (*text == '\0') {
            break;
        }
        uint32_t character = 0;
        const size_t length = decode((const unsigned char *)text, &character);

        if (length != 0 && !is_control(character) && (length > 1 || !json)) {
            text += length;
            continue;
        }
        sink(user, plain, (size_t)(text - plain));
        if (!json) {
            put_code("\\x", (unsigned char)*text, 2, sink, user);
        } else if (length == 1 && !is_control(character)) {
            sink(user, (const char[]){'\\', *text}, 2);
        } else {
            put_code("\\u", length != 0 ? character : 0xFFFD, 4, sink, user);
        }
        text += json && length != 0 ? length : 1;
        plain = text;
    }
    sink(user, plain, (size_t)(text - plain));
}

static void write_to_file(void *file, const char *text, size_t size)
{
    fwrite(text, 1, size, file);
}

void put_escaped(FILE *out, const char *text)
{
    escape_text(text, false, write_to_file, out);
}

void put_json_string(FILE *out, const char *text)
{
    fputc('"', out);
    escape_text(text, true, write_to_file, out);
    fputc('"', out);
}
