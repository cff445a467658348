/* OpenGL's addressing, calls, images, scopes and atomic counters. */
#include "client/client.h"

#include "client/recursion.h"
#include "client/scope_operands.h"
#include "rules/images/images.h"

bool spvw_check_gl_addressing(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[1] == SPVW_ADDRESSING_MODEL_LOGICAL ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_GL_ADDRESSING_MODEL);
}

bool spvw_check_gl_recursion(spvw_checker *checker)
{
    return spvw_forbid_recursion(checker, SPVW_RULE_GL_NO_RECURSION);
}

bool spvw_check_gl_image_type(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SAMPLED_TYPE = 2 };

    return spvw_is_sized(checker, inst->words[SAMPLED_TYPE], SPVW_IS_NUMBER | SPVW_IS_SCALAR, 32,
                         1) ||
           spvw_refuse(checker, inst, SAMPLED_TYPE, SPVW_RULE_GL_IMAGE_SAMPLED_TYPE);
}

bool spvw_check_gl_sampled_image(spvw_checker *checker, const spvw_inst *inst)
{
    enum { IMAGE = 3 };
    spvw_image image = {0};

    spvw_image_read(checker, spvw_operand_type(checker, inst, IMAGE), &image);
    return image.sampled == SPVW_IMAGE_USE_SAMPLED ||
           spvw_refuse(checker, inst, IMAGE, SPVW_RULE_GL_IMAGE_IS_SAMPLED);
}

bool spvw_check_gl_execution_scope(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_scope(checker, inst, spvw_first_scope_word(inst),
                            SPVW_SCOPE_BIT(WORKGROUP) | SPVW_SCOPE_BIT(SUBGROUP),
                            SPVW_RULE_GL_EXECUTION_SCOPE);
}

bool spvw_check_gl_memory_scope(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_scope(checker, inst, spvw_memory_scope_word(inst),
                            SPVW_SCOPE_BIT(DEVICE) | SPVW_SCOPE_BIT(WORKGROUP) |
                                SPVW_SCOPE_BIT(INVOCATION),
                            SPVW_RULE_GL_MEMORY_SCOPE);
}

bool spvw_check_gl_counter_semantics(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = spvw_atomic_pointer_word(inst);

    return spvw_storage_class(checker, spvw_operand_type(checker, inst, word)) !=
               SPVW_STORAGE_CLASS_ATOMIC_COUNTER ||
           spvw_limit_semantics(checker, inst, word + 2, UINT32_MAX,
                                SPVW_MEMORY_SEMANTICS_ATOMIC_COUNTER_MEMORY,
                                SPVW_RULE_GL_COUNTER_SEMANTICS);
}
