/* Shows a run's measurements as a table and as a chart. */
#include "results.h"

#include <stdio.h>
#include <string.h>

const result *find_result(const results *all, const char *name)
{
    for (size_t i = 0; name != NULL && i < all->row_count; i++) {
        if (strcmp(all->rows[i].who->name, name) == 0) {
            return &all->rows[i];
        }
    }
    return NULL;
}

static bool print_ratios(const results *all, const result *row)
{
    bool met = true;

    for (size_t i = 0; i < 2; i++) {
        const result *peer = find_result(all, row->who->against[i].peer);
        const double target = row->who->against[i].target;

        if (peer != NULL && !row->who->against[i].on_every_set) {
            const double ratio = row->mean_rate / peer->mean_rate;

            printf("%s %.*fx %s", i != 0 ? ";" : "", ratio < 2 ? 2 : 1, ratio, peer->who->name);
            if (target != 0) {
                printf(" (target %g%s)", target, ratio < target ? ": missed" : "");
            }
            met = met && ratio >= target;
        }
    }
    return met;
}

/* A row of its own for each target that holds on every set. */
static bool print_set_ratios(const results *all, const result *row)
{
    bool met = true;

    for (size_t i = 0; i < 2; i++) {
        const result *peer = find_result(all, row->who->against[i].peer);
        const double target = row->who->against[i].target;
        size_t missed = 0;

        if (peer == NULL || !row->who->against[i].on_every_set) {
            continue;
        }
        printf("| %s / %s |", row->who->name, peer->who->name);
        for (size_t set = 0; set < all->set_count; set++) {
            if (peer->rates[set] != 0) {
                printf(" %6.1fx |", row->rates[set] / peer->rates[set]);
            } else {
                printf(" %7s |", "");
            }
        }
        printf(" %6.1fx | | | target %g on each", row->mean_rate / peer->mean_rate, target);
        for (size_t set = 0; set < all->set_count; set++) {
            if (row->rates[set] < target * peer->rates[set]) {
                printf("%s %s", missed++ == 0 ? ": missed on" : ",", all->set_names[set]);
            }
        }
        printf(" |\n");
        met = met && missed == 0;
    }
    return met;
}

bool print_table(const results *all)
{
    bool met = true;

    printf("| %-22s |", "MB/s");
    for (size_t set = 0; set < all->set_count; set++) {
        printf(" %7s |", all->set_names[set]);
    }
    printf("    Mean | Allocations | Peak bytes | Ratio |\n|---|");
    for (size_t column = 0; column < all->set_count + 3; column++) {
        printf("--:|");
    }
    printf("---|\n");
    for (const result *row = all->rows; row < all->rows + all->row_count; row++) {
        printf("| %-22s |", row->who->name);
        for (size_t set = 0; set < all->set_count; set++) {
            if (row->rates[set] != 0) {
                printf(" %7.*f |", row->rates[set] < 100, row->rates[set]);
            } else {
                printf(" %7s |", "");
            }
        }
        printf(" %7.*f | %11.0f | %10.0f |", row->mean_rate < 100, row->mean_rate, row->allocations,
               row->peak_bytes);
        met = print_ratios(all, row) && met;
        printf(" |\n");
        met = print_set_ratios(all, row) && met;
    }
    return met;
}

bool draw_chart(const results *all, const char *path)
{
    static const char *const shown[] = {"grammar", "structure", "full", "spvBinaryParse",
                                        "spvValidate"};
    enum { COUNT = sizeof shown / sizeof shown[0], OURS = 3, LEFT = 150, LONGEST = 400, ROW = 30 };
    const result *fastest = find_result(all, shown[0]);
    FILE *file = fastest != NULL ? fopen(path, "w") : NULL;

    if (file == NULL) {
        return false;
    }
    fprintf(file,
            "<svg xmlns='http://www.w3.org/2000/svg' width='660' height='%d' font-size='14' "
            "font-family='sans-serif'>\n<title>Checking speed, in MB/s</title>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n",
            ROW * COUNT + 10);
    for (int i = 0; i < COUNT; i++) {
        const result *row = find_result(all, shown[i]);
        const double width = row != NULL ? LONGEST * row->mean_rate / fastest->mean_rate : 0;
        const int top = 10 + ROW * i;

        if (row != NULL) {
            fprintf(file,
                    "<text x='%d' y='%d' text-anchor='end'>%s%s</text>"
                    "<rect x='%d' y='%d' width='%.1f' height='20' fill='%s'/>"
                    "<text x='%.1f' y='%d'>%.0f MB/s</text>\n",
                    LEFT - 8, top + 15, i < OURS ? "spvwalk " : "", shown[i], LEFT, top, width,
                    i < OURS ? "#1f6feb" : "#6e7781", LEFT + width + 6, top + 15, row->mean_rate);
        }
    }
    fputs("</svg>\n", file);
    return fclose(file) == 0;
}
