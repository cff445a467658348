/* Wraps snippets in modules, and checks tables of them. */
#include "snippet.h"

#include <stdio.h>

#include "device.h"
#include "parse/target.h"
#include "values.h"

static const char *either(const char *text, const char *fallback)
{
    return text != NULL ? text : fallback;
}

static void put_scalar_family(FILE *out, const char *name, const char *declaration)
{
    fprintf(out, "%%%1$s = %2$s %%a_%1$s = OpConstantNull %%%1$s\n", name, declaration);
    for (int n = 2; n <= 4; n++) {
        fprintf(out, "%%v%2$d%1$s = OpTypeVector %%%1$s %2$d\n", name, n);
        fprintf(out, "%%a_v%2$d%1$s = OpConstantNull %%v%2$d%1$s\n", name, n);
    }
}

static void put_integers(FILE *out, const char *name, const char *declaration)
{
    put_scalar_family(out, name, declaration);
    for (int n = 0; n <= 4; n++) {
        fprintf(out, "%%%1$s_%2$d = OpConstant %%%1$s %2$d\n", name, n);
    }
}

static void put_common_globals(FILE *out, bool kernel)
{
    put_scalar_family(out, "bool", "OpTypeBool");
    put_scalar_family(out, "float", "OpTypeFloat 32");
    put_integers(out, "uint", "OpTypeInt 32 0");
    fputs("%void = OpTypeVoid %main_type = OpTypeFunction %void\n"
          "%true = OpConstantTrue %bool %false = OpConstantFalse %bool\n"
          "%float_0 = OpConstant %float 0 %float_1 = OpConstant %float 1\n",
          out);
    if (kernel) {
        return;
    }
    put_integers(out, "int", "OpTypeInt 32 1");
    for (int n = 2; n <= 4; n++) {
        fprintf(out, "%%mat%1$d = OpTypeMatrix %%v%1$dfloat %1$d\n", n);
        fprintf(out, "%%a_mat%1$d = OpConstantNull %%mat%1$d\n", n);
    }
}

spvw_options snippet_options(const snippet *shared, const snippet *own)
{
    const char *name = either(own->target, shared->target);
    const spvw_options options = {.struct_size = sizeof options,
                                  .flags = shared->flags | own->flags,
                                  .target = target_from(name),
                                  .entry_point = either(own->entry, shared->entry),
                                  .specialization =
                                      values_from(either(own->values, shared->values))};

    if (name != NULL && options.target == NULL) {
        cr_assert_fail("%s is no target", name);
    }
    return options;
}

static const char *usual_modes(const char *model, const spvw_target *target)
{
    if (strcmp(model, "Fragment") == 0) {
        return "OpExecutionMode %main OriginUpperLeft";
    }
    return target != NULL && strcmp(model, "GLCompute") == 0
               ? "OpExecutionMode %main LocalSize 1 1 1"
               : "";
}

test_module assemble_case(const snippet *shared, const snippet *own)
{
    if (own->text != NULL) {
        return assemble(own->text);
    }
    const spvw_target *target = snippet_options(shared, own).target;
    const uint32_t most_minor = target != NULL ? target->max_version >> 8 & 0xFF : 3;
    const char *model = either(own->model, either(shared->model, "GLCompute"));
    const bool kernel = strcmp(model, "Kernel") == 0;
    const char *memory = kernel ? "Physical32 OpenCL" : "Logical GLSL450";
    const char *modes = either(own->modes, either(shared->modes, usual_modes(model, target)));
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    fprintf(out, ".version 1.%u OpCapability %s\n%s\n%s\nOpMemoryModel %s\n",
            most_minor < 3 ? most_minor : 3, kernel ? "Kernel OpCapability Addresses" : "Shader",
            either(shared->head, ""), either(own->head, ""),
            either(own->memory, either(shared->memory, memory)));
    fprintf(out, "OpEntryPoint %s %%main \"main\" %s\n%s\n%s\n%s\n", model,
            either(own->interface, either(shared->interface, "")), modes,
            either(shared->annotations, ""), either(own->annotations, ""));
    put_common_globals(out, kernel);
    fprintf(out, "%s\n%s\n%%main = OpFunction %%void None %%main_type %%entry = OpLabel\n",
            either(shared->globals, ""), either(own->globals, ""));
    fprintf(out, "%s\nOpReturn OpFunctionEnd\n%s", either(own->body, either(shared->body, "")),
            either(own->functions, either(shared->functions, "")));
    fclose(out);

    const test_module module = assemble(text);
    free(text);
    return module;
}

static const snippet nothing;

test_module assemble_snippet(const snippet *parts)
{
    return assemble_case(&nothing, parts);
}

bool names_vuid(const char *names, const char *vuid)
{
    while (names != NULL && vuid != NULL && *(names += strspn(names, " ")) != '\0') {
        const size_t length = strcspn(names, " ");

        if (length <= strlen(vuid) && memcmp(names, vuid + strlen(vuid) - length, length) == 0) {
            return true;
        }
        names += length;
    }
    return false;
}

void expect_snippet_array(const snippet *shared, const snippet *cases, size_t count)
{
    shared = shared != NULL ? shared : &nothing;
    for (size_t i = 0; i < count; i++) {
        const snippet *own = &cases[i];
        const spvw_options options = snippet_options(shared, own);
        const char *label = either(own->vuid, either(own->body, either(own->globals, "case")));
        const spvw_error error = expect_verdict_with(
            SPVW_LEVEL_FULL, &options, assemble_case(shared, own), own->code, label, (int)i);
        const char *vuid = spvw_error_vuid(&error);

        if (own->code != ACCEPTED && error.code == own->code &&
            (own->vuid != NULL ? !names_vuid(own->vuid, vuid) : vuid != NULL)) {
            cr_expect_fail("%s:%zu: got %s: %s", label, i, either(vuid, "no VUID"),
                           message_of(&error));
        }
    }
}
