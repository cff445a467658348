/* Writes each of the generated instances to two files of its own, in the current folder: the module
 * and its listing. */
#include "instances.h"
#include "write_listing.h"

static FILE *create(size_t number, const char *suffix)
{
    char name[48];

    snprintf(name, sizeof name, "instance-%zu.%s", number, suffix);
    FILE *file = fopen(name, "wb");
    REQUIRE(file != NULL);
    return file;
}

int main(void)
{
    for (size_t i = 0; i < instance_count; i++) {
        const test_module module = instance_module(&instances[i]);
        FILE *binary = create(i, "spv");
        FILE *text = create(i, "spvasm");

        REQUIRE(fwrite(module.words, module.byte_size, 1, binary) == 1);
        REQUIRE(write_listing(text, module.words, module.byte_size));
        REQUIRE(fclose(binary) == 0 && fclose(text) == 0);
        free(module.words);
    }
    return 0;
}
