/* Drives a fast loop: keeps its windows inside the input, and gives the rest to the general path.
 */
#include "parse/fast_run.h"

#include <string.h>

/* Runs the loop on words that stand for the module's at `at`. Returns how many it took. */
static size_t run_loop(spvw_fast_loop *loop, spvw_fast_walk *walk, spvw_reader *reader,
                       const uint32_t *words, const uint32_t *at)
{
    walk->start = words;
    walk->module_start = at;
    walk->start_offset = reader->word_offset;
    walk->inst = (spvw_inst){0};

    const size_t taken = (size_t)(loop(walk, words) - words);
    reader->word_offset += (uint32_t)taken;
    return taken;
}

/* The last few words have no window, so the loop reads their whole instructions from a copy. */
static size_t run_padded(spvw_fast_loop *loop, spvw_fast_walk *walk, spvw_reader *reader,
                         const uint32_t *at, const uint32_t *end, const uint32_t *padding)
{
    const uint32_t *stop = at;

    while (spvw_is_whole(stop, end)) {
        stop += *stop >> 16;
    }
    walk->end = padding - (end - stop);
    walk->window_stop = walk->end;
    return run_loop(loop, walk, reader, padding - (end - at), at);
}

const uint32_t *spvw_fast_run(spvw_fast_loop *loop, spvw_reader *reader, const uint32_t *at,
                              const uint32_t *end)
{
    uint32_t padded[2 * SPVW_WINDOW_WORDS] = {0};
    uint32_t *const padding = padded + SPVW_WINDOW_WORDS;
    spvw_fast_walk walk;

    if (reader->id_count < 2) { /* shapes use id 0's byte, and a range of ids cannot be empty */
        return spvw_path_general(reader, at, end);
    }
    /* Copied now, so that the stores have settled by the time that a window reads across them. */
    if (end - at >= SPVW_WINDOW_WORDS) {
        memcpy(padded, end - SPVW_WINDOW_WORDS, SPVW_WINDOW_WORDS * sizeof *end);
    } else {
        memcpy(padding - (end - at), at, (size_t)(end - at) * sizeof *end);
    }
    walk.tables = &spvw_shapes;
    walk.codes = reader->ids;
    walk.id_shift = reader->id_shift;
    walk.on_instruction = reader->on_instruction;
    walk.user = reader->user;
    walk.stopped = false;
    for (;;) {
        walk.last_id = reader->id_count - 1;
        if (end - at >= SPVW_WINDOW_WORDS) {
            walk.end = end;
            walk.window_stop = end - (SPVW_WINDOW_WORDS - 1);
            at += run_loop(loop, &walk, reader, at, at);
        }
        if (end - at < SPVW_WINDOW_WORDS && !walk.stopped) {
            at += run_padded(loop, &walk, reader, at, end, padding);
        }
        if (walk.stopped) {
            spvw_reader_stop(reader);
            return at;
        }
        if (!spvw_is_whole(at, end)) {
            return at;
        }
        const uint32_t *words = at;
        at += *at >> 16;
        if (!spvw_reader_take(reader, words)) {
            return at;
        }
    }
}
