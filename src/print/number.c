/* Writes literal integers and floats. */
#include "parse/number.h"

#include "parse/registers.h"
#include "print/printer.h"

static void print_decimal_64(spvw_printer *printer, uint64_t value)
{
    if (value <= UINT32_MAX) {
        spvw_print_decimal(printer, (uint32_t)value);
        return;
    }
    spvw_text digits = {spvw_printer_reserve(printer, 20), 20, 0};

    spvw_text_decimal(&digits, value);
    printer->at += digits.length;
}

/* In hexadecimal, which unlike decimal takes linear time and no memory at any width. */
static void print_wide(spvw_printer *printer, spvw_number number)
{
    const bool negative = spvw_number_is_negative(number);
    uint32_t lowest = 0; /* the last word that the carry of a negation reaches */
    bool leading = true;

    while (negative && number.words[lowest] == 0) {
        lowest++;
    }
    spvw_print_text(printer, negative ? "-0x" : "0x");
    for (uint32_t i = spvw_number_word_count(number); i-- != 0;) {
        const uint32_t word = negative ? ~number.words[i] + (i <= lowest) : number.words[i];

        if (word != 0 || !leading || i == 0) {
            spvw_print_hex(printer, word, leading ? 1 : 8);
            leading = false;
        }
    }
}

/* As "%a" would, but with a leading 1 even when subnormal: 0x1.8p-3. */
static void print_hex_float(spvw_printer *printer, const spvw_float_parts *parts)
{
    const int32_t exponent = parts->zero ? 0 : parts->exponent;

    spvw_print_text(printer, parts->zero ? "0x0" : parts->fraction != 0 ? "0x1." : "0x1");
    for (uint64_t rest = parts->fraction << (64 - SPVW_FRACTION_BITS); rest != 0; rest <<= 4) {
        spvw_print_hex(printer, (uint32_t)(rest >> 60), 1);
    }
    spvw_print_text(printer, exponent < 0 ? "p-" : "p+");
    spvw_print_decimal(printer, (uint32_t)(exponent < 0 ? -exponent : exponent));
}

/* Zero and whole numbers below 2^29, which most floats in shaders are, need no snprintf. */
static bool print_whole_float(spvw_printer *printer, const spvw_float_parts *parts)
{
    const uint64_t significand = (uint64_t)1 << SPVW_FRACTION_BITS | parts->fraction;
    const int32_t exponent = parts->exponent;

    if (parts->zero) {
        spvw_print_char(printer, '0');
        return true;
    }
    if (exponent < 0 || exponent > 28 || significand << (64 - SPVW_FRACTION_BITS + exponent) != 0) {
        return false;
    }
    spvw_print_decimal(printer, (uint32_t)(significand >> (SPVW_FRACTION_BITS - exponent)));
    return true;
}

/* Decimal, with digits enough to read it back, where C has the type and the value is ordinary. */
static void print_float(spvw_printer *printer, spvw_number number, const spvw_float_parts *parts)
{
    double value;

    if (parts->negative) {
        spvw_print_char(printer, '-');
    }
    if (number.width < 32 || parts->subnormal || !parts->finite ||
        !spvw_number_to_double(number, &value)) {
        print_hex_float(printer, parts);
    } else if (!print_whole_float(printer, parts)) {
#ifdef SPVW_GENERAL_REGISTERS_ONLY
        print_hex_float(printer, parts);
#else
        spvw_print_float_digits(printer, parts->negative ? -value : value,
                                number.width == 32 ? 9 : 17);
#endif
    }
}

/* spirv-dis takes any float of two words for a double, and one of one word by its encoding, even
 * where the type's width says otherwise. No valid type is read differently for that. */
static spvw_number as_spirv_dis_reads(spvw_number number)
{
    if (number.width > 32) {
        return (spvw_number){number.words, 64, SPVW_NUMBER_FLOAT};
    }
    if (number.kind != SPVW_NUMBER_FLOAT) {
        number.width = number.kind == SPVW_NUMBER_BFLOAT16 ? 16 : 8;
    }
    return number;
}

void spvw_print_number(spvw_printer *printer, spvw_number number)
{
    /* An encoding whose layout is not known is shown as its bits. */
    const bool complete =
        (printer->flags & SPVW_PRINT_COMPLETE) != 0 || number.kind == SPVW_NUMBER_FLOAT_OTHER;
    spvw_float_parts parts;
    uint64_t natural;
    int64_t integer;

    if (!complete && number.width > 64) {
        return;
    }
    if (!complete && !spvw_number_is_integer(number)) {
        number = as_spirv_dis_reads(number);
    }
    if (spvw_number_to_uint64(number, &natural)) {
        print_decimal_64(printer, natural);
    } else if (spvw_number_to_int64(number, &integer)) {
        spvw_print_char(printer, '-');
        print_decimal_64(printer, 0 - (uint64_t)integer);
    } else if (spvw_float_split(number, &parts)) {
        print_float(printer, number, &parts);
    } else if (complete) {
        print_wide(printer, number);
    }
}
