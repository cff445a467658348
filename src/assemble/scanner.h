/* Splits a listing into tokens.
 *
 * Blanks and comments part tokens, and each of ",()" is one of its own. Between double quotes, and
 * after a backslash, none of these counts. The text holds no NUL. */
#ifndef SPVW_ASSEMBLE_SCANNER_H
#define SPVW_ASSEMBLE_SCANNER_H

#include <spvwalk/base.h>

#include <string.h>

#include "parse/hints.h"

typedef struct spvw_token {
    const char *text;
    uint32_t length; /* 0 at the end of the text */
    uint32_t hash;   /* of an id or a name */
} spvw_token;

typedef struct spvw_scanner {
    const char *at; /* the start of the next token, or `end` */
    const char *end;
    char line_end;
} spvw_scanner;

/* Takes the next token. */
spvw_token spvw_scan(spvw_scanner *scanner);

/* Moves to the first token from `at` on. */
void spvw_scan_from(spvw_scanner *scanner, const char *at);

/* The first token of a text that starts with one. */
static inline spvw_token spvw_token_at(const char *at, const char *end)
{
    spvw_scanner scanner = {at, end, '\n'};

    return spvw_scan(&scanner);
}

static inline bool spvw_token_is(const spvw_token *token, const char *text)
{
    return token->length == strlen(text) && memcmp(token->text, text, strlen(text)) == 0;
}

/* Whether a token that is not empty has these bytes. Names are too short to be worth a call. */
SPVW_FOLDED bool spvw_token_has(const spvw_token *token, const char *bytes)
{
    const char *const text = token->text;
    const size_t length = token->length;

    if (length < 4) {
        return text[0] == bytes[0] && text[length / 2] == bytes[length / 2] &&
               text[length - 1] == bytes[length - 1];
    }
    if (length <= 8) {
        return memcmp(text, bytes, 4) == 0 && memcmp(text + length - 4, bytes + length - 4, 4) == 0;
    }
    for (size_t at = 8; at + 8 < length; at += 8) {
        if (memcmp(text + at, bytes + at, 8) != 0) {
            return false;
        }
    }
    return memcmp(text, bytes, 8) == 0 && memcmp(text + length - 8, bytes + length - 8, 8) == 0;
}

static inline bool spvw_is_blank(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static inline bool spvw_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

#endif
