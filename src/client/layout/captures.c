/* Measures what transform feedback captures. */
#include "client/layout/captures.h"

#include "rules/core/decorations.h"

uint32_t spvw_captured_size(const spvw_checker *checker, uint32_t type)
{
    const spvw_leaves leaves = spvw_leaves_of(checker, type);
    const spvw_shaped *leaf = spvw_shaped_of(&checker->model, leaves.type);
    const uint32_t column = spvw_word_of(checker, leaves.type, SPVW_OP_TYPE_MATRIX, 2);
    const uint32_t count =
        spvw_saturate((uint64_t)spvw_shaped_length(checker, leaf) *
                      spvw_shaped_length(checker, spvw_shaped_of(&checker->model, column)));
    const uint32_t size = leaf->record.offset != 0
                              ? spvw_saturate((uint64_t)count * (leaf->width / 8))
                              : spvw_measures_of(checker, leaves.type)->structure.captured_size;

    return spvw_saturate((uint64_t)leaves.count * size);
}

static uint64_t align_capture(const spvw_checker *checker, uint64_t size, uint32_t type)
{
    const uint64_t unit = spvw_capture_alignment(checker, type);

    return (size + unit - 1) & ~(unit - 1);
}

bool spvw_check_captured_structure(spvw_checker *checker, const spvw_inst *inst)
{
    uint64_t size = 0;

    for (uint32_t word = 2; word < inst->word_count; word++) {
        size = align_capture(checker, size, inst->words[word]) +
               spvw_captured_size(checker, inst->words[word]);
    }
    if (inst->word_count > 2) {
        spvw_measures_of(checker, inst->result_id)->structure.captured_size =
            spvw_saturate(align_capture(checker, size, inst->result_id));
    }
    return true;
}

void spvw_start_captures(const spvw_checker *checker, spvw_capture_walk *walk, uint32_t id)
{
    const uint32_t data = spvw_data_type(checker, spvw_def(checker, id));
    const uint32_t leaf = spvw_leaves_of(checker, data).type;
    const bool is_block = spvw_is_marked(checker, leaf, SPVW_MARK(BLOCK)) &&
                          spvw_opcode_of(checker, leaf) == SPVW_OP_TYPE_STRUCT;

    walk->whole = walk->part = (spvw_capture){
        is_block ? leaf : data, spvw_id_literal(checker, id, SPVW_DECORATION_OFFSET, SPVW_NO_INDEX),
        spvw_id_literal(checker, id, SPVW_DECORATION_XFB_BUFFER, SPVW_NO_INDEX),
        spvw_id_literal(checker, id, SPVW_DECORATION_XFB_STRIDE, SPVW_NO_INDEX),
        spvw_id_literal(checker, id, SPVW_DECORATION_STREAM, 0)};
    walk->block = is_block ? leaf : 0;
    if (is_block) {
        spvw_members_start(checker, &walk->members, spvw_def(checker, leaf));
    }
}

bool spvw_next_capture(const spvw_checker *checker, spvw_capture_walk *walk)
{
    spvw_members *members = &walk->members;

    if (walk->block == 0 || !spvw_members_next(checker, members)) {
        return false;
    }
    walk->part = (spvw_capture){
        members->type, spvw_member_literal(members, SPVW_DECORATION_OFFSET, SPVW_NO_INDEX),
        spvw_member_literal(members, SPVW_DECORATION_XFB_BUFFER, walk->whole.buffer),
        spvw_member_literal(members, SPVW_DECORATION_XFB_STRIDE, walk->whole.stride),
        spvw_member_literal(members, SPVW_DECORATION_STREAM, walk->whole.stream)};
    return true;
}

static bool add_capture(spvw_checker *checker, const spvw_capture *part, uint32_t id)
{
    spvw_captured_range *range = spvw_take(checker, SPVW_WORDS_OF(spvw_captured_range));

    if (range != NULL) {
        *range = (spvw_captured_range){
            part->offset,
            spvw_saturate((uint64_t)part->offset + spvw_captured_size(checker, part->type)),
            part->stride,
            part->stream,
            id,
            spvw_capture_alignment(checker, part->type)};
    }
    return range != NULL;
}

bool spvw_add_captures(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id,
                       spvw_rule one_stride)
{
    spvw_capture unused = {0, SPVW_NO_INDEX, SPVW_NO_INDEX, SPVW_NO_INDEX, 0};
    spvw_capture_walk walk;

    spvw_start_captures(checker, &walk, id);
    /* An Offset on a block stands for all its members. */
    if (walk.whole.offset != SPVW_NO_INDEX) {
        return add_capture(checker, &walk.whole, id);
    }
    do {
        if (!spvw_agrees(&unused.stride, walk.part.stride)) {
            return spvw_refuse_listed(checker, stage, id, one_stride, unused.stride,
                                      walk.part.stride);
        }
        if (walk.part.offset != SPVW_NO_INDEX && !add_capture(checker, &walk.part, id)) {
            return false;
        }
    } while (spvw_next_capture(checker, &walk));
    return add_capture(checker, &unused, id);
}
