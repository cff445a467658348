/* The little that a program needs from a Cortex-M board: a start, and a console. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

int main(void);
void board_print(const char *text);
void board_print_number(uint32_t number);

#endif
