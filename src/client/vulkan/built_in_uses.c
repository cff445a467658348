/* The strict rules about how instructions and entry points use a built-in. */
#include "client/client.h"

#include "module/notes.h"
#include "rules/core/memory.h"
#include "rules/flow/static_uses.h"

static uint32_t built_in_of(const spvw_checker *checker, uint32_t id, uint32_t member)
{
    return spvw_notes_literal(&checker->model, id, member, SPVW_DECORATION_BUILT_IN);
}

/* The stages in which a built-in may change while one invocation runs. */
static uint32_t changing_stages(uint32_t built_in)
{
    switch (built_in) {
    case SPVW_BUILT_IN_RAY_TMAX_KHR:
        return SPVW_IN_INTERSECTION;
    case SPVW_BUILT_IN_SMID_NV:
    case SPVW_BUILT_IN_WARP_ID_NV:
    case SPVW_BUILT_IN_SUBGROUP_SIZE:
    case SPVW_BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID:
    case SPVW_BUILT_IN_SUBGROUP_EQ_MASK:
    case SPVW_BUILT_IN_SUBGROUP_GE_MASK:
    case SPVW_BUILT_IN_SUBGROUP_GT_MASK:
    case SPVW_BUILT_IN_SUBGROUP_LE_MASK:
    case SPVW_BUILT_IN_SUBGROUP_LT_MASK:
        return SPVW_IN_RAY_GENERATION | SPVW_IN_CLOSEST_HIT | SPVW_IN_MISS | SPVW_IN_INTERSECTION |
               SPVW_IN_CALLABLE;
    default:
        return 0;
    }
}

bool spvw_check_vk_changing_built_in(spvw_checker *checker, const spvw_inst *inst)
{
    enum { POINTER = 3, MEMORY_OPERANDS = 4 };
    const uint32_t root = spvw_root_of(&checker->model, inst->words[POINTER]);
    const uint32_t data = spvw_variable_data_type(checker, spvw_def(checker, root));
    const bool by_operand = spvw_has_capability(checker, SPVW_CAPABILITY_VULKAN_MEMORY_MODEL);
    uint32_t stages = 0;

    if (by_operand ? (spvw_word(inst, MEMORY_OPERANDS) & SPVW_MEMORY_ACCESS_VOLATILE) != 0
                   : spvw_is_marked(checker, root, SPVW_MARK(VOLATILE))) {
        return true;
    }
    if (spvw_is_marked(checker, root, SPVW_MARK(BUILT_IN))) {
        stages = changing_stages(built_in_of(checker, root, SPVW_NO_INDEX));
    } else if (spvw_is_marked(checker, data, SPVW_MARK_BUILT_IN_MEMBER)) {
        const uint32_t count = spvw_def_word_count(spvw_def(checker, data)) - 2;

        if (!spvw_spend(checker, inst->word_offset, count)) {
            return false;
        }
        for (uint32_t member = 0; member < count; member++) {
            if (!spvw_notes_decoration(&checker->model, data, member, SPVW_DECORATION_VOLATILE)) {
                stages |= changing_stages(built_in_of(checker, data, member));
            }
        }
    }
    return stages == 0 || spvw_bar_operand(checker, inst, 0, stages,
                                           by_operand ? SPVW_RULE_VK_BUILT_IN_VOLATILE_LOAD
                                                      : SPVW_RULE_VK_BUILT_IN_VOLATILE,
                                           root);
}

/* The view is the last array index of the built-in. */
bool spvw_check_vk_view_index(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_chain chain = spvw_chain_of(checker, inst->words);
    uint32_t type = chain.base_type;
    uint32_t built_in = built_in_of(
        checker, spvw_root_of(&checker->model, inst->words[chain.base_word]), SPVW_NO_INDEX);

    for (uint32_t word = chain.first_index_word; word < inst->word_count; word++) {
        const uint32_t index = inst->words[word];
        const uint32_t element = spvw_array_element(checker, type);
        uint64_t member = 0;

        if (spvw_is_marked(checker, type, SPVW_MARK_BUILT_IN_MEMBER) &&
            spvw_constant_value(checker, index, &member)) {
            built_in = built_in_of(checker, type, (uint32_t)member);
        } else if (element != 0 && spvw_array_element(checker, element) == 0 &&
                   !spvw_is_constant(checker, index)) {
            if (built_in == SPVW_BUILT_IN_POSITION_PER_VIEW_NV) {
                return spvw_refuse(checker, inst, word, SPVW_RULE_VK_POSITION_VIEW_CONSTANT);
            }
            if (built_in == SPVW_BUILT_IN_VIEWPORT_MASK_PER_VIEW_NV) {
                return spvw_refuse(checker, inst, word, SPVW_RULE_VK_VIEWPORT_MASK_VIEW_CONSTANT);
            }
        }
        type = spvw_indexed_type(checker, type, index);
    }
    return true;
}

