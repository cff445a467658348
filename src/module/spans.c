/* Answers for where a block's bytes lie. */
#include "module/spans.h"

#include "module/literals.h"
#include "module/notes.h"
#include "module/types.h"

void spvw_byte_span_add(spvw_byte_span *span, const spvw_member *member)
{
    const uint64_t end = (uint64_t)member->offset + member->byte_size;

    span->start = member->offset < span->start ? member->offset : span->start;
    span->end = end > span->end ? end : span->end;
}

spvw_range spvw_byte_span_range(spvw_byte_span span)
{
    const uint32_t start = span.start & ~3u;
    const uint64_t end = (span.end + 3) & ~(uint64_t)3;

    return span.start < span.end && end <= UINT32_MAX ? (spvw_range){start, (uint32_t)end - start}
                                                      : (spvw_range){0, 0};
}

spvw_status spvw_module_block_range(const spvw_module *view, uint32_t struct_id, spvw_range *range)
{
    const uint32_t *structure = spvw_view_global(view, struct_id);
    spvw_byte_span span = SPVW_NO_BYTES;
    spvw_member member;

    *range = (spvw_range){0, 0};
    if (spvw_view_opcode(structure) != SPVW_OP_TYPE_STRUCT) {
        return SPVW_NOT_FOUND;
    }
    for (spvw_iter at = {0}; spvw_element_byte_size(view, structure) != 0 &&
                             spvw_module_next_member(view, struct_id, &at, &member) != SPVW_END;) {
        spvw_byte_span_add(&span, &member);
    }
    *range = spvw_byte_span_range(span);
    return spvw_element_is_sound(view, structure) ? SPVW_OK : SPVW_ERR_INVALID;
}

spvw_strides spvw_module_member_strides(const spvw_module *view, uint32_t struct_id,
                                        const spvw_member *member)
{
    const uint32_t *type = spvw_view_global(view, member->type_id);
    spvw_strides strides = {SPVW_NO_INDEX, SPVW_NO_INDEX, false};

    if (spvw_is_array(type)) {
        strides.array_stride =
            spvw_notes_literal(view, member->type_id, SPVW_NO_INDEX, SPVW_DECORATION_ARRAY_STRIDE);
    }
    if (spvw_view_opcode(spvw_type_elements(view, type).element) == SPVW_OP_TYPE_MATRIX) {
        spvw_literals found;

        spvw_literals_find(view, struct_id, member->index,
                           SPVW_MARK(MATRIX_STRIDE) | SPVW_MARK(ROW_MAJOR), &found);
        strides.matrix_stride = spvw_literal_of(&found, SPVW_DECORATION_MATRIX_STRIDE);
        strides.is_row_major = (found.present & SPVW_MARK(ROW_MAJOR)) != 0;
    }
    return strides;
}
