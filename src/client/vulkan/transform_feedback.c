/* The outputs that transform feedback captures: their offsets, buffers, strides and streams. */
#include "client/layout/measures.h"
#include "client/layout/members.h"
#include "rules/core/decorations.h"

#define ABSENT SPVW_NO_INDEX

static uint32_t capture_alignment(const spvw_checker *checker, uint32_t type)
{
    return (spvw_holds(checker, type) & SPVW_HAS_64_BITS) != 0 ? 8 : 4;
}

static uint32_t captured_size(const spvw_checker *checker, uint32_t type)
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
    const uint64_t unit = capture_alignment(checker, type);

    return (size + unit - 1) & ~(unit - 1);
}

bool spvw_check_vk_captured_structure(spvw_checker *checker, const spvw_inst *inst)
{
    uint64_t size = 0;

    for (uint32_t word = 2; word < inst->word_count; word++) {
        size = align_capture(checker, size, inst->words[word]) +
               captured_size(checker, inst->words[word]);
    }
    if (inst->word_count > 2) {
        spvw_measures_of(checker, inst->result_id)->structure.captured_size =
            spvw_saturate(align_capture(checker, size, inst->result_id));
    }
    return true;
}

/* An output, or a member of its block, with what it has or inherits. Any number may be ABSENT. */
typedef struct capture {
    uint32_t type, offset, buffer, stride, stream;
} capture;

/* The variable comes first, and then the members. Of an array of blocks, only the first block is
 * captured in the buffer that is named. */
typedef struct capture_walk {
    capture whole, part;
    uint32_t block; /* or 0 */
    spvw_members members;
} capture_walk;

static void start_captures(const spvw_checker *checker, capture_walk *walk, uint32_t id)
{
    const uint32_t data = spvw_data_type(checker, spvw_def(checker, id));
    const uint32_t leaf = spvw_leaves_of(checker, data).type;
    const bool is_block = spvw_is_marked(checker, leaf, SPVW_MARK(BLOCK)) &&
                          spvw_opcode_of(checker, leaf) == SPVW_OP_TYPE_STRUCT;

    walk->whole = walk->part = (capture){
        is_block ? leaf : data, spvw_id_literal(checker, id, SPVW_DECORATION_OFFSET, ABSENT),
        spvw_id_literal(checker, id, SPVW_DECORATION_XFB_BUFFER, ABSENT),
        spvw_id_literal(checker, id, SPVW_DECORATION_XFB_STRIDE, ABSENT),
        spvw_id_literal(checker, id, SPVW_DECORATION_STREAM, 0)};
    walk->block = is_block ? leaf : 0;
    if (is_block) {
        spvw_members_start(checker, &walk->members, spvw_def(checker, leaf));
    }
}

static bool next_capture(const spvw_checker *checker, capture_walk *walk)
{
    spvw_members *members = &walk->members;

    if (walk->block == 0 || !spvw_members_next(checker, members)) {
        return false;
    }
    walk->part =
        (capture){members->type, spvw_member_literal(members, SPVW_DECORATION_OFFSET, ABSENT),
                  spvw_member_literal(members, SPVW_DECORATION_XFB_BUFFER, walk->whole.buffer),
                  spvw_member_literal(members, SPVW_DECORATION_XFB_STRIDE, walk->whole.stride),
                  spvw_member_literal(members, SPVW_DECORATION_STREAM, walk->whole.stream)};
    return true;
}

static spvw_rule capture_fault(const spvw_checker *checker, const capture *part)
{
    const uint32_t narrow = SPVW_HAS_BOOL | SPVW_HAS_INT8 | SPVW_HAS_INT16 | SPVW_HAS_FLOAT16;
    const uint32_t alignment = capture_alignment(checker, part->type);

    if (part->buffer == ABSENT || part->stride == ABSENT) {
        return SPVW_RULE_VK_CAPTURE_HAS_BUFFER;
    }
    if ((spvw_holds(checker, part->type) & narrow) != 0) {
        return SPVW_RULE_VK_CAPTURE_WIDTH;
    }
    if (part->offset % alignment == 0) {
        return NULL;
    }
    return alignment == 8 ? SPVW_RULE_VK_CAPTURE_ALIGNED_TO_8 : SPVW_RULE_VK_CAPTURE_ALIGNED_TO_4;
}

/* Holds `*kept` to the first number that is there. */
static bool agrees(uint32_t *kept, uint32_t number)
{
    *kept = *kept == ABSENT ? number : *kept;
    return number == ABSENT || number == *kept;
}

