/* NV tensor layouts and views, and ARM tensors. */
#include "rules/pattern.h"

/* Of a layout's or a view's type. */
enum { DIMENSIONS = 2, MOST_DIMENSIONS = 5 };

static bool constant_is_within(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                               uint32_t least, uint32_t most)
{
    uint64_t value = 0;

    return !spvw_constant_value(checker, inst->words[word], &value) ||
           (value >= least && value <= most) ||
           spvw_refuse_expecting(checker, inst, word,
                                 least == 0 ? SPVW_RULE_TENSOR_CONSTANT_RANGE
                                            : SPVW_RULE_TENSOR_DIMENSION_COUNT,
                                 most);
}

bool spvw_check_tensor_layout_type(spvw_checker *checker, const spvw_inst *inst)
{
    enum { CLAMP_MODE = 3 };

    return constant_is_within(checker, inst, DIMENSIONS, 1, MOST_DIMENSIONS) &&
           constant_is_within(checker, inst, CLAMP_MODE, 0, SPVW_TENSOR_CLAMP_MODE_REPEAT_MIRRORED);
}

bool spvw_check_tensor_view_type(spvw_checker *checker, const spvw_inst *inst)
{
    enum { PERMUTATION = 4 };
    const uint32_t count = inst->word_count - (uint32_t)PERMUTATION;
    uint32_t seen = 0;

    if (!constant_is_within(checker, inst, DIMENSIONS, 1, MOST_DIMENSIONS)) {
        return false;
    }
    if (count > MOST_DIMENSIONS || !spvw_constant_may_be(checker, inst->words[DIMENSIONS], count)) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_TENSOR_VIEW_PLACES);
    }
    for (uint32_t word = PERMUTATION; word < inst->word_count; word++) {
        uint64_t place = 0;

        if (!spvw_match_operand(checker, inst, word, SPVW_T_INT32) ||
            !constant_is_within(checker, inst, word, 0, count - 1)) {
            return false;
        }
        if (!spvw_constant_value(checker, inst->words[word], &place)) {
            continue;
        }
        if ((seen >> place & 1) != 0) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_TENSOR_VIEW_PERMUTATION);
        }
        seen |= 1u << place;
    }
    return true;
}

bool spvw_check_tensor_extents(spvw_checker *checker, const spvw_inst *inst)
{
    enum { FIRST_VALUE = 4 };
    const uint32_t each = inst->opcode == SPVW_OP_TENSOR_LAYOUT_SLICE_NV ? 2 : 1;
    const uint32_t count = inst->word_count - (uint32_t)FIRST_VALUE;
    const uint32_t dimensions = spvw_def(checker, inst->type_id)[DIMENSIONS];

    return (count % each == 0 && spvw_constant_may_be(checker, dimensions, count / each)) ||
           spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_TENSOR_VALUES_PER_DIMENSION, each);
}

/* The words of an OpTypeTensorARM. */
enum { ELEMENT = 2, RANK, SHAPE };

static bool is_integer_list(const spvw_checker *checker, uint32_t type, uint32_t length)
{
    const uint32_t *def = spvw_def(checker, type);

    return spvw_def_opcode(def) == SPVW_OP_TYPE_ARRAY &&
           spvw_is(checker, def[2], SPVW_IS_INT | SPVW_IS_SCALAR) &&
           spvw_constants_may_agree(checker, def[3], length);
}

static bool match_one_for_each_rank(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                    const uint32_t *tensor)
{
    return is_integer_list(checker, spvw_operand_type(checker, inst, word), tensor[RANK]) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_TENSOR_INTEGERS_PER_RANK);
}

static bool is_zero(const spvw_checker *checker, uint32_t id)
{
    uint64_t value = 0;

    return spvw_constant_value(checker, id, &value) && value == 0;
}

