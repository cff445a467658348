/* The execution modes that need a feature, and those whose count a device limits. */
#include "client/vulkan/runtime/runtime.h"

bool spvw_check_vk_mode_feature(spvw_checker *checker, const spvw_inst *inst)
{
    enum { MESH_OR_TASK = SPVW_IN_WORKGROUP_SHADER & ~SPVW_IN_GL_COMPUTE };

    switch (inst->words[SPVW_MODE_WORD]) {
    case SPVW_EXECUTION_MODE_ISOLINES:
        return spvw_demand_portably(checker, inst, SPVW_MODE_WORD, SPVW_RULE_VK_PORTABLE_ISOLINES,
                                    SPVW_VK_TESSELLATION_ISOLINES);
    case SPVW_EXECUTION_MODE_POINT_MODE:
        return spvw_demand_portably(checker, inst, SPVW_MODE_WORD, SPVW_RULE_VK_PORTABLE_POINT_MODE,
                                    SPVW_VK_TESSELLATION_POINT_MODE);
    case SPVW_EXECUTION_MODE_DERIVATIVE_GROUP_QUADS_KHR:
    case SPVW_EXECUTION_MODE_DERIVATIVE_GROUP_LINEAR_KHR:
        return (spvw_runtime(checker)->reach & MESH_OR_TASK) == 0 ||
               spvw_demand(checker, inst, SPVW_MODE_WORD, SPVW_RULE_VK_MESH_DERIVATIVES,
                           SPVW_VK_MESH_AND_TASK_SHADER_DERIVATIVES);
    case SPVW_EXECUTION_MODE_SUBGROUP_UNIFORM_CONTROL_FLOW_KHR:
        return spvw_demand(checker, inst, SPVW_MODE_WORD, SPVW_RULE_VK_UNIFORM_FLOW,
                           SPVW_VK_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW) &&
               spvw_demand_stages(checker, inst, SPVW_MODE_WORD, SPVW_RULE_VK_UNIFORM_FLOW_STAGE,
                                  SPVW_VK_SUBGROUP_SUPPORTED_STAGES);
    default:
        return true;
    }
}

static spvw_rule late_test_rule(uint32_t mode)
{
    switch (mode) {
    case SPVW_EXECUTION_MODE_EARLY_AND_LATE_FRAGMENT_TESTS_AMD:
        return SPVW_RULE_VK_EARLY_AND_LATE;
    case SPVW_EXECUTION_MODE_STENCIL_REF_UNCHANGED_FRONT_AMD:
        return SPVW_RULE_VK_STENCIL_UNCHANGED_FRONT;
    case SPVW_EXECUTION_MODE_STENCIL_REF_UNCHANGED_BACK_AMD:
        return SPVW_RULE_VK_STENCIL_UNCHANGED_BACK;
    case SPVW_EXECUTION_MODE_STENCIL_REF_GREATER_FRONT_AMD:
        return SPVW_RULE_VK_STENCIL_GREATER_FRONT;
    case SPVW_EXECUTION_MODE_STENCIL_REF_GREATER_BACK_AMD:
        return SPVW_RULE_VK_STENCIL_GREATER_BACK;
    case SPVW_EXECUTION_MODE_STENCIL_REF_LESS_FRONT_AMD:
        return SPVW_RULE_VK_STENCIL_LESS_FRONT;
    case SPVW_EXECUTION_MODE_STENCIL_REF_LESS_BACK_AMD:
        return SPVW_RULE_VK_STENCIL_LESS_BACK;
    default:
        return NULL;
    }
}

bool spvw_check_vk_late_tests(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_rule rule = late_test_rule(inst->words[SPVW_MODE_WORD]);

    return rule == NULL || spvw_demand(checker, inst, SPVW_MODE_WORD, rule,
                                       SPVW_VK_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS);
}

typedef struct counting_mode {
    uint32_t mode, models;
    spvw_clause limit;
    spvw_rule not_zero; /* or NULL */
} counting_mode;

