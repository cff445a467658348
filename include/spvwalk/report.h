/* An error in the shader's own terms: its names, its types and its source.
 *
 *     size_t size = spvw_reporter_scratch_size(bytes, byte_size);
 *     status = spvw_reporter_init(&reporter, bytes, byte_size, scratch, size, NULL);
 *     spvw_report_message(reporter, &error, line, sizeof line);
 *     spvw_report_details(reporter, &error, lines, sizeof lines);
 *
 * The module may be any bytes, and the error any that the library gave, even for another module.
 * What comes from the module is cut to a bounded length and escaped to ASCII. The wording may
 * change between releases. docs/reports.md has examples. */
#ifndef SPVW_REPORT_H
#define SPVW_REPORT_H

#include <spvwalk/parse.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A buffer of this many bytes holds any message or any details. */
#define SPVW_REPORT_SIZE 32768

/**
 * An index of a module, for any number of its errors. It lives in the scratch, which must not move,
 * and borrows the module. The calls below work in it, so it serves one thread at a time. Each takes
 * NULL in its place, and then says only what the error itself holds.
 */
typedef struct spvw_reporter spvw_reporter;

/** The bytes of scratch that spvw_reporter_init needs for this module, at this address. */
SPVW_API size_t spvw_reporter_scratch_size(const void *module, size_t byte_size);

/**
 * Indexes as much of a module as can be decoded. `error` may be NULL.
 *
 * Returns SPVW_OK and sets `*reporter`; or SPVW_ERR_SCRATCH_TOO_SMALL, and sets it to NULL.
 * Cost, here and below: near linear in the module's size; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_reporter_init(spvw_reporter **reporter, const void *module,
                                                       size_t byte_size, void *scratch,
                                                       size_t scratch_size, spvw_error *error);

/**
 * Writes the sentence of spvw_error_format with each id's name and type beside it, as in
 * "%47 (totals.second: float32)". Returns its length, and fills the buffer, as that call does.
 */
SPVW_API size_t spvw_report_message(spvw_reporter *reporter, const spvw_error *error, char *buffer,
                                    size_t buffer_size);

/**
 * Writes what follows that sentence, as indented lines that each end in a newline: the source, the
 * instruction with its operand marked, those that it rests on or conflicts with, and the calls that
 * lead to it. Returns a length as above, which is 0 if there is nothing to add.
 */
SPVW_API size_t spvw_report_details(spvw_reporter *reporter, const spvw_error *error, char *buffer,
                                    size_t buffer_size);

typedef struct spvw_source_place {
    spvw_string file; /**< It lasts as long as the reporter. Untrusted: not escaped, and not cut. */
    uint32_t line;    /**< From 1. */
    uint32_t column;  /**< From 1; or 0 if it is not known. */
} spvw_source_place;

/** Finds where the module's debug information puts the error. Returns false if nowhere. */
SPVW_API SPVW_NODISCARD bool spvw_report_source(spvw_reporter *reporter, const spvw_error *error,
                                                spvw_source_place *place);

#ifdef __cplusplus
}
#endif

#endif
