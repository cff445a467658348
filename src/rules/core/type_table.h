/* Lists the types that must be compared with each other once all are declared. */
#ifndef SPVW_RULES_CORE_TYPE_TABLE_H
#define SPVW_RULES_CORE_TYPE_TABLE_H

#include "rules/checker.h"

bool spvw_list_unique_type(spvw_checker *checker, const uint32_t *words);

/* For a type or an OpTypeForwardPointer, before it is defined. Returns false if the pass must end.
 */
SPVW_FOLDED bool spvw_list_type(spvw_checker *checker, const uint32_t *words)
{
    switch (spvw_def_opcode(words)) {
    case SPVW_OP_TYPE_STRUCT:
        checker->types.structure_count++;
        return true;
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
    case SPVW_OP_TYPE_POINTER:
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
    case SPVW_OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX:
        return true;
    default:
        return spvw_list_unique_type(checker, words);
    }
}

#endif
