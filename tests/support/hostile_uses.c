/* Hostile shapes for static use. */
#include <stdlib.h>

#include "hostile_text.h"

#define POINTER_MAIN                                                                               \
    ".version 1.3 OpCapability VariablePointers " SHADER_MAIN                                      \
    "OpExecutionMode %main LocalSize 1 1 1\n" TYPES "%ptr = OpTypePointer Workgroup %uint\n"

/* Each choice adds a variable to all that came before, so sets of origins would be quadratic. */
static void write_growing_choices(FILE *out, int count)
{
    const int variables = count / 2;

    fputs(POINTER_MAIN, out);
    define_ids(out, 1, variables, "OpVariable %ptr Workgroup");
    fputs(MAIN, out);
    fprintf(out, "%%%d = OpCopyObject %%ptr %%1\n", count);
    for (int i = 1; i <= variables; i++) {
        fprintf(out, "%%%d = OpSelect %%ptr %%true %%%d %%%d OpStore %%%d %%one\n", count + i,
                count + i - 1, i, count + i);
    }
    fputs(END, out);
}

/* Every argument is a variable that holds a pointer, which takes the most scratch for a word. */
static void write_passed_holders(FILE *out, int count)
{
    enum { ARGUMENTS = 250 };

    fputs(POINTER_MAIN "%shared = OpVariable %ptr Workgroup %holder = OpTypePointer Function %ptr\n"
                       "%wide = OpTypeFunction %void",
          out);
    repeat_text(out, " %holder", ARGUMENTS);
    fputs("\n" MAIN "%held = OpVariable %holder Function OpStore %held %shared\n", out);
    for (int i = 1; i <= count / 50; i++) {
        fprintf(out, "%%%d = OpFunctionCall %%void %%callee", ARGUMENTS + i);
        repeat_text(out, " %held", ARGUMENTS);
        fputs("\n", out);
    }
    fputs(END "%callee = OpFunction %void None %wide\n", out);
    define_ids(out, 1, ARGUMENTS, "OpFunctionParameter %holder");
    fputs("%body = OpLabel %loaded = OpLoad %ptr %1 OpStore %loaded %one " END, out);
}

/* Each entry point has a small function of its own, so nothing may be cleared for all the ids. */
static void write_small_entry_points(FILE *out, int count)
{
    fputs(SHADER, out);
    for (int i = 1; i <= count / 2; i++) {
        fprintf(out, "OpEntryPoint Vertex %%%d \"e%d\"\n", 2 * i, i);
    }
    fputs(TYPES, out);
    for (int i = 1; i <= count / 2; i++) {
        fprintf(out, "%%%d = OpFunction %%void None %%type %%%d = OpLabel " END, 2 * i, 2 * i + 1);
    }
}

/* Each entry point calls one function that uses every variable: the answer itself is quadratic. */
static void write_entries_of_one_body(FILE *out, int count)
{
    const int functions = count / 2;

    fputs(
        ".version 1.3 OpCapability Kernel OpCapability Addresses OpMemoryModel Physical32 OpenCL\n",
        out);
    for (int i = 1; i <= functions; i++) {
        fprintf(out, "OpEntryPoint Kernel %%%d \"e%d\"\n", count + 3 * i, i);
    }
    fputs(TYPES "%ptr = OpTypePointer CrossWorkgroup %uint\n", out);
    define_ids(out, 1, functions, "OpVariable %ptr CrossWorkgroup");
    fputs(MAIN, out);
    for (int i = 1; i <= functions; i++) {
        fprintf(out, "OpStore %%%d %%one\n", i);
    }
    fputs(END, out);
    for (int i = 1; i <= functions; i++) {
        fprintf(out, "%%%d = OpFunction %%void None %%type %%%d = OpLabel\n", count + 3 * i,
                count + 3 * i + 1);
        fprintf(out, "%%%d = OpFunctionCall %%void %%main " END, count + 3 * i + 2);
    }
}

const hostile_shape hostile_uses[] = {
    {"using a growing choice of variables", write_growing_choices, HOSTILE_USES},
    {"using pointers held by many arguments", write_passed_holders, HOSTILE_USES},
    {"using many small entry points", write_small_entry_points, HOSTILE_USES},
    {"using one large function from many entry points", write_entries_of_one_body,
     HOSTILE_USES_TO_LIMIT},
    {NULL, NULL, HOSTILE_CHECK},
};

spvw_error hostile_visit_uses(const spvw_module *view, size_t max_work)
{
    const spvw_options options = {.struct_size = sizeof options, .max_work = max_work};
    const size_t size = spvw_usage_scratch_size(view);
    void *scratch = malloc(size);
    spvw_usage *usage = NULL;
    spvw_entry_point entry;
    spvw_error error = {0};

    for (spvw_iter at = {0};
         error.status == SPVW_OK && spvw_module_next_entry_point(view, &at, &entry) == SPVW_OK;) {
        error.status = usage == NULL ? spvw_usage_open(&usage, view, &entry, 0, &options, scratch,
                                                       size, &error)
                                     : spvw_usage_switch(usage, &entry, &error);
    }
    free(scratch);
    return error;
}
