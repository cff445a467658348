/* Random blocks and interfaces, each held against spvValidate under random flags. They keep clear
 * of the differences that block_layout.c and vulkan_locations.c list. */
#include <stdio.h>

#include "cases.h"

enum { ROUNDS = 1500, LEAST_OF_EACH_VERDICT = ROUNDS / 8, MOST_MEMBERS = 4 };

typedef struct draft {
    uint64_t random;
    char annotations[8192], globals[4096], interface[128];
    uint32_t type_count;
    bool is_scalar, is_extended; /* the rules that will judge it */
    uint32_t style;              /* and those that it roughly follows */
} draft;

enum { PACKED, STD430, STD140 };

#define ADD(text, ...) snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)
#define PICK(own, array) (array)[below(own, sizeof(array) / sizeof(array)[0])]

static uint32_t below(draft *own, uint32_t bound)
{
    own->random = own->random * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(own->random >> 33) % bound;
}

static uint32_t round_up(uint32_t number, uint32_t unit)
{
    return (number + unit - 1) / unit * unit;
}

static uint32_t disturb(draft *own, uint32_t number)
{
    const uint32_t step = 2u << below(own, 4);

    return below(own, 14) != 0               ? number
           : below(own, 2) && number >= step ? number - step
                                             : number + step;
}

typedef struct laid_type {
    char name[16];
    uint32_t size, alignment;
    const char *major; /* if it is made of matrices */
    uint32_t matrix_stride;
} laid_type;

static uint32_t alignment_in(uint32_t style, uint32_t width, uint32_t count)
{
    return style == PACKED ? width : width * (count == 3 ? 4 : count);
}

static uint32_t composite_alignment(uint32_t style, uint32_t alignment)
{
    return style == STD140 ? round_up(alignment, 16) : alignment;
}

static laid_type random_numbers(draft *own, bool may_be_matrix)
{
    static const char *const names[] = {"half", "float", "double"};
    const uint32_t kind = below(own, 2) ? 1 : below(own, 3);
    const uint32_t width = 2u << kind;
    const uint32_t rows = 1 + below(own, 4);
    const uint32_t columns = 2 + below(own, 3);
    laid_type type = {"", width * rows,
                      below(own, 3) ? alignment_in(own->style, width, rows) : width};

    if (rows == 1 || !may_be_matrix || below(own, 4) != 0) {
        ADD(type.name, "%s%u", names[kind], rows);
        return type;
    }
    const bool by_rows = below(own, 2);
    const uint32_t length = by_rows ? columns : rows;
    const uint32_t judge = own->is_scalar ? PACKED : own->is_extended ? STD140 : STD430;
    const uint32_t tight =
        round_up(width * length, composite_alignment(judge, alignment_in(judge, width, length)));

    ADD(type.name, "%s%ux%u", names[kind], rows, columns);
    type.major = by_rows ? "RowMajor" : "ColMajor";
    type.alignment = composite_alignment(own->style, alignment_in(own->style, width, length));
    type.matrix_stride = disturb(own, round_up(width * length, type.alignment));
    /* The reference counts the gap after a last column. */
    type.matrix_stride = !by_rows && type.matrix_stride > tight ? tight : type.matrix_stride;
    type.size = (by_rows ? rows : columns) * type.matrix_stride;
    return type;
}

static laid_type random_array(draft *own, laid_type element, bool is_runtime)
{
    static const char *const lengths[] = {"uint_1", "uint_2", "uint_3", "uint_4", "special"};
    const uint32_t length = below(own, 5);
    laid_type array = element;

    array.alignment = composite_alignment(own->style, element.alignment);
    const uint32_t stride = disturb(own, round_up(element.size, array.alignment));

    snprintf(array.name, sizeof array.name, "t%u", own->type_count++);
    ADD(own->annotations, "OpDecorate %%%s ArrayStride %u\n", array.name, stride);
    ADD(own->globals, "%%%s = OpType%sArray %%%s ", array.name, is_runtime ? "Runtime" : "",
        element.name);
    ADD(own->globals, "%s%s\n", is_runtime ? "" : "%", is_runtime ? "" : lengths[length]);
    array.size = stride * (length + 1);
    return array;
}

