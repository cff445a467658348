/* The full level gives spvValidate's verdict on random call graphs, recursive ones included. */
#include <stdio.h>

#include "verdict.h"

/* For a longer search, compile with other values. */
#ifndef ROUNDS
#define ROUNDS 400
#define SEED 1
#endif

enum { MAX_ENTRIES = 4, MAX_FUNCTIONS = 12, MAX_VARIABLES = 64 };

/* The first functions are the entry points'. Each set is a mask. */
typedef struct call_graph {
    uint32_t entry_count, function_count, variable_count;
    uint32_t calls[MAX_FUNCTIONS];
    uint64_t uses[MAX_FUNCTIONS];
    uint32_t killer; /* the function that ends in OpKill, if there is one with this number */
} call_graph;

static call_graph make_call_graph(uint64_t *random)
{
    call_graph graph = {.entry_count = 1 + random_below(random, MAX_ENTRIES)};
    const uint32_t helper_count = 1 + random_below(random, MAX_FUNCTIONS - graph.entry_count);

    graph.function_count = graph.entry_count + helper_count;
    graph.variable_count = 1 + random_below(random, MAX_VARIABLES);
    graph.killer = random_below(random, 3 * graph.function_count);
    for (uint32_t i = 0; i < graph.function_count; i++) {
        for (uint32_t count = random_below(random, 3); count != 0; count--) {
            graph.calls[i] |= 1u << (graph.entry_count + random_below(random, helper_count));
        }
        for (uint32_t count = random_below(random, 4); count != 0; count--) {
            graph.uses[i] |= 1ull << random_below(random, graph.variable_count);
        }
    }
    return graph;
}

/* NOLINTNEXTLINE(misc-no-recursion): the graph is small */
static uint64_t uses_below(const call_graph *graph, uint32_t function, uint32_t *visited)
{
    uint64_t uses = graph->uses[function];

    *visited |= 1u << function;
    for (uint32_t i = 0; i < graph->function_count; i++) {
        if (((graph->calls[function] & ~*visited) >> i & 1) != 0) {
            uses |= uses_below(graph, i, visited);
        }
    }
    return uses;
}

/* Each interface lists what is used, but now and then drops or adds a variable. */
static void put_entry_points(FILE *out, const call_graph *graph, uint64_t *random)
{
    for (uint32_t entry = 0; entry <= graph->entry_count; entry++) {
        const uint32_t function = entry % graph->entry_count;
        uint32_t visited = 0;
        const uint64_t uses = uses_below(graph, function, &visited);

        fprintf(out, "OpEntryPoint %s %%f%u \"e%u\"", function == 0 ? "Fragment" : "Vertex",
                function, entry);
        for (uint32_t i = 0; i < graph->variable_count; i++) {
            if ((uses >> i & 1) != (random_below(random, 30) == 0)) {
                fprintf(out, " %%v%u", i);
            }
        }
        fputc('\n', out);
    }
    fputs("OpExecutionMode %f0 OriginUpperLeft\n", out);
}

static void put_function(FILE *out, const call_graph *graph, uint32_t function)
{
    fprintf(out, "%%f%1$u = OpFunction %%void None %%type %%b%1$u = OpLabel\n", function);
    for (uint32_t i = 0; i < MAX_VARIABLES; i++) {
        if ((graph->uses[function] >> i & 1) != 0) {
            fprintf(out, "OpStore %%v%u %%zero\n", i);
        }
        if (i < MAX_FUNCTIONS && (graph->calls[function] >> i & 1) != 0) {
            fprintf(out, "%%c%1$u_%2$u = OpFunctionCall %%void %%f%2$u\n", function, i);
        }
    }
    fprintf(out, "%s OpFunctionEnd\n", function == graph->killer ? "OpKill" : "OpReturn");
}

Test(call_graph, agrees_on_random_call_graphs)
{
    uint64_t random = SEED;
    int valid_count = 0;

    for (int round = 0; round < ROUNDS; round++) {
        const call_graph graph = make_call_graph(&random);
        char *text = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&text, &size);

        fputs("OpCapability Shader OpMemoryModel Logical GLSL450\n", out);
        put_entry_points(out, &graph, &random);
        fputs("%void = OpTypeVoid %type = OpTypeFunction %void %uint = OpTypeInt 32 0\n"
              "%zero = OpConstant %uint 0 %pointer = OpTypePointer Private %uint\n",
              out);
        for (uint32_t i = 0; i < graph.variable_count; i++) {
            fprintf(out, "%%v%u = OpVariable %%pointer Private\n", i);
        }
        for (uint32_t i = 0; i < graph.function_count; i++) {
            put_function(out, &graph, i);
        }
        fclose(out);
        valid_count += expect_reference_verdict(text, NULL);
        free(text);
    }
    cr_expect(valid_count > ROUNDS / 10 && valid_count < ROUNDS * 9 / 10, "%d valid", valid_count);
}
