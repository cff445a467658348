/* A bare-metal loader: checks modules that arrive in 64-byte pieces, in 1 KiB of scratch. */
#include <spvwalk/parse.h>

#include <string.h>

#include "board.h"

enum { PIECE_BYTES = 64 };

/* Two modules in flash stand in for a socket or a decompressor. */
__asm__(".pushsection .rodata\n"
        "good: .incbin \"good.spv\"\ngood_end:\n"
        "bad: .incbin \"bad.spv\"\nbad_end:\n"
        ".popsection");
extern const char good[], good_end[], bad[], bad_end[];

/* The reader's 512 bytes, a byte for each id, and room for an instruction that a piece splits. */
static char scratch[1024];

static spvw_flow on_instruction(void *user, const spvw_inst *inst)
{
    if (inst->opcode == SPVW_OP_ENTRY_POINT) {
        spvw_string_copy(spvw_inst_string(inst, 3), user, 16);
    }
    return SPVW_CONTINUE;
}

static spvw_status receive(spvw_stream *stream, const char *next, const char *end,
                           spvw_error *error)
{
    while (next < end) {
        char packet[1 + PIECE_BYTES]; /* a tag comes first, so the piece is not aligned */
        const size_t size = end - next < PIECE_BYTES ? (size_t)(end - next) : PIECE_BYTES;

        memcpy(packet + 1, next, size);
        next += size;
        if (spvw_stream_feed(stream, packet + 1, size, NULL) != SPVW_NEED_MORE) {
            break;
        }
    }
    return spvw_stream_finish(stream, error); /* which repeats any error from above */
}

static spvw_status load(const char *start, const char *end)
{
    char entry_point[16] = "";
    const spvw_visitor visitor = {sizeof visitor, entry_point, NULL, on_instruction};
    spvw_stream *stream;
    spvw_error error;
    spvw_status status = spvw_stream_init(&stream, NULL, &visitor, scratch, sizeof scratch, &error);

    if (status == SPVW_OK) {
        status = receive(stream, start, end, &error);
    }

    /* Numbers, not spvw_error_format: that would link the grammar's names. */
    if (status == SPVW_OK) {
        board_print("accepted, with the entry point ");
        board_print(entry_point);
    } else {
        board_print("refused, with code ");
        board_print_number(error.code);
        board_print(" at word ");
        board_print_number(error.word_offset);
    }
    board_print("\n");
    return status;
}

int main(void)
{
    const bool as_expected = load(good, good_end) == SPVW_OK &&
                             load(good, good) == SPVW_ERR_INVALID && /* nothing arrived */
                             load(bad, bad_end) == SPVW_ERR_INVALID;

    return as_expected ? 0 : 1;
}
