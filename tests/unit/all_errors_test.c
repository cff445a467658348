/* Going on after a fault. */
#include <stdlib.h>
#include <string.h>

#include "snippet.h"

enum { MOST = 16 };

typedef struct fault_list {
    spvw_error errors[MOST];
    uint32_t count;
    uint32_t stop_after; /* or 0 */
} fault_list;

static spvw_flow keep(void *user, const spvw_error *error)
{
    fault_list *list = user;

    cr_assert_lt(list->count, MOST);
    list->errors[list->count++] = *error;
    return list->count == list->stop_after ? SPVW_STOP : SPVW_CONTINUE;
}

/* With dirty scratch of exactly the stated size. */
static fault_list check_all(test_module module, const char *target, uint32_t most,
                            uint32_t stop_after)
{
    const spvw_options options = {.struct_size = sizeof options,
                                  .target = target != NULL ? spvw_target_find(target) : NULL};
    const size_t size = spvw_check_all_scratch_size(module.words, module.byte_size, &options, most);
    void *scratch = memset(malloc(size), 0xA5, size);
    fault_list list = {.stop_after = stop_after};
    const spvw_status status = spvw_check_all(module.words, module.byte_size, &options, most, keep,
                                              &list, scratch, size, NULL);

    cr_assert_eq(status == SPVW_OK, list.count == 0);
    free(scratch);
    return list;
}

/* `rules` has the name of each fault's rule, or else of its code, and a blank after each. */
static void expect_faults(snippet parts, const char *rules)
{
    const test_module module = assemble_snippet(&parts);
    const fault_list list = check_all(module, parts.target, MOST, 0);
    char found[1024] = "";

    for (uint32_t i = 0; i < list.count; i++) {
        const char *rule = spvw_error_rule(&list.errors[i]);

        strcat(strcat(found, rule != NULL ? rule : spvw_code_name(list.errors[i].code)), " ");
    }
    cr_expect_str_eq(found, rules);
    free(module.words);
}

static const snippet three_faults = {.body = "%a = OpIAdd %int %int_1 %float_1 "
                                             "%b = OpLogicalNot %int %true "
                                             "%c = OpCompositeExtract %int %a_v2int 2"};

Test(all_errors, gives_nothing_for_a_valid_module)
{
    expect_faults((snippet){.body = "%a = OpIAdd %int %int_1 %int_1"}, "");
}

Test(all_errors, finds_the_faults_of_one_block_in_order)
{
    expect_faults(three_faults, "term-ints-same-size term-bools composite-index-in-range ");
}

Test(all_errors, stops_at_the_count_or_when_the_sink_asks)
{
    const test_module module = assemble_snippet(&three_faults);

    cr_expect_eq(check_all(module, NULL, 1, 0).count, 1);
    cr_expect_eq(check_all(module, NULL, 2, 0).count, 2);
    cr_expect_eq(check_all(module, NULL, SPVW_MOST_ERRORS, 0).count, 3);
    cr_expect_eq(check_all(module, NULL, MOST, 2).count, 2);
    free(module.words);
}

Test(all_errors, leaves_out_the_uses_of_a_faulty_result)
{
    expect_faults((snippet){.body = "%a = OpIAdd %float %int_1 %int_1 %b = OpIAdd %int %a %a "
                                    "%c = OpIMul %int %a %b"},
                  "term-ints-or-cooperative ");
}

Test(all_errors, leaves_out_the_uses_of_a_faulty_type)
{
    expect_faults((snippet){.globals = "%v = OpTypeVector %int 5 %n = OpConstantNull %v",
                            .body = "%a = OpIAdd %v %n %n %b = OpLogicalNot %int %true"},
                  "vector-component-count term-bools ");
}

Test(all_errors, finds_a_decoration_a_declaration_and_an_instruction)
{
    expect_faults((snippet){.annotations = "OpDecorate %int Block",
                            .globals = "%m = OpTypeMatrix %float 2",
                            .body = "%b = OpLogicalNot %int %true"},
                  "decoration-on-structure matrix-column-type term-bools ");
}

Test(all_errors, gives_one_fault_for_a_structure_without_its_layout)
{
    expect_faults(
        (snippet){.head = ".version 1.5 OpCapability PhysicalStorageBufferAddresses "
                          "OpCapability Int64",
                  .memory = "PhysicalStorageBuffer64 GLSL450",
                  .globals = "%s = OpTypeStruct %int %p = OpTypePointer PhysicalStorageBuffer %s "
                             "%long = OpTypeInt 64 0 %address = OpConstant %long 16",
                  .body = "%a = OpConvertUToPtr %p %address %b = OpConvertUToPtr %p %address",
                  .functions = "%f = OpFunction %void None %main_type %l = OpLabel "
                               "%c = OpConvertUToPtr %p %address OpReturn OpFunctionEnd"},
        "physical-pointee-layout ");
}

