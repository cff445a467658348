/* Loads an input file into memory. */
#include "load.h"

#include <stdlib.h>

#include "limit.h"
#include "report.h"

int show_file_help(const char *help)
{
    fputs(help, stdout);
    fputs(size_help, stdout);
    return EXIT_GOOD;
}

int load_and_run(int argc, char **argv, const spvw_options *options, file_job *job, void *settings)
{
    loaded_file file;

    if (!expect_one_file(argc, argv)) {
        return EXIT_TROUBLE;
    }
    int status = load_file(&file, argv[optind], options);

    if (status == EXIT_GOOD) {
        status = job(&file, settings);
    }
    load_free(&file);
    return status;
}

int load_outcome(const input *in)
{
    const spvw_error no_fault = {.status = SPVW_OK, .code = SPVW_CODE_NONE};

    return report(in, &no_fault);
}

int load_file(loaded_file *file, const char *path, const spvw_options *options)
{
    file->options = options;
    file->view = NULL;
    file->scratch = NULL;
    input_open_with(&file->in, path, options);
    file->bytes = input_read_all(&file->in, max_size_of(options), &file->byte_size);
    input_close(&file->in);
    return load_outcome(&file->in);
}

int load_view(loaded_file *file, spvw_extent extent)
{
    const size_t size =
        spvw_module_scratch_size(file->bytes, file->byte_size, extent, file->options);
    spvw_module *view;
    spvw_error error;

    file->scratch = reallocate(file->scratch, size);
    const spvw_status status = spvw_module_open(&view, file->bytes, file->byte_size, extent,
                                                file->options, file->scratch, size, &error);

    file->view = view;
    return status == SPVW_OK ? EXIT_GOOD : report(&file->in, &error);
}

void load_free(loaded_file *file)
{
    free(file->scratch);
    free(file->bytes);
    input_free(&file->in);
}
