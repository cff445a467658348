/* Searches the calls breadth first, for the way from an entry point to a fault. */
#include "module/notes.h"
#include "module/stages.h"
#include "parse/operands.h"
#include "print/report/reporter.h"

enum { MODEL = 1, ENTRY_FUNCTION, CALLEE = 3 };

typedef struct call_search {
    spvw_reporter *reporter;
    uint32_t queued_count;
} call_search;

static call_search start_search(spvw_reporter *reporter)
{
    for (uint32_t i = 0; i < reporter->function_count; i++) {
        reporter->functions[i].reached_from = 0;
    }
    return (call_search){reporter, 0};
}

static void reach(call_search *search, uint32_t id, uint32_t from)
{
    spvw_reporter *reporter = search->reporter;
    const uint32_t *definition = spvw_find_as(reporter->view, id, SPVW_OP_FUNCTION);
    spvw_known_function *function =
        definition != NULL
            ? spvw_function_at(reporter, spvw_view_offset(reporter->view, definition))
            : NULL;

    if (function != NULL && function->reached_from == 0) {
        function->reached_from = from;
        reporter->functions[search->queued_count++].queued =
            (uint32_t)(function - reporter->functions);
    }
}

/* Whether `id` is a variable that holds the structure, or an array of it. */
static bool holds(const spvw_module *view, uint32_t id, uint32_t structure)
{
    spvw_variable variable;

    return spvw_find_as(view, structure, SPVW_OP_TYPE_STRUCT) != NULL &&
           spvw_module_variable(view, id, &variable) == SPVW_OK && variable.element_id == structure;
}

static bool is_goal(const spvw_module *view, uint32_t at, spvw_goal goal)
{
    spvw_operands operands;
    spvw_operand operand;
    spvw_inst inst;

    if (goal.offset != 0) {
        return at == goal.offset;
    }
    spvw_model_inst(view, at, &inst);
    spvw_operands_init(&operands, &inst);
    while (!spvw_ext_set_is_non_semantic(inst.ext_set) && spvw_operands_next(&operands, &operand)) {
        const uint32_t id = inst.words[operand.first_word];

        if (operand.kind == SPVW_KIND_ID_REF && (id == goal.id || holds(view, id, goal.id))) {
            return true;
        }
    }
    return false;
}

static uint32_t finish_search(call_search *search, spvw_goal goal)
{
    const spvw_reporter *reporter = search->reporter;
    const uint32_t *words = reporter->words;

    for (uint32_t i = 0; i < search->queued_count; i++) {
        const spvw_known_function *function = &reporter->functions[reporter->functions[i].queued];
        const uint32_t end = spvw_function_end(reporter, function);

        for (uint32_t at = function->offset; at < end; at += spvw_view_length(words + at)) {
            if (is_goal(reporter->view, at, goal)) {
                return at;
            }
            if (spvw_view_opcode(words + at) == SPVW_OP_FUNCTION_CALL) {
                reach(search, words[at + CALLEE], at);
            }
        }
    }
    return 0;
}

static bool has_mode(const spvw_module *view, const uint32_t *entry, uint32_t first, uint32_t last)
{
    while (first <= last && spvw_notes_mode(view, entry[ENTRY_FUNCTION], first) == NULL) {
        first++;
    }
    return first <= last;
}

static uint32_t reach_bits(const spvw_module *view, const uint32_t *entry)
{
    const uint32_t model = spvw_model_bit(entry[MODEL]);
    const bool has_derivatives =
        (model & SPVW_IN_WORKGROUP_SHADER) == 0 ||
        has_mode(view, entry, SPVW_EXECUTION_MODE_DERIVATIVE_GROUP_QUADS_KHR,
                 SPVW_EXECUTION_MODE_DERIVATIVE_GROUP_LINEAR_KHR);
    const bool has_interlock =
        has_mode(view, entry, SPVW_EXECUTION_MODE_PIXEL_INTERLOCK_ORDERED_EXT,
                 SPVW_EXECUTION_MODE_SHADING_RATE_INTERLOCK_UNORDERED_EXT);
    const bool reconverges = has_mode(view, entry, SPVW_EXECUTION_MODE_MAXIMALLY_RECONVERGES_KHR,
                                      SPVW_EXECUTION_MODE_MAXIMALLY_RECONVERGES_KHR);
    const bool has_fast_math = has_mode(view, entry, SPVW_EXECUTION_MODE_FP_FAST_MATH_DEFAULT,
                                        SPVW_EXECUTION_MODE_FP_FAST_MATH_DEFAULT);

    return model | (has_derivatives ? 0 : SPVW_WITHOUT_DERIVATIVE_GROUP) |
           (has_interlock ? 0 : SPVW_WITHOUT_INTERLOCK) |
           (reconverges ? SPVW_WITH_MAXIMAL_RECONVERGENCE : 0) |
           (has_fast_math ? SPVW_WITH_FAST_MATH_DEFAULT : 0u);
}

uint32_t spvw_search_from_entries(spvw_reporter *reporter, uint32_t entry, uint32_t reach_wanted,
                                  spvw_goal goal)
{
    const spvw_module *view = reporter->view;
    call_search search = start_search(reporter);
    spvw_iter iter = {0};

    for (const uint32_t *inst; (inst = spvw_view_seek(view, &iter, SPVW_OP_ENTRY_POINT)) != NULL;) {
        const uint32_t offset = spvw_view_offset(view, inst);

        if (entry != 0 ? offset == entry : (reach_bits(view, inst) & reach_wanted) != 0) {
            reach(&search, inst[ENTRY_FUNCTION], offset);
        }
    }
    return finish_search(&search, goal);
}

uint32_t spvw_search_from_call(spvw_reporter *reporter, uint32_t call, spvw_goal goal)
{
    call_search search = start_search(reporter);

    reach(&search, reporter->words[call + CALLEE], call);
    return finish_search(&search, goal);
}

const uint32_t *spvw_entry_reaching(const spvw_reporter *reporter, uint32_t offset)
{
    for (const spvw_known_function *function;
         (function = spvw_function_at(reporter, offset)) != NULL;) {
        offset = function->reached_from;
    }
    return reporter->words + offset;
}
