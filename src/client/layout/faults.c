/* Finds and describes the member at which a type breaks a layout. Each step goes one type deeper,
 * where the measures say that the fault is. */
#include "client/layout/places.h"
#include "module/notes.h"

typedef struct layout_search {
    spvw_checker *checker;
    uint32_t layout;
    uint32_t owner; /* the structure that has the member, or else the type of the whole buffer */
    spvw_placed placed;
    /* The fault, once it is found. */
    spvw_rule rule;
    uint32_t stride, needed;
} layout_search;

static void find_fault(layout_search *search, spvw_rule rule, uint32_t stride, uint64_t needed)
{
    search->rule = rule;
    search->stride = stride;
    search->needed = spvw_saturate(needed);
}

static spvw_footprint footprint_in(const layout_search *search, uint32_t type)
{
    return spvw_footprint_of(search->checker, type, &search->placed);
}

static void explain_matrix(layout_search *search, uint32_t matrix)
{
    const spvw_footprint footprint = footprint_in(search, matrix);
    const uint32_t stride = search->placed.matrix_stride;

    if ((spvw_misaligned(&footprint, stride) & search->layout) != 0) {
        find_fault(search, SPVW_RULE_LAYOUT_MATRIX_STRIDE_ALIGNED, stride,
                   spvw_alignment_under(&footprint, search->layout));
    } else if ((search->placed.matrix_marks & SPVW_MARK_MAJOR) == 0 ||
               (search->placed.matrix_marks & SPVW_MARK(MATRIX_STRIDE)) == 0) {
        find_fault(search, SPVW_RULE_LAYOUT_MATRIX_DECORATED, 0, 0);
    } else {
        find_fault(search, SPVW_RULE_LAYOUT_MATRIX_STRIDE_COVERS, stride,
                   spvw_matrix_line_size(search->checker, matrix, &search->placed));
    }
}

/* Returns the array's element if the fault is in that. */
static uint32_t explain_array(layout_search *search, uint32_t array)
{
    const uint32_t element = spvw_def(search->checker, array)[2];
    const spvw_footprint inner = footprint_in(search, element);
    const spvw_footprint footprint = footprint_in(search, array);
    uint32_t stride;

    spvw_array_stride(search->checker, array, &stride);
    if ((inner.broken & search->layout) != 0) {
        return element;
    }
    if ((spvw_misaligned(&footprint, stride) & search->layout) != 0) {
        find_fault(search, SPVW_RULE_LAYOUT_ARRAY_STRIDE_ALIGNED, stride,
                   spvw_alignment_under(&footprint, search->layout));
    } else {
        find_fault(search,
                   stride == 0 ? SPVW_RULE_LAYOUT_ARRAY_HAS_STRIDE
                               : SPVW_RULE_LAYOUT_ARRAY_STRIDE_COVERS,
                   stride, inner.byte_size);
    }
    return 0;
}

static void cite_member(const layout_search *search, uint32_t member)
{
    const spvw_note *offset = spvw_notes_decoration(&search->checker->model, search->owner, member,
                                                    SPVW_DECORATION_OFFSET);

    search->checker->clues.rival = offset != NULL ? spvw_note_offset(offset) : 0;
}

/* Returns the type of a member if the fault is in that. */
static uint32_t explain_members(layout_search *search, const spvw_placed *placed, uint32_t count)
{
    uint64_t end = 0;
    uint64_t first_free = 0;

    for (uint32_t i = 0; i < count && search->rule == NULL; i++) {
        const uint32_t offset = placed[i].offset;

        search->placed = placed[i];
        const spvw_footprint footprint = footprint_in(search, placed[i].type);

        if (i + 1 < count &&
            spvw_opcode_of(search->checker, placed[i].type) == SPVW_OP_TYPE_RUNTIME_ARRAY) {
            cite_member(search, placed[i + 1].member);
            find_fault(search, SPVW_RULE_LAYOUT_RUNTIME_ARRAY_LAST, 0, placed[i + 1].offset);
        } else if ((spvw_misaligned(&footprint, offset) & search->layout) != 0) {
            find_fault(search, SPVW_RULE_LAYOUT_OFFSET_ALIGNED, 0,
                       spvw_alignment_under(&footprint, search->layout));
        } else if (offset < first_free) {
            cite_member(search, placed[i - 1].member);
            find_fault(search,
                       offset < end ? SPVW_RULE_LAYOUT_NO_OVERLAP : SPVW_RULE_LAYOUT_NOT_IN_PADDING,
                       0, first_free);
        } else if ((footprint.broken & search->layout) != 0) {
            return placed[i].type;
        }
        end = offset + footprint.byte_size;
        first_free = spvw_free_after(&footprint, end, search->layout);
    }
    return 0;
}

