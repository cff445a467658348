/* A command for spvwalk reduce where there is no shell. It prints each argument but the last, in
 * brackets, and exits with 3. If the first is "hang" it starts a copy of itself, and neither ends.
 */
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
        sleep(1000);
    }
    for (int i = 1; i < argc - 1; i++) {
        printf("[%s]", argv[i]);
    }
    return 3;
}
