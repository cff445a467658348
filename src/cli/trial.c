/* Runs the user's command on a temporary file. */
#include "trial.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <spawn.h>
#include <sys/wait.h>
#endif

#include "endings.h"
#include "escape.h"

static char folder[4096];
static char path[sizeof folder + 16];
static char **command;
static unsigned time_limit;

#ifdef _WIN32

static HANDLE volatile job;

static bool make_folder(void)
{
    const DWORD length = GetTempPathA(MAX_PATH, folder);

    snprintf(folder + length, sizeof folder - length, "spvwalk-%d-%lu", getpid(), GetTickCount());
    return mkdir(folder) == 0;
}

static void kill_command(void)
{
    TerminateJobObject(job, 1);
}

/* Quotes each word so that the command's C runtime gets it back. The caller frees the line. */
static char *command_line(void)
{
    size_t size = 1;

    for (char **word = command; *word != NULL; word++) {
        size += 2 * strlen(*word) + 3;
    }
    char *line = allocate_zeros(size, 1);
    char *end = line;

    for (char **word = command; *word != NULL; word++) {
        *end++ = '"';
        for (const char *at = *word; *at != '\0'; at++) {
            const char after_slashes = at[strspn(at, "\\")];

            if (after_slashes == '"' || after_slashes == '\0') {
                *end++ = '\\';
            }
            *end++ = *at;
        }
        *end++ = '"';
        *end++ = ' ';
    }
    return line;
}

static trial_result run_command(bool is_quiet)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    const HANDLE nothing = CreateFileA("NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE,
                                       &inherited, OPEN_EXISTING, 0, NULL);
    STARTUPINFOA start = {
        .cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = nothing};
    trial_result result = {TRIAL_NOT_RUN, ENOENT};
    PROCESS_INFORMATION process;
    char *line = command_line();
    DWORD status;

    start.hStdOutput = start.hStdError = is_quiet ? nothing : GetStdHandle(STD_ERROR_HANDLE);
    job = job != NULL ? job : CreateJobObjectA(NULL, NULL);
    if (CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &start,
                       &process)) {
        AssignProcessToJobObject(job, process.hProcess);
        ResumeThread(process.hThread);
        const bool ended = WaitForSingleObject(process.hProcess, 1000 * time_limit) == 0;

        kill_command();
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
        result = (trial_result){ended ? TRIAL_EXITED : TRIAL_TIMED_OUT, (int)status};
        CloseHandle(process.hThread);
        CloseHandle(process.hProcess);
    }
    CloseHandle(nothing);
    free(line);
    return result;
}

#else

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX puts it in no header */

static volatile sig_atomic_t group; /* of the command that is running, or 0 */
static volatile sig_atomic_t is_late;

static bool make_folder(void)
{
    const char *parent = getenv("TMPDIR");

    snprintf(folder, sizeof folder, "%s/spvwalk-XXXXXX",
             parent != NULL && *parent != '\0' ? parent : "/tmp");
    return mkdtemp(folder) != NULL;
}

static void kill_command(void)
{
    if (group != 0) {
        kill(-group, SIGKILL);
    }
}

static void end_late_command(int signal_number)
{
    (void)signal_number;
    is_late = true;
    kill_command();
}

/* Starts the command as a process group of its own. Returns 0 or an errno. */
static int spawn(bool is_quiet)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t all, before;
    pid_t child;

    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (is_quiet) {
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    }
    posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before); /* until a handler can find the group */
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &before);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    const int failure = posix_spawnp(&child, command[0], &files, &attributes, command, environ);

    group = failure == 0 ? child : 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

static trial_result run_command(bool is_quiet)
{
    const struct sigaction on_alarm = {.sa_handler = end_late_command, .sa_flags = SA_RESTART};
    siginfo_t ending;

    signal(SIGCHLD, SIG_DFL); /* if it is ignored, there is no status to wait for */
    sigaction(SIGALRM, &on_alarm, NULL);
    const int failure = spawn(is_quiet);

    if (failure != 0) {
        return (trial_result){TRIAL_NOT_RUN, failure};
    }
    is_late = false;
    alarm(time_limit);
    /* Until the command is reaped, no other process can get its group's number. */
    const pid_t child = group;

    waitid(P_PID, (id_t)child, &ending, WEXITED | WNOWAIT);
    alarm(0);
    kill_command(); /* what it left running */
    group = 0;
    waitpid(child, NULL, 0);
    if (ending.si_code == CLD_EXITED) {
        return (trial_result){TRIAL_EXITED, ending.si_status};
    }
    return (trial_result){is_late ? TRIAL_TIMED_OUT : TRIAL_SIGNALLED, ending.si_status};
}

#endif

static void end_trials(void)
{
    kill_command();
    unlink(path);
    rmdir(folder);
}

static trial_result cannot(const char *action, const char *subject, int reason)
{
    put_escaped(stderr, subject);
    fprintf(stderr, ": cannot %s: %s\n", action, strerror(reason));
    return (trial_result){TRIAL_NOT_RUN, reason};
}

bool trials_start(char *const *words, size_t word_count, unsigned seconds)
{
    if (!make_folder()) {
        cannot("make this folder", folder, errno);
        return false;
    }
    snprintf(path, sizeof path, "%s/candidate.spv", folder);
    on_ending(end_trials);
    command = allocate_zeros(word_count + 2, sizeof *command);
    memcpy(command, words, word_count * sizeof *command);
    command[word_count] = path;
    time_limit = seconds;
    return true;
}

trial_result trial_run(const void *module, size_t byte_size, bool is_quiet)
{
    unlink(path); /* the command may have kept the last one by a link, or made it read-only */
    FILE *file = fopen(path, "wb");

    if (file == NULL) {
        return cannot("write", path, errno);
    }
    const bool is_written = fwrite(module, 1, byte_size, file) == byte_size;

    if (fclose(file) != 0 || !is_written) {
        return cannot("write", path, errno);
    }
    const trial_result result = run_command(is_quiet);

    return result.end == TRIAL_NOT_RUN ? cannot("run", command[0], result.number) : result;
}
