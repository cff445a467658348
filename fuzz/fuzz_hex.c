/* The program's hexadecimal reader takes any text safely, and reads back any bytes as listed. */
#include "fuzz.h"

#include "cli/hex.c" /* NOLINT(bugprone-suspicious-include): the program is no library to link */

/* Returns how many bytes the text spells. `bytes` has room for twice its size, and a word. */
static size_t decode(hex_reader *reader, const uint8_t *text, size_t size, uint8_t *bytes)
{
    size_t count = 0;

    for (size_t i = 0; i <= size; i++) {
        const bool failed = reader->problem != NULL;
        const size_t added = hex_take(reader, i < size ? text[i] : EOF, bytes + count);

        REQUIRE(added <= HEX_MAX_OUTPUT && (!failed || added == 0));
        count += added;
    }
    return count;
}

static void require_round_trip(const uint8_t *data, size_t size, const char *format, size_t unit)
{
    char *text = dirty_alloc(16 * size + 48);
    size_t length = (size_t)sprintf(text, "int m[] = {");
    hex_reader reader = {0};

    length += (size_t)sprintf(text + length, format, 3u); /* as the magic number starts */
    size -= size % unit;
    for (size_t at = 0; at < size; at += unit) {
        unsigned value = 0;

        for (size_t i = 0; i < unit; i++) {
            value |= (unsigned)data[at + i] << 8 * i;
        }
        length += (size_t)sprintf(text + length, format, value);
    }
    text[length++] = '}';

    uint8_t *bytes = dirty_alloc(unit + size + HEX_MAX_OUTPUT);
    REQUIRE(decode(&reader, (const uint8_t *)text, length, bytes) == unit + size);
    REQUIRE(reader.problem == NULL && memcmp(bytes + unit, data, size) == 0);
    free(bytes);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *bytes = dirty_alloc(2 * size + HEX_MAX_OUTPUT);
    hex_reader reader = {0};

    decode(&reader, data, size, bytes);
    REQUIRE(reader.line <= size + 1);
    free(bytes);

    require_round_trip(data, size, "0x%08x,/**/\r\n", 4);
    require_round_trip(data, size, "0x%x, ", 1);
    require_round_trip(data, size, "%02X", 1);
    return 0;
}
