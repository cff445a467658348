/* Branches, phis, dominance and structured control flow at the full level. */
#include <stdio.h>

#include "snippet.h"

#define CODE(name) SPVW_CODE_##name
#define AT(block) " %" #block " = OpLabel "
#define GO(block) " OpBranch %" #block " "
#define EITHER(a, b) " OpBranchConditional %true %" #a " %" #b " "
#define MERGE(merge) " OpSelectionMerge %" #merge " None "
#define LOOP(merge, target) " OpLoopMerge %" #merge " %" #target " None "
#define HEADER(merge, target) GO(header) AT(header) LOOP(merge, target)
#define SWITCH(targets) " OpSwitch %int_0 " targets " "
#define RETURN " OpReturn "
#define HERE " >> "

static const snippet kernel = {.model = "Kernel"};

Test(full_control_flow, branches_take_the_right_operands)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = EITHER(a, a) AT(a)},
        {CODE(BRANCH_TARGET), .body = HERE EITHER(a, a) AT(a), .head = ".version 1.6"},
        {CODE(BRANCH_TARGET), .body = GO(a) AT(a) HERE GO(entry) AT(b)},
        {ACCEPTED, .body = "OpBranchConditional %true %a %b 1 2" AT(a) RETURN AT(b)},
        {CODE(OPERAND_TYPE), .body = ">> OpBranchConditional %uint_1 %a %a" AT(a)},
        {CODE(OPERAND_TYPE), .body = ">> OpBranchConditional %a_v2bool %a %a" AT(a)},
        {CODE(OPERAND_TYPE), .body = ">> OpSwitch %float_1 %a" AT(a)},
        {ACCEPTED, .head = "OpCapability Int64",
         .globals = "%long = OpTypeInt 64 0 %wide = OpConstant %long 1",
         .body = "OpSwitch %wide %a 1 %b 2 %a" AT(a) RETURN AT(b)},
    };
    expect_snippets(&kernel, cases);
}

Test(full_control_flow, loop_controls_agree)
{
#define CONTROLLED(control)                                                                        \
    .head = ".version 1.4", .body = GO(a) AT(a) ">> OpLoopMerge %m %a " control EITHER(a, m) AT(m)
    static const snippet cases[] = {
        {ACCEPTED, CONTROLLED("Unroll|PeelCount 2")},
        {CODE(OPERAND_VALUE), CONTROLLED("Unroll|DontUnroll")},
        {CODE(OPERAND_VALUE), CONTROLLED("DontUnroll|PeelCount 2")},
        {CODE(OPERAND_VALUE), CONTROLLED("DontUnroll|PartialCount 2")},
        {ACCEPTED, CONTROLLED("MinIterations|IterationMultiple 0 1")},
        {CODE(OPERAND_VALUE), CONTROLLED("MinIterations|IterationMultiple 1 0")},
    };
    expect_snippets(NULL, cases);
}

Test(full_control_flow, phis_name_each_predecessor_once)
{
#define JOINING(phi)                                                                               \
    .body = EITHER(a, m) AT(a) "%x = OpCopyObject %uint %uint_1" GO(m) AT(m) ">> %p = OpPhi " phi
    static const snippet cases[] = {
        {ACCEPTED, JOINING("%uint %x %a %uint_0 %entry")},
        {CODE(PHI_PARENTS), JOINING("%uint %x %a")},
        {CODE(PHI_PARENTS), JOINING("%uint %x %a %x %a")},
        {CODE(PHI_PARENTS), JOINING("%uint %x %a %x %m")},
        {CODE(NOT_DOMINATED), JOINING("%uint %x %a %x %entry")},
        {CODE(OPERAND_TYPE), JOINING("%uint %x %a %float_0 %entry")},
        {ACCEPTED, .body = EITHER(m, m) AT(m) "%p = OpPhi %uint %uint_0 %entry"},
        {ACCEPTED, .body = RETURN AT(dead) "%p = OpPhi %uint"},
        {CODE(RESULT_TYPE), .body = RETURN AT(dead) ">> %p = OpPhi %void"},
        {ACCEPTED, .body = GO(a) AT(a) "%p = OpPhi %uint %uint_0 %entry %later %a "
                                       "%later = OpCopyObject %uint %p" EITHER(a, b) AT(b)},
    };
    expect_snippets(&kernel, cases);
}

