/* spvBinaryParse reads the generated instances too, which checks the generator against a peer. */
#include <spirv-tools/libspirv.h>

#include "errata.h"
#include "instances.h"
#include "support.h"

Test(reference_instances, parse)
{
    spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);

    for (const instance *from = instances; from < instances + instance_count; from++) {
        const test_module module = instance_module(from);
        const bool parses = spvBinaryParse(context, NULL, module.words, module.byte_size / 4, NULL,
                                           NULL, NULL) == SPV_SUCCESS;
        const bool has_internal_error =
            strstr(from->name, "InitModeALTERA") || strstr(from->name, "InitializationMode");

        if (parses == (has_internal_error || has_corrected_operands(from))) {
            cr_expect_fail("%s", from->name);
        }
        free(module.words);
    }
    spvContextDestroy(context);
}
