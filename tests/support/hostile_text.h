/* What the families of hostile shapes share. Each writes its shapes as text, in which element i has
 * the numeric id i, and count + i and so on. */
#ifndef TESTS_HOSTILE_TEXT_H
#define TESTS_HOSTILE_TEXT_H

#include "hostile.h"

/* How many cases, targets or levels stay within the universal limits. */
enum { RUN = 1000 };

#define SHADER "OpCapability Shader OpMemoryModel Logical GLSL450\n"
#define SHADER_MAIN SHADER "OpEntryPoint GLCompute %main \"main\"\n"
#define KERNEL_MAIN                                                                                \
    "OpCapability Kernel OpCapability Addresses OpMemoryModel Physical32 OpenCL\n"                 \
    "OpEntryPoint Kernel %main \"main\"\n"
#define TYPES                                                                                      \
    "%void = OpTypeVoid %type = OpTypeFunction %void %bool = OpTypeBool %uint = OpTypeInt 32 0\n"  \
    "%true = OpConstantTrue %bool %one = OpConstant %uint 1\n"
#define MAIN "%main = OpFunction %void None %type %entry = OpLabel\n"
#define END "OpReturn OpFunctionEnd\n"

static inline void repeat_text(FILE *out, const char *text, int count)
{
    for (int i = 0; i < count; i++) {
        fputs(text, out);
    }
}

static inline void define_ids(FILE *out, int first, int last, const char *definition)
{
    for (int id = first; id <= last; id++) {
        fprintf(out, "%%%d = %s\n", id, definition);
    }
}

/* Each ends with a shape that has no name. */
extern const hostile_shape hostile_flow[], hostile_types[], hostile_calls[], hostile_groups[],
    hostile_layouts[], hostile_uses[];

#endif
