/* A tensor that has a shape is a composite: of tensors of one rank less, or at last of elements. */
#ifndef SPVW_RULES_EXTENSIONS_TENSOR_PARTS_H
#define SPVW_RULES_EXTENSIONS_TENSOR_PARTS_H

#include "rules/checker.h"

/* `def`, and each `tensor` below, are the words of a type. */
static inline bool spvw_is_shaped_tensor(const uint32_t *def)
{
    return spvw_def_opcode(def) == SPVW_OP_TYPE_TENSOR_ARM && spvw_def_word_count(def) > 4;
}

/* One extent, counted from the outermost; or 0 where it is unknown. */
uint64_t spvw_tensor_extent(const spvw_checker *checker, const uint32_t *tensor, uint32_t index);

/* Whether `type` may be what is left of a tensor without its `depth` outermost dimensions. */
bool spvw_is_tensor_part(const spvw_checker *checker, const uint32_t *tensor, uint32_t depth,
                         uint32_t type);

/* Judges an extraction or an insertion whose indexes, from inst->words[word] on, go into `tensor`.
 * Gives the type of the part; or 0, with the fault. */
uint32_t spvw_index_tensor(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           const uint32_t *tensor);

/* Judges an OpCompositeConstruct of a tensor. */
bool spvw_construct_tensor(spvw_checker *checker, const spvw_inst *inst, const uint32_t *tensor);

#endif
