/* Makes the records of types, so that no rule and no query has to descend through one. */
#include "module/constants.h"
#include "module/define.h"
#include "module/members.h"
#include "module/notes.h"
#include "module/stages.h"
#include "module/types.h"

static uint32_t holdings_of(const spvw_module *model, uint32_t type)
{
    return ((const spvw_record *)spvw_record_with(model, type, SPVW_IS_TYPE))->holds;
}

static void set_holdings(const spvw_module *model, spvw_record *record, uint32_t holds)
{
    record->holds = holds;
    record->traits |= (holds & model->storage_only) != 0 ? SPVW_IS_RESTRICTED : 0;
}

SPVW_FOLDED void *define_holding(spvw_module *model, const uint32_t *inst, uint32_t traits,
                                 uint32_t holds, uint32_t word_count)
{
    spvw_record *record = spvw_define(model, inst[1], spvw_view_offset(model, inst),
                                      traits | SPVW_IS_TYPE, word_count);

    if (record != NULL) {
        set_holdings(model, record, holds);
    }
    return record;
}

static bool define_plain(spvw_module *model, const uint32_t *inst, uint32_t traits, uint32_t holds)
{
    return define_holding(model, inst, traits, holds, SPVW_WORDS_OF(spvw_record)) != NULL;
}

SPVW_FOLDED bool define_shaped(spvw_module *model, const uint32_t *inst, spvw_shaped shape)
{
    spvw_shaped *shaped = define_holding(model, inst, shape.record.traits, shape.record.holds,
                                         SPVW_WORDS_OF(spvw_shaped));

    if (shaped != NULL) {
        shaped->component = shape.component;
        shaped->width = shape.width;
        shaped->count = shape.count;
    }
    return shaped != NULL;
}

static bool define_scalar(spvw_module *model, const uint32_t *inst, uint32_t kind, uint32_t width,
                          uint32_t holds)
{
    holds |= width == 32 ? SPVW_HAS_32_BITS : width == 64 ? SPVW_HAS_64_BITS : 0;
    return define_shaped(model, inst,
                         (spvw_shaped){{0, SPVW_IS_SCALAR | kind, {holds}}, inst[1], width, 1});
}

static uint32_t float_holdings(const uint32_t *inst)
{
    if (spvw_view_length(inst) == 3) {
        return inst[2] == 16 ? SPVW_HAS_FLOAT16 : 0;
    }
    const bool is_float8 =
        inst[3] == SPVW_FP_ENCODING_FLOAT8_E4M3_EXT || inst[3] == SPVW_FP_ENCODING_FLOAT8_E5M2_EXT;

    return SPVW_HAS_ENCODING | (inst[3] == SPVW_FP_ENCODING_BFLOAT16_KHR ? SPVW_HAS_BFLOAT16 : 0) |
           (is_float8 ? SPVW_HAS_FLOAT8 : 0);
}

/* A `form` of `count` elements, which should be a type of the form `element_form`. */
static bool define_form(spvw_module *model, const uint32_t *inst, uint32_t form,
                        uint32_t element_form, uint32_t count, uint32_t holds)
{
    const spvw_shaped *element = spvw_shaped_of(model, inst[2]);

    holds |= holdings_of(model, inst[2]) |
             (form == SPVW_IS_VECTOR && count > 4 ? SPVW_HAS_LONG_VECTOR : 0);
    if ((element->record.traits & element_form) == 0) {
        return define_plain(model, inst, 0, holds);
    }
    return define_shaped(
        model, inst,
        (spvw_shaped){{0, form | (element->record.traits & SPVW_ANY_KIND), {holds}},
                      element->component,
                      element->width,
                      count});
}

static bool define_id_vector(spvw_module *model, const uint32_t *inst)
{
    uint64_t count = 0;
    const uint32_t holds =
        spvw_fixed_integer(model, inst[3], &count) ? 0 : SPVW_HAS_SPECIALIZED_VECTOR;

    return define_form(model, inst, SPVW_IS_VECTOR, SPVW_IS_SCALAR, (uint32_t)count,
                       holds | SPVW_HAS_ID_VECTOR);
}

