/* Writes untrusted text so that it stays text. */
#ifndef SPVWALK_CLI_ESCAPE_H
#define SPVWALK_CLI_ESCAPE_H

#include <stdbool.h>
#include <stdio.h>

/* For a terminal: control characters and bytes that are not UTF-8 become \xNN. */
void put_escaped(FILE *out, const char *text);

/* A JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD. */
void put_json_string(FILE *out, const char *text);

typedef void text_sink(void *user, const char *text, size_t size);

/* Gives either form to `sink`, in pieces, and without JSON's quotes. */
void escape_text(const char *text, bool json, text_sink *sink, void *user);

#endif
