/* The instructions whose operands src/gen/errata.ini corrects. The reference follows the JSON. */
#ifndef TESTS_ERRATA_H
#define TESTS_ERRATA_H

#include <string.h>

#include "instances.h"

static inline bool has_corrected_operands(const instance *made)
{
    return strcmp(made->name, "OpReadPipeBlockingALTERA") == 0 ||
           strcmp(made->name, "OpWritePipeBlockingALTERA") == 0 ||
           strcmp(made->name, "OpCompositeConstructContinuedINTEL") == 0 ||
           strcmp(made->name, "OpHitObjectRecordFromQueryEXT") == 0;
}

#endif
