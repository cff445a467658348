/* Lays out a sheet's cells as JSON or as tables. */
#include "sheet.h"

#include <assert.h>
#include <string.h>

#include "escape.h"

/* A longer cell pushes the rest of its own row along, and does not widen every other row. */
enum { WIDEST_COLUMN = 48, COLUMN_GAP = 2, FIELD_KEY_WIDTH = 18 };

enum { DECIMAL_BYTES = sizeof "%4294967295" };

static void flush(sheet *out)
{
    fwrite(out->buffer, 1, out->buffered, stdout);
    out->buffered = 0;
}

static void put_bytes(void *user, const char *bytes, size_t size)
{
    sheet *out = user;

    out->byte_count += size;
    if (out->rehearsing) {
        return;
    }
    if (size > sizeof out->buffer - out->buffered) {
        flush(out);
        fwrite(bytes, 1, size, stdout);
    } else {
        memcpy(out->buffer + out->buffered, bytes, size);
        out->buffered += size;
    }
}

static void put(sheet *out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

static void put_spaces(sheet *out, size_t count)
{
    static const char spaces[] = "                                ";

    for (; count > strlen(spaces); count -= strlen(spaces)) {
        put(out, spaces);
    }
    put_bytes(out, spaces, count);
}

static bool is_too_long(const sheet *out)
{
    return out->byte_count > out->max_bytes;
}

/* It stops at a width that no column has. */
static size_t count_characters(const char *text)
{
    size_t count = 0;

    for (; *text != '\0' && count < WIDEST_COLUMN; text++) {
        count += (*text & 0xC0) != 0x80;
    }
    return count;
}

static void put_table_text(sheet *out, const char *text)
{
    if (*text != '\0' && !out->measuring) {
        if (!out->in_section && out->cell_width == 0) {
            const size_t length = strlen(out->key);

            put(out, out->key);
            put_spaces(out, 1 + (length < FIELD_KEY_WIDTH ? FIELD_KEY_WIDTH - length : 0));
        }
        put_spaces(out, out->padding);
        out->padding = 0;
        escape_text(text, false, put_bytes, out);
    }
    out->cell_width += count_characters(text);
}

static void open_cell(sheet *out, const char *key)
{
    if (out->in_object) {
        put(out, out->key_count++ != 0 ? ", \"" : "\"");
        put(out, key);
        put(out, "\": ");
        return;
    }
    if (out->in_list) {
        const char *separator = out->item_count++ != 0 ? ", " : "";

        if (out->json) {
            put(out, separator);
        } else {
            put_table_text(out, separator);
        }
        return;
    }
    out->key = key;
    out->cell_width = 0;
    if (!out->json) {
        return;
    }
    if (!out->in_section) {
        put(out, out->cell_count != 0 ? ",\n  \"" : "\n  \"");
    } else if (out->cell_count == 0) {
        put(out, out->row_count != 0 ? ",\n    {\"" : "\n    {\"");
    } else {
        put(out, ", \"");
    }
    put(out, key);
    put(out, "\": ");
}

static void close_table_cell(sheet *out)
{
    sheet_column *const column = &out->tables[out->section_count].columns[out->cell_count];
    size_t *const width = &column->width;

    if (out->measuring && out->cell_width != 0) {
        const size_t cell = out->cell_width < WIDEST_COLUMN ? out->cell_width : WIDEST_COLUMN;
        const size_t wanted = cell > strlen(out->key) ? cell : strlen(out->key);

        column->key = out->key;
        *width = wanted > *width ? wanted : *width;
    } else if (!out->measuring && *width != 0) {
        out->padding += COLUMN_GAP + (*width > out->cell_width ? *width - out->cell_width : 0);
    }
}

static void close_cell(sheet *out)
{
    if (out->in_list) {
        return;
    }
    if (!out->json && out->in_section) {
        close_table_cell(out);
    } else if (!out->json && out->cell_width != 0) {
        put(out, "\n");
    }
    out->cell_count++;
}

static void put_cell(sheet *out, const char *key, const char *in_json, const char *in_table)
{
    open_cell(out, key);
    if (out->json) {
        put(out, in_json);
    } else {
        put_table_text(out, in_table);
    }
    close_cell(out);
}

void sheet_literal(sheet *out, const char *key, const char *text)
{
    if (text == NULL) {
        put_cell(out, key, "null", out->in_list ? "-" : "");
    } else {
        put_cell(out, key, text, text);
    }
}

void sheet_text(sheet *out, const char *key, const char *text)
{
    if (text == NULL || !out->json || is_too_long(out)) {
        sheet_literal(out, key, is_too_long(out) ? NULL : text);
        return;
    }
    open_cell(out, key);
    put(out, "\"");
    escape_text(text, true, put_bytes, out);
    put(out, "\"");
    close_cell(out);
}

/* Writes "%NUMBER" at the end of `room`, and returns its start. printf costs more than a cell. */
static const char *format_id(char room[DECIMAL_BYTES], uint32_t number)
{
    char *at = room + DECIMAL_BYTES;

    *--at = '\0';
    do {
        *--at = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    *--at = '%';
    return at;
}

void sheet_number(sheet *out, const char *key, uint32_t number)
{
    char room[DECIMAL_BYTES];

    sheet_literal(out, key, format_id(room, number) + 1);
}

void sheet_optional(sheet *out, const char *key, uint32_t number, uint32_t absent)
{
    if (number == absent) {
        sheet_literal(out, key, NULL);
    } else {
        sheet_number(out, key, number);
    }
}

void sheet_id(sheet *out, const char *key, uint32_t id)
{
    char room[DECIMAL_BYTES];
    const char *text = format_id(room, id);

    sheet_literal(out, key, id == 0 ? NULL : out->json ? text + 1 : text);
}

void sheet_flag(sheet *out, const char *key, bool flag)
{
    put_cell(out, key, flag ? "true" : "false", flag ? "yes" : "");
}

void sheet_open_list(sheet *out, const char *key)
{
    open_cell(out, key);
    put(out, out->json ? "[" : "");
    out->in_list = true;
    out->item_count = 0;
}

void sheet_close_list(sheet *out)
{
    put(out, out->json ? "]" : "");
    out->in_list = false;
    close_cell(out);
}

void sheet_open_object(sheet *out)
{
    assert(out->json && out->in_list && !out->in_object);
    put(out, out->item_count++ != 0 ? ", {" : "{");
    out->in_object = true;
    out->key_count = 0;
}

void sheet_close_object(sheet *out)
{
    put(out, "}");
    out->in_object = false;
}

void sheet_end_row(sheet *out)
{
    if (!out->measuring) {
        put(out, out->json ? "}" : "\n");
    }
    out->row_count++;
    out->cell_count = 0;
    out->padding = COLUMN_GAP;
}

static void put_table(sheet *out, const char *key, void (*write_rows)(void *user), void *user)
{
    sheet_table *table = &out->tables[out->section_count];

    if (out->rehearsing) {
        out->measuring = true;
        write_rows(user);
        out->measuring = false;
        table->row_count = out->row_count;
    }
    if (table->row_count == 0) {
        return;
    }
    put(out, "\n");
    put(out, key);
    put(out, "\n");
    out->padding = COLUMN_GAP;
    for (size_t i = 0; i < SHEET_MAX_COLUMNS; i++) {
        sheet_text(out, "", table->columns[i].key);
    }
    sheet_end_row(out);
    write_rows(user);
}

void sheet_section(sheet *out, const char *key, void (*write_rows)(void *user), void *user)
{
    const size_t field_count = out->cell_count;

    assert(out->section_count < SHEET_MAX_SECTIONS);
    open_cell(out, key);
    out->in_section = true;
    out->row_count = out->cell_count = 0;
    if (out->json) {
        put(out, "[");
        write_rows(user);
        put(out, out->row_count != 0 ? "\n  ]" : "]");
    } else {
        put_table(out, key, write_rows, user);
    }
    out->in_section = false;
    out->padding = 0;
    out->cell_count = field_count + 1;
    out->section_count++;
}

static void put_sheet(sheet *out, void (*write_sheet)(void *user), void *user)
{
    out->byte_count = out->cell_count = out->section_count = 0;
    put(out, out->json ? "{" : "");
    write_sheet(user);
    put(out, out->json ? "\n}\n" : "");
}

bool sheet_write(sheet *out, bool json, uint64_t max_bytes, void (*write_sheet)(void *user),
                 void *user)
{
    *out = (sheet){.json = json, .rehearsing = true, .max_bytes = max_bytes};
    put_sheet(out, write_sheet, user);
    if (is_too_long(out)) {
        return false;
    }
    out->rehearsing = false;
    put_sheet(out, write_sheet, user);
    flush(out);
    return true;
}
