/* Gives a model's specialization constants their values, and works out again what rests on them. */
#ifndef SPVW_MODULE_VALUES_SETTLE_H
#define SPVW_MODULE_VALUES_SETTLE_H

#include <spvwalk/specialize.h>

#include "module/model.h"

/* Whether the adopted options choose the entry point that this instruction declares. */
bool spvw_entry_is_chosen(const uint32_t *entry, const spvw_options *options);

/* Whether they choose none by name or stage, or one that the module has. If not, fills `error`. */
bool spvw_model_has_chosen_entry(const spvw_module *model, const spvw_options *options,
                                 spvw_error *error);

/* Copies a finished model, and whatever state its owner put after it, but not the module's words.
 * Returns NULL if it does not fit. */
spvw_module *spvw_model_copy(const spvw_module *model, void *scratch, size_t scratch_size);

/* Settles a finished model in place, taking at most 3 words for each of the preamble's. `given` may
 * be NULL, and must last as long as anything is evaluated. Returns false if the model is full, or
 * else after filling `error`. */
bool spvw_model_settle(spvw_module *model, const spvw_specialization *given, uint64_t most_steps,
                       spvw_error *error);

#endif
