/* What the parts of a report share.
 *
 * They read a view of the module, or of as much of it as passes the grammar level. So an
 * instruction has its operands, but an id may be undefined, of any sort, or part of a cycle: every
 * walk from one id to another has a bound. */
#ifndef SPVW_PRINT_REPORT_REPORTER_H
#define SPVW_PRINT_REPORT_REPORTER_H

#include <spvwalk/report.h>

#include "module/model.h"
#include "print/text.h"

typedef struct spvw_known_function {
    uint32_t offset;
    uint32_t line; /* the offset of an OpLine just before it, or 0 */
    /* For a search of the calls. */
    uint32_t reached_from; /* the offset of a call or an entry point, or 0 */
    uint32_t queued;       /* the index of the function at this place in the queue */
} spvw_known_function;

struct spvw_reporter {
    const uint32_t *words; /* aligned and native */
    size_t word_count;
    const spvw_module *view; /* or NULL, and then nothing below may be called */
    spvw_known_function *functions;
    uint32_t function_count;
};

/* An id, or one of its members. */
typedef struct spvw_subject {
    uint32_t id;
    uint32_t member; /* or SPVW_NO_INDEX */
} spvw_subject;

/* A place in the source. It is unknown if `line` is 0. */
typedef struct spvw_place {
    uint32_t file; /* an OpString */
    uint32_t line, column;
} spvw_place;

/* The definition of `id` if it has this opcode, or NULL. */
static inline const uint32_t *spvw_find_as(const spvw_module *view, uint32_t id, uint32_t opcode)
{
    const uint32_t *inst = spvw_view_find(view, id);

    return spvw_view_opcode(inst) == opcode ? inst : NULL;
}

/* The text of an OpString; empty for any other id. */
static inline spvw_string spvw_string_of(const spvw_module *view, uint32_t id)
{
    const uint32_t *inst = spvw_find_as(view, id, SPVW_OP_STRING);

    return inst != NULL ? spvw_view_last_string(inst, 2) : (spvw_string){NULL, 0};
}

/* In reporter.c. */

/* The last function that starts at or before `offset`, or NULL. */
spvw_known_function *spvw_function_at(const spvw_reporter *reporter, uint32_t offset);

/* The offset at which the next function starts, or the module ends. */
uint32_t spvw_function_end(const spvw_reporter *reporter, const spvw_known_function *function);

/* Whether one of the view's instructions starts at `offset`. */
bool spvw_starts_instruction(const spvw_reporter *reporter, uint32_t offset);

/* In spelling.c. */

/* Writes a string of the module, escaped, and cut after `most_bytes`. */
void spvw_text_untrusted(spvw_text *text, spvw_string string, size_t most_bytes);
void spvw_text_untrusted_byte(spvw_text *text, char byte);

/* The type of a value or a member; a type's own id; or 0. */
uint32_t spvw_type_of_subject(const spvw_module *view, spvw_subject subject);

/* Writes "vec3<float32>", for a structure its members, and for a function its parameters. */
void spvw_text_type(spvw_text *text, const spvw_module *view, uint32_t type);

/* The same, but a structure inside it has only its name. */
void spvw_text_short_type(spvw_text *text, const spvw_module *view, uint32_t type);

/* In glosses.c. */

/* Writes `before`, a subject's name and type, and `after`; or nothing, if neither is known. */
void spvw_text_gloss(spvw_text *text, const spvw_module *view, spvw_subject subject,
                     const char *before, const char *after);

/* Writes "%47 (totals.second: float32)", or "member 1 of %9 (Totals.second: float32)". */
void spvw_text_subject(spvw_text *text, const spvw_module *view, spvw_subject subject);

/* In places.c. */

/* The number of an instruction of one of the debug sets that have sources, or SPVW_NO_INDEX. */
uint32_t spvw_debug_number(const spvw_module *view, const uint32_t *inst);

/* The line in effect at the instruction at `offset`. */
spvw_place spvw_line_at(const spvw_reporter *reporter, uint32_t offset);

/* Where debug information declares the subject, or else the line in effect at its definition. */
spvw_place spvw_place_of(const spvw_reporter *reporter, spvw_subject subject);

/* In quotes.c: writes the line and marks the column, if the module holds that source. */
void spvw_text_quote(spvw_text *text, const spvw_module *view, spvw_place place);

/* In calls.c. */

/* What a search of the calls looks for. */
typedef struct spvw_goal {
    uint32_t offset; /* an instruction of a function; or if 0, */
    uint32_t id;     /* one that names this variable, or a variable of this structure */
} spvw_goal;

/* Each gives the offset of the goal that the fewest calls reach, or 0. The functions'
 * `reached_from` then lead back from it. The first starts at the entry point at `entry`, or if that
 * is 0 at each that has one of the reach bits. The second starts with the call at `call`. */
uint32_t spvw_search_from_entries(spvw_reporter *reporter, uint32_t entry, uint32_t reach_wanted,
                                  spvw_goal goal);
uint32_t spvw_search_from_call(spvw_reporter *reporter, uint32_t call, spvw_goal goal);

/* The entry point at which the last search's way to `offset` started. */
const uint32_t *spvw_entry_reaching(const spvw_reporter *reporter, uint32_t offset);

#endif
