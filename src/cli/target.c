/* Applies the options that choose a target and its rules. */
#include "target.h"

#include "escape.h"

const char target_help[] =
    "\nThe environment that will consume the modules:\n"
    "  --target-env ENV  add its rules: vulkan1.3, opencl2.2, opengl4.5, spv1.4 and so on\n"
    "  --strict          add the rules of the specifications that spirv-val leaves out\n"
    "These mean what they do to spirv-val:\n"
    "  --relax-block-layout  --uniform-buffer-standard-layout  --scalar-block-layout\n"
    "  --workgroup-scalar-block-layout  --skip-block-layout  --relax-struct-store\n"
    "  --relax-logical-pointer  --allow-localsizeid  --allow-offset-texture-operand\n"
    "  --allow-vulkan-32-bit-bitwise  --before-hlsl-legalization\n";

bool target_apply(spvw_options *options, int option, const char *value)
{
    if (option != OPTION_TARGET_ENV) {
        options->flags |= (uint32_t)(option - OPTION_TARGET_ENV);
        return true;
    }
    options->target = spvw_target_find(value);
    if (options->target == NULL) {
        fputs("spvwalk: unknown target '", stderr);
        put_escaped(stderr, value);
        fputs("'; --target-env takes", stderr);
        for (size_t i = 0; spvw_target_name_at(i) != NULL; i++) {
            fprintf(stderr, "%s %s", i != 0 ? "," : "", spvw_target_name_at(i));
        }
        fputc('\n', stderr);
    }
    return options->target != NULL;
}
