/* spvValidate's verdict for the universal target, block layout aside. */
#ifndef TESTS_REFERENCE_FAULT_H
#define TESTS_REFERENCE_FAULT_H

#include "assemble.h"

/* The first line of its complaint, or "". The next call overwrites the text. */
const char *reference_fault(test_module module);

/* The same from a child process; or NULL if that crashed, as some ill-typed modules make it. */
const char *isolated_reference_fault(test_module module);

#endif
