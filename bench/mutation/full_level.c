/* The fuzz target whose coverage is compared: spvwalk's full level. */
#include <spvwalk/check.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const spvw_options options = {.struct_size = sizeof options, .max_bound = 1 << 16};
    static char scratch[1 << 20];
    const spvw_status status =
        spvw_check_with(data, size, SPVW_LEVEL_FULL, &options, scratch, sizeof scratch, NULL);

    (void)status;
    return 0;
}
