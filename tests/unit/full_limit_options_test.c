/* The options lower and raise each limit, and a raised one needs no more than the stated scratch.
 */
#include <stdio.h>

#include "snippet.h"

/* Each writes a snippet's globals or body, with `count` of what is limited. Ids are numbers, which
 * are quick to assemble. */
typedef void shape(FILE *globals, FILE *body, int count);

/* `format` is given each number from 1 to `count`, and the one after it. */
static void repeat(FILE *out, const char *start, const char *format, int count)
{
    fputs(start, out);
    for (int n = 1; n <= count; n++) {
        fprintf(out, format, n, n + 1);
    }
}

static void members(FILE *globals, FILE *body, int count)
{
    repeat(globals, "%1 = OpTypeStruct", " %%int", count);
    fputs("%copy = OpUndef %1", body);
}

static void structures(FILE *globals, FILE *body, int count)
{
    repeat(globals, "%1 = OpTypeArray %int %int_1", " %%%2$d = OpTypeStruct %%%1$d", count);
    fprintf(globals, " %%null = OpConstantNull %%%d", count + 1);
    fprintf(body, "%%copy = OpCopyObject %%%d %%null", count + 1);
}

static void locals(FILE *globals, FILE *body, int count)
{
    fputs("%p = OpTypePointer Function %int", globals);
    repeat(body, "", " %%%d = OpVariable %%p Function", count);
}

static void privates(FILE *globals, FILE *body, int count)
{
    repeat(globals, "%p = OpTypePointer Private %int", " %%%d = OpVariable %%p Private", count);
    repeat(body, "", " OpStore %%%d %%int_0", count);
}

static void cases(FILE *globals, FILE *body, int count)
{
    (void)globals;
    repeat(body, "OpSelectionMerge %end None OpSwitch %int_0 %end", " %d %%end", count);
    fputs(" %end = OpLabel", body);
}

static void parameters(FILE *globals, FILE *body, int count)
{
    repeat(globals, "%1 = OpTypeFunction %void", " %%int", count);
    repeat(body, "%call = OpFunctionCall %void %callee", " %%int_0", count);
    fputs(" OpReturn OpFunctionEnd %callee = OpFunction %void None %1", body);
    for (int n = 2; n <= count + 1; n++) {
        fprintf(body, " %%%d = OpFunctionParameter %%int", n);
    }
    fputs(" %start = OpLabel", body);
}

static void selections(FILE *globals, FILE *body, int count)
{
    (void)globals;
    for (int n = 1; n <= count; n++) {
        fprintf(body, " OpSelectionMerge %%%2$d None OpBranchConditional %%true %%%1$d %%%2$d", n,
                count + n);
        fprintf(body, " %%%d = OpLabel", n);
    }
    for (int n = count; n >= 1; n--) {
        fprintf(body, " OpBranch %%%1$d %%%1$d = OpLabel", count + n);
    }
}

static void arrays(FILE *globals, int count)
{
    repeat(globals, "%1 = OpTypeStruct", " %%%2$d = OpTypeArray %%%1$d %%int_1", count);
    fprintf(globals, " %%p = OpTypePointer Function %%%1$d %%null = OpConstantNull %%%1$d",
            count + 1);
    fputs(" %q = OpTypePointer Function %1", globals);
}

static void chain(FILE *globals, FILE *body, int count)
{
    arrays(globals, count);
    repeat(body, "%v = OpVariable %p Function %x = OpAccessChain %q %v", " %%int_0", count);
}

static void extraction(FILE *globals, FILE *body, int count)
{
    arrays(globals, count);
    repeat(body, "%x = OpCompositeExtract %1 %null", " 0", count);
}

