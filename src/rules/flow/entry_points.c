/* The memory model, the entry points, and which of them reach each function. */
#include "rules/flow/entry_points.h"

#include "rules/duplicates.h"
#include "rules/marks.h"

bool spvw_check_memory_model(spvw_checker *checker, const spvw_inst *inst)
{
    return checker->memory_model == SPVW_MEMORY_MODEL_VULKAN ||
           (spvw_refuse(checker, inst, 2, SPVW_RULE_MEMORY_MODEL_MATCHES_CAPABILITY) &&
            spvw_refuse(checker, inst, 2, SPVW_RULE_MEMORY_MODEL_FOR_COOPERATIVE_MATRIX));
}

/* The SPVW_IN_* bits are in the order of the models' numbers. */
static uint32_t model_bit(uint32_t model)
{
    if (model <= SPVW_EXECUTION_MODEL_KERNEL) {
        return (uint32_t)SPVW_IN_VERTEX << model;
    }
    if (model >= SPVW_EXECUTION_MODEL_RAY_GENERATION_KHR &&
        model <= SPVW_EXECUTION_MODEL_CALLABLE_KHR) {
        return (uint32_t)SPVW_IN_RAY_GENERATION
               << (model - SPVW_EXECUTION_MODEL_RAY_GENERATION_KHR);
    }
    switch (model) {
    case SPVW_EXECUTION_MODEL_TASK_NV:
        return SPVW_IN_TASK_NV;
    case SPVW_EXECUTION_MODEL_MESH_NV:
        return SPVW_IN_MESH_NV;
    case SPVW_EXECUTION_MODEL_TASK_EXT:
        return SPVW_IN_TASK_EXT;
    case SPVW_EXECUTION_MODEL_MESH_EXT:
        return SPVW_IN_MESH_EXT;
    default:
        return 0;
    }
}

/* A string is padded with zeros, so its last word is the first whose last byte is zero. */
static bool ends_string(uint32_t word)
{
    return word >> 24 == 0;
}

uint32_t spvw_entry_interface_word(const spvw_checker *checker, uint32_t entry)
{
    uint32_t word = spvw_entry_model_word(checker, entry) + 2;

    while (!ends_string(checker->index.words[entry + word])) {
        word++;
    }
    return word + 1;
}

static bool check_entry_function(spvw_checker *checker, uint32_t entry, uint32_t model)
{
    const uint32_t word = spvw_entry_model_word(checker, entry) + 1;
    const uint32_t id = checker->index.words[entry + word];
    const uint32_t *function = spvw_def(checker, id);
    spvw_rule fault;

    if (spvw_def_opcode(function) != SPVW_OP_FUNCTION) {
        fault = SPVW_RULE_ENTRY_POINT_IS_FUNCTION;
    } else if (spvw_opcode_of(checker, function[1]) != SPVW_OP_TYPE_VOID) {
        fault = SPVW_RULE_ENTRY_POINT_RETURNS_VOID;
    } else if (model != SPVW_IN_KERNEL &&
               spvw_word_of(checker, function[4], SPVW_OP_TYPE_FUNCTION, 3) != 0) {
        fault = SPVW_RULE_ENTRY_POINT_NO_PARAMETERS;
    } else if (spvw_is_marked(checker, id, SPVW_MARK_LINKAGE)) {
        fault = SPVW_RULE_ENTRY_POINT_NO_LINKAGE;
    } else {
        return true;
    }
    return spvw_refuse_at(checker, entry, word, fault);
}

/* Checks each entry point, and notes it on its function. */
static bool link_entry_points(spvw_checker *checker)
{
    uint32_t *notes = checker->notes;
    uint32_t all_models = 0;

    for (uint32_t at = checker->first_entry; at < checker->first_mode;
         at = spvw_next_inst(checker, at)) {
        const uint32_t model_word = spvw_entry_model_word(checker, at);
        const uint32_t model = model_bit(checker->index.words[at + model_word]);
        const uint32_t function = spvw_entry_function(checker, at);

        if (!check_entry_function(checker, at, model)) {
            return false;
        }
        all_models |= model;
        if ((all_models & (SPVW_IN_TASK_NV | SPVW_IN_MESH_NV)) != 0 &&
            (all_models & (SPVW_IN_TASK_EXT | SPVW_IN_MESH_EXT)) != 0) {
            return spvw_refuse_at(checker, at, model_word, SPVW_RULE_ENTRY_POINT_MESH_MODELS_AGREE);
        }
        notes[at + SPVW_ENTRY_NEXT] = notes[function + SPVW_FUNCTION_FIRST_ENTRY];
        notes[function + SPVW_FUNCTION_FIRST_ENTRY] = at;
        notes[function + SPVW_FUNCTION_REACHED_BY] |= model;
        checker->entry_count++;
    }
    return true;
}

