/* The notes: a sorted table of what the preamble says about ids, which is their decorations,
 * groups, names and execution modes. A group is never expanded, so the table stays linear. */
#ifndef SPVW_MODULE_NOTES_H
#define SPVW_MODULE_NOTES_H

#include "module/view.h"

/* A note's topic. A decoration's is its own number, and a mode's is added to SPVW_TOPIC_MODE. */
enum {
    SPVW_TOPIC_GROUP = 0x10000000,
    SPVW_TOPIC_SPARE_GROUP, /* one that adds no common decoration to the groups before it */
    SPVW_TOPIC_NAME,
    SPVW_TOPIC_MODE
};

/* The decorations numbered below this are common. They include all that the queries use. */
enum { SPVW_COMMON_DECORATIONS = 64 };

/* Sorted by each field in turn. */
typedef struct spvw_note {
    uint32_t target;
    uint32_t member; /* or SPVW_NO_INDEX */
    uint32_t topic;
    uint32_t value; /* the word offset of the instruction, or a group's id */
} spvw_note;

/* The most notes that an instruction with this first word gives. */
static inline uint32_t spvw_notes_needed(uint32_t first_word)
{
    switch (first_word & 0xFFFF) {
    case SPVW_OP_GROUP_DECORATE:
        return first_word >> 16;
    case SPVW_OP_GROUP_MEMBER_DECORATE:
        return first_word >> 17;
    case SPVW_OP_NAME:
    case SPVW_OP_MEMBER_NAME:
    case SPVW_OP_EXECUTION_MODE:
    case SPVW_OP_EXECUTION_MODE_ID:
    case SPVW_OP_DECORATE:
    case SPVW_OP_DECORATE_ID:
    case SPVW_OP_DECORATE_STRING:
    case SPVW_OP_MEMBER_DECORATE:
    case SPVW_OP_MEMBER_DECORATE_ID_EXT:
    case SPVW_OP_MEMBER_DECORATE_STRING:
        return 1;
    default:
        return 0;
    }
}

/* Fills and sorts the table. */
void spvw_notes_collect(spvw_module *view);

/* The index of the first note that does not sort before these, or `note_count`. */
uint32_t spvw_notes_search(const spvw_module *view, uint32_t target, uint32_t member,
                           uint32_t topic);

/* The note at `index`, if there is one there about this target and member; or NULL. */
static inline const spvw_note *spvw_notes_at(const spvw_module *view, uint32_t index,
                                             uint32_t target, uint32_t member)
{
    return index < view->note_count && view->notes[index].target == target &&
                   view->notes[index].member == member
               ? &view->notes[index]
               : NULL;
}

/* The first note on a topic, or NULL. */
const spvw_note *spvw_notes_find(const spvw_module *view, uint32_t target, uint32_t member,
                                 uint32_t topic);

/* The note of a decoration, direct or from a group; or NULL. */
const spvw_note *spvw_notes_decoration(const spvw_module *view, uint32_t target, uint32_t member,
                                       uint32_t decoration);

/* The parameter of a decoration that takes one literal, or SPVW_NO_INDEX. */
uint32_t spvw_notes_literal(const spvw_module *view, uint32_t target, uint32_t member,
                            uint32_t decoration);

#endif
