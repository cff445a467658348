/* Ranks a module's ids, and runs a reader whose table is indexed by rank. */
#include "parse/sparse.h"

#include "parse/bytes.h"
#include "parse/limits.h"
#include "parse/operands.h"
#include "parse/sized.h"

static void sift_id_down(uint32_t *ids, size_t at, size_t count)
{
    const uint32_t id = ids[at];

    for (size_t child = 2 * at + 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && ids[child + 1] > ids[child];
        if (ids[child] <= id) {
            break;
        }
        ids[at] = ids[child];
        at = child;
    }
    ids[at] = id;
}

/* A heap sort, which no input can slow. Returns how many ids are distinct. */
static uint32_t sort_distinct_ids(uint32_t *ids, uint32_t count)
{
    uint32_t distinct = 0;

    for (size_t at = count / 2; at-- > 0;) {
        sift_id_down(ids, at, count);
    }
    for (size_t end = count; end-- > 1;) {
        const uint32_t highest = ids[0];

        ids[0] = ids[end];
        ids[end] = highest;
        sift_id_down(ids, 0, end);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (distinct == 0 || ids[i] != ids[distinct - 1]) {
            ids[distinct++] = ids[i];
        }
    }
    return distinct;
}

/* The words to look through, which are few enough to count in 32 bits. */
static size_t listable_words(const void *module, size_t byte_size)
{
    return module == NULL ? 0 : spvw_limit(byte_size, 0, SPVW_BYTE_SIZE_CEILING) / 4;
}

uint32_t spvw_sparse_collect(const void *module, size_t byte_size, uint32_t *ids, size_t capacity)
{
    enum { WORDS_TO_RESULT = 3 };
    const size_t word_count = listable_words(module, byte_size);
    const bool swapped = word_count != 0 && spvw_is_swapped(module);
    uint32_t count = 0;

    for (size_t at = SPVW_HEADER_WORDS; at < word_count;) {
        const uint32_t length = spvw_load_word(module, at, swapped) >> 16;
        uint32_t words[WORDS_TO_RESULT] = {0};
        spvw_inst inst;

        if (length == 0 || length > word_count - at) {
            break;
        }
        for (uint32_t i = 0; i < WORDS_TO_RESULT && i < length; i++) {
            words[i] = spvw_load_word(module, at + i, swapped);
        }
        spvw_inst_init(&inst, words, 0);
        if (inst.result_id != 0) {
            if (count == capacity) {
                return count + 1;
            }
            ids[count++] = inst.result_id;
        }
        at += length;
    }
    return sort_distinct_ids(ids, count);
}

uint32_t spvw_sparse_collect_all(const void *module, size_t byte_size, uint32_t *ids,
                                 size_t capacity)
{
    const size_t word_count = listable_words(module, byte_size);
    const bool swapped = word_count != 0 && spvw_is_swapped(module);
    size_t next_inst = SPVW_HEADER_WORDS;
    uint32_t count = 0;

    for (size_t at = SPVW_HEADER_WORDS; at < word_count; at++) {
        const uint32_t word = spvw_load_word(module, at, swapped);

        if (at == next_inst) {
            next_inst += word >> 16;
        } else if (word != 0 && word < spvw_load_word(module, SPVW_BOUND_WORD, swapped)) {
            if (count == capacity) {
                return count + 1;
            }
            ids[count++] = word;
        }
    }
    return sort_distinct_ids(ids, count);
}

bool spvw_module_is_sparse(const void *module, size_t byte_size, const spvw_options *options)
{
    uint32_t bound;

    return spvw_peek_bound(module, byte_size, options, &bound) &&
           spvw_ids_are_sparse(bound, byte_size / 4);
}

/* At worst each word is an id, with 4 bytes in the list and 2 in the table, and is copied too. */
static size_t sparse_scratch_size(size_t byte_size)
{
    const uint64_t size = SPVW_STRUCTURE_STATE_BYTES + (4 + 2 + 4) * (uint64_t)(byte_size / 4);

    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

/* The scratch holds the list, and then the reader. */
spvw_status spvw_sparse_read(const spvw_sparse_level *level, const void *module, size_t byte_size,
                             const spvw_options *options, void *scratch, size_t scratch_size,
                             spvw_error *error)
{
    const size_t padding = (0 - (uintptr_t)scratch) % sizeof(uint32_t);
    spvw_ranking ranking = {.rank = spvw_sparse_rank};
    void *rest = NULL;
    size_t rest_size = 0;
    spvw_options general;
    spvw_reader *reader;

    if (!spvw_options_adopt(&general, options, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    general.flags |= SPVW_OPTION_GENERAL_PATH;
    if (scratch != NULL && scratch_size > padding) {
        uint32_t *ids = (uint32_t *)(void *)((uint8_t *)scratch + padding);
        const size_t capacity = (scratch_size - padding) / sizeof *ids;

        ranking.ids = ids;
        ranking.count = level->collect(module, byte_size, ids, capacity);
        if (ranking.count <= capacity) {
            rest = ids + ranking.count;
            rest_size = scratch_size - padding - ranking.count * sizeof *ids;
        }
    }
    spvw_status status = level->start(&reader, &general, NULL, rest, rest_size, error);

    if (status == SPVW_OK) {
        reader->ranking = &ranking;
        status = spvw_reader_read(reader, module, byte_size, error);
    }
    if (status == SPVW_ERR_SCRATCH_TOO_SMALL && error != NULL) {
        error->needed_bytes = sparse_scratch_size(byte_size);
    }
    return status;
}

spvw_status spvw_compact_read(const void *module, size_t byte_size, const spvw_options *options,
                              void *scratch, size_t scratch_size, spvw_error *error)
{
    const spvw_sparse_level level = {spvw_sparse_collect, spvw_stream_init};

    return spvw_module_is_sparse(module, byte_size, options)
               ? spvw_sparse_read(&level, module, byte_size, options, scratch, scratch_size, error)
               : spvw_read(module, byte_size, options, NULL, scratch, scratch_size, error);
}
