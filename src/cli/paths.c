/* Searches folders for modules. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for nftw */

#include "paths.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "escape.h"

/* nftw gives its callback no pointer of the caller's. */
static path_list *found;
static int search_status;

static void add_path(const char *path)
{
    const size_t size = strlen(path) + 1;

    if (found->count == found->capacity) {
        found->capacity = 2 * found->capacity + 16;
        found->paths = (char **)reallocate((void *)found->paths, found->capacity * sizeof(char *));
    }
    found->paths[found->count++] = memcpy(reallocate(NULL, size), path, size);
}

static void report_unsearchable(const char *path, int failure)
{
    put_escaped(stderr, path);
    fprintf(stderr, ": cannot search: %s\n", strerror(failure));
    search_status = EXIT_TROUBLE;
}

static int visit(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    const char *suffix = strrchr(path + place->base, '.');

    if (kind == FTW_DNR) {
        report_unsearchable(path, EACCES);
    } else if (suffix != NULL && strcmp(suffix, ".spv") == 0 && kind != FTW_D &&
               (kind != FTW_F || S_ISREG(status->st_mode))) {
        add_path(path); /* a broken link too, which is then reported as unreadable */
    }
    return 0;
}

static int compare_paths(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static void add_folder(const char *path)
{
    enum { MOST_OPEN_FOLDERS = 16 };
    const size_t first = found->count;

    if (nftw(path, visit, MOST_OPEN_FOLDERS, 0) != 0) {
        report_unsearchable(path, errno);
    }
    if (found->count != first) {
        qsort((void *)(found->paths + first), found->count - first, sizeof(char *), compare_paths);
    } else {
        put_escaped(stderr, path);
        fputs(": found no .spv file\n", stderr);
    }
}

bool is_input_redirected(void)
{
    struct stat status;

    return fstat(fileno(stdin), &status) == 0 && !S_ISCHR(status.st_mode);
}

int paths_expand(path_list *list, int count, char **arguments)
{
    struct stat status;

    *list = (path_list){0};
    found = list;
    search_status = EXIT_GOOD;
    if (count == 0) {
        add_path("-");
    }
    for (int i = 0; i < count; i++) {
        if (strcmp(arguments[i], "-") != 0 && stat(arguments[i], &status) == 0 &&
            S_ISDIR(status.st_mode)) {
            add_folder(arguments[i]);
        } else {
            add_path(arguments[i]);
        }
    }
    return search_status;
}

void paths_free(path_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free((void *)list->paths);
}
