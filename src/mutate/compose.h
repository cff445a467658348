/* Makes up operands, as the grammar declares them. */
#ifndef SPVW_MUTATE_COMPOSE_H
#define SPVW_MUTATE_COMPOSE_H

#include "mutate/choose.h"

enum { SPVW_PHRASE_WORDS = 96 };

/* New words for the mutator's `site`. More than fit abandon the draft. */
typedef struct spvw_phrase {
    spvw_mutator *mutator;
    uint32_t theme; /* the type that most of its values have; 0 until one is needed */
    uint32_t result_type;
    uint32_t count;
    uint32_t words[SPVW_PHRASE_WORDS];
} spvw_phrase;

void spvw_phrase_word(spvw_phrase *phrase, uint32_t word);

/* The string that joins `text` and `suffix`. */
void spvw_phrase_string(spvw_phrase *phrase, const char *text, const char *suffix);

/* One operand, or one pair, with the parameters that its value brings. */
void spvw_phrase_operand(spvw_phrase *phrase, const spvw_operand_spec *spec);

/* The parameters of an enumerant or of one mask bit. */
void spvw_phrase_parameters(spvw_phrase *phrase, uint32_t kind, uint32_t value);

/* A whole instruction, in a phrase that is empty. */
void spvw_phrase_instruction(spvw_phrase *phrase, uint32_t opcode);

/* Fills in the first word of a phrase that is an instruction, and returns its words. */
const uint32_t *spvw_phrase_finish(spvw_phrase *phrase, uint32_t opcode);

#endif
