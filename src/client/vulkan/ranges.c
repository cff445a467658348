/* Gathers and sorts the ranges of an entry point's variables, one group at a time. */
#include "client/client.h"
#include "module/rows.h"

bool spvw_refuse_listed(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id,
                        spvw_rule rule, uint32_t expected, uint32_t second)
{
    const uint32_t earlier_rank = checker->fault_rank;
    uint32_t word = stage->first_word;

    while (stage->inst->words[word] != id) {
        word++;
    }
    const bool passes = spvw_refuse_expecting(checker, stage->inst, word, rule, expected);

    if (checker->fault_rank != earlier_rank) {
        checker->error->needed_bytes = second;
    }
    return passes;
}

static bool check_group(spvw_checker *checker, const spvw_stage_interface *stage,
                        const spvw_range_rules *rules, const spvw_listed *first,
                        const spvw_listed *end)
{
    const spvw_ref top = checker->model.top;

    for (const spvw_listed *at = first; at != end; at++) {
        const spvw_ref before = checker->model.top;

        if (at != first && at->id == at[-1].id) {
            continue; /* before SPIR-V 1.4 it may be listed again */
        }
        if (!rules->expand(checker, stage, at->id)) {
            return false;
        }
        /* A block overlaps itself, so the ranges need not outgrow the module to show a fault. */
        if (at != first && at->block != 0 && at->block == at[-1].block &&
            checker->model.top != before) {
            break;
        }
    }
    const uint32_t count = (checker->model.top - top) / rules->range_words;

    spvw_sort_rows(spvw_at(checker, top), count, rules->range_words);
    const bool passes = rules->judge(checker, stage, first->group, spvw_at(checker, top), count);

    checker->model.top = top;
    return passes;
}

bool spvw_check_ranges(spvw_checker *checker, const spvw_stage_interface *stage,
                       const spvw_range_rules *rules)
{
    const spvw_ref top = checker->model.top;
    spvw_listed *const listed = spvw_at(checker, top);
    uint32_t count = 0;
    bool passes = true;

    for (uint32_t word = stage->first_word; passes && word < stage->inst->word_count; word++) {
        spvw_listed variable = {0, 0, stage->inst->words[word]};

        passes = rules->list(checker, stage, &variable) &&
                 (variable.id == 0 || spvw_take(checker, SPVW_WORDS_OF(spvw_listed)) != NULL);
        if (passes && variable.id != 0) {
            listed[count++] = variable;
        }
    }
    spvw_sort_rows(listed, count, SPVW_WORDS_OF(spvw_listed));
    for (uint32_t first = 0, end = 0; passes && first < count; first = end) {
        while (end < count && listed[end].group == listed[first].group) {
            end++;
        }
        passes = check_group(checker, stage, rules, listed + first, listed + end);
    }
    checker->model.top = top;
    return passes;
}
