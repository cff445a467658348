/* Errors: what failed and where, as numbers, and as a sentence on request. */
#ifndef SPVW_ERROR_H
#define SPVW_ERROR_H

#include <spvwalk/base.h>
#include <spvwalk/generated/codes.h>

#ifdef __cplusplus
extern "C" {
#endif

/** `opcode` or `operand_index` where the fault lies in no instruction, or in no operand. */
#define SPVW_NO_INDEX 0xFFFFFFFFu

/** A buffer of this many bytes holds any message. */
#define SPVW_MESSAGE_SIZE 1024

/**
 * The first fault that a call found. It borrows nothing from the module or the scratch, so it
 * can be copied, and formatted after both are gone. A call that finds no fault sets `status`
 * and sets `code` to SPVW_CODE_NONE; the other fields then mean nothing.
 */
typedef struct spvw_error {
    uint32_t status;        /**< A spvw_status. */
    uint32_t code;          /**< A spvw_code. */
    uint32_t word_offset;   /**< Words from the module's start to the instruction or header word. */
    uint32_t opcode;        /**< Or SPVW_NO_INDEX. */
    uint32_t operand_index; /**< From 0, counting result type and result; or SPVW_NO_INDEX. */
    uint16_t operand_word;  /**< Words from the instruction's start to the operand; or 0. */
    uint16_t kind;          /**< The spvw_kind of `value`. */
    uint32_t value;         /**< The offending id, enumerant, bit or word. */
    uint32_t expected;      /**< What it was held against, such as the bound. */
    /**
     * For a scratch or a buffer that is too small: the size to give. With that much scratch, at any
     * alignment, the same call on a module in memory has enough; it is never more than the call's
     * *_scratch_size. A stream may ask again: see spvw_stream_feed.
     */
    size_t needed_bytes;
    /** The offending string, such as an import's name, cut to fit. Untrusted: not escaped. */
    char text[56];
    struct {
        const char *message;
        uint16_t entry, slot, ext_entry, gate;
    } internal;
} spvw_error;

/** The stable kebab-case name of a spvw_code, or NULL if there is no such code. */
SPVW_API const char *spvw_code_name(uint32_t code);

/** The name of the full level's rule that was broken, or NULL. It may change between releases. */
SPVW_API const char *spvw_error_rule(const spvw_error *error);

/** That rule's Vulkan identifier, such as "VUID-StandaloneSpirv-None-04634"; or NULL. */
SPVW_API const char *spvw_error_vuid(const spvw_error *error);

/**
 * Writes one sentence that names the instruction, the operand and the value, such as
 * "OpLoad's Pointer is %91, but the bound is 40". Text from the module is escaped to ASCII.
 *
 * Returns the sentence's length in bytes, without the NUL. As with snprintf, at most
 * `buffer_size` bytes are written, terminated unless that is 0, and a result of `buffer_size` or
 * more means that the sentence was cut. Calling this links the grammar's names.
 */
SPVW_API size_t spvw_error_format(const spvw_error *error, char *buffer, size_t buffer_size);

#ifdef __cplusplus
}
#endif

#endif
