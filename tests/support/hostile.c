/* Writes each hostile shape as text. Element i has the numeric id i, and count + i and so on. */
#include "hostile.h"

#include <stdlib.h>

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

static void write_chain(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES MAIN, out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "OpBranch %%%1$d %%%1$d = OpLabel\n", i);
    }
    fputs(END, out);
}

static void write_distant_uses(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES MAIN, out);
    fprintf(out, "%%%d = OpCopyObject %%uint %%one\n", count + 1);
    for (int i = 2; i <= count; i++) {
        fprintf(out, "OpBranch %%%1$d %%%1$d = OpLabel %%%2$d = OpCopyObject %%uint %%%3$d\n", i,
                count + i, count + i / 2);
    }
    fputs(END, out);
}

static void write_unreachable_blocks(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES MAIN "OpBranch %join %join = OpLabel %phi = OpPhi %uint %one %entry\n",
          out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "OpReturn %%%d = OpLabel\n", i);
    }
    fputs(END, out);
}

static void write_breaks(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES MAIN "OpBranch %header %header = OpLabel\n"
                                 "OpLoopMerge %merge %continue None\n",
          out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "OpBranchConditional %%true %%merge %%%1$d %%%1$d = OpLabel\n", i);
    }
    fputs("OpBranch %continue %continue = OpLabel OpBranch %header %merge = OpLabel " END, out);
}

/* A phi has room for fewer parents than the largest count, so there are four joins. */
static void write_phi_parents(FILE *out, int count)
{
    fputs(KERNEL_MAIN TYPES MAIN "OpBranch %1\n", out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "%%%d = OpLabel OpBranchConditional %%true %%join%d %%%d\n", i, i % 4, i + 1);
    }
    for (int join = 0; join < 4; join++) {
        fprintf(out, "%%join%1$d = OpLabel %%phi%1$d = OpPhi %%uint\n", join);
        for (int i = join != 0 ? join : 4; i <= count; i += 4) {
            fprintf(out, "%%one %%%d\n", i);
        }
        fputs("OpReturn\n", out);
    }
    fprintf(out, "%%%d = OpLabel " END, count + 1);
}

/* Nests `first` to `last`, each with its merge block at count + i. */
static void write_nest(FILE *out, int count, int first, int last)
{
    for (int i = first; i <= last; i++) {
        fprintf(out,
                "OpSelectionMerge %%%1$d None OpBranchConditional %%true %%%2$d %%%1$d\n"
                "%%%2$d = OpLabel\n",
                count + i, i);
    }
    for (int i = last; i >= first; i--) {
        fprintf(out, "OpBranch %%%1$d %%%1$d = OpLabel\n", count + i);
    }
}

static void write_deep_nests(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES MAIN, out);
    for (int first = 1; first <= count; first += RUN) {
        write_nest(out, count, first, first + RUN - 1);
    }
    fputs(END, out);
}

/* The limit on nesting does not hold beyond a merge block that no branch reaches. */
static void write_dead_nest(FILE *out, int count)
{
    fputs(SHADER_MAIN TYPES MAIN "OpSelectionMerge %dead None OpSwitch %one %exit\n"
                                 "%exit = OpLabel OpReturn %dead = OpLabel\n",
          out);
    write_nest(out, count, 1, count);
    fputs(END, out);
}

static void write_nested_loops(FILE *out, int count)
{
    fputs(KERNEL_MAIN TYPES MAIN, out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "OpBranch %%%1$d %%%1$d = OpLabel\n", i);
    }
    for (int i = count; i >= 1; i--) {
        fprintf(out, "OpBranchConditional %%true %%%1$d %%%2$d %%%2$d = OpLabel\n", i, count + i);
    }
    fputs(END, out);
}

/* Two ladders lead to the same blocks, so each of those lies far below its immediate dominator. */
static void write_ladders(FILE *out, int count)
{
    fputs(KERNEL_MAIN TYPES MAIN "OpBranchConditional %true %ladder1 %ladder2\n", out);
    for (int ladder = 1; ladder <= 2; ladder++) {
        fprintf(out, "%%ladder%d = OpLabel\n", ladder);
        for (int i = 1; i <= count; i++) {
            fprintf(out, "OpBranchConditional %%true %%%1$d %%%2$d %%%2$d = OpLabel\n", i,
                    ladder * count + i);
        }
        fputs("OpReturn\n", out);
    }
    for (int i = 1; i <= count; i++) {
        fprintf(out, "%%%d = OpLabel OpReturn\n", i);
    }
    fputs("OpFunctionEnd\n", out);
}

