/* What both ways through the pass do alike. With a constant step and outline, it folds. */
#ifndef SPVW_RULES_RECORDING_H
#define SPVW_RULES_RECORDING_H

#include "module/define.h"
#include "module/notes.h"
#include "rules/core/type_table.h"
#include "rules/phases.h"
#include "rules/uses.h"
#include "structure/instruction.h"
#include "structure/placings.h"
#include "structure/refine.h"

/* The checks of these places wait for the module's end. */
SPVW_FOLDED bool spvw_is_preamble(uint32_t place)
{
    return place >= SPVW_PLACE_ENTRY_POINT && place <= SPVW_PLACE_ANNOTATION;
}

/* The set that an instruction uses, which completes its outline. */
SPVW_FOLDED uint32_t spvw_refine(const spvw_checker *checker, const uint32_t *words,
                                 spvw_outline *outline)
{
    const uint32_t set = spvw_outline_is_extended(outline) ? spvw_imported_set(checker, words[3])
                                                           : SPVW_EXT_SET_NONE;

    if ((outline->flags & SPVW_OUTLINE_REFINED) != 0) {
        spvw_outline_refine(outline, words, set);
    }
    return set;
}

/* The position after an instruction that has no rule of its own at the structure level, and no ids
 * but for one run; or 0. */
SPVW_FOLDED uint32_t spvw_plain_position(const spvw_checker *checker, const uint32_t *words,
                                         const spvw_outline *outline)
{
    const uint32_t next = spvw_layout_next(checker->structure.position, outline->place);

    return (outline->place == SPVW_PLACE_FUNCTION_END
                ? next == AT_DEFINITION_END
                : spvw_is_plain(&checker->structure, words, outline))
               ? next
               : 0;
}

SPVW_FOLDED void spvw_move_to(spvw_checker *checker, uint32_t position, const spvw_outline *outline)
{
    checker->structure.position = position;
    checker->structure.has_definition |= outline->place == SPVW_PLACE_FUNCTION_END;
}

/* The traits for which `record` is not a usual operand. */
SPVW_FOLDED uint32_t spvw_unusual_traits(const spvw_record *record, const spvw_step *step,
                                         const spvw_outline *outline)
{
    const uint32_t excused = (outline->usable & SPVW_REF_DEFINED) != 0 ? SPVW_IS_NON_SEMANTIC : 0;

    return (record->traits ^ SPVW_USUAL_TRAITS) & step->takes & ~excused;
}

/* Whether it is a value of another function, or of another block than this one and the first. */
SPVW_FOLDED bool spvw_is_distant(const spvw_checker *checker, spvw_ref ref,
                                 const spvw_outline *outline)
{
    const spvw_record *record = spvw_at(checker, ref);

    return outline->place > SPVW_PLACE_LINE &&
           ref < checker->pass.nearest[record->traits >> SPVW_IS_LOCAL_BIT];
}

/* These return false if the pass must end. */

SPVW_FOLDED bool record_label(spvw_checker *checker, const uint32_t *words, uint32_t offset)
{
    spvw_module *model = &checker->model;

    checker->pass.nearest[3] = model->top;
    return spvw_define_label(model, words, offset);
}

SPVW_FOLDED bool spvw_record_value(spvw_checker *checker, const uint32_t *words, uint32_t offset,
                                   uint32_t traits, const spvw_step *step,
                                   const spvw_outline *outline)
{
    spvw_module *model = &checker->model;

    traits &= SPVW_VALUE_TRAITS;
    traits |= (outline->mark & SPVW_REF_SEMANTIC) == 0 ? SPVW_IS_NON_SEMANTIC : 0;
    if (outline->place == SPVW_PLACE_FUNCTION) {
        return spvw_phase_start_function(checker, words);
    }
    if (outline->place == SPVW_PLACE_GLOBAL_VARIABLE) {
        return spvw_define_variable(model, words, traits);
    }
    if (((outline->place <= SPVW_PLACE_NON_SEMANTIC && model->function == 0) ||
         outline->place >= SPVW_PLACE_GRAPH) &&
        (model->global_user == offset || spvw_def_opcode(words) == SPVW_OP_SPEC_CONSTANT_OP ||
         spvw_ref_of(model, words[2]) > SPVW_SLOT_WANTED)) {
        return spvw_define_global(model, words, traits);
    }
    if ((outline->place == SPVW_PLACE_PHI && !spvw_uses_put_off(checker, offset, 0)) ||
        (outline->forward == SPVW_FORWARD_ANY && spvw_def_opcode(words) == SPVW_OP_FUNCTION_CALL &&
         !spvw_model_add_use(model, words[3], offset))) {
        return false;
    }
    spvw_value_record *value = spvw_define_value(model, words, offset, traits);
    if (value != NULL && step->root_word != 0 && (traits & SPVW_IS_POINTER) != 0) {
        value->root = step->root_word == 2 ? words[2] : spvw_root_of(model, words[step->root_word]);
    }
    return value != NULL;
}

/* What an instruction that gives no value adds to the model. */
SPVW_FOLDED bool spvw_record_other(spvw_checker *checker, const spvw_inst *inst,
                                   const spvw_step *step, const spvw_outline *outline)
{
    spvw_module *model = &checker->model;

    if (outline->place == SPVW_PLACE_LABEL) {
        return record_label(checker, inst->words, inst->word_offset);
    }
    if (outline->place >= SPVW_PLACE_SELECTION_MERGE && outline->place <= SPVW_PLACE_EXIT) {
        uint32_t *tail = &((spvw_record *)spvw_at(checker, model->block))->tail;

        *tail = *tail != 0 ? *tail : inst->word_offset;
        return true;
    }
    if ((outline->mark & SPVW_REF_TYPE) != 0 &&
        (step->result_word != 0 || outline->forward == SPVW_FORWARD_NEW_POINTER)) {
        return inst->opcode == SPVW_OP_TYPE_POINTER
                   ? spvw_define_pointer(model, inst->words)
                   : spvw_list_type(checker, inst->words) && spvw_define_type(model, inst->words);
    }
    if (step->result_word != 0) {
        const spvw_inst kept = *inst;

        return spvw_define_other(model, &kept);
    }
    if (outline->place == SPVW_PLACE_FUNCTION_END) {
        return spvw_phase_end_function(checker);
    }
    if (inst->opcode == SPVW_OP_DECORATE) {
        return spvw_notes_add_decoration(model, inst->words);
    }
    if (inst->opcode == SPVW_OP_MEMBER_DECORATE) {
        return spvw_notes_add_member_decoration(model, inst->words);
    }
    return !spvw_is_preamble(outline->place) || outline->place == SPVW_PLACE_SOURCE ||
           outline->place == SPVW_PLACE_PROCESSED ||
           (outline->place == SPVW_PLACE_NAME && !model->is_measured) ||
           spvw_notes_add(model, inst->words);
}

#endif
