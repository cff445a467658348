/* Where an instruction's ids lie, and the rules that hold for each of them. */
#ifndef SPVW_RULES_USES_H
#define SPVW_RULES_USES_H

#include "grammar/tables.h"
#include "rules/checker.h"

/* What an opcode's id operands may be; src/gen/emit_layouts.py sorts the opcodes. Each is the set
 * of facts for which an operand needs spvw_check_unusual_use, with SPVW_FACT_VALUE inverted. */
#define SPVW_TAKES_ANY_ID SPVW_IS_RESTRICTED
#define SPVW_TAKES_NO_TYPES (SPVW_TAKES_ANY_ID | SPVW_FACT_TYPE)
#define SPVW_TAKES_LABELS (SPVW_TAKES_NO_TYPES | SPVW_HAS_FIXED_POINTER)
#define SPVW_TAKES_VALUES (SPVW_TAKES_NO_TYPES | SPVW_FACT_VALUE)
#define SPVW_TAKES_VARIABLE_POINTERS (SPVW_TAKES_VALUES | SPVW_HAS_FIXED_POINTER)
#define SPVW_TAKES_DATA (SPVW_TAKES_VALUES | SPVW_HAS_LOGICAL_POINTER)

/* The logical pointers that an opcode may give: the facts that need spvw_check_unusual_result. */
enum {
    SPVW_GIVES_NOTHING = 0,
    SPVW_GIVES_ANY_POINTER = SPVW_IS_RESTRICTED,
    SPVW_GIVES_VARIABLE_POINTER = SPVW_IS_RESTRICTED | SPVW_HAS_FIXED_POINTER,
    SPVW_GIVES_NO_POINTER = SPVW_IS_RESTRICTED | SPVW_HAS_LOGICAL_POINTER
};

typedef struct spvw_layout {
    uint32_t id_words; /* a bit for each word that holds an id to be judged */
    uint32_t takes;
    uint32_t gives;
    /* An instruction with more words must be decoded with the grammar. At most 31. */
    uint8_t known_word_count;
    uint8_t result_word; /* 2 after a result type; 1; or 0 for no result */
    bool declares_type;
    bool is_landmark; /* the passes over the module must note it or complete it */
} spvw_layout;

extern const spvw_layout spvw_layouts[];
extern const uint8_t spvw_opcode_layouts[];

/* `opcode` must be in the grammar. */
static inline const spvw_layout *spvw_layout_of(uint32_t opcode)
{
    return &spvw_layouts[spvw_opcode_layouts[opcode]];
}

/* Judges what sort of id inst->words[word] is. */
bool spvw_check_unusual_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word);

/* Judges what sort of type the result has. */
bool spvw_check_unusual_result(spvw_checker *checker, const spvw_inst *inst);

#endif
