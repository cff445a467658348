/* Turns bytes, however they are split, aligned and ordered, into whole native instructions. */
#include <string.h>

#include "parse/fault.h"
#include "parse/reader.h"

static size_t bytes_left(const spvw_reader *reader)
{
    return (size_t)(reader->end - reader->next);
}

static uint32_t *held_words(const spvw_reader *reader)
{
    return (uint32_t *)(void *)(reader->ids + reader->room - reader->held_bytes);
}

static void make_native(const spvw_reader *reader, uint32_t *words, size_t word_count)
{
    if (reader->header.byte_swapped) {
        for (size_t i = 0; i < word_count; i++) {
            words[i] = spvw_swap_bytes(words[i]);
        }
    }
}

/* Adds input to the `gathered_bytes` at `target`. Returns whether there are now `byte_size`. */
static inline bool gather(spvw_reader *reader, void *target, uint32_t byte_size)
{
    const size_t wanted = byte_size - reader->gathered_bytes;
    const size_t taken = wanted < bytes_left(reader) ? wanted : bytes_left(reader);

    if (taken == byte_size) {
        memcpy(target, reader->next, byte_size); /* often a constant, and then no call */
    } else {
        memcpy((uint8_t *)target + reader->gathered_bytes, reader->next, taken);
    }
    reader->next += taken;
    reader->gathered_bytes += (uint32_t)taken;
    return taken == wanted;
}

static void take_in_place(spvw_reader *reader)
{
    const uint32_t *words = (const uint32_t *)(const void *)reader->next;

    reader->next = (const uint8_t *)reader->path(reader, words, words + bytes_left(reader) / 4);
}

/* Copies a run of words at once, which lets a fast path read them. It uses only room that no id
 * can need, so the verdict never depends on it. A cursor would throw most of the copy away. */
static void take_batch(spvw_reader *reader)
{
    enum { BATCH_BYTES = 4096 };
    const uint32_t id_bytes = reader->header.bound << reader->id_shift;

    if (reader->is_cursor || reader->room < id_bytes) {
        return;
    }
    size_t size = reader->room - id_bytes < BATCH_BYTES ? reader->room - id_bytes : BATCH_BYTES;
    size = (size < bytes_left(reader) ? size : bytes_left(reader)) / 4 * 4;
    reader->held_bytes = (uint32_t)size;

    uint32_t *words = held_words(reader);
    memcpy(words, reader->next, size);
    make_native(reader, words, size / 4);
    reader->next += 4 * (reader->path(reader, words, words + size / 4) - words);
    reader->held_bytes = 0;
}

/* Copies one instruction, or as much of it as there is, and reads it once it is whole. */
static void take_copy(spvw_reader *reader)
{
    if (reader->gathered_bytes < 4) {
        if (!gather(reader, &reader->first_word, 4)) {
            return;
        }
        make_native(reader, &reader->first_word, 1);

        const uint32_t byte_size = (reader->first_word >> 16) * 4;
        if (byte_size == 0) {
            spvw_fault(&reader->error, SPVW_CODE_ZERO_WORD_COUNT, reader->word_offset);
            reader->error.opcode = reader->first_word;
            return;
        }
        if (reader->is_last_chunk && byte_size - 4 > bytes_left(reader)) {
            /* It is cut short, which needs no room to tell. */
            reader->gathered_bytes += (uint32_t)bytes_left(reader);
            reader->next = reader->end;
            return;
        }
        if (!spvw_reader_hold(reader, byte_size)) {
            return;
        }
    }
    uint32_t *words = held_words(reader);
    if (gather(reader, words, reader->held_bytes)) {
        words[0] = reader->first_word;
        make_native(reader, words + 1, reader->held_bytes / 4 - 1);
        reader->path(reader, words, words + reader->held_bytes / 4);
        reader->gathered_bytes = 0;
        reader->held_bytes = 0;
    }
}

static bool can_go_on(const spvw_reader *reader)
{
    return reader->next != reader->end && reader->error.status == SPVW_OK;
}

void spvw_reader_pump(spvw_reader *reader)
{
    if (reader->word_offset == 0 && can_go_on(reader) &&
        gather(reader, reader->header_words, sizeof reader->header_words)) {
        reader->gathered_bytes = 0;
        spvw_reader_take_header(reader);
    }
    while (can_go_on(reader)) {
        if (reader->gathered_bytes == 0) {
            if (spvw_reader_is_in_place(reader)) {
                take_in_place(reader);
            } else {
                take_batch(reader);
            }
        }
        if (can_go_on(reader)) {
            take_copy(reader);
        }
    }
}

void spvw_reader_accept(spvw_reader *reader, const void *bytes, size_t size)
{
    if (bytes == NULL && size != 0) {
        spvw_fault(&reader->error, SPVW_CODE_BAD_ARGUMENT, reader->word_offset);
    } else if (size > reader->max_byte_size - reader->byte_count) {
        spvw_fault(&reader->error, SPVW_CODE_MODULE_TOO_LARGE, reader->max_byte_size / 4);
        reader->error.expected = reader->max_byte_size;
    } else if (size != 0) {
        reader->byte_count += (uint32_t)size;
        reader->next = bytes;
        reader->end = reader->next + size;
    }
}
