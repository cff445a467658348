/* Measures arrays and structs, in elements, bytes and locations, and lists a struct's members.
 *
 * Sizes follow the layout that the module states, by Offset, ArrayStride and MatrixStride. A
 * measure that is unknown or past 32 bits is 0. */
#include "module/constants.h"
#include "module/define.h"
#include "module/literals.h"
#include "module/notes.h"
#include "module/types.h"
#include "parse/operands.h"

enum { PHYSICAL_POINTER_BYTES = 8, LOCATION_BYTES = 16 };

static uint32_t fit_measure(uint64_t measure)
{
    return measure <= UINT32_MAX ? (uint32_t)measure : 0;
}

static uint32_t multiply_measures(uint32_t a, uint32_t b)
{
    return fit_measure((uint64_t)a * b);
}

static uint32_t multiply_by_stride(uint32_t count, uint32_t stride)
{
    return stride != SPVW_NO_INDEX ? multiply_measures(count, stride) : 0;
}

spvw_elements spvw_type_elements(const spvw_module *view, const uint32_t *type)
{
    if (!spvw_is_array(type)) {
        return (spvw_elements){type, {.value = type != NULL}};
    }
    const spvw_aggregate *array = spvw_aggregate_of(view, type);
    const uint32_t traits = array->record.traits;

    if ((traits & SPVW_IS_SOUND) == 0) {
        return (spvw_elements){NULL, {0}};
    }
    return (spvw_elements){spvw_view_find(view, array->array.element),
                           {array->array.count, (traits & SPVW_IS_UNBOUNDED) != 0,
                            (traits & SPVW_IS_SPECIALIZED) != 0}};
}

void spvw_measure_array(const spvw_module *view, const uint32_t *inst, spvw_aggregate *array)
{
    const spvw_elements inner = spvw_type_elements(view, spvw_type_before(view, inst[2], inst));
    spvw_count length = {.is_runtime = spvw_view_opcode(inst) == SPVW_OP_TYPE_RUNTIME_ARRAY};

    if (inner.element == NULL ||
        (!length.is_runtime && !spvw_constant_count(view, inst[3], inst, &length))) {
        return;
    }
    array->record.traits |= SPVW_IS_SOUND |
                            (length.is_runtime || inner.count.is_runtime ? SPVW_IS_UNBOUNDED : 0) |
                            (length.is_spec || inner.count.is_spec ? SPVW_IS_SPECIALIZED : 0);
    array->array.element = inner.element[1];
    array->array.count = multiply_measures(length.value, inner.count.value);
}

uint32_t spvw_vector_length(const spvw_module *view, const uint32_t *type)
{
    spvw_count count;

    if (type == NULL || !spvw_is_vector_type(type)) {
        return 1;
    }
    if (spvw_view_opcode(type) == SPVW_OP_TYPE_VECTOR) {
        return type[3];
    }
    return spvw_constant_count(view, type[3], type, &count) ? count.value : 0;
}

bool spvw_type_may_lead(const spvw_module *view, const uint32_t *type)
{
    if (spvw_is_array(type)) {
        type = spvw_type_elements(view, type).element;
    }
    if (spvw_is_vector_type(type)) {
        type = spvw_view_find(view, type[2]);
    }
    switch (spvw_view_opcode(type)) {
    case SPVW_OP_TYPE_POINTER:
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
    case SPVW_OP_TYPE_FORWARD_POINTER:
        return type[2] != SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER;
    case SPVW_OP_TYPE_STRUCT:
        return spvw_aggregate_of(view, type)->structure.may_lead;
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLER:
    case SPVW_OP_TYPE_SAMPLED_IMAGE:
    case SPVW_OP_TYPE_VME_IMAGE_INTEL:
    case SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR:
    case SPVW_OP_TYPE_TENSOR_ARM:
    case SPVW_OP_TYPE_BUFFER_EXT:
        return true;
    default:
        return false;
    }
}

