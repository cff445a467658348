/* Lays out the full level's scratch, and walks the module once, running each opcode's rules. */
#include "check/full/full.h"

#include <string.h>

#include <spvwalk/check.h>

#include "check/full/facts.h"
#include "check/full/pattern.h"
#include "check/full/uses.h"
#include "parse/fault.h"
#include "parse/operands.h"

#include "check/full/generated/dispatch.inc"

static inline bool check_use(spvw_checker *checker, const spvw_inst *inst,
                             const spvw_layout *layout, uint32_t word)
{
    const uint32_t definition = spvw_offset_of(checker, inst->words[word]);

    if (spvw_use_is_unusual(layout, checker->notes[definition + 1]) &&
        !spvw_check_unusual_use(checker, inst, word)) {
        return false;
    }
    const bool earlier_in_block =
        checker->block != 0 && definition > checker->block && definition < inst->word_offset;
    return definition < checker->first_function || earlier_in_block ||
           run_use_rules(checker, inst, word, definition);
}

static bool check_decoded_uses(spvw_checker *checker, const spvw_inst *inst,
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

static inline bool check_uses(spvw_checker *checker, const spvw_inst *inst,
                              const spvw_layout *layout)
{
    if (inst->word_count > layout->known_word_count) {
        return check_decoded_uses(checker, inst, layout);
    }
    for (uint32_t ids = layout->id_words & ~(UINT32_MAX << inst->word_count); ids != 0;
         ids &= ids - 1) {
        if (!check_use(checker, inst, layout, spvw_lowest_bit(ids))) {
            return false;
        }
    }
    return true;
}

static inline spvw_inst inst_at(const spvw_checker *checker, uint32_t at, const spvw_layout *layout)
{
    const uint32_t *words = checker->index.words + at;
    spvw_inst inst = {.words = words,
                      .word_offset = at,
                      .opcode = (uint16_t)words[0],
                      .word_count = (uint16_t)(words[0] >> 16),
                      .type_id = layout->result_word == 2 ? words[1] : 0,
                      .result_id = layout->result_word != 0 ? words[layout->result_word] : 0};

    switch (inst.opcode) {
    case SPVW_OP_EXT_INST:
    case SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR:
        inst.ext_set = (uint16_t)spvw_ext_set_of(checker, words);
        return inst;
    case SPVW_OP_EXT_INST_IMPORT:
    case SPVW_OP_CONSTANT:
    case SPVW_OP_SPEC_CONSTANT:
    case SPVW_OP_SWITCH:
        return spvw_inst_at(checker, at);
    default:
        return inst;
    }
}

static bool walk_module(spvw_checker *checker)
{
    const uint32_t *words = checker->index.words;

    for (uint32_t at = SPVW_HEADER_WORDS; at < checker->index.word_count; at += words[at] >> 16) {
        const spvw_layout *layout = spvw_layout_of(spvw_def_opcode(words + at));
        const spvw_inst inst = inst_at(checker, at, layout);

        if (inst.opcode == SPVW_OP_FUNCTION) {
            checker->function = at;
            checker->local_variable_count = 0;
        } else if (inst.opcode == SPVW_OP_LABEL) {
            checker->block = at;
        }
        if (!check_uses(checker, &inst, layout) || !run_rules(checker, &inst) ||
            ((spvw_facts(checker, inst.type_id) &
              (SPVW_HAS_FIXED_POINTER | SPVW_HAS_LOGICAL_POINTER | SPVW_IS_RESTRICTED)) != 0 &&
             !spvw_check_unusual_result(checker, &inst))) {
            return false;
        }
        if (inst.opcode == SPVW_OP_FUNCTION_END) {
            checker->function = checker->block = checker->reached_by = 0;
        }
    }
    return true;
}

bool spvw_run_rules(spvw_checker *checker, const spvw_inst *inst)
{
    return run_rules(checker, inst);
}

/* The scratch holds, in order: the checker, the notes, the arena, a copy of the module if that is
 * unaligned or swapped, and the index. Returns NULL if they do not fit. */
static spvw_checker *create_checker(const void *module, size_t byte_size, void *scratch,
                                    size_t scratch_size)
{
    const size_t padding = (0 - (uintptr_t)scratch) % _Alignof(spvw_checker);
    const uint32_t word_count = (uint32_t)(byte_size / 4);
    const size_t shares = spvw_module_needs_copy(module, byte_size) ? 4 : 3;
    const uint64_t fixed_bytes = padding + sizeof(spvw_checker) + (uint64_t)shares * byte_size;

    if (scratch_size < fixed_bytes) {
        return NULL;
    }
    spvw_checker *checker = (spvw_checker *)(void *)((char *)scratch + padding);
    uint32_t *notes = (uint32_t *)(checker + 1);
    uint32_t *copy = notes + 3 * (size_t)word_count;
    const uint32_t *words = spvw_module_words(module, byte_size, copy);

    *checker = (spvw_checker){.notes = notes, .arena = notes + word_count, .arena_end = copy};
    spvw_features_read(&checker->features, words, word_count);
    memset(notes, 0, byte_size);
    return spvw_index_build(&checker->index, words, word_count, notes + shares * word_count,
                            (scratch_size - (size_t)fixed_bytes) / 4)
               ? checker
               : NULL;
}

spvw_status spvw_full_check(const void *module, size_t byte_size, const spvw_options *options,
                            void *scratch, size_t scratch_size, spvw_error *error)
{
    spvw_error unwanted;

    error = error != NULL ? error : &unwanted;
    const spvw_status status =
        spvw_structure_read(module, byte_size, options, NULL, scratch, scratch_size, error);
    if (status != SPVW_OK) {
        return status;
    }
    spvw_checker *checker = create_checker(module, byte_size, scratch, scratch_size);
    if (checker == NULL) {
        return spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL,
                               spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_FULL, options));
    }
    checker->error = error;
    spvw_facts_gather(checker);
    return spvw_check_type_table(checker) && run_begin_rules(checker) && walk_module(checker) &&
                   run_end_rules(checker)
               ? SPVW_OK
               : (spvw_status)error->status;
}
