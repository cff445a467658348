/* The scanner hashes only the ends of a name, so those that differ in the middle collide. */
#include "many_names.h"

#include <stdio.h>
#include <stdlib.h>

#include "assemble/scanner.h"

enum { NAME_BYTES = 33 };

static void put_name(FILE *out, size_t index, bool collide)
{
    fprintf(out, collide ? "%%a_long_name_%08zu_with_an_end" : "%%a_long_name_with_an_end_%08zu",
            index);
}

char *many_names(size_t count, bool collide, size_t *text_size)
{
    char *text;
    FILE *out = open_memstream(&text, text_size);

    for (size_t i = 0; i < count; i++) {
        put_name(out, i, collide);
        fputs(" = OpUndef ", out);
        put_name(out, i / 2, collide);
        fputc('\n', out);
    }
    fclose(out);
    const char *const end = text + *text_size;

    if (collide !=
        (spvw_token_at(text, end).hash == spvw_token_at(end - 1 - NAME_BYTES, end).hash)) {
        fputs("many_names: the scanner's hash has changed\n", stderr);
        abort();
    }
    return text;
}
