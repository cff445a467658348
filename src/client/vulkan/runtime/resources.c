/* What a device needs for a module's variables, and for the resources that a stage may write. */
#include "client/layout/measures.h"
#include "client/layout/members.h"
#include "client/vulkan/runtime/runtime.h"
#include "module/rows.h"
#include "rules/core/memory.h"
#include "rules/flow/static_uses.h"
#include "rules/images/images.h"

static uint32_t variable_leaf(const spvw_checker *checker, const uint32_t *variable)
{
    return spvw_leaves_of(checker, spvw_variable_data_type(checker, variable)).type;
}

/* Whether it is a storage buffer, a storage image or a storage texel buffer. */
static bool is_storage_resource(const spvw_checker *checker, const uint32_t *variable)
{
    spvw_image image;

    switch (variable[SPVW_VARIABLE_CLASS]) {
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
        return true;
    case SPVW_STORAGE_CLASS_UNIFORM:
        return spvw_is_marked(checker, variable_leaf(checker, variable), SPVW_MARK(BUFFER_BLOCK));
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
        return spvw_image_read(checker, variable_leaf(checker, variable), &image) &&
               image.sampled == SPVW_IMAGE_USE_STORAGE && !spvw_image_is_attachment(&image);
    default:
        return false;
    }
}

static bool demand_formatless(spvw_checker *checker, const spvw_inst *inst, spvw_mark_set excuse,
                              spvw_rule rule, spvw_vk feature)
{
    const spvw_vk_choice choice = {
        .items = {(uint16_t)feature, SPVW_VK_KHR_FORMAT_FEATURE_FLAGS2, SPVW_VK_VERSION_1_3}};

    /* It is the physical device's version that counts, whatever the application asked for. */
    return spvw_is_marked(checker, inst->result_id, excuse) ||
           spvw_device_value(checker, SPVW_VK_API_VERSION) >= SPVW_VULKAN_VERSION(1, 3) ||
           spvw_demand_any(checker, inst, 0, rule, choice);
}

static bool check_storage_resource(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    spvw_runtime(checker)->storage_count++;
    return !spvw_image_read(checker, variable_leaf(checker, inst->words), &image) ||
           image.format != SPVW_IMAGE_FORMAT_UNKNOWN ||
           (demand_formatless(checker, inst, SPVW_MARK(NON_WRITABLE),
                              SPVW_RULE_VK_FORMATLESS_WRITABLE,
                              SPVW_VK_SHADER_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT) &&
            demand_formatless(checker, inst, SPVW_MARK(NON_READABLE),
                              SPVW_RULE_VK_FORMATLESS_READABLE,
                              SPVW_VK_SHADER_STORAGE_IMAGE_READ_WITHOUT_FORMAT));
}

bool spvw_check_vk_device_variable(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t initializer = inst->opcode == SPVW_OP_VARIABLE ? 4 : 5;

    switch (inst->words[SPVW_VARIABLE_CLASS]) {
    case SPVW_STORAGE_CLASS_WORKGROUP:
        spvw_runtime(checker)->has_shared_memory = true;
        return inst->word_count <= initializer ||
               spvw_demand(checker, inst, initializer, SPVW_RULE_VK_ZERO_INITIALIZED_WORKGROUP,
                           SPVW_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY);
    case SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT:
        spvw_runtime(checker)->has_payload = true;
        return true;
    default:
        return !is_storage_resource(checker, inst->words) || check_storage_resource(checker, inst);
    }
}

