/* Finds a member among the instructions that continue a structure. */
#include "module/members.h"

/* A structure with more continuations than this is SPVW_IS_INDEXED. After its record come their
 * count, and the distance of each from the structure. */
enum { MOST_UNINDEXED = 4 };

bool spvw_index_members(spvw_module *model, const uint32_t *structure)
{
    uint32_t count = 0;

    for (const uint32_t *at = structure; (at = spvw_continuation(model, at)) != NULL;) {
        count++;
    }
    if (count <= MOST_UNINDEXED) {
        return true;
    }
    uint32_t *annex = spvw_model_take(model, 1 + (size_t)count);

    if (annex == NULL) {
        return false;
    }
    *annex = count;
    for (const uint32_t *at = structure; (at = spvw_continuation(model, at)) != NULL;) {
        *++annex = (uint32_t)(at - structure);
    }
    spvw_record_of(model, structure[1])->traits |= SPVW_IS_INDEXED;
    return true;
}

/* Gives the last instruction that starts at or before a member, and its number: 0 for the structure
 * itself. The member would be `index` + 2 + that number words from the structure. */
static const uint32_t *find_piece(const spvw_module *model, const uint32_t *structure,
                                  uint64_t index, uint32_t *number)
{
    const spvw_record *record = spvw_record_of(model, structure[1]);
    const uint32_t *piece = structure;

    *number = 0;
    if ((record->traits & SPVW_IS_INDEXED) == 0) {
        for (const uint32_t *next; (next = spvw_continuation(model, piece)) != NULL &&
                                   (uint32_t)(next - structure) - 2 - *number <= index;
             ++*number) {
            piece = next;
        }
        return piece;
    }
    const uint32_t *annex = (const uint32_t *)record + SPVW_WORDS_OF(spvw_aggregate);

    for (uint32_t high = annex[0]; *number < high;) {
        const uint32_t middle = high - (high - *number) / 2;

        if (annex[middle] - 1 - middle <= index) {
            *number = middle;
            piece = structure + annex[middle];
        } else {
            high = middle - 1;
        }
    }
    return piece;
}

uint32_t spvw_member_count(const spvw_module *model, const uint32_t *structure)
{
    uint32_t number;
    const uint32_t *last = find_piece(model, structure, UINT32_MAX, &number);

    return (uint32_t)(last - structure) + spvw_view_length(last) - 2 - number;
}

uint32_t spvw_continued_member(const spvw_module *model, const uint32_t *structure, uint64_t index)
{
    uint32_t number;
    const uint32_t *piece = find_piece(model, structure, index, &number);

    return index < (uint32_t)(piece - structure) + spvw_view_length(piece) - 2 - number
               ? structure[index + 2 + number]
               : 0;
}
