/* The general path: every grammar-level check of one instruction. */
#include "parse/fault.h"
#include "parse/operands.h"
#include "parse/reader.h"
#include "parse/string.h"

/* What is wrong with an instruction, and the numbers that its message needs. */
typedef struct finding {
    spvw_code code;
    uint32_t word;
    uint32_t value;
    uint32_t expected;
} finding;

void spvw_reader_find_context(const spvw_reader *reader, spvw_inst *inst)
{
    const uint32_t code = spvw_reader_id_code(reader, spvw_inst_context_id(inst));
    const uint32_t format = spvw_reader_code_format(reader, code);

    if (inst->opcode == SPVW_OP_EXT_INST_IMPORT) {
        inst->ext_set = (uint16_t)spvw_import_set(inst);
    } else if (inst->opcode == SPVW_OP_SWITCH) {
        inst->literal_format = code < SPVW_ID_TYPE && spvw_format_is_integer(format) ? format : 0;
    } else if (inst->opcode == SPVW_OP_CONSTANT || inst->opcode == SPVW_OP_SPEC_CONSTANT) {
        inst->literal_format = code >= SPVW_ID_TYPE ? format : 0;
    } else if (code >= SPVW_ID_IMPORT && code < SPVW_ID_TYPE) {
        inst->ext_set = (uint16_t)(code - SPVW_ID_IMPORT);
    }
}

static spvw_code check_id(spvw_reader *reader, uint32_t id, uint32_t kind, finding *found)
{
    found->expected = reader->header.bound;
    if (id == 0 || id >= reader->header.bound) {
        return id == 0 ? SPVW_CODE_ID_ZERO : SPVW_CODE_ID_OUT_OF_BOUNDS;
    }
    const uint32_t key = spvw_reader_key(reader, id);

    if (key >= reader->id_count) {
        spvw_reader_clear_ids(reader, key + key / 2 + 1); /* the fast paths take only cleared ids */
    }
    return kind == SPVW_KIND_ID_RESULT && spvw_reader_key_code(reader, key) != SPVW_ID_UNDEFINED
               ? SPVW_CODE_ID_REDEFINED
               : SPVW_CODE_NONE;
}

static bool is_extended(uint32_t top_word, uint32_t format)
{
    const uint32_t bits = SPVW_FORMAT_WIDTH(format) % 32;

    if (bits == 0) {
        return true;
    }
    const bool negative =
        SPVW_FORMAT_KIND(format) == SPVW_NUMBER_SIGNED && (top_word >> (bits - 1) & 1) != 0;
    return (negative ? ~top_word : top_word) >> bits == 0;
}

/* Checks the words of an operand whose extent is known. */
static spvw_code check_value(spvw_reader *reader, const spvw_inst *inst,
                             const spvw_operand *operand, finding *found)
{
    const uint32_t *words = &inst->words[operand->first_word];

    found->value = words[operand->word_count - 1];
    if (spvw_kind_is_id(operand->kind)) {
        return check_id(reader, words[0], operand->kind, found);
    }
    if (operand->kind == SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER) {
        found->expected = SPVW_FORMAT_WIDTH(inst->literal_format);
        return is_extended(found->value, inst->literal_format) ? SPVW_CODE_NONE
                                                               : SPVW_CODE_LITERAL_EXTENSION;
    }
    if (operand->kind != SPVW_KIND_LITERAL_STRING) {
        return SPVW_CODE_NONE;
    }
    const spvw_code code = spvw_string_check(words, operand->word_count, &found->expected);
    if (code == SPVW_CODE_STRING_NOT_UTF8) {
        found->value = spvw_string_byte(words, found->expected);
    }
    return code;
}

/* Adds the details to a fault that the decoder found. */
static void describe(const spvw_reader *reader, const spvw_inst *inst, const spvw_operand *operand,
                     finding *found)
{
    found->value = found->word < inst->word_count ? inst->words[found->word] : 0;
    found->expected = inst->word_count;
    if (found->code == SPVW_CODE_UNKNOWN_MASK_BIT) {
        found->value = 1u << spvw_lowest_bit(spvw_mask_unknown_bits(operand->kind, found->value));
    } else if (found->code == SPVW_CODE_LITERAL_TYPE || found->code == SPVW_CODE_SWITCH_SELECTOR ||
               found->code == SPVW_CODE_EXT_SET_NOT_IMPORTED) {
        const uint32_t unrecorded =
            SPVW_ID_UNRECORDED | (found->code == SPVW_CODE_LITERAL_TYPE ? SPVW_ID_TYPE : 0);

        found->expected = spvw_inst_context_id(inst);
        if (found->code != SPVW_CODE_EXT_SET_NOT_IMPORTED &&
            spvw_reader_id_code(reader, found->expected) == unrecorded) {
            found->code = SPVW_CODE_TOO_MANY_WIDTHS;
        }
    }
}

