/* What the rules of the extended instruction sets share. */
#ifndef SPVW_RULES_EXTINST_EXTENDED_H
#define SPVW_RULES_EXTINST_EXTENDED_H

#include "rules/checker.h"

/* The words of an extended instruction. */
enum { SPVW_EXT_IMPORT = 3, SPVW_EXT_NUMBER = 4, SPVW_EXT_OPERAND = 5 };

spvw_inst_check spvw_check_debug_info; /* OpenCL.DebugInfo.100 and NonSemantic.Shader.DebugInfo */
spvw_inst_check spvw_check_clspv;

/* The number after the last dot of the name of the import that `inst` uses, or 0. */
uint32_t spvw_import_version(const spvw_checker *checker, const spvw_inst *inst);

/* The set of the extended instruction that defines `id`, or SPVW_EXT_SET_NONE. */
static inline uint32_t spvw_ext_set_of(const spvw_checker *checker, uint32_t id)
{
    const uint32_t *def = spvw_def(checker, id);

    return spvw_def_opcode(def) == SPVW_OP_EXT_INST ||
                   spvw_def_opcode(def) == SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR
               ? spvw_imported_set(checker, def[SPVW_EXT_IMPORT])
               : SPVW_EXT_SET_NONE;
}

/* Whether `id` is an OpConstant of a 32-bit unsigned type. */
static inline bool spvw_is_uint32_constant(const spvw_checker *checker, uint32_t id)
{
    const spvw_record *record = spvw_record_of(&checker->model, id);

    return (record->traits & SPVW_IS_UNSIGNED) != 0 &&
           spvw_opcode_at(checker, record->offset) == SPVW_OP_CONSTANT &&
           (spvw_record_of(&checker->model, record->type)->holds & SPVW_HAS_32_BITS) != 0;
}

/* The operand at `word` must be a pointer to `type`, or an untyped one. */
bool spvw_expect_pointee(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                         uint32_t type);

static inline bool spvw_is_untyped_pointer(const spvw_checker *checker, uint32_t type)
{
    return spvw_opcode_of(checker, type) == SPVW_OP_TYPE_UNTYPED_POINTER_KHR;
}

#endif
