/* Writes a module's strings, types and constants as the cells of a sheet. */
#ifndef SPVWALK_CLI_DESCRIBE_H
#define SPVWALK_CLI_DESCRIBE_H

#include "sheet.h"

void describe_string(sheet *out, const char *key, spvw_string string);

/* The same, cut short: one long string that many rows repeat would make the output quadratic. */
void describe_label(sheet *out, const char *key, spvw_string string);

/* Such as "array<4, vec3<float32>>", to a fixed depth. */
void describe_type(sheet *out, const char *key, const spvw_module *view, uint32_t id);

/* A scalar's value; null for any other constant. */
void describe_constant(sheet *out, const char *key, const spvw_constant *constant);

#endif
