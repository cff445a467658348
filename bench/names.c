/* Times the assembler on 250,000 and on 1,000,000 names, distinct or all of one hash. It fails if
 * four times the names take more than six times as long. */
#include <err.h>
#include <math.h>
#include <spvwalk/assemble.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../tests/support/many_names.h"

enum { SMALL = 250000, LARGE = 1000000, MAX_RATIO = 6, ROUNDS = 7 };

static double best_seconds(size_t count, bool collide)
{
    size_t text_size, byte_size;
    char *text = many_names(count, collide, &text_size);
    const size_t scratch_size = spvw_assemble_scratch_size(text, text_size);
    void *scratch = malloc(scratch_size);
    void *output = malloc(text_size);
    double best = INFINITY;

    for (int round = 0; round < ROUNDS; round++) {
        const clock_t start = clock();

        if (spvw_assemble(text, text_size, NULL, 0, output, text_size, &byte_size, scratch,
                          scratch_size, NULL) != SPVW_OK) {
            errx(2, "the listing of %zu names was refused", count);
        }
        best = fmin(best, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    free(output);
    free(scratch);
    free(text);
    return best;
}

int main(void)
{
    bool all_met = true;

    printf("| Names | %d, ms | %d, ms | Ratio (at most %d) |\n|---|--:|--:|--:|\n", SMALL, LARGE,
           MAX_RATIO);
    for (int collide = 0; collide < 2; collide++) {
        const double small = best_seconds(SMALL, collide);
        const double large = best_seconds(LARGE, collide);
        const bool met = large <= MAX_RATIO * small;

        printf("| %s | %.0f | %.0f | %.1f%s |\n", collide ? "colliding" : "distinct", small * 1e3,
               large * 1e3, large / small, met ? "" : " (missed)");
        all_met = all_met && met;
    }
    return all_met ? 0 : 1;
}
