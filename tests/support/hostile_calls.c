/* Hostile shapes of entry points and what they reach. */
#include "hostile_text.h"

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

/* In a dense graph of nodes numbered from 0, the one that `node` reaches by its `edge`: the two
 * before it, and then others that are scattered below. */
static int dense_target(int node, int edge)
{
    const uint32_t scattered = (uint32_t)(node * 64 + edge) * 2654435761u >> 8;

    return edge < 2 && edge < node ? node - 1 - edge : (int)(scattered % (uint32_t)node);
}

static void list_ids(FILE *out, int first, int last)
{
    for (int id = first; id <= last; id++) {
        fprintf(out, " %%%d", id);
    }
    fputc('\n', out);
}

static void write_private_variables(FILE *out, int count)
{
    fputs(TYPES "%pointer = OpTypePointer Private %uint\n", out);
    define_ids(out, 1, count, "OpVariable %pointer Private");
}

/* One non-semantic instruction names every variable, and a dense graph of others leads to it. */
static void write_note_graph(FILE *out, int count)
{
    const int nodes = count / 25;

    fputs("OpCapability Shader %notes = OpExtInstImport \"NonSemantic.Notes\"\n"
          "OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main \"main\"\n",
          out);
    write_private_variables(out, count / 2);
    fprintf(out, "%%%d = OpExtInst %%void %%notes 1", count);
    list_ids(out, 1, count / 2);
    for (int node = 1; node < nodes; node++) {
        fprintf(out, "%%%d = OpExtInst %%void %%notes 1", count + node);
        for (int edge = 0; edge < 64; edge++) {
            fprintf(out, " %%%d", count + dense_target(node, edge));
        }
        fputc('\n', out);
    }
    for (int top = 0; top < 2; top++) {
        fprintf(out, "%%top%d = OpExtInst %%void %%notes 1", top);
        list_ids(out, count, count + nodes - 1);
    }
    fputs(MAIN END, out);
}

/* The lowest function of a dense call graph uses all the variables. Each entry point lists them,
 * and the entry points make two calls to each function between them. One more uses nothing. */
static void write_dense_calls(FILE *out, int count, int variables, int entries)
{
    const int functions = count / 25;
    const int first_function = count;
    const int first_entry = 2 * count;
    const int calls = entries < 2 * functions ? 2 * functions / entries : 1;
    int id = 3 * count;

    fputs(SHADER_MAIN, out);
    for (int i = 0; i < entries; i++) {
        fprintf(out, "OpEntryPoint GLCompute %%%d \"e%d\"", first_entry + i, i);
        list_ids(out, 1, variables);
    }
    write_private_variables(out, variables);
    fputs(MAIN END, out);
    for (int i = 0; i < functions; i++) {
        fprintf(out, "%%%d = OpFunction %%void None %%type %%%d = OpLabel\n", first_function + i,
                id++);
        for (int variable = 1; i == 0 && variable <= variables; variable++) {
            fprintf(out, "OpStore %%%d %%one\n", variable);
        }
        for (int edge = 0; i != 0 && edge < 32; edge++) {
            fprintf(out, "%%%d = OpFunctionCall %%void %%%d\n", id++,
                    first_function + dense_target(i, edge));
        }
        fputs(END, out);
    }
    for (int i = 0; i < entries; i++) {
        fprintf(out, "%%%d = OpFunction %%void None %%type %%%d = OpLabel\n", first_entry + i,
                id++);
        for (int call = 0; call < calls; call++) {
            fprintf(out, "%%%d = OpFunctionCall %%void %%%d\n", id++,
                    first_function + (i * calls + call) % functions);
        }
        fputs(END, out);
    }
}

static void write_variables_under_calls(FILE *out, int count)
{
    write_dense_calls(out, count, count / 2, 2);
}

static void write_entries_over_calls(FILE *out, int count)
{
    write_dense_calls(out, count, 4, count / 2);
}

static void write_shared_block(FILE *out, int count)
{
    fputs(SHADER, out);
    for (int i = 0; i < count / 2; i++) {
        fprintf(out, "OpEntryPoint Vertex %%main \"e%d\" %%output\n", i);
    }
    fputs("OpDecorate %block Block\n", out);
    for (int i = 0; i < count / 10; i++) {
        fprintf(out, "OpMemberDecorate %%block %1$d Location %1$d\n", i);
    }
    fputs(TYPES "%block = OpTypeStruct", out);
    repeat_text(out, " %uint", count / 10);
    fputs(
        "\n%pointer = OpTypePointer Output %block %output = OpVariable %pointer Output\n" MAIN END,
        out);
}

/* Entry points that clspv's reflection describes, spread over the functions from %1. */
static void write_kernels(FILE *out, int count, int functions)
{
    fputs("OpCapability Shader %clspv = OpExtInstImport \"NonSemantic.ClspvReflection.5\"\n"
          "OpMemoryModel Logical GLSL450\n",
          out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "OpEntryPoint GLCompute %%%d \"k%d\"\n", 1 + i % functions, i);
    }
    for (int i = 0; i < count; i++) {
        fprintf(out, "%%%d = OpString \"k%d\"\n", 2 * count + 1 + i, i);
    }
    fputs(TYPES, out);
    for (int i = 1; i <= functions; i++) {
        fprintf(out, "%%%d = OpFunction %%void None %%type %%%d = OpLabel " END, i, count + i);
    }
    for (int i = 0; i < count; i++) {
        fprintf(out, "%%%d = OpExtInst %%void %%clspv !%d %%%d %%%d\n", 3 * count + 1 + i,
                SPVW_CLSPV_KERNEL, 1 + i % functions, 2 * count + 1 + i);
    }
}

static void write_distinct_kernels(FILE *out, int count)
{
    write_kernels(out, count / 2, count / 2);
}

static void write_kernels_of_one_function(FILE *out, int count)
{
    write_kernels(out, count / 2, 1);
}

const hostile_shape hostile_calls[] = {
    {"entry points that share a call graph", write_shared_call_graph, HOSTILE_CHECK},
    {"variables along a chain of calls", write_chained_variables, HOSTILE_CHECK},
    {"entry points of one function", write_entry_names, HOSTILE_CHECK},
    {"variables under a dense non-semantic graph", write_note_graph, HOSTILE_CHECK},
    {"variables under a dense call graph", write_variables_under_calls, HOSTILE_CHECK},
    {"entry points over a dense call graph", write_entries_over_calls, HOSTILE_CHECK},
    {"entry points that share a wide block", write_shared_block, HOSTILE_CHECK},
    {"clspv kernels", write_distinct_kernels, HOSTILE_CHECK},
    {"clspv kernels of one function", write_kernels_of_one_function, HOSTILE_CHECK},
    {NULL, NULL, HOSTILE_CHECK},
};
