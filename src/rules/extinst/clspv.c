/* The extended instructions of NonSemantic.ClspvReflection. */
#include "grammar/tables.h"
#include "module/notes.h"
#include "rules/extinst/extended.h"
#include "rules/flow/entry_points.h"
#include "rules/pattern.h"

enum { FUNCTION = SPVW_EXT_OPERAND, NAME, LATEST_VERSION = 7 };

/* What an operand must be. */
enum { UINT32, STRING, KERNEL, ARGUMENT_INFO, UNCHECKED };

static bool describes_argument(uint32_t number)
{
    return (number >= SPVW_CLSPV_ARGUMENT_STORAGE_BUFFER &&
            number <= SPVW_CLSPV_ARGUMENT_WORKGROUP) ||
           number == SPVW_CLSPV_ARGUMENT_POINTER_PUSH_CONSTANT ||
           number == SPVW_CLSPV_ARGUMENT_POINTER_UNIFORM ||
           number == SPVW_CLSPV_ARGUMENT_STORAGE_TEXEL_BUFFER ||
           number == SPVW_CLSPV_ARGUMENT_UNIFORM_TEXEL_BUFFER;
}

/* UINT32_MAX where the last repeats. A non-semantic instruction may have more than it declares. */
static uint32_t declared_operands(uint32_t number)
{
    const spvw_item item = spvw_item_find(spvw_ext_set_space(SPVW_EXT_SET_CLSPV), number);
    const uint8_t *list = &spvw_operand_lists[item.list];
    uint32_t count = 0;

    while (list[count] != SPVW_LIST_END && list[count] != SPVW_LIST_REPEAT) {
        count++;
    }
    return list[count] == SPVW_LIST_END ? count : UINT32_MAX;
}

/* `index` counts from 0. */
static uint32_t operand_role(uint32_t number, uint32_t index)
{
    if (describes_argument(number)) {
        return index == 0                               ? KERNEL
               : index + 1 == declared_operands(number) ? ARGUMENT_INFO
                                                        : UINT32;
    }
    switch (number) {
    case SPVW_CLSPV_KERNEL:
        return index == 0 ? UNCHECKED : index == 1 || index == 4 ? STRING : UINT32;
    case SPVW_CLSPV_ARGUMENT_INFO:
        return index < 2 ? STRING : UINT32;
    case SPVW_CLSPV_CONSTANT_DATA_STORAGE_BUFFER:
    case SPVW_CLSPV_CONSTANT_DATA_UNIFORM:
    case SPVW_CLSPV_CONSTANT_DATA_POINTER_PUSH_CONSTANT:
    case SPVW_CLSPV_PROGRAM_SCOPE_VARIABLES_STORAGE_BUFFER:
    case SPVW_CLSPV_PROGRAM_SCOPE_VARIABLE_POINTER_PUSH_CONSTANT:
        return index == 2 ? STRING : UINT32;
    case SPVW_CLSPV_PROPERTY_REQUIRED_WORKGROUP_SIZE:
    case SPVW_CLSPV_IMAGE_ARGUMENT_INFO_CHANNEL_ORDER_PUSH_CONSTANT:
    case SPVW_CLSPV_IMAGE_ARGUMENT_INFO_CHANNEL_DATA_TYPE_PUSH_CONSTANT:
    case SPVW_CLSPV_IMAGE_ARGUMENT_INFO_CHANNEL_ORDER_UNIFORM:
    case SPVW_CLSPV_IMAGE_ARGUMENT_INFO_CHANNEL_DATA_TYPE_UNIFORM:
        return index == 0 ? KERNEL : UINT32;
    case SPVW_CLSPV_PRINTF_INFO:
        return index == 1 ? STRING : UINT32;
    default:
        return number <= SPVW_CLSPV_PRINTF_BUFFER_POINTER_PUSH_CONSTANT ? UINT32 : UNCHECKED;
    }
}

static bool is_from_same_import(const spvw_checker *checker, const spvw_inst *inst, uint32_t id,
                                uint32_t number)
{
    const uint32_t *def = spvw_def(checker, id);

    return spvw_ext_set_of(checker, id) == SPVW_EXT_SET_CLSPV &&
           def[SPVW_EXT_IMPORT] == inst->words[SPVW_EXT_IMPORT] && def[SPVW_EXT_NUMBER] == number;
}

