/* Execution modes: which models take each, which exclude or need others, and their operands. */
#include "rules/flow/entry_points.h"

#include "grammar/tables.h"
#include "module/notes.h"
#include "rules/duplicates.h"
#include "rules/pattern.h"
#include "rules/pipeline/judged.h"

enum { MODE_WORD = 2, FIRST_OPERAND_WORD = 3 };

/* The groups that a function's modes fall in. It may have only one mode of each of the first. */
enum {
    GROUP_ORIGIN = 1 << 0,
    GROUP_DEPTH = 1 << 1,
    GROUP_INTERLOCK = 1 << 2,
    GROUP_STENCIL_FRONT = 1 << 3,
    GROUP_STENCIL_BACK = 1 << 4,
    GROUP_SPACING = 1 << 5,
    GROUP_VERTEX_ORDER = 1 << 6,
    GROUP_INPUT_PRIMITIVE = 1 << 7,
    GROUP_OUTPUT_PRIMITIVE = 1 << 8,
    EXCLUSIVE_GROUPS = (1 << 9) - 1,

    GROUP_OUTPUT_VERTICES = 1 << 9,
    GROUP_OUTPUT_PRIMITIVES = 1 << 10,
    GROUP_DERIVATIVE_QUADS = 1 << 11,
    GROUP_DERIVATIVE_LINEAR = 1 << 12,
    DERIVATIVE_GROUPS = GROUP_DERIVATIVE_QUADS | GROUP_DERIVATIVE_LINEAR,
    GROUP_RECONVERGENCE = 1 << 13,
    GROUP_FAST_MATH_DEFAULT = 1 << 14,
    GROUP_EXACT_MATH = 1 << 15, /* those that FPFastMathDefault replaces */
    GROUP_POISON = 1 << 16,
    GROUP_UNIFORM_FLOW = 1 << 17,
    GROUP_PER_TYPE = 1 << 18 /* those that may repeat with another first operand */
};

enum {
    IN_TESSELLATION = SPVW_IN_TESSELLATION_CONTROL | SPVW_IN_TESSELLATION_EVALUATION,
    IN_MESH = SPVW_IN_MESH_NV | SPVW_IN_MESH_EXT,
    IN_WORKGROUP = SPVW_IN_WORKGROUP_SHADER | SPVW_IN_KERNEL
};

typedef struct mode_row {
    uint32_t mode;
    uint32_t models;
    uint32_t groups;
} mode_row;

#define MODE(name) SPVW_EXECUTION_MODE_##name