Test(full_control_flow, phis_choose_only_some_types)
{
#define CHOOSING(type)                                                                             \
    .globals = "%type = " type " %value = OpUndef %type",                                          \
    .body = GO(a) AT(a) ">> %p = OpPhi %type %value %entry"
#define ADDRESSES ".version 1.5 OpCapability PhysicalStorageBufferAddresses"
    static const snippet cases[] = {
        {CODE(RESULT_TYPE), CHOOSING("OpTypeSampler")},
        {ACCEPTED, CHOOSING("OpTypeSampler"), .model = "Kernel"},
        {ACCEPTED, CHOOSING("OpTypePointer PhysicalStorageBuffer %int"), .head = ADDRESSES,
         .memory = "PhysicalStorageBuffer64 GLSL450"},
        {CODE(USE_NEEDS_FEATURE), CHOOSING("OpTypePointer PhysicalStorageBuffer %int"),
         .head = ADDRESSES},
    };
    expect_snippets(NULL, cases);
}

Test(full_control_flow, definitions_dominate_uses_and_blocks_follow_their_dominators)
{
#define DEFINE " %x = OpCopyObject %uint %uint_1 "
#define USE " %y = OpCopyObject %uint %x "
    static const snippet cases[] = {
        {ACCEPTED, .body = GO(a) AT(a) DEFINE EITHER(b, c) AT(b) GO(c) AT(c) USE},
        {CODE(NOT_DOMINATED), .body = EITHER(a, b) AT(a) DEFINE GO(b) AT(b) HERE USE},
        {CODE(NOT_DOMINATED), .body = EITHER(a, b) AT(a) DEFINE RETURN AT(b) HERE USE},
        {CODE(NOT_DOMINATED), .body = GO(b) AT(dead) DEFINE GO(b) AT(b) HERE USE},
        {ACCEPTED, .body = EITHER(a, b) AT(a) DEFINE RETURN AT(b) RETURN AT(dead) USE},
        {CODE(BLOCK_ORDER), .body = GO(a) HERE AT(b) RETURN AT(a) GO(b) AT(dead)},
        {ACCEPTED, .body = EITHER(a, b) AT(b) GO(a) AT(a) EITHER(b, c) AT(c)},
    };
    expect_snippets(&kernel, cases);
}

Test(full_control_flow, headers_own_their_merge_blocks)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = MERGE(m) EITHER(a, b) AT(a) RETURN AT(b) RETURN AT(m)},
        {CODE(MERGE_BLOCK),
         .body = MERGE(m) EITHER(a, m) AT(a) HERE MERGE(m) EITHER(b, m) AT(b) GO(m) AT(m)},
        {CODE(MERGE_BLOCK),
         .body = MERGE(m) EITHER(a, n) AT(a) HERE MERGE(n) EITHER(n, n) AT(n) GO(m) AT(m)},
        {CODE(MERGE_BLOCK), .body = HERE MERGE(entry) EITHER(a, a) AT(a)},
        {CODE(MERGE_BLOCK), .body = GO(a) AT(a) HERE LOOP(m, m) GO(m) AT(m)},
        {CODE(MERGE_BLOCK), .body = GO(a) AT(a) HERE LOOP(a, c) GO(c) AT(c)},
        {CODE(MERGE_BLOCK), .body = GO(c) AT(dead) HERE LOOP(m, c) GO(m) AT(m) RETURN AT(c)},
        {CODE(UNSTRUCTURED_BRANCH), .body = HERE EITHER(a, b) AT(a) RETURN AT(b)},
        {CODE(UNSTRUCTURED_BRANCH), .body = HERE SWITCH("%a") AT(a)},
    };
    expect_snippets(NULL, cases);
}

