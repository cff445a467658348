/* The ids of a listing: their names, their numbers, and what later operands need to know of them.
 *
 * A hash picks a bucket, and each bucket is a tree of names. So names that collide cost a few more
 * steps, and never more than their length allows. The scratch holds the buckets and then the names,
 * which grow upwards. The records grow down from its far end. */
#ifndef SPVW_ASSEMBLE_IDS_H
#define SPVW_ASSEMBLE_IDS_H

#include "assemble/scanner.h"
#include "module/name_tree.h"

/* An id's rank is its place, from 1, in the order in which ids first appear. */
typedef struct spvw_id_record {
    uint32_t number;
    uint32_t format;    /* of a numeric type, as SPVW_FORMAT packs it; or 0 */
    uint32_t type_rank; /* of a value; or 0 */
    uint8_t set;        /* of an import; or SPVW_EXT_SET_NONE */
    bool is_type;
    bool is_numeral;    /* its name gives its number */
    bool rank_is_taken; /* as a number, by some numeral */
} spvw_id_record;

typedef struct spvw_ids {
    uint8_t *pool;           /* it starts with the buckets; each name's `value` is its rank */
    spvw_id_record *records; /* the far end */
    uint32_t bucket_shift;
    uint32_t first_name;
    uint32_t pool_used;
    uint32_t count;
    uint32_t numeral_count;
    bool keeps_numerals;
} spvw_ids;

/* The bytes that are enough for a text with this many ids. */
uint64_t spvw_ids_size(size_t text_size, size_t id_count);

/* Returns false if the scratch is too small to start. */
bool spvw_ids_init(spvw_ids *ids, size_t text_size, bool keeps_numerals, void *scratch,
                   size_t scratch_size);

/* Whether a token is "%" and then letters, digits and underscores. */
bool spvw_is_id(const spvw_token *token);

/* Adds an id that spvw_ids_find lacks. Returns its rank, or 0 if the scratch is full. */
uint32_t spvw_ids_add(spvw_ids *ids, const spvw_token *token);

/* Once all ids are known, gives the named ones the lowest numbers that no numeral has. It forgets
 * the definitions, for the text to be read again. */
void spvw_ids_fill_gaps(spvw_ids *ids);

uint32_t spvw_ids_bound(const spvw_ids *ids);

static inline spvw_id_record *spvw_ids_record(const spvw_ids *ids, uint32_t rank)
{
    return ids->records - rank;
}

static inline uint32_t *spvw_ids_bucket(const spvw_ids *ids, const spvw_token *token)
{
    return (uint32_t *)(void *)ids->pool + (token->hash >> ids->bucket_shift);
}

/* The rank of the id that any token names, or 0. */
SPVW_FOLDED uint32_t spvw_ids_find(const spvw_ids *ids, const spvw_token *token)
{
    uint32_t *bucket = spvw_ids_bucket(ids, token);

    if (*bucket == 0) {
        return 0;
    }
    const spvw_name *name = spvw_name_candidate(ids->pool, bucket, token->text, token->length);

    return name->length == token->length && spvw_token_has(token, name->text) ? name->value : 0;
}

#endif
