/* Rules for constants, specialization constants and OpUndef. */
#include <string.h>

#include "rules/extensions/tensor_parts.h"
#include "rules/pass.h"
#include "rules/pattern.h"

bool spvw_check_made_from_nothing(spvw_checker *checker, const spvw_inst *inst)
{
    return !spvw_is_storage_only(checker, inst->type_id) ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_CONSTANT_NOT_STORAGE_ONLY);
}

bool spvw_check_undef(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_opcode_of(checker, inst->type_id) != SPVW_OP_TYPE_VOID ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_UNDEF_NOT_VOID);
}

bool spvw_check_constant_sampler(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_opcode_of(checker, inst->type_id) == SPVW_OP_TYPE_SAMPLER ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_CONSTANT_SAMPLER_TYPE);
}

bool spvw_check_constant_null(spvw_checker *checker, const spvw_inst *inst)
{
    return (spvw_holds(checker, inst->type_id) & SPVW_HAS_NO_NULL) == 0 ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_CONSTANT_NULL_TYPE);
}

/* The rule that a constituent breaks by what it is, or NULL. */
static spvw_rule constituent_fault(const spvw_checker *checker, uint32_t id, bool may_specialize)
{
    const uint32_t opcode = spvw_opcode_of(checker, id);

    if (!may_specialize && spvw_opcode_declares_spec_constant(opcode)) {
        return SPVW_RULE_CONSTITUENT_NOT_SPECIALIZED;
    }
    return spvw_opcode_declares_constant(opcode) || opcode == SPVW_OP_UNDEF ||
                   opcode == SPVW_OP_POISON_KHR
               ? NULL
               : SPVW_RULE_CONSTITUENT_CONSTANT;
}

/* The length that a constant gives, or 0 if it may be specialized. */
static uint64_t length_or_zero(const spvw_checker *checker, uint32_t id)
{
    uint64_t length = 0;

    return spvw_constant_value(checker, id, &length) ? length : 0;
}

/* For a tensor, that of its scalars. */
static uint32_t held_type(const spvw_checker *checker, const uint32_t *composite, uint32_t index)
{
    return spvw_def_opcode(composite) == SPVW_OP_TYPE_STRUCT
               ? spvw_member_type(&checker->model, composite, index)
               : composite[2];
}

static bool constituent_fits(const spvw_checker *checker, const uint32_t *composite, uint32_t index,
                             uint32_t type)
{
    return spvw_def_opcode(composite) == SPVW_OP_TYPE_TENSOR_ARM
               ? spvw_is_tensor_part(checker, composite, 1, type)
               : type == held_type(checker, composite, index);
}

enum { UNKNOWN_COUNT = -1, NO_COMPOSITE = -2 };

static int64_t known_count(uint64_t length)
{
    return length != 0 ? (int64_t)(length & INT64_MAX) : UNKNOWN_COUNT;
}

static int64_t constituent_count(const spvw_checker *checker, const uint32_t *type)
{
    switch (spvw_def_opcode(type)) {
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_MATRIX:
        return type[3];
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        return known_count(length_or_zero(checker, type[3]));
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
        return UNKNOWN_COUNT;
    case SPVW_OP_TYPE_STRUCT:
        return spvw_member_count(&checker->model, type);
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
        return 1;
    case SPVW_OP_TYPE_TENSOR_ARM:
        return spvw_def_word_count(type) > 4 ? known_count(spvw_tensor_extent(checker, type, 0))
                                             : NO_COMPOSITE;
    default:
        return NO_COMPOSITE;
    }
}

static bool check_constituents(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *type = spvw_def(checker, inst->type_id);
    const bool may_specialize = spvw_opcode_declares_spec_constant(inst->opcode);

    if (constituent_count(checker, type) == NO_COMPOSITE) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_CONSTANT_COMPOSITE_TYPE);
    }
    spvw_parts parts = spvw_parts_from(inst->words, 3);

    for (uint32_t id; (id = spvw_parts_next(&checker->model, &parts)) != 0;) {
        spvw_rule fault = id != inst->result_id ? constituent_fault(checker, id, may_specialize)
                                                : SPVW_RULE_PART_NOT_WHOLE;

        if (fault == NULL &&
            !constituent_fits(checker, type, parts.index, spvw_type_of(checker, id))) {
            fault = SPVW_RULE_CONSTITUENT_FITS_PLACE;
        }
        if (fault != NULL) {
            const spvw_inst piece = spvw_part_inst(checker, inst, &parts);

            return spvw_refuse_expecting(checker, &piece, parts.word, fault,
                                         held_type(checker, type, parts.index));
        }
    }
    return true;
}

