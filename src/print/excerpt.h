/* One instruction on one short line. Nothing in it is trusted. */
#ifndef SPVW_PRINT_EXCERPT_H
#define SPVW_PRINT_EXCERPT_H

#include <spvwalk/parse.h>

#include "print/text.h"

/* Finds the instruction at which `error` points, if the words hold all of it. */
bool spvw_find_faulty(const spvw_error *error, const uint32_t *words, size_t word_count,
                      spvw_inst *inst);

/* Whether an excerpt shows the operand. */
bool spvw_excerpt_shows(const spvw_operand *operand, uint32_t marked_word);

/* Writes the line, and a second that marks the operand at `marked_word` unless that is
 * SPVW_NO_INDEX. Each starts with `indent` and ends with a newline. */
void spvw_text_excerpt(spvw_text *text, const char *indent, const spvw_inst *inst,
                       uint32_t marked_word);

#endif
