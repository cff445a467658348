/* The program's entry: picks the command. */
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

#include "arguments.h"
#include "endings.h"
#include "output.h"

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"as", command_as, "assemble a listing"},
    {"check", command_check, "check modules, and say what is wrong with each bad one"},
    {"dis", command_dis, "list a module as text"},
    {"explain", command_explain, "say what an error code or a VUID means"},
    {"info", command_info, "list entry points, bindings, inputs, outputs and more"},
    {"match", command_match, "check that the stages of a Vulkan pipeline fit each other"},
    {"reduce", command_reduce, "make a module as small as a test of interest allows"},
    {"needs", command_needs, "say what a module asks of a Vulkan device"},
    {"strip", command_strip, "remove a module's debug information"},
};

enum { COMMAND_COUNT = sizeof commands / sizeof commands[0] };

static void *require_memory(void *memory)
{
    if (memory == NULL) {
        fputs("spvwalk: out of memory\n", stderr);
        exit(EXIT_TROUBLE);
    }
    return memory;
}

void *reallocate(void *memory, size_t size)
{
    return require_memory(realloc(memory, size != 0 ? size : 1));
}

void *allocate_zeros(size_t count, size_t size)
{
    return require_memory(calloc(count != 0 ? count : 1, size));
}

static int print_help(void)
{
    puts("Usage: spvwalk COMMAND [OPTION]... FILE...\n"
         "Checks and inspects SPIR-V modules. A FILE of - is standard input.\n\nCommands:");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        printf("  %-7s %s\n", commands[i].name, commands[i].summary);
    }
    puts("\n'spvwalk COMMAND --help' lists a command's options; 'spvwalk --version' the version.\n"
         "Exit status: 0 all good, 1 some module refused, 2 a usage or I/O error.");
    return EXIT_GOOD;
}

static int run(int argc, char **argv)
{
    if (argc < 2) {
        return usage_error("no command given", NULL);
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        return print_help();
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("spvwalk %s (SPIR-V %u.%u revision %u, SPIRV-Headers %s)\n", SPVW_VERSION_STRING,
               SPVW_SPIRV_VERSION >> 16, SPVW_SPIRV_VERSION >> 8 & 0xFF, SPVW_SPIRV_REVISION,
               SPVW_HEADERS_RELEASE);
        return EXIT_GOOD;
    }
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(argv[1], commands[i].name) == 0) {
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    return usage_error(argv[1][0] == '-' ? "a command must come before" : "unknown command",
                       argv[1]);
}

#ifdef _WIN32

static UINT console_code_page;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

/* Modules pass unchanged, and names show as the UTF-8 that they are. */
static void prepare_streams(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    on_ending(restore_console);
}

#endif

int main(int argc, char **argv)
{
#ifdef _WIN32
    prepare_streams();
#endif
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    const int status = run(argc, argv);
    const int failure = flush_standard_output();

    if (failure != 0) {
        fprintf(stderr, "spvwalk: cannot write to standard output: %s\n", strerror(failure));
        return EXIT_TROUBLE;
    }
    return status;
}
