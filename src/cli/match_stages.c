/* Chooses each file's entry point by the place that it has in the pipeline. */
#include "match_stages.h"

#include <stdlib.h>

#include "escape.h"
#include "report.h"

/* The execution models that a file's entry point may still have. */
typedef struct model_set {
    uint32_t count, models[32];
} model_set;

static int report_stage(const stage_file *stage, const spvw_error *error, bool is_json)
{
    const loaded_file *file = &stage->file;
    const verdict found = {.error = *error, .module = file->bytes, .byte_size = file->byte_size};

    return report_verdict(&file->in, &found,
                          &(report_style){.json = is_json && error->code != SPVW_CODE_NONE}, "");
}

static int check_file(stage_file *stage, const spvw_options *options, bool is_json)
{
    loaded_file *file = &stage->file;
    const int status = load_file(file, stage->path, options);
    spvw_module *view;
    spvw_error error;

    if (status != EXIT_GOOD) {
        return status;
    }
    const size_t size =
        spvw_scratch_size_with(file->bytes, file->byte_size, SPVW_LEVEL_FULL, options);

    file->scratch = reallocate(file->scratch, size);
    if (spvw_module_check(&view, file->bytes, file->byte_size, options, file->scratch, size,
                          &error) == SPVW_OK) {
        file->view = view;
    }
    return report_stage(stage, &error, is_json);
}

/* Lists the entry points that the user's options allow. */
static bool next_candidate(const stage_file *stage, spvw_iter *iter, spvw_entry_point *entry)
{
    const pipeline_choice *choice = &stage->choice;

    while (spvw_module_next_entry_point(stage->file.view, iter, entry) == SPVW_OK) {
        if ((choice->entry_point == NULL || spvw_string_equals(entry->name, choice->entry_point)) &&
            (choice->stages == 0 || choice->stages == spvw_vk_stage(entry->execution_model))) {
            return true;
        }
    }
    return false;
}

static bool has_model(const model_set *set, uint32_t model)
{
    uint32_t at = 0;

    while (at < set->count && set->models[at] != model) {
        at++;
    }
    return at < set->count;
}

static model_set models_of(const stage_file *stage)
{
    model_set set = {0};
    spvw_entry_point entry;

    for (spvw_iter iter = {0}; next_candidate(stage, &iter, &entry);) {
        if (!has_model(&set, entry.execution_model) &&
            set.count < sizeof set.models / sizeof set.models[0]) {
            set.models[set.count++] = entry.execution_model;
        }
    }
    return set;
}

/* The models of `set` that may stand after one of `neighbour`, or else before one. */
static model_set beside(const model_set *set, const model_set *neighbour, bool is_after)
{
    model_set kept = {0};

    for (uint32_t i = 0; i < set->count; i++) {
        bool fits = false;

        for (uint32_t j = 0; j < neighbour->count; j++) {
            fits |= is_after ? spvw_stage_may_follow(neighbour->models[j], set->models[i])
                             : spvw_stage_may_follow(set->models[i], neighbour->models[j]);
        }
        if (fits) {
            kept.models[kept.count++] = set->models[i];
        }
    }
    return kept;
}

static void put_models(const model_set *set)
{
    for (uint32_t i = 0; i < set->count; i++) {
        fprintf(stderr, "%s%s", i != 0 ? " or " : "", model_name(set->models[i]));
    }
}

/* Leaves each file the models that some order of the whole pipeline gives it. */
static int narrow_models(const stage_file *files, size_t count, model_set *sets)
{
    for (size_t i = 0; i < count; i++) {
        const model_set own = models_of(&files[i]);

        sets[i] = i != 0 ? beside(&own, &sets[i - 1], true) : own;
        if (sets[i].count != 0) {
            continue;
        }
        put_escaped(stderr, files[i].path);
        if (own.count == 0) {
            fputs(": the module has no such entry point: 'spvwalk info' lists them\n", stderr);
        } else {
            fputs(": a ", stderr);
            put_models(&own);
            fputs(" stage cannot follow a ", stderr);
            put_models(&sets[i - 1]);
            fputs(" stage: give the files in the pipeline's order\n", stderr);
        }
        return EXIT_TROUBLE;
    }
    for (size_t i = count - 1; i != 0; i--) {
        sets[i - 1] = beside(&sets[i - 1], &sets[i], false);
    }
    return EXIT_GOOD;
}

static char *name_of(const spvw_entry_point *entry)
{
    char *name = reallocate(NULL, entry->name.length + 1);

    spvw_string_copy(entry->name, name, entry->name.length + 1);
    return name;
}

static int choose_entry(stage_file *stage, const model_set *set, spvw_entry_point *chosen)
{
    spvw_entry_point entry;

    for (spvw_iter iter = {0}; next_candidate(stage, &iter, &entry);) {
        if (!has_model(set, entry.execution_model)) {
            continue;
        }
        if (stage->entry_name == NULL) {
            stage->entry_name = name_of(&entry);
            *chosen = entry;
            continue;
        }
        char *other = name_of(&entry);

        put_escaped(stderr, stage->path);
        fprintf(stderr, ": both the %s entry point '", model_name(chosen->execution_model));
        put_escaped(stderr, stage->entry_name);
        fprintf(stderr, "' and the %s entry point '", model_name(entry.execution_model));
        put_escaped(stderr, other);
        fputs("' could stand here: put --entry or --stage before the file\n", stderr);
        free(other);
        return EXIT_TROUBLE;
    }
    return EXIT_GOOD;
}

static int specialize(stage_file *stage, spvw_stage *chosen, bool is_json)
{
    const spvw_module *view = stage->file.view;
    const size_t size = spvw_module_specialize_scratch_size(view);
    pipeline_choice *choice = &stage->choice;
    spvw_options options = {.struct_size = sizeof options};
    pipeline_values values;
    spvw_error error;

    choice->entry_point = stage->entry_name;
    choice->stages = spvw_vk_stage(chosen->entry.execution_model);
    choice->scratch = reallocate(choice->scratch, size);
    const bool passes = pipeline_read(choice, stage->path, view, &values, &options, &error) &&
                        spvw_module_specialize(&chosen->view, view, &options, choice->scratch, size,
                                               &error) == SPVW_OK;

    pipeline_values_free(&values);
    return passes ? EXIT_GOOD : report_stage(stage, &error, is_json);
}

int open_stages(stage_file *files, size_t count, const spvw_options *options, bool is_json,
                spvw_stage *stages)
{
    model_set *sets = allocate_zeros(count, sizeof *sets);
    int status = EXIT_GOOD;

    for (size_t i = 0; status == EXIT_GOOD && i < count; i++) {
        status = check_file(&files[i], options, is_json);
    }
    status = status == EXIT_GOOD ? narrow_models(files, count, sets) : status;
    for (size_t i = 0; status == EXIT_GOOD && i < count; i++) {
        status = choose_entry(&files[i], &sets[i], &stages[i].entry);
        status = status == EXIT_GOOD ? specialize(&files[i], &stages[i], is_json) : status;
    }
    free(sets);
    return status;
}

void stage_file_free(stage_file *stage)
{
    free(stage->entry_name);
    pipeline_free(&stage->choice);
    load_free(&stage->file);
}
