/* The state behind a spvw_module. */
#ifndef SPVW_MODULE_VIEW_H
#define SPVW_MODULE_VIEW_H

#include <spvwalk/module.h>

#include "module/index.h"

struct spvw_module {
    spvw_index index;
    spvw_header header;
};

#endif