SPVW_FOLDED bool define_pointer(spvw_module *model, const uint32_t *inst, uint32_t traits)
{
    const uint32_t storage_class = inst[2];
    uint32_t holds = SPVW_HAS_POINTER;

    if (storage_class > SPVW_STORAGE_CLASS_STORAGE_BUFFER &&
        spvw_storage_class_models(storage_class) != SPVW_IN_ANY_MODEL) {
        traits |= SPVW_IS_RESTRICTED;
    }
    if (storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
        holds |= SPVW_HAS_64_BITS | SPVW_HAS_NO_NULL;
    } else if (model->has_logical_pointers &&
               storage_class != SPVW_STORAGE_CLASS_CODE_SECTION_INTEL) {
        const bool may_vary =
            (storage_class == SPVW_STORAGE_CLASS_WORKGROUP && model->varies_in_workgroups) ||
            (storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER &&
             model->varies_in_storage_buffers);

        traits |= SPVW_IS_LOGICAL_POINTER | (may_vary ? 0 : SPVW_IS_FIXED_POINTER);
        holds |= SPVW_HAS_LOGICAL_POINTER | (may_vary ? 0 : SPVW_HAS_FIXED_POINTER);
    }
    spvw_pointer_type *pointer = define_holding(model, inst, traits | SPVW_IS_POINTER, holds,
                                                SPVW_WORDS_OF(spvw_pointer_type));
    if (pointer != NULL) {
        pointer->storage_class = storage_class;
        pointer->pointee = spvw_view_optional(inst, 3, 0);
    }
    return pointer != NULL;
}

bool spvw_define_pointer(spvw_module *model, const uint32_t *inst)
{
    return define_pointer(model, inst, 0);
}

/* A stand-in lets members have holdings. The id stays wanted. */
SPVW_APART static bool announce_pointer(spvw_module *model, const uint32_t *inst)
{
    if (spvw_ref_is_defined(spvw_ref_of(model, inst[1]))) {
        return true;
    }
    model->wanted_count++;
    return define_pointer(model, inst, SPVW_IS_ANNOUNCED);
}

/* The type that is left when all levels of arrays are taken off. */
static uint32_t innermost_type(const spvw_module *model, uint32_t type)
{
    const spvw_aggregate *array = spvw_aggregate_of(model, spvw_view_find(model, type));

    return spvw_is_array(model->words + array->record.offset) ? array->array.element : type;
}

static bool lacks_stride(const spvw_module *model, const spvw_record *type, uint32_t id,
                         spvw_mark_set member_marks)
{
    if (spvw_view_opcode(model->words + type->offset) == SPVW_OP_TYPE_ARRAY &&
        (spvw_record_marks(type) & SPVW_MARK_ARRAY_STRIDE) == 0) {
        return true;
    }
    return (type->holds & SPVW_HAS_MATRIX) != 0 &&
           ((member_marks & SPVW_MARK(MATRIX_STRIDE)) == 0 ||
            (member_marks & SPVW_MARK_MAJOR) == 0) &&
           (spvw_record_of(model, innermost_type(model, id))->traits & SPVW_IS_MATRIX) != 0;
}

