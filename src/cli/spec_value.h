/* Reads the text of a specialization constant's value, by the constant's type. */
#ifndef SPVWALK_CLI_SPEC_VALUE_H
#define SPVWALK_CLI_SPEC_VALUE_H

#include "cli.h"

/* Growing data, for its owner to free. Start it as {0}. */
typedef struct spec_bytes {
    unsigned char *data;
    size_t size;
} spec_bytes;

enum { SPEC_WANTED_SIZE = 128 };

/* Appends the value as a spvw_specialization holds it. If the text is no value of the type, it
 * returns false, and `wanted` says what would be. */
bool spec_value_parse(const spvw_module *view, uint32_t type_id, const char *text,
                      spec_bytes *bytes, char wanted[SPEC_WANTED_SIZE]);

#endif
