/* Start-up code for any Cortex-M, with a console and an exit through semihosting. */
#include "board.h"

#include <string.h>

enum { WRITE_TEXT = 0x04, EXIT = 0x18, EXIT_SUCCEEDED = 0x20026, EXIT_FAILED = 0x20023 };

extern char stack_top[], bss_start[], bss_end[];

/* The debugger reads the arguments from r0 and r1, where the caller put them. */
void semihost(uint32_t operation, uintptr_t argument);
__asm__(".pushsection .text\n.thumb_func\nsemihost: bkpt 0xAB\nbx lr\n.popsection");

void board_print(const char *text)
{
    semihost(WRITE_TEXT, (uintptr_t)text);
}

void board_print_number(uint32_t number)
{
    char digits[11] = "";
    char *first = digits + 10;

    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    board_print(first);
}

static void on_reset(void)
{
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    semihost(EXIT, main() == 0 ? EXIT_SUCCEEDED : EXIT_FAILED);
}

static void on_fault(void)
{
    board_print("fault\n");
    semihost(EXIT, EXIT_FAILED);
}

__attribute__((used, section(".vectors"))) static const struct {
    char *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {on_reset, on_fault, on_fault}};
