/* The full level gives spvValidate's verdict on random control-flow graphs: structured ones,
 * structured ones with a few edits, and arbitrary ones. */
#include <stdio.h>

#include "verdict.h"

/* For a longer search, compile with other values. */
#ifndef ROUNDS
#define ROUNDS 1500
#define SEED 1
#endif

enum { MAX_BLOCKS = 96, MAX_TARGETS = 5, NONE = -1 };

typedef struct block {
    int merge, continue_target; /* or NONE */
    bool is_switch;
    int target_count;
    int targets[MAX_TARGETS];
} block;

typedef struct graph {
    uint64_t random;
    int count, limit;
    block blocks[MAX_BLOCKS];
    int layout[MAX_BLOCKS];
    int placed_count;
    bool placed[MAX_BLOCKS];
} graph;

/* Where a region may branch to, beside its end; or NONE. */
typedef struct exits {
    int loop_merge, continue_target, switch_merge;
    bool may_return;
} exits;

static int pick(graph *g, int limit)
{
    return (int)random_below(&g->random, (uint32_t)limit);
}

static int add_block(graph *g)
{
    g->blocks[g->count] = (block){.merge = NONE, .continue_target = NONE};
    return g->count++;
}

static void add_target(graph *g, int from, int to)
{
    g->blocks[from].targets[g->blocks[from].target_count++] = to;
}

static int pick_exit(graph *g, exits out, int otherwise)
{
    const int choices[] = {out.loop_merge, out.continue_target, out.switch_merge};
    const int choice = choices[pick(g, 3)];

    return choice != NONE ? choice : otherwise;
}

static void fill_region(graph *g, int start, int end, exits out);

/* NOLINTNEXTLINE(misc-no-recursion): the graph is small */
static int add_region(graph *g, int end, exits out)
{
    const int start = add_block(g);

    fill_region(g, start, end, out);
    return start;
}

static void fill_selection(graph *g, int header, int merge, exits out)
{
    for (int arm = 0; arm < 2; arm++) {
        add_target(g, header,
                   pick(g, 4) == 0 ? pick_exit(g, out, merge) : add_region(g, merge, out));
    }
}

static void fill_switch(graph *g, int header, int merge, exits out)
{
    block *b = &g->blocks[header];
    int next = merge;

    out.switch_merge = merge;
    b->is_switch = true;
    b->target_count = 1 + pick(g, MAX_TARGETS);
    for (int i = b->target_count; i-- > 0;) {
        next = pick(g, 5) == 0 ? next : add_region(g, pick(g, 2) ? next : merge, out);
        b->targets[i] = next;
    }
}

static void fill_loop(graph *g, int header, int merge, exits out)
{
    const int last = pick(g, 5) == 0 ? header : add_block(g);
    const int continue_target =
        last == header || pick(g, 2) ? last : add_region(g, last, (exits){NONE, NONE, NONE, false});

    g->blocks[header].continue_target = continue_target;
    if (last != header) {
        const exits inside = {merge, continue_target, NONE, out.may_return};

        add_target(g, header, add_region(g, continue_target, inside));
        if (pick(g, 2)) {
            add_target(g, header, pick_exit(g, inside, merge));
        }
    }
    add_target(g, last, header);
    if (pick(g, 2)) {
        add_target(g, last, merge);
    }
}

/* Ends the block `start`, and adds blocks that lead from it to `end`, or return if that is NONE. */
/* NOLINTNEXTLINE(misc-no-recursion): the graph is small */
static void fill_region(graph *g, int start, int end, exits out)
{
    static void (*const fillers[])(graph *, int, int, exits) = {fill_selection, fill_switch,
                                                                fill_loop};
    const int kind = g->count < g->limit ? pick(g, 7) : 4 + pick(g, 3);

    if (kind < 3) {
        const int merge = g->blocks[start].merge = add_block(g);

        fillers[kind](g, start, merge, out);
        fill_region(g, merge, end, out);
    } else if (kind == 3) {
        const int next = add_region(g, end, out);

        add_target(g, start, next);
        add_target(g, start, pick_exit(g, out, next));
    } else if (end != NONE && (kind != 4 || !out.may_return || pick(g, 2))) {
        add_target(g, start, kind == 5 ? pick_exit(g, out, end) : end);
    }
}