/* The commonest come first. Any other mode suits every model. */
static const mode_row mode_rows[] = {
    {MODE(ORIGIN_UPPER_LEFT), SPVW_IN_FRAGMENT, GROUP_ORIGIN},
    {MODE(LOCAL_SIZE), IN_WORKGROUP, 0},
    {MODE(LOCAL_SIZE_ID), IN_WORKGROUP, 0},
    {MODE(ORIGIN_LOWER_LEFT), SPVW_IN_FRAGMENT, GROUP_ORIGIN},
    {MODE(PIXEL_CENTER_INTEGER), SPVW_IN_FRAGMENT, 0},
    {MODE(EARLY_FRAGMENT_TESTS), SPVW_IN_FRAGMENT, 0},
    {MODE(EARLY_AND_LATE_FRAGMENT_TESTS_AMD), SPVW_IN_FRAGMENT, 0},
    {MODE(POST_DEPTH_COVERAGE), SPVW_IN_FRAGMENT, 0},
    {MODE(STENCIL_REF_REPLACING_EXT), SPVW_IN_FRAGMENT, 0},
    {MODE(REQUIRE_FULL_QUADS_KHR), SPVW_IN_FRAGMENT, 0},
    {MODE(NON_COHERENT_COLOR_ATTACHMENT_READ_EXT), SPVW_IN_FRAGMENT, 0},
    {MODE(NON_COHERENT_DEPTH_ATTACHMENT_READ_EXT), SPVW_IN_FRAGMENT, 0},
    {MODE(NON_COHERENT_STENCIL_ATTACHMENT_READ_EXT), SPVW_IN_FRAGMENT, 0},
    {MODE(DEPTH_REPLACING), SPVW_IN_FRAGMENT, 0},
    {MODE(DEPTH_GREATER), SPVW_IN_FRAGMENT, GROUP_DEPTH},
    {MODE(DEPTH_LESS), SPVW_IN_FRAGMENT, GROUP_DEPTH},
    {MODE(DEPTH_UNCHANGED), SPVW_IN_FRAGMENT, GROUP_DEPTH},
    {MODE(PIXEL_INTERLOCK_ORDERED_EXT), SPVW_IN_FRAGMENT, GROUP_INTERLOCK},
    {MODE(PIXEL_INTERLOCK_UNORDERED_EXT), SPVW_IN_FRAGMENT, GROUP_INTERLOCK},
    {MODE(SAMPLE_INTERLOCK_ORDERED_EXT), SPVW_IN_FRAGMENT, GROUP_INTERLOCK},
    {MODE(SAMPLE_INTERLOCK_UNORDERED_EXT), SPVW_IN_FRAGMENT, GROUP_INTERLOCK},
    {MODE(SHADING_RATE_INTERLOCK_ORDERED_EXT), SPVW_IN_FRAGMENT, GROUP_INTERLOCK},
    {MODE(SHADING_RATE_INTERLOCK_UNORDERED_EXT), SPVW_IN_FRAGMENT, GROUP_INTERLOCK},
    {MODE(STENCIL_REF_UNCHANGED_FRONT_AMD), SPVW_IN_FRAGMENT, GROUP_STENCIL_FRONT},
    {MODE(STENCIL_REF_GREATER_FRONT_AMD), SPVW_IN_FRAGMENT, GROUP_STENCIL_FRONT},
    {MODE(STENCIL_REF_LESS_FRONT_AMD), SPVW_IN_FRAGMENT, GROUP_STENCIL_FRONT},
    {MODE(STENCIL_REF_UNCHANGED_BACK_AMD), SPVW_IN_FRAGMENT, GROUP_STENCIL_BACK},
    {MODE(STENCIL_REF_GREATER_BACK_AMD), SPVW_IN_FRAGMENT, GROUP_STENCIL_BACK},
    {MODE(STENCIL_REF_LESS_BACK_AMD), SPVW_IN_FRAGMENT, GROUP_STENCIL_BACK},

    {MODE(SPACING_EQUAL), IN_TESSELLATION, GROUP_SPACING},
    {MODE(SPACING_FRACTIONAL_EVEN), IN_TESSELLATION, GROUP_SPACING},
    {MODE(SPACING_FRACTIONAL_ODD), IN_TESSELLATION, GROUP_SPACING},
    {MODE(VERTEX_ORDER_CW), IN_TESSELLATION, GROUP_VERTEX_ORDER},
    {MODE(VERTEX_ORDER_CCW), IN_TESSELLATION, GROUP_VERTEX_ORDER},
    {MODE(POINT_MODE), IN_TESSELLATION, 0},
    {MODE(QUADS), IN_TESSELLATION, GROUP_INPUT_PRIMITIVE},
    {MODE(ISOLINES), IN_TESSELLATION, GROUP_INPUT_PRIMITIVE},
    {MODE(TRIANGLES), IN_TESSELLATION | SPVW_IN_GEOMETRY, GROUP_INPUT_PRIMITIVE},
    {MODE(INVOCATIONS), SPVW_IN_GEOMETRY, 0},
    {MODE(INPUT_POINTS), SPVW_IN_GEOMETRY, GROUP_INPUT_PRIMITIVE},
    {MODE(INPUT_LINES), SPVW_IN_GEOMETRY, GROUP_INPUT_PRIMITIVE},
    {MODE(INPUT_LINES_ADJACENCY), SPVW_IN_GEOMETRY, GROUP_INPUT_PRIMITIVE},
    {MODE(INPUT_TRIANGLES_ADJACENCY), SPVW_IN_GEOMETRY, GROUP_INPUT_PRIMITIVE},
    {MODE(OUTPUT_LINE_STRIP), SPVW_IN_GEOMETRY, GROUP_OUTPUT_PRIMITIVE},
    {MODE(OUTPUT_TRIANGLE_STRIP), SPVW_IN_GEOMETRY, GROUP_OUTPUT_PRIMITIVE},
    {MODE(OUTPUT_POINTS), SPVW_IN_GEOMETRY | IN_MESH, GROUP_OUTPUT_PRIMITIVE},
    {MODE(OUTPUT_VERTICES), SPVW_IN_GEOMETRY | IN_TESSELLATION | IN_MESH, GROUP_OUTPUT_VERTICES},
    {MODE(OUTPUT_LINES_EXT), IN_MESH, GROUP_OUTPUT_PRIMITIVE},
    {MODE(OUTPUT_TRIANGLES_EXT), IN_MESH, GROUP_OUTPUT_PRIMITIVE},
    {MODE(OUTPUT_PRIMITIVES_EXT), IN_MESH, GROUP_OUTPUT_PRIMITIVES},

    {MODE(LOCAL_SIZE_HINT), SPVW_IN_KERNEL, 0},
    {MODE(LOCAL_SIZE_HINT_ID), SPVW_IN_KERNEL, 0},
    {MODE(VEC_TYPE_HINT), SPVW_IN_KERNEL, 0},
    {MODE(CONTRACTION_OFF), SPVW_IN_KERNEL, GROUP_EXACT_MATH},

    {MODE(DERIVATIVE_GROUP_QUADS_KHR), SPVW_IN_ANY_MODEL, GROUP_DERIVATIVE_QUADS},
    {MODE(DERIVATIVE_GROUP_LINEAR_KHR), SPVW_IN_ANY_MODEL, GROUP_DERIVATIVE_LINEAR},
    {MODE(MAXIMALLY_RECONVERGES_KHR), SPVW_IN_ANY_MODEL, GROUP_RECONVERGENCE},
    {MODE(SUBGROUP_UNIFORM_CONTROL_FLOW_KHR), SPVW_IN_ANY_MODEL, GROUP_UNIFORM_FLOW},
    {MODE(ARITHMETIC_POISON_KHR), SPVW_IN_ANY_MODEL, GROUP_POISON},
    {MODE(FP_FAST_MATH_DEFAULT), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE | GROUP_FAST_MATH_DEFAULT},
    {MODE(SIGNED_ZERO_INF_NAN_PRESERVE), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE | GROUP_EXACT_MATH},
    {MODE(DENORM_PRESERVE), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE},
    {MODE(DENORM_FLUSH_TO_ZERO), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE},
    {MODE(ROUNDING_MODE_RTE), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE},
    {MODE(ROUNDING_MODE_RTZ), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE},
    {MODE(ROUNDING_MODE_RTP_INTEL), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE},
    {MODE(ROUNDING_MODE_RTN_INTEL), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE},
    {MODE(FLOATING_POINT_MODE_ALT_INTEL), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE},
    {MODE(FLOATING_POINT_MODE_IEEE_INTEL), SPVW_IN_ANY_MODEL, GROUP_PER_TYPE},
};

