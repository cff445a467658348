/* Reads the listings in tests/differences. */
#include "differences.h"

#include <glob.h>
#include <stdio.h>

#include "operand_pattern.h"

/* A copy of a field's first line; or "". */
static char *field(const char *text, const char *key)
{
    char start[32];
    const int length = snprintf(start, sizeof start, "\n; %s: ", key);
    const char *found = strstr(text, start);
    const char *value = found != NULL ? found + length : "";

    return strndup(value, strcspn(value, "\n"));
}

static bool has_field(const char *text, const char *key, const char *value)
{
    char *found = field(text, key);
    const bool same = strcmp(found, value) == 0;

    free(found);
    return same;
}

static difference read_difference(const char *path)
{
    const test_module file = read_module(path);
    char *text = strndup((const char *)file.words, file.byte_size);
    const char *name = strrchr(path, '/') + 1;
    char *verdict = field(text, "spvwalk");
    const difference read = {
        .name = strndup(name, strcspn(name, ".")),
        .level = has_field(text, "level", "grammar")     ? SPVW_LEVEL_GRAMMAR
                 : has_field(text, "level", "structure") ? SPVW_LEVEL_STRUCTURE
                                                         : SPVW_LEVEL_FULL,
        .reference_accepts = has_field(text, "reference", "accepts"),
        .refusal = strchr(verdict, ' ') != NULL ? strdup(strchr(verdict, ' ') + 1) : NULL,
        .seeded = field(text, "seeded"),
        .module = assemble(text),
    };

    if (has_field(text, "bytes", "swapped")) {
        for (size_t i = 0; i < read.module.byte_size / 4; i++) {
            read.module.words[i] = __builtin_bswap32(read.module.words[i]);
        }
    }
    free(verdict);
    free(text);
    free(file.words);
    return read;
}

const difference *differences(void)
{
    static difference *list;
    glob_t found;

    if (list == NULL) {
        cr_assert_eq(glob(SOURCE_DIR "/tests/differences/*.spvasm", 0, NULL, &found), 0);
        list = calloc(found.gl_pathc + 1, sizeof *list);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            list[i] = read_difference(found.gl_pathv[i]);
        }
        globfree(&found);
    }
    return list;
}

const difference *difference_named(const char *name)
{
    const difference *each = differences();

    while (each->name != NULL && strcmp(each->name, name) != 0) {
        each++;
    }
    if (each->name == NULL) {
        cr_assert_fail("there is no tests/differences/%s.spvasm", name);
    }
    return each;
}

bool is_listed_difference(test_module module, const spvw_error *ours)
{
    module.marked = ours->status != SPVW_OK ? ours->word_offset : module.marked;
    for (const difference *each = differences(); each->name != NULL; each++) {
        const bool same_verdict = each->refusal != NULL ? strcmp(each->refusal, rule_of(ours)) == 0
                                                        : ours->status == SPVW_OK;

        if (same_verdict && each->seeded[0] != '\0' && has_operand_like(module, each->seeded)) {
            return true;
        }
    }
    return false;
}
