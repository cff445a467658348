/* Hostile shapes of buffers and interfaces, for a Vulkan target. */
#include "hostile_text.h"

#define COMPUTE_MAIN SHADER_MAIN "OpExecutionMode %main LocalSize 1 1 1\n"
#define NUMBERS TYPES "%pair = OpTypeVector %uint 2 %most = OpConstant %uint 4294967295\n"

enum { DEPTH = 250 };

/* Towers of structures. Each level has the one below twice, so a walk would double at each. */
static void write_shared_structures(FILE *out, int count)
{
    fputs(COMPUTE_MAIN, out);
    for (int i = 1; i <= count; i++) {
        fprintf(out, "OpMemberDecorate %%%1$d 0 Offset 0 OpMemberDecorate %%%1$d 1 Offset 0\n", i);
        if (i % DEPTH == 0) {
            fprintf(out, "OpDecorate %%%d Block\n", i);
        }
    }
    fputs(TYPES "%empty = OpTypeStruct\n", out);
    for (int i = 1; i <= count; i++) {
        fprintf(out,
                i % DEPTH == 1 ? "%%%1$d = OpTypeStruct %%empty %%empty\n"
                               : "%%%1$d = OpTypeStruct %%%2$d %%%2$d\n",
                i, i - 1);
    }
    for (int i = DEPTH; i <= count; i += DEPTH) {
        fprintf(out, "%%%2$d = OpTypePointer PushConstant %%%1$d\n", i, count + i);
        fprintf(out, "%%%2$d = OpVariable %%%1$d PushConstant\n", count + i, count + i - 1);
    }
    fputs(MAIN END, out);
}

/* Many variables hold a huge array of a deep nest of arrays around a wide structure. */
static void write_huge_arrays(FILE *out, int count)
{
    const int width = count / 10;

    fputs(COMPUTE_MAIN "OpDecorate %block Block OpMemberDecorate %block 0 Offset 0\n", out);
    for (int i = 0; i < width; i++) {
        fprintf(out, "OpMemberDecorate %%1 %d Offset %d\n", i, 8 * (width - 1 - i));
    }
    for (int i = 2; i <= count; i++) {
        fprintf(out, "OpDecorate %%%d ArrayStride %d\n", i, 8 * width + 8);
    }
    fputs(NUMBERS "%1 = OpTypeStruct", out);
    repeat_text(out, " %pair", width);
    for (int i = 2; i <= count; i++) {
        fprintf(out, "\n%%%d = OpTypeArray %%%d %s", i, i - 1, i < count ? "%one" : "%most");
    }
    fprintf(out, "\n%%block = OpTypeStruct %%%d %%pointer = OpTypePointer PushConstant %%block\n",
            count);
    define_ids(out, count + 1, count + count / 2, "OpVariable %pointer PushConstant");
    fputs(MAIN END, out);
}

/* Outputs that fill nearly 2^32 locations, in falling order, four to each location. */
static void write_many_locations(FILE *out, int count)
{
    const int variables = count / 2;
    const uint32_t length = UINT32_MAX / (uint32_t)(variables / 4);

    fputs(SHADER "OpEntryPoint Vertex %main \"main\"", out);
    for (int i = variables; i > 0; i--) {
        fprintf(out, " %%%d", i);
    }
    for (int i = 0; i < variables; i++) {
        fprintf(out, "\nOpDecorate %%%1$d Location %2$u OpDecorate %%%1$d Component %3$d", i + 1,
                (uint32_t)(i / 4) * length, i % 4);
    }
    fprintf(out, "\n%s%%length = OpConstant %%uint %u\n", TYPES, length);
    fputs("%array = OpTypeArray %uint %length %pointer = OpTypePointer Output %array\n", out);
    define_ids(out, 1, variables, "OpVariable %pointer Output");
    fputs(MAIN END, out);
}

/* Entry points of two models take turns to list one wide block. */
static void write_shared_interface(FILE *out, int count)
{
    const int width = count / 10;

    fputs("OpCapability Tessellation " SHADER, out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "OpEntryPoint %s %%main \"e%d\" %%output\n",
                i % 2 ? "Vertex" : "TessellationEvaluation", i);
    }
    fputs("OpDecorate %block Block\n", out);
    for (int i = 0; i < width; i++) {
        fprintf(out, "OpMemberDecorate %%block %d Location %d\n", i, width - i);
    }
    fputs(TYPES "%block = OpTypeStruct", out);
    repeat_text(out, " %uint", width);
    fputs(
        "\n%pointer = OpTypePointer Output %block %output = OpVariable %pointer Output\n" MAIN END,
        out);
}

/* The shortest definitions that a target measures. */
static void write_short_structures(FILE *out, int count)
{
    fputs(COMPUTE_MAIN TYPES, out);
    define_ids(out, 1, count, "OpTypeStruct %uint");
    fputs(MAIN END, out);
}

/* One group makes every variable a built-in, and many entry points list the first. */
static void write_built_ins(FILE *out, int count)
{
    count /= 2; /* within the limit on global variables */
    fputs(SHADER, out);
    for (int i = 0; i < count / 16; i++) {
        fprintf(out, "OpEntryPoint Vertex %%main \"e%d\" %%1\n", i);
    }
    fputs("OpDecorate %group BuiltIn VertexIndex %group = OpDecorationGroup", out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s %%%d", i % 1000 == 0 ? "\nOpGroupDecorate %group" : "", i + 1);
    }
    fputs("\n" TYPES "%pointer = OpTypePointer Input %uint\n", out);
    define_ids(out, 1, count, "OpVariable %pointer Input");
    fputs(MAIN "%index = OpLoad %uint %1\n" END, out);
}

const hostile_shape hostile_layouts[] = {
    {"Vulkan: deep, shared structures", write_shared_structures, HOSTILE_CHECK_VULKAN},
    {"Vulkan: huge arrays of a wide structure", write_huge_arrays, HOSTILE_CHECK_VULKAN},
    {"Vulkan: nearly 2^32 locations", write_many_locations, HOSTILE_CHECK_VULKAN},
    {"Vulkan: entry points on one block", write_shared_interface, HOSTILE_CHECK_VULKAN},
    {"Vulkan: structures of one member", write_short_structures, HOSTILE_CHECK_VULKAN},
    {"Vulkan: many built-ins", write_built_ins, HOSTILE_CHECK_VULKAN},
    {NULL, NULL, HOSTILE_CHECK},
};
