/* A device's limits on transform feedback. */
#include "client/layout/captures.h"

#include "client/vulkan/runtime/runtime.h"
#include "module/rows.h"
#include "rules/flow/entry_points.h"

/* How far one output reaches into its buffer. */
typedef struct buffer_extent {
    uint32_t stream, buffer, end;
} buffer_extent;

static bool check_captured_part(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                const spvw_capture *part, buffer_extent *extent)
{
    if (part->offset != SPVW_NO_INDEX && part->buffer != SPVW_NO_INDEX) {
        const uint64_t end = (uint64_t)part->offset + spvw_captured_size(checker, part->type);

        if (end > extent->end) {
            *extent = (buffer_extent){part->stream, part->buffer, spvw_saturate(end)};
        }
        if (!spvw_demand_count(checker, inst, word, SPVW_RULE_VK_CAPTURE_END,
                               SPVW_VK_MAX_TRANSFORM_FEEDBACK_BUFFER_DATA_SIZE, end)) {
            return false;
        }
    }
    return (part->stream == 0 || spvw_demand_count(checker, inst, word, SPVW_RULE_VK_OUTPUT_STREAM,
                                                   SPVW_VK_MAX_TRANSFORM_FEEDBACK_STREAMS,
                                                   (uint64_t)part->stream + 1)) &&
           (part->stride == SPVW_NO_INDEX ||
            spvw_demand_count(checker, inst, word, SPVW_RULE_VK_CAPTURE_STRIDE,
                              SPVW_VK_MAX_TRANSFORM_FEEDBACK_BUFFER_DATA_STRIDE, part->stride));
}

/* Takes the output's extent from the scratch, if it is captured. */
static bool check_captured_output(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    buffer_extent extent = {0, 0, 0};
    spvw_capture_walk walk;

    spvw_start_captures(checker, &walk, inst->words[word]);
    do {
        if (!check_captured_part(checker, inst, word, &walk.part, &extent)) {
            return false;
        }
    } while (spvw_next_capture(checker, &walk));
    return (walk.block == 0 || spvw_members_spend(checker, &walk.members, inst->word_offset)) &&
           (extent.end == 0 ||
            (spvw_append(checker, extent.stream) && spvw_append(checker, extent.buffer) &&
             spvw_append(checker, extent.end)));
}

/* The most bytes that the buffers of any one stream take together. */
static uint64_t largest_stream(buffer_extent *extents, uint32_t count)
{
    uint64_t largest = 0, sum = 0;

    spvw_sort_rows(extents, count, SPVW_WORDS_OF(buffer_extent));
    for (uint32_t i = 0; i < count; i++) {
        const bool ends_stream = i + 1 == count || extents[i + 1].stream != extents[i].stream;

        sum += ends_stream || extents[i + 1].buffer != extents[i].buffer ? extents[i].end : 0;
        largest = sum > largest ? sum : largest;
        sum = ends_stream ? 0 : sum;
    }
    return largest;
}

bool spvw_check_vk_capture_limits(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_ref top = checker->model.top;
    bool passes = true;

    for (uint32_t word = spvw_entry_interface_word(checker, inst->word_offset);
         passes && word < inst->word_count; word++) {
        passes = spvw_def(checker, inst->words[word])[SPVW_VARIABLE_CLASS] !=
                     SPVW_STORAGE_CLASS_OUTPUT ||
                 check_captured_output(checker, inst, word);
    }
    const uint32_t count = (checker->model.top - top) / SPVW_WORDS_OF(buffer_extent);

    passes =
        passes && (count == 0 || spvw_demand_count(checker, inst, 0, SPVW_RULE_VK_STREAM_SIZE,
                                                   SPVW_VK_MAX_TRANSFORM_FEEDBACK_STREAM_DATA_SIZE,
                                                   largest_stream(spvw_at(checker, top), count)));
    checker->model.top = top;
    return passes;
}

bool spvw_check_vk_emitted_stream(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_runtime_state *state = spvw_runtime(checker);
    uint64_t value;

    if (!spvw_constant_value(checker, inst->words[1], &value)) {
        return true;
    }
    const uint32_t stream = spvw_saturate(value);

    if (!spvw_demand_count(checker, inst, 1, SPVW_RULE_VK_EMITTED_STREAM,
                           SPVW_VK_MAX_TRANSFORM_FEEDBACK_STREAMS, (uint64_t)stream + 1)) {
        return false;
    }
    if (inst->opcode != SPVW_OP_EMIT_STREAM_VERTEX || state->outputs_points ||
        (state->reach & SPVW_IN_GEOMETRY) == 0) {
        return true;
    }
    state->stream = state->has_emitted ? state->stream : stream;
    state->has_emitted = true;
    return stream == state->stream ||
           spvw_demand(checker, inst, 1, SPVW_RULE_VK_STREAMS_OF_LINES,
                       SPVW_VK_TRANSFORM_FEEDBACK_STREAMS_LINES_TRIANGLES);
}
