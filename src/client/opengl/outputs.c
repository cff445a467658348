/* OpenGL's rules for where an entry point's outputs go: to colours, or to captured buffers. */
#include "client/layout/captures.h"
#include "rules/flow/entry_points.h"

static bool is_misaligned(const spvw_checker *checker, const spvw_capture *part)
{
    const uint32_t narrow = SPVW_HAS_INT8 | SPVW_HAS_INT16 | SPVW_HAS_FLOAT16;

    /* Only extensions have narrow outputs, and they say how to align them. */
    return (spvw_holds(checker, part->type) & narrow) == 0 &&
           part->offset % spvw_capture_alignment(checker, part->type) != 0;
}

/* An output with an Offset but no buffer is not captured. */
static bool list_gl_output(spvw_checker *checker, const spvw_stage_interface *stage,
                           spvw_listed *listed)
{
    const uint32_t id = listed->id;
    spvw_capture_walk walk;

    listed->id = 0;
    if (spvw_def(checker, id)[3] != SPVW_STORAGE_CLASS_OUTPUT) {
        return true;
    }
    listed->group = SPVW_NO_INDEX;
    spvw_start_captures(checker, &walk, id);
    do {
        const spvw_capture *part = &walk.part;

        if (!spvw_agrees(&listed->group, part->buffer)) {
            return spvw_refuse_listed(checker, stage, id, SPVW_RULE_GL_BLOCK_IN_ONE_BUFFER, 0, 0);
        }
        if (part->offset == SPVW_NO_INDEX) {
            continue;
        }
        listed->block = walk.whole.offset == SPVW_NO_INDEX ? walk.block : 0;
        if (part->buffer != SPVW_NO_INDEX && is_misaligned(checker, part)) {
            return spvw_refuse_listed(checker, stage, id, SPVW_RULE_GL_CAPTURE_ALIGNED,
                                      part->offset, spvw_capture_alignment(checker, part->type));
        }
    } while (spvw_next_capture(checker, &walk));
    listed->id = listed->group != SPVW_NO_INDEX ? id : 0;
    return walk.block == 0 || spvw_members_spend(checker, &walk.members, stage->inst->word_offset);
}

static bool expand_gl_output(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id)
{
    return spvw_add_captures(checker, stage, id, SPVW_RULE_GL_BUFFER_HAS_ONE_STRIDE);
}

static spvw_rule stride_fault(const spvw_captured_range *range, uint32_t stride)
{
    if (stride == SPVW_NO_INDEX) {
        return SPVW_RULE_GL_BUFFER_HAS_STRIDE;
    }
    if (range->end > stride) {
        return SPVW_RULE_GL_CAPTURE_IN_STRIDE;
    }
    return range->alignment == 8 && stride % 8 != 0 ? SPVW_RULE_GL_STRIDE_ALIGNED : NULL;
}

/* One output may give the stride for all of its buffer. */
static bool judge_gl_buffer(spvw_checker *checker, const spvw_stage_interface *stage,
                            uint32_t buffer, const void *rows, uint32_t count)
{
    const spvw_captured_range *ranges = rows;
    uint32_t stride = SPVW_NO_INDEX;

    for (const spvw_captured_range *range = ranges; range != ranges + count; range++) {
        if (!spvw_agrees(&stride, range->stride)) {
            return spvw_refuse_listed(checker, stage, range->id, SPVW_RULE_GL_BUFFER_HAS_ONE_STRIDE,
                                      stride, range->stride);
        }
    }
    for (const spvw_captured_range *range = ranges;
         range != ranges + count && range->offset != SPVW_NO_INDEX; range++) {
        spvw_rule fault = stride_fault(range, stride);

        if (fault != NULL) {
            return spvw_refuse_listed(checker, stage, range->id, fault, range->offset, stride);
        }
        if (range != ranges && range->offset < range[-1].end) {
            return spvw_refuse_listed(checker, stage, range->id, SPVW_RULE_GL_CAPTURES_APART,
                                      range->offset, buffer);
        }
    }
    return true;
}

bool spvw_check_gl_outputs(spvw_checker *checker, const spvw_inst *inst)
{
    enum { MODEL = 1, FUNCTION };
    const spvw_stage_interface stage = {inst, inst->words[MODEL],
                                        spvw_entry_interface_word(checker, inst->word_offset)};
    const spvw_range_rules rules = {list_gl_output, expand_gl_output, judge_gl_buffer,
                                    SPVW_WORDS_OF(spvw_captured_range)};

    if (stage.model == SPVW_EXECUTION_MODEL_FRAGMENT) {
        return spvw_check_colour_overlap(checker, &stage);
    }
    return spvw_notes_mode(&checker->model, inst->words[FUNCTION], SPVW_EXECUTION_MODE_XFB) ==
               NULL ||
           spvw_check_ranges(checker, &stage, &rules);
}
