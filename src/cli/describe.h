/* Writes a module's strings, types and constants as the cells of a sheet. */
#ifndef SPVWALK_CLI_DESCRIBE_H
#define SPVWALK_CLI_DESCRIBE_H

#include "sheet.h"

void describe_string(sheet *out, const char *key, spvw_string string);

/* The same, cut short: one long string that many rows repeat would make the output quadratic. */
void describe_label(sheet *out, const char *key, spvw_string string);

/* The text of each type that was described, because a word of a module can repeat a deep type. */
typedef struct type_texts {
    const spvw_module *view;
    size_t *starts; /* by id: 1 + the text's offset in the pool, or 0 */
    char *pool;
    size_t pool_used, pool_size;
} type_texts;

type_texts type_texts_for(const spvw_module *view);
void type_texts_free(type_texts *types);

/* Such as "array<4, vec3<float32>>", to a fixed depth. `id` is below the bound, and may be 0. */
void describe_type(sheet *out, const char *key, type_texts *types, uint32_t id);

/* A scalar's value; null for any other constant. */
void describe_constant(sheet *out, const char *key, const spvw_constant *constant);

#endif
