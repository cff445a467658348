/* Runs the library's edits on test modules, with dirty scratch of exactly the stated size. */
#ifndef TESTS_EDITS_H
#define TESTS_EDITS_H

#include "support.h"

/* What to do: the filter if there is an editor, a patch if there is a list, and otherwise strip. */
typedef struct test_edit {
    const spvw_editor *editor;
    const spvw_spec_value *values;
    const spvw_binding_move *moves;
    size_t count; /* of values or moves */
    bool *matched;
    uint32_t strip_flags;
    bool in_place; /* the patches always are */
    const spvw_options *options;
} test_edit;

/* Returns the edited module, which the caller frees; after a fault, a copy of what the output then
 * held. It edits the module in both byte orders and at an odd address too, and expects the same. */
test_module edited(test_module module, const test_edit *edit, spvw_error *error);

/* Expects the edit to turn one text into the other, bound aside. */
void expect_edit(const test_edit *edit, const char *before, const char *after);

/* Expects this fault at the ">>" instruction, and the module untouched. */
void expect_edit_refused(const test_edit *edit, const char *text, spvw_code code);

#endif
