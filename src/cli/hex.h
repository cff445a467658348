/* Reads a module that was saved as hexadecimal text, one character at a time.
 *
 * It takes words (0x07230203, ...), bytes (0x03, 0x02, ...) or bare digits (03 02 23 07), with
 * commas, comments, #if 0 blocks, and the declaration and braces of a C array around them. */
#ifndef SPVWALK_CLI_HEX_H
#define SPVWALK_CLI_HEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HEX_MAX_OUTPUT = 4 };

/* It starts as all zeros. */
typedef struct hex_reader {
    const char *problem; /* why the text is no listing, or NULL; nothing is read after one */
    uint64_t line;       /* where it has got to, from 0 */
    enum { HEX_BEFORE, HEX_DECLARATION, HEX_NUMBERS, HEX_AFTER } part;
    enum {
        HEX_CODE,
        HEX_DIRECTIVE,
        HEX_SLASH,
        HEX_LINE_COMMENT,
        HEX_COMMENT,
        HEX_COMMENT_STAR
    } comment;
    enum { HEX_UNDECIDED, HEX_WORDS, HEX_BYTES, HEX_DIGITS } form; /* set by the first number */
    bool in_braces;
    char directive[8]; /* the start of the present # line, without its spaces */
    struct hex_unused {
        uint64_t depth; /* of #if, from the #if 0 that is open; 0 outside one */
        int first;      /* the block's first character, which is ; for a disassembly */
        bool in_line;
        bool in_comment;
        bool in_string;
        bool is_escaped;
    } unused;
    struct hex_number {
        uint32_t value;
        uint32_t digit_count;
        bool started;
        bool has_prefix;
        bool is_unsigned; /* the suffix has a U */
        uint8_t longs;    /* and this many Ls */
    } number;
} hex_reader;

/* Takes the next character, or EOF after the last. Writes the module's bytes that this completes,
 * with words little-endian, and returns how many. */
size_t hex_take(hex_reader *reader, int c, unsigned char bytes[HEX_MAX_OUTPUT]);

#endif
