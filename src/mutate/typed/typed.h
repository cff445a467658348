/* The typed mutations. They know the rules for what they make, so nearly every try passes, and
 * they work on live code: most find an operand on which an effect depends, and derive a new value
 * for it from the old. They need a surveyed sample, but not one that passes any level but the
 * grammar's. As in values.h, a failure abandons the draft. */
#ifndef SPVW_MUTATE_TYPED_TYPED_H
#define SPVW_MUTATE_TYPED_TYPED_H

#include "mutate/typed/values.h"

void spvw_typed_enumerant(spvw_mutator *mutator);
void spvw_typed_id(spvw_mutator *mutator);
void spvw_typed_literal(spvw_mutator *mutator);
void spvw_typed_opcode(spvw_mutator *mutator);
void spvw_typed_insert(spvw_mutator *mutator);
void spvw_typed_delete(spvw_mutator *mutator);
void spvw_typed_flow(spvw_mutator *mutator);
void spvw_typed_splice(spvw_mutator *mutator);

/* outlets.c */

/* An operand of a live instruction that would take any value of its type. */
typedef struct spvw_outlet {
    const spvw_inst *user;
    uint32_t word;
    spvw_datum old;
} spvw_outlet;

typedef bool spvw_node_test(const spvw_node *node);

/* A live node of a function that passes the test, or 0. */
uint32_t spvw_choose_live(spvw_mutator *mutator, const spvw_sample *sample, spvw_node_test *test);

/* Chooses an outlet, and sets `site` to just before it. Returns whether it found one. */
bool spvw_choose_outlet(spvw_mutator *mutator, spvw_outlet *outlet);

/* Gives the outlet a value, which is converted to its type. */
void spvw_fill_outlet(spvw_mutator *mutator, const spvw_outlet *outlet, spvw_datum datum);

/* Each of the following gives a value of any type, which depends on `input` if that is not none. */
typedef spvw_datum spvw_deriver(spvw_mutator *mutator, spvw_datum input);

/* derive.c: one of all the others, by their shares. */
spvw_deriver spvw_derive;

/* operations.c */
spvw_deriver spvw_derive_by_operation;
spvw_deriver spvw_derive_by_matrix;

/* memory.c */
spvw_deriver spvw_derive_through_array;
spvw_deriver spvw_derive_by_atomic;

/* images.c */
spvw_deriver spvw_derive_by_sampling;

/* splice.c: copies the computation of the donor's node `at`. */
spvw_datum spvw_splice_value(spvw_mutator *mutator, uint32_t at, spvw_datum input);

/* derive.c: whether a donor's value can be computed at `site` as it was at home. */
bool spvw_can_travel(const spvw_mutator *mutator, const spvw_sample *donor, const spvw_node *node);

/* Sources, which give a value from outside; and sinks, which give one an effect. Those that are
 * "new" add to the module's interface. */
spvw_datum spvw_load_again(spvw_mutator *mutator);
spvw_datum spvw_load_new_buffer(spvw_mutator *mutator);
spvw_datum spvw_load_new_input(spvw_mutator *mutator);
spvw_datum spvw_load_new_built_in(spvw_mutator *mutator);
spvw_datum spvw_new_spec_constant(spvw_mutator *mutator);
void spvw_store_again(spvw_mutator *mutator, spvw_datum datum);
void spvw_store_to_new_buffer(spvw_mutator *mutator, spvw_datum datum);
void spvw_store_to_new_output(spvw_mutator *mutator, spvw_datum datum);
void spvw_store_to_new_image(spvw_mutator *mutator, spvw_datum datum);

/* derive.c: one of those sinks. */
void spvw_sink(spvw_mutator *mutator, spvw_datum datum);

/* variables.c */

/* The least Binding or SpecId that neither the sample nor the draft has. */
uint32_t spvw_free_number(spvw_mutator *mutator, uint32_t decoration);

/* Each declares a global variable, and gives its id. A resource gets a set and a binding. */
uint32_t spvw_new_variable(spvw_mutator *mutator, uint32_t storage_class, uint32_t type_id);
uint32_t spvw_new_resource(spvw_mutator *mutator, uint32_t storage_class, uint32_t type_id);

/* Declares an aggregate that no other decoration can reach, and gives its id, which is word 1. */
uint32_t spvw_new_type(spvw_mutator *mutator, const uint32_t *words);

#define SPVW_DECORATE(mutator, ...)                                                                \
    spvw_draft_declare(&(mutator)->draft, SPVW_PLACE_ANNOTATION,                                   \
                       SPVW_INST(SPVW_OP_DECORATE, __VA_ARGS__))

#endif
