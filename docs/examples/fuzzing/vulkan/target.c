/* A libFuzzer target that has a Vulkan driver compile each mutant, with a layout from spvwalk's
 * queries. Mutants are valid for the driver's own device, so a crash is the driver's to fix.
 *
 *     clang -g -fsanitize=fuzzer *.c ../libfuzzer_mutator.c -o target \
 *         $(pkg-config --cflags --libs spvwalk_mutate vulkan)
 *     mkdir corpus && ./target -max_len=16384 corpus my-shaders
 *
 * With SHOW_STAGES in its environment, it says what becomes of each module and entry point. */
#include <spvwalk/mutate.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

extern spvw_mutate_options mutate_options;

static driver vulkan;

void require(VkResult result, const char *call)
{
    if (result < VK_SUCCESS) {
        fprintf(stderr, "%s failed with VkResult %d\n", call, result);
        exit(2);
    }
}

void *allocate(size_t size)
{
    void *memory = malloc(size != 0 ? size : 1);

    require(memory != NULL ? VK_SUCCESS : VK_ERROR_OUT_OF_HOST_MEMORY, "malloc");
    return memory;
}

static void show(const char *outcome, uint32_t stage_bit)
{
    if (getenv("SHOW_STAGES") != NULL) {
        printf("%s 0x%x\n", outcome, stage_bit);
    }
}

/* Strict, since a driver may count on every rule of the specification. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    vulkan = open_driver();
    mutate_options.target = vulkan.target;
    mutate_options.flags = SPVW_OPTION_STRICT;
    return 0;
}

/* A driver that is not instrumented gives libFuzzer no reason to keep any mutant. So each pair of
 * an opcode and the one that defines its last operand counts as coverage. */
static void count_pairs(const spvw_module *view)
{
    static uint8_t pairs[1 << 16] __attribute__((used, section("__libfuzzer_extra_counters")));
    spvw_inst inst, operand;

    for (spvw_iter iter = {0}; spvw_module_next_inst(view, &iter, &inst) == SPVW_OK;) {
        if (inst.type_id != 0 &&
            spvw_module_definition(view, inst.words[inst.word_count - 1], &operand) == SPVW_OK) {
            pairs[(inst.opcode * 401u + operand.opcode) % sizeof pairs] = 1;
        }
    }
}

/* Judges the stage with its constants at their defaults, as the pipeline will have them. */
static const char *try_stage(const spvw_module *view, const spvw_entry_point *entry, stage *shader)
{
    const spvw_options options = {
        .struct_size = sizeof options, .entry_point = shader->name, .entry_stages = shader->bit};
    const size_t values_size = spvw_module_specialize_scratch_size(view);
    const size_t usage_size = spvw_usage_scratch_size(view);
    char *scratch = allocate(values_size + usage_size);
    const char *outcome = "skipped";
    spvw_usage *usage;

    if (spvw_module_specialize(&view, view, &options, scratch, values_size, NULL) == SPVW_OK &&
        spvw_usage_open(&usage, view, entry, SPVW_USAGE_INTERFACE, NULL, scratch + values_size,
                        usage_size, NULL) == SPVW_OK &&
        create_layout(&vulkan, view, usage, shader)) {
        outcome = compile(&vulkan, shader) ? "compiled" : "failed";
        count_pairs(view);
        destroy_layout(&vulkan, shader);
    }
    free(scratch);
    return outcome;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const spvw_options options = {
        .struct_size = sizeof options, .flags = mutate_options.flags, .target = vulkan.target};
    const size_t scratch_size = spvw_scratch_size_with(data, size, SPVW_LEVEL_FULL, &options);
    void *scratch = allocate(scratch_size);
    uint32_t *words = memcpy(allocate(size), data, size); /* a fuzzer's need not be aligned */
    spvw_module *view;
    spvw_entry_point entry;

    /* Vulkan takes only the host's byte order, so a name's bytes are a C string. */
    if (spvw_module_check(&view, words, size, &options, scratch, scratch_size, NULL) == SPVW_OK &&
        words[0] == SPVW_MAGIC) {
        for (spvw_iter iter = {0}; spvw_module_next_entry_point(view, &iter, &entry) == SPVW_OK;) {
            stage shader = {.words = words,
                            .byte_size = size,
                            .name = (const char *)entry.name.words,
                            .bit = (VkShaderStageFlagBits)spvw_vk_stage(entry.execution_model)};

            show(try_stage(view, &entry, &shader), shader.bit);
        }
    } else {
        show("refused", 0);
    }
    free(words);
    free(scratch);
    return 0;
}
