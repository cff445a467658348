/* Tries mutations until one suits. */
#include <spvwalk/all_errors.h>

#include <string.h>

#include "mutate/interface.h"
#include "mutate/typed/typed.h"

enum {
    KINDS_TRIED = 8,
    /* A kind keeps its turn for many tries, or those that pass easily would take over. */
    TRIES_PER_KIND = 12,
    REPAIRS_PER_TRY = 4,
    /* For a target. A free mutation takes several checks, and mostly changes what is dead. */
    CALLS_PER_FREE_ONE = 16,
    CHECKS_OF_A_BRIEF_SEARCH = 4
};

typedef void proposal(spvw_mutator *mutator);

static proposal *const free_proposals[] = {
    [SPVW_MUTATION_ENUMERANT] = spvw_mutate_enumerant, [SPVW_MUTATION_ID] = spvw_mutate_id,
    [SPVW_MUTATION_LITERAL] = spvw_mutate_literal,     [SPVW_MUTATION_OPCODE] = spvw_mutate_opcode,
    [SPVW_MUTATION_INSERT] = spvw_mutate_insert,       [SPVW_MUTATION_DELETE] = spvw_mutate_delete,
    [SPVW_MUTATION_FLOW] = spvw_mutate_flow,           [SPVW_MUTATION_SPLICE] = spvw_mutate_splice,
};

static proposal *const typed_proposals[] = {
    [SPVW_MUTATION_ENUMERANT] = spvw_typed_enumerant, [SPVW_MUTATION_ID] = spvw_typed_id,
    [SPVW_MUTATION_LITERAL] = spvw_typed_literal,     [SPVW_MUTATION_OPCODE] = spvw_typed_opcode,
    [SPVW_MUTATION_INSERT] = spvw_typed_insert,       [SPVW_MUTATION_DELETE] = spvw_typed_delete,
    [SPVW_MUTATION_FLOW] = spvw_typed_flow,           [SPVW_MUTATION_SPLICE] = spvw_typed_splice,
};

bool spvw_mutator_passes(spvw_mutator *mutator, const uint32_t *words, uint32_t word_count)
{
    return spvw_check_with(words, word_count * sizeof *words, mutator->level, &mutator->options,
                           mutator->check_scratch, mutator->check_scratch_size,
                           &mutator->error) == SPVW_OK;
}

static bool write_draft(spvw_mutator *mutator)
{
    if (mutator->keeps_interface && !spvw_interface_is_kept(mutator)) {
        return false;
    }
    mutator->output_count = spvw_draft_write(&mutator->draft, mutator->output, mutator->capacity);
    return mutator->output_count != 0;
}

static bool output_passes(spvw_mutator *mutator)
{
    mutator->checks_left -= mutator->checks_left != 0;
    return spvw_mutator_passes(mutator, mutator->output, mutator->output_count);
}

static bool output_differs(const spvw_mutator *mutator)
{
    return mutator->output_count != mutator->sample.word_count ||
           memcmp(mutator->output, mutator->sample.words,
                  mutator->output_count * sizeof(uint32_t)) != 0;
}

/* Puts the new value of a draft that passes to use, unless it then fails. */
static void try_offer(spvw_mutator *mutator)
{
    spvw_draft *draft = &mutator->draft;
    const uint32_t word = draft->pool_count;

    if (mutator->offered == 0 || !spvw_mutator_use_offer(mutator)) {
        return;
    }
    if (!write_draft(mutator) || !output_passes(mutator)) {
        spvw_draft_undo(draft, word);
        write_draft(mutator);
    }
}

static bool changes_features(const spvw_draft *draft)
{
    const spvw_sample *sample = draft->sample;
    const spvw_node *after = &sample->nodes[sample->section_ends[SPVW_PLACE_EXTENSION]];

    return draft->edit_count != 0 && draft->edits[0].at <= after->inst.word_offset;
}

