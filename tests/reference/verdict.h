/* Holds the full level's verdict on a module against spvValidate's. */
#ifndef TESTS_VERDICT_H
#define TESTS_VERDICT_H

#include "support.h"

/* Assembles `text`, expects the same verdict of both, and returns whether spvValidate takes it.
 * The full level may also refuse it by the rule of the difference named `excuse`, if not NULL. */
bool expect_reference_verdict(const char *text, const char *excuse);

#endif
