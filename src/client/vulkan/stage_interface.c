/* What an entry point's execution model demands of each input and output that it lists. */
#include "client/vulkan/locations.h"
#include "rules/core/decorations.h"
#include "rules/flow/entry_points.h"

/* The locations that are taken, modulo 64. Only an interface that takes one twice is sorted. */
typedef struct taken_locations {
    uint64_t of_class[2];
    uint64_t twice;
} taken_locations;

static void take_span(taken_locations *taken, bool is_output, const spvw_span *span)
{
    const uint64_t run = span->count < 64 ? ((uint64_t)1 << span->count) - 1 : UINT64_MAX;
    const uint64_t bits = run << span->first % 64 | run >> (0 - span->first) % 64;

    taken->twice |= taken->of_class[is_output] & bits;
    taken->of_class[is_output] |= bits;
}

static spvw_rule span_fault(const spvw_checker *checker, const spvw_location_walk *walk,
                            const spvw_span *span)
{
    const uint32_t holds = spvw_holds(checker, span->type);

    if (!span->is_located) {
        return walk->by_members ? SPVW_RULE_VK_MEMBER_HAS_LOCATION
               : spvw_opcode_of(checker, span->type) == SPVW_OP_TYPE_STRUCT
                   ? SPVW_RULE_VK_STRUCTURE_HAS_LOCATION
                   : SPVW_RULE_VK_VARIABLE_HAS_LOCATION;
    }
    if (spvw_leaf_measures(checker, span->type)->has_location) {
        return SPVW_RULE_VK_LOCATION_GIVEN_ONCE;
    }
    return (holds & (SPVW_HAS_NO_NULL | SPVW_HAS_POINTER)) != 0 ? SPVW_RULE_VK_LOCATED_NUMBERS
                                                                : NULL;
}

static bool check_locations(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id,
                            bool is_output, taken_locations *taken)
{
    spvw_location_walk walk;
    spvw_span span;

    spvw_locations_start(checker, &walk, stage->model, id);
    while (spvw_locations_next(checker, &walk, &span)) {
        spvw_rule fault = span_fault(checker, &walk, &span);

        if (fault != NULL) {
            return spvw_refuse_listed(checker, stage, id, fault,
                                      walk.by_members ? walk.members.index : 0, 0);
        }
        take_span(taken, is_output, &span);
    }
    return !walk.by_members || spvw_members_spend(checker, &walk.members, stage->inst->word_offset);
}

/* Nothing is interpolated before the vertex stage or after the fragment stage. */
static spvw_rule interpolation_fault(uint32_t model, bool is_output)
{
    if (is_output) {
        return model == SPVW_EXECUTION_MODEL_FRAGMENT ? SPVW_RULE_VK_FRAGMENT_OUTPUT_PLAIN : NULL;
    }
    return model == SPVW_EXECUTION_MODEL_VERTEX ? SPVW_RULE_VK_VERTEX_INPUT_PLAIN : NULL;
}

static spvw_rule variable_fault(const spvw_checker *checker, uint32_t model, bool is_output,
                                spvw_mark_set marks, uint32_t data)
{
    const bool is_fragment = model == SPVW_EXECUTION_MODEL_FRAGMENT;
    /* spirv-val judges Index and PerVertexKHR only where it looks for locations. */
    const bool has_locations =
        model <= SPVW_EXECUTION_MODEL_FRAGMENT && (marks & SPVW_MARK(BUILT_IN)) == 0;

    if ((marks & SPVW_MARK_INTERPOLATION) != 0 && interpolation_fault(model, is_output) != NULL) {
        return interpolation_fault(model, is_output);
    }
    if (is_fragment && !is_output && (marks & SPVW_MARK(FLAT)) == 0 &&
        (spvw_is(checker, data, SPVW_IS_INT | SPVW_IS_SCALAR_OR_VECTOR) ||
         spvw_is_sized(checker, data, SPVW_IS_FLOAT | SPVW_IS_SCALAR, 64, 1))) {
        return SPVW_RULE_VK_INTEGER_INPUT_FLAT;
    }
    if ((marks & (is_output ? SPVW_MARK(INDEX) : SPVW_MARK_PER_VERTEX)) == 0 ||
        !(has_locations || spvw_when(checker, SPVW_WHEN_STRICT))) {
        return NULL;
    }
    if (!is_fragment) {
        return is_output ? SPVW_RULE_VK_INDEX_IN_FRAGMENT : SPVW_RULE_VK_PER_VERTEX_IN_FRAGMENT;
    }
    return is_output || spvw_is_array_type(checker, data) ? NULL : SPVW_RULE_VK_PER_VERTEX_ARRAY;
}

