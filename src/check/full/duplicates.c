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

bool spvw_find_repeat(spvw_checker *checker, uint32_t first, uint32_t end, spvw_inst_order *compare,
                      uint32_t *repeat)
{
    offset_heap heap = {checker->index.words, compare, checker->arena, 0};

    for (uint32_t at = first; at < end; at += spvw_def_word_count(heap.words + at), heap.count++) {
        if (!spvw_arena_push(checker, at)) {
            return false;
        }
    }
    for (uint32_t at = heap.count / 2; at-- > 0;) {
        sift_offset(&heap, at, heap.offsets[at]);
    }
    for (*repeat = 0; *repeat == 0 && heap.count > 1;) {
        const uint32_t greatest = heap.offsets[0];

        heap.count--;
        sift_offset(&heap, 0, heap.offsets[heap.count]);
        *repeat = compare(heap.words + greatest, heap.words + heap.offsets[0]) == 0 ? greatest : 0;
    }
    checker->arena = heap.offsets;
    return true;
}
