/* What a rule knows of a fault beyond the fields of a spvw_error, which cannot grow. Only a report
 * reads it. It lies at the end of the error's `text`, unless the string there reaches that far. */
#ifndef SPVW_PARSE_CLUES_H
#define SPVW_PARSE_CLUES_H

#include <spvwalk/error.h>

#include <string.h>

/* Each is 0 if unknown. */
typedef struct spvw_clues {
    uint32_t rival;  /* the offset of the instruction that the fault conflicts with */
    uint32_t holder; /* the offset of the one whose use of a type brought the type's rule to bear */
    uint32_t reach;  /* the reach bits, from module/stages.h, that make an entry point break it */
} spvw_clues;

enum { SPVW_CLUES_BYTE = sizeof((spvw_error *)0)->text - sizeof(spvw_clues) };

static inline bool spvw_has_room_for_clues(const spvw_error *error)
{
    return memchr(error->text, '\0', SPVW_CLUES_BYTE) != NULL;
}

static inline void spvw_keep_clues(spvw_error *error, spvw_clues clues)
{
    if (spvw_has_room_for_clues(error)) {
        memcpy(error->text + SPVW_CLUES_BYTE, &clues, sizeof clues);
    }
}

static inline spvw_clues spvw_clues_of(const spvw_error *error)
{
    spvw_clues clues = {0, 0, 0};

    if (spvw_has_room_for_clues(error)) {
        memcpy(&clues, error->text + SPVW_CLUES_BYTE, sizeof clues);
    }
    return clues;
}

#endif
