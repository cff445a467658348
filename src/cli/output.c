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
#include <io.h>
#include <windows.h>
#endif

#include "endings.h"
#include "escape.h"
#include "permissions.h"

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

/* NUL, CON or a named pipe, of which stat knows nothing. */
static bool is_special(const char *path)
{
    char full[MAX_PATH] = "";

    GetFullPathNameA(path, sizeof full, full, NULL);
    return strncmp(full, "\\\\.\\", 4) == 0;
}

static char *follow_links(const char *path)
{
    char target[MAX_PATH];

    if (is_special(path)) {
        return beside("", path, SEPARATORS);
    }
    const HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    const DWORD length = GetFinalPathNameByHandleA(file, target, sizeof target, 0);

    CloseHandle(file);
    return beside("", length > 0 && length < sizeof target ? target : path, SEPARATORS);
}

static bool replace(const char *temporary, const char *target)
{
    errno = EACCES;
    return MoveFileExA(temporary, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
}

/* isatty would count NUL too. */
static bool is_terminal(FILE *file)
{
    DWORD mode;

    return GetConsoleMode((HANDLE)_get_osfhandle(fileno(file)), &mode) != 0;
}

/* No path stands for a descriptor. */
static FILE *open_directly(const char *path)
{
    return fopen(path, "wb");
}

#define fsync _commit

#else

#define SEPARATORS "/"
#define CREATE_FLAGS (O_WRONLY | O_CREAT | O_EXCL)

/* Such a path stands for a file that is already open, and whose holder would not see a new one. */
static bool is_special(const char *path)
{
    if (strncmp(path, "/dev/fd/", 8) != 0 && strncmp(path, "/proc/", 6) != 0) {
        return false;
    }
    const char *name = strrchr(path, '/') + 1; /* /proc/self/cwd/a.spv is a file like any other */

    return strncmp(name - 4, "/fd/", 4) == 0 && name[strspn(name, "0123456789")] == '\0';
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. It stops at the name
 * of a descriptor, to which /dev/stderr is a link. */
static char *follow_links(const char *path)
{
    enum { MAX_LINKS = 40 };
    char *target = beside("", path, SEPARATORS);
    char link[4096];
    ssize_t length;

    for (int i = 0; i < MAX_LINKS && !is_special(target) &&
                    (length = readlink(target, link, sizeof link - 1)) > 0;
         i++) {
        link[length] = '\0';
        char *next = beside(link[0] == '/' ? "" : target, link, SEPARATORS);
        free(target);
        target = next;
    }
    return target;
}

static bool replace(const char *temporary, const char *target)
{
    return rename(temporary, target) == 0;
}

static bool is_terminal(FILE *file)
{
    return isatty(fileno(file)) != 0;
}

/* The program's own descriptor that `path` names, or -1. */
static int own_descriptor(const char *path)
{
    int descriptor, end = 0;

    return (sscanf(path, "/dev/fd/%9d%n", &descriptor, &end) == 1 || /* NOLINT(cert-err34-c) */
            sscanf(path, "/proc/self/fd/%9d%n", &descriptor, &end) == 1) &&
                   path[end] == '\0'
               ? descriptor
               : -1;
}

/* To open a descriptor's name anew would empty its file. So the descriptor itself is written, if
 * it is a standard one, or appends, or has been written. */
static FILE *open_directly(const char *path)
{
    const int own = own_descriptor(path);
    const int flags = own >= 0 ? fcntl(own, F_GETFL) : -1;

    if (flags >= 0 && (flags & O_ACCMODE) != O_RDONLY &&
        (own <= STDERR_FILENO || (flags & O_APPEND) != 0 || lseek(own, 0, SEEK_CUR) > 0)) {
        return fdopen(dup(own), "wb");
    }
    return fopen(path, "wb");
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
    return old == NULL || keep_permissions(descriptor, out->temporary, out->target, old)
               ? fdopen(descriptor, "wb")
               : NULL;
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

bool output_open(output *out, const char *path)
{
    struct stat old;

    *out = (output){.path = path, .target = follow_links(path)};
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        out->file = stdout;
    } else if (is_special(out->target)) {
        out->file = open_directly(out->target);
    } else if (stat(path, &old) != 0) {
        out->file = errno == ENOENT ? open_temporary(out, NULL) : NULL;
    } else if (!S_ISREG(old.st_mode)) {
        out->file = fopen(path, "wb");
    } else if (access(path, W_OK) == 0) {
        out->file = open_temporary(out, &old);
    }
    if (out->file == NULL) {
        fail(out);
    }
    return out->file != NULL;
}

bool output_open_binary(output *out, const char *path)
{
    if (output_open(out, path) && is_terminal(out->file)) {
        output_discard(out);
        fputs("spvwalk: a binary module is not written to a terminal: name a file with -o, or "
              "redirect the output\n",
              stderr);
    }
    return out->file != NULL;
}

int output_commit(output *out)
{
    FILE *file = out->file;

    if (file == stdout) {
        const int failure = flush_standard_output(); /* which main reports */

        output_discard(out);
        return failure == 0 ? EXIT_GOOD : EXIT_TROUBLE;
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

int output_save(const char *path, const void *bytes, size_t size)
{
    output out;

    if (!output_open_binary(&out, path)) {
        return EXIT_TROUBLE;
    }
    fwrite(bytes, 1, size, out.file);
    return output_commit(&out);
}
