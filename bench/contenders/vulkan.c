/* The full level for Vulkan 1.3, and spvValidate for the same, on the modules that are for it. */
#include <spirv-tools/libspirv.h>

#include "bench.h"

static spvw_options options = {.struct_size = sizeof options};
static spv_context context;
static spv_validator_options peer_options;

__attribute__((constructor)) static void choose_target(void)
{
    options.target = spvw_target_find("vulkan1.3");
    context = spvContextCreate(SPV_ENV_VULKAN_1_3);
    peer_options = spvValidatorOptionsCreate();
    spvValidatorOptionsSetFriendlyNames(peer_options, false);
}

static size_t scratch_size(const bench_input *input)
{
    return spvw_scratch_size_with(input->words, input->byte_size, SPVW_LEVEL_FULL, &options);
}

static bool vulkan(const bench_input *input)
{
    return spvw_check_with(input->words, input->byte_size, SPVW_LEVEL_FULL, &options,
                           input->scratch, input->scratch_size, NULL) == SPVW_OK;
}

static bool validate_vulkan(const bench_input *input)
{
    spv_const_binary_t binary = {input->words, input->byte_size / 4};

    return spvValidateWithOptions(context, peer_options, &binary, NULL) == SPV_SUCCESS;
}

BENCH_CONTENDER_FOR(validate_vulkan, vulkan, 35, "vulkan1.3", vulkan, scratch_size,
                    {{"spvValidate vulkan1.3", 40, true}})
BENCH_CONTENDER_FOR(validate_vulkan, validate_vulkan, .order = 93, .name = "spvValidate vulkan1.3",
                    .run = validate_vulkan)
