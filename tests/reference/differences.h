/* Where the full level knowingly departs from spirv-val on a generated instance. */
#ifndef TESTS_DIFFERENCES_H
#define TESTS_DIFFERENCES_H

#include "support.h"

/* `message` is that of whichever validator refused. */
static inline bool is_known_difference(spvw_ext_set set, uint32_t number, bool cooperative,
                                       const char *message)
{
    static const struct {
        bool cooperative_only;
        const char *text;
    } differences[] = {
        /* The specification forbids these, and only spvwalk refuses them. */
        {false, "OffsetIdEXT, which is only for members"},
        {false, "OffsetIdEXT, which takes ids"},
        {false, "must be a vector of four 8-bit floats"},
        {false, "OpFDot2MixAcc32VALVE's Vector 2"},
        {false, "OpFDot2MixAcc16VALVE's Vector 2"},
        {false, "upsample's hi"},
        {true, "must have the result's component type and size"},
        {true, "OpIMul's Operand"},
        {true, "Indexes is"},
        {true, "must be a pointer, or a scalar or vector of numbers"},
        {true, "must be an array of 32-bit integers, or of"},
        {true, "OpVectorShuffle's Components"},
        {true, "OpExtractSubArrayQCOM's index"},
        {true, "as large as an invocation's share"},

        /* Only the reference refuses these. */
        {false, "Invalid use of function type result id"},             /* in debug information */
        {false, "Value type to be equal to the corresponding member"}, /* replicated */
        {true, "operands to be of Result Type: FMul"},      /* equal but for specialization */
        {true, "Constituents to be scalars or vectors of"}, /* a long vector among them */

        /* It also wants more of these debug operands than their specifications do. */
        {false, "is not a valid debug type"},
        {false, "Base Type must be a result id of DebugTypeBasic"},
        {false, "Declaration must be a result id of"},
        {false, "DebugTypeVector: Component Count must be positive"},
        {false, "DebugTypeArray: Component Count must be"},
        {false, "DebugTypeComposite: expected operand Size"},
        {false, "DebugTypeMember: expected operand Offset"},
        {false, "DebugTypeMember: expected operand Size"},
        {false, "DebugTypeInheritance: expected operand Offset"},
        {false, "DebugTypeInheritance: expected operand Size"},
        {false, "expected operand Value must be a result id of OpConstant"},
        {false, "DebugGlobalVariable: expected operand Variable"},
        {false, "32-bit unsigned integer constant or specialization constant"},
    };
    /* The reference expects the operands of OpenCL.DebugInfo.100's instruction. */
    bool known = set == SPVW_EXT_SET_SHADER_DEBUG && number == SPVW_SHADER_DEBUG_TYPE_INHERITANCE;

    for (size_t i = 0; i < sizeof differences / sizeof differences[0]; i++) {
        known |= strstr(message, differences[i].text) != NULL &&
                 (cooperative || !differences[i].cooperative_only);
    }
    return known;
}

#endif
