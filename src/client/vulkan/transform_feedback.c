/* Vulkan's rules for the offsets, buffers, strides and streams of captured outputs. */
#include "client/layout/captures.h"

static spvw_rule capture_fault(const spvw_checker *checker, const spvw_capture *part)
{
    const uint32_t narrow = SPVW_HAS_BOOL | SPVW_HAS_INT8 | SPVW_HAS_INT16 | SPVW_HAS_FLOAT16;
    const uint32_t alignment = spvw_capture_alignment(checker, part->type);

    if (part->buffer == SPVW_NO_INDEX || part->stride == SPVW_NO_INDEX) {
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

/* Judges a variable by itself, and gives it its buffer as its group. */
static bool list_output(spvw_checker *checker, const spvw_stage_interface *stage,
                        spvw_listed *listed)
{
    const uint32_t id = listed->id;
    uint32_t first_offset = SPVW_NO_INDEX;
    spvw_capture_walk walk;

    listed->id = 0;
    if (spvw_def(checker, id)[3] != SPVW_STORAGE_CLASS_OUTPUT) {
        return true;
    }
    listed->group = SPVW_NO_INDEX;
    spvw_start_captures(checker, &walk, id);
    do {
        const spvw_capture *part = &walk.part;
        spvw_rule fault = part->offset != SPVW_NO_INDEX ? capture_fault(checker, part) : NULL;

        first_offset = first_offset == SPVW_NO_INDEX ? part->offset : first_offset;
        if (!spvw_agrees(&listed->group, part->buffer)) {
            fault = SPVW_RULE_VK_BLOCK_IN_ONE_BUFFER;
        } else if (fault == NULL && walk.block != 0 && part->offset != SPVW_NO_INDEX &&
                   spvw_capture_alignment(checker, part->type) == 8) {
            fault = first_offset % 8 != 0   ? SPVW_RULE_VK_CAPTURED_BLOCK_ALIGNED
                    : part->stride % 8 != 0 ? SPVW_RULE_VK_CAPTURED_BLOCK_SIZE
                                            : NULL;
        }
        if (fault != NULL) {
            return spvw_refuse_listed(checker, stage, id, fault, part->offset, first_offset);
        }
    } while (spvw_next_capture(checker, &walk));
    listed->id = listed->group != SPVW_NO_INDEX ? id : 0;
    listed->block =
        walk.whole.offset == SPVW_NO_INDEX && first_offset != SPVW_NO_INDEX ? walk.block : 0;
    return walk.block == 0 || spvw_members_spend(checker, &walk.members, stage->inst->word_offset);
}

static bool expand_output(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id)
{
    return spvw_add_captures(checker, stage, id, SPVW_RULE_VK_BUFFER_HAS_ONE_STRIDE);
}

static bool judge_buffer(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t buffer,
                         const void *rows, uint32_t count)
{
    const spvw_captured_range *ranges = rows;
    uint32_t stride = SPVW_NO_INDEX;

    for (const spvw_captured_range *range = ranges; range != ranges + count; range++) {
        const bool is_captured = range->offset != SPVW_NO_INDEX;

        if (!spvw_agrees(&stride, range->stride)) {
            return spvw_refuse_listed(checker, stage, range->id, SPVW_RULE_VK_BUFFER_HAS_ONE_STRIDE,
                                      stride, range->stride);
        }
        if (is_captured && range->stream != ranges->stream) {
            spvw_cite(checker, ranges->id);
            return spvw_refuse_listed(checker, stage, range->id, SPVW_RULE_VK_BUFFER_HAS_ONE_STREAM,
                                      buffer, 0);
        }
        if (is_captured && range != ranges && range->offset < range[-1].end) {
            spvw_cite(checker, range[-1].id);
            return spvw_refuse_listed(checker, stage, range->id, SPVW_RULE_VK_CAPTURES_APART,
                                      range->offset, buffer);
        }
    }
    return true;
}

bool spvw_check_captures(spvw_checker *checker, const spvw_stage_interface *stage)
{
    const spvw_range_rules rules = {list_output, expand_output, judge_buffer,
                                    SPVW_WORDS_OF(spvw_captured_range)};

    return spvw_check_ranges(checker, stage, &rules);
}
