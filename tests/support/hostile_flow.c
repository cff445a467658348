/* Hostile shapes of control flow. */
#include "hostile_text.h"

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

const hostile_shape hostile_flow[] = {
    {"a chain of blocks", write_chain, HOSTILE_CHECK},
    {"uses far from their definitions", write_distant_uses, HOSTILE_CHECK},
    {"unreachable blocks", write_unreachable_blocks, HOSTILE_CHECK},
    {"breaks to one merge block", write_breaks, HOSTILE_CHECK},
    {"parents of phis", write_phi_parents, HOSTILE_CHECK},
    {"selections nested 1,000 deep", write_deep_nests, HOSTILE_CHECK},
    {"one nest of selections in dead code", write_dead_nest, HOSTILE_CHECK},
    {"one nest of loops in a kernel", write_nested_loops, HOSTILE_CHECK},
    {"joins of two long paths", write_ladders, HOSTILE_CHECK},
    {"cases that fall through", write_fall_throughs, HOSTILE_CHECK},
    {"empty blocks, byte-swapped", write_unreachable_blocks, HOSTILE_CHECK_SWAPPED},
    {NULL, NULL, HOSTILE_CHECK},
};
