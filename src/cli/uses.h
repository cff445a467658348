/* Writes what each entry point statically uses, for spvwalk info. */
#ifndef SPVWALK_CLI_USES_H
#define SPVWALK_CLI_USES_H

#include "sheet.h"

/* A pass over the entry points, which share one limit on work. */
typedef struct entry_uses {
    const spvw_module *view;
    const spvw_options *limits;
    void *scratch;     /* NULL if the uses are not to be found */
    spvw_usage *usage; /* NULL at the start of a pass */
    bool has_stopped;  /* in this pass */
    bool is_known;     /* for this entry point */
    spvw_error fault;  /* why a pass stopped */
} entry_uses;

entry_uses uses_for(const spvw_module *view, spvw_extent extent, const spvw_options *limits);

/* Frees the scratch. In any later pass the uses are unknown. */
void uses_close(entry_uses *uses);

void uses_start_pass(entry_uses *uses);

/* `entry` is NULL for one that has no function. */
void uses_turn_to(entry_uses *uses, const spvw_entry_point *entry);

/* The cells of an entry point's row. In JSON they include each of the lists. */
void uses_put_cells(sheet *out, entry_uses *uses, const spvw_entry_point *entry);

/* A table cannot nest, so there each list is a section, whose rows name their entry point. */
typedef enum use_list {
    USED_RESOURCES,
    USED_INPUTS,
    USED_OUTPUTS,
    USED_BUILT_INS,
    USE_LIST_COUNT
} use_list;

extern const char *const use_list_keys[USE_LIST_COUNT];

void uses_put_rows(sheet *out, const entry_uses *uses, const spvw_entry_point *entry,
                   use_list list);

#endif
