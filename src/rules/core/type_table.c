/* The rules that compare types with each other: no duplicates, no nesting past the limit, and no
 * cycle but through a pointer. The list of types lies on the model's stack, from last to first. */
#include "rules/core/type_table.h"

#include "module/types.h"
#include "rules/duplicates.h"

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

static bool refuse_repeat(spvw_checker *checker, uint32_t repeat, uint32_t original)
{
    const spvw_inst inst = spvw_inst_at(checker, repeat);

    checker->rank = SPVW_RANK_TYPES;
    return spvw_refuse_expecting(checker, &inst, 0, SPVW_RULE_TYPE_UNIQUE,
                                 spvw_words_at(checker, original)[1]);
}

bool spvw_list_unique_type(spvw_checker *checker, const uint32_t *words)
{
    spvw_module *model = &checker->model;
    const uint32_t offset = spvw_view_offset(model, words);
    const uint32_t *const end = spvw_at(checker, checker->pass.stack_base);

    /* Few types have no operand, and their words would not pay for many records. */
    for (const uint32_t *other = spvw_at(checker, model->floor);
         spvw_def_word_count(words) == 2 && other != end; other++) {
        if (*spvw_words_at(checker, *other) == words[0]) {
            return refuse_repeat(checker, offset, *other);
        }
    }
    if (spvw_def_opcode(words) == SPVW_OP_TYPE_FORWARD_POINTER &&
        spvw_ref_is_defined(spvw_ref_of(model, words[1])) &&
        checker->types.repeated_announcement == 0) {
        checker->types.repeated_announcement = offset;
    }
    uint32_t *listed = spvw_model_push(model, 1);
    if (listed != NULL) {
        *listed = offset;
    }
    return listed != NULL;
}

static bool check_unique(spvw_checker *checker, uint32_t *offsets, uint32_t count)
{
    if (hashes_differ(checker->model.words, offsets, count)) {
        return true;
    }
    const uint32_t repeat = spvw_repeat_among(checker->model.words, offsets, count, compare_types);

    return repeat == 0 || refuse_repeat(checker, repeat, offsets[0]);
}

/* Leaves each structure's depth in its record, or with `limit` at 0 clears that again. */
static bool check_struct_depths(spvw_checker *checker, uint32_t limit)
{
    const spvw_module *model = &checker->model;

    for (uint32_t at = checker->annotations_end;
         at < model->word_count && spvw_opcode_at(checker, at) != SPVW_OP_FUNCTION;
         at = spvw_next_inst(checker, at)) {
        const uint32_t *words = spvw_words_at(checker, at);
        uint32_t depth = 0;

        if (spvw_def_opcode(words) != SPVW_OP_TYPE_STRUCT ||
            spvw_is_empty_structure(model, words)) {
            continue;
        }
        spvw_parts members = spvw_members_of(words);

        for (uint32_t id; limit != 0 && (id = spvw_parts_next(model, &members)) != 0;) {
            const uint32_t *member = spvw_def(checker, id);
            const uint32_t inner =
                spvw_is_empty_structure(model, member) ? 1 : spvw_aggregate_of(model, member)->work;

            depth = inner > depth ? inner : depth;
        }
        spvw_aggregate_of(model, words)->work = depth + (limit != 0);
        if (limit != 0 && depth >= limit) {
            const spvw_inst inst = spvw_inst_at(checker, at);

            return spvw_refuse_expecting(checker, &inst, 0, SPVW_RULE_STRUCT_DEPTH_LIMIT, limit);
        }
    }
    return true;
}

static bool check_forward_pointer(spvw_checker *checker, uint32_t offset)
{
    const uint32_t *forward = spvw_words_at(checker, offset);
    const uint32_t *pointer = spvw_def(checker, forward[1]);

    if (spvw_opcode_of(checker, spvw_pointee(checker, forward[1])) != SPVW_OP_TYPE_STRUCT) {
        return spvw_refuse_at(checker, offset, 1, SPVW_RULE_FORWARD_POINTER_TO_STRUCT);
    }
    if (offset == checker->types.repeated_announcement) {
        return spvw_refuse_at(checker, offset, 1, SPVW_RULE_FORWARD_POINTER_FIRST);
    }
    return pointer[2] == forward[2] ||
           spvw_refuse_at(checker, offset, 2, SPVW_RULE_FORWARD_POINTER_STORAGE_CLASS);
}

bool spvw_check_type_table(spvw_checker *checker)
{
    const spvw_ref top = checker->model.top;
    const uint32_t listed_count = checker->pass.stack_base - checker->model.floor;
    uint32_t *const listed = spvw_at(checker, checker->model.floor);
    uint32_t *const offsets = spvw_take(checker, listed_count);
    uint32_t count = 0;

    if (offsets == NULL) {
        return false;
    }
    for (uint32_t i = listed_count; i-- > 0;) {
        if (spvw_opcode_at(checker, listed[i]) != SPVW_OP_TYPE_FORWARD_POINTER) {
            offsets[count++] = listed[i];
        } else if (!check_forward_pointer(checker, listed[i])) {
            return false;
        }
    }
    /* The sort's spare words reach at most over the list, which is spent. */
    checker->model.top = top;
    return check_unique(checker, offsets, count) &&
           (checker->types.structure_count <= checker->limits.struct_depth ||
            (check_struct_depths(checker, checker->limits.struct_depth) &&
             check_struct_depths(checker, 0)));
}
