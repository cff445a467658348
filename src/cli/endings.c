/* Runs the clean-ups at exit, and before a signal takes effect. */
#include "endings.h"

#include <assert.h>
#include <signal.h>
#include <stdlib.h>

#ifdef _WIN32
#define ENDING_SIGNALS SIGINT, SIGTERM
#else
#define ENDING_SIGNALS SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE
#endif

enum { MOST_CLEAN_UPS = 3 };

static void (*volatile clean_ups[MOST_CLEAN_UPS])(void);

static void run_clean_ups(void)
{
    for (size_t i = 0; i < MOST_CLEAN_UPS && clean_ups[i] != NULL; i++) {
        clean_ups[i]();
    }
}

static void end_by_signal(int signal_number)
{
    run_clean_ups();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void catch_endings(void)
{
    static const int endings[] = {ENDING_SIGNALS};

    atexit(run_clean_ups);
    for (size_t i = 0; i < sizeof endings / sizeof endings[0]; i++) {
        if (signal(endings[i], end_by_signal) == SIG_IGN) {
            signal(endings[i], SIG_IGN);
        }
    }
}

void on_ending(void (*clean_up)(void))
{
    size_t i = 0;

    if (clean_ups[0] == NULL) {
        catch_endings();
    }
    while (clean_ups[i] != NULL && clean_ups[i] != clean_up) {
        i++;
        assert(i < MOST_CLEAN_UPS);
    }
    clean_ups[i] = clean_up;
}