static bool check_operand(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t id = inst->words[word];

    switch (operand_role(inst->words[SPVW_EXT_NUMBER], word - SPVW_EXT_OPERAND)) {
    case UINT32:
        return spvw_is_uint32_constant(checker, id) ||
               spvw_refuse(checker, inst, word, SPVW_RULE_CLSPV_OPERAND_UINT32);
    case STRING:
        return spvw_opcode_of(checker, id) == SPVW_OP_STRING ||
               spvw_refuse(checker, inst, word, SPVW_RULE_CLSPV_OPERAND_STRING);
    case KERNEL:
        return is_from_same_import(checker, inst, id, SPVW_CLSPV_KERNEL) ||
               spvw_refuse(checker, inst, word, SPVW_RULE_CLSPV_OPERAND_KERNEL);
    case ARGUMENT_INFO:
        return is_from_same_import(checker, inst, id, SPVW_CLSPV_ARGUMENT_INFO) ||
               spvw_refuse(checker, inst, word, SPVW_RULE_CLSPV_OPERAND_ARGUMENT_INFO);
    default:
        return true;
    }
}

/* Each version appended instructions, and the fifth added operands to Kernel. */
static uint32_t needed_version(const spvw_inst *inst)
{
    const uint32_t number = inst->words[SPVW_EXT_NUMBER];

    if (number == SPVW_CLSPV_KERNEL) {
        return inst->word_count > NAME + 1 ? 5 : 1;
    }
    return number < SPVW_CLSPV_SPEC_CONSTANT_SUBGROUP_MAX_SIZE        ? 1
           : number < SPVW_CLSPV_ARGUMENT_POINTER_PUSH_CONSTANT       ? 2
           : number < SPVW_CLSPV_ARGUMENT_STORAGE_TEXEL_BUFFER        ? 3
           : number < SPVW_CLSPV_CONSTANT_DATA_POINTER_PUSH_CONSTANT  ? 4
           : number <= SPVW_CLSPV_PRINTF_BUFFER_POINTER_PUSH_CONSTANT ? 5
                                                                      : 1;
}

/* Many kernels may describe one function, so its record says that it passed. */
static bool is_compute_entry(const spvw_checker *checker, uint32_t id)
{
    const spvw_module *model = &checker->model;
    spvw_record *function = spvw_record_of(model, id);
    uint32_t index = spvw_notes_search(model, id, SPVW_NO_INDEX, SPVW_NOTE_ENTRY_POINT, 0);
    const spvw_note *note = spvw_notes_of_sort(model, index, id, SPVW_NOTE_ENTRY_POINT);

    if (note == NULL || function->offset == 0) {
        return false;
    }
    for (; note != NULL && (function->traits & SPVW_IS_VETTED) == 0;
         note = spvw_notes_of_sort(model, ++index, id, SPVW_NOTE_ENTRY_POINT)) {
        const uint32_t *entry = spvw_note_inst(model, note);

        if (spvw_def_opcode(entry) == SPVW_OP_ENTRY_POINT &&
            entry[1] != SPVW_EXECUTION_MODEL_GL_COMPUTE) {
            return false;
        }
    }
    function->traits |= SPVW_IS_VETTED;
    return true;
}

static bool check_kernel(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *name = spvw_def(checker, spvw_word(inst, NAME));

    if (!is_compute_entry(checker, spvw_word(inst, FUNCTION))) {
        return spvw_refuse(checker, inst, FUNCTION, SPVW_RULE_CLSPV_KERNEL_IS_COMPUTE);
    }
    const uint32_t entry = spvw_entry_named(checker, SPVW_EXECUTION_MODEL_GL_COMPUTE, name + 2);

    return entry != 0 && spvw_entry_function_id(checker, entry) == inst->words[FUNCTION]
               ? spvw_spend(checker, inst->word_offset, spvw_def_word_count(name))
               : spvw_refuse(checker, inst, NAME, SPVW_RULE_CLSPV_KERNEL_NAME);
}

bool spvw_check_clspv(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t number = inst->words[SPVW_EXT_NUMBER];
    const uint32_t version = spvw_import_version(checker, inst);
    const uint32_t declared = declared_operands(number);

    if (version < needed_version(inst) || version > LATEST_VERSION) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_CLSPV_IMPORT_VERSION,
                                     needed_version(inst));
    }
    for (uint32_t word = SPVW_EXT_OPERAND;
         word < inst->word_count && word - SPVW_EXT_OPERAND < declared; word++) {
        if (!check_operand(checker, inst, word)) {
            return false;
        }
    }
    return spvw_match_result(checker, inst, SPVW_T_VOID) &&
           (number != SPVW_CLSPV_KERNEL || check_kernel(checker, inst));
}
