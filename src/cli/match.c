/* spvwalk match. */
#include <stdlib.h>

#include "escape.h"
#include "limit.h"
#include "match_stages.h"
#include "output.h"
#include "report.h"
#include "target.h"

static const char help[] =
    "Usage: spvwalk match [OPTION]... FILE FILE...\n"
    "Checks that the stages of a Vulkan pipeline, given in its order, fit each other: that every\n"
    "input has a matching output, and that no binding is used as two descriptor types.\n"
    "It first checks each module, by default for any device of Vulkan 1.4. Of a module's entry\n"
    "points it takes the one that can stand at its place, so a file may be given twice.\n\n"
    "  --maintenance4    an output may be a longer vector than its input\n"
    "  --mutable-descriptor-type\n"
    "                    a binding may be used as several descriptor types\n"
    "  --target-env ENV  check the modules for another version of Vulkan, such as vulkan1.1\n"
    "  --max-work N      allow N steps a word for work that can outgrow a module; 64 by default\n"
    "  --json            write the outcome as JSON, to standard output\n"
    "  --help            show this help\n\n"
    "--entry, --stage and --spec apply to the next FILE.\n";

typedef struct match_request {
    spvw_options options;
    uint32_t flags;
    bool is_json;
    stage_file *files; /* with one to spare, for the options of a file that has not come yet */
    size_t count;
} match_request;

enum { A_FILE = 1, KEEP_GOING = -1 }; /* getopt_long gives the first for a "-" among its letters */

/* Returns KEEP_GOING or the exit status. */
static int read_arguments(match_request *request, int argc, char **argv)
{
    static const struct option options[] = {
        {"maintenance4", no_argument, NULL, '4'},
        {"mutable-descriptor-type", no_argument, NULL, 'm'},
        {"target-env", required_argument, NULL, OPTION_TARGET_ENV},
        {"max-work", required_argument, NULL, OPTION_MAX_WORK},
        {"json", no_argument, NULL, 'j'},
        {"help", no_argument, NULL, 'h'},
        PIPELINE_OPTIONS,
        {NULL, 0, NULL, 0},
    };
    bool awaits_file = false;

    for (int option; (option = next_option(argc, argv, "-:h", options)) != NO_MORE_OPTIONS;) {
        stage_file *next = &request->files[request->count];
        bool is_good = option != BAD_OPTION;

        if (option == A_FILE) {
            next->path = optarg;
            request->count++;
            awaits_file = false;
        } else if (option == '4' || option == 'm') {
            request->flags |=
                option == '4' ? SPVW_MATCH_MAINTENANCE4 : SPVW_MATCH_MUTABLE_DESCRIPTOR_TYPE;
        } else if (option == 'j') {
            request->is_json = true;
        } else if (option == 'h') {
            printf("%s%s", help, pipeline_help);
            return EXIT_GOOD;
        } else if (is_pipeline_option(option)) {
            is_good = awaits_file = pipeline_apply(&next->choice, option, optarg);
        } else if (is_good) {
            is_good = option == OPTION_TARGET_ENV ? target_apply(&request->options, option, optarg)
                                                  : limit_apply(&request->options, option, optarg);
        }
        if (!is_good) {
            return EXIT_TROUBLE;
        }
    }
    for (; optind < argc; awaits_file = false) { /* those after "--" */
        request->files[request->count++].path = argv[optind++];
    }
    if (awaits_file) {
        return usage_error("--entry, --stage and --spec must come before their file", NULL);
    }
    return request->count >= 2 ? KEEP_GOING
                               : usage_error("match needs the files of two stages or more", NULL);
}

static void put_side_json(const char *key, const spvw_misfit_side *side)
{
    printf(", \"%s\": {\"stage\": %lu", key, (unsigned long)side->stage);
    put_json_index("variable", side->variable_id != 0 ? side->variable_id : SPVW_NO_INDEX);
    put_json_index("member", side->member);
    fputc('}', stdout);
}