/* Returns the member's type, and adds its offset to `*start`. */
static uint32_t straddling_member(layout_search *search, const spvw_placed *placed, uint32_t count,
                                  uint64_t *start)
{
    for (uint32_t i = 0; i < count; i++) {
        search->placed = placed[i];
        if ((spvw_shift_straddles(footprint_in(search, placed[i].type).straddles,
                                  *start + placed[i].offset) &
             1) != 0) {
            break;
        }
    }
    *start += search->placed.offset;
    return search->placed.type;
}

static uint32_t straddling_element(const layout_search *search, uint32_t array, uint64_t *start)
{
    const uint32_t element = spvw_def(search->checker, array)[2];
    const uint32_t straddles = spvw_measures_of(search->checker, element)->straddles;
    uint32_t stride;

    spvw_array_stride(search->checker, array, &stride);
    for (uint32_t i = 0; i < 16 && (spvw_shift_straddles(straddles, *start) & 1) == 0; i++) {
        *start += stride;
    }
    return element;
}

static bool search_type(layout_search *search, uint32_t type)
{
    spvw_checker *checker = search->checker;
    const spvw_ref top = checker->model.top;
    const bool straddles = (footprint_in(search, type).broken & search->layout) == 0;
    uint64_t start = 0;

    for (; search->rule == NULL; checker->model.top = top) {
        if (spvw_opcode_of(checker, type) == SPVW_OP_TYPE_STRUCT) {
            spvw_mark_set marks = 0;
            uint32_t count = 0;
            const spvw_placed *placed =
                spvw_place_members(checker, spvw_def(checker, type), &count, &marks);

            if (placed == NULL) {
                return false;
            }
            search->owner = type;
            type = straddles ? straddling_member(search, placed, count, &start)
                             : explain_members(search, placed, count);
        } else if (spvw_is_array_type(checker, type)) {
            type =
                straddles ? straddling_element(search, type, &start) : explain_array(search, type);
        } else if (straddles) {
            find_fault(search, SPVW_RULE_LAYOUT_NO_STRADDLE, spvw_saturate(start), 16);
        } else {
            explain_matrix(search, type);
        }
    }
    return true;
}

bool spvw_refuse_layout(spvw_checker *checker, const spvw_inst *holder, uint32_t type,
                        uint32_t layout, const char *remedy)
{
    layout_search search = {checker, layout, type, {0, SPVW_NO_INDEX, type, 0, 0}, NULL, 0, 0};
    const uint32_t earlier_rank = checker->fault_rank;

    if (!search_type(&search, type)) {
        return false;
    }
    const spvw_inst inst = spvw_inst_at(checker, spvw_offset_of(checker, search.owner));
    const uint32_t member = search.placed.member;

    checker->clues.holder = holder->word_offset;
    const bool passes = spvw_refuse_expecting(
        checker, &inst, member != SPVW_NO_INDEX ? member + 2 : 0, search.rule, search.needed);

    if (checker->fault_rank != earlier_rank) {
        checker->error->kind = SPVW_KIND_LITERAL_INTEGER;
        checker->error->value = search.placed.offset;
        checker->error->needed_bytes = search.stride;
        memcpy(checker->error->text, remedy, strlen(remedy) + 1);
    }
    return passes;
}
