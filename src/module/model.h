/* The one model of a module in memory, which the queries and the rules both read.
 *
 * The words are aligned and native, and have passed the grammar level. So word counts and operand
 * counts can be trusted, but not what an id refers to: it may be undefined, of any opcode, or part
 * of a cycle. Every look-up takes any id.
 *
 * The scratch holds, in order: the state; a copy of the words, if they need one; the slots; the
 * records, which grow upwards; and from the far end downwards the notes, and then a stack for what
 * one function needs. A check gives every id a record. A view that is only opened has far less
 * scratch: it gives one to aggregates, operations and groups, and leaves the other slots bare. */
#ifndef SPVW_MODULE_MODEL_H
#define SPVW_MODULE_MODEL_H

#include <spvwalk/module.h>

#include "module/records.h"
#include "parse/hints.h"
#include "parse/sparse.h"

/* An id's slot holds the ref of its record. Before it is defined, that is one of these, all of
 * which lead to zeros. */
enum { SPVW_SLOT_UNSEEN, SPVW_SLOT_WANTED, SPVW_SLOT_NOTED /* wanted, and it has notes */ };

/* Only in a view that is not checked: the id has no record, and its offset is in the other bits. */
#define SPVW_SLOT_BARE 0x80000000u

/* Refs leave two bits free. */
#define SPVW_MOST_REFS 0x3FFFFFFFu

struct spvw_module {
    _Alignas(8) uint32_t nothing[18]; /* the record at ref 0, and the words of no definition */
    const uint32_t *words;            /* the whole module, from its header on */
    uint32_t *slots;                  /* by id; or if ids are sparse, by rank among these: */
    const uint32_t *sparse_ids;
    uint32_t dense_count, sparse_count;
    uint32_t word_count;
    uint32_t preamble_words;    /* the offset of the first OpFunction, or of the end */
    uint32_t first_declaration; /* no type or variable stands before this offset; or 0 */
    spvw_header header;

    spvw_ref top, floor; /* the free words lie between these */
    spvw_ref end;
    uint32_t note_count;
    uint32_t note_moves; /* spent on keeping them sorted */
    uint32_t wanted_count;
    uint32_t workgroup_size_id; /* the constant that is that built-in, or 0 */
    spvw_ref first_function;
    uint64_t all_marks; /* of every id that is defined */

    bool is_whole;
    bool is_checked;  /* every id gets a record */
    bool is_measured; /* aggregates have sizes, and names are noted */
    bool is_full;     /* something did not fit */
    bool has_groups;
    bool is_specialized;  /* constants have a pipeline's values: see values/settle.h */
    uint32_t state_words; /* of this and of what its owner puts after it */

    /* What decides the traits of pointers and of narrow numbers. A check sets it. */
    bool has_logical_pointers;
    bool varies_in_storage_buffers, varies_in_workgroups;
    uint32_t storage_only; /* the holdings that a shader may only move and convert */

    /* Where the next definition stands. */
    spvw_ref function;     /* or 0 */
    spvw_ref block;        /* or 0 */
    uint32_t value_traits; /* the sort of a value there */
    uint32_t value_words;  /* and its record's size, unless it is a pointer */
    spvw_ref global_uses;  /* of the instruction outside a function that is at this offset: */
    uint32_t global_user;

    struct {
        uint32_t first;             /* the offset of the first specialization constant, or 0 */
        uint32_t workgroup_size[3]; /* from the built-in, once it is specialized */
        const struct spvw_specialization *given; /* only during the call that specializes */
        uint64_t steps_left;                     /* for the evaluator */
    } values;
};

/* The scratch. */

/* Lays out a model of a module that passed the grammar level. `state_bytes` are kept for the model
 * and what its owner puts after it. Returns NULL if the slots do not fit. */
spvw_module *spvw_model_create(const void *module, size_t byte_size, size_t state_bytes,
                               void *scratch, size_t scratch_size);

