/* What the rules of the extended instruction sets share. */
#ifndef SPVW_CHECK_FULL_EXTENDED_H
#define SPVW_CHECK_FULL_EXTENDED_H

#include "check/full/checker.h"

/* The words of an extended instruction. */
enum { SPVW_EXT_IMPORT = 3, SPVW_EXT_NUMBER = 4, SPVW_EXT_OPERAND = 5 };

spvw_rule spvw_check_glsl;
spvw_rule spvw_check_opencl;
spvw_rule spvw_check_debug_info; /* OpenCL.DebugInfo.100 and NonSemantic.Shader.DebugInfo */
spvw_rule spvw_check_clspv;

/* The number after the last dot of the name of the import that `inst` uses, or 0. */
uint32_t spvw_import_version(const spvw_checker *checker, const spvw_inst *inst);

/* The set of the extended instruction that defines `id`, or SPVW_EXT_SET_NONE. */
uint32_t spvw_ext_set_of(const spvw_checker *checker, uint32_t id);

/* Whether `id` is an OpConstant of a 32-bit unsigned type. */
bool spvw_is_uint32_constant(const spvw_checker *checker, uint32_t id);

/* The operand at `word` must be a pointer to `type`, or an untyped one. */
bool spvw_expect_pointee(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                         uint32_t type);

static inline bool spvw_is_untyped_pointer(const spvw_checker *checker, uint32_t type)
{
    return spvw_opcode_of(checker, type) == SPVW_OP_TYPE_UNTYPED_POINTER_KHR;
}

#endif
