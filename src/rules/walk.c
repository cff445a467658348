/* Walks the module once, judging each id operand and then running the opcode's rules. */
#include "rules/walk.h"

#include "rules/extinst/extended.h"
#include "rules/flow/blocks.h"
#include "rules/pattern.h"
#include "rules/uses.h"
#include "structure/opencl_operands.h"

#ifdef __GNUC__
#define OUT_OF_LINE __attribute__((noinline))
#else
#define OUT_OF_LINE
#endif

#include "rules/generated/dispatch.inc"

static inline bool is_unusual(const spvw_checker *checker, const spvw_layout *layout,
                              uint32_t definition)
{
    return ((checker->notes[definition + 1] ^ SPVW_FACT_VALUE) & layout->takes) != 0;
}

/* Whether the definition is in a function, and not plainly on every path to the instruction, as an
 * earlier one is if it is a parameter, in the first block, or in the same block. */
static inline bool is_distant(const spvw_checker *checker, const spvw_inst *inst,
                              uint32_t definition)
{
    if (definition < checker->first_function) {
        return false;
    }
    return definition >= inst->word_offset || checker->block == 0 ||
           (definition <= checker->block &&
            (definition <= checker->function || definition >= checker->first_tail));
}

static inline bool check_use(spvw_checker *checker, const spvw_inst *inst,
                             const spvw_layout *layout, uint32_t word)
{
    const uint32_t definition = spvw_offset_of(checker, inst->words[word]);

    return (!is_unusual(checker, layout, definition) ||
            spvw_check_unusual_use(checker, inst, word)) &&
           (!is_distant(checker, inst, definition) ||
            run_use_rules(checker, inst, word, definition));
}

OUT_OF_LINE static bool check_decoded_uses(spvw_checker *checker, const spvw_inst *inst,
                                           const spvw_layout *layout)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (spvw_kind_is_id(operand.kind) && operand.first_word > layout->result_word &&
            !check_use(checker, inst, layout, operand.first_word)) {
            return false;
        }
    }
    return true;
}

/* The id words of an extended instruction, or 0 if its set mixes ids and literals. */
static uint32_t extended_id_words(uint32_t set, uint32_t number, uint32_t word_count)
{
    const uint32_t operands = UINT32_MAX << SPVW_EXT_OPERAND;

    if (set == SPVW_EXT_SET_OPENCL) {
        return spvw_opencl_ends_in_count(number) || spvw_opencl_ends_in_rounding(number)
                   ? operands & ~(1u << (word_count - 1))
                   : operands;
    }
    return set == SPVW_EXT_SET_GLSL || spvw_ext_set_is_non_semantic(set) ? operands : 0;
}

/* The id words of an instruction that is longer than its layout knows; or 0 if it takes the
 * grammar to find them, which is many times slower. */
static uint32_t longer_id_words(const spvw_inst *inst, const spvw_layout *layout)
{
    enum { ID_FREE_ACCESS = SPVW_MEMORY_ACCESS_MAKE_POINTER_AVAILABLE - 1 };

    switch (inst->opcode) {
    case SPVW_OP_EXT_INST:
        return inst->word_count < 32
                   ? extended_id_words(inst->ext_set, inst->words[SPVW_EXT_NUMBER],
                                       inst->word_count)
                   : 0;
    case SPVW_OP_LOAD:
    case SPVW_OP_STORE:
        return inst->words[layout->known_word_count - 1] <= ID_FREE_ACCESS ? layout->id_words : 0;
    default:
        return 0;
    }
}

static inline bool check_uses(spvw_checker *checker, const spvw_inst *inst,
                              const spvw_layout *layout)
{
    uint32_t ids = layout->id_words;

    if (ids == 0) {
        return true;
    }
    if (inst->word_count > layout->known_word_count && (ids = longer_id_words(inst, layout)) == 0) {
        return check_decoded_uses(checker, inst, layout);
    }
    for (ids &= ~(UINT32_MAX << inst->word_count); ids != 0; ids &= ids - 1) {
        if (!check_use(checker, inst, layout, spvw_lowest_bit(ids))) {
            return false;
        }
    }
    return true;
}

static inline bool check_result(spvw_checker *checker, const spvw_inst *inst,
                                const spvw_layout *layout)
{
    return layout->gives == SPVW_GIVES_NOTHING ||
           (checker->notes[inst->word_offset + 1] & layout->gives) == 0 ||
           spvw_check_unusual_result(checker, inst);
}

/* Follows the walk's place, and completes the instructions whose words do not say everything.
 * Only a switch's `literal_format` is set: no rule needs a constant's. */
static bool enter_landmark(spvw_checker *checker, spvw_inst *inst)
{
    switch (inst->opcode) {
    case SPVW_OP_LABEL:
        if (checker->block == 0) {
            checker->first_tail = spvw_block_tail(checker, inst->word_offset);
        }
        checker->block = inst->word_offset;
        return true;
    case SPVW_OP_FUNCTION:
        checker->function = inst->word_offset;
        checker->local_variable_count = 0;
        return spvw_check_unusual_result(checker, inst); /* its note does not hold facts */
    case SPVW_OP_FUNCTION_END:
        checker->function = checker->block = checker->reached_by = 0;
        return true;
    case SPVW_OP_EXT_INST_IMPORT:
        inst->ext_set = spvw_imported_set(checker, inst->result_id);
        return true;
    case SPVW_OP_SWITCH:
        *inst = spvw_inst_at(checker, inst->word_offset);
        return true;
    case SPVW_OP_EXT_INST:
    case SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR:
        inst->ext_set = spvw_imported_set(checker, inst->words[3]);
        return true;
    default:
        return true;
    }
}

static inline bool check_instruction(spvw_checker *checker, const uint32_t *words, uint32_t offset,
                                     const spvw_layout *layout)
{
    spvw_inst inst = {
        .words = words,
        .word_offset = offset,
        .opcode = (uint16_t)words[0],
        .word_count = (uint16_t)(words[0] >> 16),
        .type_id = layout->result_word == 2 ? words[1] : 0,
        .result_id = layout->result_word != 0 ? words[layout->result_word] : 0,
    };

    return (!layout->is_landmark || enter_landmark(checker, &inst)) &&
           check_uses(checker, &inst, layout) && run_rules(checker, &inst) &&
           check_result(checker, &inst, layout);
}

static bool walk_instructions(spvw_checker *checker)
{
    const uint32_t *const module = checker->index.words;
    const uint32_t *const end = module + checker->index.word_count;

    for (const uint32_t *next = module + SPVW_HEADER_WORDS; next < end;) {
        const uint32_t *words = next;
        const uint32_t opcode = spvw_def_opcode(words);
        const spvw_layout *layout = spvw_layout_of(opcode);

        next += spvw_def_word_count(words);
        if ((opcode_rules[opcode] != 0 || (layout->id_words | layout->gives) != 0 ||
             layout->is_landmark) &&
            !check_instruction(checker, words, (uint32_t)(words - module), layout)) {
            return false;
        }
    }
    return true;
}

bool spvw_walk(spvw_checker *checker)
{
    return run_begin_rules(checker) && walk_instructions(checker) && run_end_rules(checker);
}

bool spvw_run_rules(spvw_checker *checker, const spvw_inst *inst)
{
    return run_rules(checker, inst);
}
