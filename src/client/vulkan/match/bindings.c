/* Finds a binding that no one descriptor type can serve in all the stages that use it. */
#include <spvwalk/usage.h>

#include "client/vulkan/match/matcher.h"
#include "module/rows.h"

typedef struct used_binding {
    uint32_t set, binding;
    uint32_t stage, variable;
    uint32_t kind; /* the spvw_descriptor that serves it, and the most others */
} used_binding;

enum { LEAST_VARIABLE_WORDS = 4 };

/* The scratch has a row for each variable that a stage could have, and then one stage's usage. */
static uint64_t row_bytes(const spvw_stage *stages, uint32_t count)
{
    uint64_t rows = 2; /* one for alignment, and one so that there is a first */

    for (uint32_t i = 0; i < count; i++) {
        rows += stages[i].view->word_count / LEAST_VARIABLE_WORDS;
    }
    return rows * sizeof(used_binding);
}

size_t spvw_match_bindings_scratch_size(const spvw_stage *stages, uint32_t count)
{
    size_t usage_bytes = 0;

    for (uint32_t i = 0; i < count; i++) {
        const size_t own = spvw_usage_scratch_size(stages[i].view);

        usage_bytes = own > usage_bytes ? own : usage_bytes;
    }
    const uint64_t rows = row_bytes(stages, count);

    return rows <= UINT32_MAX && rows < SIZE_MAX - usage_bytes ? (size_t)rows + usage_bytes
                                                               : SIZE_MAX;
}

static uint32_t widest_kind(uint32_t descriptor)
{
    return descriptor == SPVW_DESCRIPTOR_SAMPLER || descriptor == SPVW_DESCRIPTOR_SAMPLED_IMAGE
               ? SPVW_DESCRIPTOR_COMBINED_IMAGE_SAMPLER
               : descriptor;
}

/* Writes a stage's rows at `*end`, and moves that past them. */
static bool add_rows(spvw_matcher *matcher, uint32_t index, used_binding **end, void *scratch)
{
    const spvw_stage *stage = &matcher->stages[index];
    const spvw_options options = {.struct_size = sizeof options,
                                  .max_work = spvw_stage_checker(stage)->work_limit};
    spvw_usage *usage;
    spvw_variable variable;
    uint32_t access;

    if (spvw_usage_open(&usage, stage->view, &stage->entry, 0, &options, scratch,
                        spvw_usage_scratch_size(stage->view), &matcher->misfit->error) != SPVW_OK) {
        return false;
    }
    for (spvw_iter iter = {0}; spvw_usage_next_variable(usage, SPVW_ROLE_BINDING, &iter, &variable,
                                                        &access) == SPVW_OK;) {
        if (variable.descriptor != SPVW_DESCRIPTOR_NONE) {
            *(*end)++ = (used_binding){variable.set, variable.binding, index, variable.id,
                                       widest_kind(variable.descriptor)};
        }
    }
    return true;
}

static spvw_rule rule_for(uint32_t model)
{
    if (spvw_stage_may_follow(model, model)) {
        return SPVW_RULE_VK_RAY_DESCRIPTOR_TYPE;
    }
    return model == SPVW_EXECUTION_MODEL_GL_COMPUTE ? SPVW_RULE_VK_COMPUTE_DESCRIPTOR_TYPE
                                                    : SPVW_RULE_VK_GRAPHICS_DESCRIPTOR_TYPE;
}

bool spvw_match_bindings(spvw_matcher *matcher, uint32_t count, void *scratch)
{
    char *const bytes = scratch;
    char *const usage_scratch = bytes + row_bytes(matcher->stages, count);
    used_binding *const rows = (void *)(bytes + (0 - (uintptr_t)bytes) % _Alignof(used_binding));
    used_binding *end = rows;

    for (uint32_t stage = 0; stage < count; stage++) {
        if (!add_rows(matcher, stage, &end, usage_scratch)) {
            return false;
        }
    }
    spvw_sort_rows(rows, (uint32_t)(end - rows), SPVW_WORDS_OF(used_binding));
    for (const used_binding *row = rows + 1; row < end; row++) {
        if (row->set == row[-1].set && row->binding == row[-1].binding &&
            row->kind != row[-1].kind) {
            matcher->misfit->set = row->set;
            matcher->misfit->binding = row->binding;
            return spvw_misfit_by(matcher, rule_for(matcher->stages[0].entry.execution_model),
                                  spvw_side_of(row[-1].stage, row[-1].variable),
                                  spvw_side_of(row->stage, row->variable), row->set, row->binding);
        }
    }
    return true;
}
