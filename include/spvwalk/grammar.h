/* The SPIR-V grammar: its constants, its names, and the operands of each instruction.
 *
 * Every string returned is static. A look-up by name also finds aliases, and a look-up by value
 * gives the primary name. The names are linked only if a function that handles them is called. */
#ifndef SPVW_GRAMMAR_H
#define SPVW_GRAMMAR_H

#include <spvwalk/base.h>
#include <spvwalk/generated/constants.h>
#include <spvwalk/generated/ext_constants.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum spvw_category {
    SPVW_CATEGORY_NONE = 0,
    SPVW_CATEGORY_ID = 1,
    SPVW_CATEGORY_LITERAL = 2,
    SPVW_CATEGORY_PAIR = 3,
    SPVW_CATEGORY_ENUM = 4,
    SPVW_CATEGORY_MASK = 5
} spvw_category;

typedef enum spvw_quantifier {
    SPVW_QUANTIFIER_ONE = 0,
    SPVW_QUANTIFIER_OPTIONAL = 1,
    SPVW_QUANTIFIER_REPEATED = 2 /**< Zero or more. */
} spvw_quantifier;

/** An operand as the grammar declares it. */
typedef struct spvw_operand_spec {
    uint16_t kind;       /**< A spvw_kind. */
    uint16_t quantifier; /**< A spvw_quantifier. */
    struct {
        uint16_t entry, slot;
    } internal;
} spvw_operand_spec;

/** The category of a spvw_kind, or SPVW_CATEGORY_NONE if there is no such kind. */
SPVW_API spvw_category spvw_kind_category(uint32_t kind);

/**
 * Each gives the declared operand at `index`, from 0, of an opcode, of an extended instruction
 * (those after its number), or of an enumerant or a single mask bit.
 *
 * Returns SPVW_OK, SPVW_END past the last operand, or SPVW_NOT_FOUND for an unknown item.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_opcode_operand(uint32_t opcode, size_t index,
                                                        spvw_operand_spec *spec);
SPVW_API SPVW_NODISCARD spvw_status spvw_ext_inst_operand(uint32_t set, uint32_t number,
                                                          size_t index, spvw_operand_spec *spec);
SPVW_API SPVW_NODISCARD spvw_status spvw_enumerant_operand(uint32_t kind, uint32_t value,
                                                           size_t index, spvw_operand_spec *spec);

/** The specification's name for an operand, such as "Pointer", or else its kind's name. */
SPVW_API const char *spvw_operand_spec_name(const spvw_operand_spec *spec);

/** Each gives a name such as "OpLoad", "StorageClass", "Uniform" or "Sqrt"; or NULL. */
SPVW_API const char *spvw_opcode_name(uint32_t opcode);
SPVW_API const char *spvw_kind_name(uint32_t kind);
SPVW_API const char *spvw_enumerant_name(uint32_t kind, uint32_t value);
SPVW_API const char *spvw_ext_inst_name(uint32_t set, uint32_t number);

/** A set's import name, or NULL. It ends in "." where imports add a version to it. */
SPVW_API const char *spvw_ext_set_name(uint32_t set);

/** Each finds the value of a terminated name, and returns whether there is one. */
SPVW_API SPVW_NODISCARD bool spvw_opcode_from_name(const char *name, uint32_t *opcode);
SPVW_API SPVW_NODISCARD bool spvw_enumerant_from_name(uint32_t kind, const char *name,
                                                      uint32_t *value);
SPVW_API SPVW_NODISCARD bool spvw_ext_inst_from_name(uint32_t set, const char *name,
                                                     uint32_t *number);

/** The set that an import of this terminated name selects. Never SPVW_EXT_SET_NONE. */
SPVW_API spvw_ext_set spvw_ext_set_from_name(const char *name);

#ifdef __cplusplus
}
#endif

#endif
