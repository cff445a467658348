/* A user's program, for each way of getting the library: consumer LEVEL FILE prints the verdict. */
#ifdef SINGLE_FILE
#include "spvwalk.h"
#else
#include <spvwalk/spvwalk.h>
#endif

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    static uint32_t words[1 << 18];
    FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
    char message[SPVW_MESSAGE_SIZE];
    spvw_error error;

    if (file == NULL) {
        return 2;
    }
    const size_t byte_size = fread(words, 1, sizeof words, file);
    const spvw_level level = (spvw_level)(argv[1][0] - '0');
    const size_t scratch_size = spvw_scratch_size(words, byte_size, level);
    void *scratch = malloc(scratch_size);
    const spvw_status status = spvw_check(words, byte_size, level, scratch, scratch_size, &error);

    free(scratch);
    fclose(file);
    if (status == SPVW_OK) {
        return 0;
    }
    spvw_error_format(&error, message, sizeof message);
    printf("%s: word %u: %s: %s\n", argv[2], (unsigned)error.word_offset,
           spvw_code_name(error.code), message);
    return 1;
}