/* The most bytes that the slots of a module take. */
uint64_t spvw_model_slot_bytes(uint32_t bound, size_t byte_size);

bool spvw_module_needs_copy(const void *module, size_t byte_size);

static inline void *spvw_model_at(const spvw_module *model, spvw_ref ref)
{
    return (uint32_t *)(uintptr_t)model + ref; /* NOLINT(performance-no-int-to-ptr): drops const */
}

static inline spvw_ref spvw_model_ref(const spvw_module *model, const void *record)
{
    return (spvw_ref)((const uint32_t *)record - (const uint32_t *)(const void *)model);
}

/* Whether this many words are free. If not, the model is marked full. */
static inline bool spvw_model_fits(spvw_module *model, size_t word_count)
{
    if (SPVW_RARELY(word_count > model->floor - model->top)) {
        model->is_full = true;
        return false;
    }
    return true;
}

/* Takes uncleared words from the bottom of the free ones, or gives NULL. Words that are taken in
 * turn are adjacent. Restore `top` to release them. */
static inline void *spvw_model_take(spvw_module *model, size_t word_count)
{
    const spvw_ref taken = model->top;

    if (!spvw_model_fits(model, word_count)) {
        return NULL;
    }
    model->top += (uint32_t)word_count;
    return spvw_model_at(model, taken);
}

/* The same from their other end. Restore `floor` to release them. */
static inline void *spvw_model_push(spvw_module *model, uint32_t word_count)
{
    return spvw_model_fits(model, word_count) ? spvw_model_at(model, model->floor -= word_count)
                                              : NULL;
}

/* The steps that a call may take on work that can outgrow the module, at `limit` for each word. */
static inline uint64_t spvw_work_allowed(const spvw_module *model, uint32_t limit)
{
    enum { FREE_WORK = 1 << 16 }; /* however small it is */

    return FREE_WORK + (uint64_t)limit * model->word_count;
}

/* Ids. */

/* Each file has its own copy, so that a compiler sees how few registers a call disturbs. */
SPVW_ASIDE uint32_t spvw_model_rank(const spvw_module *model, uint32_t id)
{
    return spvw_sparse_rank(model->sparse_ids, model->sparse_count, id);
}

/* Slot 0 stands for every id that the module never defines, and stays 0. */
static inline uint32_t *spvw_model_slot(const spvw_module *model, uint32_t id)
{
    return &model->slots[SPVW_RARELY(id >= model->dense_count) ? spvw_model_rank(model, id) : id];
}

/* A number below spvw_model_index_count, for tables by id. */
static inline uint32_t spvw_model_index(const spvw_module *model, uint32_t id)
{
    return (uint32_t)(spvw_model_slot(model, id) - model->slots);
}

static inline uint32_t spvw_model_index_count(const spvw_module *model)
{
    return model->dense_count + model->sparse_count + 1;
}

/* These three are for a model that is checked, or for an id that has a record. */
static inline spvw_ref spvw_ref_of(const spvw_module *model, uint32_t id)
{
    return *spvw_model_slot(model, id);
}

static inline bool spvw_ref_is_defined(spvw_ref ref)
{
    return ref > SPVW_SLOT_NOTED;
}

static inline spvw_record *spvw_record_of(const spvw_module *model, uint32_t id)
{
    return spvw_model_at(model, spvw_ref_of(model, id));
}

/* The record of `id` in any model, or zeros. */
static inline spvw_record *spvw_view_record(const spvw_module *view, uint32_t id)
{
    const uint32_t slot = *spvw_model_slot(view, id);

    return spvw_model_at(view, slot < SPVW_SLOT_BARE ? slot : 0);
}

/* The record of `id` if it has all of `traits`; otherwise zeros, which must not be written. */
static inline void *spvw_record_with(const spvw_module *model, uint32_t id, uint32_t traits)
{
    spvw_record *record = spvw_record_of(model, id);

    return (record->traits & traits) == traits ? record : spvw_model_at(model, 0);
}