/* The rule that an entry point of these models breaks with modes of only these groups, or NULL. */
static spvw_rule missing_mode(const spvw_checker *checker, uint32_t models, uint32_t groups)
{
    const uint32_t geometry = GROUP_INPUT_PRIMITIVE | GROUP_OUTPUT_PRIMITIVE;
    const uint32_t mesh = GROUP_OUTPUT_PRIMITIVE | GROUP_OUTPUT_VERTICES | GROUP_OUTPUT_PRIMITIVES;

    if ((models & SPVW_IN_FRAGMENT) != 0 && (groups & GROUP_ORIGIN) == 0) {
        return SPVW_RULE_FRAGMENT_HAS_ORIGIN;
    }
    if ((models & SPVW_IN_GEOMETRY) != 0 && (geometry & ~groups) != 0) {
        return SPVW_RULE_GEOMETRY_HAS_PRIMITIVES;
    }
    if ((groups & GROUP_POISON) == 0 &&
        spvw_has_capability(checker, SPVW_CAPABILITY_POISON_FREEZE_KHR)) {
        return SPVW_RULE_POISON_HAS_MODE;
    }
    return (models & SPVW_IN_MESH_EXT) != 0 && (mesh & ~groups) != 0 ? SPVW_RULE_MESH_HAS_OUTPUTS
                                                                     : NULL;
}

static mode_row find_mode_row(uint32_t mode)
{
    for (size_t i = 0; i < sizeof mode_rows / sizeof mode_rows[0]; i++) {
        if (mode_rows[i].mode == mode) {
            return mode_rows[i];
        }
    }
    return (mode_row){mode, SPVW_IN_ANY_MODEL, 0};
}

/* By function, mode, and the type that the mode is for. */
static int compare_modes(const uint32_t *a, const uint32_t *b)
{
    uint32_t word = a[1] != b[1] ? 1 : MODE_WORD;

    if (a[word] == b[word] && (find_mode_row(a[MODE_WORD]).groups & GROUP_PER_TYPE) != 0) {
        word = FIRST_OPERAND_WORD;
    }
    return spvw_compare_words(a[word], b[word]);
}

