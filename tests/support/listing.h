/* Lists a module into memory. */
#ifndef TESTS_LISTING_H
#define TESTS_LISTING_H

#include "support.h"

/* Lists with dirty scratch of exactly the stated size, at an odd address. The caller frees the
 * text. `options` may be NULL. */
char *listing_of(test_module module, const spvw_options *options, uint32_t flags,
                 spvw_error *error);

#endif
