/* Chunking, alignment and byte order change neither the callbacks nor the verdict. */
#include "fuzz.h"
#include "trace.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { GENERATOR_BYTE = 8 };
    uint32_t seed = 0;

    /* No check reads the header's generator word, so it is free to choose the delivery. */
    if (size >= GENERATOR_BYTE + sizeof seed) {
        memcpy(&seed, data + GENERATOR_BYTE, sizeof seed);
    }
    REQUIRE(deliveries_disagree(data, size, seed + size) == NULL);
    return 0;
}