/* The reference takes an inner structure to end with its last member, and that to be no matrix. */
static laid_type random_structure(draft *own, const laid_type *inner, uint32_t inner_count,
                                  bool is_block, bool may_end_open)
{
    const uint32_t count = 1 + below(own, MOST_MEMBERS);
    const bool is_reversed = is_block && !may_end_open && below(own, 3) == 0;
    laid_type members[MOST_MEMBERS];
    laid_type whole = {"", 0, composite_alignment(own->style, 1)};

    snprintf(whole.name, sizeof whole.name, is_block ? "block" : "t%u", own->type_count++);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = is_reversed ? count - 1 - i : i;
        laid_type type = inner_count != 0 && below(own, 2)
                             ? inner[below(own, inner_count)]
                             : random_numbers(own, is_block || i + 1 < count);

        for (int depth = 0; depth < 2 && below(own, 4) == 0; depth++) {
            type = random_array(own, type, false);
        }
        if (may_end_open && i + 1 == count) {
            type = random_array(own, type, true);
        }
        const uint32_t wanted = disturb(own, round_up(whole.size, type.alignment));
        const uint32_t offset = is_block || wanted >= whole.size ? wanted : whole.size;

        ADD(own->annotations, "OpMemberDecorate %%%s %u Offset %u\n", whole.name, index, offset);
        if (type.major != NULL) {
            ADD(own->annotations, "OpMemberDecorate %%%s %u %s\n", whole.name, index, type.major);
            ADD(own->annotations, "OpMemberDecorate %%%s %u MatrixStride %u\n", whole.name, index,
                type.matrix_stride);
        }
        whole.size = offset + type.size;
        whole.alignment = type.alignment > whole.alignment ? type.alignment : whole.alignment;
        members[index] = type;
    }
    ADD(own->globals, "%%%s = OpTypeStruct", whole.name);
    for (uint32_t i = 0; i < count; i++) {
        ADD(own->globals, " %%%s", members[i].name);
    }
    ADD(own->globals, "\n");
    whole.size = below(own, 4) ? round_up(whole.size, whole.alignment) : whole.size;
    return whole;
}

static test_module assemble_draft(const draft *own, const char *head, const char *entry)
{
    static const char *const names[] = {"half", "float", "double"};
    char numbers[4096] = "";

    for (uint32_t kind = 0; kind < 3; kind++) {
        ADD(numbers, "%%%s1 = OpTypeFloat %u\n", names[kind], 16u << kind);
        for (int rows = 2; rows <= 4; rows++) {
            ADD(numbers, "%%%1$s%2$d = OpTypeVector %%%1$s1 %2$d\n", names[kind], rows);
            for (int columns = 2; columns <= 4; columns++) {
                ADD(numbers, "%%%1$s%2$dx%3$d = OpTypeMatrix %%%1$s%2$d %3$d\n", names[kind], rows,
                    columns);
            }
        }
    }
    return assemblef("%s\n%s\n%s%%void = OpTypeVoid %%type = OpTypeFunction %%void\n"
                     "%%uint = OpTypeInt 32 0 %%special = OpSpecConstant %%uint 5\n"
                     "%%uint_1 = OpConstant %%uint 1 %%uint_2 = OpConstant %%uint 2\n"
                     "%%uint_3 = OpConstant %%uint 3 %%uint_4 = OpConstant %%uint 4\n%s%s"
                     "%%main = OpFunction %%void None %%type %%l = OpLabel OpReturn OpFunctionEnd",
                     head, entry, own->annotations, numbers, own->globals);
}

static const struct {
    uint32_t flag;
    const char *name;
} layout_flags[] = {
    {SPVW_OPTION_RELAX_BLOCK_LAYOUT, "--relax-block-layout"},
    {SPVW_OPTION_UNIFORM_BUFFER_STANDARD_LAYOUT, "--uniform-buffer-standard-layout"},
    {SPVW_OPTION_SCALAR_BLOCK_LAYOUT, "--scalar-block-layout"},
    {SPVW_OPTION_WORKGROUP_SCALAR_BLOCK_LAYOUT, "--workgroup-scalar-block-layout"},
};