/* The first mode of the function that is in one of the groups. There must be one. */
SPVW_COLD static uint32_t first_mode_in(const spvw_checker *checker, uint32_t function,
                                        uint32_t groups)
{
    uint32_t at = checker->first_mode;

    while (spvw_words_at(checker, at)[1] != function ||
           (find_mode_row(spvw_words_at(checker, at)[MODE_WORD]).groups & groups) == 0) {
        at = spvw_next_inst(checker, at);
    }
    return at;
}

static bool add_mode(spvw_checker *checker, uint32_t at)
{
    const uint32_t *words = spvw_words_at(checker, at);
    spvw_function *function = spvw_function_of(checker, words[1]);
    const mode_row row = find_mode_row(words[MODE_WORD]);
    const uint32_t clashing_math = GROUP_FAST_MATH_DEFAULT | GROUP_EXACT_MATH;

    if ((spvw_record_marks(&function->user.record) & SPVW_MARK_ENTRY_POINT) == 0) {
        return spvw_refuse_at(checker, at, 1, SPVW_RULE_MODE_TARGETS_ENTRY_POINT);
    }
    if ((function->reached_by & ~row.models) != 0) {
        return spvw_refuse_at(checker, at, MODE_WORD, SPVW_RULE_MODE_FITS_MODEL);
    }
    uint32_t *groups = &function->modes;
    uint32_t clashing = *groups & row.groups & EXCLUSIVE_GROUPS;

    *groups |= row.groups;
    clashing |= (*groups & clashing_math) == clashing_math ? clashing_math : 0;
    clashing |= (*groups & DERIVATIVE_GROUPS) == DERIVATIVE_GROUPS ? DERIVATIVE_GROUPS : 0u;
    return clashing == 0 || spvw_refuse_against(checker, at, MODE_WORD, SPVW_RULE_MODE_NOT_EXCLUDED,
                                                first_mode_in(checker, words[1], clashing));
}

static uint32_t bits_for_modes(uint32_t models, uint32_t groups)
{
    const bool lacks_derivatives =
        (models & SPVW_IN_WORKGROUP_SHADER) != 0 && (groups & DERIVATIVE_GROUPS) == 0;

    return (lacks_derivatives ? SPVW_WITHOUT_DERIVATIVE_GROUP : 0) |
           ((groups & GROUP_INTERLOCK) == 0 ? SPVW_WITHOUT_INTERLOCK : 0) |
           ((groups & GROUP_RECONVERGENCE) != 0 ? SPVW_WITH_MAXIMAL_RECONVERGENCE : 0) |
           ((groups & GROUP_UNIFORM_FLOW) != 0 ? SPVW_WITH_UNIFORM_CONTROL_FLOW : 0) |
           ((groups & GROUP_FAST_MATH_DEFAULT) != 0 ? SPVW_WITH_FAST_MATH_DEFAULT : 0);
}

static bool conclude_modes(spvw_checker *checker, uint32_t entry)
{
    spvw_function *function = spvw_function_of(checker, spvw_entry_function_id(checker, entry));
    const uint32_t groups = function->modes;
    uint32_t *reached_by = &function->reached_by;
    const spvw_rule broken = missing_mode(checker, *reached_by, groups);

    if (broken != NULL) {
        return spvw_refuse_at(checker, entry, spvw_entry_model_word(checker, entry) + 1, broken);
    }
    *reached_by |= bits_for_modes(*reached_by, groups);
    return true;
}

static bool is_mode_at(const spvw_checker *checker, uint32_t offset)
{
    return offset < checker->annotations_end &&
           (spvw_opcode_at(checker, offset) == SPVW_OP_EXECUTION_MODE ||
            spvw_opcode_at(checker, offset) == SPVW_OP_EXECUTION_MODE_ID);
}

/* Notes what instructions must know of the modes before those are checked. Of each limit it keeps
 * the largest, which bounds whichever entry point reaches an instruction. It refuses nothing. */
