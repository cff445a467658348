/* Writes a file under a temporary name beside its target, and renames it once it is whole. */
#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include "endings.h"
#include "escape.h"

/* The path of `name` in the folder that holds `path`. The caller frees it. */
static char *beside(const char *path, const char *name, const char *separators)
{
    size_t folder_length = strlen(path);
    const size_t name_size = strlen(name) + 1;

    while (folder_length > 0 && strchr(separators, path[folder_length - 1]) == NULL) {
        folder_length--;
    }
    char *joined = reallocate(NULL, folder_length + name_size);
    snprintf(joined, folder_length + name_size, "%.*s%s", (int)folder_length, path, name);
    return joined;
}

#ifdef _WIN32

#define SEPARATORS "/\\:"
#define CREATE_FLAGS (O_WRONLY | O_CREAT | O_EXCL | O_BINARY)

static char *follow_links(const char *path)
{
    char target[MAX_PATH];
    const HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    const DWORD length = GetFinalPathNameByHandleA(file, target, sizeof target, 0);

    CloseHandle(file);
    return beside("", length > 0 && length < sizeof target ? target : path, SEPARATORS);
}

/* A new file takes its folder's permissions. */
static bool keep_permissions(int descriptor, const struct stat *old)
{
    return (void)descriptor, (void)old, true;
}

static bool replace(const char *temporary, const char *target)
{
    errno = EACCES;
    return MoveFileExA(temporary, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
}

#define fsync _commit

#else

#define SEPARATORS "/"
#define CREATE_FLAGS (O_WRONLY | O_CREAT | O_EXCL)

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    enum { MAX_LINKS = 40 };
    char *target = beside("", path, SEPARATORS);
    char link[4096];
    ssize_t length;

    for (int i = 0; i < MAX_LINKS && (length = readlink(target, link, sizeof link - 1)) > 0; i++) {
        link[length] = '\0';
        char *next = beside(link[0] == '/' ? "" : target, link, SEPARATORS);
        free(target);
        target = next;
    }
    return target;
}

/* Only a privileged user can give a file away, so the group and owner are kept where possible. */
static bool keep_permissions(int descriptor, const struct stat *old)
{
    const bool same_owner = fchown(descriptor, (uid_t)-1, old->st_gid) == 0 &&
                            fchown(descriptor, old->st_uid, (gid_t)-1) == 0;

    return fchmod(descriptor, old->st_mode & (same_owner ? 07777 : 0777)) == 0;
}

static bool replace(const char *temporary, const char *target)
{
    return rename(temporary, target) == 0;
}

#endif

/* The temporary file to remove if a signal or a lack of memory ends the program. */
static const char *volatile unfinished;

static void remove_unfinished(void)
{
    if (unfinished != NULL) {
        unlink(unfinished);
        unfinished = NULL;
    }
}

static void guard_against_endings(const char *temporary)
{
    unfinished = temporary;
    on_ending(remove_unfinished);
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN); /* a write past the file size limit then fails like any other */
#endif
}

/* `old` describes the file to replace, or is NULL. Returns NULL with errno set on failure. */
static FILE *open_temporary(output *out, const struct stat *old)
{
    int descriptor;
    unsigned attempt = 0;

    out->target = follow_links(out->path);
    do {
        char name[48];

        snprintf(name, sizeof name, ".spvwalk-%ld-%u.tmp", (long)getpid(), attempt++);
        free(out->temporary);
        out->temporary = beside(out->target, name, SEPARATORS);
        descriptor = open(out->temporary, CREATE_FLAGS, old != NULL ? 0600 : 0666);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0) {
        return NULL;
    }
    guard_against_endings(out->temporary);
    return old == NULL || keep_permissions(descriptor, old) ? fdopen(descriptor, "wb") : NULL;
}

static int fail(output *out)
{
    const char *reason = strerror(errno);
    const bool folder_refused = errno == EACCES && out->temporary != NULL && unfinished == NULL;

    put_escaped(stderr, out->path);
    fprintf(stderr, ": cannot write%s: %s\n", folder_refused ? " in its folder" : "", reason);
    output_discard(out);
    return EXIT_TROUBLE;
}

/* Such a path stands for a file that is already open, and whose holder would not see a new one. */
static bool names_descriptor(const char *path)
{
    return strcmp(path, "/dev/stderr") == 0 || strncmp(path, "/dev/fd/", 8) == 0 ||
           strncmp(path, "/proc/", 6) == 0;
}

bool output_open(output *out, const char *path)
{
    struct stat old;

    *out = (output){.path = path};
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        out->file = stdout;
    } else if (stat(path, &old) != 0) {
        out->file = errno == ENOENT ? open_temporary(out, NULL) : NULL;
    } else if (!S_ISREG(old.st_mode) || names_descriptor(path)) {
        out->file = fopen(path, "wb");
    } else if (access(path, W_OK) == 0) {
        out->file = open_temporary(out, &old);
    }
    if (out->file == NULL) {
        fail(out);
    }
    return out->file != NULL;
}

int output_commit(output *out)
{
    FILE *file = out->file;

    if (file == stdout) {
        return flush_standard_output() == 0 ? EXIT_GOOD : EXIT_TROUBLE; /* main says why */
    }
    if (fflush(file) != 0 || ferror(file) || (out->temporary != NULL && fsync(fileno(file)) != 0)) {
        return fail(out);
    }
    out->file = NULL;
    if (fclose(file) != 0 || (out->temporary != NULL && !replace(out->temporary, out->target))) {
        return fail(out);
    }
    unfinished = NULL;
    output_discard(out);
    return EXIT_GOOD;
}

void output_discard(output *out)
{
    if (out->file != NULL && out->file != stdout) {
        fclose(out->file);
    }
    remove_unfinished();
    free(out->temporary);
    free(out->target);
    *out = (output){.path = out->path};
}

int flush_standard_output(void)
{
    static int failure;

    if ((fflush(stdout) != 0 || ferror(stdout)) && failure == 0) {
        failure = errno != 0 ? errno : EIO;
    }
    return failure;
}
