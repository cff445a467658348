/* Appends characters and numbers to bounded text. */
#include "print/text.h"

void spvw_text_char(spvw_text *text, char c)
{
    if (text->length < text->size) {
        text->buffer[text->length] = c;
    }
    text->length++;
}

void spvw_text_string(spvw_text *text, const char *string)
{
    while (*string != '\0') {
        spvw_text_char(text, *string++);
    }
}

void spvw_text_decimal(spvw_text *text, uint64_t value)
{
    char digits[20];
    size_t count = 0;

    do {
        digits[count++] = (char)('0' + value % 10);
        value /= 10;
    } while (value != 0);
    while (count != 0) {
        spvw_text_char(text, digits[--count]);
    }
}

void spvw_text_hex(spvw_text *text, uint32_t value, uint32_t min_digits)
{
    for (uint32_t digit = 8; digit-- != 0;) {
        if (digit < min_digits || value >> 4 * digit != 0) {
            spvw_text_char(text, "0123456789abcdef"[value >> 4 * digit & 0xF]);
        }
    }
}

void spvw_text_quoted(spvw_text *text, const char *bytes, size_t size)
{
    size_t length = 0;

    spvw_text_char(text, '"');
    for (; length < size && bytes[length] != '\0'; length++) {
        const unsigned char c = (unsigned char)bytes[length];

        if (c < ' ' || c > '~') {
            spvw_text_string(text, "\\x");
            spvw_text_hex(text, c, 2);
        } else {
            spvw_text_string(text, c == '"' || c == '\\' ? "\\" : "");
            spvw_text_char(text, (char)c);
        }
    }
    spvw_text_string(text, length + 1 < size ? "\"" : "\"...");
}

size_t spvw_text_finish(spvw_text *text)
{
    if (text->size != 0) {
        text->buffer[text->length < text->size ? text->length : text->size - 1] = '\0';
    }
    return text->length;
}
