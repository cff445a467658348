/* Splits the strings, masks and pairs out of an instruction's words. */
#include <spvwalk/fields.h>

#include <string.h>

#include "grammar/tables.h"
#include "parse/registers.h"

#ifndef SPVW_GENERAL_REGISTERS_ONLY
uint32_t spvw_float_bits(float value)
{
    uint32_t bits;

    memcpy(&bits, &value, sizeof bits);
    return bits;
}

uint64_t spvw_double_bits(double value)
{
    uint64_t bits;

    memcpy(&bits, &value, sizeof bits);
    return bits;
}
#endif

/* Takes `word_count` words off the start, or as many as there are. */
static spvw_words take_words(spvw_words *words, size_t word_count)
{
    const spvw_words taken = {words->words, word_count < words->count ? word_count : words->count};

    if (taken.count != 0) {
        words->words += taken.count;
        words->count -= taken.count;
    }
    return taken;
}

spvw_string spvw_words_take_string(spvw_words *words)
{
    const size_t most = words->count;
    const spvw_inst holder = {
        .words = most != 0 ? words->words : NULL,
        .word_count = (uint16_t)(most < SPVW_MAX_INST_WORDS ? most : SPVW_MAX_INST_WORDS),
    };
    const spvw_string string = spvw_inst_string(&holder, 0);

    take_words(words, string.length / 4 + 1);
    return string;
}

/* Each parameter of a mask's bit is one word: the generator sees to that. */
static size_t parameter_word_count(uint32_t kind, uint32_t bits)
{
    size_t word_count = 0;

    for (; bits != 0; bits &= bits - 1) {
        const spvw_item item = spvw_enumerant_find(kind, bits & (0 - bits));

        word_count += strlen((const char *)&spvw_operand_lists[item.list]);
    }
    return word_count;
}

spvw_mask spvw_internal_take_mask(spvw_words *words, uint32_t kind)
{
    spvw_mask mask = {.kind = (uint16_t)kind, .present = words->count != 0};

    mask.bits = spvw_words_take(words, 0);
    mask.parameters = take_words(words, parameter_word_count(kind, mask.bits));
    return mask;
}

spvw_words spvw_mask_parameters(spvw_mask mask, uint32_t bit)
{
    take_words(&mask.parameters, parameter_word_count(mask.kind, mask.bits & (bit - 1)));
    return take_words(&mask.parameters, parameter_word_count(mask.kind, mask.bits & bit));
}

spvw_pair spvw_pairs_at(spvw_pairs pairs, size_t index)
{
    if (index >= pairs.count) {
        return (spvw_pair){0, 0};
    }
    const size_t stride = pairs.all.count / pairs.count;
    const uint32_t *words = pairs.all.words + index * stride;

    return (spvw_pair){words[0] | (stride > 2 ? (uint64_t)words[1] << 32 : 0), words[stride - 1]};
}
