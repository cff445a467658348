/* Parses Booleans, integers of any width, floats of any known encoding, and arrays of data. */
#include "spec_value.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Gives `size` more bytes, which are zeros. */
static unsigned char *grow(spec_bytes *bytes, size_t size)
{
    bytes->data = reallocate(bytes->data, bytes->size + size + 1);
    bytes->size += size;
    return memset(bytes->data + bytes->size - size, 0, size);
}

/* A number as the words of a literal. There is one to spare, for a carry. */
typedef struct literal {
    uint32_t *words;
    uint32_t width, kind;
} literal;

static uint32_t word_count(const literal *number)
{
    return (number->width + 31) / 32;
}

static bool bit_of(const literal *number, uint32_t bit)
{
    return (number->words[bit / 32] >> bit % 32 & 1) != 0;
}

static void multiply_add(const literal *number, uint32_t factor, uint64_t carry)
{
    for (uint32_t i = 0; i <= word_count(number); i++, carry >>= 32) {
        carry += (uint64_t)number->words[i] * factor;
        number->words[i] = (uint32_t)carry;
    }
}

static void append_literal(spec_bytes *bytes, const literal *number)
{
    const uint8_t byte = (uint8_t)number->words[0];
    const uint16_t half = (uint16_t)number->words[0];
    const uint64_t wide = number->words[0] | (uint64_t)number->words[1] << 32;

    if (number->width <= 8) {
        *grow(bytes, 1) = byte;
    } else if (number->width <= 16) {
        memcpy(grow(bytes, sizeof half), &half, sizeof half);
    } else if (word_count(number) == 2) {
        memcpy(grow(bytes, sizeof wide), &wide, sizeof wide);
    } else {
        const size_t size = word_count(number) * sizeof(uint32_t);

        memcpy(grow(bytes, size), number->words, size);
    }
}

/* Reads digits up to `end`, if their value has no more bits than the width. */
static bool parse_magnitude(const char *text, const char *end, uint32_t base, const literal *number)
{
    for (const char *at = text; at < end; at++) {
        const int digit = tolower((unsigned char)*at);

        if (base == 16 ? !isxdigit(digit) : !isdigit(digit)) {
            return false;
        }
        multiply_add(number, base, (uint64_t)(isdigit(digit) ? digit - '0' : digit - 'a' + 10));
        if (number->words[number->width / 32] >> number->width % 32 != 0 ||
            number->words[word_count(number)] != 0) {
            return false;
        }
    }
    return text != end;
}

/* Hexadecimal digits with no sign give the very bits, so 0xFFFFFFFF suits a signed integer. */
static bool parse_integer(const char *text, const char *end, const literal *number)
{
    const bool is_negative = *text == '-';
    const char *digits = text + (is_negative || *text == '+');
    const bool is_hex = digits[0] == '0' && tolower((unsigned char)digits[1]) == 'x';
    const bool is_signed = number->kind == SPVW_NUMBER_SIGNED;

    if (!parse_magnitude(digits + (is_hex ? 2 : 0), end, is_hex ? 16 : 10, number)) {
        return false;
    }
    if (is_negative) {
        for (uint32_t i = 0; i <= word_count(number); i++) {
            number->words[i] = ~number->words[i];
        }
        multiply_add(number, 1, 1);
    }
    const bool is_below_zero = number->words[word_count(number)] != 0;
    const bool has_top_bit = bit_of(number, number->width - 1);

    if (is_signed && has_top_bit) {
        number->words[(number->width - 1) / 32] |= UINT32_MAX << (number->width - 1) % 32;
    }
    return is_signed ? has_top_bit == is_below_zero || (is_hex && digits == text) : !is_below_zero;
}

static double value_of(const literal *number, uint32_t bits)
{
    const uint32_t words[2] = {bits, 0};
    double value = NAN;

    return spvw_number_to_double((spvw_number){words, number->width, number->kind}, &value) ? value
                                                                                            : NAN;
}

/* A float of at most 16 bits has so few values that they can be tried in turn. */
static bool round_to_narrow(double real, const literal *number)
{
    const uint32_t sign = 1u << (number->width - 1);
    const double magnitude = signbit(real) ? -real : real;
    uint32_t bits = 0;

    while (isfinite(value_of(number, bits)) && !(value_of(number, bits) >= magnitude)) {
        bits++;
    }
    if (isnan(real)) {
        bits = sign - 1;
    } else if (isinf(real) && value_of(number, bits) != magnitude) {
        return false;
    } else if (bits != 0 && value_of(number, bits) != magnitude) {
        const double below = value_of(number, bits - 1);
        const double above = isfinite(value_of(number, bits))
                                 ? value_of(number, bits)
                                 : 2 * below - value_of(number, bits - 2);

        bits -= magnitude - below < above - magnitude ||
                (magnitude - below == above - magnitude && bits % 2 != 0);
    }
    number->words[0] = bits | (signbit(real) ? sign : 0);
    return isfinite(value_of(number, bits)) || !isfinite(real);
}

