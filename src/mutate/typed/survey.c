/* Surveys a sample, in one pass forwards and one or two backwards. */
#include "mutate/typed/survey.h"

#include <string.h>

/* The library's own spvw_model_bit is hidden from this one. */
static uint32_t stage_of(uint32_t model)
{
    static const uint16_t later[] = {
        SPVW_EXECUTION_MODEL_TASK_NV,
        SPVW_EXECUTION_MODEL_MESH_NV,
        SPVW_EXECUTION_MODEL_RAY_GENERATION_KHR,
        SPVW_EXECUTION_MODEL_INTERSECTION_KHR,
        SPVW_EXECUTION_MODEL_ANY_HIT_KHR,
        SPVW_EXECUTION_MODEL_CLOSEST_HIT_KHR,
        SPVW_EXECUTION_MODEL_MISS_KHR,
        SPVW_EXECUTION_MODEL_CALLABLE_KHR,
        SPVW_EXECUTION_MODEL_TASK_EXT,
        SPVW_EXECUTION_MODEL_MESH_EXT,
    };
    _Static_assert(SPVW_IN_TASK_NV << (SPVW_COUNT_OF(later) - 1) == SPVW_IN_MESH_EXT, "in order");

    if (model <= SPVW_EXECUTION_MODEL_KERNEL) {
        return (uint32_t)SPVW_IN_VERTEX << model;
    }
    for (uint32_t i = 0; i < SPVW_COUNT_OF(later); i++) {
        if (later[i] == model) {
            return (uint32_t)SPVW_IN_TASK_NV << i;
        }
    }
    return SPVW_IN_ANY_MODEL;
}

static void survey_preamble(const spvw_sample *sample, spvw_survey *survey)
{
    for (uint32_t at = 1; at < sample->section_ends[SPVW_PLACE_ENTRY_POINT]; at++) {
        const spvw_inst *inst = &sample->nodes[at].inst;

        if (inst->opcode == SPVW_OP_CAPABILITY && inst->words[1] < 128) {
            survey->capabilities[inst->words[1] / 64] |= (uint64_t)1 << inst->words[1] % 64;
        } else if (inst->opcode == SPVW_OP_EXT_INST_IMPORT && inst->ext_set == SPVW_EXT_SET_GLSL) {
            survey->glsl = inst->result_id;
        } else if (inst->opcode == SPVW_OP_MEMORY_MODEL) {
            survey->is_shader = inst->words[2] != SPVW_MEMORY_MODEL_OPEN_CL;
            survey->has_vulkan_memory_model = inst->words[2] == SPVW_MEMORY_MODEL_VULKAN;
        } else if (inst->opcode == SPVW_OP_ENTRY_POINT) {
            survey->stages |= stage_of(inst->words[1]);
        }
    }
    survey->stages = survey->stages != 0 ? survey->stages : SPVW_IN_ANY_MODEL;
    survey->is_shader &= !spvw_survey_declares(survey, SPVW_CAPABILITY_KERNEL);
}

uint32_t spvw_numeric_capability(spvw_numeric type)
{
    const bool is_float = spvw_class_of(type) == SPVW_FLOAT;

    switch (spvw_width_of(type)) {
    case 8:
        return SPVW_CAPABILITY_INT8;
    case 16:
        return is_float ? SPVW_CAPABILITY_FLOAT16 : SPVW_CAPABILITY_INT16;
    case 64:
        return is_float ? SPVW_CAPABILITY_FLOAT64 : SPVW_CAPABILITY_INT64;
    default:
        return 0;
    }
}

static spvw_numeric number_type(const spvw_survey *survey, spvw_numeric_class of_class,
                                uint32_t width)
{
    if (width != 16 && width != 32 && width != 64 && (width != 8 || of_class == SPVW_FLOAT)) {
        return 0;
    }
    const spvw_numeric type = SPVW_NUMERIC(of_class, width, 1);

    return width == 32 || spvw_survey_declares(survey, spvw_numeric_capability(type)) ? type : 0;
}

static spvw_numeric declared_type(const spvw_sample *sample, const spvw_survey *survey,
                                  const spvw_inst *inst)
{
    switch (inst->opcode) {
    case SPVW_OP_TYPE_BOOL:
        return SPVW_NUMERIC(SPVW_BOOL, 32, 1);
    case SPVW_OP_TYPE_INT:
        return number_type(survey, inst->words[3] != 0 ? SPVW_SINT : SPVW_UINT, inst->words[2]);
    case SPVW_OP_TYPE_FLOAT:
        return inst->word_count == 3 ? number_type(survey, SPVW_FLOAT, inst->words[2]) : 0;
    case SPVW_OP_TYPE_VECTOR: {
        const spvw_numeric component = spvw_sample_node(sample, inst->words[2])->numeric;

        return component != 0 && inst->words[3] - 2 < 3 ? spvw_with_count(component, inst->words[3])
                                                        : 0;
    }
    default:
        return 0;
    }
}

