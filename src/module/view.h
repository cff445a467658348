/* The state behind a spvw_module, and the steps that every query takes through its words. */
#ifndef SPVW_MODULE_VIEW_H
#define SPVW_MODULE_VIEW_H

#include <spvwalk/module.h>

#include "module/index.h"

struct spvw_module {
    _Alignas(8) spvw_index index; /* aligned for the facts, which follow the state */
    spvw_header header;
    uint32_t preamble_words;    /* the offset of the first OpFunction, or of the end */
    uint32_t workgroup_size_id; /* the constant that is that built-in, or 0 */
    bool is_whole;
    bool has_groups;

    struct spvw_note *notes;
    struct spvw_fact *facts;
    uint32_t note_count;
    uint32_t fact_count;
};

/* Queries pass an instruction around as a pointer to its first word. NULL has no opcode. */
static inline uint32_t spvw_view_opcode(const uint32_t *inst)
{
    return inst != NULL ? inst[0] & 0xFFFF : SPVW_NO_INDEX;
}

static inline uint32_t spvw_view_length(const uint32_t *inst)
{
    return inst[0] >> 16;
}

static inline uint32_t spvw_view_offset(const spvw_module *view, const uint32_t *inst)
{
    return (uint32_t)(inst - view->index.words);
}

/* A place that every instruction stands before. */
static inline const uint32_t *spvw_view_end(const spvw_module *view)
{
    return view->index.words + view->index.word_count;
}

static inline uint32_t spvw_view_optional(const uint32_t *inst, uint32_t word, uint32_t absent)
{
    return word < spvw_view_length(inst) ? inst[word] : absent;
}

/* The words from `first` to the instruction's end. */
static inline spvw_words spvw_view_rest(const uint32_t *inst, size_t first)
{
    return (spvw_words){inst + first, spvw_view_length(inst) - first};
}

/* The string that is the last operand. Only its last word is read, however long it is. */
static inline spvw_string spvw_view_last_string(const uint32_t *inst, uint32_t first)
{
    const uint32_t last = spvw_view_length(inst) - 1;
    const uint32_t tail = inst[last];

    return (spvw_string){inst + first,
                         4 * (size_t)(last - first) + (tail > 0) + (tail > 0xFF) + (tail > 0xFFFF)};
}

/* The definition of `id`, which may be anything; or NULL. */
static inline const uint32_t *spvw_view_find(const spvw_module *view, uint32_t id)
{
    const uint32_t offset = spvw_index_offset(&view->index, id);

    return offset != 0 ? view->index.words + offset : NULL;
}

/* The same, if it stands in the preamble, where all types, constants and global variables must. */
static inline const uint32_t *spvw_view_global(const spvw_module *view, uint32_t id)
{
    return spvw_index_offset(&view->index, id) < view->preamble_words ? spvw_view_find(view, id)
                                                                      : NULL;
}

/* The preamble's next instruction, or NULL. */
static inline const uint32_t *spvw_view_step(const spvw_module *view, spvw_iter *iter)
{
    const uint32_t at = SPVW_HEADER_WORDS + iter->internal[0];

    if (at >= view->preamble_words) {
        return NULL;
    }
    iter->internal[0] += spvw_view_length(view->index.words + at);
    return view->index.words + at;
}

/* The preamble's next instruction that has this opcode, or NULL. */
static inline const uint32_t *spvw_view_seek(const spvw_module *view, spvw_iter *iter,
                                             uint32_t opcode)
{
    const uint32_t *inst;

    do {
        inst = spvw_view_step(view, iter);
    } while (inst != NULL && spvw_view_opcode(inst) != opcode);
    return inst;
}

#endif
