/* A view's variables and entry points, in the forms that glslang does not write. */
#include <string.h>

#include "view.h"

#define BASICS                                                                                     \
    " %1 = OpTypeInt 32 0 %2 = OpTypeVector %1 3 %3 = OpTypeStruct %1 %4 = OpConstant %1 4"        \
    " %5 = OpSpecConstant %1 5 %6 = OpConstant %1 0x80000000 %7 = OpTypeSampler "
#define FUNCTION " %20 = OpFunction %1 None %21 "

Test(view_queries, counts_and_classifies_descriptors)
{
    static const struct {
        const char *text; /* defines the pointer %9 */
        spvw_status status;
        uint32_t descriptor;
        spvw_count count;
    } cases[] = {
        {"%9 = OpTypePointer Uniform %3", SPVW_OK, SPVW_DESCRIPTOR_UNIFORM_BUFFER, {.value = 1}},
        {"%g = OpDecorationGroup OpDecorate %g BufferBlock OpGroupDecorate %g %3"
         " %a = OpTypeArray %3 %4 %9 = OpTypePointer Uniform %a",
         SPVW_OK,
         SPVW_DESCRIPTOR_STORAGE_BUFFER,
         {.value = 4}},
        {"%a = OpTypeArray %7 %5 %b = OpTypeArray %a %4 %9 = OpTypePointer UniformConstant %b",
         SPVW_OK,
         SPVW_DESCRIPTOR_SAMPLER,
         {.value = 20, .is_spec = true}},
        {"%a = OpTypeArray %7 %4 %b = OpTypeRuntimeArray %a %9 = OpTypePointer UniformConstant %b",
         SPVW_OK,
         SPVW_DESCRIPTOR_SAMPLER,
         {.is_runtime = true}},
        {"%a = OpTypeArray %7 %6 %b = OpTypeArray %a %4 %9 = OpTypePointer UniformConstant %b",
         SPVW_OK,
         SPVW_DESCRIPTOR_SAMPLER,
         {.value = 0}},
        {"%i = OpTypeImage %1 Buffer 0 0 0 1 Unknown %9 = OpTypePointer UniformConstant %i",
         SPVW_OK,
         SPVW_DESCRIPTOR_UNIFORM_TEXEL_BUFFER,
         {.value = 1}},
        {"%t = OpTypeTensorARM %1 %9 = OpTypePointer UniformConstant %t",
         SPVW_OK,
         SPVW_DESCRIPTOR_TENSOR,
         {.value = 1}},
        {"%9 = OpTypePointer AtomicCounter %1",
         SPVW_OK,
         SPVW_DESCRIPTOR_ATOMIC_COUNTER,
         {.value = 1}},
        {"%s = OpTypeSampledImage %1 %9 = OpTypePointer UniformConstant %s",
         SPVW_ERR_INVALID,
         SPVW_DESCRIPTOR_NONE,
         {.value = 1}},
        {"%a = OpTypeRuntimeArray %b %b = OpTypeRuntimeArray %a %9 = OpTypePointer Uniform %b",
         SPVW_ERR_INVALID,
         SPVW_DESCRIPTOR_NONE,
         {.value = 0}},
        {"%9 = OpTypePointer Uniform %4", SPVW_ERR_INVALID, SPVW_DESCRIPTOR_NONE, {.value = 0}},
        {"%9 = OpTypeBool", SPVW_ERR_INVALID, SPVW_DESCRIPTOR_NONE, {.value = 0}},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *text = cases[i].text;
        const spvw_module *view = view_of(assemblef(
            "%s%s %%10 = OpVariable %%9 %s",
            "OpDecorate %10 DescriptorSet !0xFFFFFFFF OpDecorate %10 Binding 2" BASICS, text,
            strstr(text, "UniformConstant") ? "UniformConstant"
            : strstr(text, "AtomicCounter") ? "AtomicCounter"
                                            : "Uniform"));
        spvw_iter iter = {0};
        spvw_variable found;

        expect_equal_at(spvw_module_next_variable(view, SPVW_ROLE_BINDING, &iter, &found),
                        cases[i].status, text, __FILE__, __LINE__);
        expect_equal_at(found.descriptor, cases[i].descriptor, text, __FILE__, __LINE__);
        expect_equal_at(found.count.value, cases[i].count.value, text, __FILE__, __LINE__);
        expect_equal(found.count.is_runtime, cases[i].count.is_runtime);
        expect_equal(found.count.is_spec, cases[i].count.is_spec);
        expect_equal(found.binding, 2);
        expect_equal(spvw_module_next_variable(view, SPVW_ROLE_BINDING, &iter, &found), SPVW_END);
    }
}

Test(view_queries, describes_untyped_variables)
{
    const spvw_module *view =
        view_of(assemble("OpDecorate %10 Binding 1" BASICS "%8 = OpTypeArray %3 %4"
                         " %9 = OpTypeUntypedPointerKHR StorageBuffer"
                         " %10 = OpUntypedVariableKHR %9 StorageBuffer %8"
                         " %11 = OpUntypedVariableKHR %9 StorageBuffer"));
    spvw_variable found;

    expect_equal(spvw_module_variable(view, 10, &found), SPVW_OK);
    expect_equal(found.role, SPVW_ROLE_OTHER); /* it has no set */
    expect_equal(found.element_id * 10 + found.count.value, 34);
    expect_equal(spvw_module_variable(view, 11, &found), SPVW_OK);
    expect_equal(found.type_id, 0);
    expect_equal(found.descriptor, SPVW_DESCRIPTOR_STORAGE_BUFFER);
    expect_equal(spvw_module_variable(view, 9, &found), SPVW_NOT_FOUND);
}