bool spvw_check_mode_survey(spvw_checker *checker)
{
    for (uint32_t at = checker->first_mode; is_mode_at(checker, at);
         at = spvw_next_inst(checker, at)) {
        const uint32_t *words = spvw_words_at(checker, at);
        const uint32_t groups = find_mode_row(words[MODE_WORD]).groups;
        uint32_t *most = (groups & GROUP_OUTPUT_VERTICES) != 0 ? &checker->modes.most_vertices
                                                               : &checker->modes.most_primitives;

        if ((groups & (GROUP_OUTPUT_VERTICES | GROUP_OUTPUT_PRIMITIVES)) != 0 &&
            words[FIRST_OPERAND_WORD] > *most) {
            *most = words[FIRST_OPERAND_WORD];
        }
        checker->modes.groups |= groups;
    }
    checker->modes.may_reconverge = (checker->modes.groups & GROUP_RECONVERGENCE) != 0;
    return true;
}

bool spvw_check_modes(spvw_checker *checker)
{
    uint32_t end = checker->first_mode;
    uint32_t repeat;

    for (; is_mode_at(checker, end); end = spvw_next_inst(checker, end)) {
        if (!add_mode(checker, end)) {
            return false;
        }
    }
    for (uint32_t entry = checker->first_entry; entry < checker->first_mode;
         entry = spvw_next_inst(checker, entry)) {
        if (!conclude_modes(checker, entry)) {
            return false;
        }
    }
    return spvw_find_repeat(checker, checker->first_mode, end, compare_modes, &repeat) &&
           (repeat == 0 || spvw_refuse_at(checker, repeat, MODE_WORD, SPVW_RULE_MODE_ONCE));
}

static bool check_fast_math_default(spvw_checker *checker, const spvw_inst *inst)
{
    enum { TYPE_WORD = 3, FLAGS_WORD = 4 };
    const uint64_t transform = SPVW_FP_FAST_MATH_MODE_ALLOW_TRANSFORM;
    const uint64_t transform_needs =
        SPVW_FP_FAST_MATH_MODE_ALLOW_CONTRACT | SPVW_FP_FAST_MATH_MODE_ALLOW_REASSOC;
    uint64_t flags;

    if (!spvw_is_type(checker, inst->words[TYPE_WORD]) ||
        !spvw_is(checker, inst->words[TYPE_WORD], SPVW_IS_FLOAT | SPVW_IS_SCALAR)) {
        return spvw_refuse(checker, inst, TYPE_WORD, SPVW_RULE_FAST_MATH_DEFAULT_TYPE);
    }
    if (!spvw_constant_value(checker, inst->words[FLAGS_WORD], &flags) ||
        spvw_component_width(checker, spvw_operand_type(checker, inst, FLAGS_WORD)) != 32) {
        return spvw_refuse(checker, inst, FLAGS_WORD, SPVW_RULE_FAST_MATH_DEFAULT_CONSTANT);
    }
    return (flags < 2 * transform && (flags & SPVW_FP_FAST_MATH_MODE_FAST) == 0 &&
            ((flags & transform) == 0 || (flags & transform_needs) == transform_needs)) ||
           spvw_refuse(checker, inst, FLAGS_WORD, SPVW_RULE_FAST_MATH_DEFAULT_FLAGS);
}

/* The rule that a workgroup's size breaks under modes of these groups, or NULL. */
static spvw_rule size_fault(const uint64_t size[3], uint32_t groups)
{
    if (size[0] == 0 || size[1] == 0 || size[2] == 0) {
        return SPVW_RULE_WORKGROUP_SIZE_POSITIVE;
    }
    if ((groups & GROUP_DERIVATIVE_QUADS) != 0 && (size[0] | size[1]) % 2 != 0) {
        return SPVW_RULE_WORKGROUP_SIZE_FOR_QUADS;
    }
    return (groups & GROUP_DERIVATIVE_LINEAR) != 0 && size[0] * size[1] * size[2] % 4 != 0
               ? SPVW_RULE_WORKGROUP_SIZE_FOR_LINEAR
               : NULL;
}

/* The instruction's last words are a size's literals or constants. A size that specialization may
 * change waits for its values. */
static bool check_size(spvw_checker *checker, const spvw_inst *inst, uint32_t groups)
{
    uint64_t size[3];

    for (uint32_t i = 0; i < 3; i++) {
        const uint32_t operand = spvw_word(inst, FIRST_OPERAND_WORD + i);

        size[i] = operand;
        if (inst->opcode != SPVW_OP_EXECUTION_MODE &&
            !spvw_constant_value(checker, operand, &size[i])) {
            return true;
        }
    }
    spvw_rule fault = size_fault(size, groups);
    return fault == NULL || spvw_refuse(checker, inst, MODE_WORD, fault);
}

