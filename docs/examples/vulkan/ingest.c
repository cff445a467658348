/* All that happens to an untrusted module before the driver sees it. */
#include <stdio.h>
#include <stdlib.h>

#include "example.h"

static bool refuse(const char *reason)
{
    fprintf(stderr, "refused: %s\n", reason);
    return false;
}

static bool passed(spvw_status status, const spvw_error *error)
{
    char message[SPVW_MESSAGE_SIZE];

    if (status != SPVW_OK) {
        spvw_error_format(error, message, sizeof message);
        fprintf(stderr, "refused: word %u: %s: %s", error->word_offset, spvw_code_name(error->code),
                message);
        if (spvw_error_vuid(error) != NULL) {
            fprintf(stderr, " [%s]", spvw_error_vuid(error));
        }
        fputc('\n', stderr);
    }
    return status == SPVW_OK;
}

static bool read_bindings(compute_shader *shader, const spvw_usage *usage, uint32_t stage)
{
    spvw_binding b;
    spvw_range range;

    for (spvw_iter at = {0}; spvw_usage_next_binding(usage, &at, &b) == SPVW_OK;) {
        if (b.set != 0 || b.vk_descriptor_type != VK_DESCRIPTOR_TYPE_STORAGE_BUFFER ||
            b.count.value != 1 || b.binding > UINT8_MAX || shader->binding_count == MAX_BUFFERS) {
            return refuse("this example binds only a few single storage buffers, in set 0");
        }
        shader->bindings[shader->binding_count++] = (VkDescriptorSetLayoutBinding){
            b.binding, (VkDescriptorType)b.vk_descriptor_type, b.count.value, stage, NULL};
    }
    return (shader->binding_count != 0 && spvw_usage_push_constants(usage, &range) != SPVW_OK) ||
           refuse("this example needs a buffer, and has no push constants");
}

static bool reflect(compute_shader *shader, const spvw_module *view)
{
    spvw_entry_point entry;
    spvw_workgroup_size workgroup;
    spvw_usage *usage;
    spvw_error error;

    if (spvw_module_find_entry_point(view, NULL, VK_SHADER_STAGE_COMPUTE_BIT, &entry) != SPVW_OK ||
        spvw_module_workgroup_size(view, &entry, &workgroup) != SPVW_OK ||
        spvw_string_copy(entry.name, shader->entry_point, MAX_NAME) >= MAX_NAME) {
        return refuse("there is no compute shader with a short name");
    }
    shader->workgroup_width = workgroup.size[0].value;

    const size_t size = spvw_usage_scratch_size(view);
    void *scratch = allocate(size);
    const spvw_status status =
        spvw_usage_open(&usage, view, &entry, SPVW_USAGE_INTERFACE, NULL, scratch, size, &error);
    const bool is_usable = passed(status, &error) &&
                           read_bindings(shader, usage, spvw_vk_stage(entry.execution_model));

    free(scratch);
    return is_usable;
}

/* The value counts in the check and in its view, since it may size an array or the workgroup. */
static bool check_and_reflect(compute_shader *shader, const chosen_device *chosen, uint32_t factor)
{
    const spvw_spec_entry entry = {.spec_id = 0, .offset = 0, .byte_size = sizeof factor};
    const spvw_specialization values = {1, &entry, sizeof factor, &factor};
    const spvw_options options = {.struct_size = sizeof options,
                                  .target = spvw_vulkan_device_target(chosen->rules),
                                  .specialization = &values};
    const size_t size =
        spvw_scratch_size_with(shader->words, shader->byte_size, SPVW_LEVEL_FULL, &options);
    void *scratch = allocate(size);
    spvw_module *view;
    spvw_error error;
    const spvw_status status =
        spvw_module_check(&view, shader->words, shader->byte_size, &options, scratch, size, &error);
    const bool is_usable = passed(status, &error) && reflect(shader, view);

    free(scratch);
    return is_usable;
}

static bool specialize(compute_shader *shader, uint32_t factor)
{
    const spvw_spec_value value = {.spec_id = 0, .data = &factor, .byte_size = sizeof factor};
    const size_t size = spvw_patch_scratch_size(shader->words, shader->byte_size, NULL);
    void *scratch = allocate(size);
    bool matched;
    spvw_error error;
    const spvw_status status = spvw_patch_spec_constants(
        shader->words, shader->byte_size, NULL, &value, 1, &matched, scratch, size, &error);

    free(scratch);
    return passed(status, &error) && (matched || refuse("no constant has the SpecId 0"));
}

static bool strip(compute_shader *shader)
{
    const size_t size = spvw_strip_scratch_size(shader->words, shader->byte_size, NULL);
    void *scratch = allocate(size);
    spvw_error error;
    const spvw_status status =
        spvw_strip(shader->words, shader->byte_size, NULL, SPVW_STRIP_NON_SEMANTIC, shader->words,
                   shader->byte_size, &shader->byte_size, scratch, size, &error);

    free(scratch);
    return passed(status, &error);
}

bool ingest(compute_shader *shader, const chosen_device *chosen, uint32_t factor)
{
    return check_and_reflect(shader, chosen, factor) &&
           (shader->words[0] == SPVW_MAGIC || refuse("Vulkan takes only the host's byte order")) &&
           specialize(shader, factor) && strip(shader);
}