Test(full_control_flow, loops_have_one_back_edge_at_the_end_of_their_continue_construct)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = HEADER(m, header) EITHER(header, m) AT(m)},
        {ACCEPTED, .body = HEADER(m, c) GO(a) AT(a) RETURN AT(c) GO(header) AT(m)},
        {ACCEPTED, .body = HEADER(m, c) GO(c) AT(c) MERGE(d) EITHER(a, d) AT(a) GO(d) AT(d)
                       EITHER(header, m) AT(m)},
        {CODE(BACK_EDGE), .body = GO(a) AT(a) HERE GO(a) AT(b)},
        {CODE(BACK_EDGE), .body = RETURN AT(dead) HERE GO(dead) AT(b)},
        {CODE(BACK_EDGE), .body = GO(a) HERE AT(a) LOOP(m, a) GO(m) AT(m)},
        {CODE(BACK_EDGE), .body = HEADER(m, c) GO(a) AT(a) HERE GO(header) AT(c) GO(header) AT(m)},
        {CODE(BACK_EDGE), .body = HEADER(m, header) GO(a) AT(a) HERE EITHER(header, m) AT(m)},
        {CODE(UNSTRUCTURED_BRANCH),
         .body = HEADER(m, c) GO(c) AT(c) HERE EITHER(d, m) AT(d) GO(header) AT(m)},
        {CODE(UNSTRUCTURED_BRANCH), .body = HEADER(m, c) GO(c) AT(c) MERGE(d) EITHER(a, d) AT(a)
                                        HERE RETURN AT(d) GO(header) AT(m)},
        {CODE(UNSTRUCTURED_BRANCH),
         .body = HEADER(m, c) GO(c) AT(c) HERE EITHER(header, a) AT(a) GO(m) AT(m)},
    };
    expect_snippets(NULL, cases);
}

Test(full_control_flow, constructs_are_left_only_by_structured_exits)
{
#define IN_LOOP(inside) .body = HEADER(m, c) GO(body) AT(body) inside AT(c) GO(header) AT(m)
    static const snippet cases[] = {
        {ACCEPTED, IN_LOOP(MERGE(n) EITHER(m, c) AT(n) EITHER(m, c))},
        {ACCEPTED,
         IN_LOOP(MERGE(n) SWITCH("%a") AT(a) MERGE(o) EITHER(n, m) AT(o) GO(c) AT(n) GO(c))},
        {CODE(UNSTRUCTURED_BRANCH), IN_LOOP(MERGE(n) HERE SWITCH("%n 1 %m") AT(n) GO(c))},
        {CODE(UNSTRUCTURED_BRANCH),
         IN_LOOP(LOOP(n, d) GO(a) AT(a) HERE GO(m) AT(d) GO(body) AT(n) GO(c))},
        {CODE(UNSTRUCTURED_BRANCH),
         IN_LOOP(LOOP(n, d) GO(a) AT(a) HERE GO(c) AT(d) GO(body) AT(n) GO(c))},
        {CODE(UNSTRUCTURED_BRANCH), .body = MERGE(m) EITHER(a, m) AT(a) MERGE(n) EITHER(b, n) AT(b)
                                        HERE GO(m) AT(n) GO(m) AT(m)},
        {CODE(UNSTRUCTURED_BRANCH), .body = MERGE(m) SWITCH("%a") AT(a) MERGE(n) SWITCH("%b") AT(b)
                                        HERE GO(m) AT(n) GO(m) AT(m)},
        {CODE(UNSTRUCTURED_BRANCH),
         .body = MERGE(m) EITHER(a, m) AT(a) RETURN AT(m) HERE GO(a) AT(b)},
    };
    expect_snippets(NULL, cases);
}

