/* The decimal digits of a float. This is the one object of the library that calls snprintf. */
#include "parse/registers.h"
#include "print/printer.h"

#ifndef SPVW_GENERAL_REGISTERS_ONLY
#include <stdio.h>

void spvw_print_float_digits(spvw_printer *printer, double value, int precision)
{
    char text[48] = "";
    bool in_point = false;

    (void)snprintf(text, sizeof text, "%.*g", precision, value);
    /* Whatever else is there is the locale's decimal point, which may take several bytes. */
    for (const char *at = text; *at != '\0'; at++) {
        const bool plain = (*at >= '0' && *at <= '9') || *at == '-' || *at == '+' || *at == 'e';

        if (plain) {
            spvw_print_char(printer, *at);
        } else if (!in_point) {
            spvw_print_char(printer, '.');
        }
        in_point = !plain;
    }
}
#endif
