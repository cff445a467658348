/* Works out the alignments and sizes of types, and which sets of rules each of them breaks. */
#include "client/layout/members.h"
#include "client/layout/places.h"
#include "module/rows.h"

enum { MOST_POWER = 7, MOST_SCALAR_ALIGNMENT = 16 };

/* The exponent of the largest power of two that divides `number`, up to MOST_POWER. */
static uint32_t power_in(uint32_t number)
{
    uint32_t power = 0;

    while (power < MOST_POWER && (number >> power & 1) == 0) {
        power++;
    }
    return power;
}

static spvw_footprint scalar_footprint(uint32_t byte_size)
{
    const uint32_t bits = byte_size == 0 ? 1 : byte_size | MOST_SCALAR_ALIGNMENT;
    const uint32_t alignment = bits & (0 - bits);

    return (spvw_footprint){byte_size, alignment, alignment, SPVW_FOOTPRINT_SCALAR, 0, 0};
}

static spvw_footprint vector_footprint(uint32_t width, uint32_t length)
{
    spvw_footprint footprint = scalar_footprint(width / 8);

    footprint.byte_size *= length;
    footprint.base *= length > 2 ? 4 : length == 2 ? 2 : 1;
    footprint.sort = SPVW_FOOTPRINT_VECTOR;
    footprint.straddles =
        0xFFFFu << (footprint.byte_size < 16 ? 17 - footprint.byte_size : 1) & 0xFFFF;
    return footprint;
}

/* The vectors of which a matrix is an array. */
typedef struct matrix_lines {
    uint32_t count, length;
} matrix_lines;

static matrix_lines lines_of(const spvw_checker *checker, uint32_t matrix,
                             const spvw_placed *placed)
{
    const uint32_t *def = spvw_def(checker, matrix);
    const uint32_t rows = spvw_shaped_length(checker, spvw_shaped_of(&checker->model, def[2]));
    /* A pointer into a member does not say which way the matrix lies: either will do. */
    const bool by_rows = placed->member == SPVW_NO_INDEX
                             ? def[3] < rows
                             : (placed->matrix_marks & SPVW_MARK(ROW_MAJOR)) != 0;

    return by_rows ? (matrix_lines){rows, def[3]} : (matrix_lines){def[3], rows};
}

uint32_t spvw_matrix_line_size(const spvw_checker *checker, uint32_t matrix,
                               const spvw_placed *placed)
{
    return spvw_saturate((uint64_t)lines_of(checker, matrix, placed).length *
                         (spvw_component_width(checker, matrix) / 8));
}

static spvw_footprint matrix_footprint(const spvw_checker *checker, uint32_t matrix,
                                       const spvw_placed *placed)
{
    const matrix_lines lines = lines_of(checker, matrix, placed);
    const uint32_t stride = placed->matrix_stride;
    const bool is_strict = spvw_when(checker, SPVW_WHEN_STRICT);
    const bool by_rows = (placed->matrix_marks & SPVW_MARK(ROW_MAJOR)) != 0;
    spvw_footprint footprint =
        vector_footprint(spvw_component_width(checker, matrix), lines.length);

    /* By default, as for spirv-val, lines may overlap, and a member may follow the last row. */
    footprint.sort = by_rows && !is_strict ? SPVW_FOOTPRINT_UNPADDED : SPVW_FOOTPRINT_PADDED;
    footprint.straddles = 0;
    footprint.broken = spvw_misaligned(&footprint, stride);
    if (is_strict && placed->member != SPVW_NO_INDEX &&
        (stride < footprint.byte_size || (placed->matrix_marks & SPVW_MARK_MAJOR) == 0)) {
        footprint.broken = SPVW_LAYOUTS_ALL;
    }
    footprint.byte_size = (uint64_t)(lines.count - 1) * stride +
                          (by_rows || footprint.byte_size < stride ? footprint.byte_size : stride);
    return footprint;
}

/* The bytes of a pointer or a handle; 0 for what has no size. */
static uint32_t opaque_size(const spvw_checker *checker, uint32_t type)
{
    switch (spvw_opcode_of(checker, type)) {
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLER:
    case SPVW_OP_TYPE_SAMPLED_IMAGE:
        if (spvw_opcode_at(checker, checker->first_entry - 2) ==
                SPVW_OP_SAMPLER_IMAGE_ADDRESSING_MODE_NV &&
            spvw_has_capability(checker, SPVW_CAPABILITY_BINDLESS_TEXTURE_NV)) {
            return checker->model.words[checker->first_entry - 1] / 8;
        }
        return 0;
    default:
        if (!spvw_is_pointer(checker, type)) {
            return 0;
        }
        return checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL32 ? 4 : 8;
    }
}

