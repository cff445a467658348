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

/* The value counts in the check, since it may size an array or the workgroup. */
static bool check(const compute_shader *shader, const chosen_device *chosen, uint32_t factor)
{
    const spvw_spec_entry entry = {.spec_id = 0, .offset = 0, .byte_size = sizeof factor};
    const spvw_specialization values = {1, &entry, sizeof factor, &factor};
    const spvw_options options = {.struct_size = sizeof options,
                                  .target = spvw_vulkan_device_target(chosen->rules),
                                  .specialization = &values};
    const size_t size =
        spvw_scratch_size_with(shader->words, shader->byte_size, SPVW_LEVEL_FULL, &options);
    void *scratch = allocate(size);
    spvw_error error;
    const spvw_status status = spvw_check_with(shader->words, shader->byte_size, SPVW_LEVEL_FULL,
                                               &options, scratch, size, &error);

    free(scratch);
    return passed(status, &error);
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

static bool read_entry_point(compute_shader *shader, const spvw_module *view)
{
    spvw_iter iter = {0};
    spvw_entry_point entry;
    spvw_workgroup_size workgroup;

    if (spvw_module_next_entry_point(view, &iter, &entry) != SPVW_OK ||
        entry.execution_model != SPVW_EXECUTION_MODEL_GL_COMPUTE ||
        spvw_module_workgroup_size(view, &entry, &workgroup) != SPVW_OK) {
        return refuse("the first entry point is no compute shader");
    }
    shader->workgroup_width = workgroup.size[0].value;
    if (spvw_string_copy(entry.name, shader->entry_point, sizeof shader->entry_point) >=
        sizeof shader->entry_point) {
        return refuse("the entry point's name is too long");
    }
    return true;
}

static bool add_binding(compute_shader *shader, const spvw_variable *variable)
{
    if (variable->role != SPVW_ROLE_BINDING || variable->set != 0 ||
        variable->descriptor != SPVW_DESCRIPTOR_STORAGE_BUFFER || variable->count.value != 1) {
        return refuse("this example binds only single storage buffers, in set 0");
    }
    for (uint32_t i = 0; i < shader->binding_count; i++) {
        if (shader->bindings[i].binding == variable->binding) {
            return true; /* variables may share a binding */
        }
    }
    if (shader->binding_count == MAX_BUFFERS || variable->binding > UINT8_MAX) {
        return refuse("the bindings are too many, or their numbers too high");
    }
    shader->bindings[shader->binding_count++] = (VkDescriptorSetLayoutBinding){
        .binding = variable->binding,
        .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
        .descriptorCount = 1,
        .stageFlags = VK_SHADER_STAGE_COMPUTE_BIT,
    };
    return true;
}

static bool read_bindings(compute_shader *shader, const spvw_module *view)
{
    spvw_iter iter = {0};
    spvw_variable variable;
    spvw_status status;

    shader->binding_count = 0;
    while ((status = spvw_module_next_variable(view, SPVW_ROLE_ANY, &iter, &variable)) == SPVW_OK) {
        const bool needs_nothing = variable.storage_class == SPVW_STORAGE_CLASS_INPUT ||
                                   variable.storage_class == SPVW_STORAGE_CLASS_PRIVATE ||
                                   variable.storage_class == SPVW_STORAGE_CLASS_WORKGROUP;

        if (!needs_nothing && !add_binding(shader, &variable)) {
            return false;
        }
    }
    if (status != SPVW_END) {
        return refuse("a variable cannot be described");
    }
    return shader->binding_count != 0 || refuse("the shader has no buffer");
}

static bool reflect(compute_shader *shader)
{
    const size_t size =
        spvw_module_scratch_size(shader->words, shader->byte_size, SPVW_EXTENT_PREAMBLE, NULL);
    void *scratch = allocate(size);
    spvw_module *view;
    spvw_error error;
    const spvw_status status = spvw_module_open(&view, shader->words, shader->byte_size,
                                                SPVW_EXTENT_PREAMBLE, NULL, scratch, size, &error);
    const bool is_usable =
        passed(status, &error) && read_entry_point(shader, view) && read_bindings(shader, view);

    free(scratch);
    return is_usable;
}

/* The queries come after the patch, because a constant may size an array or the workgroup. */
bool ingest(compute_shader *shader, const chosen_device *chosen, uint32_t factor)
{
    if (!check(shader, chosen, factor)) {
        return false;
    }
    if (shader->words[0] != SPVW_MAGIC) {
        return refuse("Vulkan takes only the host's byte order");
    }
    return specialize(shader, factor) && strip(shader) && reflect(shader);
}
