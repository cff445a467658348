/* Holds the lines and columns of debug information to the text of their sources. Each
 * call takes an instruction whose operands have the right definitions. */
#ifndef SPVW_RULES_EXTINST_DEBUG_INFO_H
#define SPVW_RULES_EXTINST_DEBUG_INFO_H

#include "rules/extinst/extended.h"

/* The value of an operand of the debug instruction `def` that is a literal in one set and a
 * constant in the other; or 0. */
static inline uint32_t spvw_debug_literal(const spvw_checker *checker, const uint32_t *def,
                                          uint32_t word)
{
    return spvw_imported_set(checker, def[SPVW_EXT_IMPORT]) == SPVW_EXT_SET_OPENCL_DEBUG
               ? spvw_def_word(def, word)
               : spvw_word_of(checker, spvw_def_word(def, word), SPVW_OP_CONSTANT, 3);
}

/* Records the text of a DebugSource or DebugSourceContinued. */
bool spvw_debug_add_text(spvw_checker *checker, const spvw_inst *inst);

/* Checks the operands at these words. The line 0 stands for none. */
bool spvw_debug_check_place(spvw_checker *checker, const spvw_inst *inst, uint32_t source_word,
                            uint32_t line_word, uint32_t column_word);

spvw_inst_check spvw_debug_check_line;

#endif
