/* Chooses the path that reads instructions. */
#include "parse/reader.h"

spvw_path *spvw_path_choose(uint32_t flags)
{
    (void)flags;
    return spvw_path_general;
}