Test(full_control_flow, cases_fall_into_the_next)
{
#define A_INTO_B AT(a) GO(b) AT(b) GO(m) AT(m)
    static const snippet cases[] = {
        {ACCEPTED, .body = MERGE(m) SWITCH("%m 1 %a 2 %a 3 %b") A_INTO_B},
        {ACCEPTED, .body = MERGE(m) SWITCH("%b 1 %a") A_INTO_B},
        {CODE(CASE_FALL_THROUGH), .body = MERGE(m) HERE SWITCH("%m 1 %b 2 %a") A_INTO_B},
        {ACCEPTED, .body = MERGE(m) SWITCH("%a 1 %c 2 %b") AT(c) GO(a) A_INTO_B},
        {CODE(CASE_FALL_THROUGH),
         .body = MERGE(m) HERE SWITCH("%a 1 %b 2 %c") AT(c) GO(a) A_INTO_B},
        {CODE(CASE_FALL_THROUGH), .body = MERGE(m) SWITCH("%c 1 %a 2 %b") AT(c) GO(b) A_INTO_B},
        {CODE(CASE_FALL_THROUGH), .body = MERGE(m) SWITCH("%c 1 %a 2 %b") AT(c) HERE EITHER(a, b)
                                      AT(a) GO(m) AT(b) GO(m) AT(m)},
        {CODE(UNSTRUCTURED_BRANCH), .body = MERGE(m) SWITCH("%c 1 %a") AT(c) GO(b) A_INTO_B},
        {ACCEPTED, .body = MERGE(m) SWITCH("%m 1 %b 2 %c") AT(c) MERGE(a) EITHER(m, m) A_INTO_B},
    };
    expect_snippets(NULL, cases);
}

Test(full_control_flow, maximal_reconvergence_limits_joins)
{
#define MAXIMAL "OpExecutionMode %main MaximallyReconvergesKHR"
#define JOIN MERGE(m) EITHER(a, b) AT(a) GO(b) HERE AT(b) GO(m) AT(m)
    static const snippet shared = {.head = "OpExtension \"SPV_KHR_maximal_reconvergence\""};
    static const snippet cases[] = {
        {ACCEPTED, .body = JOIN},
        {CODE(UNSTRUCTURED_BRANCH), .body = JOIN, .interface = MAXIMAL},
        {ACCEPTED, .body = MERGE(m) EITHER(a, m) AT(a) GO(m) AT(m), .interface = MAXIMAL},
        {CODE(BRANCH_TARGET), .body = HERE EITHER(a, a) AT(a), .interface = MAXIMAL},
    };
    expect_snippets(&shared, cases);
}

typedef void body_writer(FILE *out, int count);

static void write_nest(FILE *out, int depth)
{
    for (int i = 1; i <= depth; i++) {
        fprintf(out, "OpSelectionMerge %%%1$d None OpSwitch %%int_0 %%%2$d %%%2$d = OpLabel\n",
                depth + i, i);
    }
    for (int i = depth; i >= 1; i--) {
        fprintf(out, "OpBranch %%%1$d %%%1$d = OpLabel\n", depth + i);
    }
}

static void write_cases(FILE *out, int count)
{
    fputs(MERGE(m) SWITCH("%m"), out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%d %%m\n", i);
    }
    fputs(AT(m), out);
}

static void expect_limit(body_writer *write, int limit)
{
    for (int count = limit; count <= limit + 1; count++) {
        char *body = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&body, &size);

        write(out, count);
        fclose(out);
        const snippet cases[] = {{count > limit ? CODE(UNIVERSAL_LIMIT) : ACCEPTED, .body = body}};
        expect_snippets(NULL, cases);
        free(body);
    }
}

Test(full_control_flow, nesting_and_cases_have_limits)
{
    expect_limit(write_nest, 1023);
    expect_limit(write_cases, 16383);
}
