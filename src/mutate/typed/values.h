/* Makes scalar and vector values at the mutator's `site`, of any type from any other. Whatever
 * cannot be made abandons the draft, so callers go on regardless.
 *
 * Nearly all of these draw numbers or take ids, so no expression may call two. */
#ifndef SPVW_MUTATE_TYPED_VALUES_H
#define SPVW_MUTATE_TYPED_VALUES_H

#include "mutate/choose.h"
#include "parse/target.h"

/* A value with its type. An `id` of 0 is none. */
typedef struct spvw_datum {
    uint32_t id;
    spvw_numeric type;
} spvw_datum;

#define SPVW_ONE_BOOL SPVW_NUMERIC(SPVW_BOOL, 32, 1)
#define SPVW_ONE_UINT SPVW_NUMERIC(SPVW_UINT, 32, 1)
#define SPVW_ONE_SINT SPVW_NUMERIC(SPVW_SINT, 32, 1)
#define SPVW_ONE_FLOAT SPVW_NUMERIC(SPVW_FLOAT, 32, 1)

static inline bool spvw_is_for_vulkan(const spvw_mutator *mutator)
{
    return (spvw_conditions_of(&mutator->options) & SPVW_WHEN_VULKAN) != 0;
}

/* Whether every entry point is of one of these SPVW_IN_*. */
static inline bool spvw_runs_only_in(const spvw_mutator *mutator, uint32_t stages)
{
    return (mutator->survey.stages & ~stages) == 0;
}

static inline spvw_datum spvw_give_up(spvw_mutator *mutator)
{
    mutator->draft.abandoned = true;
    return (spvw_datum){0, SPVW_ONE_UINT};
}

/* Whether the module has a capability, which came with version 1.`minor`, or has now gained it. */
bool spvw_have_capability(spvw_mutator *mutator, uint32_t capability, uint32_t minor);

/* The import of GLSL.std.450. */
uint32_t spvw_need_glsl(spvw_mutator *mutator);

/* Each gives the id of a type. */
uint32_t spvw_need_numeric(spvw_mutator *mutator, spvw_numeric type);
uint32_t spvw_need_pointer(spvw_mutator *mutator, uint32_t storage_class, uint32_t pointee);

/* Inserts an instruction with a result, whose type and id come before `operands`, and gives that.
 */
uint32_t spvw_emit_words(spvw_mutator *mutator, uint32_t opcode, uint32_t type_id,
                         const uint32_t *operands, size_t count);

#define SPVW_EMIT_TYPED(mutator, opcode, type_id, ...)                                             \
    spvw_emit_words(mutator, opcode, type_id, (const uint32_t[]){__VA_ARGS__},                     \
                    sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

/* The same for a spvw_numeric, which is read twice. It gives a datum. */
#define SPVW_EMIT(mutator, opcode, numeric, ...)                                                   \
    ((spvw_datum){                                                                                 \
        SPVW_EMIT_TYPED(mutator, opcode, spvw_need_numeric(mutator, numeric), __VA_ARGS__),        \
        numeric})

/* Inserts any other instruction. */
static inline void spvw_put(spvw_mutator *mutator, const uint32_t *words)
{
    spvw_draft_insert(&mutator->draft, mutator->site, words);
}

/* A 32-bit scalar or vector that is not Boolean. */
spvw_numeric spvw_choose_numeric(spvw_mutator *mutator);

/* A constant: half are small, and half at some boundary. */
spvw_datum spvw_choose_constant(spvw_mutator *mutator, spvw_numeric type);

/* A visible value that is no constant, other than `except`; of any type for a `type` of 0. */
spvw_datum spvw_choose_computed(spvw_mutator *mutator, spvw_numeric type, uint32_t except);

/* A value of this type: a computed one, as it is or converted, or a constant. */
spvw_datum spvw_choose_datum(spvw_mutator *mutator, spvw_numeric type);

/* Converts `*input` if there is one, which is then used up; or else chooses. */
spvw_datum spvw_take_or_choose(spvw_mutator *mutator, spvw_datum *input, spvw_numeric type);

/* An unsigned integer below `end`, which is not 0: a constant, or if `may_vary` often not. */
spvw_datum spvw_choose_index(spvw_mutator *mutator, uint32_t end, bool may_vary);

/* A value of `type` that depends on `datum`. */
spvw_datum spvw_convert(spvw_mutator *mutator, spvw_datum datum, spvw_numeric type);

#endif