/* That built-in gives the size for every entry point. */
bool spvw_check_workgroup_size(spvw_checker *checker, const spvw_inst *inst)
{
    return (checker->model.all_marks & SPVW_MARK_WORKGROUP_SIZE) == 0 ||
           !spvw_is_marked(checker, inst->result_id, SPVW_MARK_WORKGROUP_SIZE) ||
           check_size(checker, inst, checker->modes.groups);
}

bool spvw_check_workgroup_size_type(spvw_checker *checker)
{
    const uint32_t id = checker->model.workgroup_size_id;

    return id == 0 ||
           (spvw_is(checker, id, SPVW_IS_INT | SPVW_IS_VECTOR) &&
            spvw_count_may_be(checker, spvw_type_of(checker, id), 3)) ||
           spvw_refuse_at(checker, spvw_offset_of(checker, id), 1, SPVW_RULE_WORKGROUP_SIZE_TYPE);
}

bool spvw_workgroup_extents(const spvw_checker *checker, uint32_t function, uint64_t size[3])
{
    const uint32_t built_in = checker->model.workgroup_size_id;
    const uint32_t *ids = spvw_notes_mode(&checker->model, function, MODE(LOCAL_SIZE_ID));
    const uint32_t *literals = spvw_notes_mode(&checker->model, function, MODE(LOCAL_SIZE));
    bool is_known = built_in != 0 || ids != NULL || literals != NULL;

    for (uint32_t axis = 0; is_known && axis < 3; axis++) {
        if (built_in != 0) {
            is_known = spvw_constant_part_value(checker, built_in, axis, &size[axis]);
        } else if (ids != NULL) {
            is_known = spvw_constant_value(checker, ids[axis], &size[axis]);
        } else {
            size[axis] = literals[axis];
        }
    }
    return is_known;
}

/* The built-in. LocalSizeId is in the plan. */
bool spvw_check_specialized_workgroup_size(spvw_checker *checker)
{
    const uint32_t id = checker->model.workgroup_size_id;
    uint32_t groups = 0;
    uint64_t size[3];

    if (!spvw_is_spec_constant(checker, id) || !spvw_is_judged(checker, id)) {
        return true;
    }
    for (uint32_t at = checker->first_entry; at < checker->first_mode;
         at = spvw_next_inst(checker, at)) {
        if (spvw_entry_is_judged(checker, at)) {
            groups |= spvw_function_of(checker, spvw_entry_function_id(checker, at))->modes;
        }
    }
    spvw_rule fault = spvw_workgroup_extents(checker, 0, size) ? size_fault(size, groups) : NULL;

    return spvw_check_workgroup_size_type(checker) &&
           (fault == NULL || spvw_refuse_at(checker, spvw_offset_of(checker, id), 2, fault));
}

/* An instruction's own operands, once spvw_check_modes has passed. */
bool spvw_check_execution_mode(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t mode = inst->words[MODE_WORD];
    const spvw_item item = spvw_enumerant_find(SPVW_KIND_EXECUTION_MODE, mode);
    const bool takes_ids = spvw_kind_is_id(spvw_operand_lists[item.list]);

    if (takes_ids != (inst->opcode == SPVW_OP_EXECUTION_MODE_ID)) {
        return spvw_refuse(checker, inst, MODE_WORD, SPVW_RULE_MODE_INSTRUCTION_FITS);
    }
    if (mode == MODE(FP_FAST_MATH_DEFAULT)) {
        return check_fast_math_default(checker, inst);
    }
    for (uint32_t word = FIRST_OPERAND_WORD; takes_ids && word < inst->word_count; word++) {
        if (!spvw_is_constant(checker, inst->words[word])) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_MODE_OPERAND_CONSTANT);
        }
        if (mode == MODE(LOCAL_SIZE_ID) && !spvw_match_operand(checker, inst, word, SPVW_T_INT)) {
            return false;
        }
    }
    /* A compiler leaves a placeholder here where the built-in WorkgroupSize overrides it. */
    return (mode != MODE(LOCAL_SIZE) && mode != MODE(LOCAL_SIZE_ID)) ||
           (checker->model.all_marks & SPVW_MARK_WORKGROUP_SIZE) != 0 ||
           check_size(checker, inst, spvw_function_of(checker, inst->words[1])->modes);
}