/* By model and name. Conditional entry points may share those, so each is unlike any other. */
static int compare_entry_points(const uint32_t *a, const uint32_t *b)
{
    if (spvw_def_opcode(a) != spvw_def_opcode(b)) {
        return spvw_compare_words(spvw_def_opcode(a), spvw_def_opcode(b));
    }
    if (spvw_def_opcode(a) != SPVW_OP_ENTRY_POINT) {
        return (a > b) - (a < b);
    }
    uint32_t word = 3;
    while (a[word] == b[word] && !ends_string(a[word])) {
        word++;
    }
    return a[1] != b[1] ? spvw_compare_words(a[1], b[1]) : spvw_compare_words(a[word], b[word]);
}

static bool check_names(spvw_checker *checker)
{
    uint32_t repeat;

    return spvw_find_repeat(checker, checker->first_entry, checker->first_mode,
                            compare_entry_points, &repeat) &&
           (repeat == 0 || spvw_refuse_at(checker, repeat, 3, SPVW_RULE_ENTRY_POINT_NAME_UNIQUE));
}

/* Passes each entry point's bits down the call graph. A function is taken up again only when it
 * gains a bit, and is on the stack at most once, however many entry points share it. */
static bool spread_reach(spvw_checker *checker)
{
    const uint32_t on_stack = 1u << 31;
    uint32_t *stack = checker->arena;
    uint32_t *reached_by = checker->notes + SPVW_FUNCTION_REACHED_BY;

    for (uint32_t entry = checker->first_entry; entry < checker->first_mode;
         entry = spvw_next_inst(checker, entry)) {
        if (checker->notes[entry + SPVW_ENTRY_NEXT] != 0) {
            continue;
        }
        if (!spvw_arena_push(checker, spvw_entry_function(checker, entry))) {
            return false;
        }
        while (checker->arena != stack) {
            const uint32_t caller = *--checker->arena;
            const uint32_t bits = reached_by[caller] &= ~on_stack;

            for (uint32_t call = checker->notes[caller + SPVW_FUNCTION_FIRST_CALL]; call != 0;
                 call = checker->notes[call + SPVW_CALL_NEXT]) {
                const uint32_t callee = spvw_callee(checker, call);

                if (callee == 0 || (bits & ~reached_by[callee]) == 0) {
                    continue;
                }
                if ((reached_by[callee] & on_stack) == 0 && !spvw_arena_push(checker, callee)) {
                    return false;
                }
                reached_by[callee] |= bits | on_stack;
            }
        }
    }
    return true;
}

bool spvw_check_entry_points(spvw_checker *checker)
{
    const uint32_t end = checker->first_function;
    uint32_t at = SPVW_HEADER_WORDS;

    while (at < end && spvw_opcode_at(checker, at) != SPVW_OP_MEMORY_MODEL) {
        at = spvw_next_inst(checker, at);
    }
    while (at < end && (spvw_opcode_at(checker, at) == SPVW_OP_MEMORY_MODEL ||
                        spvw_opcode_at(checker, at) == SPVW_OP_SAMPLER_IMAGE_ADDRESSING_MODE_NV)) {
        at = spvw_next_inst(checker, at);
    }
    checker->first_entry = at;
    while (at < end && spvw_opcode_is_entry_point(spvw_opcode_at(checker, at))) {
        at = spvw_next_inst(checker, at);
    }
    checker->first_mode = at;
    return link_entry_points(checker) && check_names(checker) && spvw_check_modes(checker) &&
           spread_reach(checker);
}
