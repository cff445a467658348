/* Operands, instructions and modules as text, in the syntax of spirv-dis and spirv-as.
 *
 * The text does not depend on the locale. These calls link the grammar's names, and snprintf for
 * the digits of a float. */
#ifndef SPVW_PRINT_H
#define SPVW_PRINT_H

#include <spvwalk/parse.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Each writes one line of ASCII, without a newline, such as "Volatile|Aligned" or
 * "%7 = OpLoad %2 %6". Ids are numbers, and a string's other bytes are written as \xNN. `operand`
 * is one that spvw_operands_next gave for `inst`.
 *
 * Returns the text's length in bytes, without the NUL. As with snprintf, at most `buffer_size`
 * bytes are written, terminated unless that is 0.
 */
SPVW_API size_t spvw_operand_format(const spvw_inst *inst, const spvw_operand *operand,
                                    char *buffer, size_t buffer_size);
SPVW_API size_t spvw_inst_format(const spvw_inst *inst, char *buffer, size_t buffer_size);

/**
 * Writes two lines of ASCII, each with its newline: the instruction at which `error` points,
 * shortened if it is long, and beneath it a row of ^ under the offending operand. Words that cannot
 * be decoded are written as !N. `words` are the module's, and need not have passed any check.
 *
 * Returns a length as above, which is below SPVW_MESSAGE_SIZE. It is 0 if the fault lies in no
 * whole instruction, or the words are not in the host's byte order.
 * Cost: linear in the words before the fault.
 */
SPVW_API size_t spvw_error_excerpt(const spvw_error *error, const uint32_t *words,
                                   size_t word_count, char *buffer, size_t buffer_size);

/** The registered name of a tool, which is the high half of a header's `generator`; or NULL. */
SPVW_API const char *spvw_generator_name(uint32_t tool);

/** The name of a spvw_descriptor, such as "uniform_buffer"; or NULL. */
SPVW_API const char *spvw_descriptor_name(uint32_t descriptor);

/** Flags for a listing. With none, it is byte for byte what spirv-dis writes by default. */
enum {
    SPVW_PRINT_RAW_IDS = 0x1,   /**< %7, not a friendly name such as %v4float. */
    SPVW_PRINT_NO_HEADER = 0x2, /**< No opening comment. */
    SPVW_PRINT_NO_INDENT = 0x4, /**< Opcodes are not aligned. */
    SPVW_PRINT_OFFSETS = 0x8,   /**< Each instruction's byte offset, in a comment. */
    SPVW_PRINT_COLOR = 0x10,    /**< ANSI colours. */
    /** Writes control characters in strings as \xNN, tabs and line ends aside. For terminals. */
    SPVW_PRINT_ESCAPE = 0x20,
    /** Also writes what spirv-dis leaves out, such as integers wider than 64 bits. */
    SPVW_PRINT_COMPLETE = 0x40,
    /** Each instruction's word offset, as an error has it, in a comment. */
    SPVW_PRINT_WORD_OFFSETS = 0x80,
    /** Headings, the number of a named id, and each id's decorations beside its definition. */
    SPVW_PRINT_COMMENTS = 0x100,
    SPVW_PRINT_NESTED_INDENT = 0x200, /**< Blocks are indented as their constructs nest. */
    SPVW_PRINT_REORDER_BLOCKS = 0x400 /**< Blocks follow the control flow, unreachable ones last. */
};

/** Takes the next piece of text, which is not terminated and lasts until the call returns. */
typedef spvw_flow spvw_sink(void *user, const char *text, size_t byte_size);

/**
 * The bytes of scratch that spvw_disassemble needs for this module, at this address, with these
 * options and flags. Only the header is read. That is the grammar level's scratch and 4 KiB;
 * friendly names add 4 bytes an id, 8 times the module's size and 512 KiB. Comments add 4 bytes an
 * id and twice the size. Nesting or reordering adds 4 bytes an id and 6 times the size.
 */
SPVW_API size_t spvw_disassemble_scratch_size(const void *module, size_t byte_size,
                                              const spvw_options *options, uint32_t flags);

/**
 * Checks a module at the grammar level and gives its listing to `sink`, in pieces. A bad module is
 * listed up to its fault. `options` and `error` may be NULL.
 *
 * The sink never gets more than the options' `max_listing_ratio` allows: a longer listing breaks
 * off with SPVW_CODE_LISTING_TOO_LARGE. To know that beforehand, list to a sink that keeps nothing.
 *
 * Returns SPVW_OK, SPVW_STOPPED if the sink said so, or a SPVW_ERR_* status.
 * Cost: linear in the module's size and its largest id; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_disassemble(const void *module, size_t byte_size,
                                                     const spvw_options *options, uint32_t flags,
                                                     spvw_sink *sink, void *user, void *scratch,
                                                     size_t scratch_size, spvw_error *error);

#ifdef __cplusplus
}
#endif

#endif
