/* The properties that float controls need, and the features of fused multiplication. */
#include "client/vulkan/runtime/runtime.h"
#include "parse/operands.h"

#define BY_WIDTH(rule, item)                                                                       \
    {                                                                                              \
        SPVW_CLAUSE(rule##_16, SHADER_##item##_FLOAT16),                                           \
            SPVW_CLAUSE(rule##_32, SHADER_##item##_FLOAT32),                                       \
            SPVW_CLAUSE(rule##_64, SHADER_##item##_FLOAT64)                                        \
    }

static bool demand_for_width(spvw_checker *checker, const spvw_inst *inst,
                             const spvw_clause by_width[SPVW_FLOAT_WIDTHS], uint32_t rank)
{
    return rank == SPVW_FLOAT_WIDTHS ||
           spvw_demand(checker, inst, 0, by_width[rank].rule, by_width[rank].item);
}

static uint32_t rank_of_width(uint32_t width)
{
    return width == 16 || width == 32 || width == 64 ? width / 32 : SPVW_FLOAT_WIDTHS;
}

bool spvw_check_vk_float_mode(spvw_checker *checker, const spvw_inst *inst)
{
    /* In the order of the modes' numbers. */
    static const spvw_clause by_mode[][SPVW_FLOAT_WIDTHS] = {
        BY_WIDTH(DENORM_PRESERVE, DENORM_PRESERVE), BY_WIDTH(DENORM_FLUSH, DENORM_FLUSH_TO_ZERO),
        BY_WIDTH(EXACT_ZERO, SIGNED_ZERO_INF_NAN_PRESERVE), BY_WIDTH(ROUND_EVEN, ROUNDING_MODE_RTE),
        BY_WIDTH(ROUND_ZERO, ROUNDING_MODE_RTZ)};
    const uint32_t row = inst->words[SPVW_MODE_WORD] - SPVW_EXECUTION_MODE_DENORM_PRESERVE;

    return row >= sizeof by_mode / sizeof by_mode[0] ||
           demand_for_width(checker, inst, by_mode[row],
                            rank_of_width(inst->words[SPVW_MODE_OPERAND]));
}

enum { FOR_16 = 1 << 0, FOR_32 = 1 << 1, FOR_64 = 1 << 2 };

/* Gives the FOR_* bits for which an entry point has a mode. Returns false if the check must end. */
static bool find_widths(spvw_checker *checker, const spvw_inst *entry, uint32_t mode,
                        uint32_t *widths)
{
    const spvw_module *model = &checker->model;
    const uint32_t function = entry->words[SPVW_ENTRY_FUNCTION];
    const uint32_t first = spvw_notes_search(model, function, SPVW_NO_INDEX, SPVW_NOTE_MODE, mode);
    uint32_t at = first;

    *widths = 0;
    for (const spvw_note *note;
         (note = spvw_notes_of_sort(model, at, function, SPVW_NOTE_MODE)) != NULL &&
         *spvw_note_enumerant(model, note) == mode;
         at++) {
        *widths |= 1u << rank_of_width(spvw_note_enumerant(model, note)[1]);
    }
    return spvw_spend(checker, entry->word_offset, at - first);
}

static bool widths_differ(uint32_t one, uint32_t other, uint32_t these, uint32_t those)
{
    return ((one & these) != 0 && (other & those) != 0) ||
           ((other & these) != 0 && (one & those) != 0);
}

/* Between `mode` and the one that has the next number. A width that has neither goes with both. */
static bool check_independence(spvw_checker *checker, const spvw_inst *inst, uint32_t mode,
                               spvw_vk property, spvw_rule but_for_32, spvw_rule all_alike)
{
    uint32_t one, other;

    if (!find_widths(checker, inst, mode, &one) || !find_widths(checker, inst, mode + 1, &other)) {
        return false;
    }
    const int64_t needed = widths_differ(one, other, FOR_16, FOR_64) ? SPVW_VK_INDEPENDENCE_ALL
                           : widths_differ(one, other, FOR_32, FOR_16 | FOR_64)
                               ? SPVW_VK_INDEPENDENCE_32_BIT_ONLY
                               : SPVW_VK_INDEPENDENCE_NONE;
    const bool has_none = spvw_device_value(checker, property) == SPVW_VK_INDEPENDENCE_NONE;

    return needed == SPVW_VK_INDEPENDENCE_NONE ||
           spvw_demand_limit(checker, inst, 0, has_none ? all_alike : but_for_32, property, needed);
}

bool spvw_check_vk_denorm_independence(spvw_checker *checker, const spvw_inst *inst)
{
    return check_independence(checker, inst, SPVW_EXECUTION_MODE_DENORM_PRESERVE,
                              SPVW_VK_DENORM_BEHAVIOR_INDEPENDENCE, SPVW_RULE_VK_DENORMS_16_AND_64,
                              SPVW_RULE_VK_DENORMS_ALIKE);
}

bool spvw_check_vk_rounding_independence(spvw_checker *checker, const spvw_inst *inst)
{
    return check_independence(checker, inst, SPVW_EXECUTION_MODE_ROUNDING_MODE_RTE,
                              SPVW_VK_ROUNDING_MODE_INDEPENDENCE, SPVW_RULE_VK_ROUNDING_16_AND_64,
                              SPVW_RULE_VK_ROUNDING_ALIKE);
}

/* Whether the flags let a device ignore signed zeros, infinities and NaNs. Fast implies all. */
static bool waives_special_values(uint64_t flags)
{
    const uint64_t all = SPVW_FP_FAST_MATH_MODE_NSZ | SPVW_FP_FAST_MATH_MODE_NOT_INF |
                         SPVW_FP_FAST_MATH_MODE_NOT_NA_N;

    return (flags & all) == all || (flags & SPVW_FP_FAST_MATH_MODE_FAST) != 0;
}

bool spvw_check_vk_fast_math_default(spvw_checker *checker, const spvw_inst *inst)
{
    enum { TYPE = SPVW_MODE_OPERAND, FLAGS };
    static const spvw_clause by_width[] = BY_WIDTH(EXACT_DEFAULT, SIGNED_ZERO_INF_NAN_PRESERVE);
    uint64_t flags;

    return inst->words[SPVW_MODE_WORD] != SPVW_EXECUTION_MODE_FP_FAST_MATH_DEFAULT ||
           !spvw_constant_value(checker, inst->words[FLAGS], &flags) ||
           waives_special_values(flags) ||
           demand_for_width(checker, inst, by_width, spvw_float_rank(checker, inst->words[TYPE]));
}

static bool check_fast_math_mode(spvw_checker *checker, const spvw_inst *inst)
{
    static const spvw_clause by_width[] = BY_WIDTH(EXACT_MATH, SIGNED_ZERO_INF_NAN_PRESERVE);
    spvw_operands operands;
    spvw_operand operand;

    if (!spvw_is_marked(checker, inst->result_id, SPVW_MARK(FP_FAST_MATH_MODE)) ||
        waives_special_values(spvw_notes_literal(&checker->model, inst->result_id, SPVW_NO_INDEX,
                                                 SPVW_DECORATION_FP_FAST_MATH_MODE))) {
        return true;
    }
    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (spvw_kind_is_id(operand.kind) &&
            !demand_for_width(
                checker, inst, by_width,
                spvw_float_rank(checker, spvw_operand_type(checker, inst, operand.first_word)))) {
            return false;
        }
    }
    return true;
}

bool spvw_check_vk_fast_math_modes(spvw_checker *checker)
{
    return (checker->model.all_marks & SPVW_MARK(FP_FAST_MATH_MODE)) == 0 ||
           (spvw_surely_has(checker, SPVW_VK_SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT16) &&
            spvw_surely_has(checker, SPVW_VK_SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT32) &&
            spvw_surely_has(checker, SPVW_VK_SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT64)) ||
           spvw_check_each_judged(checker, check_fast_math_mode);
}

bool spvw_check_vk_fma(spvw_checker *checker, const spvw_inst *inst)
{
    static const spvw_clause by_width[] = BY_WIDTH(FMA, FMA);

    return demand_for_width(checker, inst, by_width, spvw_float_rank(checker, inst->type_id));
}
