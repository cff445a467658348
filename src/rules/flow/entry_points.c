/* The memory model, the entry points, and which of them reach each function. */
#include "rules/flow/entry_points.h"

#include "rules/duplicates.h"

bool spvw_check_memory_model(spvw_checker *checker, const spvw_inst *inst)
{
    return checker->memory_model == SPVW_MEMORY_MODEL_VULKAN ||
           (spvw_refuse(checker, inst, 2, SPVW_RULE_MEMORY_MODEL_MATCHES_CAPABILITY) &&
            spvw_refuse(checker, inst, 2, SPVW_RULE_MEMORY_MODEL_FOR_COOPERATIVE_MATRIX));
}

/* A string is padded with zeros, so its last word is the first whose last byte is zero. */
static bool ends_string(uint32_t word)
{
    return word >> 24 == 0;
}

uint32_t spvw_entry_interface_word(const spvw_checker *checker, uint32_t entry)
{
    uint32_t word = spvw_entry_model_word(checker, entry) + 2;

    while (!ends_string(checker->model.words[entry + word])) {
        word++;
    }
    return word + 1;
}

static bool check_entry_function(spvw_checker *checker, uint32_t entry, uint32_t model)
{
    const uint32_t word = spvw_entry_model_word(checker, entry) + 1;
    const uint32_t id = checker->model.words[entry + word];
    const uint32_t *function = spvw_def(checker, id);
    spvw_rule fault;

    if (spvw_def_opcode(function) != SPVW_OP_FUNCTION) {
        fault = SPVW_RULE_ENTRY_POINT_IS_FUNCTION;
    } else if (spvw_opcode_of(checker, function[1]) != SPVW_OP_TYPE_VOID) {
        fault = SPVW_RULE_ENTRY_POINT_RETURNS_VOID;
    } else if (model != SPVW_IN_KERNEL &&
               spvw_word_of(checker, function[4], SPVW_OP_TYPE_FUNCTION, 3) != 0) {
        fault = SPVW_RULE_ENTRY_POINT_NO_PARAMETERS;
    } else if (spvw_is_marked(checker, id, SPVW_MARK(LINKAGE_ATTRIBUTES))) {
        fault = SPVW_RULE_ENTRY_POINT_NO_LINKAGE;
    } else {
        return true;
    }
    return spvw_refuse_at(checker, entry, word, fault);
}

/* Checks each entry point, and notes it on its function. */
static bool link_entry_points(spvw_checker *checker)
{
    uint32_t all_models = 0;

    for (uint32_t at = checker->first_entry; at < checker->first_mode;
         at = spvw_next_inst(checker, at)) {
        const uint32_t model_word = spvw_entry_model_word(checker, at);
        const uint32_t model = spvw_model_bit(checker->model.words[at + model_word]);

        if (!check_entry_function(checker, at, model)) {
            return false;
        }
        all_models |= model;
        if ((all_models & (SPVW_IN_TASK_NV | SPVW_IN_MESH_NV)) != 0 &&
            (all_models & (SPVW_IN_TASK_EXT | SPVW_IN_MESH_EXT)) != 0) {
            return spvw_refuse_at(checker, at, model_word, SPVW_RULE_ENTRY_POINT_MESH_MODELS_AGREE);
        }
        spvw_function_of(checker, spvw_entry_function_id(checker, at))->reached_by |= model;
        checker->entries.count++;
    }
    return true;
}

static int compare_names(const uint32_t *a, const uint32_t *b)
{
    while (*a == *b && !ends_string(*a)) {
        a++, b++;
    }
    return spvw_compare_words(*a, *b);
}

/* Conditional entry points may share a model and a name, so each is unlike any other. */
static int compare_entry_point(const uint32_t *entry, uint32_t model, const uint32_t *name)
{
    if (spvw_def_opcode(entry) != SPVW_OP_ENTRY_POINT) {
        return 1;
    }
    return entry[1] != model ? spvw_compare_words(entry[1], model) : compare_names(entry + 3, name);
}

static int compare_entry_points(const uint32_t *a, const uint32_t *b)
{
    if (spvw_def_opcode(b) != SPVW_OP_ENTRY_POINT) {
        return spvw_def_opcode(a) == SPVW_OP_ENTRY_POINT ? -1 : (a > b) - (a < b);
    }
    return compare_entry_point(a, b[1], b + 3);
}

uint32_t spvw_entry_named(spvw_checker *checker, uint32_t model, const uint32_t *name)
{
    spvw_refs *sorted = &checker->entries.by_name;
    uint32_t repeat;

    if (sorted->count == 0) {
        sorted->first = checker->model.top;
        if (!spvw_sort_instructions(checker, checker->first_entry, checker->first_mode,
                                    compare_entry_points, &repeat)) {
            return 0;
        }
        sorted->count = checker->model.top - sorted->first;
    }
    const uint32_t *entries = spvw_at(checker, sorted->first);

    for (uint32_t low = 0, high = sorted->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        const int order = compare_entry_point(spvw_words_at(checker, entries[middle]), model, name);

        if (order == 0) {
            return entries[middle];
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    return 0;
}

static bool check_names(spvw_checker *checker)
{
    uint32_t repeat;

    return spvw_find_repeat(checker, checker->first_entry, checker->first_mode,
                            compare_entry_points, &repeat) &&
           (repeat == 0 || spvw_refuse_at(checker, repeat, 3, SPVW_RULE_ENTRY_POINT_NAME_UNIQUE));
}

/* Passes each entry point's bits down the call graph. A function is taken up again only when it
 * gains a bit, however many entry points share it. While it waits for that, its `work` holds the
 * next one's ref, plus 1. */
static void spread_reach(const spvw_checker *checker)
{
    uint32_t waiting = 1;

    for (spvw_ref ref = checker->model.first_function; ref != 0;) {
        spvw_function *function = spvw_at(checker, ref);

        if (function->reached_by != 0) {
            function->user.work[0] = waiting;
            waiting = ref + 1;
        }
        ref = function->next;
    }
    while (waiting != 1) {
        spvw_function *caller = spvw_at(checker, waiting - 1);

        waiting = caller->user.work[0];
        caller->user.work[0] = 0;
        for (spvw_ref ref = caller->user.first_use; ref != 0;) {
            const spvw_use *use = spvw_at(checker, ref);
            spvw_function *callee = spvw_function_of(checker, use->id);

            if (callee->user.record.offset != 0 &&
                (caller->reached_by & ~callee->reached_by) != 0) {
                callee->reached_by |= caller->reached_by;
                if (callee->user.work[0] == 0) {
                    callee->user.work[0] = waiting;
                    waiting = spvw_model_ref(&checker->model, callee) + 1;
                }
            }
            ref = use->next;
        }
    }
}

bool spvw_check_entry_points(spvw_checker *checker)
{
    if (!link_entry_points(checker) || !check_names(checker) || !spvw_check_modes(checker)) {
        return false;
    }
    if (checker->model.first_function != checker->pass.last_function) {
        spread_reach(checker);
    }
    return true;
}

bool spvw_find_suspect(spvw_checker *checker)
{
    for (spvw_ref ref = checker->model.first_function; checker->suspect == 0 && ref != 0;) {
        const spvw_function *function = spvw_at(checker, ref);

        if ((function->barred & function->reached_by) != 0) {
            checker->suspect = function->user.record.offset;
            checker->suspect_reach = function->reached_by;
            return true;
        }
        ref = function->next;
    }
    return false;
}