static void edit(graph *g)
{
    block *b = &g->blocks[pick(g, g->count)];
    const int other = 1 + pick(g, g->count - 1);

    switch (pick(g, 8)) {
    case 0:
        b->merge = pick(g, 2) ? other : NONE;
        break;
    case 1:
        b->continue_target = pick(g, 2) ? other : NONE;
        break;
    case 2:
        b->target_count -= b->target_count != 0;
        break;
    case 3:
        b->targets[b->target_count % MAX_TARGETS] = other;
        b->target_count += b->target_count < MAX_TARGETS;
        break;
    default:
        b->targets[pick(g, b->target_count + (b->target_count == 0))] = other;
    }
}

static void make_structured(graph *g)
{
    g->limit = 3 + pick(g, 14);
    add_block(g);
    add_target(g, 0, add_region(g, NONE, (exits){NONE, NONE, NONE, true}));
    for (int spare = pick(g, 3); spare != 0; spare--) {
        add_block(g);
    }
    for (int edits = pick(g, 4); edits != 0; edits--) {
        edit(g);
    }
}

static void make_arbitrary(graph *g, int limit)
{
    for (int count = 2 + pick(g, limit); count != 0; count--) {
        add_block(g);
    }
    for (int i = 0; i < g->count; i++) {
        for (int targets = pick(g, 4) == 0 ? pick(g, 4) : 1 + pick(g, 2); targets != 0; targets--) {
            add_target(g, i, 1 + pick(g, g->count - 1));
        }
        if (pick(g, 3) == 0 && limit < 10) {
            g->blocks[i].merge = 1 + pick(g, g->count - 1);
            g->blocks[i].continue_target = pick(g, 2) ? 1 + pick(g, g->count - 1) : NONE;
        }
    }
}

/* Any search's pre-order puts each block after its dominators. */
/* NOLINTNEXTLINE(misc-no-recursion): the graph is small */
static void place(graph *g, int index)
{
    if (!g->placed[index]) {
        g->placed[index] = true;
        g->layout[g->placed_count++] = index;
        for (int i = 0; i < g->blocks[index].target_count; i++) {
            place(g, g->blocks[index].targets[i]);
        }
    }
}

static void lay_out(graph *g)
{
    for (int i = 0; i < g->count; i++) {
        place(g, i);
    }
    if (pick(g, 4) == 0) {
        int *a = &g->layout[1 + pick(g, g->count - 1)];
        int *b = &g->layout[1 + pick(g, g->count - 1)];
        const int kept = *a;

        *a = *b;
        *b = kept;
    }
}

static bool branches_to(const block *b, int target)
{
    for (int i = 0; i < b->target_count; i++) {
        if (b->targets[i] == target) {
            return true;
        }
    }
    return false;
}

/* About once a function, `usual` gives way to any number below `limit`. */
static int mostly(graph *g, int usual, int limit)
{
    return pick(g, 3 * g->count) == 0 ? pick(g, limit) : usual;
}

static void put_values(FILE *out, graph *g, int position)
{
    const int index = g->layout[position];

    if (position != 0 && pick(g, 3) == 0) {
        fprintf(out, "%%p%d = OpPhi %%uint", index);
        for (int i = 0; i < g->count; i++) {
            if (branches_to(&g->blocks[i], index)) {
                fprintf(out, " %%v%d %%b%d", mostly(g, i, g->count), mostly(g, i, g->count));
            }
        }
    }
    if (position == 0) {
        fputs("%v0 = OpCopyObject %uint %zero\n", out);
    } else {
        fprintf(out, " %%v%d = OpCopyObject %%uint %%v%d\n", index,
                g->layout[mostly(g, 0, position)]);
    }
}

