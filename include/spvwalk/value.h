/* Operands as tagged values.
 *
 *     spvw_operands_init(&operands, inst);
 *     while (spvw_operands_next_value(&operands, &value)) {
 *         if (value.tag == SPVW_VALUE_NUMBER && spvw_number_to_double(value.as.number, &real)) ...
 *     }
 *
 * A value borrows the instruction's words, and lasts as long as they do. */
#ifndef SPVW_VALUE_H
#define SPVW_VALUE_H

#include <spvwalk/parse.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A literal integer or float of any width. */
typedef struct spvw_number {
    const uint32_t *words; /**< (width + 31) / 32 of them, the lowest first. */
    uint32_t width;        /**< In bits; not 0. */
    uint32_t kind;         /**< A spvw_number_kind. */
} spvw_number;

/** Each gives an integer's value. It returns false for a float, or a value that does not fit. */
SPVW_API SPVW_NODISCARD bool spvw_number_to_uint64(spvw_number number, uint64_t *value);
SPVW_API SPVW_NODISCARD bool spvw_number_to_int64(spvw_number number, int64_t *value);

/**
 * Gives the exact value of an IEEE 754 float of 16, 32 or 64 bits, a bfloat16 or an 8-bit float.
 * Returns false for any other number. It does no floating-point arithmetic.
 */
SPVW_API SPVW_NODISCARD bool spvw_number_to_double(spvw_number number, double *value);

/** What a value is, and which member of `as` holds it. */
typedef enum spvw_value_tag {
    SPVW_VALUE_ID = 1,                  /**< `id`: a result type, a result or a reference. */
    SPVW_VALUE_SCOPE_ID = 2,            /**< `id`, of a constant that holds a Scope. */
    SPVW_VALUE_MEMORY_SEMANTICS_ID = 3, /**< `id`, of a constant that holds MemorySemantics. */
    SPVW_VALUE_ENUM = 4,                /**< `enumerant`, of the value's `kind`. */
    SPVW_VALUE_MASK = 5,                /**< `mask`, likewise. */
    SPVW_VALUE_NUMBER = 6,              /**< `number` */
    SPVW_VALUE_STRING = 7,              /**< `string` */
    SPVW_VALUE_EXT_INST = 8,            /**< `ext_inst` */
    SPVW_VALUE_OPCODE = 9,              /**< `opcode`, which an OpSpecConstantOp wraps. */
    SPVW_VALUE_NUMBER_AND_ID = 10,      /**< `number_and_id`: OpSwitch's case and label. */
    SPVW_VALUE_ID_AND_INTEGER = 11,     /**< `id_and_integer`: a struct and a member's index. */
    SPVW_VALUE_ID_PAIR = 12             /**< `ids`, such as OpPhi's value and parent. */
} spvw_value_tag;

typedef struct spvw_value {
    uint16_t tag;  /**< A spvw_value_tag. */
    uint16_t kind; /**< A spvw_kind. */
    union {
        uint32_t id;
        uint32_t enumerant;
        uint32_t mask;
        spvw_number number;
        spvw_string string;
        struct {
            uint32_t set; /**< A spvw_ext_set. */
            uint32_t number;
        } ext_inst;
        uint32_t opcode;
        struct {
            spvw_number number;
            uint32_t id;
        } number_and_id;
        struct {
            uint32_t id;
            uint32_t integer;
        } id_and_integer;
        uint32_t ids[2];
    } as;
} spvw_value;

/** The value of an operand that spvw_operands_next gave for `inst`. It is never a pair. */
SPVW_API spvw_value spvw_operand_value(const spvw_inst *inst, const spvw_operand *operand);

/**
 * Like spvw_operands_next, but writes the operand's value, and gives a pair as one value. Only a
 * non-semantic instruction can end in half a pair, which comes as an id.
 */
SPVW_API SPVW_NODISCARD bool spvw_operands_next_value(spvw_operands *operands, spvw_value *value);

#ifdef __cplusplus
}
#endif

#endif