static test_module random_block(draft *own, spvw_options *options)
{
    static const char *const classes[] = {"Uniform",      "Uniform",   "StorageBuffer",
                                          "PushConstant", "Workgroup", "PhysicalStorageBuffer"};
    const char *storage = PICK(own, classes);
    const bool is_workgroup = strcmp(storage, "Workgroup") == 0;
    const bool is_bound = storage[0] != 'P' && !is_workgroup;
    const uint32_t inner_count = below(own, 3);
    laid_type inner[2];

    for (size_t i = 0; i < sizeof layout_flags / sizeof layout_flags[0]; i++) {
        options->flags |= below(own, 4) == 0 ? layout_flags[i].flag : 0;
    }
    options->flags |= below(own, 30) == 0 ? SPVW_OPTION_SKIP_BLOCK_LAYOUT : 0;
    options->target = spvw_target_find(is_workgroup ? "vulkan1.2" : "vulkan1.0");
    own->is_scalar = options->flags & layout_flags[is_workgroup ? 3 : 2].flag;
    own->is_extended = storage[0] == 'U' && (options->flags & layout_flags[1].flag) == 0;
    own->style = below(own, 3);
    for (uint32_t i = 0; i < inner_count; i++) {
        inner[i] = random_structure(own, inner, i, false, false);
    }
    random_structure(own, inner, inner_count, true, storage[0] == 'S' && below(own, 2));
    ADD(own->annotations, "OpDecorate %%block Block %s\n",
        is_bound ? "OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0" : "");
    ADD(own->globals, "%%p = OpTypePointer %s %%block\n", storage);
    ADD(own->globals, storage[1] == 'h' ? "%%v = OpUndef %%p\n" : "%%v = OpVariable %%p %s\n",
        storage);
    return assemble_draft(
        own,
        is_workgroup
            ? ".version 1.5 OpCapability Shader OpCapability Float16 OpCapability Float64\n"
              "OpCapability WorkgroupMemoryExplicitLayoutKHR\n"
              "OpExtension \"SPV_KHR_workgroup_memory_explicit_layout\" OpMemoryModel Logical "
              "GLSL450"
            : ".version 1.0 OpCapability Shader OpCapability Float16 OpCapability Float64\n"
              "OpCapability PhysicalStorageBufferAddresses\n"
              "OpExtension \"SPV_KHR_physical_storage_buffer\"\n"
              "OpExtension \"SPV_KHR_storage_buffer_storage_class\"\n"
              "OpMemoryModel PhysicalStorageBuffer64 GLSL450",
        "OpEntryPoint GLCompute %main \"main\" OpExecutionMode %main LocalSize 1 1 1");
}

static spvw_error check_with(test_module module, spvw_options options, uint32_t more_flags)
{
    options.flags |= more_flags;
    return check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);
}

/* The error names the first flag that would have allowed the module. */
static void expect_remedy(test_module module, spvw_options options, const spvw_error *error)
{
    const char *remedy = "";

    for (size_t i = sizeof layout_flags / sizeof layout_flags[0]; i-- > 0;) {
        if (check_with(module, options, layout_flags[i].flag).status == SPVW_OK) {
            remedy = layout_flags[i].name;
        }
    }
    cr_expect_str_eq(error->text, remedy, "%s", message_of(error));
}

static void compare_drafts(test_module (*make)(draft *own, spvw_options *options))
{
    uint32_t accepted = 0;

    for (uint32_t seed = 1; seed <= ROUNDS; seed++) {
        draft own = {.random = seed * 0x9E3779B97F4A7C15u};
        spvw_options options = {.struct_size = sizeof options};
        const test_module module = make(&own, &options);
        const spvw_error error = check_with(module, options, 0);
        const char *theirs = reference_refusal(module, &options);

        cr_assert_eq(error.status == SPVW_OK, theirs == NULL, "seed %u\nours: %s\ntheirs: %s\n%s%s",
                     seed, message_of(&error), theirs != NULL ? theirs : "no error",
                     own.annotations, own.globals);
        accepted += theirs == NULL;
        if (theirs != NULL) {
            cr_assert_eq(check_with(module, options, SPVW_OPTION_STRICT).status, SPVW_ERR_INVALID);
        }
        if (theirs != NULL && make == random_block) {
            expect_remedy(module, options, &error);
        }
        free(module.words);
    }
    cr_expect_geq(accepted, LEAST_OF_EACH_VERDICT);
    cr_expect_geq(ROUNDS - accepted, LEAST_OF_EACH_VERDICT);
}

Test(random_layouts, blocks_get_the_verdict_of_the_reference_and_the_mildest_remedy)
{
    compare_drafts(random_block);
}

