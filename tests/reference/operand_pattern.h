/* Finds operands of some shape in a module.
 *
 * Each operand is described as "Instruction/Operand/Definition/Type", such as
 *
 *     OpIAdd/Operand 1/OpConstant 7/OpTypeInt 32 0
 *     DebugTypeArray/Base Type/DebugInfoNone/OpTypeVoid
 *     OpCompositeExtract/Indexes/2/
 *
 * A literal is its first word in decimal. An id is the name of its definition, followed by the
 * words of an OpConstant or an OpTypeInt, or by "specialized" for a vector type of such a length.
 */
#ifndef TESTS_OPERAND_PATTERN_H
#define TESTS_OPERAND_PATTERN_H

#include "support.h"

/* Whether an operand of the marked instruction, or of any if none is marked, matches `pattern`.
 * That is a wildcard of fnmatch, with the extensions such as @(a|b). */
bool has_operand_like(test_module module, const char *pattern);

#endif