bool spvw_check_vk_tile_workgroup_size(spvw_checker *checker, const spvw_inst *inst)
{
    enum { MODE = 2 };
    const uint32_t constant = checker->model.workgroup_size_id;

    return inst->words[MODE] != SPVW_EXECUTION_MODE_TILE_SHADING_RATE_QCOM || constant == 0 ||
           spvw_refuse_expecting(checker, inst, MODE, SPVW_RULE_VK_TILE_WORKGROUP_SIZE, constant);
}

bool spvw_check_vk_relative_layer(spvw_checker *checker, const spvw_inst *inst)
{
    const bool on_member = inst->opcode == SPVW_OP_MEMBER_DECORATE;
    const uint32_t word = on_member ? 3 : 2;

    return inst->words[word] != SPVW_DECORATION_VIEWPORT_RELATIVE_NV ||
           spvw_opcode_of(checker, inst->words[1]) == SPVW_OP_DECORATION_GROUP ||
           built_in_of(checker, inst->words[1], on_member ? inst->words[2] : SPVW_NO_INDEX) ==
               SPVW_BUILT_IN_LAYER ||
           spvw_refuse(checker, inst, word, SPVW_RULE_VK_RELATIVE_ON_LAYER);
}

/* What an entry point statically uses. Whether it uses a member of a block is not known. */
typedef struct viewport_uses {
    uint32_t relative_layer; /* the variable, or 0 */
    bool index, mask;
    bool either_in_block;
} viewport_uses;

static bool note_viewport_use(spvw_checker *checker, uint32_t entry, uint32_t id,
                              viewport_uses *uses)
{
    const uint32_t built_in = built_in_of(checker, id, SPVW_NO_INDEX);
    const uint32_t data = spvw_variable_data_type(checker, spvw_def(checker, id));
    const uint32_t member_count = spvw_is_marked(checker, data, SPVW_MARK_BUILT_IN_MEMBER)
                                      ? spvw_def_word_count(spvw_def(checker, data)) - 2
                                      : 0;

    uses->index |= built_in == SPVW_BUILT_IN_VIEWPORT_INDEX;
    uses->mask |= built_in == SPVW_BUILT_IN_VIEWPORT_MASK_NV;
    if (built_in == SPVW_BUILT_IN_LAYER &&
        spvw_notes_find(&checker->model, id, SPVW_NO_INDEX, SPVW_NOTE_DECORATION,
                        SPVW_DECORATION_VIEWPORT_RELATIVE_NV) != NULL) {
        uses->relative_layer = id;
    }
    for (uint32_t member = 0; member < member_count; member++) {
        const uint32_t held = built_in_of(checker, data, member);

        uses->either_in_block |=
            held == SPVW_BUILT_IN_VIEWPORT_INDEX || held == SPVW_BUILT_IN_VIEWPORT_MASK_NV;
    }
    return spvw_spend(checker, entry, member_count);
}

bool spvw_check_vk_viewports(spvw_checker *checker, const spvw_inst *inst)
{
    enum { MODEL = 1, FUNCTION };
    enum { RELATIVE_STAGES = SPVW_IN_VERTEX | SPVW_IN_TESSELLATION_EVALUATION | SPVW_IN_GEOMETRY };
    viewport_uses uses = {0};
    spvw_refs used;
    bool fits = spvw_list_used_variables(checker, inst->words[FUNCTION], inst->word_offset, &used);

    for (uint32_t i = 0; fits && i < used.count; i++) {
        fits = note_viewport_use(checker, inst->word_offset,
                                 *(const uint32_t *)spvw_at(checker, used.first + i), &uses);
    }
    checker->model.top = used.first;
    if (!fits || (uses.index && uses.mask)) {
        return fits && spvw_refuse(checker, inst, 0, SPVW_RULE_VK_VIEWPORT_INDEX_OR_MASK);
    }
    return uses.relative_layer == 0 ||
           (((spvw_model_bit(inst->words[MODEL]) & RELATIVE_STAGES) != 0 ||
             spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_VK_RELATIVE_STAGE,
                                   uses.relative_layer)) &&
            (uses.index || uses.mask || uses.either_in_block ||
             spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_VK_RELATIVE_TO_VIEWPORT,
                                   uses.relative_layer)));
}
