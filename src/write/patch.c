/* Notes the decorations that a patch looks for, whether they are direct or come from a group. */
#include "write/patch.h"

#include <spvwalk/edit.h>

#include "parse/fault.h"
#include "parse/limits.h"

/* Room for the slots of every id, at any alignment. A header that the reader refuses needs none. */
static size_t slots_size(const void *module, size_t byte_size, const spvw_options *options)
{
    uint32_t bound;

    return spvw_peek_bound(module, byte_size, options, &bound)
               ? bound * sizeof(uint32_t[SPVW_PATCH_SLOTS]) + 3
               : 0;
}

size_t spvw_patch_scratch_size(const void *module, size_t byte_size, const spvw_options *options)
{
    return spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_STRUCTURE, options) +
           slots_size(module, byte_size, options);
}

static bool note_value(spvw_patcher *patcher, uint32_t id, uint32_t slot, uint32_t value,
                       const spvw_inst *inst)
{
    patcher->slots[id][slot] = value;
    return spvw_mark(patcher->reader, id, (uint32_t)SPVW_PATCH_HAS << slot, inst);
}

static bool note_decoration(spvw_patcher *patcher, const spvw_inst *inst)
{
    const uint32_t slot = spvw_patch_slot(patcher, inst->words[2]);

    return slot == SPVW_PATCH_SLOTS || (inst->flags & SPVW_INST_UNDECODED) != 0 ||
           note_value(patcher, inst->words[1], slot, inst->words[3], inst);
}

/* A group's decorations all come before it, and so before this. */
static bool note_group_use(spvw_patcher *patcher, const spvw_inst *inst)
{
    const uint32_t group = inst->words[1];

    for (uint32_t slot = 0; slot < SPVW_PATCH_SLOTS; slot++) {
        const bool has = (spvw_marks(patcher->reader, group) >> slot & SPVW_PATCH_HAS) != 0;

        for (uint32_t i = 2; has && i < inst->word_count; i++) {
            if (!note_value(patcher, inst->words[i], slot, patcher->slots[group][slot], inst)) {
                return false;
            }
        }
    }
    return true;
}

static spvw_flow note_instruction(void *user, const spvw_inst *inst)
{
    spvw_patcher *patcher = user;
    bool fine = true;

    if (inst->opcode == SPVW_OP_DECORATE) {
        fine = note_decoration(patcher, inst);
    } else if (inst->opcode == SPVW_OP_GROUP_DECORATE) {
        fine = note_group_use(patcher, inst);
    } else if (inst->opcode != SPVW_OP_DECORATION_GROUP &&
               (spvw_marks(patcher->reader, inst->result_id) & SPVW_PATCH_HAS) != 0) {
        fine = patcher->on_definition(patcher, inst);
    }
    return fine ? SPVW_CONTINUE : SPVW_STOP;
}

spvw_status spvw_patch_survey(spvw_patcher *patcher, const spvw_options *options, void *scratch,
                              size_t scratch_size, spvw_error *error)
{
    const spvw_visitor visitor = {sizeof visitor, patcher, NULL, note_instruction};
    const size_t kept_back = slots_size(patcher->module, patcher->byte_size, options);
    spvw_status status = SPVW_ERR_SCRATCH_TOO_SMALL;

    if (patcher->edits == NULL && patcher->edit_count != 0) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    if (patcher->matched != NULL) {
        memset(patcher->matched, 0, patcher->edit_count * sizeof *patcher->matched);
    }
    if (scratch != NULL && scratch_size > kept_back) {
        unsigned char *bytes = scratch;

        patcher->slots = (void *)(bytes + (0 - (uintptr_t)bytes) % 4);
        status = spvw_survey(&patcher->reader, patcher->module, patcher->byte_size, options,
                             &visitor, bytes + kept_back, scratch_size - kept_back, error);
    }
    if (status == SPVW_ERR_SCRATCH_TOO_SMALL) {
        spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL,
                        spvw_patch_scratch_size(patcher->module, patcher->byte_size, options));
    }
    return status;
}

uint32_t spvw_patch_next(const spvw_patcher *patcher, uint32_t word_offset, uint32_t low,
                         uint32_t high)
{
    word_offset +=
        word_offset == 0 ? SPVW_HEADER_WORDS : spvw_patch_load(patcher, word_offset) >> 16;
    while (word_offset < patcher->byte_size / 4) {
        const uint32_t first_word = spvw_patch_load(patcher, word_offset);

        if ((first_word & 0xFFFF) - low <= high - low) {
            return word_offset;
        }
        word_offset += first_word >> 16;
    }
    return 0;
}
