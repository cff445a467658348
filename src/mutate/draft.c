/* Collects edits, and applies them. */
#include "mutate/draft.h"

#include <string.h>

void spvw_draft_reset(spvw_draft *draft, const spvw_sample *sample)
{
    draft->sample = sample;
    draft->version = sample->words[SPVW_VERSION_WORD];
    draft->bound = sample->bound;
    draft->edit_count = 0;
    draft->pool_count = 0;
    draft->abandoned = false;
}

static void add_edit(spvw_draft *draft, uint32_t at, uint32_t rank, uint32_t removed,
                     const uint32_t *words, uint32_t count)
{
    if (draft->edit_count == SPVW_DRAFT_EDITS || count > SPVW_DRAFT_WORDS - draft->pool_count) {
        draft->abandoned = true;
        return;
    }
    spvw_draft_edit *edit = &draft->edits[draft->edit_count++];

    while (edit != draft->edits && (edit[-1].at != at ? edit[-1].at > at : edit[-1].rank > rank)) {
        edit[0] = edit[-1];
        edit--;
    }
    *edit = (spvw_draft_edit){at, rank, removed, draft->pool_count, count, 0};
    memcpy(&draft->pool[draft->pool_count], words, count * sizeof *words);
    draft->pool_count += count;
}

void spvw_draft_insert(spvw_draft *draft, uint32_t node, const uint32_t *words)
{
    add_edit(draft, draft->sample->nodes[node].inst.word_offset, SPVW_RANK_BODY, 0, words,
             words[0] >> 16);
}

void spvw_draft_insert_first(spvw_draft *draft, uint32_t node, const uint32_t *words)
{
    add_edit(draft, draft->sample->nodes[node].inst.word_offset, SPVW_RANK_FIRST_OF_BODY, 0, words,
             words[0] >> 16);
}

void spvw_draft_declare(spvw_draft *draft, uint32_t place, const uint32_t *words)
{
    const spvw_node *next = &draft->sample->nodes[draft->sample->section_ends[place]];

    add_edit(draft, next->inst.word_offset, SPVW_RANK_FIRST_PLACE + place, 0, words,
             words[0] >> 16);
}

void spvw_draft_set(spvw_draft *draft, const spvw_inst *inst, uint32_t word, uint32_t value)
{
    add_edit(draft, inst->word_offset + word, SPVW_RANK_OWN, 1, &value, 1);
}

void spvw_draft_replace(spvw_draft *draft, const spvw_inst *inst, uint32_t word, uint32_t removed,
                        const uint32_t *words, uint32_t count)
{
    const uint32_t word_count = inst->word_count - removed + count;

    draft->abandoned |= word_count > SPVW_MAX_INST_WORDS;
    if (count != removed) {
        spvw_draft_set(draft, inst, 0, word_count << 16 | inst->opcode);
    }
    add_edit(draft, inst->word_offset + word, SPVW_RANK_TAIL, removed, words, count);
}

void spvw_draft_replace_start(spvw_draft *draft, const spvw_inst *inst, uint32_t removed,
                              const uint32_t *words, uint32_t count)
{
    add_edit(draft, inst->word_offset, SPVW_RANK_OWN, removed, words, count);
}

void spvw_draft_remove(spvw_draft *draft, const spvw_inst *inst)
{
    add_edit(draft, inst->word_offset, SPVW_RANK_OWN, inst->word_count, inst->words, 0);
}

void spvw_draft_undo(spvw_draft *draft, uint32_t pool_count)
{
    uint32_t kept = 0;

    for (uint32_t i = 0; i < draft->edit_count; i++) {
        if (draft->edits[i].first + draft->edits[i].count <= pool_count) {
            draft->edits[kept++] = draft->edits[i];
        }
    }
    draft->edit_count = kept;
    draft->pool_count = pool_count;
    draft->abandoned = false;
}

uint32_t spvw_draft_write(spvw_draft *draft, uint32_t *out, uint32_t capacity)
{
    const spvw_sample *sample = draft->sample;
    uint32_t read = 0;
    uint32_t written = 0;

    if (draft->abandoned || draft->bound > sample->id_limit) {
        return 0;
    }
    for (spvw_draft_edit *edit = draft->edits; edit != draft->edits + draft->edit_count; edit++) {
        if (edit->at < read || edit->at - read + edit->count > capacity - written) {
            return 0;
        }
        memcpy(out + written, sample->words + read, (edit->at - read) * sizeof *out);
        edit->written_at = written + (edit->at - read);
        memcpy(out + edit->written_at, draft->pool + edit->first, edit->count * sizeof *out);
        written = edit->written_at + edit->count;
        read = edit->at + edit->removed;
    }
    if (sample->word_count - read > capacity - written) {
        return 0;
    }
    memcpy(out + written, sample->words + read, (sample->word_count - read) * sizeof *out);
    out[SPVW_VERSION_WORD] = draft->version;
    out[SPVW_BOUND_WORD] = draft->bound;
    return written + (sample->word_count - read);
}

uint32_t *spvw_draft_source(spvw_draft *draft, uint32_t offset)
{
    for (const spvw_draft_edit *edit = draft->edits; edit != draft->edits + draft->edit_count;
         edit++) {
        if (offset - edit->written_at < edit->count) {
            return &draft->pool[edit->first + offset - edit->written_at];
        }
    }
    return NULL;
}
