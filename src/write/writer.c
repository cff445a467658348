/* The writer: puts words into the caller's buffer, and goes on counting once that is full. */
#include <spvwalk/write.h>

#include <stdarg.h>

#include "parse/fault.h"
#include "parse/limits.h"
#include "write/bytes.h"

/* Keeps the first fault. `opcode` and `inst_offset` no longer change after it. */
static void fail(spvw_writer *writer, spvw_code code)
{
    if (writer->internal.code == SPVW_CODE_NONE) {
        writer->internal.code = code;
    }
}

static void store(spvw_writer *writer, uint32_t word_offset, uint32_t word)
{
    if (word_offset < writer->internal.capacity) {
        spvw_store_word(writer->internal.buffer, word_offset, writer->internal.byte_swapped, word);
    }
}

static void put(spvw_writer *writer, uint32_t word)
{
    store(writer, writer->internal.length++, word);
}

/* Counts `word_count` more words in the open instruction. Returns whether to put them. */
static bool extend(spvw_writer *writer, size_t word_count)
{
    const uint32_t so_far = writer->internal.length - writer->internal.inst_offset;

    if (!writer->internal.is_open) {
        fail(writer, SPVW_CODE_BAD_ARGUMENT);
    } else if (writer->internal.has_gap) {
        fail(writer, SPVW_CODE_OPERAND_AFTER_ABSENT);
    } else if (word_count > SPVW_MAX_INST_WORDS - so_far) {
        fail(writer, SPVW_CODE_INSTRUCTION_TOO_LONG);
    } else if (word_count > SPVW_BYTE_SIZE_CEILING / 4 - writer->internal.length) {
        fail(writer, SPVW_CODE_MODULE_TOO_LARGE);
    }
    if (writer->internal.code != SPVW_CODE_NONE) {
        return false;
    }
    store(writer, writer->internal.inst_offset,
          (so_far + (uint32_t)word_count) << 16 | writer->internal.opcode);
    return true;
}

void spvw_writer_init(spvw_writer *writer, void *buffer, size_t buffer_size)
{
    *writer = (spvw_writer){
        .internal = {
            .buffer = buffer, .capacity = buffer_size / 4, .opcode = SPVW_NO_INDEX, .bound = 1}};
    if (buffer == NULL && buffer_size != 0) {
        fail(writer, SPVW_CODE_BAD_ARGUMENT);
    }
}

void spvw_write_header(spvw_writer *writer, uint32_t version, uint32_t generator)
{
    const uint32_t header[SPVW_HEADER_WORDS] = {SPVW_MAGIC, version, generator,
                                                writer->internal.bound, 0};

    if (writer->internal.length != 0) {
        fail(writer, SPVW_CODE_BAD_ARGUMENT);
    }
    for (size_t i = 0; i < SPVW_HEADER_WORDS && writer->internal.code == SPVW_CODE_NONE; i++) {
        put(writer, header[i]);
    }
    writer->internal.has_header = true;
}

void spvw_writer_reserve_ids(spvw_writer *writer, uint32_t bound)
{
    if (bound > writer->internal.bound) {
        writer->internal.bound = bound;
    }
}

static uint32_t claim_id(spvw_writer *writer, uint32_t id)
{
    if (id == UINT32_MAX) {
        fail(writer, SPVW_CODE_BAD_ARGUMENT); /* no bound is above it */
    }
    spvw_writer_reserve_ids(writer, id + 1);
    return id;
}

uint32_t spvw_writer_new_id(spvw_writer *writer)
{
    spvw_writer_reserve_ids(writer, 1); /* a filtered module may have a bound of 0 */
    return claim_id(writer, writer->internal.bound);
}

void spvw_write_opcode(spvw_writer *writer, uint32_t opcode)
{
    if (writer->internal.code == SPVW_CODE_NONE) {
        writer->internal.opcode = opcode;
        writer->internal.inst_offset = writer->internal.length;
        writer->internal.is_open = opcode <= 0xFFFF;
        writer->internal.has_gap = false;
        writer->internal.length += extend(writer, 1);
    }
}

void spvw_writer_append_word(spvw_writer *writer, uint32_t word)
{
    if (extend(writer, 1)) {
        put(writer, word);
    }
}

