/* An error, read against its module: what it is about, and where that stands. */
#ifndef SPVW_PRINT_REPORT_FAULT_H
#define SPVW_PRINT_REPORT_FAULT_H

#include "parse/clues.h"
#include "print/report/reporter.h"

typedef struct spvw_reading {
    spvw_reporter *reporter;
    const spvw_module *view;
    const spvw_error *error;
    spvw_clues clues;
    const uint32_t *inst; /* or NULL, if the fault lies in none of the view's instructions */
    /* Each id is 0 if there is none. */
    spvw_subject own;     /* what the instruction defines, decorates or names */
    uint32_t value_id;    /* the marked operand */
    uint32_t expected_id; /* what the message holds it against */
} spvw_reading;

/* Returns false if there is no fault, or no view to read it against. */
bool spvw_read_fault(spvw_reading *fault, spvw_reporter *reporter, const spvw_error *error);

/* What one of the view's instructions defines, decorates or names. */
spvw_subject spvw_subject_of(const spvw_module *view, const uint32_t *inst);

/* An id that is never defined, or a label that its function lacks, is a fault of the module's or
 * the function's end. The mistake is where it is first named: this gives that offset, or else 0. */
uint32_t spvw_first_naming(const spvw_reading *fault);

spvw_place spvw_place_of_fault(const spvw_reading *fault);

/* For a rule about an entry point: the instruction in a function that it reaches, or 0. The
 * functions' `reached_from` then lead back from there. */
uint32_t spvw_trace_fault(const spvw_reading *fault);

/* Writes: the Vertex entry point "main". */
void spvw_text_entry(spvw_text *text, const spvw_module *view, const uint32_t *entry);

/* Writes the message from `rest` on, with a gloss after each id. */
void spvw_text_glossed(spvw_text *text, const spvw_reading *fault, const char *rest);

/* The one part of a type or a variable that breaks a rule about decorations. */
typedef struct spvw_lack {
    spvw_subject subject;
    const char *verdict; /* such as "has no Offset"; or NULL if none is found */
} spvw_lack;

/* In lacks.c. */
spvw_lack spvw_lack_of_fault(const spvw_reading *fault);

/* What follows the first `phrase` in `text`, or NULL. */
const char *spvw_after_phrase(const char *text, const char *phrase);

#endif