static inline spvw_footprint leaf_footprint(const spvw_checker *checker, uint32_t type,
                                            const spvw_placed *placed)
{
    const spvw_shaped *shaped = spvw_shaped_of(&checker->model, type);

    switch (shaped->record.traits & SPVW_ANY_FORM) {
    case SPVW_IS_SCALAR:
        return scalar_footprint(shaped->width / 8);
    case SPVW_IS_VECTOR:
        return vector_footprint(shaped->width, spvw_shaped_length(checker, shaped));
    case SPVW_IS_MATRIX:
        return matrix_footprint(checker, type, placed);
    default:
        break;
    }
    if (spvw_opcode_of(checker, type) != SPVW_OP_TYPE_STRUCT) {
        return scalar_footprint(opaque_size(checker, type));
    }
    const spvw_measures *measures = spvw_measures_of(checker, type);

    return (spvw_footprint){measures->structure.byte_size, 1u << measures->base_power,
                            1u << measures->scalar_power,  SPVW_FOOTPRINT_PADDED,
                            measures->straddles,           measures->broken};
}

spvw_footprint spvw_footprint_of(const spvw_checker *checker, uint32_t type,
                                 const spvw_placed *placed)
{
    const uint32_t leaf = spvw_leaves_of(checker, type).type;
    spvw_footprint footprint = leaf_footprint(checker, leaf, placed);

    if (leaf != type) {
        const spvw_measures *array = spvw_measures_of(checker, type);

        footprint.sort = SPVW_FOOTPRINT_PADDED;
        footprint.straddles = array->straddles;
        footprint.broken |= array->broken | spvw_misaligned(&footprint, 1u << array->base_power);
        footprint.broken |=
            spvw_saturate(footprint.byte_size) > array->array.room ? SPVW_LAYOUTS_ALL : 0;
        footprint.byte_size = array->array.last_offset + (array->is_open ? 0 : footprint.byte_size);
    }
    return footprint;
}

bool spvw_array_stride(const spvw_checker *checker, uint32_t array, uint32_t *stride)
{
    uint64_t number = 0;

    *stride = spvw_id_literal(checker, array, SPVW_DECORATION_ARRAY_STRIDE, 0);
    if (!spvw_is_marked(checker, array, SPVW_FURTHER(STRIDE_ID))) {
        return true;
    }
    const bool is_known =
        spvw_layout_number(checker,
                           spvw_notes_literal(&checker->model, array, SPVW_NO_INDEX,
                                              SPVW_DECORATION_ARRAY_STRIDE_ID_EXT),
                           &number);

    *stride = is_known ? spvw_saturate(number) : 0;
    return is_known;
}

/* How many elements are searched for a straddle. After 16 the offsets repeat. By default, as for
 * spirv-val, a runtime array and an array of arrays have one. */
static uint32_t straddling_length(const spvw_checker *checker, const uint32_t *array,
                                  uint32_t length)
{
    const bool is_runtime = spvw_def_opcode(array) == SPVW_OP_TYPE_RUNTIME_ARRAY;

    if (!spvw_when(checker, SPVW_WHEN_STRICT) &&
        (is_runtime || spvw_is_array_type(checker, array[2]))) {
        return 1;
    }
    return is_runtime || length > 16 ? 16 : length;
}

void spvw_lay_out_array(const spvw_checker *checker, const uint32_t *array, uint32_t length,
                        spvw_measures *measures)
{
    static const spvw_measures leaf = {.array = {.room = UINT32_MAX}, .base_power = MOST_POWER};
    const spvw_measures *element = spvw_measures_of(checker, array[2]);
    const spvw_measures *inner = spvw_is_array_type(checker, array[2]) ? element : &leaf;
    const uint32_t inside = inner->array.last_offset;
    uint32_t stride;
    const bool is_known = spvw_array_stride(checker, array[1], &stride);
    const bool needs_stride = spvw_when(checker, SPVW_WHEN_STRICT) ||
                              spvw_is_marked(checker, array[1], SPVW_MARK_ARRAY_STRIDE);
    uint32_t straddles = 0;

    measures->broken = inner->broken;
    measures->base_power = power_in(stride | 1u << inner->base_power) & MOST_POWER;
    measures->array.room = inner->array.room;
    if (is_known && (stride < inside || (stride == 0 && needs_stride))) {
        measures->broken = SPVW_LAYOUTS_ALL;
    } else if (is_known && !inner->is_open && stride - inside < inner->array.room) {
        measures->array.room = stride - inside;
    }
    if (!measures->is_open) {
        measures->array.last_offset = spvw_saturate((uint64_t)(length - 1) * stride + inside);
        measures->is_open = inner->is_open;
    }
    for (uint32_t i = element->straddles != 0 ? straddling_length(checker, array, length) : 0;
         i-- > 0;) {
        straddles |= spvw_shift_straddles(element->straddles, (uint64_t)i * stride);
    }
    measures->straddles = straddles & 0xFFFF;
}

