/* Makes a pipeline's stages of the files that spvwalk match is given. */
#ifndef SPVWALK_CLI_MATCH_STAGES_H
#define SPVWALK_CLI_MATCH_STAGES_H

#include "pipeline.h"

/* Start it as zeros, with the first two fields filled. */
typedef struct stage_file {
    const char *path;
    pipeline_choice choice;
    loaded_file file;
    char *entry_name;
} stage_file;

/* Checks each file, chooses its entry point and gives its constants their values. Reports what goes
 * wrong, and returns the exit status. */
int open_stages(stage_file *files, size_t count, const spvw_options *options, bool is_json,
                spvw_stage *stages);

void stage_file_free(stage_file *stage);

static inline const char *model_name(uint32_t model)
{
    return spvw_enumerant_name(SPVW_KIND_EXECUTION_MODEL, model);
}

#endif
