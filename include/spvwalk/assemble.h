/* Assembles a listing, in the syntax of spirv-as, to the module that spirv-as would write.
 *
 * The text needs no terminator, and the result does not depend on the locale. These calls link the
 * grammar's names, and strtod for a decimal float's digits. */
#ifndef SPVW_ASSEMBLE_H
#define SPVW_ASSEMBLE_H

#include <spvwalk/parse.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Flags for assembling. */
enum {
    /** %7 is the id 7, and named ids fill the gaps. Otherwise ids are numbered as they appear. */
    SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS = 0x1,
    /** The listing's "; Version: 1.N" comment, if it has one, wins over the options' target. */
    SPVW_ASSEMBLE_PREFER_VERSION_COMMENT = 0x2
};

/** A place in a listing. Both count from 1, and a column is a character of UTF-8. */
typedef struct spvw_text_place {
    uint32_t line;
    uint32_t column;
} spvw_text_place;

/**
 * The bytes of scratch that are always enough for this text: at most twice its size, 48 for each
 * "%" in it, and 64. Less works as long as the names of the ids fit.
 * Cost: linear in the text's size.
 */
SPVW_API size_t spvw_assemble_scratch_size(const char *text, size_t text_size);

/**
 * Writes the module that `text` states to `output`, which needs no alignment, in the host's byte
 * order. The module is not checked, and may be invalid. `flags` are SPVW_ASSEMBLE_*.
 *
 * Of `options`, `max_byte_size` limits both the text and the module, and `target` sets the module's
 * version to the highest that it takes. Without one the version is that of the listing's opening
 * comment, or else the grammar's. `options` and `error` may be NULL.
 *
 * Returns SPVW_OK or a SPVW_ERR_* status, after which `*output_size` is 0 and `output` holds
 * nothing of use. SPVW_ERR_BUFFER_TOO_SMALL means that the text is good, and gives the module's
 * exact size in `needed_bytes`: to ask for that, pass NULL and 0. Cost: linear in the text's size,
 * whatever its names; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_assemble(const char *text, size_t text_size,
                                                  const spvw_options *options, uint32_t flags,
                                                  void *output, size_t output_capacity,
                                                  size_t *output_size, void *scratch,
                                                  size_t scratch_size, spvw_error *error);

/** Where spvw_assemble found a mistake in the text. Both numbers are 0 for any other error. */
SPVW_API spvw_text_place spvw_error_text_place(const spvw_error *error);

/**
 * Finds the operand, or the start of the instruction, from which spvw_assemble makes the word at
 * `word_offset`. The scratch is as for that call.
 *
 * Returns SPVW_OK; SPVW_NOT_FOUND for a word of the header, past the module's end or after a
 * mistake; SPVW_ERR_SCRATCH_TOO_SMALL; or SPVW_ERR_BAD_ARGUMENT. Only SPVW_OK writes `*place`.
 * Cost: that of assembling the text.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_assemble_locate(const char *text, size_t text_size,
                                                         uint32_t word_offset, void *scratch,
                                                         size_t scratch_size,
                                                         spvw_text_place *place);

/** Takes an id and its name, such as "%main", which is not terminated and lasts for the call. */
typedef void spvw_id_name_sink(void *user, uint32_t id, const char *name, size_t length);

/**
 * Gives `sink` each id of the module that spvw_assemble makes with these flags, and its name in the
 * text. The scratch is as for that call.
 *
 * Returns SPVW_OK, or a SPVW_ERR_* status before any call of `sink`.
 * Cost: that of assembling the text.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_assemble_names(const char *text, size_t text_size,
                                                        uint32_t flags, spvw_id_name_sink *sink,
                                                        void *user, void *scratch,
                                                        size_t scratch_size);

#ifdef __cplusplus
}
#endif

#endif