/* The bytes of a scalar or of a vector's component. `type` may be NULL. */
static inline uint32_t component_bytes(const spvw_module *view, const uint32_t *type)
{
    if (type != NULL && spvw_is_vector_type(type)) {
        type = spvw_type_before(view, type[2], type);
    }
    if (type == NULL) {
        return 0;
    }
    if (SPVW_MOSTLY((spvw_view_opcode(type) == SPVW_OP_TYPE_FLOAT ||
                     spvw_view_opcode(type) == SPVW_OP_TYPE_INT) &&
                    type[2] == 32)) {
        return 4;
    }
    if (spvw_type_is_pointer(type)) {
        return type[2] == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER ? PHYSICAL_POINTER_BYTES : 0;
    }
    return (SPVW_FORMAT_WIDTH(spvw_type_format(type)) + 7) / 8;
}

uint32_t spvw_element_byte_size(const spvw_module *view, const uint32_t *element)
{
    if (spvw_view_opcode(element) == SPVW_OP_TYPE_STRUCT) {
        return spvw_aggregate_of(view, element)->structure.byte_size;
    }
    return multiply_measures(spvw_vector_length(view, element), component_bytes(view, element));
}

/* A location holds four components, or two of 64 bits. */
static uint32_t vector_location_count(const spvw_module *view, const uint32_t *type)
{
    const uint32_t bytes = component_bytes(view, type);
    const uint64_t padded = (uint64_t)spvw_vector_length(view, type) * (bytes < 4 ? 4 : bytes);

    return bytes != 0 ? fit_measure((padded + LOCATION_BYTES - 1) / LOCATION_BYTES) : 0;
}

uint32_t spvw_element_location_count(const spvw_module *view, const uint32_t *element)
{
    switch (spvw_view_opcode(element)) {
    case SPVW_OP_TYPE_STRUCT:
        return spvw_aggregate_of(view, element)->structure.location_count;
    case SPVW_OP_TYPE_MATRIX:
        return multiply_measures(
            element[3], vector_location_count(view, spvw_type_before(view, element[2], element)));
    default:
        return vector_location_count(view, element);
    }
}

/* A matrix's layout is a decoration of the member, not of its type. */
static uint32_t member_byte_size(const spvw_module *view, const spvw_literals *decorations,
                                 const uint32_t *type)
{
    spvw_count length;

    switch (spvw_view_opcode(type)) {
    case SPVW_OP_TYPE_ARRAY:
        return spvw_constant_count(view, type[3], type, &length)
                   ? multiply_by_stride(length.value,
                                        spvw_notes_literal(view, type[1], SPVW_NO_INDEX,
                                                           SPVW_DECORATION_ARRAY_STRIDE))
                   : 0;
    case SPVW_OP_TYPE_MATRIX:
        return multiply_by_stride(
            (decorations->present & SPVW_MARK(ROW_MAJOR)) != 0
                ? spvw_vector_length(view, spvw_type_before(view, type[2], type))
                : type[3],
            spvw_literal_of(decorations, SPVW_DECORATION_MATRIX_STRIDE));
    default:
        return spvw_element_byte_size(view, type);
    }
}

/* The next member's type, or 0 after the last. */
static uint32_t next_member_type(const spvw_module *view, const uint32_t *structure,
                                 spvw_iter *iter)
{
    uint32_t *const skipped = &iter->internal[1]; /* words from the struct to this instruction */
    uint32_t *const taken = &iter->internal[2];   /* members from this instruction */

    for (;;) {
        const uint32_t *inst = structure + *skipped;
        const uint32_t word = (inst == structure ? 2 : 1) + *taken;
        const uint32_t *after = inst + spvw_view_length(inst);

        if (word < spvw_view_length(inst)) {
            ++*taken;
            return inst[word];
        }
        if (after == spvw_view_end(view) ||
            spvw_view_opcode(after) != SPVW_OP_TYPE_STRUCT_CONTINUED_INTEL) {
            return 0;
        }
        *skipped += spvw_view_length(inst);
        *taken = 0;
    }
}

/* Fills a member, and gives its decorations and its type, or NULL if that is wrong. Returns false
 * after the last member. */