/* Decorates `target`, which is an OpDecorate or an OpMemberDecorate up to its decoration. */
static void locate(draft *own, const char *target, bool is_located)
{
    if (is_located != (below(own, 40) == 0)) {
        ADD(own->annotations, "%s Location %u\n", target, below(own, 12));
    }
    if (is_located && below(own, 8) == 0) {
        ADD(own->annotations, "%s Component %u\n", target, below(own, 5));
    }
}

static laid_type wrap(draft *own, laid_type element, const char *length)
{
    laid_type array = {""};

    ADD(array.name, "t%u", own->type_count++);
    ADD(own->globals, "%%%s = OpTypeArray %%%s %%%s\n", array.name, element.name, length);
    return array;
}

static laid_type random_members(draft *own, bool is_block)
{
    const uint32_t count = 1 + below(own, 3);
    laid_type whole = {""};
    char members[64] = "";

    ADD(whole.name, "t%u", own->type_count++);
    for (uint32_t i = 0; i < count; i++) {
        const laid_type type = random_numbers(own, true);
        /* The reference counts only the first element of a member's 64-bit vectors. */
        const bool is_array = type.name[0] != 'd' &&
                              strcmp(type.name + strlen(type.name) - 1, "4") != 0 &&
                              below(own, 4) == 0;
        char target[48] = "";

        ADD(members, " %%%s", is_array ? wrap(own, type, "uint_2").name : type.name);
        ADD(target, "OpMemberDecorate %%%s %u", whole.name, i);
        locate(own, target, is_block);
    }
    if (is_block) {
        ADD(own->annotations, "OpDecorate %%%s Block\n", whole.name);
    }
    ADD(own->globals, "%%%s = OpTypeStruct%s\n", whole.name, members);
    return whole;
}

enum { VERTEX, CONTROL, EVALUATION, GEOMETRY, FRAGMENT };

static void random_variable(draft *own, uint32_t model, uint32_t number)
{
    static const char *const extras[] = {"Flat", "Flat", "Centroid", "Index 1", "Stream 1"};
    static const char *const lengths[] = {"uint_1", "uint_2", "uint_3", "special"};
    const bool is_output = below(own, 2);
    const char *storage = is_output ? "Output" : "Input";
    const bool is_patch = model == (is_output ? CONTROL : EVALUATION) && below(own, 3) == 0;
    const uint32_t sort = below(own, 8);
    laid_type type = sort < 2 ? random_members(own, sort == 0) : random_numbers(own, true);
    char target[32] = "";

    if (sort != 0 && below(own, 4) == 0) {
        type = wrap(own, type, PICK(own, lengths));
    }
    if (!is_patch && (model == CONTROL || (!is_output && model != VERTEX && model != FRAGMENT))) {
        type = wrap(own, type, "uint_3");
    }
    ADD(target, "OpDecorate %%v%u", number);
    locate(own, target, sort != 0);
    if (is_patch) {
        ADD(own->annotations, "%s Patch\n", target);
    }
    /* The reference ignores the Index of a block whose members have the locations. */
    if (sort != 0 && below(own, 6) == 0) {
        ADD(own->annotations, "%s %s\n", target, PICK(own, extras));
    }
    ADD(own->globals, "%%p%1$u = OpTypePointer %2$s %%%3$s %%v%1$u = OpVariable %%p%1$u %2$s\n",
        number, storage, type.name);
    ADD(own->interface, " %%v%u", number);
}

static test_module random_interface(draft *own, spvw_options *options)
{
    static const char *const models[] = {"Vertex", "TessellationControl", "TessellationEvaluation",
                                         "Geometry", "Fragment"};
    static const char *const modes[] = {
        "", "", "", "OpExecutionMode %main InputPoints OpExecutionMode %main OutputPoints",
        "OpExecutionMode %main OriginUpperLeft"};
    const uint32_t model = below(own, 5);
    char entry[256] = "";

    options->target = spvw_target_find("vulkan1.1");
    for (uint32_t i = 2 + below(own, 4); i > 0; i--) {
        random_variable(own, model, i);
    }
    ADD(entry, "OpEntryPoint %s %%main \"main\"%s %s", models[model], own->interface, modes[model]);
    return assemble_draft(own,
                          ".version 1.3 OpCapability Tessellation OpCapability GeometryStreams\n"
                          "OpCapability Float16 OpCapability Float64 OpMemoryModel Logical GLSL450",
                          entry);
}

Test(random_layouts, interfaces_get_the_verdict_of_the_reference)
{
    compare_drafts(random_interface);
}