#define FUNCTION(body)                                                                             \
    "%f = OpFunction %void None %main_type %l = OpLabel " body " OpReturn OpFunctionEnd"

Test(all_errors, goes_on_after_an_id_that_is_not_defined)
{
    expect_faults((snippet){.body = "%b = OpLogicalNot %int %true %a = OpIAdd %int %a %a"},
                  "term-bools use-before-definition ");
    expect_faults((snippet){.body = "%a = OpIAdd %int %int_1 %lost",
                            .functions = FUNCTION("%b = OpIAdd %int_1 %int_1 %int_1 "
                                                  "%c = OpLogicalNot %bool %gone")},
                  "use-before-definition not-a-type use-before-definition ");
}

Test(all_errors, gives_one_fault_for_all_that_rests_on_an_undefined_id)
{
    expect_faults((snippet){.annotations = "OpName %lost \"lost\"",
                            .body = "%a = OpIAdd %int %lost %lost %b = OpIAdd %int %a %lost",
                            .functions = FUNCTION("%c = OpIAdd %int %lost %int_1")},
                  "use-before-definition ");
    expect_faults((snippet){.body = "%a = OpIAdd %lost %int_1 %int_1 %b = OpIAdd %int %a %a"},
                  "use-before-definition ");
    expect_faults((snippet){.globals = "%v = OpTypeVector %lost 2 %n = OpConstantNull %v",
                            .body = "%a = OpIAdd %v2int %n %n"},
                  "use-before-definition ");
}

Test(all_errors, stops_at_a_misplaced_instruction)
{
    expect_faults((snippet){.body = "%a = OpIAdd %int %int_1 %lost %t = OpTypeSampler "
                                    "%b = OpIAdd %int %int_1 %gone"},
                  "use-before-definition section-order ");
}

Test(all_errors, finds_each_faulty_built_in)
{
    const snippet parts = {.target = "vulkan1.1",
                           .interface = "%a %b",
                           .annotations = "OpDecorate %a BuiltIn GlobalInvocationId "
                                          "OpDecorate %b BuiltIn LocalInvocationIndex",
                           .globals = "%p = OpTypePointer Input %float "
                                      "%a = OpVariable %p Input %b = OpVariable %p Input",
                           .body = "%x = OpLoad %float %a %y = OpLoad %float %b"};

    expect_faults(parts, "vk-global-invocation-id-04238 vk-local-invocation-index-04286 ");
}