Test(view_queries, finds_the_workgroup_size)
{
#define LOCAL_SIZE " OpExecutionMode %20 LocalSize 1 2 3 "
#define BUILT_IN " OpDecorate %9 BuiltIn WorkgroupSize" BASICS
    static const struct {
        const char *model, *text;
        spvw_status status;
        uint32_t digits, last_spec_id;
    } cases[] = {
        {"GLCompute", LOCAL_SIZE, SPVW_OK, 123, SPVW_NO_INDEX},
        {"MeshEXT", "OpExecutionModeId %20 LocalSizeId %4 %4 %5" BASICS, SPVW_OK, 445, 9},
        {"GLCompute", LOCAL_SIZE BUILT_IN "%9 = OpSpecConstantComposite %2 %5 %4 %5", SPVW_OK, 545,
         9},
        {"TaskEXT", BUILT_IN "%9 = OpConstantCompositeReplicateEXT %2 %4", SPVW_OK, 444,
         SPVW_NO_INDEX},
        {"Kernel", LOCAL_SIZE BUILT_IN "%8 = OpTypePointer Input %2 %9 = OpVariable %8 Input",
         SPVW_OK, 123, SPVW_NO_INDEX},
        {"Vertex", BUILT_IN "%9 = OpConstantComposite %2 %4 %4 %4", SPVW_NOT_FOUND, 0,
         SPVW_NO_INDEX},
        {"Kernel", "OpExecutionMode %19 LocalSize 1 2 3", SPVW_NOT_FOUND, 0, SPVW_NO_INDEX},
        {"GLCompute", BUILT_IN "%9 = OpConstantComposite %2 %4 %9", SPVW_ERR_INVALID, 400,
         SPVW_NO_INDEX},
    };
#undef LOCAL_SIZE
#undef BUILT_IN

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const spvw_module *view =
            view_of(assemblef("OpEntryPoint %s %%20 \"main\" OpDecorate %%5 SpecId 9 %s%s",
                              cases[i].model, cases[i].text, FUNCTION));
        spvw_entry_point entry;
        spvw_workgroup_size found;

        expect_equal(spvw_module_next_entry_point(view, &(spvw_iter){0}, &entry), SPVW_OK);
        expect_equal_at(spvw_module_workgroup_size(view, &entry, &found), cases[i].status,
                        cases[i].text, __FILE__, __LINE__);
        expect_equal(found.size[0].value * 100 + found.size[1].value * 10 + found.size[2].value,
                     cases[i].digits);
        expect_equal(found.spec_id[2], cases[i].last_spec_id);
    }
}

Test(view_queries, lists_entry_points_with_their_modes_and_arguments)
{
    const spvw_module *view = view_of(assemble(
        "OpEntryPoint Kernel %1 \"bad\" OpEntryPoint Kernel %20 \"four\" %30 %31"
        " OpExecutionMode %20 ContractionOff OpExecutionMode %20 VecTypeHint 7" BASICS
        "%8 = OpTypePointer CrossWorkgroup %1" FUNCTION "%22 = OpFunctionParameter %8 OpNoLine"
        " %23 = OpFunctionParameter %4 %24 = OpFunctionParameter %1"));
    spvw_iter entries = {0};
    spvw_iter modes = {0};
    spvw_iter arguments = {0};
    spvw_entry_point entry;
    spvw_annotation mode;
    spvw_argument argument;

    expect_equal(spvw_module_next_entry_point(view, &entries, &entry), SPVW_ERR_INVALID);
    expect_equal(spvw_module_next_entry_point(view, &entries, &entry), SPVW_OK);
    expect_string(entry.name, "four");
    expect_equal(entry.interface_ids.count, 2);
    expect_equal(entry.interface_ids.words[0], 30);
    expect_equal(spvw_module_next_entry_point(view, &entries, &entry), SPVW_END);

    expect_equal(spvw_module_next_mode(view, 20, &modes, &mode), SPVW_OK);
    expect_equal(mode.enumerant, SPVW_EXECUTION_MODE_VEC_TYPE_HINT);
    expect_equal(mode.parameters.words[0], 7);
    expect_equal(spvw_module_next_mode(view, 20, &modes, &mode), SPVW_OK);
    expect_equal(mode.parameters.count, 0);
    expect_equal(spvw_module_next_mode(view, 20, &modes, &mode), SPVW_END);

    expect_equal(spvw_module_next_argument(view, 20, &arguments, &argument), SPVW_OK);
    expect_equal(argument.storage_class, SPVW_STORAGE_CLASS_CROSS_WORKGROUP);
    expect_equal(spvw_module_next_argument(view, 20, &arguments, &argument), SPVW_ERR_INVALID);
    expect_equal(spvw_module_next_argument(view, 20, &arguments, &argument), SPVW_OK);
    expect_equal(argument.index * 100 + argument.id, 224);
    expect_equal(spvw_module_next_argument(view, 20, &arguments, &argument), SPVW_END);
    expect_equal(spvw_module_next_argument(view, 1, &(spvw_iter){0}, &argument), SPVW_NOT_FOUND);
}
