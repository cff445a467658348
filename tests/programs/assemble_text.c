/* Writes the module that its argument states, in the syntax of support/assemble.h. */
#include <stdio.h>
#include <stdlib.h>

#include "assemble.h"

int main(int argc, char **argv)
{
    if (argc != 2) {
        return EXIT_FAILURE;
    }
    const test_module module = assemble(argv[1]);
    const size_t written = fwrite(module.words, 1, module.byte_size, stdout);

    free(module.words);
    return written == module.byte_size ? EXIT_SUCCESS : EXIT_FAILURE;
}
