/* Sorts tables whose rows are a few words. */
#ifndef SPVW_MODULE_ROWS_H
#define SPVW_MODULE_ROWS_H

#include <spvwalk/base.h>

/* Sorts `count` rows of `width` words by their first word, then their second, and so on. It takes
 * no memory and O(n log n) steps, or O(n) if they are in order. */
void spvw_sort_rows(void *rows, uint32_t count, uint32_t width);

#endif
