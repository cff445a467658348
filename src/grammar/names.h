/* The tables of names, for code that reads or suggests names and not only looks one up. */
#ifndef SPVW_GRAMMAR_NAMES_H
#define SPVW_GRAMMAR_NAMES_H

#include "grammar/tables.h"

typedef struct spvw_named_value {
    uint32_t name; /* an index into spvw_name_text */
    uint32_t value;
} spvw_named_value;

/* Each space's names and aliases, sorted by name, from its first to the next space's first. */
extern const spvw_named_value spvw_named_values[];
extern const uint16_t spvw_first_named_values[SPVW_SPACE_COUNT + 1];
extern const char spvw_name_text[];

/* Whether spirv-as and spirv-dis take the opcode to define a type. They leave out Intel's. */
bool spvw_opcode_is_listed_type(uint32_t opcode);

#endif