static inline const spvw_shaped *spvw_shaped_of(const spvw_module *model, uint32_t type)
{
    const spvw_shaped *shaped = spvw_record_with(model, type, SPVW_IS_TYPE);

    return (shaped->record.traits & SPVW_ANY_FORM) != 0 ? shaped : spvw_model_at(model, 0);
}

static inline const spvw_pointer_type *spvw_pointer_type_of(const spvw_module *model, uint32_t type)
{
    return spvw_record_with(model, type, SPVW_IS_TYPE | SPVW_IS_POINTER);
}

/* The variable that a pointer surely points into, or 0. */
SPVW_FOLDED uint32_t spvw_root_of(const spvw_module *model, uint32_t pointer)
{
    const spvw_value_record *value =
        spvw_record_with(model, pointer, SPVW_IS_VALUE | SPVW_IS_POINTER);
    const uint32_t opcode = model->words[value->record.offset] & 0xFFFF;

    if ((value->record.traits & SPVW_IS_TRACKED) == 0) {
        return value->root;
    }
    return opcode == SPVW_OP_VARIABLE || opcode == SPVW_OP_UNTYPED_VARIABLE_KHR ? pointer : 0;
}

/* A family's own state for the value that was defined last: cleared words after its record. Gives
 * NULL if they do not fit, or if something else has been taken since. */
void *spvw_annex_add(spvw_module *model, uint32_t id, uint32_t word_count);

/* That state, or NULL. */
void *spvw_annex_of(const spvw_module *model, uint32_t id);

/* Instructions. Queries pass one around as a pointer to its first word. NULL has no opcode. */

/* The instruction that starts at `word_offset`, as the reader gave it. */
void spvw_model_inst(const spvw_module *model, uint32_t word_offset, spvw_inst *inst);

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
    return (uint32_t)(inst - view->words);
}

/* A place that every instruction stands before. */
static inline const uint32_t *spvw_view_end(const spvw_module *view)
{
    return view->words + view->word_count;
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

/* The definition of `id`, or NULL. */
static inline const uint32_t *spvw_view_find(const spvw_module *view, uint32_t id)
{
    const uint32_t slot = *spvw_model_slot(view, id);
    const uint32_t offset =
        slot >= SPVW_SLOT_BARE ? slot - SPVW_SLOT_BARE : spvw_record_of(view, id)->offset;

    return offset != 0 ? view->words + offset : NULL;
}

/* The same, if it stands in the preamble, where all types, constants and global variables must. */
static inline const uint32_t *spvw_view_global(const spvw_module *view, uint32_t id)
{
    const uint32_t *inst = spvw_view_find(view, id);

    return inst != NULL && inst < view->words + view->preamble_words ? inst : NULL;
}

/* Debug information may stand among a function's parameters. */
static inline bool spvw_may_stand_among_parameters(uint32_t opcode)
{
    return opcode == SPVW_OP_LINE || opcode == SPVW_OP_NO_LINE || opcode == SPVW_OP_EXT_INST ||
           opcode == SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR;
}

/* The preamble's next instruction, or NULL. */
static inline const uint32_t *spvw_view_step(const spvw_module *view, spvw_iter *iter)
{
    const uint32_t at = SPVW_HEADER_WORDS + iter->internal[0];

    if (at >= view->preamble_words) {
        return NULL;
    }
    iter->internal[0] += spvw_view_length(view->words + at);
    return view->words + at;
}

/* Moves a listing on to `offset`, unless it is there or further. */
static inline void spvw_view_skip_to(spvw_iter *iter, uint32_t offset)
{
    if (SPVW_HEADER_WORDS + iter->internal[0] < offset) {
        iter->internal[0] = offset - SPVW_HEADER_WORDS;
    }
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

/* The same for an opcode whose place is before the execution modes. Where a check has seen to that,
 * the search ends at the first name or decoration. */
const uint32_t *spvw_view_seek_early(const spvw_module *view, spvw_iter *iter, uint32_t opcode);

#endif
