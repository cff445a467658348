/* Lays out a sheet's cells as JSON or as tables. */
#include "sheet.h"

#include <string.h>

#include "escape.h"

/* A longer cell pushes the rest of its own row along, and does not widen every other row. */
enum { WIDEST_COLUMN = 48, COLUMN_GAP = 2, FIELD_KEY_WIDTH = 18 };

static size_t count_characters(const char *text)
{
    size_t count = 0;

    for (; *text != '\0'; text++) {
        count += (*text & 0xC0) != 0x80;
    }
    return count;
}

static void put_table_text(sheet *out, const char *text)
{
    if (*text != '\0' && !out->measuring) {
        if (!out->in_section && out->cell_width == 0) {
            printf("%-*s ", FIELD_KEY_WIDTH, out->key);
        }
        printf("%*s", (int)out->padding, "");
        out->padding = 0;
        put_escaped(stdout, text);
    }
    out->cell_width += count_characters(text);
}

static void open_cell(sheet *out, const char *key)
{
    if (out->in_list) {
        const char *separator = out->item_count++ != 0 ? ", " : "";

        if (out->json) {
            fputs(separator, stdout);
        } else {
            put_table_text(out, separator);
        }
        return;
    }
    out->key = key;
    out->cell_width = 0;
    if (out->json && !out->in_section) {
        printf("%s\n  \"%s\": ", out->cell_count != 0 ? "," : "", key);
    } else if (out->json && out->cell_count == 0) {
        printf("%s\n    {\"%s\": ", out->row_count != 0 ? "," : "", key);
    } else if (out->json) {
        printf(", \"%s\": ", key);
    }
}

static void close_table_cell(sheet *out)
{
    size_t *const width = &out->columns[out->cell_count].width;

    if (out->measuring && out->cell_width != 0) {
        const size_t cell = out->cell_width < WIDEST_COLUMN ? out->cell_width : WIDEST_COLUMN;
        const size_t wanted = cell > strlen(out->key) ? cell : strlen(out->key);

        out->columns[out->cell_count].key = out->key;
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
        putchar('\n');
    }
    out->cell_count++;
}

static void put_cell(sheet *out, const char *key, const char *in_json, const char *in_table)
{
    open_cell(out, key);
    if (out->json) {
        fputs(in_json, stdout);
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
    if (text == NULL || !out->json) {
        sheet_literal(out, key, text);
        return;
    }
    open_cell(out, key);
    put_json_string(stdout, text);
    close_cell(out);
}

void sheet_number(sheet *out, const char *key, uint32_t number)
{
    char text[16];

    snprintf(text, sizeof text, "%lu", (unsigned long)number);
    sheet_literal(out, key, text);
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
    char text[16];

    snprintf(text, sizeof text, "%%%lu", (unsigned long)id);
    sheet_literal(out, key, id == 0 ? NULL : out->json ? text + 1 : text);
}

void sheet_flag(sheet *out, const char *key, bool flag)
{
    put_cell(out, key, flag ? "true" : "false", flag ? "yes" : "");
}

void sheet_open_list(sheet *out, const char *key)
{
    open_cell(out, key);
    fputs(out->json ? "[" : "", stdout);
    out->in_list = true;
    out->item_count = 0;
}

void sheet_close_list(sheet *out)
{
    fputs(out->json ? "]" : "", stdout);
    out->in_list = false;
    close_cell(out);
}

void sheet_end_row(sheet *out)
{
    if (!out->measuring) {
        putchar(out->json ? '}' : '\n');
    }
    out->row_count++;
    out->cell_count = 0;
    out->padding = COLUMN_GAP;
}

static void put_table(sheet *out, const char *key, void (*write_rows)(void *user), void *user)
{
    out->measuring = true;
    write_rows(user);
    out->measuring = false;
    if (out->row_count == 0) {
        return;
    }
    printf("\n%s\n", key);
    for (size_t i = 0; i < SHEET_MAX_COLUMNS; i++) {
        sheet_text(out, NULL, out->columns[i].key);
    }
    sheet_end_row(out);
    write_rows(user);
}

void sheet_section(sheet *out, const char *key, void (*write_rows)(void *user), void *user)
{
    const size_t field_count = out->cell_count;

    open_cell(out, key);
    *out = (sheet){.json = out->json, .in_section = true};
    if (out->json) {
        putchar('[');
        write_rows(user);
        fputs(out->row_count != 0 ? "\n  ]" : "]", stdout);
    } else {
        put_table(out, key, write_rows, user);
    }
    *out = (sheet){.json = out->json, .cell_count = field_count + 1};
}

void sheet_open(sheet *out, bool json)
{
    *out = (sheet){.json = json};
    fputs(json ? "{" : "", stdout);
}

void sheet_close(sheet *out)
{
    fputs(out->json ? "\n}\n" : "", stdout);
}
