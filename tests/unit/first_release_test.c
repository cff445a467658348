/* The sized structs as the first release had them. When one grows, a program that was compiled with
 * these must still work, and nothing may be read past their end. */
#include <spvwalk/mutate.h>

#include "support.h"

/* A zeroed struct that ends with `last`, in a block of exactly that size. */
#define AS_RELEASED(type, last) sized_block(offsetof(type, last) + sizeof(((type *)NULL)->last))

static void *sized_block(size_t size)
{
    return memcpy(calloc(1, size), &size, sizeof size);
}

static spvw_flow discard(void *user, const char *text, size_t size)
{
    (void)user, (void)text, (void)size;
    return SPVW_CONTINUE;
}

Test(first_release, structs_are_still_accepted)
{
    static char scratch[1 << 21], out[4096];
    const test_module module = read_module(SOURCE_DIR "/docs/examples/good.spv");
    const size_t size = module.byte_size;
    spvw_options *options = AS_RELEASED(spvw_options, device);
    spvw_visitor *visitor = AS_RELEASED(spvw_visitor, on_instruction);
    spvw_editor *editor = AS_RELEASED(spvw_editor, on_end);
    spvw_device *device = AS_RELEASED(spvw_device, memory_models);
    spvw_mutate_options *mutating = AS_RELEASED(spvw_mutate_options, device);
    spvw_mutation mutation;
    spvw_module *view;
    size_t out_size;

    cr_expect_eq(spvw_read(module.words, size, options, visitor, scratch, sizeof scratch, NULL),
                 SPVW_OK);
    cr_expect_eq(spvw_module_open(&view, module.words, size, SPVW_EXTENT_WHOLE, options, scratch,
                                  sizeof scratch, NULL),
                 SPVW_OK);
    cr_expect_eq(spvw_disassemble(module.words, size, options, 0, discard, NULL, scratch,
                                  sizeof scratch, NULL),
                 SPVW_OK);
    cr_expect_eq(spvw_filter(module.words, size, options, editor, out, sizeof out, &out_size,
                             scratch, sizeof scratch, NULL),
                 SPVW_OK);
    cr_expect_eq(spvw_strip(module.words, size, options, 0, out, sizeof out, &out_size, scratch,
                            sizeof scratch, NULL),
                 SPVW_OK);
    cr_expect_eq(spvw_patch_bindings(module.words, size, options, NULL, 0, NULL, scratch,
                                     sizeof scratch, NULL),
                 SPVW_OK);
    cr_expect_eq(spvw_mutate(module.words, size, out, sizeof out, 1, mutating, scratch,
                             sizeof scratch, &mutation, NULL),
                 SPVW_OK);

    device->max_version = SPVW_MAKE_VERSION(1, 6);
    device->extensions = (spvw_device_names)SPVW_DEVICE_ANY;
    device->capabilities = device->ext_sets = device->execution_models = device->addressing_models =
        device->memory_models = (spvw_device_values)SPVW_DEVICE_ANY;
    options->device = device;
    cr_expect_eq(check_bytes(module.words, size, SPVW_LEVEL_FULL, options).status, SPVW_OK);

    free(options), free(visitor), free(editor), free(device), free(mutating), free(module.words);
}