/* `index` is that of the structure's first note, if it has any. */
static uint32_t structure_holdings(const spvw_module *model, const uint32_t *inst, uint32_t index,
                                   spvw_record *record)
{
    const spvw_mark_set own = spvw_record_marks(record);
    uint32_t holds = (own & SPVW_MARK_ANY_BLOCK) != 0 ? SPVW_HAS_BLOCK : 0;
    spvw_parts members = spvw_members_of(inst);
    const uint32_t first = spvw_parts_next(model, &members);

    for (uint32_t id = first; id != 0; id = spvw_parts_next(model, &members)) {
        const spvw_record *type = spvw_record_with(model, id, SPVW_IS_TYPE);
        const spvw_mark_set marks = spvw_marks_gather(model, &index, inst[1], members.index);

        holds |= (marks & SPVW_MARK(INVARIANT)) != 0 ? SPVW_HAS_INVARIANT : 0;
        holds |= type->holds | ((marks & SPVW_MARK_OFFSET) == 0 ? SPVW_LACKS_OFFSET : 0) |
                 (lacks_stride(model, type, id, marks) ? SPVW_LACKS_STRIDE : 0);
        record->traits |= id != first ? SPVW_IS_MIXED : 0;
    }
    return (own & SPVW_MARK_BUILT_IN_MEMBER) != 0 ? holds & ~(uint32_t)SPVW_HAS_USER_BOOL : holds;
}

/* An array of blocks is many buffers, and has no stride. */
static uint32_t array_holdings(const spvw_module *model, const uint32_t *inst,
                               const spvw_record *record)
{
    uint32_t holds = holdings_of(model, inst[2]);

    if ((holds & SPVW_LACKS_STRIDE) != 0 ||
        ((holds & SPVW_HAS_BLOCK) == 0 &&
         (spvw_record_marks(record) & SPVW_MARK_ARRAY_STRIDE) == 0)) {
        holds = (holds & ~(uint32_t)SPVW_LACKS_STRIDE) | SPVW_LACKS_ANY_STRIDE;
    }
    if (spvw_view_opcode(inst) == SPVW_OP_TYPE_RUNTIME_ARRAY) {
        return holds | SPVW_HAS_RUNTIME_ARRAY | SPVW_HAS_NO_NULL;
    }
    return spvw_view_opcode(spvw_view_find(model, inst[3])) != SPVW_OP_CONSTANT
               ? holds | SPVW_HAS_SPECIALIZED_ARRAY
               : holds;
}

/* The record that a check gives an aggregate, with what only rules ask. */
static spvw_aggregate *define_checked(spvw_module *model, const uint32_t *inst, uint32_t word_count)
{
    const uint32_t index = spvw_ref_of(model, inst[1]) == SPVW_SLOT_NOTED
                               ? spvw_notes_first(model, inst[1])
                               : UINT32_MAX;
    const bool is_array = spvw_is_array(inst);
    const uint32_t element = is_array ? innermost_type(model, inst[2]) : 0;
    spvw_aggregate *aggregate = define_holding(model, inst, 0, 0, word_count);

    if (aggregate == NULL) {
        return NULL;
    }
    aggregate->array.element = element;
    aggregate->work = 0;
    set_holdings(model, &aggregate->record,
                 is_array ? array_holdings(model, inst, &aggregate->record)
                          : structure_holdings(model, inst, index, &aggregate->record));
    return is_array || spvw_index_members(model, inst) ? aggregate : NULL;
}

bool spvw_define_aggregate(spvw_module *model, const uint32_t *inst)
{
    const bool is_empty = spvw_is_empty_structure(model, inst);
    const uint32_t word_count =
        is_empty ? SPVW_WORDS_OF(spvw_record) : SPVW_WORDS_OF(spvw_aggregate) - !model->is_checked;
    spvw_aggregate *aggregate = model->is_checked ? define_checked(model, inst, word_count)
                                                  : spvw_define_bare(model, inst[1], word_count);

    if (aggregate != NULL && model->is_measured && !is_empty) {
        (spvw_is_array(inst) ? spvw_measure_array : spvw_measure_structure)(model, inst, aggregate);
    }
    return aggregate != NULL;
}