enum { COUNTING_MODES = 4 };

static bool check_counting_mode(spvw_checker *checker, const spvw_inst *inst,
                                const counting_mode rows[COUNTING_MODES])
{
    const uint32_t count = spvw_word(inst, SPVW_MODE_OPERAND);

    for (const counting_mode *row = rows; row != rows + COUNTING_MODES; row++) {
        if (row->mode != inst->words[SPVW_MODE_WORD] ||
            (row->models & spvw_runtime(checker)->reach) == 0) {
            continue;
        }
        if (count == 0 && row->not_zero != NULL
                ? !spvw_refuse(checker, inst, SPVW_MODE_OPERAND, row->not_zero)
                : !spvw_demand_count(checker, inst, SPVW_MODE_OPERAND, row->limit.rule,
                                     row->limit.item, count)) {
            return false;
        }
    }
    return true;
}

bool spvw_check_vk_mesh_outputs(spvw_checker *checker, const spvw_inst *inst)
{
    static const counting_mode rows[COUNTING_MODES] = {
        {SPVW_EXECUTION_MODE_OUTPUT_VERTICES, SPVW_IN_MESH_NV,
         SPVW_CLAUSE(NV_MESH_VERTICES, MAX_MESH_OUTPUT_VERTICES_NV), NULL},
        {SPVW_EXECUTION_MODE_OUTPUT_PRIMITIVES_EXT, SPVW_IN_MESH_NV,
         SPVW_CLAUSE(NV_MESH_PRIMITIVES, MAX_MESH_OUTPUT_PRIMITIVES_NV), NULL},
        {SPVW_EXECUTION_MODE_OUTPUT_VERTICES, SPVW_IN_MESH_EXT,
         SPVW_CLAUSE(MESH_VERTICES, MAX_MESH_OUTPUT_VERTICES), NULL},
        {SPVW_EXECUTION_MODE_OUTPUT_PRIMITIVES_EXT, SPVW_IN_MESH_EXT,
         SPVW_CLAUSE(MESH_PRIMITIVES, MAX_MESH_OUTPUT_PRIMITIVES), NULL}};

    return check_counting_mode(checker, inst, rows);
}

bool spvw_check_vk_primitive_counts(spvw_checker *checker, const spvw_inst *inst)
{
    static const counting_mode rows[COUNTING_MODES] = {
        {SPVW_EXECUTION_MODE_OUTPUT_VERTICES,
         SPVW_IN_TESSELLATION_CONTROL | SPVW_IN_TESSELLATION_EVALUATION,
         SPVW_CLAUSE(PATCH_SIZE, MAX_TESSELLATION_PATCH_SIZE), SPVW_RULE_VK_PATCH_NOT_EMPTY},
        {SPVW_EXECUTION_MODE_OUTPUT_VERTICES, SPVW_IN_GEOMETRY,
         SPVW_CLAUSE(GEOMETRY_VERTICES, MAX_GEOMETRY_OUTPUT_VERTICES),
         SPVW_RULE_VK_GEOMETRY_HAS_VERTICES},
        {SPVW_EXECUTION_MODE_INVOCATIONS, SPVW_IN_GEOMETRY,
         SPVW_CLAUSE(GEOMETRY_INVOCATIONS, MAX_GEOMETRY_SHADER_INVOCATIONS),
         SPVW_RULE_VK_GEOMETRY_IS_INVOKED}};

    return check_counting_mode(checker, inst, rows);
}

/* Invocations may be left out, since SPIR-V gives it a default. */
bool spvw_check_vk_geometry_outputs(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[SPVW_ENTRY_MODEL] != SPVW_EXECUTION_MODEL_GEOMETRY ||
           spvw_notes_mode(&checker->model, inst->words[SPVW_ENTRY_FUNCTION],
                           SPVW_EXECUTION_MODE_OUTPUT_VERTICES) != NULL ||
           spvw_refuse(checker, inst, 0, SPVW_RULE_VK_GEOMETRY_HAS_VERTICES);
}