bool spvw_check_vk_pipeline_variable(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t leaf = variable_leaf(checker, inst->words);
    spvw_image image;

    switch (inst->words[SPVW_VARIABLE_CLASS]) {
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
        return leaf != spvw_variable_data_type(checker, inst->words) ||
               !spvw_image_read(checker, leaf, &image) || image.dim != SPVW_DIM_SUBPASS_DATA ||
               spvw_is_marked(checker, inst->result_id, SPVW_MARK(INPUT_ATTACHMENT_INDEX)) ||
               spvw_demand(checker, inst, 0, SPVW_RULE_VK_SUBPASS_WITHOUT_INDEX,
                           SPVW_VK_DYNAMIC_RENDERING_LOCAL_READ);
    case SPVW_STORAGE_CLASS_UNIFORM:
        return (spvw_holds(checker, leaf) & SPVW_HAS_RUNTIME_ARRAY) == 0 ||
               !spvw_is_marked(checker, leaf, SPVW_MARK(BLOCK)) ||
               spvw_demand(checker, inst, 0, SPVW_RULE_VK_UNSIZED_UNIFORM_ARRAY,
                           SPVW_VK_SHADER_UNIFORM_BUFFER_UNSIZED_ARRAY);
    case SPVW_STORAGE_CLASS_NODE_PAYLOAD_AMDX: {
        const uint32_t payload =
            spvw_word_of(checker, leaf, SPVW_OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX, 2);

        return spvw_opcode_of(checker, payload) != SPVW_OP_TYPE_STRUCT ||
               spvw_demand_count(checker, inst, 0, SPVW_RULE_VK_NODE_PAYLOAD_SIZE,
                                 SPVW_VK_MAX_EXECUTION_GRAPH_SHADER_PAYLOAD_SIZE,
                                 spvw_measures_of(checker, payload)->structure.byte_size);
    }
    default:
        return true;
    }
}

/* A block may have the decoration on each of its members instead. */
static bool check_non_writable(spvw_checker *checker, const spvw_inst *entry, uint32_t id,
                               const spvw_clause *stores)
{
    const uint32_t *variable = spvw_def(checker, id);

    if (spvw_is_marked(checker, id, SPVW_MARK(NON_WRITABLE)) ||
        !is_storage_resource(checker, variable)) {
        return true;
    }
    const uint32_t *leaf = spvw_def(checker, variable_leaf(checker, variable));
    bool is_writable = spvw_def_opcode(leaf) != SPVW_OP_TYPE_STRUCT;

    if (!is_writable) {
        spvw_members members;

        spvw_members_start(checker, &members, leaf);
        while (!is_writable && spvw_members_next(checker, &members)) {
            is_writable = (members.marks & SPVW_MARK(NON_WRITABLE)) == 0;
        }
        if (!spvw_members_spend(checker, &members, entry->word_offset)) {
            return false;
        }
    }
    const spvw_inst inst = spvw_inst_at(checker, spvw_offset_of(checker, id));

    return !is_writable || spvw_demand(checker, &inst, 0, stores->rule, stores->item);
}

bool spvw_check_vk_stage_stores(spvw_checker *checker, const spvw_inst *inst)
{
    static const spvw_clause in_fragments =
        SPVW_CLAUSE(FRAGMENT_STORES, FRAGMENT_STORES_AND_ATOMICS);
    static const spvw_clause before_them =
        SPVW_CLAUSE(VERTEX_STORES, VERTEX_PIPELINE_STORES_AND_ATOMICS);
    const uint32_t model = inst->words[SPVW_ENTRY_MODEL];
    const spvw_clause *stores =
        model == SPVW_EXECUTION_MODEL_FRAGMENT ? &in_fragments : &before_them;
    spvw_refs used;

    if (model > SPVW_EXECUTION_MODEL_FRAGMENT || spvw_runtime(checker)->storage_count == 0 ||
        spvw_surely_has(checker, stores->item)) {
        return true;
    }
    bool passes = spvw_list_used_variables(checker, inst->words[SPVW_ENTRY_FUNCTION],
                                           inst->word_offset, &used);
    const uint32_t *ids = spvw_at(checker, used.first);

    for (uint32_t i = 0; passes && i < used.count; i++) {
        passes = check_non_writable(checker, inst, ids[i], stores);
    }
    checker->model.top = used.first;
    return passes;
}

/* Takes two words that tell a resource or an output from the others, if the variable is one. */
static bool append_writable(spvw_checker *checker, uint32_t id)
{
    const uint32_t *variable = spvw_def(checker, id);

    if (is_storage_resource(checker, variable)) {
        return spvw_append(checker,
                           spvw_id_literal(checker, id, SPVW_DECORATION_DESCRIPTOR_SET, 0)) &&
               spvw_append(checker, spvw_id_literal(checker, id, SPVW_DECORATION_BINDING, 0));
    }
    return variable[SPVW_VARIABLE_CLASS] != SPVW_STORAGE_CLASS_OUTPUT ||
           !spvw_is_marked(checker, id, SPVW_MARK(LOCATION)) ||
           (spvw_append(checker, SPVW_NO_INDEX) &&
            spvw_append(checker, spvw_id_literal(checker, id, SPVW_DECORATION_LOCATION, 0)));
}