static spvw_error verdict(shape *write, int count, size_t field, uint32_t limit, spvw_code code)
{
    spvw_options options = {.struct_size = sizeof options};
    char *texts[2];
    size_t sizes[2];
    FILE *globals = open_memstream(&texts[0], &sizes[0]);
    FILE *body = open_memstream(&texts[1], &sizes[1]);

    write(globals, body, count);
    fclose(globals);
    fclose(body);
    const test_module module = assemble_snippet(&(snippet){.globals = texts[0], .body = texts[1]});

    free(texts[0]);
    free(texts[1]);
    memcpy((char *)&options + field, &limit, sizeof limit);
    return expect_verdict_with(SPVW_LEVEL_FULL, &options, module, code, "count", count);
}

#define FIELD(name) offsetof(spvw_options, name)

static void expect_limit(shape *write, size_t field, int limit)
{
    const spvw_error error =
        verdict(write, limit + 1, field, (uint32_t)limit, SPVW_CODE_UNIVERSAL_LIMIT);
    char number[16];

    snprintf(number, sizeof number, " %d ", limit);
    cr_expect_not_null(strstr(message_of(&error), number), "%s", message_of(&error));
    verdict(write, limit, field, (uint32_t)limit, ACCEPTED);
    verdict(write, limit + 1, field, UINT32_MAX, ACCEPTED);
}

Test(full_limit_options, lower_and_raise_each_limit)
{
    static const struct {
        shape *write;
        size_t field;
        int raised;
    } limits[] = {
        {members, FIELD(max_struct_members), 30000},
        {structures, FIELD(max_struct_depth), 20000},
        {locals, FIELD(max_local_variables), 20}, /* more would be slow to assemble */
        {privates, FIELD(max_global_variables), 70000},
        {cases, FIELD(max_switch_branches), 32000},
        {parameters, FIELD(max_function_args), 20000},
        {selections, FIELD(max_control_flow_nesting_depth), 5000},
        {chain, FIELD(max_access_chain_indexes), 20000},
    };

    for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++) {
        expect_limit(limits[i].write, limits[i].field, 3);
        expect_limit(limits[i].write, limits[i].field, limits[i].raised);
    }
}

Test(full_limit_options, raise_a_composite_s_indexes_with_a_chain_s_but_never_lower_them)
{
    const size_t field = FIELD(max_access_chain_indexes);

    expect_limit(extraction, field, 20000);
    verdict(extraction, 255, field, 3, ACCEPTED);
    cr_expect_eq(verdict(extraction, 256, field, 3, SPVW_CODE_UNIVERSAL_LIMIT).expected, 255);
}

/* Each Kernel compares the same long name. */
Test(full_limit_options, bound_the_work)
{
    enum { NAME_BYTES = 4000, KERNELS = 200 };
    char name[NAME_BYTES + 1] = "", *kernels;
    size_t size;
    FILE *out = open_memstream(&kernels, &size);

    memset(name, 'k', NAME_BYTES);
    repeat(out, "", " %%%d = OpExtInst %%void %%set Kernel %%main %%name", KERNELS);
    fclose(out);
    for (size_t max_work = 0; max_work <= 1; max_work++) {
        const spvw_options options = {.struct_size = sizeof options, .max_work = max_work};
        const spvw_error error = expect_verdict_with(
            SPVW_LEVEL_FULL, &options,
            assemblef("OpCapability Shader %%set = OpExtInstImport "
                      "\"NonSemantic.ClspvReflection.5\" OpMemoryModel Logical GLSL450 "
                      "OpEntryPoint GLCompute %%main \"%1$s\" %%name = OpString \"%1$s\" "
                      "%%void = OpTypeVoid %%type = OpTypeFunction %%void "
                      "%%main = OpFunction %%void None %%type %%entry = OpLabel OpReturn "
                      "OpFunctionEnd %2$s",
                      name, kernels),
            max_work != 0 ? SPVW_CODE_WORK_LIMIT : ACCEPTED, __FILE__, __LINE__);

        cr_expect(max_work == 0 || (error.status == SPVW_ERR_UNSUPPORTED &&
                                    strstr(message_of(&error), "--max-work") != NULL));
    }
    free(kernels);
}
