/* What the rules about entry points, execution modes and interfaces share. */
#ifndef SPVW_RULES_FLOW_ENTRY_POINTS_H
#define SPVW_RULES_FLOW_ENTRY_POINTS_H

#include "rules/checker.h"

/* Whether an interface lists the variables of this storage class that its entry point uses. */
static inline bool spvw_belongs_in_interface(const spvw_checker *checker, uint32_t storage_class)
{
    return spvw_has_version(checker, 4) ? storage_class != SPVW_STORAGE_CLASS_FUNCTION
                                        : storage_class == SPVW_STORAGE_CLASS_INPUT ||
                                              storage_class == SPVW_STORAGE_CLASS_OUTPUT;
}

/* The word of an entry point's execution model. Its function and its name follow. */
static inline uint32_t spvw_entry_model_word(const spvw_checker *checker, uint32_t entry)
{
    return spvw_opcode_at(checker, entry) == SPVW_OP_ENTRY_POINT ? 1 : 2;
}

static inline uint32_t spvw_entry_function_id(const spvw_checker *checker, uint32_t entry)
{
    return spvw_words_at(checker, entry)[spvw_entry_model_word(checker, entry) + 1];
}

static inline bool spvw_entry_has_workgroups(const spvw_checker *checker, uint32_t entry)
{
    return (spvw_model_bit(spvw_words_at(checker, entry)[spvw_entry_model_word(checker, entry)]) &
            (SPVW_IN_WORKGROUP_SHADER | SPVW_IN_KERNEL)) != 0;
}

/* The workgroup size that takes effect for an entry point's function. Returns false if it has none,
 * or if that is not known yet. */
bool spvw_workgroup_extents(const spvw_checker *checker, uint32_t function, uint64_t size[3]);

/* The word of an entry point's first interface id, which may be its end. */
uint32_t spvw_entry_interface_word(const spvw_checker *checker, uint32_t entry);

/* The offset of the OpEntryPoint that has this execution model and this padded name, or 0. */
uint32_t spvw_entry_named(spvw_checker *checker, uint32_t model, const uint32_t *name);

/* Checks the execution modes, which follow the entry points. Each entry point's function must be
 * noted as reached by its models; this adds the SPVW_WITH* bits. */
bool spvw_check_modes(spvw_checker *checker);

/* Finds the first function that bars an entry point which reaches it, unless the pass is already
 * being run again for one. Returns whether there is such a suspect. */
bool spvw_find_suspect(spvw_checker *checker);

#endif