/* The rules that the JSON grammar does not state. */
static spvw_code check_whole(const spvw_inst *inst, finding *found)
{
    if (inst->opcode == SPVW_OP_BRANCH_CONDITIONAL && inst->word_count != 4 &&
        inst->word_count != 6) {
        found->word = 4;
        found->value = inst->word_count - 4u;
        return SPVW_CODE_BRANCH_WEIGHTS;
    }
    if (inst->opcode == SPVW_OP_EXT_INST_IMPORT && !spvw_ext_set_is_readable(inst->ext_set)) {
        found->word = 2;
        return inst->ext_set == SPVW_EXT_SET_UNKNOWN ? SPVW_CODE_UNKNOWN_IMPORT
                                                     : SPVW_CODE_OMITTED_IMPORT;
    }
    return SPVW_CODE_NONE;
}

static void check_operands(spvw_reader *reader, const spvw_inst *inst, finding *found)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    do {
        found->code = spvw_operands_step(&operands, &operand);
        found->word = operand.first_word;
        if (found->code == SPVW_STEP_DONE) {
            found->code = check_whole(inst, found);
            return;
        }
        if (found->code == SPVW_CODE_NONE) {
            found->code = check_value(reader, inst, &operand, found);
        } else {
            describe(reader, inst, &operand, found);
        }
    } while (found->code == SPVW_CODE_NONE);
}

/* Whether SPVW_OPTION_ALLOW_UNKNOWN lets this fault pass. */
static bool may_be_newer(const spvw_reader *reader, const finding *found)
{
    const uint32_t code = spvw_reader_id_code(reader, found->expected);

    switch (found->code) {
    case SPVW_CODE_UNKNOWN_OPCODE:
    case SPVW_CODE_UNKNOWN_ENUMERANT:
    case SPVW_CODE_UNKNOWN_MASK_BIT:
    case SPVW_CODE_UNKNOWN_IMPORT:
    case SPVW_CODE_UNKNOWN_EXT_INST:
    case SPVW_CODE_OMITTED_IMPORT:
        return true;
    case SPVW_CODE_LITERAL_TYPE:
    case SPVW_CODE_SWITCH_SELECTOR:
        /* An unknown opcode may have defined the id, or the id's type. */
        return reader->saw_unknown && (code == SPVW_ID_UNDEFINED || code == SPVW_ID_OTHER);
    default:
        return false;
    }
}

bool spvw_reader_take(spvw_reader *reader, const uint32_t *words)
{
    finding found = {SPVW_CODE_UNKNOWN_OPCODE, 0, 0, 0};
    spvw_inst inst;

    if (spvw_inst_init(&inst, words, reader->word_offset).entry != 0) {
        spvw_reader_find_context(reader, &inst);
        check_operands(reader, &inst, &found);
    }
    if (found.code != SPVW_CODE_NONE) {
        if (!reader->allow_unknown || !may_be_newer(reader, &found)) {
            spvw_fault_operand(&reader->error, found.code, &inst, found.word);
            reader->error.value = found.value;
            reader->error.expected = found.expected;
            return false;
        }
        reader->saw_unknown |= found.code == SPVW_CODE_UNKNOWN_OPCODE;
        inst.flags = SPVW_INST_UNDECODED;
        if (found.code == SPVW_CODE_OMITTED_IMPORT) {
            inst.ext_set = SPVW_EXT_SET_UNKNOWN;
        }
    }
    if (inst.result_id != 0) {
        const uint32_t key = spvw_reader_key(reader, inst.result_id);

        if (!spvw_reader_reach(reader, key, &inst)) {
            return false;
        }
        reader->ids[(size_t)key << reader->id_shift] = spvw_reader_result_code(reader, &inst);
    }
    reader->word_offset += inst.word_count;
    if (reader->on_instruction != NULL &&
        reader->on_instruction(reader->user, &inst) != SPVW_CONTINUE) {
        spvw_reader_stop(reader);
        return false;
    }
    return true;
}

const uint32_t *spvw_path_general(spvw_reader *reader, const uint32_t *at, const uint32_t *end)
{
    while (spvw_is_whole(at, end)) {
        const uint32_t *words = at;

        at += *at >> 16;
        if (!spvw_reader_take(reader, words)) {
            break;
        }
    }
    return at;
}
