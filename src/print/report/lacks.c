/* Finds the decoration that a rule misses, or that it forbids, at any depth in a type. The rules
 * know only that there is one. */
#include "module/marks.h"
#include "module/notes.h"
#include "print/error.h"
#include "print/report/fault.h"

/* Types may share parts, so that a search would be exponential, or be cyclic. */
enum { MOST_LEVELS = 16, MOST_STEPS = 1 << 14 };

typedef enum sought { MISSING_OFFSET, MISSING_STRIDE, ANY_LAYOUT } sought;

static const spvw_lack no_lack = {{0, SPVW_NO_INDEX}, NULL};

static bool has(const spvw_module *view, spvw_subject subject, uint32_t decoration)
{
    /* One that has no mark would cost a look-up for each of the subject's groups. */
    return (decoration < SPVW_FURTHER_MARKS
                ? spvw_notes_decoration(view, subject.id, subject.member, decoration)
                : spvw_notes_find(view, subject.id, subject.member, SPVW_NOTE_DECORATION,
                                  decoration)) != NULL;
}

static bool is_array(const uint32_t *type)
{
    return spvw_view_opcode(type) == SPVW_OP_TYPE_ARRAY ||
           spvw_view_opcode(type) == SPVW_OP_TYPE_RUNTIME_ARRAY;
}

static bool holds_matrices(const spvw_module *view, spvw_subject member)
{
    const uint32_t *type = spvw_view_find(view, spvw_type_of_subject(view, member));

    for (uint32_t level = 0; level < MOST_LEVELS && is_array(type); level++) {
        type = spvw_view_find(view, type[2]);
    }
    return spvw_view_opcode(type) == SPVW_OP_TYPE_MATRIX;
}

/* Each says what is wrong with a member or a type, or gives NULL. */
static const char *judge_member(const spvw_module *view, spvw_subject member, sought wanted)
{
    const bool has_offset = has(view, member, SPVW_DECORATION_OFFSET) ||
                            has(view, member, SPVW_DECORATION_OFFSET_ID_EXT);
    const bool has_stride = has(view, member, SPVW_DECORATION_MATRIX_STRIDE);

    if (wanted == ANY_LAYOUT) {
        return has_offset ? "has an Offset" : has_stride ? "has a MatrixStride" : NULL;
    }
    if (wanted == MISSING_OFFSET) {
        return has_offset ? NULL : "has no Offset";
    }
    if (!holds_matrices(view, member)) {
        return NULL;
    }
    if (!has_stride) {
        return "has no MatrixStride";
    }
    return has(view, member, SPVW_DECORATION_ROW_MAJOR) ||
                   has(view, member, SPVW_DECORATION_COL_MAJOR)
               ? NULL
               : "is neither RowMajor nor ColMajor";
}

static bool is_block(const spvw_module *view, uint32_t id)
{
    return has(view, (spvw_subject){id, SPVW_NO_INDEX}, SPVW_DECORATION_BLOCK) ||
           has(view, (spvw_subject){id, SPVW_NO_INDEX}, SPVW_DECORATION_BUFFER_BLOCK);
}

static const char *judge_type(const spvw_module *view, const uint32_t *type, sought wanted)
{
    const spvw_subject whole = {type[1], SPVW_NO_INDEX};
    const bool has_stride = has(view, whole, SPVW_DECORATION_ARRAY_STRIDE) ||
                            has(view, whole, SPVW_DECORATION_ARRAY_STRIDE_ID_EXT);

    if (wanted == ANY_LAYOUT) {
        return has_stride ? "has an ArrayStride" : NULL;
    }
    return wanted == MISSING_STRIDE && is_array(type) && !has_stride && !is_block(view, type[2])
               ? "has no ArrayStride"
               : NULL;
}

static spvw_lack search(const spvw_module *view, uint32_t id, sought wanted)
{
    spvw_subject open[MOST_LEVELS]; /* each structure's next member */
    uint32_t depth = 0;

    for (uint32_t step = 0; step < MOST_STEPS && (id != 0 || depth != 0); step++) {
        const uint32_t *type = spvw_view_find(view, id);
        spvw_lack found = {{id, SPVW_NO_INDEX}, NULL};

        if (is_array(type)) {
            found.verdict = judge_type(view, type, wanted);
            id = type[2];
        } else if (id != 0) {
            if (spvw_view_opcode(type) == SPVW_OP_TYPE_STRUCT && depth < MOST_LEVELS) {
                open[depth++] = (spvw_subject){id, 0};
            }
            id = 0;
        } else if ((id = spvw_type_of_subject(view, open[depth - 1])) != 0) {
            found = (spvw_lack){open[depth - 1], judge_member(view, open[depth - 1], wanted)};
            open[depth - 1].member++;
        } else {
            depth--;
        }
        if (found.verdict != NULL) {
            return found;
        }
    }
    return no_lack;
}

static spvw_lack lack_of_binding(const spvw_module *view, spvw_subject variable)
{
    const bool has_set = has(view, variable, SPVW_DECORATION_DESCRIPTOR_SET);

    if (has_set == has(view, variable, SPVW_DECORATION_BINDING)) {
        return has_set ? no_lack : (spvw_lack){variable, "has neither"};
    }
    return (spvw_lack){variable, has_set ? "has no Binding" : "has no DescriptorSet"};
}

spvw_lack spvw_lack_of_fault(const spvw_reading *fault)
{
    const spvw_module *view = fault->view;
    const char *message = spvw_error_template(fault->error);
    const spvw_subject holder = {fault->expected_id != 0 ? fault->expected_id
                                 : fault->value_id != 0  ? fault->value_id
                                                         : fault->own.id,
                                 SPVW_NO_INDEX};
    const uint32_t type = spvw_type_of_subject(view, holder);
    const uint32_t *pointer = spvw_find_as(view, type, SPVW_OP_TYPE_POINTER);
    const uint32_t data = pointer != NULL ? pointer[3] : type;
    spvw_lack found = no_lack;

    if (fault->error->code == SPVW_CODE_LAYOUT_FORBIDDEN) {
        return search(view, data, ANY_LAYOUT);
    }
    if (fault->error->code != SPVW_CODE_DECORATION_MISSING) {
        return no_lack;
    }
    if (spvw_after_phrase(message, "DescriptorSet and Binding") != NULL && fault->own.id != 0) {
        return lack_of_binding(view, fault->own);
    }
    if (spvw_after_phrase(message, "Offset") != NULL) {
        found = search(view, data, MISSING_OFFSET);
    }
    return found.verdict == NULL && spvw_after_phrase(message, "tride") != NULL
               ? search(view, data, MISSING_STRIDE)
               : found;
}
