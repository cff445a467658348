/* Where an instruction's ids lie, and the rules that hold for each of them. */
#ifndef SPVW_CHECK_FULL_USES_H
#define SPVW_CHECK_FULL_USES_H

#include "check/full/checker.h"
#include "grammar/tables.h"

/* What an opcode's id operands may be. src/gen/emit_layouts.py sorts the opcodes. */
typedef enum spvw_takes {
    SPVW_TAKES_DATA,              /* values other than logical pointers */
    SPVW_TAKES_VARIABLE_POINTERS, /* values, but of logical pointers only those that may vary */
    SPVW_TAKES_VALUES,
    SPVW_TAKES_LABELS,   /* the same as variable pointers, and ids that have no type */
    SPVW_TAKES_NO_TYPES, /* any id but a type */
    SPVW_TAKES_ANY_ID
} spvw_takes;

/* The logical pointers that an opcode may give. */
typedef enum spvw_gives {
    SPVW_GIVES_NO_POINTER,
    SPVW_GIVES_VARIABLE_POINTER,
    SPVW_GIVES_ANY_POINTER
} spvw_gives;

typedef struct spvw_layout {
    uint32_t id_words; /* a bit for each word that holds an id to be judged */
    /* An instruction with more words must be decoded with the grammar. At most 31. */
    uint8_t known_word_count;
    uint8_t result_word; /* 2 after a result type; 1; or 0 for no result */
    uint8_t takes;
    uint8_t gives;
    bool declares_type;
    bool is_landmark; /* the walk must note it or complete it */
} spvw_layout;

extern const spvw_layout spvw_layouts[];
extern const uint8_t spvw_opcode_layouts[];

/* `opcode` must be in the grammar. */
static inline const spvw_layout *spvw_layout_of(uint32_t opcode)
{
    return &spvw_layouts[spvw_opcode_layouts[opcode]];
}

/* An operand needs spvw_check_unusual_use only if its facts have one of these bits, once
 * SPVW_FACT_VALUE is flipped. */
static inline uint32_t spvw_unusual_operand_facts(const spvw_layout *layout)
{
    static const uint32_t unusual[] = {
        [SPVW_TAKES_DATA] = SPVW_FACT_VALUE | SPVW_HAS_LOGICAL_POINTER | SPVW_IS_RESTRICTED,
        [SPVW_TAKES_VARIABLE_POINTERS] =
            SPVW_FACT_VALUE | SPVW_HAS_FIXED_POINTER | SPVW_IS_RESTRICTED,
        [SPVW_TAKES_VALUES] = SPVW_FACT_VALUE | SPVW_IS_RESTRICTED,
        [SPVW_TAKES_LABELS] = SPVW_FACT_TYPE | SPVW_HAS_FIXED_POINTER | SPVW_IS_RESTRICTED,
        [SPVW_TAKES_NO_TYPES] = SPVW_FACT_TYPE | SPVW_IS_RESTRICTED,
        [SPVW_TAKES_ANY_ID] = SPVW_IS_RESTRICTED};

    return unusual[layout->takes];
}

/* A result needs spvw_check_unusual_result only if its facts have one of these bits. */
static inline uint32_t spvw_unusual_result_facts(const spvw_layout *layout)
{
    static const uint32_t unusual[] = {
        [SPVW_GIVES_NO_POINTER] = SPVW_HAS_LOGICAL_POINTER | SPVW_IS_RESTRICTED,
        [SPVW_GIVES_VARIABLE_POINTER] = SPVW_HAS_FIXED_POINTER | SPVW_IS_RESTRICTED,
        [SPVW_GIVES_ANY_POINTER] = SPVW_IS_RESTRICTED};

    return unusual[layout->gives];
}

/* Judges what sort of id inst->words[word] is. */
bool spvw_check_unusual_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word);

/* Judges what sort of type the result has. */
bool spvw_check_unusual_result(spvw_checker *checker, const spvw_inst *inst);

#endif