static spvw_rule strict_variable_fault(const spvw_checker *checker, uint32_t model, bool is_output,
                                       spvw_mark_set marks, uint32_t data)
{
    if ((marks & SPVW_MARK(COMPONENT)) != 0 &&
        spvw_is_array_type(checker, spvw_unarrayed(checker, data))) {
        if (is_output && model != SPVW_EXECUTION_MODEL_MESH_NV) {
            return SPVW_RULE_VK_OUTPUT_COMPONENT_DIMENSIONS;
        }
        if (!is_output && model != SPVW_EXECUTION_MODEL_TESSELLATION_CONTROL &&
            model != SPVW_EXECUTION_MODEL_GEOMETRY) {
            return SPVW_RULE_VK_INPUT_COMPONENT_DIMENSIONS;
        }
    }
    if (model == SPVW_EXECUTION_MODEL_FRAGMENT && !is_output &&
        (marks & (SPVW_MARK(FLAT) | SPVW_MARK(BUILT_IN) | SPVW_MARK_PER_VERTEX)) == 0 &&
        spvw_needs_flat(checker, data)) {
        return SPVW_RULE_VK_INTEGERS_IN_INPUT_FLAT;
    }
    return spvw_leaf_measures(checker, data)->has_interpolation
               ? interpolation_fault(model, is_output)
               : NULL;
}

static bool check_listed(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id,
                         taken_locations *taken)
{
    const uint32_t *variable = spvw_def(checker, id);
    const bool is_output = variable[3] == SPVW_STORAGE_CLASS_OUTPUT;

    if (!is_output && variable[3] != SPVW_STORAGE_CLASS_INPUT) {
        return true;
    }
    const bool is_strict = spvw_when(checker, SPVW_WHEN_STRICT);
    const spvw_mark_set marks = spvw_marks(checker, id);
    const uint32_t data = spvw_data_type(checker, variable);
    spvw_rule fault = variable_fault(checker, stage->model, is_output, marks, data);

    if (fault == NULL && is_strict) {
        fault = strict_variable_fault(checker, stage->model, is_output, marks, data);
    }
    if (fault != NULL) {
        return spvw_refuse_listed(checker, stage, id, fault, 0, 0);
    }
    /* The NV task and mesh models pass memory that has offsets, and not locations. */
    if (stage->model > SPVW_EXECUTION_MODEL_FRAGMENT &&
        (!is_strict || stage->model == SPVW_EXECUTION_MODEL_TASK_NV ||
         stage->model == SPVW_EXECUTION_MODEL_MESH_NV)) {
        return true;
    }
    return check_locations(checker, stage, id, is_output, taken);
}

/* Whether the last entry point of this model listed the same ids. One that is no earlier was met
 * before a pipeline's check started again. */
static bool repeats_interface(spvw_checker *checker, const spvw_stage_interface *stage)
{
    const uint32_t other = SPVW_EXECUTION_MODEL_FRAGMENT + 1;
    struct spvw_checked_interface *last =
        &spvw_state(checker)->stage_interface.checked[stage->model < other ? stage->model : other];
    const struct spvw_checked_interface own = {stage->model,
                                               stage->inst->word_offset + stage->first_word,
                                               stage->inst->word_count - stage->first_word};
    const bool repeats = last->first < own.first && last->model == own.model &&
                         last->count == own.count &&
                         memcmp(spvw_words_at(checker, last->first),
                                spvw_words_at(checker, own.first), 4 * (size_t)own.count) == 0;

    *last = own;
    return repeats;
}

bool spvw_check_vk_stage_interface(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_stage_interface stage = {inst, inst->words[1],
                                        spvw_entry_interface_word(checker, inst->word_offset)};
    taken_locations taken = {{0, 0}, 0};

    if (repeats_interface(checker, &stage)) {
        return true;
    }
    for (uint32_t word = stage.first_word; word < inst->word_count; word++) {
        if (!check_listed(checker, &stage, inst->words[word], &taken)) {
            return false;
        }
    }
    if (taken.twice != 0 && !spvw_check_location_overlap(checker, &stage)) {
        return false;
    }
    if (!spvw_when(checker, SPVW_WHEN_STRICT)) {
        return true;
    }
    return stage.model < SPVW_EXECUTION_MODEL_FRAGMENT
               ? spvw_check_captures(checker, &stage)
               : spvw_check_tile_image_overlap(checker, &stage);
}
