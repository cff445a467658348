/* A command for spvwalk reduce where there is no shell. It prints each argument but the last, in
 * brackets, and exits with 3. Given "hang", it and a copy of itself print only after 30 s. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <process.h>
#endif

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "hang") == 0) {
#ifdef _WIN32
        if (argc > 2) {
            _spawnl(_P_NOWAIT, argv[0], argv[0], "hang", NULL);
        }
#endif
        sleep(30);
        puts("still running");
    }
    for (int i = 1; i < argc - 1; i++) {
        printf("[%s]", argv[i]);
    }
    return 3;
}
