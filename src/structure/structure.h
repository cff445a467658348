/* The structure level's state, and the families of rules that share it.
 *
 * Each rule takes an instruction that passed the grammar level. It returns whether the walk goes
 * on, and has otherwise filled the error. */
#ifndef SPVW_STRUCTURE_STRUCTURE_H
#define SPVW_STRUCTURE_STRUCTURE_H

#include <spvwalk/check.h>

#include "parse/fault.h"
#include "parse/hints.h"
#include "parse/reader.h"
#include "structure/features.h"
#include "structure/outlines.h"

enum { SPVW_OPEN_GATES = 8, SPVW_LOCATED_CAPABILITIES = 32 };

/* The declared capabilities that wait for an extension, which may only come later, or for the
 * target. */
typedef struct spvw_waiting {
    uint8_t capabilities[SPVW_CAPABILITY_BYTES];
    uint16_t lowest, end; /* a range that holds them all; `end` is 0 if there are none */
    uint16_t located_count;
    struct {
        uint16_t capability, word_offset;
    } located[SPVW_LOCATED_CAPABILITIES]; /* where the first few were declared */
} spvw_waiting;

typedef struct spvw_structure spvw_structure;

/* Checks the id operands from `word` to `end`. */
typedef bool spvw_id_taker(spvw_structure *state, const spvw_inst *inst,
                           const spvw_outline *outline, uint32_t word, uint32_t end);

struct spvw_structure {
    /* The reader's table holds what is known of ids. An owner that keeps its own has no reader: it
     * takes the operands, and itself judges result types, results and the ends of functions. */
    spvw_reader *reader;
    spvw_id_taker *take_ids;
    spvw_error *error;
    spvw_path *grammar_path;
    const void *device;        /* the caller's spvw_device, to adopt before it is read; or NULL */
    const spvw_target *target; /* or NULL */
    const uint64_t *plain_values; /* a row of spvw_plain_values */
    spvw_visitor visitor;         /* the caller's */

    uint32_t when;          /* the SPVW_WHEN_* that hold */
    uint32_t position;      /* one bit: see placings.h */
    uint32_t previous_word; /* the first word of the instruction before */
    uint32_t wanted_ids;    /* referred to and not yet defined */
    uint32_t wanted_labels; /* those of them that must be labels */
    uint32_t first_label;   /* of the current function, or 0 */
    bool has_trail;         /* to its other labels */
    bool is_general_only;
    bool has_entry_point;
    bool has_graph_entry_point;
    bool has_sampler_mode;
    bool has_definition;

    uint16_t open_gates[SPVW_OPEN_GATES]; /* gates that were passed, each at its remainder */
    spvw_features features;
    spvw_waiting waiting;
};

/* Sets up a state with no reader. */
void spvw_structure_init(spvw_structure *state, const spvw_options *adopted, spvw_error *error);

/* Reports a fault of the operand at `word`, or of the whole instruction for 0. Returns false. */
static inline bool spvw_structure_fail(spvw_structure *state, spvw_code code, const spvw_inst *inst,
                                       uint32_t word)
{
    spvw_fault_operand(state->error, code, inst, word);
    return false;
}

/* Reports a fault at the module's end. `message` replaces the code's, unless it is NULL. */
static inline bool spvw_structure_fail_at_end(spvw_structure *state, spvw_code code,
                                              const char *message)
{
    spvw_fault(state->error, code, state->reader != NULL ? state->reader->word_offset : 0);
    state->error->internal.message = message;
    return false;
}

#endif
