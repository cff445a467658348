/* Gives each file to the full level and to spvValidate, and prints the disagreements that no
 * listing in tests/differences explains. Its last line has four counts: the modules that the
 * reference refuses, and the unexplained among them; and then the same for those that it accepts.
 */
#include <stdio.h>

#include "../reference/differences.h"
#include "../reference/reference_fault.h"

static bool is_listed_rule(const spvw_error *error)
{
    const difference *each = differences();

    while (each->name != NULL &&
           (each->refusal == NULL || strcmp(each->refusal, rule_of(error)) != 0)) {
        each++;
    }
    return each->name != NULL;
}

int main(int argc, char **argv)
{
    int refused = 0, missed = 0, accepted = 0, stricter = 0;

    for (int i = 1; i < argc; i++) {
        const test_module module = read_module(argv[i]);
        const spvw_error ours = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, NULL);
        const char *fault = isolated_reference_fault(module);

        if (fault != NULL && fault[0] != '\0') {
            refused++;
            if (ours.status == SPVW_OK && !is_listed_difference(module, &ours)) {
                missed++;
                printf("missed %s: %s\n", argv[i], fault);
            }
        } else if (fault != NULL) {
            accepted++;
            if (ours.status != SPVW_OK && !is_listed_rule(&ours)) {
                stricter++;
                printf("stricter %s: %s: %s\n", argv[i], rule_of(&ours), message_of(&ours));
            }
        }
        free(module.words);
    }
    printf("%d %d %d %d\n", refused, missed, accepted, stricter);
    return 0;
}
