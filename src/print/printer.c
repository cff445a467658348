/* The printer's buffer. */
#include "print/printer.h"

void spvw_printer_flush(spvw_printer *printer)
{
    const size_t size = (size_t)(printer->at - printer->start);

    if (size != 0 && !printer->stopped) {
        printer->stopped = printer->sink(printer->user, printer->start, size) != SPVW_CONTINUE;
    }
    printer->flushed_bytes += size;
    printer->at = printer->start;
}

void spvw_print_in_pieces(spvw_printer *printer, const char *bytes, size_t size)
{
    if (printer->stopped) {
        return; /* one instruction can repeat a long name 65,000 times */
    }
    for (size_t room; size > (room = (size_t)(printer->end - printer->at)); size -= room) {
        memcpy(printer->at, bytes, room);
        printer->at += room;
        bytes += room;
        spvw_printer_flush(printer);
    }
    memcpy(printer->at, bytes, size);
    printer->at += size;
}

char *spvw_write_long_decimal(char *at, uint32_t value)
{
    const uint32_t high = value / 10000;

    at = spvw_write_short_decimal(at, high < 10000 ? high : high / 10000);
    if (high >= 10000) {
        spvw_store_digits(at, spvw_four_digits(high % 10000));
        at += 4;
    }
    spvw_store_digits(at, spvw_four_digits(value % 10000));
    return at + 4;
}

void spvw_print_spaces(spvw_printer *printer, size_t count)
{
    while (count != 0 && !printer->stopped) {
        const size_t size = count < SPVW_PRINTER_MAX_RESERVE ? count : SPVW_PRINTER_MAX_RESERVE;

        memset(spvw_printer_reserve(printer, size), ' ', size);
        printer->at += size;
        count -= size;
    }
}

void spvw_print_hex(spvw_printer *printer, uint32_t value, uint32_t min_digits)
{
    spvw_text digits = {spvw_printer_reserve(printer, 8), 8, 0};

    spvw_text_hex(&digits, value, min_digits);
    printer->at += digits.length;
}

void spvw_print_color(spvw_printer *printer, const char *sequence)
{
    if ((printer->flags & SPVW_PRINT_COLOR) != 0) {
        spvw_print_text(printer, sequence);
        printer->color_bytes += strlen(sequence);
    }
}

static spvw_flow append_to_text(void *text, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        spvw_text_char(text, bytes[i]);
    }
    return SPVW_CONTINUE;
}

spvw_printer *spvw_text_printer_init(spvw_text_printer *to, char *buffer, size_t buffer_size)
{
    to->text = (spvw_text){buffer, buffer_size, 0};
    to->printer = (spvw_printer){
        .start = to->room,
        .at = to->room,
        .end = to->room + sizeof to->room,
        .sink = append_to_text,
        .user = &to->text,
        .flags = SPVW_PRINT_NO_INDENT | SPVW_PRINT_COMPLETE | SPVW_PRINT_ASCII,
    };
    return &to->printer;
}

size_t spvw_text_printer_finish(spvw_text_printer *to)
{
    spvw_printer_flush(&to->printer);
    return spvw_text_finish(&to->text);
}
