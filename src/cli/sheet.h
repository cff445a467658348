/* Writes fields and sections of rows to standard output, as aligned tables or as one JSON object.
 *
 * The same calls serve both. A table leaves out the sections, columns and fields that are empty. */
#ifndef SPVWALK_CLI_SHEET_H
#define SPVWALK_CLI_SHEET_H

#include "cli.h"

enum { SHEET_MAX_SECTIONS = 16, SHEET_MAX_COLUMNS = 16, SHEET_BUFFER_BYTES = 16384 };

typedef struct sheet_column {
    const char *key;
    size_t width; /* 0 while the column is empty */
} sheet_column;

typedef struct sheet_table {
    size_t row_count;
    sheet_column columns[SHEET_MAX_COLUMNS];
} sheet_table;

typedef struct sheet {
    bool json;
    bool in_section;
    bool in_list;
    bool in_object;
    bool measuring;    /* a table's first pass, which writes nothing */
    size_t row_count;  /* so far in this section */
    size_t cell_count; /* so far in this row, or among the fields */
    size_t item_count; /* so far in this list */
    size_t key_count;  /* so far in this object */
    size_t cell_width; /* so far in this cell */
    size_t padding;    /* owed before the next text, so that no line ends in spaces */
    const char *key;   /* of this cell */
    size_t section_count;
    sheet_table tables[SHEET_MAX_SECTIONS]; /* measured in the rehearsal */

    bool rehearsing;     /* the bytes are only counted */
    uint64_t byte_count; /* so far */
    uint64_t max_bytes;
    size_t buffered;
    char buffer[SHEET_BUFFER_BYTES];
} sheet;

/* Writes the sheet that `write_sheet` gives, which it calls twice. If that is longer than
 * `max_bytes`, it writes nothing and returns false. */
bool sheet_write(sheet *out, bool json, uint64_t max_bytes, void (*write_sheet)(void *user),
                 void *user);

/* `write_rows` gives each row the same cells in the same order, however often it is called. */
void sheet_section(sheet *out, const char *key, void (*write_rows)(void *user), void *user);
void sheet_end_row(sheet *out);

/* Each writes a cell of a row, a field outside any section, or an item of the open list, for which
 * `key` is NULL. A NULL `text` and an `id` of 0 are JSON's null. */
void sheet_text(sheet *out, const char *key, const char *text);
void sheet_literal(sheet *out, const char *key, const char *text); /* unquoted in JSON */
void sheet_number(sheet *out, const char *key, uint32_t number);
void sheet_optional(sheet *out, const char *key, uint32_t number, uint32_t absent);
void sheet_id(sheet *out, const char *key, uint32_t id);
void sheet_flag(sheet *out, const char *key, bool flag);

void sheet_open_list(sheet *out, const char *key);
void sheet_close_list(sheet *out);

/* An item of the open list that has keys of its own. Only JSON has these. */
void sheet_open_object(sheet *out);
void sheet_close_object(sheet *out);

#endif
