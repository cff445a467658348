/* Fills a spvw_error. Every layer reports through these; the text is src/print/error.c's job. */
#ifndef SPVW_PARSE_FAULT_H
#define SPVW_PARSE_FAULT_H

#include <spvwalk/parse.h>

/* Each replaces all of `*error`, which must not be NULL, and returns the code's status. The
 * caller may then set `value`, `expected`, `kind`, `text` or `needed_bytes` for the message. */

/* A fault of the call, the header or the module as a whole. */
spvw_status spvw_fault(spvw_error *error, spvw_code code, uint32_t word_offset);

/* A fault of an instruction as a whole. */
spvw_status spvw_fault_inst(spvw_error *error, spvw_code code, const spvw_inst *inst);

/* A fault of the operand that covers inst->words[word], or of the missing one if that is past the
 * end. It records the operand's kind and first word, and a string's text. Word 0 means the whole
 * instruction. */
spvw_status spvw_fault_operand(spvw_error *error, spvw_code code, const spvw_inst *inst,
                               uint32_t word);

/* These two take NULL for `error`. */

/* Reports a fault of the call itself. */
spvw_status spvw_fault_call(spvw_error *error, spvw_code code, size_t needed_bytes);

/* Reports a status that is no fault. */
static inline spvw_status spvw_no_fault(spvw_error *error, spvw_status status)
{
    if (error != NULL) {
        error->status = status;
        error->code = SPVW_CODE_NONE;
    }
    return status;
}

#endif