Test(all_errors, refuses_bad_arguments)
{
    const test_module module = assemble_snippet(&three_faults);
    const size_t size = spvw_check_all_scratch_size(module.words, module.byte_size, NULL, 2);
    void *scratch = malloc(size);
    fault_list list = {.count = 0};
    spvw_error error;

#define CHECK_ALL(most, sink, scratch_size)                                                        \
    spvw_check_all(module.words, module.byte_size, NULL, most, sink, &list, scratch, scratch_size, \
                   &error)
    cr_expect_eq(CHECK_ALL(0, keep, size), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(CHECK_ALL(SPVW_MOST_ERRORS + 1, keep, size), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(CHECK_ALL(2, NULL, size), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(CHECK_ALL(2, keep, size - 1), SPVW_ERR_SCRATCH_TOO_SMALL);
    cr_expect_eq(error.needed_bytes, size);
    cr_expect_eq(list.count, 0);
    free(scratch);
    free(module.words);
}

/* Seeded faults in real modules. */

enum { MOST_SITES = 1 << 13, LARGEST_BYTES = 1 << 15, TRIES = 12, ROUNDS = 4, BOUND_WORD = 3 };

/* A word of a function that holds an id or an index. */
typedef struct site {
    uint32_t word, function;
    spvw_kind kind;
} site;

typedef struct survey {
    site sites[MOST_SITES];
    uint32_t types[MOST_SITES], constants[MOST_SITES];
    uint32_t site_count, type_count, constant_count;
    uint32_t function, function_count, first_label[MOST_SITES];
} survey;

typedef struct plant {
    site where;
    uint32_t value;
    spvw_error error;
} plant;

static uint64_t seed = 17;
static uint32_t pair_count;

static uint32_t draw(uint32_t count)
{
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(seed >> 33) % count;
}

static spvw_flow survey_instruction(void *user, const spvw_inst *inst)
{
    survey *found = user;
    spvw_operands operands;
    spvw_operand operand;

    if (inst->opcode >= SPVW_OP_TYPE_BOOL && inst->opcode <= SPVW_OP_TYPE_POINTER) {
        found->types[found->type_count++] = inst->result_id;
    } else if (inst->opcode == SPVW_OP_CONSTANT || inst->opcode == SPVW_OP_CONSTANT_COMPOSITE) {
        found->constants[found->constant_count++] = inst->result_id;
    } else if (inst->opcode == SPVW_OP_FUNCTION) {
        found->function_count++;
    } else if (inst->opcode == SPVW_OP_LABEL && found->first_label[found->function_count] == 0) {
        found->first_label[found->function_count] = inst->result_id;
    }
    /* A function's signature is its callers' concern too. */
    if (found->function_count == 0 || found->first_label[found->function_count] == 0) {
        return SPVW_CONTINUE;
    }
    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (operand.kind == SPVW_KIND_ID_RESULT_TYPE || operand.kind == SPVW_KIND_ID_REF ||
            operand.kind == SPVW_KIND_LITERAL_INTEGER) {
            found->sites[found->site_count++] =
                (site){inst->word_offset + operand.first_word, found->function_count, operand.kind};
        }
    }
    return SPVW_CONTINUE;
}

/* Finds a change to a function other than `avoided` that only the full level refuses, or that
 * names one of the last two ids, which are not defined. */
static bool find_plant(plant *found, test_module module, const survey *facts, uint32_t avoided,
                       const spvw_options *options)
{
    for (uint32_t i = 0; i < TRIES; i++) {
        const site where = facts->sites[draw(facts->site_count)];
        const uint32_t old = module.words[where.word];
        const uint32_t opcode = module.words[where.word - 1] & 0xFFFF;
        const bool is_undefined = where.kind != SPVW_KIND_LITERAL_INTEGER && draw(4) == 0;

        if (where.function == avoided) {
            continue;
        }
        found->where = where;
        found->value = module.words[where.word] =
            is_undefined                             ? module.words[BOUND_WORD] - 1 - (avoided != 0)
            : where.kind == SPVW_KIND_ID_RESULT_TYPE ? facts->types[draw(facts->type_count)]
            : where.kind == SPVW_KIND_LITERAL_INTEGER ? 99
            : opcode == SPVW_OP_BRANCH                ? facts->first_label[where.function]
                                       : facts->constants[draw(facts->constant_count)];
        found->error = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, options);
        module.words[where.word] = old;
        if (spvw_error_rule(&found->error) != NULL ||
            (is_undefined && found->error.code == SPVW_CODE_USE_BEFORE_DEFINITION)) {
            return true;
        }
    }
    return false;
}

static bool is_same(const spvw_error *one, const spvw_error *other)
{
    return one->word_offset == other->word_offset && strcmp(rule_of(one), rule_of(other)) == 0;
}

static void expect_pair(const char *path, test_module module, const char *target, plant pair[2])
{
    const int first = pair[1].error.word_offset < pair[0].error.word_offset;
    const uint32_t old[2] = {module.words[pair[0].where.word], module.words[pair[1].where.word]};

    module.words[pair[0].where.word] = pair[0].value;
    module.words[pair[1].where.word] = pair[1].value;
    const fault_list list = check_all(module, target, MOST, 0);

    if (list.count != 2 || !is_same(&list.errors[0], &pair[first].error) ||
        !is_same(&list.errors[1], &pair[!first].error)) {
        cr_expect_fail("%s with word %u = %u (%s) and word %u = %u (%s) has %u faults", path,
                       pair[0].where.word, pair[0].value, rule_of(&pair[0].error),
                       pair[1].where.word, pair[1].value, rule_of(&pair[1].error), list.count);
    }
    module.words[pair[0].where.word] = old[0];
    module.words[pair[1].where.word] = old[1];
    pair_count++;
}

static void plant_pairs(const char *path, test_module module)
{
    static survey facts;
    static uint32_t scratch[1 << 16];
    const spvw_visitor visitor = {sizeof visitor, &facts, NULL, survey_instruction};
    spvw_options options = {.struct_size = sizeof options, .target = spvw_target_find("vulkan1.3")};
    plant pair[2];

    memset(&facts, 0, sizeof facts);
    if (module.byte_size > LARGEST_BYTES || module.words[0] != SPVW_MAGIC ||
        spvw_read(module.words, module.byte_size, NULL, &visitor, scratch, sizeof scratch, NULL) !=
            SPVW_OK ||
        facts.function_count < 2 || facts.constant_count == 0) {
        return;
    }
    if (check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, &options).status != SPVW_OK) {
        options.target = NULL;
    }
    module.words[BOUND_WORD] += 2;
    for (int round = 0; round < ROUNDS; round++) {
        if (find_plant(&pair[0], module, &facts, 0, &options) &&
            find_plant(&pair[1], module, &facts, pair[0].where.function, &options)) {
            expect_pair(path, module, options.target != NULL ? "vulkan1.3" : NULL, pair);
        }
    }
}

Test(all_errors, reports_exactly_two_faults_planted_in_different_functions)
{
    for_each_corpus_module(plant_pairs);
    cr_expect_gt(pair_count, 400);
}
