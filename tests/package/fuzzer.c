/* A user's program that calls only the mutator. It writes a module, made from nothing. */
#include <spvwalk/mutate.h>

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    static char module[4096];
    const size_t scratch_size = spvw_mutate_scratch_size(sizeof module);
    void *scratch = malloc(scratch_size);
    spvw_mutation mutation;
    const spvw_status status = spvw_mutate(module, 0, module, sizeof module, 1, NULL, scratch,
                                           scratch_size, &mutation, NULL);

    free(scratch);
    return status != SPVW_OK || fwrite(module, mutation.byte_size, 1, stdout) != 1;
}
