/* Strings, which SPIR-V packs into words with the first byte lowest. */
#include "parse/string.h"

spvw_string spvw_inst_string(const spvw_inst *inst, size_t first_word)
{
    spvw_string string = {inst->words, 0};

    if (first_word < inst->word_count) {
        const size_t last = inst->word_count - first_word - 1;
        size_t at = 0;

        string.words += first_word;
        while (at < last &&
               ((string.words[at] - 0x01010101u) & ~string.words[at] & 0x80808080u) == 0) {
            at++;
        }
        string.length = at * 4;
        while (string.length < at * 4 + 4 && spvw_string_byte(string.words, string.length) != 0) {
            string.length++;
        }
    }
    return string;
}

char spvw_string_at(spvw_string string, size_t index)
{
    return (char)(index < string.length ? spvw_string_byte(string.words, index) : 0);
}

bool spvw_string_equals(spvw_string string, const char *text)
{
    for (size_t i = 0; i < string.length; i++) {
        if (spvw_string_byte(string.words, i) != (unsigned char)text[i]) {
            return false;
        }
    }
    return text[string.length] == '\0';
}

size_t spvw_string_copy(spvw_string string, char *buffer, size_t buffer_size)
{
    if (buffer_size != 0) {
        const size_t length = string.length < buffer_size ? string.length : buffer_size - 1;

        for (size_t i = 0; i < length; i++) {
            buffer[i] = (char)spvw_string_byte(string.words, i);
        }
        buffer[length] = '\0';
    }
    return string.length;
}

/* The length of the well-formed sequence at `at`, or 0: Unicode's table 3-7. The string's NUL is
 * no continuation byte, so this never reads past it. */
static uint32_t sequence_length(const uint32_t *words, uint32_t at)
{
    const uint32_t lead = spvw_string_byte(words, at);
    const uint32_t length = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint32_t high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;

    if (length > 1 && (lead < 0xC2 || lead > 0xF4)) {
        return 0;
    }
    for (uint32_t i = 1; i < length; i++) {
        const uint32_t byte = spvw_string_byte(words, at + i);

        if (byte < low || byte > high) {
            return 0;
        }
        low = 0x80;
        high = 0xBF;
    }
    return length;
}

spvw_code spvw_string_check(const uint32_t *words, uint32_t word_count, uint32_t *byte_index)
{
    uint32_t at = 0;

    while (spvw_string_byte(words, at) != 0) {
        const bool ascii_word = at / 4 + 1 < word_count && (words[at / 4] & 0x80808080u) == 0;
        const uint32_t length = ascii_word ? 4 - at % 4 : sequence_length(words, at);

        if (length == 0) {
            *byte_index = at;
            return SPVW_CODE_STRING_NOT_UTF8;
        }
        at += length;
    }
    *byte_index = at;
    return words[at / 4] >> (at % 4 * 8) != 0 ? SPVW_CODE_STRING_PADDING : SPVW_CODE_NONE;
}
