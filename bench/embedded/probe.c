/* Runs READ, a function like spvw_read, on a Cortex-M4, and prints the most stack that it used.
 * With TARGET, it is strict for the target of that name.
 * Without READ it is the empty program whose size is subtracted. */
#include <spvwalk/check.h>

#include "board.h"

/* Where the emulator puts the modules, each after its size in bytes; and free memory for scratch.
 */
#define MODULES ((const uint32_t *)0x21000000)
#define SCRATCH ((void *)0x21A00000)
enum { SCRATCH_BYTES = 0x600000, PAINTED_WORDS = 3072, PAINT = 0x5A5AA5A5, NO_MORE = -1 };

#ifndef READ
#define READ(module, byte_size, options, visitor, scratch, size, error)                            \
    ((void)(options), (void)(visitor), (void)(error), SPVW_OK)
#endif

/* For READ. It is a macro, so that no frame of its own is counted. */
#define CHECK_FULL(module, byte_size, options, visitor, ...)                                       \
    ((void)(visitor), spvw_check_with(module, byte_size, SPVW_LEVEL_FULL, options, __VA_ARGS__))

static spvw_flow on_instruction(void *user, const spvw_inst *inst)
{
    (void)user;
    (void)inst;
    return SPVW_CONTINUE;
}

int main(void)
{
    const spvw_visitor visitor = {sizeof visitor, NULL, NULL, on_instruction};
    uint32_t accepted = 0, untouched = 0;
    volatile uint32_t *top;
    spvw_error error;

#ifdef TARGET
    const spvw_options strict = {.struct_size = sizeof strict,
                                 .flags = SPVW_OPTION_STRICT,
                                 .target = spvw_target_find(TARGET)};
    const spvw_options *options = &strict;
#else
    const spvw_options *options = NULL;
#endif

    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (int i = 1; i <= PAINTED_WORDS; i++) {
        top[-i] = PAINT;
    }
    for (const uint32_t *at = MODULES; *at != (uint32_t)NO_MORE; at += 1 + (*at + 3) / 4) {
        accepted += READ(at + 1, *at, options, &visitor, SCRATCH, SCRATCH_BYTES, &error) == SPVW_OK;
    }
    while (top[(int)untouched - PAINTED_WORDS] == PAINT && untouched < PAINTED_WORDS) {
        untouched++;
    }
    board_print_number(4 * (PAINTED_WORDS - untouched));
    board_print(" ");
    board_print_number(accepted);
    board_print("\n");
    return 0;
}
