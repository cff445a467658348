/* Keeps friendly names unique. */
#include "print/names.h"

#include "grammar/tables.h"
#include "print/printer.h"

enum {
    POOL_BASE_BYTES = 512 * 1024, /* the names of arrays nested 255 deep */
    POOL_BYTES_PER_BYTE = 8,
    SUFFIX_BYTES = 11, /* "_4294967295" */
    /* One id may add two names, each with its padding. */
    DRAFT_BYTES = 2 * (sizeof(spvw_name) + SUFFIX_BYTES + 4) + SPVW_MAX_NAME_LENGTH,
    /* A link in the tree is a name's offset, plus this where it means the leaf and not the fork. */
    LEAF = 1
};

static uint32_t pool_size_for(size_t module_bytes)
{
    const uint64_t size = POOL_BASE_BYTES + POOL_BYTES_PER_BYTE * (uint64_t)module_bytes;

    return size < UINT32_MAX ? (uint32_t)size : UINT32_MAX;
}

uint64_t spvw_names_size(uint32_t bound, size_t module_bytes)
{
    return sizeof(uint32_t) * (uint64_t)bound + pool_size_for(module_bytes);
}

void spvw_names_init(spvw_names *names, void *memory, uint32_t bound, size_t module_bytes)
{
    *names = (spvw_names){
        .ids = memory,
        .bound = bound,
        .pool = (uint8_t *)memory + sizeof(uint32_t) * bound,
        .pool_size = pool_size_for(module_bytes),
        .pool_used = sizeof(uint32_t), /* so that no offset looks like SPVW_NAME_* */
    };
}

static spvw_name *name_at(const spvw_names *names, uint32_t link)
{
    return (void *)(names->pool + (link & ~(uint32_t)LEAF));
}

static void set_entry(spvw_names *names, uint32_t id, uint32_t entry)
{
    enum { CLEAR_AHEAD = 256 };

    if (id >= names->id_count) {
        const uint32_t count = names->bound - id > CLEAR_AHEAD ? id + CLEAR_AHEAD : names->bound;

        memset(names->ids + names->id_count, 0, (count - names->id_count) * sizeof *names->ids);
        names->id_count = count;
    }
    names->ids[id] = entry;
}

/* A name reads as if NULs followed it. Within a byte, the lowest bit comes first. */
static uint32_t name_byte(const spvw_name *name, uint32_t index)
{
    return index < name->length ? (unsigned char)name->text[index] : 0;
}

static uint32_t name_bit(const spvw_name *name, uint32_t bit)
{
    return name_byte(name, bit / 8) >> bit % 8 & 1;
}

/* The link at which the search for `name` meets a leaf, or a fork at `bit_limit` or later. */
static uint32_t *descend(spvw_names *names, const spvw_name *name, uint32_t bit_limit)
{
    uint32_t *link = &names->root;

    while ((*link & LEAF) == 0 && name_at(names, *link)->bit < bit_limit) {
        spvw_name *fork = name_at(names, *link);

        link = &fork->children[name_bit(name, fork->bit)];
    }
    return link;
}

/* Adds the draft to the tree, or returns the equal name that is there. */
static spvw_name *add_draft(spvw_names *names)
{
    const uint32_t offset = names->pool_used;
    spvw_name *draft = name_at(names, offset);

    if (names->root == 0) {
        names->root = offset | LEAF;
    } else {
        /* All names below a fork agree up to its bit, and its own name is one of them. So the
         * search can end with the draft, however deep the tree goes on. */
        spvw_name *nearest = name_at(names, *descend(names, draft, 8 * (draft->length + 1u)));
        uint32_t index = 0;

        for (; name_byte(draft, index) == name_byte(nearest, index); index++) {
            if (index == draft->length) {
                return nearest;
            }
        }
        draft->bit = (uint16_t)(8 * index + spvw_lowest_bit(name_byte(draft, index) ^
                                                            name_byte(nearest, index)));
        uint32_t *link = descend(names, draft, draft->bit);
        const uint32_t side = name_bit(draft, draft->bit);

        draft->children[side] = offset | LEAF;
        draft->children[!side] = *link;
        *link = offset;
    }
    draft->next_suffix = 0;
    names->pool_used += ((uint32_t)sizeof *draft + draft->length + 3) & ~3u;
    return NULL;
}

char *spvw_names_draft(spvw_names *names)
{
    names->full = names->pool_size - names->pool_used < DRAFT_BYTES;
    return names->full ? NULL : name_at(names, names->pool_used)->text;
}

/* The id that the draft spells, or 0. */
static uint32_t spelled_id(const spvw_name *draft)
{
    uint64_t id = 0;

    for (uint32_t i = 0; i < draft->length; i++) {
        if (draft->text[i] < '0' || draft->text[i] > '9') {
            return 0;
        }
        id = id * 10 + (uint32_t)(draft->text[i] - '0');
        if (id == 0 || id > UINT32_MAX) {
            return 0;
        }
    }
    return (uint32_t)id;
}

void spvw_names_give_draft(spvw_names *names, uint32_t id, size_t length)
{
    spvw_name *draft = name_at(names, names->pool_used);

    draft->length = (uint16_t)length;
    const uint32_t spelled = spelled_id(draft);
    spvw_name *taken = add_draft(names);

    names->has_numerals |= spelled != 0;
    if (taken == NULL && spvw_names_entry(names, spelled) == SPVW_NAME_IS_NUMBER) {
        /* Numbers stay out of the tree until they are contested, as this one now is. */
        taken = draft;
        draft = name_at(names, names->pool_used);
        memcpy(draft->text, taken->text, length);
    }
    while (taken != NULL) {
        draft->text[length] = '_';
        const char *end = spvw_write_decimal(draft->text + length + 1, taken->next_suffix++);

        draft->length = (uint16_t)(end - draft->text);
        taken = add_draft(names) != NULL ? taken : NULL;
    }
    set_entry(names, id, (uint32_t)((uint8_t *)draft - names->pool));
}

void spvw_names_give_number(spvw_names *names, uint32_t id)
{
    char *draft;

    if (!names->has_numerals) {
        set_entry(names, id, SPVW_NAME_IS_NUMBER);
    } else if ((draft = spvw_names_draft(names)) != NULL) {
        spvw_names_give_draft(names, id, (size_t)(spvw_write_decimal(draft, id) - draft));
    }
}