bool spvw_has_effect(const spvw_inst *inst)
{
    return inst->result_id == 0 || inst->opcode == SPVW_OP_FUNCTION_CALL ||
           (inst->opcode >= SPVW_OP_ATOMIC_EXCHANGE && inst->opcode <= SPVW_OP_ATOMIC_XOR) ||
           inst->opcode == SPVW_OP_ATOMIC_F_ADD_EXT ||
           inst->opcode == SPVW_OP_REPORT_INTERSECTION_KHR;
}

const spvw_node *spvw_root_of(const spvw_sample *sample, uint32_t pointer)
{
    enum { MOST_CHAINS = 8 };
    const spvw_node *node = spvw_sample_node(sample, pointer);

    for (uint32_t i = 0; i < MOST_CHAINS && (node->inst.opcode == SPVW_OP_ACCESS_CHAIN ||
                                             node->inst.opcode == SPVW_OP_IN_BOUNDS_ACCESS_CHAIN);
         i++) {
        node = spvw_sample_node(sample, node->inst.words[3]);
    }
    return node;
}

/* Whether a store is to the invocation's own memory, which nothing live has named so far. */
static bool is_unread(const spvw_sample *sample, const spvw_inst *store)
{
    const spvw_node *root = spvw_root_of(sample, store->words[1]);

    return root->inst.opcode == SPVW_OP_VARIABLE && (root->marks & SPVW_NODE_LIVE) == 0 &&
           (root->inst.words[3] == SPVW_STORAGE_CLASS_FUNCTION ||
            root->inst.words[3] == SPVW_STORAGE_CLASS_PRIVATE);
}

/* The word after the last that is likely to be an id, in an instruction of a function. */
static uint32_t end_of_ids(const spvw_inst *inst)
{
    switch (inst->opcode) {
    case SPVW_OP_LOAD:
    case SPVW_OP_COMPOSITE_EXTRACT:
        return 4;
    case SPVW_OP_VECTOR_SHUFFLE:
    case SPVW_OP_COMPOSITE_INSERT:
        return 5;
    case SPVW_OP_VARIABLE:
    case SPVW_OP_LINE:
        return 0;
    default:
        return inst->word_count;
    }
}

/* Returns whether another pass could find more: values reach earlier code in loops and calls. */
static bool mark_live(const spvw_sample *sample)
{
    spvw_node *const first = &sample->nodes[sample->section_ends[SPVW_PLACE_GLOBAL]];
    bool has_loop_or_call = false;

    for (spvw_node *node = &sample->nodes[sample->end]; node-- != first;) {
        const spvw_inst *inst = &node->inst;

        if ((node->marks & SPVW_NODE_LIVE) == 0 &&
            (!spvw_has_effect(inst) ||
             (inst->opcode == SPVW_OP_STORE && is_unread(sample, inst)))) {
            continue;
        }
        const uint32_t end = end_of_ids(inst);

        has_loop_or_call |=
            inst->opcode == SPVW_OP_LOOP_MERGE || inst->opcode == SPVW_OP_FUNCTION_CALL;
        node->marks |= SPVW_NODE_LIVE;
        for (uint32_t word = inst->result_id != 0 ? 3 : 1; word < end; word++) {
            spvw_sample_node(sample, inst->words[word])->marks |= SPVW_NODE_LIVE;
        }
    }
    return has_loop_or_call;
}

void spvw_survey_sample(spvw_sample *sample, spvw_survey *survey)
{
    spvw_node *const end = &sample->nodes[sample->end];

    memset(survey, 0, sizeof *survey);
    survey_preamble(sample, survey);
    for (spvw_node *node = &sample->nodes[sample->section_ends[SPVW_PLACE_ANNOTATION]]; node != end;
         node++) {
        const spvw_inst *inst = &node->inst;

        if (inst->type_id != 0) {
            node->numeric = inst->opcode != SPVW_OP_FUNCTION
                                ? spvw_sample_node(sample, inst->type_id)->numeric
                                : 0;
        } else if (node->place == SPVW_PLACE_GLOBAL) {
            node->numeric = (uint8_t)declared_type(sample, survey, inst);
            if (node->numeric != 0) {
                survey->types[node->numeric % SPVW_COUNT_OF(survey->types)] = inst->result_id;
            }
        }
    }
    if (mark_live(sample)) {
        mark_live(sample);
    }
}
