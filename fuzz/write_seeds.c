/* Writes each of the generated instances to a file of its own, in the current folder. */
#include "fuzz.h"
#include "instances.h"

int main(void)
{
    for (size_t i = 0; i < instance_count; i++) {
        const test_module module = instance_module(&instances[i]);
        char name[48];

        snprintf(name, sizeof name, "instance-%zu.spv", i);
        FILE *file = fopen(name, "wb");
        REQUIRE(file != NULL && fwrite(module.words, module.byte_size, 1, file) == 1);
        REQUIRE(fclose(file) == 0);
        free(module.words);
    }
    return 0;
}
