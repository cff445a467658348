/* Heapsort, which needs no memory and which no order of the input slows. */
#include "check/full/duplicates.h"

typedef struct offset_heap {
    const uint32_t *words;
    spvw_inst_order *compare;
    uint32_t *offsets;
    uint32_t count;
} offset_heap;

static bool sorts_before(const offset_heap *heap, uint32_t a, uint32_t b)
{
    const int order = heap->compare(heap->words + a, heap->words + b);

    return order != 0 ? order < 0 : a < b;
}

/* Puts `offset` into the hole at `at`, or as far below as it belongs. */
static void sift_offset(const offset_heap *heap, uint32_t at, uint32_t offset)
{
    uint32_t *offsets = heap->offsets;

    for (uint32_t child; (child = 2 * at + 1) < heap->count; at = child) {
        child += child + 1 < heap->count && sorts_before(heap, offsets[child], offsets[child + 1]);
        if (!sorts_before(heap, offset, offsets[child])) {
            break;
        }
        offsets[at] = offsets[child];
    }
    offsets[at] = offset;
}

uint32_t spvw_repeat_among(const uint32_t *words, uint32_t *offsets, uint32_t count,
                           spvw_inst_order *compare)
{
    offset_heap heap = {words, compare, offsets, count};

    for (uint32_t at = count / 2; at-- > 0;) {
        sift_offset(&heap, at, offsets[at]);
    }
    while (heap.count > 1) {
        const uint32_t greatest = offsets[0];

        heap.count--;
        sift_offset(&heap, 0, offsets[heap.count]);
        if (compare(words + greatest, words + offsets[0]) == 0) {
            return greatest;
        }
    }
    return 0;
}

bool spvw_find_repeat(spvw_checker *checker, uint32_t first, uint32_t end, spvw_inst_order *compare,
                      uint32_t *repeat)
{
    const uint32_t *words = checker->index.words;
    uint32_t *const offsets = checker->arena;

    for (uint32_t at = first; at < end; at += spvw_def_word_count(words + at)) {
        if (!spvw_arena_push(checker, at)) {
            return false;
        }
    }
    *repeat = spvw_repeat_among(words, offsets, (uint32_t)(checker->arena - offsets), compare);
    checker->arena = offsets;
    return true;
}
