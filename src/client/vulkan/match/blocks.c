/* Matches what passes between stages whole, without locations: built-ins, and a task's payload. */
#include "client/vulkan/match/matcher.h"
#include "rules/core/decorations.h"

/* The first variable of this storage class that a stage lists, and whose type has all `marks`. */
static uint32_t find_listed(const spvw_stage *stage, uint32_t storage_class, spvw_mark_set marks)
{
    const spvw_checker *checker = spvw_stage_checker(stage);

    for (size_t i = 0; i < stage->entry.interface_ids.count; i++) {
        const uint32_t *def = spvw_def(checker, stage->entry.interface_ids.words[i]);

        if (spvw_def_word(def, 3) == storage_class &&
            (spvw_marks(checker, spvw_leaves_of(checker, spvw_data_type(checker, def)).type) &
             marks) == marks) {
            return def[2];
        }
    }
    return 0;
}

static uint32_t held_type(const spvw_checker *checker, uint32_t variable)
{
    return spvw_data_type(checker, spvw_def(checker, variable));
}

/* The next member's built-in, or SPVW_NO_INDEX after the last. */
static uint32_t next_built_in(const spvw_checker *checker, spvw_members *members)
{
    return spvw_members_next(checker, members)
               ? spvw_member_literal(members, SPVW_DECORATION_BUILT_IN, 0)
               : SPVW_NO_INDEX;
}

/* Compilers of HLSL declare built-ins one by one. Those have no block to differ in. */
bool spvw_match_built_in_blocks(spvw_matcher *matcher, uint32_t later)
{
    const spvw_checker *writer = spvw_stage_checker(&matcher->stages[later - 1]);
    const spvw_checker *reader = spvw_stage_checker(&matcher->stages[later]);
    spvw_misfit_side output =
        spvw_side_of(later - 1, find_listed(&matcher->stages[later - 1], SPVW_STORAGE_CLASS_OUTPUT,
                                            SPVW_MARK_BUILT_IN_MEMBER));
    spvw_misfit_side input =
        spvw_side_of(later, find_listed(&matcher->stages[later], SPVW_STORAGE_CLASS_INPUT,
                                        SPVW_MARK_BUILT_IN_MEMBER));
    spvw_members written;
    spvw_members read;

    if (output.variable_id == 0 || input.variable_id == 0) {
        return true;
    }
    spvw_members_start(
        writer, &written,
        spvw_def(writer, spvw_leaves_of(writer, held_type(writer, output.variable_id)).type));
    spvw_members_start(
        reader, &read,
        spvw_def(reader, spvw_leaves_of(reader, held_type(reader, input.variable_id)).type));
    for (;;) {
        const uint32_t built_in = next_built_in(reader, &read);

        if (built_in != next_built_in(writer, &written)) {
            output.member = input.member = read.index;
            return spvw_misfit_by(matcher, SPVW_RULE_VK_BUILT_IN_BLOCKS_MATCH, output, input,
                                  read.index, 0);
        }
        if (built_in == SPVW_NO_INDEX) {
            return true;
        }
    }
}

/* Whether two types are alike, but for signedness and for what a structure's members are. */
static bool are_alike(const spvw_checker *const checkers[2], const uint32_t types[2])
{
    struct outline {
        uint32_t count, opcode, word_count, is_float, width, length, rows;
    } outlines[2];

    for (int side = 0; side < 2; side++) {
        const spvw_checker *checker = checkers[side];
        const spvw_leaves leaves = spvw_leaves_of(checker, types[side]);
        const uint32_t *def = spvw_def(checker, leaves.type);
        const spvw_shaped *shaped = spvw_shaped_of(&checker->model, leaves.type);
        const bool is_vector = (shaped->record.traits & SPVW_IS_VECTOR) != 0;

        outlines[side] = (struct outline){
            .count = leaves.count,
            .opcode = is_vector ? SPVW_OP_TYPE_VECTOR : spvw_def_opcode(def),
            .word_count = spvw_def_word_count(def),
            .is_float = shaped->record.traits & SPVW_IS_FLOAT,
            .width = shaped->width,
            .length = spvw_shaped_length(checker, shaped),
            .rows = spvw_component_count(
                checker, spvw_word_of(checker, leaves.type, SPVW_OP_TYPE_MATRIX, 2))};
    }
    return memcmp(&outlines[0], &outlines[1], sizeof outlines[0]) == 0;
}

/* Pointers are not followed. Returns false if the types differ, or the matcher fails. */
static bool are_equivalent(spvw_matcher *matcher, const spvw_checker *const checkers[2],
                           uint32_t types[2])
{
    enum { DEEPEST = 32 };
    struct {
        const uint32_t *structures[2];
        uint32_t word;
    } open[DEEPEST];
    uint32_t depth = 0;

    while (spvw_matcher_spend(matcher, 1) && are_alike(checkers, types)) {
        const uint32_t *first = spvw_def(checkers[0], spvw_leaves_of(checkers[0], types[0]).type);

        if (spvw_def_opcode(first) == SPVW_OP_TYPE_STRUCT) {
            if (depth == DEEPEST) {
                return spvw_matcher_spend(matcher, UINT64_MAX);
            }
            open[depth].structures[0] = first;
            open[depth].structures[1] =
                spvw_def(checkers[1], spvw_leaves_of(checkers[1], types[1]).type);
            open[depth++].word = 1;
        }
        while (depth != 0 &&
               ++open[depth - 1].word == spvw_def_word_count(open[depth - 1].structures[0])) {
            depth--;
        }
        if (depth == 0) {
            return true;
        }
        for (int side = 0; side < 2; side++) {
            types[side] = open[depth - 1].structures[side][open[depth - 1].word];
        }
    }
    return false;
}

bool spvw_match_payloads(spvw_matcher *matcher, uint32_t later)
{
    const spvw_stage *stages = &matcher->stages[later - 1];
    const spvw_checker *const checkers[2] = {spvw_stage_checker(&stages[0]),
                                             spvw_stage_checker(&stages[1])};
    const uint32_t given =
        find_listed(&stages[0], SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT, 0);
    const uint32_t taken =
        find_listed(&stages[1], SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT, 0);
    uint32_t types[2] = {held_type(checkers[0], given), held_type(checkers[1], taken)};

    if (taken == 0 || (given != 0 && spvw_matcher_can_measure(matcher, checkers[0], types[0]) &&
                       spvw_matcher_can_measure(matcher, checkers[1], types[1]) &&
                       are_equivalent(matcher, checkers, types))) {
        return true;
    }
    return !spvw_matcher_has_failed(matcher) &&
           spvw_misfit_by(matcher,
                          given != 0 ? SPVW_RULE_VK_TASK_PAYLOADS_MATCH
                                     : SPVW_RULE_VK_TASK_HAS_PAYLOAD,
                          spvw_side_of(later - 1, given), spvw_side_of(later, taken), 0, 0);
}