static bool parse_float(const char *text, const literal *number)
{
    char *end;

    errno = 0;
    const double real = number->width == 32 ? strtof(text, &end) : strtod(text, &end);
    const float single = number->width == 32 ? (float)real : 0;
    uint64_t wide;

    if (end == text || *end != '\0' || (errno == ERANGE && isinf(real)) ||
        value_of(number, 0) != 0) {
        return false;
    }
    if (number->width == 32) {
        memcpy(number->words, &single, sizeof single);
    } else if (number->width == 64) {
        memcpy(&wide, &real, sizeof wide);
        number->words[0] = (uint32_t)wide;
        number->words[1] = (uint32_t)(wide >> 32);
    }
    return number->width > 16 || round_to_narrow(real, number);
}

static bool parse_boolean(const char *text, spec_bytes *bytes)
{
    const uint32_t value = strcmp(text, "true") == 0 || strcmp(text, "1") == 0;

    memcpy(grow(bytes, sizeof value), &value, sizeof value);
    return value != 0 || strcmp(text, "false") == 0 || strcmp(text, "0") == 0;
}

/* Elements of other widths than the host's are packed. */
static bool parse_data(const char *text, const literal *number, spec_bytes *bytes)
{
    const uint32_t width = number->width;
    const size_t start = bytes->size;
    size_t bit = 0;

    for (const char *end = NULL; end == NULL || *end == ','; text = end + 1) {
        end = text + strcspn(text, ",");
        memset(number->words, 0, (word_count(number) + 1) * sizeof(uint32_t));
        if (!parse_integer(text, end, number)) {
            return false;
        }
        if (width == 16 || width == 32 || width == 64) {
            append_literal(bytes, number);
            continue;
        }
        grow(bytes, start + (bit + width + 7) / 8 - bytes->size);
        for (uint32_t i = 0; i < width; i++, bit++) {
            bytes->data[start + bit / 8] |= (unsigned char)(bit_of(number, i) << bit % 8);
        }
    }
    return true;
}

static void describe_number(const literal *number, bool is_array, char *wanted)
{
    const unsigned long width = number->width;
    const bool is_signed = number->kind == SPVW_NUMBER_SIGNED;
    const char *const lead = is_array ? "a list with commas, each " : "";

    if (!is_signed && number->kind != SPVW_NUMBER_UNSIGNED) {
        snprintf(wanted, SPEC_WANTED_SIZE, "a number that fits a float of %lu bits", width);
    } else if (width > 64) {
        snprintf(wanted, SPEC_WANTED_SIZE, "%s%s integer of %lu bits", lead,
                 is_signed ? "a signed" : "an unsigned", width);
    } else {
        const unsigned long long half = 1ULL << (width - 1);

        snprintf(wanted, SPEC_WANTED_SIZE, "%san integer from %s%llu to %llu", lead,
                 is_signed ? "-" : "", is_signed ? half : 0, is_signed ? half - 1 : 2 * half - 1);
    }
}

bool spec_value_parse(const spvw_module *view, uint32_t type_id, const char *text,
                      spec_bytes *bytes, char wanted[SPEC_WANTED_SIZE])
{
    enum { WIDEST = 32 * SPVW_MAX_INST_WORDS };
    spvw_type type;
    bool is_known = spvw_module_type(view, type_id, &type) == SPVW_OK;
    const bool is_array = is_known && type.opcode == SPVW_OP_TYPE_ARRAY;

    if (is_known && type.opcode == SPVW_OP_TYPE_BOOL) {
        snprintf(wanted, SPEC_WANTED_SIZE, "true or false");
        return parse_boolean(text, bytes);
    }
    is_known = is_array ? spvw_module_type(view, type.element_id, &type) == SPVW_OK : is_known;
    if (!is_known ||
        !(type.opcode == SPVW_OP_TYPE_INT || (type.opcode == SPVW_OP_TYPE_FLOAT && !is_array)) ||
        type.as.number.width == 0 || type.as.number.width > WIDEST) {
        snprintf(wanted, SPEC_WANTED_SIZE, "no value, since its constant has no type for one");
        return false;
    }
    literal number = {NULL, type.as.number.width, type.as.number.kind};

    number.words = allocate_zeros(word_count(&number) + 1, sizeof(uint32_t));
    describe_number(&number, is_array, wanted);
    const bool suits = is_array ? parse_data(text, &number, bytes)
                       : type.opcode == SPVW_OP_TYPE_INT
                           ? parse_integer(text, text + strlen(text), &number)
                           : parse_float(text, &number);

    if (suits && !is_array) {
        append_literal(bytes, &number);
    }
    free(number.words);
    return suits;
}