/* Variables that share a binding or a location count once, and so does an array. */
bool spvw_check_vk_fragment_resources(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_vk limit = SPVW_VK_MAX_FRAGMENT_COMBINED_OUTPUT_RESOURCES;
    spvw_refs used;

    if (inst->words[SPVW_ENTRY_MODEL] != SPVW_EXECUTION_MODEL_FRAGMENT ||
        spvw_surely_admits(checker, limit,
                           (int64_t)spvw_runtime(checker)->storage_count + inst->word_count)) {
        return true;
    }
    bool fits = spvw_list_used_variables(checker, inst->words[SPVW_ENTRY_FUNCTION],
                                         inst->word_offset, &used);
    uint32_t *const ids = spvw_at(checker, used.first), *const keys = ids + used.count;
    uint32_t distinct = 0;

    for (uint32_t i = 0; fits && i < used.count; i++) {
        fits = append_writable(checker, ids[i]);
    }
    const uint32_t words = fits ? checker->model.top - used.first - used.count : 0;

    spvw_sort_rows(keys, words / 2, 2);
    for (uint32_t at = 0; at < words; at += 2) {
        distinct += at == 0 || keys[at] != keys[at - 2] || keys[at + 1] != keys[at - 1];
    }
    checker->model.top = used.first;
    return fits &&
           spvw_demand_count(checker, inst, 0, SPVW_RULE_VK_FRAGMENT_RESOURCES, limit, distinct);
}

static spvw_clause descriptor_alignment(uint32_t opcode)
{
    switch (opcode) {
    case SPVW_OP_TYPE_SAMPLER:
        return (spvw_clause)SPVW_CLAUSE(SAMPLER_OFFSET, SAMPLER_DESCRIPTOR_ALIGNMENT);
    case SPVW_OP_TYPE_IMAGE:
        return (spvw_clause)SPVW_CLAUSE(IMAGE_OFFSET, IMAGE_DESCRIPTOR_ALIGNMENT);
    case SPVW_OP_TYPE_BUFFER_EXT:
        return (spvw_clause)SPVW_CLAUSE(BUFFER_OFFSET, BUFFER_DESCRIPTOR_ALIGNMENT);
    case SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR:
        return (spvw_clause)SPVW_CLAUSE(ACCELERATION_OFFSET, BUFFER_DESCRIPTOR_ALIGNMENT);
    case SPVW_OP_TYPE_TENSOR_ARM:
        return (spvw_clause)SPVW_CLAUSE(TENSOR_OFFSET, TENSOR_DESCRIPTOR_ALIGNMENT);
    default:
        return (spvw_clause){NULL, SPVW_VK_NONE};
    }
}

/* Each alignment is a power of two, so an offset suits those up to its lowest bit. */
bool spvw_check_vk_descriptor_offsets(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_members members;

    spvw_members_start(checker, &members, inst->words);
    while (spvw_members_next(checker, &members)) {
        const spvw_clause aligned = descriptor_alignment(spvw_opcode_of(checker, members.type));
        const uint32_t offset = spvw_member_literal(&members, SPVW_DECORATION_OFFSET, 0);

        if (aligned.rule != NULL && offset != 0 &&
            !spvw_demand_limit(checker, inst, members.index + 2, aligned.rule, aligned.item,
                               offset & (0 - offset))) {
            return false;
        }
    }
    return true;
}

bool spvw_check_vk_wide_size(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_component_width(checker, inst->type_id) != 64 ||
           spvw_demand(checker, inst, 1,
                       inst->opcode == SPVW_OP_CONSTANT_SIZE_OF_EXT ? SPVW_RULE_VK_WIDE_SIZE
                                                                    : SPVW_RULE_VK_WIDE_LENGTH,
                       SPVW_VK_SHADER64_BIT_INDEXING);
}
