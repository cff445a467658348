/* OpenCL's images. */
#include "client/client.h"

#include "rules/images/images.h"

bool spvw_check_cl_image_type(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SAMPLED_TYPE = 2, DIM, DEPTH, ARRAYED, MS, SAMPLED, FORMAT, ACCESS };
    const uint32_t *words = inst->words;
    const bool is_2d = words[DIM] == SPVW_DIM_2D;
    const bool has_layers = is_2d || words[DIM] == SPVW_DIM_1D;

    return (spvw_opcode_of(checker, words[SAMPLED_TYPE]) == SPVW_OP_TYPE_VOID ||
            spvw_refuse(checker, inst, SAMPLED_TYPE, SPVW_RULE_CL_IMAGE_VOID)) &&
           (words[MS] == 0 || spvw_refuse(checker, inst, MS, SPVW_RULE_CL_IMAGE_SINGLE_SAMPLE)) &&
           (words[ARRAYED] == 0 || has_layers ||
            spvw_refuse(checker, inst, ARRAYED, SPVW_RULE_CL_IMAGE_ARRAYED)) &&
           (words[SAMPLED] == SPVW_IMAGE_USE_UNKNOWN ||
            spvw_refuse(checker, inst, SAMPLED, SPVW_RULE_CL_IMAGE_USE_UNKNOWN)) &&
           (inst->word_count > ACCESS ||
            spvw_refuse(checker, inst, 0, SPVW_RULE_CL_IMAGE_ACCESS)) &&
           (has_layers || words[DIM] == SPVW_DIM_3D || words[DIM] == SPVW_DIM_BUFFER ||
            spvw_refuse(checker, inst, DIM, SPVW_RULE_CL_IMAGE_DIMENSION)) &&
           (is_2d || (words[DEPTH] == 0 && words[MS] == 0) ||
            spvw_refuse(checker, inst, words[MS] != 0 ? MS : DEPTH, SPVW_RULE_CL_IMAGE_ONLY_2D)) &&
           (words[FORMAT] == SPVW_IMAGE_FORMAT_UNKNOWN ||
            spvw_refuse(checker, inst, FORMAT, SPVW_RULE_CL_IMAGE_FORMAT));
}

bool spvw_check_cl_image_read(spvw_checker *checker, const spvw_inst *inst)
{
    enum { IMAGE = 3, TEXEL_MEMBER = 3 };
    const uint32_t texel = inst->opcode == SPVW_OP_IMAGE_READ
                               ? inst->type_id
                               : spvw_def_word(spvw_def(checker, inst->type_id), TEXEL_MEMBER);
    spvw_image image = {0};

    spvw_image_read(checker, spvw_operand_type(checker, inst, IMAGE), &image);
    if (image.depth != 0) {
        return spvw_is(checker, texel, SPVW_IS_FLOAT | SPVW_IS_SCALAR) ||
               spvw_refuse(checker, inst, 1, SPVW_RULE_CL_DEPTH_IS_FLOAT);
    }
    return spvw_component_count(checker, texel) == 4 ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_CL_TEXEL_HAS_FOUR);
}

bool spvw_check_cl_image_offset(spvw_checker *checker, const spvw_inst *inst)
{
    enum { OPERANDS = 5 };

    return (spvw_word(inst, OPERANDS) & SPVW_IMAGE_OPERANDS_CONST_OFFSET) == 0 ||
           spvw_refuse(checker, inst, OPERANDS, SPVW_RULE_CL_NO_CONST_OFFSET);
}

/* SPIR-V 1.4 and 1.6 brought operands that say only how to extend or cache a texel, and
 * cl_khr_mipmap_image_writes brings Lod. Only OpenCL 3.0 takes any of those. */
bool spvw_check_cl_image_write(spvw_checker *checker, const spvw_inst *inst)
{
    enum {
        OPERANDS = 4,
        NEWER = SPVW_IMAGE_OPERANDS_LOD | SPVW_IMAGE_OPERANDS_SIGN_EXTEND |
                SPVW_IMAGE_OPERANDS_ZERO_EXTEND | SPVW_IMAGE_OPERANDS_NONTEMPORAL
    };

    return inst->word_count <= OPERANDS ||
           (spvw_when(checker, SPVW_WHEN_OPENCL3_0) &&
            (inst->words[OPERANDS] & ~(uint32_t)NEWER) == 0) ||
           spvw_refuse(checker, inst, OPERANDS, SPVW_RULE_CL_WRITE_HAS_NO_OPERANDS);
}
