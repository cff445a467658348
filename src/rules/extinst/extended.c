/* Imports, and the choice of rules for an extended instruction. */
#include "rules/extinst/extended.h"

#include "rules/generated/extended.inc"

enum { MAX_VERSION = 1000000, FIRST_SHADER_DEBUG_VERSION = 100 };

/* The version that ends the name of one of the two sets that have one; or 0. */
static uint32_t read_version(const spvw_inst *inst)
{
    const spvw_string name = spvw_inst_string(inst, 2);
    const size_t first = inst->ext_set == SPVW_EXT_SET_CLSPV
                             ? sizeof "NonSemantic.ClspvReflection." - 1
                             : sizeof "NonSemantic.Shader.DebugInfo." - 1;
    uint32_t version = 0;

    for (size_t i = first; i < name.length; i++) {
        const uint32_t digit = (uint32_t)(spvw_string_at(name, i) - '0');

        if (digit > 9) {
            return 0;
        }
        version = version < MAX_VERSION / 10 ? version * 10 + digit : MAX_VERSION;
    }
    return version;
}

bool spvw_check_import(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t version = read_version(inst);

    /* The name is read only once, however many instructions use it. */
    ((spvw_import *)spvw_record_of(&checker->model, inst->result_id))->version = version;
    return inst->ext_set != SPVW_EXT_SET_SHADER_DEBUG || version >= FIRST_SHADER_DEBUG_VERSION ||
           spvw_refuse(checker, inst, 2, SPVW_RULE_IMPORT_DEBUG_VERSION);
}

uint32_t spvw_import_version(const spvw_checker *checker, const spvw_inst *inst)
{
    return ((spvw_import *)spvw_record_of(&checker->model, inst->words[SPVW_EXT_IMPORT]))->version;
}

bool spvw_expect_pointee(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t type)
{
    const uint32_t pointer = spvw_operand_type(checker, inst, word);

    return spvw_pointee(checker, pointer) == type || spvw_is_untyped_pointer(checker, pointer) ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_EXTENDED_OPERAND_POINTEE, type);
}

bool spvw_check_extended(spvw_checker *checker, const spvw_inst *inst)
{
    switch (inst->ext_set) {
    case SPVW_EXT_SET_GLSL:
        return run_glsl_rules(checker, inst) && spvw_check_ieee_result(checker, inst);
    case SPVW_EXT_SET_OPENCL:
        return run_opencl_rules(checker, inst) && spvw_check_ieee_result(checker, inst);
    case SPVW_EXT_SET_OPENCL_DEBUG:
    case SPVW_EXT_SET_SHADER_DEBUG:
        return spvw_check_debug_info(checker, inst);
    case SPVW_EXT_SET_CLSPV:
        return spvw_check_clspv(checker, inst);
    case SPVW_EXT_SET_AMD_GCN:
        return run_amd_gcn_rules(checker, inst);
    case SPVW_EXT_SET_AMD_BALLOT:
        return run_amd_ballot_rules(checker, inst);
    case SPVW_EXT_SET_AMD_VERTEX:
        return run_amd_vertex_rules(checker, inst);
    case SPVW_EXT_SET_AMD_MINMAX:
        return run_amd_minmax_rules(checker, inst);
    case SPVW_EXT_SET_PRINTF:
        return run_printf_rules(checker, inst);
    case SPVW_EXT_SET_BREAK:
        return run_break_rules(checker, inst);
    default:
        return true;
    }
}