const spvw_placed *spvw_place_members(spvw_checker *checker, const uint32_t *structure,
                                      uint32_t *count, spvw_mark_set *marks)
{
    const spvw_mark_set matrix_marks = SPVW_MARK_MAJOR | SPVW_MARK(MATRIX_STRIDE);
    spvw_placed *const first = spvw_at(checker, checker->model.top);
    spvw_placed *end = first;
    bool ascends = true;
    spvw_members members;

    spvw_members_start(checker, &members, structure);
    while (spvw_members_next(checker, &members)) {
        const uint32_t offset = spvw_member_literal(&members, SPVW_DECORATION_OFFSET, UINT32_MAX);

        *marks |= members.marks;
        if (offset == UINT32_MAX) {
            continue;
        }
        if (spvw_take(checker, SPVW_WORDS_OF(spvw_placed)) == NULL) {
            return NULL;
        }
        ascends = ascends && (end == first || end[-1].offset <= offset);
        *end++ = (spvw_placed){offset, members.index, members.type,
                               spvw_member_literal(&members, SPVW_DECORATION_MATRIX_STRIDE, 0),
                               (uint32_t)(members.marks & matrix_marks)};
    }
    *count = (uint32_t)(end - first);
    if (!ascends) {
        spvw_sort_rows(first, *count, SPVW_WORDS_OF(spvw_placed));
    }
    return first;
}

/* The layouts that forbid a member at `offset` after one that ends at `end`. */
static uint32_t crowded(const spvw_footprint *previous, uint64_t end, uint32_t offset)
{
    if (offset >= spvw_free_after(previous, end, SPVW_LAYOUT_EXTENDED)) {
        return 0;
    }
    return offset < end                                                ? SPVW_LAYOUTS_ALL
           : offset < spvw_free_after(previous, end, SPVW_LAYOUT_BASE) ? SPVW_LAYOUTS_PADDED
                                                                       : SPVW_LAYOUTS_EXTENDED;
}

bool spvw_lay_out_structure(spvw_checker *checker, const uint32_t *structure,
                            spvw_measures *measures, spvw_mark_set *member_marks)
{
    const spvw_ref top = checker->model.top;
    uint32_t count = 0;
    const spvw_placed *placed = spvw_place_members(checker, structure, &count, member_marks);
    spvw_footprint whole = scalar_footprint(0);

    for (uint32_t i = 0; i < count; i++) {
        const spvw_footprint footprint = spvw_footprint_of(checker, placed[i].type, &placed[i]);

        whole.byte_size = placed[i].offset + footprint.byte_size;
        whole.broken |= footprint.broken | spvw_misaligned(&footprint, placed[i].offset);
        if (i + 1 < count) {
            whole.broken |= spvw_opcode_of(checker, placed[i].type) == SPVW_OP_TYPE_RUNTIME_ARRAY
                                ? SPVW_LAYOUTS_ALL
                                : crowded(&footprint, whole.byte_size, placed[i + 1].offset);
        }
        whole.straddles |= spvw_shift_straddles(footprint.straddles, placed[i].offset);
        whole.base = footprint.base > whole.base ? footprint.base : whole.base;
        whole.scalar = footprint.scalar > whole.scalar ? footprint.scalar : whole.scalar;
    }
    measures->structure.byte_size = spvw_saturate(whole.byte_size);
    measures->straddles = whole.straddles & 0xFFFF;
    measures->broken = whole.broken & SPVW_LAYOUTS_ALL;
    measures->base_power = power_in(whole.base) & MOST_POWER;
    measures->scalar_power = power_in(whole.scalar) & MOST_POWER;
    checker->model.top = top;
    return placed != NULL;
}

uint32_t spvw_broken_layouts(const spvw_checker *checker, uint32_t type)
{
    const spvw_placed start = {0, SPVW_NO_INDEX, type, 0, 0};
    const spvw_footprint footprint = spvw_footprint_of(checker, type, &start);

    return footprint.broken | ((footprint.straddles & 1) != 0 ? SPVW_LAYOUTS_RELAXED : 0);
}
