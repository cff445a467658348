/* ARM tensors as composites. */
#include "rules/extensions/tensor_parts.h"

/* The words of an OpTypeTensorARM. */
enum { ELEMENT = 2, RANK, SHAPE };

/* Only so many extents are compared, so that a huge rank costs nothing. */
enum { COMPARED_EXTENTS = 15 };

static uint64_t value_or_zero(const spvw_checker *checker, uint32_t id)
{
    uint64_t value = 0;

    return spvw_constant_value(checker, id, &value) ? value : 0;
}

uint64_t spvw_tensor_extent(const spvw_checker *checker, const uint32_t *tensor, uint32_t index)
{
    uint64_t extent = 0;

    return spvw_constant_part_value(checker, spvw_def_word(tensor, SHAPE), index, &extent) ? extent
                                                                                           : 0;
}

bool spvw_is_tensor_part(const spvw_checker *checker, const uint32_t *tensor, uint32_t depth,
                         uint32_t type)
{
    const uint64_t rank = value_or_zero(checker, spvw_def_word(tensor, RANK));
    const uint32_t *part = spvw_def(checker, type);

    if (type == tensor[ELEMENT]) {
        return rank == 0 || rank == depth;
    }
    if (spvw_def_opcode(part) != SPVW_OP_TYPE_TENSOR_ARM || part[ELEMENT] != tensor[ELEMENT]) {
        return false;
    }
    for (uint32_t index = 0; depth + index < rank && index < COMPARED_EXTENTS; index++) {
        const uint64_t outer = spvw_tensor_extent(checker, tensor, depth + index);
        const uint64_t inner = spvw_tensor_extent(checker, part, index);

        if (outer != 0 && inner != 0 && outer != inner) {
            return false;
        }
    }
    const uint64_t part_rank = value_or_zero(checker, spvw_def_word(part, RANK));
    return rank == 0 || (rank > depth && (part_rank == 0 || part_rank == rank - depth));
}

uint32_t spvw_index_tensor(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           const uint32_t *tensor)
{
    enum { OBJECT = 3 };
    const bool extracts = inst->opcode == SPVW_OP_COMPOSITE_EXTRACT;
    const uint32_t type = extracts ? inst->type_id : spvw_operand_type(checker, inst, OBJECT);
    const uint32_t depth = inst->word_count - word;

    for (uint32_t index = 0; index < depth; index++) {
        const uint64_t extent = spvw_tensor_extent(checker, tensor, index);

        if (extent != 0 && inst->words[word + index] >= extent) {
            return spvw_refuse_expecting(checker, inst, word + index,
                                         SPVW_RULE_COMPOSITE_INDEX_IN_RANGE, (uint32_t)extent);
        }
    }
    return spvw_is_tensor_part(checker, tensor, depth, type)
               ? type
               : spvw_refuse(checker, inst, extracts ? 1 : OBJECT, SPVW_RULE_TENSOR_PART_FITS);
}

bool spvw_construct_tensor(spvw_checker *checker, const spvw_inst *inst, const uint32_t *tensor)
{
    enum { FIRST_PART = 3 };
    const uint64_t extent = spvw_tensor_extent(checker, tensor, 0);

    if (extent != 0 && extent != inst->word_count - (uint32_t)FIRST_PART) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_COMPOSITE_MEMBER_COUNT,
                                     (uint32_t)extent);
    }
    for (uint32_t word = FIRST_PART; word < inst->word_count; word++) {
        if (!spvw_is_tensor_part(checker, tensor, 1, spvw_operand_type(checker, inst, word))) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_TENSOR_PART_FITS);
        }
    }
    return true;
}
