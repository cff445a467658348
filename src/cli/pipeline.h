/* The options that choose an entry point, and give specialization constants their values. */
#ifndef SPVWALK_CLI_PIPELINE_H
#define SPVWALK_CLI_PIPELINE_H

#include "arguments.h"
#include "load.h"

/* Their values for getopt_long. */
enum { OPTION_ENTRY = 0x80, OPTION_STAGE, OPTION_SPEC, OPTION_SPEC_DEFAULTS };

/* clang-format off */
#define PIPELINE_OPTIONS                                                                           \
    {"entry", required_argument, NULL, OPTION_ENTRY},                                              \
    {"stage", required_argument, NULL, OPTION_STAGE},                                              \
    {"spec", required_argument, NULL, OPTION_SPEC},                                                \
    {"spec-defaults", no_argument, NULL, OPTION_SPEC_DEFAULTS}
/* clang-format on */

extern const char pipeline_help[];

/* Start it as {0}. */
typedef struct pipeline_choice {
    bool is_given;           /* any of the options */
    const char *entry_point; /* or NULL */
    uint32_t stages;         /* VkShaderStageFlags, or 0 */
    struct spec_argument {
        uint32_t spec_id;
        const char *text;
    } * specs;
    size_t spec_count;
    void *scratch; /* of the view that pipeline_specialize gave */
} pipeline_choice;

static inline bool is_pipeline_option(int option)
{
    return option >= OPTION_ENTRY && option <= OPTION_SPEC_DEFAULTS;
}

/* Applies one option, or reports a usage error. */
bool pipeline_apply(pipeline_choice *choice, int option, const char *value);

void pipeline_free(pipeline_choice *choice);

/* A choice as one module takes it. */
typedef struct pipeline_values {
    spvw_specialization specialization;
    spvw_spec_entry *entries;
    unsigned char *data;
} pipeline_values;

/* Reads each value by the type of its constant in `view`, warns of the ids that it lacks, and
 * points `options` at the result. If a value does not suit, it says why on standard error, fills
 * `error` and returns false. Call pipeline_values_free in either case. */
bool pipeline_read(const pipeline_choice *choice, const char *path, const spvw_module *view,
                   pipeline_values *values, spvw_options *options, spvw_error *error);

void pipeline_values_free(pipeline_values *values);

/* Replaces the file's view with one under the choice, if there is one. Returns the exit status. */
int pipeline_specialize(pipeline_choice *choice, loaded_file *file);

#endif