bool spvw_define_type(spvw_module *model, const uint32_t *inst)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_TYPE_POINTER:
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
        return spvw_define_pointer(model, inst);
    case SPVW_OP_TYPE_FORWARD_POINTER:
        return announce_pointer(model, inst);
    case SPVW_OP_TYPE_BOOL:
        return define_scalar(model, inst, SPVW_IS_BOOL, 1, SPVW_HAS_BOOL | SPVW_HAS_USER_BOOL);
    case SPVW_OP_TYPE_INT:
        return define_scalar(model, inst, inst[3] != 0 ? SPVW_IS_SIGNED : SPVW_IS_UNSIGNED, inst[2],
                             inst[2] == 8    ? SPVW_HAS_INT8
                             : inst[2] == 16 ? SPVW_HAS_INT16
                                             : 0);
    case SPVW_OP_TYPE_FLOAT:
        return define_scalar(model, inst, SPVW_IS_FLOAT, inst[2], float_holdings(inst));
    case SPVW_OP_TYPE_VECTOR:
        return define_form(model, inst, SPVW_IS_VECTOR, SPVW_IS_SCALAR, inst[3], 0);
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        return define_id_vector(model, inst);
    case SPVW_OP_TYPE_MATRIX:
        return define_form(model, inst, SPVW_IS_MATRIX, SPVW_IS_VECTOR, inst[3], SPVW_HAS_MATRIX);
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
        return define_form(model, inst, SPVW_IS_COOPERATIVE_MATRIX, SPVW_IS_SCALAR, 0,
                           SPVW_HAS_COOPERATIVE_MATRIX);
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
    case SPVW_OP_TYPE_STRUCT:
        return spvw_define_aggregate(model, inst);
    case SPVW_OP_TYPE_FUNCTION:
        return define_plain(model, inst, SPVW_IS_RESTRICTED, SPVW_HAS_NO_NULL);
    case SPVW_OP_TYPE_TENSOR_ARM: /* its null needs a shape */
        return define_plain(model, inst, 0,
                            SPVW_HAS_DESCRIPTOR |
                                (spvw_view_length(inst) > 4 ? 0 : SPVW_HAS_NO_NULL));
    case SPVW_OP_TYPE_BUFFER_EXT:
        return define_plain(model, inst, 0, SPVW_HAS_DESCRIPTOR | SPVW_HAS_NO_NULL);
    case SPVW_OP_TYPE_SAMPLED_IMAGE:
        return define_plain(model, inst, 0, SPVW_HAS_HANDLE | SPVW_HAS_NO_NULL);
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLER:
    case SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR:
        return define_plain(model, inst, 0,
                            SPVW_HAS_HANDLE | SPVW_HAS_DESCRIPTOR | SPVW_HAS_NO_NULL);
    case SPVW_OP_TYPE_EVENT:
    case SPVW_OP_TYPE_DEVICE_EVENT:
    case SPVW_OP_TYPE_RESERVE_ID:
    case SPVW_OP_TYPE_QUEUE:
    case SPVW_OP_TYPE_AVC_IME_PAYLOAD_INTEL:
    case SPVW_OP_TYPE_AVC_REF_PAYLOAD_INTEL:
    case SPVW_OP_TYPE_AVC_SIC_PAYLOAD_INTEL:
    case SPVW_OP_TYPE_AVC_IME_RESULT_INTEL:
    case SPVW_OP_TYPE_AVC_REF_RESULT_INTEL:
    case SPVW_OP_TYPE_AVC_SIC_RESULT_INTEL:
    case SPVW_OP_TYPE_AVC_IME_RESULT_SINGLE_REFERENCE_STREAMOUT_INTEL:
    case SPVW_OP_TYPE_AVC_IME_RESULT_DUAL_REFERENCE_STREAMOUT_INTEL:
    case SPVW_OP_TYPE_AVC_IME_SINGLE_REFERENCE_STREAMIN_INTEL:
    case SPVW_OP_TYPE_AVC_IME_DUAL_REFERENCE_STREAMIN_INTEL:
        return define_plain(model, inst, 0, 0);
    default:
        return define_plain(model, inst, 0, SPVW_HAS_NO_NULL);
    }
}
