/* What a device needs for the built-ins that an entry point lists. */
#include "client/layout/measures.h"
#include "client/layout/members.h"
#include "client/vulkan/runtime/runtime.h"
#include "rules/core/memory.h"
#include "rules/flow/entry_points.h"

bool spvw_find_built_in(spvw_checker *checker, const spvw_inst *entry, uint32_t storage_class,
                        uint32_t built_in, spvw_listed_built_in *found)
{
    *found = (spvw_listed_built_in){0, 0};
    for (uint32_t word = spvw_entry_interface_word(checker, entry->word_offset);
         found->word == 0 && word < entry->word_count; word++) {
        const uint32_t id = entry->words[word];
        const uint32_t *variable = spvw_def(checker, id);

        if (variable[SPVW_VARIABLE_CLASS] != storage_class) {
            continue;
        }
        const uint32_t type = spvw_variable_data_type(checker, variable);
        const uint32_t block = spvw_leaves_of(checker, type).type;
        spvw_members members;

        if (spvw_id_literal(checker, id, SPVW_DECORATION_BUILT_IN, SPVW_NO_INDEX) == built_in) {
            *found = (spvw_listed_built_in){word, type};
        } else if (spvw_is_marked(checker, block, SPVW_MARK_BUILT_IN_MEMBER)) {
            spvw_members_start(checker, &members, spvw_def(checker, block));
            while (spvw_members_next(checker, &members)) {
                if (spvw_member_literal(&members, SPVW_DECORATION_BUILT_IN, SPVW_NO_INDEX) ==
                    built_in) {
                    *found = (spvw_listed_built_in){word, members.type};
                }
            }
            if (!spvw_members_spend(checker, &members, entry->word_offset)) {
                return false;
            }
        }
    }
    return true;
}

/* Holds the length of a built-in array to a limit, and adds it to `*total`. */
static bool check_built_in_length(spvw_checker *checker, const spvw_inst *inst,
                                  uint32_t storage_class, uint32_t built_in, spvw_clause limit,
                                  uint64_t *total)
{
    spvw_listed_built_in found;
    uint64_t length;

    if (!spvw_find_built_in(checker, inst, storage_class, built_in, &found)) {
        return false;
    }
    /* It may be in an array of vertices too. */
    const uint32_t element = spvw_array_element(checker, found.type);
    const uint32_t array = spvw_is_array_type(checker, element) ? element : found.type;

    if (!spvw_layout_number(checker, spvw_word_of(checker, array, SPVW_OP_TYPE_ARRAY, 3),
                            &length)) {
        return true;
    }
    *total += spvw_saturate(length);
    return spvw_demand_count(checker, inst, found.word, limit.rule, limit.item, length);
}

/* Compilers declare both arrays in every block of built-ins. One that the module has no capability
 * to use does not count, or such a block would be too much for a device that has no distances. */
static bool check_distances_of(spvw_checker *checker, const spvw_inst *inst, uint32_t storage_class)
{
    const bool clips = spvw_has_capability(checker, SPVW_CAPABILITY_CLIP_DISTANCE);
    const bool culls = spvw_has_capability(checker, SPVW_CAPABILITY_CULL_DISTANCE);
    uint64_t total = 0;

    return (!clips || check_built_in_length(
                          checker, inst, storage_class, SPVW_BUILT_IN_CLIP_DISTANCE,
                          (spvw_clause)SPVW_CLAUSE(CLIP_DISTANCES, MAX_CLIP_DISTANCES), &total)) &&
           (!culls || check_built_in_length(
                          checker, inst, storage_class, SPVW_BUILT_IN_CULL_DISTANCE,
                          (spvw_clause)SPVW_CLAUSE(CULL_DISTANCES, MAX_CULL_DISTANCES), &total)) &&
           (!clips || !culls ||
            spvw_demand_count(checker, inst, 0, SPVW_RULE_VK_ALL_DISTANCES,
                              SPVW_VK_MAX_COMBINED_CLIP_AND_CULL_DISTANCES, total));
}

bool spvw_check_vk_distances(spvw_checker *checker, const spvw_inst *inst)
{
    return check_distances_of(checker, inst, SPVW_STORAGE_CLASS_INPUT) &&
           check_distances_of(checker, inst, SPVW_STORAGE_CLASS_OUTPUT);
}

bool spvw_check_vk_sample_mask(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_clause limit = SPVW_CLAUSE(SAMPLE_MASK_WORDS, MAX_SAMPLE_MASK_WORDS);
    uint64_t total = 0;

    return inst->words[SPVW_ENTRY_MODEL] != SPVW_EXECUTION_MODEL_FRAGMENT ||
           (checker->model.all_marks & (SPVW_MARK(BUILT_IN) | SPVW_MARK_BUILT_IN_MEMBER)) == 0 ||
           (check_built_in_length(checker, inst, SPVW_STORAGE_CLASS_INPUT,
                                  SPVW_BUILT_IN_SAMPLE_MASK, limit, &total) &&
            check_built_in_length(checker, inst, SPVW_STORAGE_CLASS_OUTPUT,
                                  SPVW_BUILT_IN_SAMPLE_MASK, limit, &total));
}

static bool demand_if_listed(spvw_checker *checker, const spvw_inst *inst, uint32_t storage_class,
                             uint32_t built_in, spvw_rule rule, spvw_vk feature)
{
    spvw_listed_built_in found;

    return spvw_find_built_in(checker, inst, storage_class, built_in, &found) &&
           (found.word == 0 || spvw_demand(checker, inst, found.word, rule, feature));
}

bool spvw_check_vk_covered_after_depth(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_notes_mode(&checker->model, inst->words[SPVW_ENTRY_FUNCTION],
                           SPVW_EXECUTION_MODE_POST_DEPTH_COVERAGE) == NULL ||
           demand_if_listed(checker, inst, SPVW_STORAGE_CLASS_INPUT,
                            SPVW_BUILT_IN_FULLY_COVERED_EXT, SPVW_RULE_VK_COVERED_AFTER_DEPTH,
                            SPVW_VK_CONSERVATIVE_RASTERIZATION_POST_DEPTH_COVERAGE);
}

bool spvw_check_vk_mesh_shading_rate(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[SPVW_ENTRY_MODEL] != SPVW_EXECUTION_MODEL_MESH_EXT ||
           demand_if_listed(
               checker, inst, SPVW_STORAGE_CLASS_OUTPUT, SPVW_BUILT_IN_PRIMITIVE_SHADING_RATE_KHR,
               SPVW_RULE_VK_MESH_SHADING_RATE, SPVW_VK_PRIMITIVE_FRAGMENT_SHADING_RATE_MESH_SHADER);
}