static void put_outcome_json(const match_request *request, const spvw_stage *stages,
                             const spvw_misfit *misfit, const char *message)
{
    const spvw_error *error = &misfit->error;

    printf("{\"status\": \"%s\", \"stages\": [", error->status == SPVW_OK ? "ok"
                                                 : error->status == SPVW_ERR_INVALID
                                                     ? "invalid"
                                                     : "unsupported");
    for (size_t i = 0; i < request->count; i++) {
        fputs(i != 0 ? ", {\"file\": " : "{\"file\": ", stdout);
        put_json_string(stdout, request->files[i].path);
        put_json_text("entry_point", request->files[i].entry_name);
        put_json_text("execution_model", model_name(stages[i].entry.execution_model));
        fputc('}', stdout);
    }
    fputc(']', stdout);
    if (error->status != SPVW_OK) {
        put_json_text("code", spvw_code_name(error->code));
        put_json_text("message", message);
        put_json_text("rule", spvw_error_rule(error));
        put_json_text("vuid", spvw_error_vuid(error));
    }
    if (error->status == SPVW_ERR_INVALID) {
        put_json_index("location", misfit->location);
        put_json_index("component", misfit->component);
        put_json_index("set", misfit->set);
        put_json_index("binding", misfit->binding);
        put_side_json("earlier", &misfit->earlier);
        put_side_json("later", &misfit->later);
    }
    puts("}");
}

static void put_misfit(const match_request *request, const spvw_stage *stages,
                       const spvw_misfit *misfit, const char *message)
{
    const uint32_t earlier = misfit->earlier.stage;
    const assembly *listing = &request->files[misfit->later.stage].file.in.assembly;
    char place[PLACE_TEXT_SIZE];

    flush_standard_output();
    put_escaped(stderr, request->files[misfit->later.stage].path);
    fprintf(stderr, ": word %lu: %s: %s%s", (unsigned long)misfit->error.word_offset,
            spvw_code_name(misfit->error.code),
            assembly_place_text(assembly_place(listing, &misfit->error), place), message);
    if (spvw_error_vuid(&misfit->error) != NULL) {
        fprintf(stderr, " [%s]", spvw_error_vuid(&misfit->error));
    }
    fputc('\n', stderr);
    if (earlier != misfit->later.stage) {
        fprintf(stderr, "    the %s stage is '", model_name(stages[earlier].entry.execution_model));
        put_escaped(stderr, request->files[earlier].entry_name);
        fputs("' of ", stderr);
        put_escaped(stderr, request->files[earlier].path);
        fputc('\n', stderr);
    }
}

static int match_stages(const match_request *request, const spvw_stage *stages)
{
    const size_t size = spvw_stages_scratch_size(stages, request->count);
    void *scratch = reallocate(NULL, size);
    char message[SPVW_MESSAGE_SIZE];
    spvw_misfit misfit;
    const spvw_status status =
        spvw_stages_match(stages, request->count, request->flags, scratch, size, &misfit);

    free(scratch);
    if (status == SPVW_ERR_BAD_ARGUMENT) {
        return usage_error("match applies Vulkan's rules, so its target must be one of Vulkan",
                           NULL);
    }
    spvw_misfit_format(&misfit, stages, message, sizeof message);
    if (request->is_json) {
        put_outcome_json(request, stages, &misfit, message);
    }
    if (status != SPVW_OK) {
        put_misfit(request, stages, &misfit, message);
    }
    return status == SPVW_OK ? EXIT_GOOD : EXIT_REFUSED;
}

int command_match(int argc, char **argv)
{
    /* What a feature of the device would allow is not this command's to refuse. */
    const uint32_t relaxed =
        SPVW_OPTION_SCALAR_BLOCK_LAYOUT | SPVW_OPTION_WORKGROUP_SCALAR_BLOCK_LAYOUT |
        SPVW_OPTION_ALLOW_LOCALSIZEID | SPVW_OPTION_ALLOW_OFFSET_TEXTURE_OPERAND |
        SPVW_OPTION_ALLOW_VULKAN_32_BIT_BITWISE;
    match_request request = {.options = {.struct_size = sizeof(spvw_options),
                                         .flags = relaxed,
                                         .target = spvw_target_find("vulkan1.4")},
                             .files = allocate_zeros((size_t)argc, sizeof(stage_file))};
    spvw_stage *stages = allocate_zeros((size_t)argc, sizeof *stages);
    int status = read_arguments(&request, argc, argv);

    if (status == KEEP_GOING) {
        status =
            open_stages(request.files, request.count, &request.options, request.is_json, stages);
        status = status == EXIT_GOOD ? match_stages(&request, stages) : status;
    }
    for (size_t i = 0; i <= request.count; i++) {
        stage_file_free(&request.files[i]);
    }
    free(request.files);
    free(stages);
    return status;
}