bool spvw_check_constant_composite(spvw_checker *checker, const spvw_inst *inst)
{
    const int64_t count = constituent_count(checker, spvw_def(checker, inst->type_id));

    if (count >= 0 && count != spvw_count_parts(&checker->model, inst->words, 3)) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_CONSTANT_CONSTITUENT_COUNT,
                                     (uint32_t)count);
    }
    return check_constituents(checker, inst);
}

bool spvw_check_constant_replicate(spvw_checker *checker, const spvw_inst *inst)
{
    return ((spvw_traits(checker, inst->type_id) & SPVW_IS_MIXED) == 0 ||
            spvw_refuse(checker, inst, 1, SPVW_RULE_CONSTANT_REPLICATE_UNIFORM)) &&
           check_constituents(checker, inst);
}

bool spvw_check_constant_size_of(spvw_checker *checker, const spvw_inst *inst)
{
    switch (spvw_opcode_of(checker, inst->words[3])) {
    case SPVW_OP_TYPE_BUFFER_EXT:
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLER:
    case SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR:
    case SPVW_OP_TYPE_TENSOR_ARM:
        return spvw_match_result(checker, inst, SPVW_T_INT32_OR_64);
    default:
        return spvw_refuse(checker, inst, 3, SPVW_RULE_SIZE_OF_DESCRIPTOR);
    }
}

bool spvw_check_constant_function_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t function_type = spvw_word_of(checker, inst->words[3], SPVW_OP_FUNCTION, 4);

    if (function_type == 0) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_FUNCTION_POINTER_TARGET);
    }
    return spvw_pointee(checker, inst->type_id) == function_type ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_FUNCTION_POINTER_TYPE);
}

bool spvw_check_constant_data(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t element = spvw_word_of(checker, inst->type_id, SPVW_OP_TYPE_ARRAY, 2);

    if (!spvw_is(checker, element, SPVW_IS_INT | SPVW_IS_SCALAR)) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_CONSTANT_DATA_TYPE);
    }
    if (spvw_is_marked(checker, inst->type_id, SPVW_MARK(ARRAY_STRIDE))) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_CONSTANT_DATA_NO_STRIDE);
    }
    if (spvw_is_given(spvw_record_of(&checker->model, inst->result_id))) {
        return true; /* the caller's data stands in for its own, and has been measured */
    }
    const uint64_t length = length_or_zero(checker, spvw_def(checker, inst->type_id)[3]);
    const uint64_t needed = (length * spvw_component_width(checker, element) + 31) / 32;
    const uint32_t given = inst->word_count - 3u;

    return (length == 0 ? given != 0 : length <= UINT32_MAX && given == needed) ||
           spvw_refuse(checker, inst, 0, SPVW_RULE_CONSTANT_DATA_LENGTH);
}

/* Runs the wrapped opcode's own rules on a copy that is laid out as that instruction. */
static bool check_wrapped(spvw_checker *checker, const spvw_inst *inst, uint32_t *copy)
{
    spvw_inst wrapped = *inst;

    wrapped.words = copy;
    wrapped.opcode = (uint16_t)inst->words[3];
    wrapped.word_count--;
    copy[0] = (uint32_t)wrapped.word_count << 16 | wrapped.opcode;
    copy[1] = inst->type_id;
    copy[2] = inst->result_id;
    memcpy(copy + 3, inst->words + 4, (inst->word_count - 4u) * sizeof *copy);
    if (spvw_run_checks(checker, &wrapped)) {
        return true;
    }
    const spvw_error fault = *checker->error;
    const uint32_t word = fault.operand_word + (fault.operand_word > 2 ? 1u : 0u);

    if (checker->fault_rank == 0) {
        return false;
    }
    checker->fault_rank = SPVW_NO_FAULT; /* the fault is laid on the instruction itself */
    return spvw_refuse_expecting(checker, inst, word, fault.internal.message, fault.expected);
}

bool spvw_check_spec_constant_op(spvw_checker *checker, const spvw_inst *inst)
{
    /* spirv-val passes any wrapped access chain, so a compiler's may be loosely typed. */
    if (inst->words[3] >= SPVW_OP_ACCESS_CHAIN &&
        inst->words[3] <= SPVW_OP_IN_BOUNDS_PTR_ACCESS_CHAIN) {
        return true;
    }
    uint32_t *copy = spvw_take(checker, inst->word_count);
    if (copy == NULL || !check_wrapped(checker, inst, copy)) {
        return false;
    }
    checker->model.top = spvw_model_ref(&checker->model, copy);
    return true;
}
