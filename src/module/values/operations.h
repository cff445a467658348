/* What each operation of OpSpecConstantOp makes of scalars. */
#ifndef SPVW_MODULE_VALUES_OPERATIONS_H
#define SPVW_MODULE_VALUES_OPERATIONS_H

#include <spvwalk/base.h>

/* Of two operands' outcomes, the later one here is their result's. */
typedef enum spvw_outcome {
    SPVW_KNOWN,
    SPVW_UNDEFINED, /* by SPIR-V, as a division by zero is */
    SPVW_UNKNOWN    /* only a device knows it, or it is wider than 64 bits, or ill-formed */
} spvw_outcome;

typedef struct spvw_scalar {
    uint64_t bits;   /* those above its width mean nothing */
    uint32_t format; /* of 1 to 64 bits. A Boolean is an unsigned integer of one */
} spvw_scalar;

/* Sets the bits of `result`, which has its format. A unary operation is given its operand twice. */
spvw_outcome spvw_operate(uint32_t opcode, spvw_scalar first, spvw_scalar second,
                          spvw_scalar *result);

#endif
