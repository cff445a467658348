/* Runs the rules between stages, and records what they find. */
#include "client/vulkan/match/matcher.h"

#include "client/vulkan/device/demands.h"
#include "parse/fault.h"

enum { KNOWN_FLAGS = SPVW_MATCH_MAINTENANCE4 | SPVW_MATCH_MUTABLE_DESCRIPTOR_TYPE };

bool spvw_stage_may_follow(uint32_t earlier, uint32_t later)
{
    const uint32_t rays = SPVW_IN_RAY_GENERATION | SPVW_IN_INTERSECTION | SPVW_IN_ANY_HIT |
                          SPVW_IN_CLOSEST_HIT | SPVW_IN_MISS | SPVW_IN_CALLABLE;
    const uint32_t next = spvw_model_bit(later);

    switch (earlier) {
    case SPVW_EXECUTION_MODEL_VERTEX:
        return (next & (SPVW_IN_TESSELLATION_CONTROL | SPVW_IN_GEOMETRY | SPVW_IN_FRAGMENT)) != 0;
    case SPVW_EXECUTION_MODEL_TESSELLATION_CONTROL:
        return next == SPVW_IN_TESSELLATION_EVALUATION;
    case SPVW_EXECUTION_MODEL_TESSELLATION_EVALUATION:
        return (next & (SPVW_IN_GEOMETRY | SPVW_IN_FRAGMENT)) != 0;
    case SPVW_EXECUTION_MODEL_TASK_NV:
        return next == SPVW_IN_MESH_NV;
    case SPVW_EXECUTION_MODEL_TASK_EXT:
        return next == SPVW_IN_MESH_EXT;
    case SPVW_EXECUTION_MODEL_GEOMETRY:
    case SPVW_EXECUTION_MODEL_MESH_NV:
    case SPVW_EXECUTION_MODEL_MESH_EXT:
        return next == SPVW_IN_FRAGMENT;
    default:
        return (spvw_model_bit(earlier) & rays) != 0 && (next & rays) != 0;
    }
}

bool spvw_misfit_by(spvw_matcher *matcher, spvw_rule rule, spvw_misfit_side earlier,
                    spvw_misfit_side later, uint32_t expected, uint32_t needed)
{
    const spvw_checker *checker = spvw_stage_checker(&matcher->stages[later.stage]);
    const spvw_inst inst = spvw_inst_at(checker, spvw_offset_of(checker, later.variable_id));
    spvw_misfit *misfit = matcher->misfit;

    spvw_fault_operand(&misfit->error, (spvw_code)spvw_rule_digits(rule, SPVW_RULES_CODE), &inst,
                       2);
    misfit->error.internal.message = rule;
    misfit->error.expected = expected;
    misfit->error.needed_bytes = needed;
    misfit->earlier = earlier;
    misfit->later = later;
    return false;
}

bool spvw_matcher_spend(spvw_matcher *matcher, uint64_t steps)
{
    if (steps <= matcher->work_left) {
        matcher->work_left -= steps;
        return true;
    }
    matcher->work_left = 0;
    spvw_fault(&matcher->misfit->error, SPVW_CODE_WORK_LIMIT, 0);
    matcher->misfit->error.internal.message =
        "the stages take too much work to match: raise the limit with --max-work, or "
        "spvw_options.max_work";
    return false;
}

bool spvw_matcher_can_measure(spvw_matcher *matcher, const spvw_checker *checker, uint32_t type)
{
    if (checker->model.is_specialized ||
        (spvw_holds(checker, type) & (SPVW_HAS_SPECIALIZED_ARRAY | SPVW_HAS_SPECIALIZED_VECTOR)) ==
            0) {
        return true;
    }
    spvw_fault_call(&matcher->misfit->error, SPVW_CODE_BAD_ARGUMENT, 0);
    matcher->misfit->error.internal.message =
        "a specialization constant sizes an input or an output, so its view must have values";
    return false;
}

static bool is_usable(const spvw_stage *stages, size_t count)
{
    if ((stages == NULL && count != 0) || count > UINT32_MAX) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (stages[i].view == NULL || !stages[i].view->is_checked ||
            !spvw_when(spvw_stage_checker(&stages[i]), SPVW_WHEN_VULKAN)) {
            return false;
        }
    }
    return true;
}