static bool measure_next_member(const spvw_module *view, const uint32_t *structure, spvw_iter *iter,
                                spvw_member *member, spvw_literals *found, const uint32_t **type)
{
    const uint32_t type_id = next_member_type(view, structure, iter);

    if (type_id == 0) {
        return false;
    }
    *type = spvw_type_before(view, type_id, structure);
    const spvw_elements shape = spvw_type_elements(view, *type);

    member->index = iter->internal[0]++;
    member->type_id = type_id;
    spvw_literals_find(view, structure[1], member->index,
                       SPVW_MARK(OFFSET) | SPVW_MARK(LOCATION) | SPVW_MARK(COMPONENT) |
                           SPVW_MARK(BUILT_IN) | SPVW_MARK(MATRIX_STRIDE) | SPVW_MARK(ROW_MAJOR) |
                           SPVW_MARK_ACCESS,
                       found);
    member->offset = spvw_literal_of(found, SPVW_DECORATION_OFFSET);
    member->location = spvw_literal_of(found, SPVW_DECORATION_LOCATION);
    member->component = spvw_literal_of(found, SPVW_DECORATION_COMPONENT);
    member->built_in = spvw_literal_of(found, SPVW_DECORATION_BUILT_IN);
    member->byte_size = member_byte_size(view, found, *type);
    member->location_count =
        multiply_measures(shape.count.value, spvw_element_location_count(view, shape.element));
    *type = spvw_element_is_sound(view, shape.element) ? *type : NULL;
    return true;
}

bool spvw_element_is_sound(const spvw_module *view, const uint32_t *element)
{
    if (spvw_view_opcode(element) != SPVW_OP_TYPE_STRUCT ||
        spvw_is_empty_structure(view, element)) {
        return element != NULL;
    }
    return (spvw_aggregate_of(view, element)->record.traits & SPVW_IS_SOUND) != 0;
}

/* Whether a size of 0 is the type's true size, and not the lack of one. */
static bool takes_no_bytes(const spvw_module *view, const uint32_t *type)
{
    return spvw_view_opcode(type) == SPVW_OP_TYPE_RUNTIME_ARRAY ||
           (spvw_view_opcode(type) == SPVW_OP_TYPE_STRUCT &&
            spvw_aggregate_of(view, type)->structure.member_count == 0);
}

void spvw_measure_structure(const spvw_module *view, const uint32_t *inst,
                            spvw_aggregate *structure)
{
    uint64_t end = 0;
    uint64_t location_count = 0;
    uint32_t member_count = 0;
    uint32_t barred_access = SPVW_USE_READ | SPVW_USE_WRITTEN;
    bool has_size = true;
    bool has_locations = true;
    bool is_sound = true;
    bool may_lead = false;
    spvw_iter iter = {0};
    spvw_member member;
    spvw_literals found;

    for (const uint32_t *type; measure_next_member(view, inst, &iter, &member, &found, &type);) {
        const uint64_t member_end = (uint64_t)member.offset + member.byte_size;

        end = member_end > end ? member_end : end;
        location_count += member.location_count;
        member_count++;
        barred_access &= spvw_literals_barred_access(&found);
        has_size = has_size && member.offset != SPVW_NO_INDEX &&
                   (member.byte_size != 0 || takes_no_bytes(view, type));
        has_locations = has_locations && member.location_count != 0;
        is_sound = is_sound && type != NULL;
        may_lead = may_lead || spvw_type_may_lead(view, type);
    }
    structure->record.traits |= is_sound ? SPVW_IS_SOUND : 0;
    structure->structure.member_count = member_count & 0x1FFFFFFF; /* a module has fewer words */
    structure->structure.may_lead = may_lead;
    structure->structure.barred_access = member_count != 0 ? barred_access & 3 : 0;
    structure->structure.byte_size = has_size ? fit_measure(end) : 0;
    structure->structure.location_count = has_locations ? fit_measure(location_count) : 0;
}

spvw_status spvw_module_next_member(const spvw_module *view, uint32_t struct_id, spvw_iter *iter,
                                    spvw_member *member)
{
    const uint32_t *structure = spvw_view_global(view, struct_id);
    const uint32_t *type;
    spvw_literals found;

    if (structure == NULL || spvw_view_opcode(structure) != SPVW_OP_TYPE_STRUCT) {
        return SPVW_NOT_FOUND;
    }
    if (!measure_next_member(view, structure, iter, member, &found, &type)) {
        return SPVW_END;
    }
    return type != NULL ? SPVW_OK : SPVW_ERR_INVALID;
}
