/* Turns hexadecimal text into a module's bytes. */
#include "hex.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static size_t refuse(hex_reader *reader, const char *problem)
{
    reader->problem = problem;
    return 0;
}

static void end_directive(hex_reader *reader)
{
    const char *name = reader->directive;
    struct hex_unused *unused = &reader->unused;

    if (unused->depth == 0) {
        *unused = (struct hex_unused){.depth = strcmp(name, "if0") == 0};
    } else if (strncmp(name, "if", 2) == 0) {
        unused->depth++;
    } else if (strcmp(name, "endif") == 0 ||
               (unused->depth == 1 && strncmp(name, "el", 2) == 0 && strcmp(name, "elif0") != 0)) {
        unused->depth--;
    }
    memset(reader->directive, 0, sizeof reader->directive);
}

static void take_in_directive(hex_reader *reader, int c)
{
    const size_t length = strlen(reader->directive);

    if (c == '\n' || c == '\r' || c == '/') {
        reader->comment = c == '/' ? HEX_LINE_COMMENT : HEX_CODE;
        end_directive(reader);
    } else if (!isspace(c) && length + 1 < sizeof reader->directive) {
        reader->directive[length] = (char)c;
    }
}

/* Under #if 0, only a # that starts a line counts. dxc puts the disassembly there, whose strings
 * run over many lines and can hold the shader's own directives. */
static void take_unused(hex_reader *reader, int c)
{
    struct hex_unused *unused = &reader->unused;

    if (unused->first == 0 && !isspace(c)) {
        unused->first = c;
    }
    if (unused->in_string) {
        unused->in_string = c != '"' || unused->is_escaped;
        unused->is_escaped = c == '\\' && !unused->is_escaped;
    } else if (c == '#' && !unused->in_line) {
        reader->comment = HEX_DIRECTIVE;
    } else {
        unused->in_line = c != '\n' && c != '\r' && (unused->in_line || !isspace(c));
        unused->in_comment = unused->in_line && (unused->in_comment || c == ';');
        unused->in_string = c == '"' && unused->first == ';' && !unused->in_comment;
    }
}

/* Returns the character that stands for `c` once comments, # lines and #if 0 blocks are blank. */
static int blank_comments(hex_reader *reader, int c)
{
    switch (reader->comment) {
    case HEX_CODE:
        if (reader->unused.depth != 0) {
            take_unused(reader, c);
            return ' ';
        }
        reader->comment = c == '/' ? HEX_SLASH : c == '#' ? HEX_DIRECTIVE : HEX_CODE;
        return reader->comment == HEX_CODE ? c : ' ';
    case HEX_DIRECTIVE:
        take_in_directive(reader, c);
        return ' ';
    case HEX_SLASH:
        reader->comment = c == '/' ? HEX_LINE_COMMENT : c == '*' ? HEX_COMMENT : HEX_CODE;
        return reader->comment == HEX_CODE ? '/' : ' ';
    case HEX_LINE_COMMENT:
        reader->comment = c == '\n' || c == '\r' ? HEX_CODE : HEX_LINE_COMMENT;
        return ' ';
    default:
        reader->comment = c == '*'                                          ? HEX_COMMENT_STAR
                          : c == '/' && reader->comment == HEX_COMMENT_STAR ? HEX_CODE
                                                                            : HEX_COMMENT;
        return ' ';
    }
}

static size_t end_number(hex_reader *reader, unsigned char *bytes)
{
    const struct hex_number number = reader->number;

    reader->number = (struct hex_number){0};
    if (!number.started || (reader->form == HEX_DIGITS && number.digit_count == 0)) {
        return 0;
    }
    if (!number.has_prefix) {
        return refuse(reader, reader->form == HEX_DIGITS ? "a byte needs two digits"
                                                         : "a number lacks its 0x");
    }
    if (number.digit_count == 0) {
        return refuse(reader, "no digit follows 0x");
    }
    if (reader->form == HEX_UNDECIDED) {
        reader->form = number.digit_count <= 2 ? HEX_BYTES : HEX_WORDS;
    }
    if (reader->form == HEX_BYTES && number.value > 0xFF) {
        return refuse(reader, "a number is too large for a listing of bytes");
    }
    for (uint32_t i = 0; i < HEX_MAX_OUTPUT; i++) {
        bytes[i] = (unsigned char)(number.value >> 8 * i);
    }
    return reader->form == HEX_BYTES ? 1 : 4;
}

