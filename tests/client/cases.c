/* Holds the tables of cases against the VUIDs of the rule tables. */
#include "cases.h"

const case_table *case_tables;

static const char *const vuids[] = {
#include "generated/vuids.inc"
    NULL};

static bool has_case(const char *vuid, bool is_accepted)
{
    for (const case_table *table = case_tables; table != NULL; table = table->next) {
        for (const snippet *own = table->cases; own < table->cases + table->count; own++) {
            if (((own->code == ACCEPTED) == is_accepted || (is_accepted && table->is_paired)) &&
                names_vuid(own->vuid, vuid)) {
                return true;
            }
        }
    }
    return false;
}

Test(vuids, each_has_an_accepted_and_a_refused_case)
{
    for (const char *const *vuid = vuids; *vuid != NULL; vuid++) {
        cr_expect(has_case(*vuid, true), "%s has no accepted case", *vuid);
        cr_expect(has_case(*vuid, false), "%s has no refused case", *vuid);
    }
}
