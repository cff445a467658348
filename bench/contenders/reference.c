/* The peers: SPIRV-Tools' parser, disassembler and validator, with a context made once. */
#include <spirv-tools/libspirv.h>

#include "bench.h"

static spv_context context;
static spv_validator_options options;

__attribute__((constructor)) static void create_context(void)
{
    context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    options = spvValidatorOptionsCreate();
    spvValidatorOptionsSetSkipBlockLayout(options, true); /* the full level leaves it out too */
    spvValidatorOptionsSetFriendlyNames(options, false);  /* as in Vulkan's validation layers */
}

static bool parse(const bench_input *input)
{
    return spvBinaryParse(context, NULL, input->words, input->byte_size / 4, NULL, NULL, NULL) ==
           SPV_SUCCESS;
}

static bool to_text(const bench_input *input)
{
    spv_text text = NULL;
    const spv_result_t result = spvBinaryToText(context, input->words, input->byte_size / 4,
                                                SPV_BINARY_TO_TEXT_OPTION_INDENT, &text, NULL);

    spvTextDestroy(text);
    return result == SPV_SUCCESS;
}

static bool validate(const bench_input *input)
{
    spv_const_binary_t binary = {input->words, input->byte_size / 4};

    return spvValidateWithOptions(context, options, &binary, NULL) == SPV_SUCCESS;
}

BENCH_CONTENDER(parse, .order = 90, .name = "spvBinaryParse", .run = parse)
BENCH_CONTENDER(to_text, .order = 91, .name = "spvBinaryToText", .run = to_text)
BENCH_CONTENDER(validate, .order = 92, .name = "spvValidate", .run = validate)