/* Judges a variable by itself, and gives it its buffer as its group. */
static bool list_output(spvw_checker *checker, const spvw_stage_interface *stage,
                        spvw_listed *listed)
{
    const uint32_t id = listed->id;
    uint32_t first_offset = ABSENT;
    capture_walk walk;

    listed->id = 0;
    if (spvw_def(checker, id)[3] != SPVW_STORAGE_CLASS_OUTPUT) {
        return true;
    }
    listed->group = ABSENT;
    start_captures(checker, &walk, id);
    do {
        const capture *part = &walk.part;
        spvw_rule fault = part->offset != ABSENT ? capture_fault(checker, part) : NULL;

        first_offset = first_offset == ABSENT ? part->offset : first_offset;
        if (!agrees(&listed->group, part->buffer)) {
            fault = SPVW_RULE_VK_BLOCK_IN_ONE_BUFFER;
        } else if (fault == NULL && walk.block != 0 && part->offset != ABSENT &&
                   capture_alignment(checker, part->type) == 8) {
            fault = first_offset % 8 != 0   ? SPVW_RULE_VK_CAPTURED_BLOCK_ALIGNED
                    : part->stride % 8 != 0 ? SPVW_RULE_VK_CAPTURED_BLOCK_SIZE
                                            : NULL;
        }
        if (fault != NULL) {
            return spvw_refuse_listed(checker, stage, id, fault, part->offset, first_offset);
        }
    } while (next_capture(checker, &walk));
    listed->id = listed->group != ABSENT ? id : 0;
    listed->block = walk.whole.offset == ABSENT && first_offset != ABSENT ? walk.block : 0;
    return walk.block == 0 || spvw_members_spend(checker, &walk.members, stage->inst->word_offset);
}

/* One that is not captured sorts last, and is there for its stride. */
typedef struct captured_range {
    uint32_t offset, end, stride, stream, id;
} captured_range;

static bool add_capture(spvw_checker *checker, const capture *part, uint32_t id)
{
    captured_range *range = spvw_take(checker, SPVW_WORDS_OF(captured_range));

    if (range != NULL) {
        *range = (captured_range){
            part->offset,
            spvw_saturate((uint64_t)part->offset + captured_size(checker, part->type)),
            part->stride, part->stream, id};
    }
    return range != NULL;
}

static bool expand_output(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id)
{
    capture unused = {0, ABSENT, ABSENT, ABSENT, 0};
    capture_walk walk;

    start_captures(checker, &walk, id);
    /* An Offset on a block stands for all its members. */
    if (walk.whole.offset != ABSENT) {
        return add_capture(checker, &walk.whole, id);
    }
    do {
        if (!agrees(&unused.stride, walk.part.stride)) {
            return spvw_refuse_listed(checker, stage, id, SPVW_RULE_VK_BUFFER_HAS_ONE_STRIDE,
                                      unused.stride, walk.part.stride);
        }
        if (walk.part.offset != ABSENT && !add_capture(checker, &walk.part, id)) {
            return false;
        }
    } while (next_capture(checker, &walk));
    return add_capture(checker, &unused, id);
}

static bool judge_buffer(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t buffer,
                         const void *rows, uint32_t count)
{
    const captured_range *ranges = rows;
    uint32_t stride = ABSENT;

    for (const captured_range *range = ranges; range != ranges + count; range++) {
        const bool is_captured = range->offset != ABSENT;

        if (!agrees(&stride, range->stride)) {
            return spvw_refuse_listed(checker, stage, range->id, SPVW_RULE_VK_BUFFER_HAS_ONE_STRIDE,
                                      stride, range->stride);
        }
        if (is_captured && range->stream != ranges->stream) {
            return spvw_refuse_listed(checker, stage, range->id, SPVW_RULE_VK_BUFFER_HAS_ONE_STREAM,
                                      buffer, 0);
        }
        if (is_captured && range != ranges && range->offset < range[-1].end) {
            return spvw_refuse_listed(checker, stage, range->id, SPVW_RULE_VK_CAPTURES_APART,
                                      range->offset, buffer);
        }
    }
    return true;
}

bool spvw_check_captures(spvw_checker *checker, const spvw_stage_interface *stage)
{
    const spvw_range_rules rules = {list_output, expand_output, judge_buffer,
                                    SPVW_WORDS_OF(captured_range)};

    return spvw_check_ranges(checker, stage, &rules);
}