size_t spvw_stages_scratch_size(const spvw_stage *stages, size_t count)
{
    return is_usable(stages, count) ? spvw_match_bindings_scratch_size(stages, (uint32_t)count) : 0;
}

static bool is_in_order(const spvw_stage *stages, uint32_t count, spvw_error *error)
{
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t earlier = stages[i - 1].entry.execution_model;
        const uint32_t later = stages[i].entry.execution_model;

        if (!spvw_stage_may_follow(earlier, later)) {
            spvw_fault_call(error, SPVW_CODE_STAGE_ORDER, 0);
            error->kind = SPVW_KIND_EXECUTION_MODEL;
            error->value = later;
            error->expected = earlier;
            return false;
        }
    }
    return true;
}

/* What a stage may spend, and what its device allows. */
static void admit_stage(spvw_matcher *matcher, const spvw_checker *checker)
{
    const uint64_t work = spvw_work_allowed(&checker->model, checker->work_limit);

    matcher->work_left += work < UINT64_MAX - matcher->work_left ? work : 0;
    if (!spvw_when(checker, SPVW_WHEN_DEVICE)) {
        return;
    }
    if (spvw_device_value(checker, SPVW_VK_MAINTENANCE4) != 0) {
        matcher->flags |= SPVW_MATCH_MAINTENANCE4;
    }
    if (spvw_device_value(checker, SPVW_VK_MUTABLE_DESCRIPTOR_TYPE) != 0 ||
        spvw_device_value(checker, SPVW_VK_DESCRIPTOR_HEAP) != 0) {
        matcher->flags |= SPVW_MATCH_MUTABLE_DESCRIPTOR_TYPE;
    }
}

static bool match_neighbours(spvw_matcher *matcher, uint32_t later)
{
    switch (matcher->stages[later].entry.execution_model) {
    case SPVW_EXECUTION_MODEL_TESSELLATION_CONTROL:
    case SPVW_EXECUTION_MODEL_TESSELLATION_EVALUATION:
    case SPVW_EXECUTION_MODEL_GEOMETRY:
        return spvw_match_inputs(matcher, later) && spvw_match_built_in_blocks(matcher, later);
    case SPVW_EXECUTION_MODEL_FRAGMENT:
        return spvw_match_inputs(matcher, later);
    case SPVW_EXECUTION_MODEL_MESH_EXT:
        return spvw_match_payloads(matcher, later);
    default:
        return true;
    }
}

static bool match_all(spvw_matcher *matcher, uint32_t count, void *scratch)
{
    for (uint32_t i = 0; i < count; i++) {
        admit_stage(matcher, spvw_stage_checker(&matcher->stages[i]));
    }
    for (uint32_t later = 1; later < count; later++) {
        if (!match_neighbours(matcher, later)) {
            return false;
        }
    }
    return (matcher->flags & SPVW_MATCH_MUTABLE_DESCRIPTOR_TYPE) != 0 ||
           spvw_match_bindings(matcher, count, scratch);
}

spvw_status spvw_stages_match(const spvw_stage *stages, size_t count, uint32_t flags, void *scratch,
                              size_t scratch_size, spvw_misfit *misfit)
{
    spvw_misfit unwanted;
    spvw_matcher matcher = {stages, flags, 0, misfit != NULL ? misfit : &unwanted};
    spvw_error *error = &matcher.misfit->error;

    *matcher.misfit = (spvw_misfit){.location = SPVW_NO_INDEX,
                                    .component = SPVW_NO_INDEX,
                                    .set = SPVW_NO_INDEX,
                                    .binding = SPVW_NO_INDEX};
    if (!is_usable(stages, count) || (flags & ~(uint32_t)KNOWN_FLAGS) != 0) {
        spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
        error->internal.message = "a flag is unknown, or a stage's view was not checked for Vulkan";
        return SPVW_ERR_BAD_ARGUMENT;
    }
    const size_t needed = spvw_match_bindings_scratch_size(stages, (uint32_t)count);

    if (scratch_size < needed || (scratch == NULL && needed != 0)) {
        return spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL, needed);
    }
    if (is_in_order(stages, (uint32_t)count, error)) {
        match_all(&matcher, (uint32_t)count, scratch);
    }
    return (spvw_status)error->status;
}
