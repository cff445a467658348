/* The friendly names of a module's ids: which id has which, and which are taken.
 *
 * An id that has no name here is written as its number. Names are unique, numbers included. They
 * lie one after another in a pool, and form a tree there. Every "name_N" is taken for which N is
 * below that name's `value`. */
#ifndef SPVW_PRINT_NAMES_H
#define SPVW_PRINT_NAMES_H

#include <spvwalk/parse.h>

#include "module/name_tree.h"
#include "print/id_table.h"

/* An id whose name would be longer keeps its number. Every use of an id repeats its name, and
 * every type repeats its parts' names, so without a cap a small module has an endless listing. */
enum { SPVW_MAX_NAME_LENGTH = 4096 };

/* What an id has, other than the offset of its name in the pool. */
enum { SPVW_NAME_UNDECIDED = 0, SPVW_NAME_IS_NUMBER = 1 };

typedef struct spvw_names {
    spvw_id_table ids;
    uint8_t *pool;
    uint32_t pool_size;
    uint32_t pool_used;
    uint32_t root;
    bool has_numerals; /* some name in the pool is all digits, so a number may be taken */
    bool full;         /* the pool ran out, and the names are of no use */
} spvw_names;

/* The bytes that the names of a module need. The memory must be aligned for uint32_t. */
uint64_t spvw_names_size(uint32_t bound, size_t module_bytes);
void spvw_names_init(spvw_names *names, void *memory, uint32_t bound, size_t module_bytes);

/* Room for SPVW_MAX_NAME_LENGTH bytes, in which to draft a name. NULL once `full` is set. */
char *spvw_names_draft(spvw_names *names);

/* Each decides the name of an undecided id below the bound: the draft, or the id's number. If that
 * is taken, "_0", "_1" and so on are tried after it. */
void spvw_names_give_draft(spvw_names *names, uint32_t id, size_t length);
void spvw_names_give_number(spvw_names *names, uint32_t id);

static inline uint32_t spvw_names_entry(const spvw_names *names, uint32_t id)
{
    return spvw_id_table_get(&names->ids, id);
}

/* The name of `id`, which may be anything, or NULL. `names` may be NULL too. */
static inline const spvw_name *spvw_names_find(const spvw_names *names, uint32_t id)
{
    const uint32_t entry = names != NULL ? spvw_names_entry(names, id) : SPVW_NAME_UNDECIDED;

    return entry > SPVW_NAME_IS_NUMBER ? (const void *)(names->pool + entry) : NULL;
}

/* In friendly.c: a callback that names ids as spirv-dis does, in the spvw_names at `user`. */
spvw_flow spvw_names_visit(void *user, const spvw_inst *inst);

#endif
