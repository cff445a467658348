/* Which ids and members a decoration may be applied to. */
#ifndef SPVW_RULES_CORE_DECORATIONS_H
#define SPVW_RULES_CORE_DECORATIONS_H

#include "rules/checker.h"

spvw_inst_check spvw_decoration_fits_target; /* for OpDecorate and OpDecorateId */
spvw_inst_check spvw_decoration_fits_member; /* for OpMemberDecorate */

/* The rules that hold through a group too, for the target at `word`. */
bool spvw_marks_fit_target(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           spvw_mark_set marks);
bool spvw_marks_fit_member(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           spvw_mark_set marks);

/* The structure in a buffer of this storage class and data type, if it is a block; otherwise 0. */
uint32_t spvw_buffer_block(const spvw_checker *checker, uint32_t storage, uint32_t data);

/* The element of an array or runtime array; any other type itself. */
static inline uint32_t spvw_unarrayed(const spvw_checker *checker, uint32_t type)
{
    const uint32_t *def = spvw_def(checker, type);

    return spvw_def_opcode(def) == SPVW_OP_TYPE_ARRAY ||
                   spvw_def_opcode(def) == SPVW_OP_TYPE_RUNTIME_ARRAY
               ? def[2]
               : type;
}

/* What a variable holds, or another pointer points to; 0 where that is not declared. */
static inline uint32_t spvw_data_type(const spvw_checker *checker, const uint32_t *def)
{
    return spvw_def_opcode(def) == SPVW_OP_UNTYPED_VARIABLE_KHR ? spvw_def_word(def, 4)
                                                                : spvw_pointee(checker, def[1]);
}

#endif
