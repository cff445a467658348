/* Keeps friendly names unique. */
#include "print/names.h"

#include "print/printer.h"

enum {
    POOL_BASE_BYTES = 512 * 1024, /* the names of arrays nested 255 deep */
    POOL_BYTES_PER_BYTE = 8,
    SUFFIX_BYTES = 11, /* "_4294967295" */
    /* One id may add two names, each with its padding. */
    DRAFT_BYTES = 2 * (sizeof(spvw_name) + SUFFIX_BYTES + 4) + SPVW_MAX_NAME_LENGTH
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
        .ids = {memory, bound, 0},
        .pool = (uint8_t *)memory + sizeof(uint32_t) * bound,
        .pool_size = pool_size_for(module_bytes),
        .pool_used = sizeof(uint32_t), /* so that no offset looks like SPVW_NAME_* */
    };
}

static spvw_name *draft_of(const spvw_names *names)
{
    return spvw_name_at(names->pool, names->pool_used);
}

/* Adds the draft to the tree, or returns the equal name that is there. */
static spvw_name *add_draft(spvw_names *names)
{
    spvw_name *taken = spvw_name_add(names->pool, &names->root, names->pool_used);

    if (taken == NULL) {
        draft_of(names)->value = 0;
        names->pool_used += spvw_name_size(draft_of(names)->length);
    }
    return taken;
}

char *spvw_names_draft(spvw_names *names)
{
    names->full = names->pool_size - names->pool_used < DRAFT_BYTES;
    return names->full ? NULL : draft_of(names)->text;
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
    spvw_name *draft = draft_of(names);

    draft->length = (uint32_t)length;
    const uint32_t spelled = spelled_id(draft);
    spvw_name *taken = add_draft(names);

    names->has_numerals |= spelled != 0;
    if (taken == NULL && spvw_names_entry(names, spelled) == SPVW_NAME_IS_NUMBER) {
        /* Numbers stay out of the tree until they are contested, as this one now is. */
        taken = draft;
        draft = draft_of(names);
        memcpy(draft->text, taken->text, length);
    }
    while (taken != NULL) {
        draft->text[length] = '_';
        const char *end = spvw_write_decimal(draft->text + length + 1, taken->value++);

        draft->length = (uint32_t)(end - draft->text);
        taken = add_draft(names) != NULL ? taken : NULL;
    }
    spvw_id_table_set(&names->ids, id, (uint32_t)((uint8_t *)draft - names->pool));
}

void spvw_names_give_number(spvw_names *names, uint32_t id)
{
    char *draft;

    if (!names->has_numerals) {
        spvw_id_table_set(&names->ids, id, SPVW_NAME_IS_NUMBER);
    } else if ((draft = spvw_names_draft(names)) != NULL) {
        spvw_names_give_draft(names, id, (size_t)(spvw_write_decimal(draft, id) - draft));
    }
}
