/* A decoder with named fields for each instruction of the core, GLSL.std.450 and OpenCL.std.
 *
 *     spvw_op_load load;
 *     if (spvw_decode_op_load(inst, &load)) { use(load.pointer); }
 *
 * Each returns false, and writes nothing, for another instruction or an undecoded one. The fields
 * borrow the instruction's words. An operand that is left out is 0 for an id, SPVW_ABSENT for an
 * enumerant, a mask that is not `present`, or a string whose `words` are NULL. */
#ifndef SPVW_DECODERS_H
#define SPVW_DECODERS_H

#include <spvwalk/fields.h>

#include <string.h>

/* What the decoders call. These are no part of the interface. */

/* Copies the `count` one-word fields that lead both the instruction and its struct. */
static inline bool spvw_internal_op(const spvw_inst *inst, uint32_t opcode, void *fields,
                                    size_t count)
{
    if (inst->opcode != opcode || (inst->flags & SPVW_INST_UNDECODED) != 0) {
        return false;
    }
    memcpy(fields, inst->words + 1, count * sizeof(uint32_t));
    return true;
}

/* The same for an extended instruction, whose number, in word 4, is no field. */
static inline bool spvw_internal_ext(const spvw_inst *inst, uint32_t set, uint32_t number,
                                     void *fields, size_t count)
{
    if (inst->opcode != SPVW_OP_EXT_INST || inst->ext_set != set || inst->words[4] != number ||
        !spvw_internal_op(inst, SPVW_OP_EXT_INST, fields, 3)) {
        return false;
    }
    memcpy((uint32_t *)fields + 3, inst->words + 5, (count - 3) * sizeof(uint32_t));
    return true;
}

static inline spvw_words spvw_internal_rest(const spvw_inst *inst, size_t first_word)
{
    const spvw_words rest = {inst->words + first_word, inst->word_count - first_word};

    return rest;
}

static inline spvw_pairs spvw_internal_pairs(const spvw_inst *inst, spvw_words words)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(inst->literal_format);
    const spvw_pairs pairs = {words, words.count / (width > 32 ? (width + 63) / 32 : 2)};

    return pairs;
}

#include <spvwalk/generated/decoders.h>

#endif