/* By default a target takes any extension, but no consumer has one that its registry lacks. */
static bool features_are_registered(spvw_mutator *mutator)
{
    spvw_options strict = mutator->options;

    strict.flags |= SPVW_OPTION_STRICT;
    return spvw_check_with(mutator->output, mutator->output_count * sizeof(uint32_t),
                           SPVW_LEVEL_STRUCTURE, &strict, mutator->check_scratch,
                           mutator->check_scratch_size, NULL) == SPVW_OK;
}

/* A typed draft's operands are right already, so only a missing feature is worth a repair. */
static bool settle_valid(spvw_mutator *mutator, bool is_typed)
{
    mutator->site = is_typed ? 0 : mutator->site;
    for (uint32_t repairs = 0; !output_passes(mutator); repairs++) {
        if (repairs == REPAIRS_PER_TRY || !spvw_mutator_repair(mutator) || !write_draft(mutator)) {
            return false;
        }
    }
    if (!is_typed && spvw_aims_at_target(mutator) && mutator->level != SPVW_LEVEL_GRAMMAR &&
        changes_features(&mutator->draft) && !features_are_registered(mutator)) {
        return false;
    }
    try_offer(mutator);
    return output_differs(mutator);
}

static spvw_flow count_fault(void *count, const spvw_error *error)
{
    (void)error;
    ++*(uint32_t *)count;
    return SPVW_CONTINUE;
}

static bool has_one_fault(spvw_mutator *mutator)
{
    uint32_t count = 0;

    return spvw_check_all(mutator->output, mutator->output_count * sizeof(uint32_t),
                          &mutator->options, SPVW_FAULTS_SOUGHT, count_fault, &count,
                          mutator->check_scratch, mutator->check_scratch_size, NULL) != SPVW_OK &&
           count == 1;
}

static bool settle_invalid(spvw_mutator *mutator, bool wants_vuid)
{
    if (output_passes(mutator) || (wants_vuid && spvw_error_vuid(&mutator->error) == NULL)) {
        return false;
    }
    return mutator->options.target == NULL || mutator->level != SPVW_LEVEL_FULL ||
           has_one_fault(mutator);
}

/* Returns whether the output is then a changed module, which is not yet checked. */
static bool propose(spvw_mutator *mutator, spvw_mutation_kind kind, bool is_typed)
{
    spvw_draft_reset(&mutator->draft, &mutator->sample);
    mutator->site = mutator->offered = mutator->unlisted_count = 0;
    mutator->has_no_place = false;
    if (kind != SPVW_MUTATION_DAMAGE) {
        (is_typed ? typed_proposals : free_proposals)[kind](mutator);
        spvw_interface_list_added(mutator);
    }
    if (!write_draft(mutator)) {
        return false;
    }
    if (kind == SPVW_MUTATION_DAMAGE) {
        spvw_mutate_damage(mutator);
    }
    return output_differs(mutator);
}

static spvw_mutation_kind choose_kind(spvw_mutator *mutator, uint32_t turn)
{
    static const uint8_t shares[] = {
        SPVW_MUTATION_ENUMERANT, SPVW_MUTATION_ENUMERANT, SPVW_MUTATION_ID,
        SPVW_MUTATION_ID,        SPVW_MUTATION_LITERAL,   SPVW_MUTATION_LITERAL,
        SPVW_MUTATION_OPCODE,    SPVW_MUTATION_OPCODE,    SPVW_MUTATION_INSERT,
        SPVW_MUTATION_INSERT,    SPVW_MUTATION_INSERT,    SPVW_MUTATION_INSERT,
        SPVW_MUTATION_DELETE,    SPVW_MUTATION_DELETE,    SPVW_MUTATION_FLOW,
        SPVW_MUTATION_SPLICE,
    };
    /* Damage may break any number of rules, and the interface with them. */
    const bool may_damage =
        !mutator->must_pass && !mutator->keeps_interface &&
        (mutator->options.target == NULL || mutator->level == SPVW_LEVEL_GRAMMAR);

    if (mutator->donor != &mutator->sample && turn < 2) {
        return SPVW_MUTATION_SPLICE;
    }
    return may_damage && spvw_one_in(&mutator->random, 3)
               ? SPVW_MUTATION_DAMAGE
               : (spvw_mutation_kind)SPVW_RANDOM_OF(&mutator->random, shares);
}