void spvw_writer_append_words(spvw_writer *writer, spvw_words words)
{
    if (words.count == 0) {
        return;
    }
    if (words.words == NULL) {
        fail(writer, SPVW_CODE_BAD_ARGUMENT);
    } else if (extend(writer, words.count)) {
        for (size_t i = 0; i < words.count; i++) {
            put(writer, words.words[i]);
        }
    }
}

void spvw_writer_append_string(spvw_writer *writer, const char *text)
{
    if (text == NULL) {
        fail(writer, SPVW_CODE_BAD_ARGUMENT);
        return;
    }
    const size_t length = strlen(text);
    uint32_t word = 0;

    if (!extend(writer, length / 4 + 1)) {
        return;
    }
    for (size_t i = 0; i < length; i++) {
        word |= (uint32_t)(unsigned char)text[i] << (i % 4 * 8);
        if (i % 4 == 3) {
            put(writer, word);
            word = 0;
        }
    }
    put(writer, word);
}

void spvw_write_inst(spvw_writer *writer, const spvw_inst *inst)
{
    spvw_write_opcode(writer, inst->opcode);
    spvw_writer_append_words(writer, (spvw_words){inst->words + 1, inst->word_count - 1u});
    if (inst->result_id != 0) {
        claim_id(writer, inst->result_id);
    }
}

/* Returns `present`, and notes an operand that is not. */
static bool is_given(spvw_writer *writer, bool present)
{
    writer->internal.has_gap |= !present;
    return present;
}

/* Appends the next argument. `letter` says what that is, as src/gen/fields.py lists them. */
static void append_argument(spvw_writer *writer, char letter, va_list *arguments)
{
    if (letter == 's' || letter == 'S') {
        const char *text = va_arg(*arguments, const char *);

        if (is_given(writer, letter == 'S' || text != NULL)) {
            spvw_writer_append_string(writer, text);
        }
    } else if (letter == 'm' || letter == 'M') {
        const spvw_mask mask = va_arg(*arguments, spvw_mask);

        if (is_given(writer, letter == 'M' || mask.present || mask.bits != 0)) {
            spvw_writer_append_word(writer, mask.bits);
        }
        spvw_writer_append_words(writer, mask.parameters);
    } else if (letter == 'L' || letter == 'P' || letter == 'C') {
        const spvw_words words = va_arg(*arguments, spvw_words);

        if (letter == 'P' && words.count % 2 != 0) {
            fail(writer, SPVW_CODE_BAD_ARGUMENT);
        }
        spvw_writer_append_words(writer, words);
    } else {
        const uint32_t word = va_arg(*arguments, uint32_t);

        if (is_given(writer, letter == 'W' || word != (letter == 'i' ? 0 : SPVW_ABSENT))) {
            spvw_writer_append_word(writer, word);
        }
    }
}

uint32_t spvw_internal_write(spvw_writer *writer, uint32_t opcode, const char *shape, ...)
{
    uint32_t result = 0;
    va_list arguments;

    spvw_write_opcode(writer, opcode);
    va_start(arguments, shape);
    for (; *shape != '\0'; shape++) {
        if (*shape == 'R') {
            result = va_arg(arguments, uint32_t);
            result = result != SPVW_NEW_ID ? claim_id(writer, result) : spvw_writer_new_id(writer);
            spvw_writer_append_word(writer, result);
        } else {
            append_argument(writer, *shape, &arguments);
        }
    }
    va_end(arguments);
    return result;
}

spvw_status spvw_writer_finish(spvw_writer *writer, size_t *byte_size, spvw_error *error)
{
    const size_t needed_bytes = (size_t)writer->internal.length * 4;
    const spvw_code code = (spvw_code)writer->internal.code;

    *byte_size = 0;
    if (code != SPVW_CODE_NONE) {
        if (error == NULL) {
            return spvw_fault_call(NULL, code, 0);
        }
        spvw_fault(error, code, writer->internal.inst_offset);
        error->opcode = writer->internal.opcode;
        error->expected = code == SPVW_CODE_MODULE_TOO_LARGE ? SPVW_BYTE_SIZE_CEILING : 0;
        return (spvw_status)error->status;
    }
    if (writer->internal.length > writer->internal.capacity) {
        return spvw_fault_call(error, SPVW_CODE_BUFFER_TOO_SMALL, needed_bytes);
    }
    if (writer->internal.has_header) {
        store(writer, SPVW_BOUND_WORD, writer->internal.bound);
    }
    *byte_size = needed_bytes;
    return spvw_no_fault(error, SPVW_OK);
}