static void write_fall_throughs(FILE *out, int count)
{
    const int cases = count / 10;

    fputs(SHADER_MAIN TYPES MAIN, out);
    for (int first = 1; first <= count; first += cases) {
        fprintf(out, "OpSelectionMerge %%%1$d None OpSwitch %%one %%%1$d\n", count + first);
        for (int i = first; i < first + cases; i++) {
            fprintf(out, "%1$d %%%1$d\n", i);
        }
        for (int i = first; i < first + cases; i++) {
            fprintf(out, "%%%d = OpLabel OpBranch %%%d\n", i,
                    i + 1 < first + cases ? i + 1 : count + first);
        }
        fprintf(out, "%%%d = OpLabel\n", count + first);
    }
    fputs(END, out);
}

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

/* The function with this id; its block and its call take the next two. */
static void write_caller(FILE *out, int id, int callee, int variable)
{
    fprintf(out, "%%%d = OpFunction %%void None %%type %%%d = OpLabel\n", id, id + 1);
    fprintf(out, "%%%d = OpFunctionCall %%void %%%d OpStore %%%d %%one " END, id + 2, callee,
            variable);
}

/* Each entry point has a variable of its own, and calls into a different place of one ring of
 * functions, which all use the variable %1. A further entry point uses nothing. */
static void write_shared_call_graph(FILE *out, int count)
{
    const int entries = count / 2;
    const int ring = 2 * count;

    fputs(SHADER_MAIN, out);
    for (int i = 0; i < entries; i++) {
        fprintf(out, "OpEntryPoint GLCompute %%%d \"e%d\" %%1 %%%d\n", 5 * count + 3 * i, i, i + 2);
    }
    for (int i = 0; i < entries; i++) {
        fprintf(out, "OpExecutionMode %%%d LocalSize 1 1 1\n", 5 * count + 3 * i);
    }
    fputs(TYPES "%pointer = OpTypePointer Private %uint\n", out);
    for (int i = 1; i <= entries + 1; i++) {
        fprintf(out, "%%%d = OpVariable %%pointer Private\n", i);
    }
    fputs(MAIN END, out);
    for (int i = 0; i < count; i++) {
        write_caller(out, ring + 3 * i, ring + 3 * ((i + 1) % count), 1);
    }
    for (int i = 0; i < entries; i++) {
        write_caller(out, 5 * count + 3 * i, ring + 6 * i, i + 2);
    }
}

/* One entry point lists every variable, and calls a chain of functions that each use one of them.
 * A further entry point uses nothing. */
static void write_chained_variables(FILE *out, int count)
{
    const int variables = count / 2;

    fputs(SHADER_MAIN, out);
    fprintf(out, "OpEntryPoint GLCompute %%%d \"chain\"", count);
    for (int i = 1; i <= variables; i++) {
        fprintf(out, " %%%d", i);
    }
    fprintf(out, "\nOpExecutionMode %%%d LocalSize 1 1 1\n", count);
    fputs(TYPES "%pointer = OpTypePointer Private %uint\n", out);
    for (int i = 1; i <= variables; i++) {
        fprintf(out, "%%%d = OpVariable %%pointer Private\n", i);
    }
    fputs(MAIN END, out);
    for (int i = 0; i < count; i++) {
        write_caller(out, count + 3 * i, count + 3 * (i + 1 < count ? i + 1 : i), i / 2 + 1);
    }
}

static void write_entry_names(FILE *out, int count)
{
    fputs(SHADER, out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "OpEntryPoint GLCompute %%main \"entry_point_%d\"\n", i);
    }
    fputs("OpExecutionMode %main LocalSize 1 1 1\n" TYPES MAIN END, out);
}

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

const hostile_shape hostile_shapes[] = {
    {"a chain of blocks", write_chain},
    {"uses far from their definitions", write_distant_uses},
    {"unreachable blocks", write_unreachable_blocks},
    {"breaks to one merge block", write_breaks},
    {"parents of phis", write_phi_parents},
    {"selections nested 1,000 deep", write_deep_nests},
    {"one nest of selections in dead code", write_dead_nest},
    {"one nest of loops in a kernel", write_nested_loops},
    {"joins of two long paths", write_ladders},
    {"cases that fall through", write_fall_throughs},
    {"distinct types", write_distinct_types},
    {"nested arrays", write_nested_arrays},
    {"entry points that share a call graph", write_shared_call_graph},
    {"variables along a chain of calls", write_chained_variables},
    {"entry points of one function", write_entry_names},
    {"a large group with many targets", write_decoration_group},
    {NULL, NULL},
};

test_module assemble_hostile(const hostile_shape *shape, int count)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    shape->write(out, count);
    fclose(out);

    const test_module module = assemble(text);
    free(text);
    return module;
}
