/* The rules that compare types with each other: no duplicates, and no nesting past the limit. */
#include <string.h>

#include "check/full/facts.h"

enum { MAX_STRUCT_DEPTH = 255 };

static bool may_be_declared_twice(uint32_t opcode)
{
    return opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY ||
           opcode == SPVW_OP_TYPE_STRUCT || opcode == SPVW_OP_TYPE_POINTER ||
           opcode == SPVW_OP_TYPE_UNTYPED_POINTER_KHR ||
           opcode == SPVW_OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX;
}

/* Orders two declarations by everything but their ids. */
static int compare_types(const uint32_t *a, const uint32_t *b)
{
    if (a[0] != b[0]) {
        return a[0] < b[0] ? -1 : 1;
    }
    for (uint32_t word = 2; word < spvw_def_word_count(a); word++) {
        if (a[word] != b[word]) {
            return a[word] < b[word] ? -1 : 1;
        }
    }
    return 0;
}

/* Merges the sorted runs from[0, middle) and from[middle, end) into `to`. */
static bool merge_types(spvw_checker *checker, const uint32_t *from, uint32_t middle, uint32_t end,
                        uint32_t *to)
{
    const uint32_t *words = checker->index.words;

    for (uint32_t left = 0, right = middle, out = 0; out < end; out++) {
        const int order = left == middle ? 1
                          : right == end ? -1
                                         : compare_types(words + from[left], words + from[right]);
        if (order == 0) {
            spvw_fail_at(checker, from[right], 0, SPVW_CODE_DUPLICATE_TYPE, NULL);
            checker->error->expected = words[from[left] + 1];
            return false;
        }
        to[out] = order < 0 ? from[left++] : from[right++];
    }
    return true;
}

/* A merge sort compares equal neighbours, and no input makes it slow, as one could a hash table.
 * `offsets` has room for twice `count`. */
static bool check_unique(spvw_checker *checker, uint32_t *offsets, uint32_t count)
{
    uint32_t *from = offsets;
    uint32_t *to = offsets + count;

    for (uint32_t run = 1; run < count; run *= 2) {
        for (uint32_t first = 0; first < count; first += 2 * run) {
            const uint32_t rest = count - first;

            if (!merge_types(checker, from + first, rest < run ? rest : run,
                             rest < 2 * run ? rest : 2 * run, to + first)) {
                return false;
            }
        }
        uint32_t *const sorted = to;
        to = from;
        from = sorted;
    }
    return true;
}

/* `depths` has a word for each offset before the functions. */
static bool check_struct_depths(spvw_checker *checker, uint32_t *depths)
{
    const uint32_t *words = checker->index.words;

    memset(depths, 0, checker->first_function * sizeof *depths);
    for (uint32_t at = SPVW_HEADER_WORDS; at < checker->first_function; at += words[at] >> 16) {
        if (spvw_def_opcode(words + at) != SPVW_OP_TYPE_STRUCT) {
            continue;
        }
        for (uint32_t word = 2; word < spvw_def_word_count(words + at); word++) {
            const uint32_t member = spvw_offset_of(checker, words[at + word]);

            depths[at] = member < at && depths[member] > depths[at] ? depths[member] : depths[at];
        }
        if (++depths[at] > MAX_STRUCT_DEPTH) {
            return spvw_fail_at(checker, at, 0, SPVW_CODE_UNIVERSAL_LIMIT,
                                "{inst} nests structures more than 255 deep");
        }
    }
    return true;
}

bool spvw_check_type_table(spvw_checker *checker)
{
    const uint32_t *words = checker->index.words;
    uint32_t *const room = checker->arena; /* still whole, and a type has two words or more */
    uint32_t unique_count = 0;
    uint32_t struct_count = 0;

    for (uint32_t at = SPVW_HEADER_WORDS; at < checker->first_function; at += words[at] >> 16) {
        const uint32_t opcode = spvw_def_opcode(words + at);

        struct_count += opcode == SPVW_OP_TYPE_STRUCT;
        if (spvw_opcode_declares_type(opcode) && !may_be_declared_twice(opcode)) {
            room[unique_count++] = at;
        }
    }
    return check_unique(checker, room, unique_count) &&
           (struct_count <= MAX_STRUCT_DEPTH || check_struct_depths(checker, room));
}
