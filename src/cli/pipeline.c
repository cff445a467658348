/* Applies the options that choose an entry point and its specialization values. */
#include "pipeline.h"

#include <stdlib.h>
#include <string.h>

#include "escape.h"
#include "report.h"
#include "spec_value.h"

const char pipeline_help[] =
    "\nOne pipeline's view of the module. With any of these, every constant has a value:\n"
    "  --entry NAME      the entry point\n"
    "  --stage STAGE     its stage, where names are equal: vert, frag, comp, mesh and so on\n"
    "  --spec ID=VALUE   the value for a SpecId, read by its type: true, -5, 0x10, 1.5 or 1,2,3\n"
    "  --spec-defaults   give the constants their defaults\n";

static bool apply_stage(pipeline_choice *choice, const char *name)
{
    /* In the order of VkShaderStageFlagBits. */
    static const char *const names[] = {"vert", "tesc", "tese",  "geom",  "frag",  "comp", "task",
                                        "mesh", "rgen", "rahit", "rchit", "rmiss", "rint", "rcall"};

    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        if (strcmp(name, names[i]) == 0) {
            choice->stages = 1u << i;
            return true;
        }
    }
    usage_error("--stage takes vert, tesc, tese, geom, frag, comp, task, mesh, rgen, rahit, rchit, "
                "rmiss, rint or rcall, not",
                name);
    return false;
}

static bool apply_spec(pipeline_choice *choice, const char *argument)
{
    const size_t digits = strspn(argument, "0123456789");
    const unsigned long long spec_id = strtoull(argument, NULL, 10);

    if (digits == 0 || argument[digits] != '=' || spec_id > UINT32_MAX) {
        usage_error("--spec takes a SpecId and a value, as in 3=64, not", argument);
        return false;
    }
    choice->specs = reallocate(choice->specs, (choice->spec_count + 1) * sizeof *choice->specs);
    choice->specs[choice->spec_count++] =
        (struct spec_argument){(uint32_t)spec_id, argument + digits + 1};
    return true;
}

bool pipeline_apply(pipeline_choice *choice, int option, const char *value)
{
    choice->is_given = true;
    if (option == OPTION_ENTRY) {
        choice->entry_point = value;
    }
    return option == OPTION_STAGE ? apply_stage(choice, value)
                                  : option != OPTION_SPEC || apply_spec(choice, value);
}

void pipeline_free(pipeline_choice *choice)
{
    free(choice->specs);
    free(choice->scratch);
}

/* Gives the id of the first constant that has this SpecId, or 0. */
static uint32_t find_constant(const spvw_module *view, uint32_t spec_id)
{
    spvw_constant constant;
    spvw_iter iter = {0};

    for (spvw_status status;
         (status = spvw_module_next_spec_constant(view, &iter, &constant)) != SPVW_END;) {
        if (status == SPVW_OK && constant.spec_id == spec_id) {
            return constant.id;
        }
    }
    return 0;
}

static void refuse_value(const char *path, const struct spec_argument *spec, const spvw_inst *inst,
                         const char *wanted, spvw_error *error)
{
    put_escaped(stderr, path);
    fprintf(stderr, ": --spec %lu takes %s, not '", (unsigned long)spec->spec_id, wanted);
    put_escaped(stderr, spec->text);
    fputs("'\n", stderr);
    *error = (spvw_error){.status = SPVW_ERR_BAD_ARGUMENT,
                          .code = SPVW_CODE_SPEC_VALUE_MISMATCH,
                          .word_offset = inst->word_offset,
                          .opcode = inst->opcode,
                          .operand_index = SPVW_NO_INDEX,
                          .value = spec->spec_id};
}

bool pipeline_read(const pipeline_choice *choice, const char *path, const spvw_module *view,
                   pipeline_values *values, spvw_options *options, spvw_error *error)
{
    spec_bytes bytes = {0};
    uint32_t count = 0;

    *values = (pipeline_values){
        .entries = allocate_zeros(choice->spec_count + 1, sizeof *values->entries)};
    for (size_t i = 0; i < choice->spec_count; i++) {
        const struct spec_argument *spec = &choice->specs[i];
        const size_t offset = bytes.size;
        char wanted[SPEC_WANTED_SIZE];
        spvw_inst inst;

        if (spvw_module_definition(view, find_constant(view, spec->spec_id), &inst) != SPVW_OK) {
            put_escaped(stderr, path);
            fprintf(stderr, ": warning: no constant has the SpecId %lu, so its value is ignored\n",
                    (unsigned long)spec->spec_id);
            continue;
        }
        const bool suits = spec_value_parse(view, inst.type_id, spec->text, &bytes, wanted);

        values->data = bytes.data;
        if (!suits) {
            refuse_value(path, spec, &inst, wanted, error);
            return false;
        }
        /* The last option counts, and so does the first entry. */
        values->entries[choice->spec_count - ++count] =
            (spvw_spec_entry){spec->spec_id, (uint32_t)offset, bytes.size - offset};
    }
    values->specialization = (spvw_specialization){
        count, values->entries + choice->spec_count - count, bytes.size, bytes.data};
    options->entry_point = choice->entry_point;
    options->entry_stages = choice->stages;
    options->specialization = &values->specialization;
    return true;
}

void pipeline_values_free(pipeline_values *values)
{
    free(values->entries);
    free(values->data);
}

int pipeline_specialize(pipeline_choice *choice, loaded_file *file)
{
    spvw_options options = {.struct_size = sizeof options};
    const spvw_module *specialized;
    pipeline_values values;
    spvw_error error;

    if (!choice->is_given) {
        return EXIT_GOOD;
    }
    const size_t size = spvw_module_specialize_scratch_size(file->view);

    choice->scratch = reallocate(choice->scratch, size + 1);
    if (pipeline_read(choice, file->in.path, file->view, &values, &options, &error) &&
        spvw_module_specialize(&specialized, file->view, &options, choice->scratch, size, &error) ==
            SPVW_OK) {
        file->view = specialized;
    }
    pipeline_values_free(&values);
    return report(&file->in, &error);
}
