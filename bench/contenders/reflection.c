/* A check for Vulkan 1.3 and then reflection, beside spvBinaryParse on the same modules. */
#include <spirv-tools/libspirv.h>
#include <stdlib.h>

#include "bench.h"

static spvw_options options = {.struct_size = sizeof options};
static spv_context context;

__attribute__((constructor)) static void choose_target(void)
{
    options.target = spvw_target_find("vulkan1.3");
    context = spvContextCreate(SPV_ENV_VULKAN_1_3);
}

static size_t check_scratch_size(const bench_input *input)
{
    return spvw_scratch_size_with(input->words, input->byte_size, SPVW_LEVEL_FULL, &options);
}

/* The check's scratch and then the usage's, or 0 for a module that is not for Vulkan 1.3. */
static size_t scratch_size(const bench_input *input)
{
    const size_t size = check_scratch_size(input);
    void *scratch = malloc(size);
    spvw_module *view;
    const size_t total = spvw_module_check(&view, input->words, input->byte_size, &options, scratch,
                                           size, NULL) == SPVW_OK
                             ? size + spvw_usage_scratch_size(view)
                             : 0;

    free(scratch);
    return total;
}

static bool is_for_vulkan(const bench_input *input)
{
    return scratch_size(input) != 0;
}

static void reflect_structures(const spvw_module *view)
{
    spvw_type type;
    spvw_type member_type;
    spvw_member member;

    for (spvw_iter types = {0}; spvw_module_next_type(view, &types, &type) == SPVW_OK;) {
        if (type.opcode != SPVW_OP_TYPE_STRUCT) {
            continue;
        }
        spvw_module_name(view, type.id, SPVW_NO_INDEX);
        for (spvw_iter at = {0}; spvw_module_next_member(view, type.id, &at, &member) == SPVW_OK &&
                                 spvw_module_type(view, member.type_id, &member_type) == SPVW_OK;) {
            spvw_module_name(view, type.id, member.index);
            spvw_module_member_strides(view, type.id, &member);
        }
    }
}

static void reflect_declarations(const spvw_module *view)
{
    spvw_variable variable;
    spvw_constant constant;
    uint32_t capability;

    for (spvw_iter at = {0}; spvw_module_next_capability(view, &at, &capability) == SPVW_OK;) {
    }
    for (spvw_iter at = {0}; spvw_module_next_spec_constant(view, &at, &constant) == SPVW_OK;) {
        spvw_module_name(view, constant.id, SPVW_NO_INDEX);
    }
    for (spvw_iter at = {0};
         spvw_module_next_variable(view, SPVW_ROLE_ANY, &at, &variable) == SPVW_OK;) {
        spvw_module_name(view, variable.id, SPVW_NO_INDEX);
        spvw_module_vk_format(view, variable.type_id);
        if (variable.role == SPVW_ROLE_BINDING) {
            spvw_module_declared_access(view, &variable);
        }
    }
    reflect_structures(view);
}

static bool reflect_uses(spvw_usage *usage)
{
    spvw_variable variable;
    spvw_binding binding;
    spvw_built_in_use built_in;
    spvw_range range;
    uint32_t number;

    for (spvw_iter at = {0}; spvw_usage_next_binding(usage, &at, &binding) == SPVW_OK;) {
    }
    for (spvw_role role = SPVW_ROLE_INPUT; role <= SPVW_ROLE_OUTPUT; role++) {
        for (spvw_iter at = {0};
             spvw_usage_next_variable(usage, role, &at, &variable, &number) == SPVW_OK;) {
        }
    }
    for (spvw_iter at = {0}; spvw_usage_next_built_in(usage, &at, &built_in) == SPVW_OK;) {
    }
    return spvw_usage_push_constants(usage, &range) != SPVW_ERR_INVALID &&
           spvw_usage_workgroup_memory(usage, &number) == SPVW_OK;
}

static bool reflect_entry_points(const spvw_module *view, void *scratch, size_t size)
{
    spvw_usage *usage = NULL;
    spvw_entry_point entry;
    spvw_workgroup_size workgroup;
    bool passes = true;

    for (spvw_iter at = {0};
         passes && spvw_module_next_entry_point(view, &at, &entry) == SPVW_OK;) {
        const spvw_status status =
            usage == NULL ? spvw_usage_open(&usage, view, &entry, 0, NULL, scratch, size, NULL)
                          : spvw_usage_switch(usage, &entry, NULL);

        passes = status == SPVW_OK && reflect_uses(usage) &&
                 spvw_module_workgroup_size(view, &entry, &workgroup) != SPVW_ERR_INVALID;
    }
    return passes;
}

static bool check_and_reflect(const bench_input *input, bool lists_declarations)
{
    const size_t size = check_scratch_size(input);
    spvw_module *view;

    if (spvw_module_check(&view, input->words, input->byte_size, &options, input->scratch, size,
                          NULL) != SPVW_OK) {
        return false;
    }
    if (lists_declarations) {
        reflect_declarations(view);
    }
    return reflect_entry_points(view, (char *)input->scratch + size, input->scratch_size - size);
}

static bool reflect_all(const bench_input *input)
{
    return check_and_reflect(input, true);
}

static bool reflect_layouts(const bench_input *input)
{
    return check_and_reflect(input, false);
}

static bool parse(const bench_input *input)
{
    return spvBinaryParse(context, NULL, input->words, input->byte_size / 4, NULL, NULL, NULL) ==
           SPV_SUCCESS;
}

BENCH_CONTENDER_FOR(is_for_vulkan, reflection, 36, "reflection", reflect_all, scratch_size,
                    {{"spvBinaryParse vulkan1.3", 1.5}})
BENCH_CONTENDER_FOR(is_for_vulkan, layouts, 37, "static use", reflect_layouts, scratch_size,
                    {{"spvBinaryParse vulkan1.3"}})
BENCH_CONTENDER_FOR(is_for_vulkan, parse_vulkan, .order = 94, .name = "spvBinaryParse vulkan1.3",
                    .run = parse)
