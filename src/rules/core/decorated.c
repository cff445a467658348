/* The decorations that a definition needs, and what those that it has demand of it. */
#include "rules/core/decorations.h"

#include "parse/operands.h"
#include "rules/core/memory.h"
#include "rules/flow/blocks.h"

uint32_t spvw_buffer_block(const spvw_checker *checker, uint32_t storage, uint32_t data)
{
    spvw_mark_set marks = SPVW_MARK(BLOCK);

    switch (storage) {
    case SPVW_STORAGE_CLASS_UNIFORM:
        marks |= SPVW_MARK(BUFFER_BLOCK);
        data = spvw_unarrayed(checker, data);
        break;
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
        data = spvw_unarrayed(checker, data);
        break;
    default:
        if (storage != SPVW_STORAGE_CLASS_WORKGROUP ||
            !spvw_has_capability(checker, SPVW_CAPABILITY_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR)) {
            return 0;
        }
    }
    return spvw_is_marked(checker, data, marks) ? data : 0;
}

bool spvw_check_variable_marks(spvw_checker *checker, const spvw_inst *inst)
{
    enum { STORAGE = 3 };
    const uint32_t initializer = inst->opcode == SPVW_OP_VARIABLE ? 4 : 5;
    const uint32_t storage = inst->words[STORAGE];

    if (storage == SPVW_STORAGE_CLASS_FUNCTION) {
        return true;
    }
    if (inst->word_count > initializer &&
        spvw_is_marked(checker, inst->result_id, SPVW_MARK_IMPORT)) {
        return spvw_refuse(checker, inst, initializer, SPVW_RULE_IMPORT_HAS_NO_INITIALIZER);
    }
    const uint32_t block =
        spvw_buffer_block(checker, storage, spvw_data_type(checker, inst->words));
    const uint32_t holds = spvw_holds(checker, block);

    return !spvw_lacks_layout(checker, block) ||
           spvw_refuse_expecting(checker, inst, 0,
                                 (holds & SPVW_LACKS_OFFSET) != 0 ? SPVW_RULE_BLOCK_HAS_OFFSETS
                                 : (holds & SPVW_LACKS_STRIDE) != 0
                                     ? SPVW_RULE_BLOCK_HAS_STRIDES
                                     : SPVW_RULE_BLOCK_HAS_INNER_STRIDES,
                                 block);
}

bool spvw_check_function_linkage(spvw_checker *checker)
{
    const spvw_record *function = &spvw_current_function(checker)->user.record;
    const bool imported = (spvw_record_marks(function) & SPVW_MARK_IMPORT) != 0;

    return imported == (spvw_first_block(checker) == 0) ||
           spvw_refuse_at(checker, function->offset, 0,
                          imported ? SPVW_RULE_IMPORT_HAS_NO_BLOCKS
                                   : SPVW_RULE_DECLARATION_IS_IMPORTED);
}

static bool stores_halves(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointer = spvw_operand_type(checker, inst, 1);
    const uint32_t object = spvw_operand_type(checker, inst, 2);

    switch (spvw_storage_class(checker, pointer)) {
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_UNIFORM:
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
    case SPVW_STORAGE_CLASS_INPUT:
    case SPVW_STORAGE_CLASS_OUTPUT:
        return spvw_component_width(checker, object) == 16;
    default:
        return false;
    }
}

static bool check_rounded_operands(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_operands operands;
    spvw_operand operand;

    if (inst->opcode == SPVW_OP_F_CONVERT || spvw_ext_set_is_non_semantic(inst->ext_set) ||
        (inst->opcode == SPVW_OP_STORE && stores_halves(checker, inst))) {
        return true;
    }
    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (operand.kind == SPVW_KIND_ID_REF &&
            spvw_is_marked(checker, inst->words[operand.first_word], SPVW_MARK(FP_ROUNDING_MODE))) {
            return spvw_refuse(checker, inst, operand.first_word,
                               SPVW_RULE_ROUNDED_VALUE_ONLY_STORED);
        }
    }
    return true;
}

bool spvw_check_rounded_uses(spvw_checker *checker)
{
    bool passes = true;

    if ((checker->model.all_marks & SPVW_MARK(FP_ROUNDING_MODE)) == 0) {
        return true;
    }
    for (uint32_t at = checker->model.preamble_words; passes && at < checker->model.word_count;
         at = spvw_next_inst(checker, at)) {
        const spvw_inst inst = spvw_inst_at(checker, at);

        passes = check_rounded_operands(checker, &inst);
    }
    return passes;
}
