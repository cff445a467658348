/* Runs the chosen level over a file, whole or as a stream. */
#include "judge.h"

#include <stdlib.h>

/* Starts a stream at the chosen level, or the structure level for the full one. Returns the
 * scratch, for the caller to free. Its pages that no id needs are never touched. */
static void *start_stream(const settings *chosen, spvw_stream **stream, spvw_error *error)
{
    const bool is_grammar = chosen->level == SPVW_LEVEL_GRAMMAR;
    const size_t size =
        spvw_stream_scratch_size(chosen->options.max_bound, SPVW_MAX_INST_WORDS,
                                 is_grammar ? SPVW_LEVEL_GRAMMAR : SPVW_LEVEL_STRUCTURE);
    void *scratch = reallocate(NULL, size);

    error->status = (is_grammar ? spvw_stream_init : spvw_structure_stream_init)(
        stream, &chosen->options, NULL, scratch, size, error);
    return scratch;
}

static void stream_file(const settings *chosen, input *in, spvw_error *error)
{
    const size_t chunk_size = chosen->chunk_size != 0 ? chosen->chunk_size : 65536;
    void *chunk = reallocate(NULL, chunk_size);
    spvw_stream *stream;
    void *scratch = start_stream(chosen, &stream, error);

    for (spvw_status status = SPVW_NEED_MORE; stream != NULL && status == SPVW_NEED_MORE;) {
        const size_t size = input_read(in, chunk, chunk_size);

        status = size != 0 ? spvw_stream_feed(stream, chunk, size, error)
                           : spvw_stream_finish(stream, error);
    }
    free(scratch);
    free(chunk);
}

static bool stream_memory(const settings *chosen, const char *module, size_t byte_size,
                          spvw_error *error)
{
    spvw_stream *stream;
    void *scratch = start_stream(chosen, &stream, error);

    for (spvw_status status = SPVW_NEED_MORE; stream != NULL && status == SPVW_NEED_MORE;) {
        const size_t size = byte_size < chosen->chunk_size ? byte_size : chosen->chunk_size;

        status = size != 0 ? spvw_stream_feed(stream, module, size, error)
                           : spvw_stream_finish(stream, error);
        module += size;
        byte_size -= size;
    }
    free(scratch);
    return error->status == SPVW_OK;
}

/* Values are read by their constants' types. If the preamble cannot be opened for those, the check
 * will say why. */
static bool read_values(const settings *chosen, const input *in, const char *module,
                        size_t byte_size, pipeline_values *values, spvw_options *options,
                        spvw_error *error)
{
    const spvw_options limits = {.struct_size = sizeof limits,
                                 .max_bound = options->max_bound,
                                 .max_byte_size = options->max_byte_size};
    const size_t size = spvw_module_scratch_size(module, byte_size, SPVW_EXTENT_PREAMBLE, &limits);
    void *scratch = reallocate(NULL, size);
    spvw_module *view;
    const bool suits = spvw_module_open(&view, module, byte_size, SPVW_EXTENT_PREAMBLE, &limits,
                                        scratch, size, NULL) != SPVW_OK ||
                       pipeline_read(&chosen->pipeline, in->path, view, values, options, error);

    free(scratch);
    return suits;
}

static spvw_flow keep_error(void *user, const spvw_error *error)
{
    verdict *found = user;

    found->all = reallocate(found->all, (found->count + 1) * sizeof *error);
    found->all[found->count++] = *error;
    return SPVW_CONTINUE;
}

/* The full level needs the whole module, so only the levels below it can take the chunks. */
static void check_memory(const settings *chosen, verdict *found)
{
    const char *module = found->module;
    const size_t byte_size = found->byte_size;
    const spvw_options *options = &chosen->options;
    const uint32_t most = chosen->level == SPVW_LEVEL_FULL ? chosen->style.max_errors : 0;
    spvw_error *error = &found->error;

    if (chosen->chunk_size != 0 && !stream_memory(chosen, module, byte_size, error)) {
        return;
    }
    const size_t size = most != 0
                            ? spvw_check_all_scratch_size(module, byte_size, options, most)
                            : spvw_scratch_size_with(module, byte_size, chosen->level, options);
    void *scratch = reallocate(NULL, size);

    error->status = most != 0 ? spvw_check_all(module, byte_size, options, most, keep_error, found,
                                               scratch, size, error)
                              : spvw_check_with(module, byte_size, chosen->level, options, scratch,
                                                size, error);
    free(scratch);
}

static void check_whole_file(const settings *chosen, input *in, verdict *found)
{
    settings own = *chosen;
    pipeline_values values = {0};

    found->module = input_read_all(in, chosen->options.max_byte_size, &found->byte_size);
    if (!chosen->pipeline.is_given || read_values(chosen, in, found->module, found->byte_size,
                                                  &values, &own.options, &found->error)) {
        check_memory(&own, found);
    }
    for (size_t i = 1; found->error.status == SPVW_OK && i < chosen->alternatives.count; i++) {
        own.options.target = spvw_vulkan_device_target(chosen->alternatives.devices[i]);
        check_memory(&own, found);
    }
    pipeline_values_free(&values);
}

int check_file(const settings *chosen, const char *path, bool is_last)
{
    verdict found = {.all = NULL};
    input in;

    input_open_with(&in, path, &chosen->options);
    if (chosen->level == SPVW_LEVEL_FULL || chosen->alternatives.count > 1) {
        check_whole_file(chosen, &in, &found);
    } else {
        stream_file(chosen, &in, &found.error);
    }
    input_close(&in);
    const int status = report_verdict(&in, &found, &chosen->style, is_last ? "" : ",");

    free(found.all);
    free(found.module);
    input_free(&in);
    return status;
}