/* Gives up once `checks_left` runs out. */
static spvw_mutation_kind search_valid(spvw_mutator *mutator, bool is_typed)
{
    for (uint32_t turn = 0; turn < KINDS_TRIED; turn++) {
        const spvw_mutation_kind kind = choose_kind(mutator, turn);

        for (uint32_t tries = 0; tries < TRIES_PER_KIND && mutator->checks_left != 0; tries++) {
            if (propose(mutator, kind, is_typed) && settle_valid(mutator, is_typed)) {
                return kind;
            }
            if (mutator->has_no_place) {
                break;
            }
        }
    }
    return SPVW_MUTATION_NONE;
}

/* Most faults are SPIR-V's own, so half of the calls for a target first look for one of its. */
static spvw_mutation_kind search_invalid(spvw_mutator *mutator)
{
    const bool prefers_vuid = spvw_is_for_vulkan(mutator) && spvw_one_in(&mutator->random, 2);

    for (uint32_t turn = 0; turn < KINDS_TRIED; turn++) {
        const spvw_mutation_kind kind = choose_kind(mutator, turn);

        for (uint32_t tries = 0; tries < TRIES_PER_KIND; tries++) {
            if (propose(mutator, kind, false) &&
                settle_invalid(mutator, prefers_vuid && turn < KINDS_TRIED / 2)) {
                return kind;
            }
        }
    }
    return SPVW_MUTATION_NONE;
}

/* Only the full level rewards the care that typed mutations take. With no target, the calls that
 * may add features stay free, for the sake of the consumers that take all of SPIR-V. */
static bool starts_typed(spvw_mutator *mutator)
{
    if (mutator->level != SPVW_LEVEL_FULL || !mutator->must_pass) {
        return false;
    }
    return mutator->options.target != NULL ? !spvw_one_in(&mutator->random, CALLS_PER_FREE_ONE)
                                           : !mutator->may_add_features;
}

static spvw_mutation_kind search_within(spvw_mutator *mutator, bool is_typed, uint32_t checks)
{
    mutator->checks_left = checks;
    if (mutator->keeps_interface) {
        spvw_interface_freeze(&mutator->sample);
    }
    if (is_typed) {
        spvw_survey_sample(&mutator->sample, &mutator->survey);
    } else if (spvw_aims_at_target(mutator)) {
        spvw_shun_debug_information(&mutator->sample);
    }
    if (is_typed && mutator->donor != &mutator->sample) {
        spvw_survey donor_survey;

        spvw_survey_sample(mutator->donor, &donor_survey);
    }
    return mutator->must_pass ? search_valid(mutator, is_typed) : search_invalid(mutator);
}

spvw_mutation_kind spvw_search_briefly(spvw_mutator *mutator)
{
    return search_within(mutator, starts_typed(mutator), CHECKS_OF_A_BRIEF_SEARCH);
}

spvw_mutation_kind spvw_search(spvw_mutator *mutator)
{
    spvw_mutation_kind kind =
        starts_typed(mutator) ? search_within(mutator, true, UINT32_MAX) : SPVW_MUTATION_NONE;

    if (kind == SPVW_MUTATION_NONE) {
        kind = search_within(mutator, false, UINT32_MAX);
    }
    if (kind == SPVW_MUTATION_NONE) {
        spvw_draft_reset(&mutator->draft, &mutator->sample);
        write_draft(mutator);
    }
    return kind;
}
