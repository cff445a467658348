/* The layer's threaded workload, for ThreadSanitizer, under which Criterion cannot run. */
#include <stdio.h>

#include "../layer/workload.h"

int main(void)
{
    choose_lavapipe();
    const int wrong_line = use_threads(NULL);

    if (wrong_line != 0) {
        fprintf(stderr, "a wrong outcome at workload.c:%d\n", wrong_line);
    }
    return wrong_line != 0;
}
