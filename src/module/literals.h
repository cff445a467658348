/* Several core decorations of one id or member, for the price of one search of the notes. */
#ifndef SPVW_MODULE_LITERALS_H
#define SPVW_MODULE_LITERALS_H

#include <spvwalk/layout.h>

#include "module/marks.h"

typedef struct spvw_literals {
    spvw_mark_set present;
    const uint32_t *enumerants[SPVW_FURTHER_MARKS]; /* only of those that are present */
} spvw_literals;

/* Finds those of the `wanted` SPVW_MARK()s that the subject has, directly or through a group. */
void spvw_literals_find(const spvw_module *model, uint32_t target, uint32_t member,
                        spvw_mark_set wanted, spvw_literals *found);

/* The parameter of a wanted decoration that takes one literal, or SPVW_NO_INDEX. */
static inline uint32_t spvw_literal_of(const spvw_literals *found, uint32_t decoration)
{
    return (found->present >> decoration & 1) != 0 ? found->enumerants[decoration][1]
                                                   : SPVW_NO_INDEX;
}

/* The SPVW_USE_* bits that NonReadable and NonWritable rule out, if both were wanted. */
#define SPVW_MARK_ACCESS (SPVW_MARK(NON_READABLE) | SPVW_MARK(NON_WRITABLE))

static inline uint32_t spvw_literals_barred_access(const spvw_literals *found)
{
    return ((found->present & SPVW_MARK(NON_READABLE)) != 0 ? SPVW_USE_READ : 0) |
           ((found->present & SPVW_MARK(NON_WRITABLE)) != 0 ? SPVW_USE_WRITTEN : 0);
}

#endif
