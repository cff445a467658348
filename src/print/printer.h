/* Gathers text in a small buffer and hands it to a sink. Operands and listings are written here. */
#ifndef SPVW_PRINT_PRINTER_H
#define SPVW_PRINT_PRINTER_H

#include <spvwalk/print.h>
#include <spvwalk/value.h>

#include <string.h>

#include "print/decimal.h"
#include "print/text.h"

/* A private flag: strings become one line of ASCII. */
enum { SPVW_PRINT_ASCII = 0x10000 };

/* Where opcodes start, unless SPVW_PRINT_NO_INDENT is set. */
enum { SPVW_OPCODE_COLUMN = 15 };

/* The most that spvw_printer_reserve gives. No buffer is smaller. */
enum { SPVW_PRINTER_MAX_RESERVE = 64 };

typedef struct spvw_printer {
    char *start;
    char *at;
    char *end;
    spvw_sink *sink;
    void *user;
    size_t flushed_bytes;
    size_t color_bytes;             /* of all that were written */
    uint32_t flags;                 /* SPVW_PRINT_* */
    bool stopped;                   /* by the sink, which then gets no more */
    const struct spvw_names *names; /* or NULL for raw ids */
} spvw_printer;

/* A printer into bounded text. It must not move. */
typedef struct spvw_text_printer {
    spvw_printer printer;
    spvw_text text;
    char room[SPVW_PRINTER_MAX_RESERVE];
} spvw_text_printer;

/* Starts complete, one-line, ASCII text in `buffer`. The second call ends it, as snprintf does. */
spvw_printer *spvw_text_printer_init(spvw_text_printer *to, char *buffer, size_t buffer_size);
size_t spvw_text_printer_finish(spvw_text_printer *to);

void spvw_printer_flush(spvw_printer *printer);

/* Makes room for `size` bytes at `at`, which it returns and the caller then advances. */
static inline char *spvw_printer_reserve(spvw_printer *printer, size_t size)
{
    if ((size_t)(printer->end - printer->at) < size) {
        spvw_printer_flush(printer);
    }
    return printer->at;
}

/* How many bytes were written so far, colours aside. */
static inline size_t spvw_printer_position(const spvw_printer *printer)
{
    return printer->flushed_bytes + (size_t)(printer->at - printer->start) - printer->color_bytes;
}

static inline void spvw_print_char(spvw_printer *printer, char c)
{
    *spvw_printer_reserve(printer, 1) = c;
    printer->at++;
}

static inline void spvw_print_decimal(spvw_printer *printer, uint32_t value)
{
    printer->at = spvw_write_decimal(spvw_printer_reserve(printer, SPVW_MAX_DECIMAL_BYTES), value);
}

/* Writes bytes that need not fit in the buffer. */
void spvw_print_in_pieces(spvw_printer *printer, const char *bytes, size_t size);

static inline void spvw_print_bytes(spvw_printer *printer, const char *bytes, size_t size)
{
    char *const at = printer->at;

    if (size <= (size_t)(printer->end - at)) {
        printer->at = at + size;
        memcpy(at, bytes, size);
    } else {
        spvw_print_in_pieces(printer, bytes, size);
    }
}

void spvw_print_spaces(spvw_printer *printer, size_t count);
void spvw_print_hex(spvw_printer *printer, uint32_t value, uint32_t min_digits);

static inline void spvw_print_text(spvw_printer *printer, const char *text)
{
    spvw_print_bytes(printer, text, strlen(text));
}

#define SPVW_COLOR_RESET "\033[0m"

/* Writes an ANSI sequence, if the flags ask for colour. */
void spvw_print_color(spvw_printer *printer, const char *sequence);

/* In number.c. It follows SPVW_PRINT_COMPLETE. */
void spvw_print_number(spvw_printer *printer, spvw_number number);

/* In float_digits.c: a finite value, as "%.*g" writes it in the C locale. */
void spvw_print_float_digits(spvw_printer *printer, double value, int precision);

/* In quoted.c. It follows SPVW_PRINT_ESCAPE and SPVW_PRINT_ASCII. */
void spvw_print_quoted(spvw_printer *printer, spvw_string string);

/* In operand.c: any value but a pair, in its colour; and three kinds of value, without colour. An
 * id's name lacks the "%". */
void spvw_print_operand(spvw_printer *printer, const spvw_value *value);
void spvw_print_id(spvw_printer *printer, uint32_t id);
void spvw_print_id_name(spvw_printer *printer, uint32_t id);
void spvw_print_mask(spvw_printer *printer, uint32_t kind, uint32_t mask);
void spvw_print_ext_inst(spvw_printer *printer, uint32_t set, uint32_t number);

/* In instruction.c. `nesting` more blanks precede the opcode, and no newline follows. */
void spvw_print_nested_inst(spvw_printer *printer, const spvw_inst *inst, size_t nesting);

static inline void spvw_print_inst(spvw_printer *printer, const spvw_inst *inst)
{
    spvw_print_nested_inst(printer, inst, 0);
}

/* Writes the operands from `word` on, and then as raw words whatever the grammar lacks. A blank
 * precedes each. */
void spvw_print_operands_from(spvw_printer *printer, const spvw_inst *inst, uint32_t word);

#endif
