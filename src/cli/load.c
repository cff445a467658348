/* Loads an input file into memory. */
#include "load.h"

#include <stdlib.h>

#include "report.h"

int load_file(loaded_file *file, const char *path)
{
    const spvw_error no_fault = {.status = SPVW_OK, .code = SPVW_CODE_NONE};

    file->view = NULL;
    file->scratch = NULL;
    input_open(&file->in, path);
    file->bytes = input_read_all(&file->in, SPVW_DEFAULT_MAX_BYTE_SIZE, &file->byte_size);
    input_close(&file->in);
    return report(&file->in, &no_fault);
}

int load_view(loaded_file *file, spvw_extent extent)
{
    const size_t size = spvw_module_scratch_size(file->bytes, file->byte_size, extent, NULL);
    spvw_module *view;
    spvw_error error;

    file->scratch = reallocate(file->scratch, size);
    const spvw_status status = spvw_module_open(&view, file->bytes, file->byte_size, extent, NULL,
                                                file->scratch, size, &error);

    file->view = view;
    return status == SPVW_OK ? EXIT_GOOD : report(&file->in, &error);
}

void load_free(loaded_file *file)
{
    free(file->scratch);
    free(file->bytes);
}
