/* Hostile shapes of types, values and ids. */
#include "hostile_text.h"

static void write_distinct_types(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES, out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "%%%1$d = OpTypeStruct %%uint %%%2$d = OpTypeFunction %%void %%%1$d\n", i,
                count + i);
    }
    fputs(MAIN END, out);
}

static void write_nested_arrays(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES "%1 = OpTypeArray %uint %one\n", out);
    for (int i = 2; i <= count; i++) {
        fprintf(out, "%%%1$d = OpTypeArray %%%2$d %%one %%%3$d = OpConstantNull %%%1$d\n", i, i - 1,
                count + i);
    }
    fprintf(out, "%%local = OpTypePointer Function %%%d\n", count);
    fputs(MAIN "%variable = OpVariable %local Function\n", out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "OpStore %%variable %%%d\n", 2 * count);
    }
    fputs(END, out);
}

/* Two chains of arrays that match logically, and a copy at each depth, the deepest first. */
static void write_deep_copies(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES "%1 = OpTypeArray %uint %one %2 = OpTypeArray %uint %one\n", out);
    for (int i = 3; i <= count; i++) {
        fprintf(out, "%%%d = OpTypeArray %%%d %%one\n", i, i - 2);
    }
    fputs(MAIN, out);
    for (int i = count; i > 0; i -= 2) {
        fprintf(out, "%%%1$d = OpUndef %%%2$d %%%3$d = OpCopyLogical %%%4$d %%%1$d\n", count + i, i,
                count + i - 1, i - 1);
    }
    fputs(END, out);
}

static void write_wide_copies(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES "%from = OpTypeStruct", out);
    repeat_text(out, " %uint", count / 10);
    fputs("\n%to = OpTypeStruct", out);
    repeat_text(out, " %uint", count / 10);
    fputs("\n%value = OpUndef %from " MAIN, out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "%%%d = OpCopyLogical %%to %%value\n", i);
    }
    fputs(END, out);
}

/* Each variable holds a deep nest of arrays around a wide structure. */
static void write_variables_of_large_type(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES "%1 = OpTypeStruct", out);
    repeat_text(out, " %uint", count / 10);
    for (int i = 2; i <= count; i++) {
        fprintf(out, "\n%%%d = OpTypeArray %%%d %%one", i, i - 1);
    }
    fprintf(out, "\n%%pointer = OpTypePointer Workgroup %%%d\n", count);
    for (int i = 1; i <= count / 2; i++) {
        fprintf(out, "%%%d = OpVariable %%pointer Workgroup\n", count + i);
    }
    fputs(MAIN END, out);
}

/* Every pointer is loaded from, and lies one selection further from its variable than the last. */
static void write_pointer_chain(FILE *out, int count)
{
    fputs("OpCapability VariablePointers " SHADER "OpEntryPoint GLCompute %main \"main\" %1\n" TYPES
          "%pointer = OpTypePointer Workgroup %uint %1 = OpVariable %pointer Workgroup\n" MAIN,
          out);
    for (int i = 2; i <= count; i++) {
        fprintf(out,
                "%%%1$d = OpSelect %%pointer %%true %%%2$d %%1 %%%3$d = OpLoad %%uint %%%1$d\n", i,
                i - 1, count + i);
    }
    fputs(END, out);
}

/* Each pointer is stored only after it has been loaded and passed on. */
static void write_backward_pointers(FILE *out, int count)
{
    fputs("OpCapability VariablePointers " SHADER "OpEntryPoint GLCompute %main \"main\" %w\n" TYPES
          "%pointer = OpTypePointer Workgroup %uint %w = OpVariable %pointer Workgroup\n"
          "%holder = OpTypePointer Function %pointer\n" MAIN,
          out);
    define_ids(out, 1, count, "OpVariable %holder Function");
    for (int i = 2; i <= count; i++) {
        fprintf(out, "%%%1$d = OpLoad %%pointer %%%2$d OpStore %%%3$d %%%1$d\n", count + i, i,
                i - 1);
    }
    fprintf(out, "OpStore %%%d %%w\n" END, count);
}

/* Each member has an instruction of its own, and is looked up. */
static void write_continued_members(FILE *out, int count)
{
    fputs("OpCapability LongCompositesINTEL OpCapability Shader\n"
          "OpExtension \"SPV_INTEL_long_composites\" OpMemoryModel Logical GLSL450\n"
          "OpEntryPoint GLCompute %main \"main\"\n" TYPES "%long = OpTypeStruct\n",
          out);
    repeat_text(out, " OpTypeStructContinuedINTEL %uint\n", count);
    fputs("%value = OpUndef %long\n" MAIN, out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "%%%d = OpCompositeExtract %%uint %%value %d\n", i, count - i);
    }
    fputs(END, out);
}

static void write_empty_structures(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES, out);
    define_ids(out, 1, count, "OpTypeStruct");
    fputs(MAIN END, out);
}

/* Structures with `count` members of this type in all. */
static void write_members(FILE *out, int count, const char *type)
{
    for (int i = 1; i <= count / RUN; i++) {
        fprintf(out, "\n%%%d = OpTypeStruct", RUN + i);
        repeat_text(out, type, RUN);
    }
    fputs("\n" MAIN END, out);
}

static void write_long_name(FILE *out, int count)
{
    fputs(SHADER_MAIN, out);
    fprintf(out, "OpName %%uint \"n%0*d\"\n", 4095, 0);
    fputs(TYPES, out);
    write_members(out, count, " %uint");
}

static void write_deep_members(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES "%1 = OpTypeArray %uint %one", out);
    for (int i = 2; i <= 8; i++) {
        fprintf(out, "\n%%%d = OpTypeArray %%%d %%one", i, i - 1);
    }
    write_members(out, count, " %8");
}

/* Only the number of one id grows, to near the universal limit. */
static void write_top_id(FILE *out, int count)
{
    fputs(SHADER "OpEntryPoint GLCompute %3 \"main\" %1 = OpTypeVoid %2 = OpTypeFunction %1\n",
          out);
    fprintf(out, "%%%d = OpTypeStruct\n", 41 * count);
    fputs("%3 = OpFunction %1 None %2 %4 = OpLabel " END, out);
}

const hostile_shape hostile_types[] = {
    {"distinct types", write_distinct_types, HOSTILE_CHECK},
    {"nested arrays", write_nested_arrays, HOSTILE_CHECK},
    {"logical copies of deep types", write_deep_copies, HOSTILE_CHECK},
    {"logical copies of wide structures", write_wide_copies, HOSTILE_CHECK},
    {"variables of one large type", write_variables_of_large_type, HOSTILE_CHECK},
    {"a chain of variable pointers", write_pointer_chain, HOSTILE_CHECK},
    {"variable pointers stored backwards", write_backward_pointers, HOSTILE_CHECK},
    {"members in continuations", write_continued_members, HOSTILE_CHECK},
    {"empty structures, byte-swapped", write_empty_structures, HOSTILE_CHECK_SWAPPED},
    {"listing the uses of a long name", write_long_name, HOSTILE_LISTING},
    {"querying members of a deep type", write_deep_members, HOSTILE_QUERIES},
    {"one high id", write_top_id, HOSTILE_CHECK},
    {NULL, NULL, HOSTILE_CHECK},
};