static size_t take_digit(hex_reader *reader, int c, unsigned char *bytes)
{
    struct hex_number *number = &reader->number;

    if (number->digit_count == 8) {
        return refuse(reader, "a number has more than 8 digits");
    }
    number->value = number->value << 4 | (uint32_t)(isdigit(c) ? c - '0' : tolower(c) - 'a' + 10);
    number->digit_count++;
    if (number->has_prefix || number->digit_count < 2 || reader->form == HEX_WORDS ||
        reader->form == HEX_BYTES) {
        return 0;
    }
    reader->form = HEX_DIGITS;
    bytes[0] = (unsigned char)number->value;
    *number = (struct hex_number){.started = true};
    return 1;
}

static size_t take_in_numbers(hex_reader *reader, int c, unsigned char *bytes)
{
    struct hex_number *number = &reader->number;

    if (c == '}' && reader->in_braces) {
        reader->part = HEX_AFTER;
        reader->in_braces = false;
        return end_number(reader, bytes);
    }
    if (c == ',' || isspace(c)) {
        return end_number(reader, bytes);
    }
    number->started = true;
    if (isxdigit(c) && !number->is_unsigned && number->longs == 0) {
        return take_digit(reader, c, bytes);
    }
    if (tolower(c) == 'x' && !number->has_prefix && number->digit_count <= 1 &&
        number->value == 0 && reader->form != HEX_DIGITS) {
        *number = (struct hex_number){.started = true, .has_prefix = true};
    } else if (tolower(c) == 'u' && number->has_prefix && !number->is_unsigned) {
        number->is_unsigned = true;
    } else if (tolower(c) == 'l' && number->has_prefix && number->longs < 2) {
        number->longs++;
    } else {
        return refuse(reader, "there is something other than a hexadecimal number");
    }
    return 0;
}

static size_t take_code(hex_reader *reader, int c, unsigned char *bytes)
{
    const bool may_start_magic = c == '0' || tolower(c) == 'x';

    if (reader->part == HEX_BEFORE && may_start_magic) {
        reader->part = HEX_NUMBERS;
    } else if (reader->in_braces && reader->form == HEX_UNDECIDED && !reader->number.started &&
               !may_start_magic && !isspace(c)) {
        reader->part = HEX_DECLARATION; /* the brace opened a namespace or the like */
        reader->in_braces = false;
    }
    if (reader->part == HEX_NUMBERS) {
        return take_in_numbers(reader, c, bytes);
    }
    if (c == '{' && reader->part == HEX_AFTER) {
        return refuse(reader, "a second array starts, but a file can hold only one module");
    }
    if (c == '{') {
        reader->part = HEX_NUMBERS;
        reader->in_braces = true;
    } else if (iscntrl(c) && !isspace(c)) {
        return refuse(reader, "there is a control character");
    } else if (reader->part == HEX_BEFORE && isalpha(c)) {
        reader->part = HEX_DECLARATION;
    }
    return 0;
}

size_t hex_take(hex_reader *reader, int c, unsigned char bytes[HEX_MAX_OUTPUT])
{
    if (reader->problem != NULL) {
        return 0;
    }
    const size_t count = take_code(reader, blank_comments(reader, c == EOF ? '\n' : c), bytes);

    if (reader->problem == NULL && c == EOF) {
        reader->problem = reader->comment != HEX_CODE ? "the file ends inside a comment"
                          : reader->unused.depth != 0 ? "the file ends inside #if 0"
                          : reader->in_braces         ? "the file ends before the closing }"
                                                      : NULL;
        if (reader->problem != NULL) {
            return 0;
        }
    }
    reader->line += reader->problem == NULL && c == '\n';
    return count;
}
