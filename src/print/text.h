/* Builds text in a caller's buffer, as snprintf does: what does not fit is only counted. */
#ifndef SPVW_PRINT_TEXT_H
#define SPVW_PRINT_TEXT_H

#include <spvwalk/base.h>

typedef struct spvw_text {
    char *buffer;
    size_t size;
    size_t length;
} spvw_text;

void spvw_text_char(spvw_text *text, char c);
void spvw_text_string(spvw_text *text, const char *string);
void spvw_text_decimal(spvw_text *text, uint64_t value);
void spvw_text_hex(spvw_text *text, uint32_t value, uint32_t min_digits);

/* A module's own text, from a buffer of `size` bytes: quoted, and escaped so that it cannot pose as
 * anything else. "..." follows if it fills the buffer. */
void spvw_text_quoted(spvw_text *text, const char *bytes, size_t size);

/* Terminates the text and returns its whole length. */
size_t spvw_text_finish(spvw_text *text);

#endif