static void put_tail(FILE *out, const block *b)
{
    const bool is_switch = b->target_count > 2 || (b->is_switch && b->target_count != 0);

    if (b->merge != NONE && b->continue_target != NONE && b->target_count != 0 && !is_switch) {
        fprintf(out, "OpLoopMerge %%b%d %%b%d None ", b->merge, b->continue_target);
    } else if (b->merge != NONE && (is_switch || b->target_count == 2)) {
        fprintf(out, "OpSelectionMerge %%b%d None ", b->merge);
    }
    fputs(is_switch              ? "OpSwitch %zero"
          : b->target_count == 2 ? "OpBranchConditional %true"
          : b->target_count == 1 ? "OpBranch"
                                 : "OpReturn",
          out);
    for (int i = 0; i < b->target_count; i++) {
        if (is_switch && i != 0) {
            fprintf(out, " %d", i);
        }
        fprintf(out, " %%b%d", b->targets[i]);
    }
    fputc('\n', out);
}

static char *module_text(graph *g, const char *head)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    fprintf(out,
            ".version 1.3 %s\n"
            "%%void = OpTypeVoid %%type = OpTypeFunction %%void %%bool = OpTypeBool\n"
            "%%uint = OpTypeInt 32 0 %%true = OpConstantTrue %%bool %%zero = OpConstant %%uint 0\n"
            "%%main = OpFunction %%void None %%type\n",
            head);
    for (int position = 0; position < g->count; position++) {
        fprintf(out, "%%b%d = OpLabel ", g->layout[position]);
        put_values(out, g, position);
        put_tail(out, &g->blocks[g->layout[position]]);
    }
    fputs("OpFunctionEnd\n", out);
    fclose(out);
    return text;
}

/* A header that is its own continue target must be its own back-edge block. The reference also
 * lets the back edge come from beyond the merge block, if nothing there ever ends. */
static bool may_loop_through_merge(const graph *g)
{
    for (int i = 0; i < g->count; i++) {
        if (g->blocks[i].continue_target == i && !branches_to(&g->blocks[i], i)) {
            return true;
        }
    }
    return false;
}

/* `arbitrary_limit` bounds the blocks of an arbitrary graph; 0 asks for structured ones. */
static void compare_graphs(const char *head, int arbitrary_limit)
{
    uint64_t random = SEED;
    int valid_count = 0;

    for (int round = 0; round < ROUNDS; round++) {
        graph g = {.random = random};

        if (arbitrary_limit != 0) {
            make_arbitrary(&g, arbitrary_limit);
        } else {
            make_structured(&g);
        }
        lay_out(&g);
        char *text = module_text(&g, head);
        valid_count += expect_reference_verdict(
            text, may_loop_through_merge(&g) ? "back-edge-beyond-merge" : NULL);
        random = g.random;
        free(text);
    }
    cr_expect(valid_count > ROUNDS / 100 && valid_count < ROUNDS * 9 / 10, "%d valid", valid_count);
}

#define SHADER "OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main \"main\""

Test(control_flow, agrees_on_nearly_structured_shaders)
{
    compare_graphs("OpCapability Shader " SHADER, 0);
}

Test(control_flow, agrees_on_small_arbitrary_shaders)
{
    compare_graphs("OpCapability Shader " SHADER, 5);
}

Test(control_flow, agrees_under_maximal_reconvergence)
{
    compare_graphs("OpCapability Shader OpExtension \"SPV_KHR_maximal_reconvergence\" " SHADER
                   " OpExecutionMode %main MaximallyReconvergesKHR",
                   0);
}

Test(control_flow, agrees_on_irreducible_kernels)
{
    compare_graphs("OpCapability Kernel OpCapability Addresses OpMemoryModel Physical32 OpenCL "
                   "OpEntryPoint Kernel %main \"main\"",
                   40);
}
