/* Checks an instruction, and each copy of it that has one id of the wrong type. */
#include "signature.h"

#include <stdio.h>

/* `replaced` points into `row`, at the id to replace; or is NULL. */
static void expect_row(const snippet *shared, const char *row, const char *replaced, bool is_type)
{
    char body[512];
    char globals[8192];
    snippet parts = *shared;

    if (replaced == NULL) {
        snprintf(body, sizeof body, ">> %s", row);
    } else {
        snprintf(body, sizeof body, ">> %.*s%s%s", (int)(replaced - row), row,
                 is_type ? "%odd" : "%a_odd", replaced + strcspn(replaced, " "));
    }
    for (char *mark = strchr(body, '~'); mark != NULL; mark = strchr(mark, '~')) {
        *mark = ' ';
    }
    snprintf(globals, sizeof globals, "%s %s", shared->globals != NULL ? shared->globals : "",
             TYPE(odd, "Struct %bool %float"));
    parts.body = body;
    parts.globals = globals;

    const test_module module = assemble_snippet(&parts);
    spvw_code code = ACCEPTED;
    if (replaced != NULL) {
        /* Any of the full level's codes will do. */
        code = (spvw_code)check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, NULL).code;
        code = code >= SPVW_CODE_RESULT_TYPE ? code : SPVW_CODE_OPERAND_TYPE;
    }
    expect_verdict(SPVW_LEVEL_FULL, module, code, body, 0);
}

void expect_signature_array(const snippet *shared, const char *const *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *row = rows[i];
        bool is_type = row[0] == '%';

        expect_row(shared, row, NULL, false);
        for (const char *id = strchr(row + 1, '%'); id != NULL; id = strchr(id + 1, '%')) {
            if (id[-1] != '~') {
                expect_row(shared, row, id, is_type);
            }
            is_type = false;
        }
    }
}