/* Many tensor types may share a long shape, so its record says that it passed. */
static bool check_tensor_shape(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t shape = inst->words[SHAPE];
    uint64_t extent = 0;

    if (!spvw_match_operand(checker, inst, SHAPE, SPVW_T_CONSTANT) ||
        !match_one_for_each_rank(checker, inst, SHAPE, inst->words)) {
        return false;
    }
    if (spvw_is_spec_constant(checker, shape) && !checker->model.is_specialized) {
        return true;
    }
    uint32_t *traits = &spvw_record_of(&checker->model, shape)->traits;
    /* An operation may give more extents than it has words. */
    for (uint32_t index = 0; (*traits & SPVW_IS_VETTED) == 0; index++) {
        const bool is_known = spvw_constant_part_value(checker, shape, index, &extent);

        if (!is_known && index >= spvw_def_word_count(spvw_def(checker, shape))) {
            break;
        }
        if (is_known && extent == 0) {
            return spvw_refuse(checker, inst, SHAPE, SPVW_RULE_TENSOR_EXTENT_NOT_ZERO);
        }
    }
    *traits |= SPVW_IS_VETTED;
    return true;
}

bool spvw_check_tensor_type(spvw_checker *checker, const spvw_inst *inst)
{
    if (!spvw_is_type(checker, inst->words[ELEMENT])) {
        return spvw_refuse(checker, inst, ELEMENT, SPVW_RULE_ELEMENT_NAMES_TYPE);
    }
    if (is_zero(checker, spvw_word(inst, RANK))) {
        return spvw_refuse(checker, inst, RANK, SPVW_RULE_TENSOR_RANK_NOT_ZERO);
    }
    return spvw_match_type(checker, inst, ELEMENT, SPVW_T_SCALAR, inst->words[ELEMENT], 0) &&
           (inst->word_count <= SHAPE || check_tensor_shape(checker, inst));
}

/* The type of the operand, or NULL if that is refused. */
static const uint32_t *match_ranked_tensor(spvw_checker *checker, const spvw_inst *inst,
                                           uint32_t word)
{
    const uint32_t *type = spvw_def(checker, spvw_operand_type(checker, inst, word));

    if (spvw_def_opcode(type) == SPVW_OP_TYPE_TENSOR_ARM && spvw_def_word_count(type) > RANK) {
        return type;
    }
    spvw_refuse(checker, inst, word, SPVW_RULE_TENSOR_HAS_RANK);
    return NULL;
}

static bool match_elements(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           const uint32_t *tensor)
{
    const uint32_t type = spvw_type_at(checker, inst, word);

    return type == tensor[ELEMENT] ||
           spvw_word_of(checker, type, SPVW_OP_TYPE_ARRAY, 2) == tensor[ELEMENT] ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_TENSOR_ELEMENTS_MATCH,
                                 tensor[ELEMENT]);
}

bool spvw_check_tensor_access(spvw_checker *checker, const spvw_inst *inst)
{
    enum {
        FALLBACK = SPVW_TENSOR_OPERANDS_OUT_OF_BOUNDS_VALUE_ARM,
        AVAILABLE = SPVW_TENSOR_OPERANDS_MAKE_ELEMENT_AVAILABLE_ARM,
        VISIBLE = SPVW_TENSOR_OPERANDS_MAKE_ELEMENT_VISIBLE_ARM
    };
    const bool reads = inst->type_id != 0;
    const uint32_t tensor_word = reads ? 3 : 1;
    const uint32_t mask_word = reads ? 5 : 4;
    const uint32_t mask = spvw_word(inst, mask_word);
    const uint32_t *tensor = match_ranked_tensor(checker, inst, tensor_word);

    if (tensor == NULL || !match_one_for_each_rank(checker, inst, tensor_word + 1, tensor) ||
        !match_elements(checker, inst, reads ? 1 : 3, tensor)) {
        return false;
    }
    if ((mask & (reads ? AVAILABLE : FALLBACK | VISIBLE)) != 0 ||
        ((mask & (AVAILABLE | VISIBLE)) != 0 &&
         (mask & SPVW_TENSOR_OPERANDS_NON_PRIVATE_ELEMENT_ARM) == 0)) {
        return spvw_refuse(checker, inst, mask_word, SPVW_RULE_TENSOR_OPERANDS_TAKEN);
    }
    return (mask & FALLBACK) == 0 || match_elements(checker, inst, mask_word + 1, tensor);
}

bool spvw_check_tensor_size(spvw_checker *checker, const spvw_inst *inst)
{
    enum { TENSOR = 3, DIMENSION };
    const uint32_t *tensor = match_ranked_tensor(checker, inst, TENSOR);
    uint64_t rank = 0;

    return tensor != NULL && (!spvw_constant_value(checker, tensor[RANK], &rank) ||
                              constant_is_within(checker, inst, DIMENSION, 0, (uint32_t)rank - 1));
}
