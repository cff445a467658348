/* Adds and numbers a listing's ids. */
#include "assemble/ids.h"

#include "assemble/numbers.h"

enum { TEXT_BYTES_PER_BUCKET = 64, ALIGNMENT = sizeof(uint32_t) };

/* Real listings have an id for about every 70 bytes. */
static uint32_t bucket_bits_for(size_t text_size)
{
    uint32_t bits = 1;

    while (bits < 28 && (size_t)1 << bits < text_size / TEXT_BYTES_PER_BUCKET * 2) {
        bits++;
    }
    return bits;
}

uint64_t spvw_ids_size(size_t text_size, size_t id_count)
{
    const uint64_t bytes_per_id = sizeof(spvw_name) + ALIGNMENT - 1 + sizeof(spvw_id_record);

    return 2 * ALIGNMENT + ((uint64_t)sizeof(uint32_t) << bucket_bits_for(text_size)) + text_size +
           bytes_per_id * id_count;
}

bool spvw_ids_init(spvw_ids *ids, size_t text_size, bool keeps_numerals, void *scratch,
                   size_t scratch_size)
{
    const size_t padding = (0 - (uintptr_t)scratch) % ALIGNMENT;
    const uint32_t bits = bucket_bits_for(text_size);
    const uint32_t bucket_bytes = (uint32_t)sizeof(uint32_t) << bits;

    if (scratch == NULL || scratch_size < padding + bucket_bytes) {
        return false;
    }
    uint8_t *pool = memset((uint8_t *)scratch + padding, 0, bucket_bytes);

    *ids = (spvw_ids){
        .pool = pool,
        .records = (void *)(pool + (scratch_size - padding) / ALIGNMENT * ALIGNMENT),
        .bucket_shift = 32 - bits,
        .first_name = bucket_bytes,
        .pool_used = bucket_bytes,
        .keeps_numerals = keeps_numerals,
    };
    return true;
}

bool spvw_is_id(const spvw_token *token)
{
    /* A bit for each byte: the digits, then the capitals, "_" and the small letters. */
    static const uint64_t allowed[4] = {0x03FF000000000000, 0x07FFFFFE87FFFFFE};
    uint64_t all = 1;

    for (uint32_t i = 1; i < token->length; i++) {
        const unsigned char c = (unsigned char)token->text[i];

        all &= allowed[c / 64] >> c % 64;
    }
    return all != 0 && token->length >= 2 && token->length <= SPVW_LONGEST_TREE_NAME &&
           token->text[0] == '%';
}

uint32_t spvw_ids_add(spvw_ids *ids, const spvw_token *token)
{
    const uint32_t size = spvw_name_size(token->length);
    const size_t room =
        (size_t)((uint8_t *)spvw_ids_record(ids, ids->count) - (ids->pool + ids->pool_used));

    if (room < size + sizeof(spvw_id_record) || size > UINT32_MAX - ids->pool_used) {
        return 0;
    }
    spvw_name *name = spvw_name_at(ids->pool, ids->pool_used);
    spvw_id_record *record = spvw_ids_record(ids, ++ids->count);
    uint32_t number;

    name->value = ids->count;
    name->length = token->length;
    memcpy(name->text, token->text, token->length);
    spvw_name_add(ids->pool, spvw_ids_bucket(ids, token), ids->pool_used);
    ids->pool_used += size;
    *record = (spvw_id_record){.number = ids->count};
    if (ids->keeps_numerals &&
        spvw_read_word(token->text + 1, token->length - 1, &number) == SPVW_FITS) {
        record->number = number;
        record->is_numeral = true;
        ids->numeral_count++;
    }
    return ids->count;
}

/* No named id needs a number above the count of all ids, so the records can hold the marks. */
void spvw_ids_fill_gaps(spvw_ids *ids)
{
    uint32_t next = 1;

    for (uint32_t rank = 1; rank <= ids->count; rank++) {
        const spvw_id_record *record = spvw_ids_record(ids, rank);

        if (record->is_numeral && record->number - 1 < ids->count) {
            spvw_ids_record(ids, record->number)->rank_is_taken = true;
        }
    }
    for (uint32_t rank = 1; rank <= ids->count; rank++) {
        spvw_id_record *record = spvw_ids_record(ids, rank);

        while (!record->is_numeral && spvw_ids_record(ids, next)->rank_is_taken) {
            next++;
        }
        *record = (spvw_id_record){.number = record->is_numeral ? record->number : next++,
                                   .is_numeral = record->is_numeral,
                                   .rank_is_taken = record->rank_is_taken};
    }
}

uint32_t spvw_ids_bound(const spvw_ids *ids)
{
    uint32_t bound = 1;

    if (ids->numeral_count == 0) {
        return ids->count + 1;
    }
    for (uint32_t rank = 1; rank <= ids->count; rank++) {
        const uint32_t above = spvw_ids_record(ids, rank)->number + 1;

        bound = above > bound ? above : bound;
    }
    return bound;
}
