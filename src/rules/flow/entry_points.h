/* What the rules about entry points, execution modes and interfaces share. */
#ifndef SPVW_RULES_FLOW_ENTRY_POINTS_H
#define SPVW_RULES_FLOW_ENTRY_POINTS_H

#include "rules/flow/blocks.h"

/* Which of an entry point's notes holds what. */
enum {
    SPVW_ENTRY_NEXT = 0,        /* the next that names the same function, or 0 */
    SPVW_ENTRY_MODE_GROUPS = 1, /* in the function's first entry point: see modes.c */
    SPVW_ENTRY_LISTED = 2       /* see global_uses.c */
};

/* A global variable's note of how many entry points list it. */
enum { SPVW_VARIABLE_LISTINGS = 3 };

static inline bool spvw_opcode_is_entry_point(uint32_t opcode)
{
    return opcode == SPVW_OP_ENTRY_POINT || opcode == SPVW_OP_CONDITIONAL_ENTRY_POINT_INTEL;
}

/* Whether an interface lists the variables of this storage class that its entry point uses. */
static inline bool spvw_belongs_in_interface(const spvw_checker *checker, uint32_t storage_class)
{
    return checker->features.version >= SPVW_MAKE_VERSION(1, 4)
               ? storage_class != SPVW_STORAGE_CLASS_FUNCTION
               : storage_class == SPVW_STORAGE_CLASS_INPUT ||
                     storage_class == SPVW_STORAGE_CLASS_OUTPUT;
}

/* The word of an entry point's execution model. Its function and its name follow. */
static inline uint32_t spvw_entry_model_word(const spvw_checker *checker, uint32_t entry)
{
    return spvw_opcode_at(checker, entry) == SPVW_OP_ENTRY_POINT ? 1 : 2;
}

/* The offset of the definition that an entry point names. */
static inline uint32_t spvw_entry_function(const spvw_checker *checker, uint32_t entry)
{
    return spvw_offset_of(checker,
                          checker->index.words[entry + spvw_entry_model_word(checker, entry) + 1]);
}

/* The word of an entry point's first interface id, which may be its end. */
uint32_t spvw_entry_interface_word(const spvw_checker *checker, uint32_t entry);

/* Checks the execution modes, which follow the entry points. Each entry point's function must be
 * noted as reached by its models; this adds the SPVW_WITH* bits. */
bool spvw_check_modes(spvw_checker *checker);

#endif
