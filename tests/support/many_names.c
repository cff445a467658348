/* A name is two halves. Colliding halves are those that bring the scanner's hash to 0. */
#include "many_names.h"

#include <stdio.h>
#include <stdlib.h>

#include "assemble/generated/keyword_hash.h"
#include "assemble/ids.h"

typedef struct half_name {
    char text[16];
} half_name;

static uint64_t turned(uint64_t hash)
{
    return hash << 56 | hash >> 8;
}

/* A letter for each four bits. */
static uint64_t letters_of(uint64_t number)
{
    number = (number | number << 16) & 0x0000FFFF0000FFFF;
    number = (number | number << 8) & 0x00FF00FF00FF00FF;
    return ((number | number << 4) & 0x0F0F0F0F0F0F0F0F) + 0x6161616161616161;
}

static bool spell(uint64_t first, uint64_t second, half_name *half)
{
    char id[17] = "%";

    for (int i = 0; i < 8; i++) {
        id[1 + i] = half->text[i] = (char)(first >> 8 * i);
        id[9 + i] = half->text[8 + i] = (char)(second >> 8 * i);
    }
    return spvw_is_id(&(spvw_token){id, sizeof id, 0});
}

static half_name *find_halves(size_t count, bool collide, uint64_t hash_before)
{
    half_name *halves = calloc(count, sizeof *halves);

    for (uint64_t number = 0, found = 0; found < count; number++) {
        const uint64_t first = letters_of(number);
        const uint64_t second =
            collide ? turned((turned(hash_before) ^ first) * SPVW_HASH_MULTIPLIER) : first;

        found += (second & 0x8080808080808080) == 0 && spell(first, second, &halves[found]);
    }
    return halves;
}

static uint32_t hash_of_last_name(const char *end)
{
    return spvw_token_at(end - strlen("%\n") - 2 * sizeof(half_name), end).hash;
}

char *many_names(size_t count, bool collide, size_t *text_size)
{
    size_t side = 1;
    char *text;

    while (side * side < count) {
        side++;
    }
    half_name *left = find_halves(side, collide, '%');
    half_name *right = find_halves(side, collide, 0);
    FILE *out = open_memstream(&text, text_size);

    for (size_t i = 0; i < count; i++) {
        fprintf(out, "%%%.16s%.16s = OpUndef %%%.16s%.16s\n", left[i / side].text,
                right[i % side].text, left[i / 2 / side].text, right[i / 2 % side].text);
    }
    fclose(out);
    free(left);
    free(right);
    if (collide &&
        spvw_token_at(text, text + *text_size).hash != hash_of_last_name(text + *text_size)) {
        fputs("many_names: the scanner's hash has changed\n", stderr);
        abort();
    }
    return text;
}
