/* Holds types against the rules for offsets and strides. One sweep judges a type by every set of
 * rules, so a use costs one test, and a refusal can say which flag would have allowed it. */
#ifndef SPVW_CLIENT_LAYOUT_LAYOUTS_H
#define SPVW_CLIENT_LAYOUT_LAYOUTS_H

#include "client/layout/measures.h"

/* The sets of rules. Each relaxed one is the bit after the one that it relaxes. */
enum spvw_layouts {
    SPVW_LAYOUT_EXTENDED = 1, /* std140 */
    SPVW_LAYOUT_EXTENDED_RELAXED = 2,
    SPVW_LAYOUT_BASE = 4, /* std430 */
    SPVW_LAYOUT_BASE_RELAXED = 8,
    SPVW_LAYOUT_SCALAR = 16,

    SPVW_LAYOUTS_EXTENDED = SPVW_LAYOUT_EXTENDED | SPVW_LAYOUT_EXTENDED_RELAXED,
    SPVW_LAYOUTS_RELAXED = SPVW_LAYOUT_EXTENDED_RELAXED | SPVW_LAYOUT_BASE_RELAXED,
    SPVW_LAYOUTS_UNRELAXED = SPVW_LAYOUT_EXTENDED | SPVW_LAYOUT_BASE,
    SPVW_LAYOUTS_PADDED = SPVW_LAYOUTS_RELAXED | SPVW_LAYOUTS_UNRELAXED,
    SPVW_LAYOUTS_ALL = SPVW_LAYOUTS_PADDED | SPVW_LAYOUT_SCALAR
};

/* `measures` says already whether the array is open, and then `length` is 1. */
void spvw_lay_out_array(const spvw_checker *checker, const uint32_t *array, uint32_t length,
                        spvw_measures *measures);

/* Also gives the marks of all the members. Returns false for want of scratch. */
bool spvw_lay_out_structure(spvw_checker *checker, const uint32_t *structure,
                            spvw_measures *measures, spvw_mark_set *member_marks);

/* The spvw_layouts that a type breaks at the start of a buffer. */
uint32_t spvw_broken_layouts(const spvw_checker *checker, uint32_t type);

/* Refuses the innermost member at which `type` breaks `layout`, as it must. `remedy` is the flag
 * that would allow it, or "". `holder` is the instruction that puts the type in a buffer. */
SPVW_COLD bool spvw_refuse_layout(spvw_checker *checker, const spvw_inst *holder, uint32_t type,
                                  uint32_t layout, const char *remedy);

#endif
