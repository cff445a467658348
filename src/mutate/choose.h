/* Chooses places, ids and values that suit the sample. */
#ifndef SPVW_MUTATE_CHOOSE_H
#define SPVW_MUTATE_CHOOSE_H

#include "mutate/mutator.h"

typedef enum spvw_sort {
    SPVW_SORT_ANY,
    SPVW_SORT_TYPE, /* of data: neither void nor a function's */
    SPVW_SORT_VALUE,
    SPVW_SORT_CONSTANT
} spvw_sort;

/* A field that is 0 asks for nothing. */
typedef struct spvw_want {
    spvw_sort sort;
    uint32_t opcode;
    uint32_t type;
    uint32_t type_opcode;
    uint32_t except;
} spvw_want;

/* Each gives a fitting id, or 0: one that an instruction before `site` may use, or any. */
uint32_t spvw_choose_visible(spvw_mutator *mutator, uint32_t site, spvw_want want);
uint32_t spvw_choose_anywhere(spvw_mutator *mutator, spvw_want want);

/* Marks debug information, and the constants that it names, as SPVW_NODE_SHUNNED. */
void spvw_shun_debug_information(spvw_sample *sample);

/* Any node that is not shunned, but seldom debug information, which consumers mostly skip; or 0. */
uint32_t spvw_choose_node(spvw_mutator *mutator, const spvw_sample *sample);

/* For a target, how many sets, bindings or locations any consumer has; or 0 for no limit. */
uint32_t spvw_slot_count(const spvw_mutator *mutator, uint32_t decoration);

/* Sets `site` to a node before which an ordinary instruction may stand, if there is one. */
bool spvw_choose_site(spvw_mutator *mutator);

/* The node before which a variable may stand in the function of `site`. */
uint32_t spvw_variable_site(const spvw_mutator *mutator);

/* A number at some boundary, or near `old`. */
uint32_t spvw_choose_integer(spvw_random *random, uint32_t old);

/* The same for the low 64 bits of a literal in this format, extended as it requires. */
uint64_t spvw_choose_number(spvw_random *random, uint32_t format, uint64_t old);

/* Gives the result of a declaration like `words`, whose result at `result_word` is ignored. It is
 * one that the sample or the draft has, or else a new one. */
uint32_t spvw_need(spvw_mutator *mutator, uint32_t result_word, const uint32_t *words);

/* A 32-bit unsigned constant. */
uint32_t spvw_need_integer(spvw_mutator *mutator, uint32_t value);

/* A value of this type for use at `site`: a visible one, or else a null constant. */
uint32_t spvw_need_value(spvw_mutator *mutator, uint32_t type);

/* A type of data: most often the sample's, and otherwise a common scalar or vector. */
uint32_t spvw_need_some_type(spvw_mutator *mutator);

#endif
