/* The rules that compare types with each other: no duplicates, no nesting past the limit, and no
 * cycle but through a pointer. They run before all others, which may rely on them. */
#include <string.h>

#include "rules/duplicates.h"
#include "rules/facts.h"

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
    int order = spvw_compare_words(a[0], b[0]);

    for (uint32_t word = 2; order == 0 && word < spvw_def_word_count(a); word++) {
        order = spvw_compare_words(a[word], b[word]);
    }
    return order;
}

/* Most modules have so few types that no two share a hash, and need no sort. */
static bool hashes_differ(const uint32_t *words, const uint32_t *offsets, uint32_t count)
{
    enum { HASH_BITS = 11 };
    uint32_t seen[(1 << HASH_BITS) / 32] = {0};

    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *def = words + offsets[i];
        uint32_t hash = def[0] * 0x9E3779B1u;

        for (uint32_t word = 2; word < spvw_def_word_count(def); word++) {
            hash = (hash + def[word]) * 0x9E3779B1u;
        }
        hash >>= 32 - HASH_BITS;
        if ((seen[hash / 32] >> hash % 32 & 1) != 0) {
            return false;
        }
        seen[hash / 32] |= 1u << hash % 32;
    }
    return true;
}

static bool check_unique(spvw_checker *checker, uint32_t *offsets, uint32_t count)
{
    const uint32_t *words = checker->index.words;
    const uint32_t repeat = hashes_differ(words, offsets, count)
                                ? 0
                                : spvw_repeat_among(words, offsets, count, compare_types);

    if (repeat != 0) {
        spvw_refuse_at(checker, repeat, 0, SPVW_RULE_TYPE_UNIQUE);
        checker->error->expected = words[offsets[0] + 1];
    }
    return repeat == 0;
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

            depths[at] = depths[member] > depths[at] ? depths[member] : depths[at];
        }
        if (++depths[at] > MAX_STRUCT_DEPTH) {
            return spvw_refuse_at(checker, at, 0, SPVW_RULE_STRUCT_DEPTH_LIMIT);
        }
    }
    return true;
}

static bool check_forward_pointer(spvw_checker *checker, uint32_t offset)
{
    const uint32_t *forward = checker->index.words + offset;
    const uint32_t *pointer = spvw_def(checker, forward[1]);

    if (spvw_opcode_of(checker, spvw_pointee(checker, forward[1])) != SPVW_OP_TYPE_STRUCT) {
        return spvw_refuse_at(checker, offset, 1, SPVW_RULE_FORWARD_POINTER_TO_STRUCT);
    }
    if (checker->notes[offset + 1] == 0) { /* it had no pointer to stand in for */
        return spvw_refuse_at(checker, offset, 1, SPVW_RULE_FORWARD_POINTER_FIRST);
    }
    return pointer[2] == forward[2] ||
           spvw_refuse_at(checker, offset, 2, SPVW_RULE_FORWARD_POINTER_STORAGE_CLASS);
}

bool spvw_check_type_table(spvw_checker *checker, uint32_t type_count)
{
    uint32_t *const room = checker->arena;
    uint32_t unique_count = 0;
    uint32_t struct_count = 0;

    for (uint32_t i = 0; i < type_count; i++) {
        const uint32_t opcode = spvw_def_opcode(checker->index.words + room[i]);

        struct_count += opcode == SPVW_OP_TYPE_STRUCT;
        if (opcode == SPVW_OP_TYPE_FORWARD_POINTER) {
            if (!check_forward_pointer(checker, room[i])) {
                return false;
            }
        } else if (!may_be_declared_twice(opcode)) {
            room[unique_count++] = room[i];
        }
    }
    return check_unique(checker, room, unique_count) &&
           (struct_count <= MAX_STRUCT_DEPTH || check_struct_depths(checker, room));
}
