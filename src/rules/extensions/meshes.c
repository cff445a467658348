/* What a mesh shader puts out, and a fragment shader takes from it. */
#include "rules/flow/entry_points.h"

static bool holds_array(const spvw_checker *checker, uint32_t pointer_type)
{
    const uint32_t pointee = spvw_pointee(checker, pointer_type);
    const uint32_t opcode = spvw_opcode_of(checker, pointee);

    return pointee == 0 || opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY;
}

bool spvw_check_mesh_interface(spvw_checker *checker, const spvw_inst *inst)
{
    const bool mesh = inst->words[1] == SPVW_EXECUTION_MODEL_MESH_EXT;

    if (!mesh && inst->words[1] != SPVW_EXECUTION_MODEL_FRAGMENT) {
        return true;
    }
    for (uint32_t word = spvw_entry_interface_word(checker, inst->word_offset);
         word < inst->word_count; word++) {
        const uint32_t pointer = spvw_operand_type(checker, inst, word);
        const uint32_t storage = spvw_storage_class(checker, pointer);

        if (spvw_is_marked(checker, inst->words[word], SPVW_MARK_PER_PRIMITIVE) &&
            storage != (mesh ? SPVW_STORAGE_CLASS_OUTPUT : SPVW_STORAGE_CLASS_INPUT)) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_MESH_PER_PRIMITIVE_STORAGE);
        }
        if (mesh && storage == SPVW_STORAGE_CLASS_OUTPUT && !holds_array(checker, pointer) &&
            !spvw_refuse(checker, inst, word, SPVW_RULE_MESH_OUTPUT_ARRAY)) {
            return false;
        }
    }
    return true;
}

static bool count_is_within(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                            uint32_t most)
{
    uint64_t count = 0;

    return !spvw_constant_if_known(checker, inst->words[word], &count) || count <= most ||
           spvw_bar_operand(checker, inst, word, SPVW_IN_MESH_EXT, SPVW_RULE_MESH_COUNT_WITHIN_MODE,
                            most);
}

bool spvw_check_mesh_counts(spvw_checker *checker, const spvw_inst *inst)
{
    enum { VERTICES = 1, PRIMITIVES };

    return count_is_within(checker, inst, VERTICES, checker->modes.most_vertices) &&
           count_is_within(checker, inst, PRIMITIVES, checker->modes.most_primitives);
}
