/* Moves descriptor bindings. The slots take each variable's new numbers, which then pass back to
 * the groups that it has them from, and last into the decorations. */
#include <spvwalk/edit.h>

#include "parse/fault.h"
#include "write/patch.h"

enum { BINDING_SLOT, SET_SLOT };

/* Shifted by the slot: a variable has chosen the group's value. */
enum { MARK_CHOSEN = SPVW_PATCH_FIRST_FREE_MARK };

static spvw_status refuse_move(spvw_error *error, uint32_t word_offset, uint32_t opcode,
                               uint32_t id)
{
    if (error != NULL) {
        spvw_fault(error, SPVW_CODE_BINDING_NOT_MOVABLE, word_offset);
        error->opcode = opcode;
        error->expected = id;
    }
    return SPVW_ERR_UNSUPPORTED;
}

static bool move_variable(spvw_patcher *patcher, const spvw_inst *inst)
{
    const spvw_binding_move *moves = patcher->edits;
    const uint32_t id = inst->result_id;
    const bool has_set = (spvw_marks(patcher->reader, id) >> SET_SLOT & SPVW_PATCH_HAS) != 0;
    uint32_t *slots = patcher->slots[id];
    const uint32_t set = has_set ? slots[SET_SLOT] : 0;

    for (size_t i = 0; i < patcher->edit_count; i++) {
        if (moves[i].old_set != set || moves[i].old_binding != slots[BINDING_SLOT]) {
            continue;
        }
        if (!has_set && moves[i].new_set != 0) {
            refuse_move(&patcher->reader->error, inst->word_offset, inst->opcode, id);
            return false;
        }
        spvw_patch_note_match(patcher, i);
        slots[SET_SLOT] = moves[i].new_set;
        slots[BINDING_SLOT] = moves[i].new_binding;
        return spvw_mark(patcher->reader, id, SPVW_PATCH_CHANGES, inst);
    }
    return true;
}

/* Gives a group the numbers of one of its targets. Returns false if another wants others. */
static bool choose_for_group(spvw_patcher *patcher, uint32_t group, uint32_t target)
{
    const uint32_t target_marks = spvw_marks(patcher->reader, target);
    const uint32_t marks = spvw_marks(patcher->reader, group);

    for (uint32_t slot = 0; slot < SPVW_PATCH_SLOTS; slot++) {
        if (((marks & target_marks) >> slot & SPVW_PATCH_HAS) == 0) {
            continue;
        }
        if ((marks >> slot & MARK_CHOSEN) != 0 &&
            patcher->slots[group][slot] != patcher->slots[target][slot]) {
            return false;
        }
        patcher->slots[group][slot] = patcher->slots[target][slot];
        /* The group has marks already, so this needs no room. */
        spvw_mark(patcher->reader, group,
                  (uint32_t)MARK_CHOSEN << slot | (target_marks & SPVW_PATCH_CHANGES), NULL);
    }
    return true;
}

static spvw_status move_groups(spvw_patcher *patcher, spvw_error *error)
{
    const uint32_t opcode = SPVW_OP_GROUP_DECORATE;

    for (uint32_t at = 0; (at = spvw_patch_next(patcher, at, opcode, opcode)) != 0;) {
        const uint32_t word_count = spvw_patch_load(patcher, at) >> 16;

        for (uint32_t i = 2; i < word_count; i++) {
            const uint32_t target = spvw_patch_load(patcher, at + i);

            if (!choose_for_group(patcher, spvw_patch_load(patcher, at + 1), target)) {
                return refuse_move(error, at, opcode, target);
            }
        }
    }
    return SPVW_OK;
}

static void rewrite_decorations(spvw_patcher *patcher)
{
    const uint32_t opcode = SPVW_OP_DECORATE;

    for (uint32_t at = 0; (at = spvw_patch_next(patcher, at, opcode, opcode)) != 0;) {
        const uint32_t target = spvw_patch_load(patcher, at + 1);
        const uint32_t slot = spvw_patch_slot(patcher, spvw_patch_load(patcher, at + 2));

        if (slot != SPVW_PATCH_SLOTS &&
            (spvw_marks(patcher->reader, target) & SPVW_PATCH_CHANGES) != 0) {
            spvw_patch_store(patcher, at + 3, patcher->slots[target][slot]);
        }
    }
}

spvw_status spvw_patch_bindings(void *module, size_t byte_size, const spvw_options *options,
                                const spvw_binding_move *moves, size_t move_count, bool *matched,
                                void *scratch, size_t scratch_size, spvw_error *error)
{
    spvw_patcher patcher = {
        .module = module,
        .byte_size = byte_size,
        .decorations =
            {[BINDING_SLOT] = SPVW_DECORATION_BINDING, [SET_SLOT] = SPVW_DECORATION_DESCRIPTOR_SET},
        .on_definition = move_variable,
        .edits = moves,
        .edit_count = move_count,
        .matched = matched,
    };
    spvw_status status = spvw_patch_survey(&patcher, options, scratch, scratch_size, error);

    if (status == SPVW_OK) {
        status = move_groups(&patcher, error);
    }
    if (status == SPVW_OK) {
        rewrite_decorations(&patcher);
    }
    return status;
}
