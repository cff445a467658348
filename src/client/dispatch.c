/* Runs the checks of each client's tables. */
#include <string.h>

#include "client/client.h"
#include "rules/extinst/extended.h"
#include "rules/steps.h"

static void clear_state(spvw_checker *checker)
{
    memset(checker + 1, 0, sizeof(spvw_client_state) - sizeof *checker);
}

#include "client/generated/dispatch.inc"
