/* Names the tool that wrote a module. */
#include <spvwalk/print.h>

#include "print/generated/generators.inc"

const char *spvw_generator_name(uint32_t tool)
{
    return tool < sizeof generator_names / sizeof generator_names[0] && generator_names[tool] != 0
               ? &generator_text[generator_names[tool]]
               : NULL;
}
