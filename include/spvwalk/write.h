/* Writing a module into the caller's buffer. writers.h adds a typed function for each instruction.
 *
 *     spvw_writer writer;
 *     spvw_writer_init(&writer, buffer, sizeof buffer);
 *     spvw_write_header(&writer, SPVW_MAKE_VERSION(1, 3), 0);
 *     spvw_write_op_capability(&writer, SPVW_CAPABILITY_SHADER);
 *     ...
 *     status = spvw_writer_finish(&writer, &byte_size, &error);
 *
 * The first error is kept for spvw_writer_finish, so no other call needs a check. A writer does
 * not judge what it is given: pass the result to spvw_check for that. */
#ifndef SPVW_WRITE_H
#define SPVW_WRITE_H

#include <spvwalk/fields.h>

#ifdef __cplusplus
extern "C" {
#endif

/** In place of a typed writer's result: hand out a new id. */
#define SPVW_NEW_ID 0u

/** Borrows its buffer, and needs no clean-up. */
typedef struct spvw_writer {
    struct {
        unsigned char *buffer;
        size_t capacity; /* in words, as are the next two */
        uint32_t length, inst_offset;
        uint32_t opcode, bound, code;
        bool has_header, byte_swapped, is_open, has_gap;
        uint32_t reserved[4];
    } internal;
} spvw_writer;

/**
 * Starts an empty output, in the host's byte order. `buffer` may have any alignment, and is never
 * overrun. With NULL and 0 the writer only measures.
 */
SPVW_API void spvw_writer_init(spvw_writer *writer, void *buffer, size_t buffer_size);

/** Writes the header, which must come first. Without one the output is a run of instructions. */
SPVW_API void spvw_write_header(spvw_writer *writer, uint32_t version, uint32_t generator);

/** Hands out an id above those handed out, reserved or written as a result so far. */
SPVW_API uint32_t spvw_writer_new_id(spvw_writer *writer);

/** Keeps the ids below `bound` for the caller: none is handed out, and the bound covers them. */
SPVW_API void spvw_writer_reserve_ids(spvw_writer *writer, uint32_t bound);

/** Copies an instruction that was read. */
SPVW_API void spvw_write_inst(spvw_writer *writer, const spvw_inst *inst);

/** Starts an instruction that has no operands yet. */
SPVW_API void spvw_write_opcode(spvw_writer *writer, uint32_t opcode);

/**
 * Each adds to the last instruction, whichever call wrote it: for a list that is built in a loop,
 * or a decoration's string. `text` is terminated UTF-8.
 */
SPVW_API void spvw_writer_append_word(spvw_writer *writer, uint32_t word);
SPVW_API void spvw_writer_append_words(spvw_writer *writer, spvw_words words);
SPVW_API void spvw_writer_append_string(spvw_writer *writer, const char *text);

/**
 * Sets the header's bound and gives the verdict. Writing may go on afterwards. `*byte_size` is the
 * output's size, or 0 after an error. `error` may be NULL.
 *
 * Returns SPVW_OK; the first error, with the place of its instruction in the output; or else
 * SPVW_ERR_BUFFER_TOO_SMALL, with the whole output's size in `error->needed_bytes`.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_writer_finish(spvw_writer *writer, size_t *byte_size,
                                                       spvw_error *error);

/** What the typed writers call. It is no part of the interface. */
SPVW_API uint32_t spvw_internal_write(spvw_writer *writer, uint32_t opcode, const char *shape, ...);

#ifdef __cplusplus
}
#endif

#endif
