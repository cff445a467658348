/* Checks one file, as the options of spvwalk check say. */
#ifndef SPVWALK_CLI_JUDGE_H
#define SPVWALK_CLI_JUDGE_H

#include "pipeline.h"
#include "profile.h"
#include "report.h"

typedef struct settings {
    spvw_level level;
    spvw_options options;
    spvw_device device; /* `options` points to it once an option has narrowed it */
    pipeline_choice pipeline;
    profile_choice profile;
    device_list alternatives; /* the profile's. `options` has the first as its target */
    size_t chunk_size;        /* 0 unless given */
    report_style style;
} settings;

/* Reports the outcome, and returns the exit status. */
int check_file(const settings *chosen, const char *path, bool is_last);

#endif
