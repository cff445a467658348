/* Specializes a module with values that its size seeds, for each of its first entry points and for
 * none. The stated scratch is enough, an open module and one call agree, naming an entry point only
 * refuses less, and a view that was never checked takes any values. Its stages are then matched. */
#include "../tests/support/values.h"
#include "fuzz.h"

/* Matches each of the first entry points alone, and with the next. */
static void match_entry_points(const spvw_module *view)
{
    enum { MOST_STAGES = 4 };
    spvw_stage stages[MOST_STAGES] = {{0}};
    spvw_iter iter = {0};

    for (size_t i = 0;
         i < MOST_STAGES && spvw_module_next_entry_point(view, &iter, &stages[i].entry) == SPVW_OK;
         i++) {
        stages[i].view = view;
        for (size_t count = 1; count <= 2 && count <= i + 1; count++) {
            const spvw_stage *run = &stages[i + 1 - count];
            const size_t size = spvw_stages_scratch_size(run, count);
            void *scratch = dirty_alloc(size);
            char message[SPVW_MESSAGE_SIZE];
            spvw_misfit misfit;

            REQUIRE(spvw_stages_match(run, count, 0, scratch, size, &misfit) !=
                    SPVW_ERR_SCRATCH_TOO_SMALL);
            REQUIRE(spvw_misfit_format(&misfit, run, message, sizeof message) < sizeof message);
            free(scratch);
        }
    }
}

static spvw_error specialize(const spvw_module *view, const spvw_options *options)
{
    const size_t size = spvw_module_specialize_scratch_size(view);
    void *scratch = dirty_alloc(size);
    const spvw_module *specialized;
    spvw_constant constant;
    spvw_error error;

    REQUIRE(spvw_module_specialize(&specialized, view, options, scratch, size, &error) ==
            error.status);
    REQUIRE(error.status != SPVW_ERR_SCRATCH_TOO_SMALL);
    for (spvw_iter iter = {0};
         specialized != NULL &&
         spvw_module_next_spec_constant(specialized, &iter, &constant) != SPVW_END;) {
    }
    if (specialized != NULL) {
        match_entry_points(specialized);
    }
    free(scratch);
    return error;
}

static spvw_error check_both_ways(const uint8_t *data, size_t size, const spvw_module *view,
                                  const spvw_options *options)
{
    const size_t scratch_size = spvw_scratch_size_with(data, size, SPVW_LEVEL_FULL, options);
    void *scratch = dirty_alloc(scratch_size);
    const spvw_error open = specialize(view, options);
    spvw_error whole;

    REQUIRE(spvw_check_with(data, size, SPVW_LEVEL_FULL, options, scratch, scratch_size, &whole) ==
            open.status);
    REQUIRE(whole.code == open.code &&
            (open.status == SPVW_OK || whole.word_offset == open.word_offset));
    free(scratch);
    return open;
}

static void check_pipelines(const uint8_t *data, size_t size, spvw_options options,
                            const test_values *values)
{
    enum { MOST_ENTRIES = 3 };
    const size_t scratch_size = spvw_scratch_size_with(data, size, SPVW_LEVEL_FULL, &options);
    void *scratch = dirty_alloc(scratch_size);
    spvw_entry_point entry;
    spvw_iter iter = {0};
    spvw_module *view;
    char name[64];

    if (spvw_module_check(&view, data, size, &options, scratch, scratch_size, NULL) == SPVW_OK) {
        options.specialization = &values->info;
        const spvw_error all = check_both_ways(data, size, view, &options);

        for (int i = 0;
             i < MOST_ENTRIES && spvw_module_next_entry_point(view, &iter, &entry) == SPVW_OK &&
             spvw_string_copy(entry.name, name, sizeof name) < sizeof name;
             i++) {
            options.entry_point = name;
            const spvw_error one = check_both_ways(data, size, view, &options);

            REQUIRE(all.status != SPVW_OK || one.status == SPVW_OK);
        }
    }
    free(scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    spvw_options options = {.struct_size = sizeof options, .max_bound = 1 << 14};
    const size_t scratch_size = spvw_module_scratch_size(data, size, SPVW_EXTENT_WHOLE, &options);
    void *scratch = dirty_alloc(scratch_size);
    test_values values;
    spvw_module *view;

    if (spvw_module_open(&view, data, size, SPVW_EXTENT_WHOLE, &options, scratch, scratch_size,
                         NULL) == SPVW_OK) {
        values_seed(&values, view, size);
        specialize(view, &(spvw_options){sizeof options, .specialization = &values.info});
        check_pipelines(data, size, options, &values);
        options.target = spvw_target_find("vulkan1.4");
        options.flags = size % 8 == 0 ? SPVW_OPTION_STRICT : 0;
        check_pipelines(data, size, options, &values);
    }
    free(scratch);
    return 0;
}
