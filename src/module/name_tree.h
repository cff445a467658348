/* A set of names, as a crit-bit tree. Unlike a hash table it cannot be flooded: a search takes time
 * in step with the length of the name that is sought.
 *
 * The names lie in the user's pool, each at a non-zero offset that is aligned for uint32_t. A link
 * is such an offset, plus SPVW_NAME_LEAF where it means the leaf and not the fork. A root of 0 is
 * an empty tree. No name holds a NUL. */
#ifndef SPVW_MODULE_NAME_TREE_H
#define SPVW_MODULE_NAME_TREE_H

#include "grammar/tables.h"

enum { SPVW_NAME_LEAF = 1, SPVW_LONGEST_TREE_NAME = 1 << 24 };

/* A name is a leaf of the tree, and also holds the fork that was added with it. */
typedef struct spvw_name {
    uint32_t children[2];
    uint32_t bit;   /* the first in which the fork's two sides differ */
    uint32_t value; /* the user's */
    uint32_t length;
    char text[];
} spvw_name;

/* What a name takes of the pool. */
static inline uint32_t spvw_name_size(uint32_t length)
{
    return ((uint32_t)sizeof(spvw_name) + length + 3) & ~3u;
}

static inline spvw_name *spvw_name_at(uint8_t *pool, uint32_t link)
{
    return (void *)(pool + (link & ~(uint32_t)SPVW_NAME_LEAF));
}

/* A name reads as if NULs followed it. Within a byte, the lowest bit comes first. */
static inline uint32_t spvw_name_byte(const char *text, uint32_t length, uint32_t index)
{
    return index < length ? (unsigned char)text[index] : 0;
}

static inline uint32_t spvw_name_bit(const char *text, uint32_t length, uint32_t bit)
{
    return spvw_name_byte(text, length, bit / 8) >> bit % 8 & 1;
}

/* The link at which the search for a text meets a leaf, or a fork at `bit_limit` or later. */
static inline uint32_t *spvw_name_descend(uint8_t *pool, uint32_t *link, const char *text,
                                          uint32_t length, uint32_t bit_limit)
{
    while ((*link & SPVW_NAME_LEAF) == 0 && spvw_name_at(pool, *link)->bit < bit_limit) {
        spvw_name *fork = spvw_name_at(pool, *link);

        link = &fork->children[spvw_name_bit(text, length, fork->bit)];
    }
    return link;
}

/* The one name that may equal the text, in a tree that is not empty. All names below a fork agree
 * up to its bit, and its own name is one of them. So the search can end with the text, however
 * deep the tree goes on. */
static inline spvw_name *spvw_name_candidate(uint8_t *pool, uint32_t *root, const char *text,
                                             uint32_t length)
{
    return spvw_name_at(pool, *spvw_name_descend(pool, root, text, length, 8 * (length + 1)));
}

/* Adds the name at `offset`, whose text and length are set, or returns the equal one that is there.
 */
static inline spvw_name *spvw_name_add(uint8_t *pool, uint32_t *root, uint32_t offset)
{
    spvw_name *name = spvw_name_at(pool, offset);
    uint32_t index = 0;
    uint32_t difference;

    if (*root == 0) {
        *root = offset | SPVW_NAME_LEAF;
        return NULL;
    }
    spvw_name *other = spvw_name_candidate(pool, root, name->text, name->length);

    while ((difference = spvw_name_byte(name->text, name->length, index) ^
                         spvw_name_byte(other->text, other->length, index)) == 0) {
        if (index++ == name->length) {
            return other;
        }
    }
    name->bit = 8 * index + spvw_lowest_bit(difference);
    uint32_t *link = spvw_name_descend(pool, root, name->text, name->length, name->bit);
    const uint32_t side = spvw_name_bit(name->text, name->length, name->bit);

    name->children[side] = offset | SPVW_NAME_LEAF;
    name->children[!side] = *link;
    *link = offset;
    return NULL;
}

#endif
