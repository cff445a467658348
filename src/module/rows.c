/* A heapsort of rows, and an insertion sort of a few. */
#include "module/rows.h"

enum { FEW_ROWS = 16 };

typedef struct row_table {
    uint32_t *words;
    size_t width;
} row_table;

static bool row_is_before(row_table table, uint32_t a, uint32_t b)
{
    const uint32_t *left = table.words + a * table.width;
    const uint32_t *right = table.words + b * table.width;
    size_t word = 0;

    while (word + 1 < table.width && left[word] == right[word]) {
        word++;
    }
    return left[word] < right[word];
}

static void swap_rows(row_table table, uint32_t a, uint32_t b)
{
    for (size_t word = 0; word < table.width; word++) {
        const uint32_t kept = table.words[a * table.width + word];

        table.words[a * table.width + word] = table.words[b * table.width + word];
        table.words[b * table.width + word] = kept;
    }
}

static void sink_row(row_table table, uint32_t count, uint32_t at)
{
    for (uint32_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && row_is_before(table, child, child + 1);
        if (!row_is_before(table, at, child)) {
            break;
        }
        swap_rows(table, at, child);
    }
}

void spvw_sort_rows(void *rows, uint32_t count, uint32_t width)
{
    const row_table table = {rows, width};
    uint32_t sorted = 1;

    while (sorted < count && !row_is_before(table, sorted, sorted - 1)) {
        sorted++;
    }
    for (; sorted < count && count <= FEW_ROWS; sorted++) {
        for (uint32_t at = sorted; at != 0 && row_is_before(table, at, at - 1); at--) {
            swap_rows(table, at, at - 1);
        }
    }
    if (sorted >= count) {
        return;
    }
    for (uint32_t at = count / 2; at-- > 0;) {
        sink_row(table, count, at);
    }
    while (count-- > 1) {
        swap_rows(table, 0, count);
        sink_row(table, count, 0);
    }
}
