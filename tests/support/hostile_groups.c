/* Hostile shapes of decoration groups. */
#include "hostile_text.h"

static void write_decoration_group(FILE *out, int count)
{
    fputs(SHADER_MAIN, out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "OpDecorate %%group UserSemantic \"%d\"\n", i);
    }
    fputs("%group = OpDecorationGroup\n", out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "%s %%%d\n", i % RUN == 1 ? "OpGroupDecorate %group" : "", i);
    }
    fputs(TYPES MAIN, out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "%%%d = OpIAdd %%uint %%one %%one\n", i);
    }
    fputs(END, out);
}

static void write_repeated_group(FILE *out, int count)
{
    fputs(SHADER_MAIN, out);
    repeat_text(out, "OpDecorate %group UserSemantic \"a\"\n", count / 2);
    fputs("%group = OpDecorationGroup", out);
    for (int i = 0; i < count / RUN; i++) {
        fputs("\nOpGroupDecorate %group", out);
        repeat_text(out, " %1", RUN);
    }
    fputs("\n" TYPES
          "%pointer = OpTypePointer Private %uint %1 = OpVariable %pointer Private\n" MAIN END,
          out);
}

/* Each id takes three words: two to define it, and one to decorate it. */
static void write_grouped_structures(FILE *out, int count)
{
    fputs(SHADER_MAIN "OpDecorate %group Block %group = OpDecorationGroup\n", out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "%s %%%d\n", i % RUN == 1 ? "OpGroupDecorate %group" : "", i);
    }
    fputs(TYPES, out);
    define_ids(out, 1, count, "OpTypeStruct");
    fputs(MAIN END, out);
}

static void write_group_of(FILE *out, int count)
{
    fputs("OpDecorate %group RelaxedPrecision %group = OpDecorationGroup\n", out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "%s %%%d\n", i % RUN == 1 ? "OpGroupDecorate %group" : "", i);
    }
}

/* The loop makes each block a node of the graph. */
static void write_grouped_labels(FILE *out, int count)
{
    fputs(SHADER_MAIN, out);
    write_group_of(out, count);
    fputs(TYPES MAIN "OpBranch %loop %loop = OpLabel OpLoopMerge %merge %loop None OpBranch %loop\n"
                     "%merge = OpLabel\n",
          out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "OpBranch %%%d %%%d = OpLabel\n", i, i);
    }
    fputs(END, out);
}

/* A block that nothing leads to has phis of three words. */
static void write_grouped_phis(FILE *out, int count)
{
    fputs("OpCapability VariablePointers OpExtension \"SPV_KHR_variable_pointers\"\n", out);
    fputs("OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main \"main\"\n", out);
    write_group_of(out, count);
    fputs(TYPES "%pointer = OpTypePointer Workgroup %uint\n" MAIN "OpReturn %dead = OpLabel\n",
          out);
    define_ids(out, 1, count, "OpPhi %pointer");
    fputs(END, out);
}

static void write_empty_groups(FILE *out, int count)
{
    fputs(SHADER_MAIN, out);
    define_ids(out, 1, count, "OpDecorationGroup");
    fputs(TYPES MAIN END, out);
}

const hostile_shape hostile_groups[] = {
    {"a large group with many targets", write_decoration_group, HOSTILE_CHECK},
    {"listing the decorations of a repeated group", write_repeated_group, HOSTILE_DECORATIONS},
    {"group-decorated structures, byte-swapped", write_grouped_structures, HOSTILE_CHECK_SWAPPED},
    {"group-decorated labels, byte-swapped", write_grouped_labels, HOSTILE_CHECK_SWAPPED},
    {"group-decorated phis, byte-swapped", write_grouped_phis, HOSTILE_CHECK_SWAPPED},
    {"empty decoration groups, byte-swapped", write_empty_groups, HOSTILE_CHECK_SWAPPED},
    {NULL, NULL, HOSTILE_CHECK},
};
