/* The vector, portable and general paths give the same callbacks and the same verdict. */
#include "fuzz.h"
#include "trace.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    REQUIRE(paths_disagree(data, size) == NULL);
    return 0;
}
