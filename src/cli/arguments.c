/* Parses options and numbers, and reports usage errors. */
#include "arguments.h"

#include <stdlib.h>
#include <string.h>

#include "escape.h"

int usage_error(const char *problem, const char *argument)
{
    fprintf(stderr, "spvwalk: %s", problem);
    if (argument != NULL) {
        fputs(" '", stderr);
        put_escaped(stderr, argument);
        fputc('\'', stderr);
    }
    fputs("\nTry 'spvwalk --help'.\n", stderr);
    return EXIT_TROUBLE;
}

int next_option(int argc, char **argv, const char *letters, const struct option *options)
{
    const int before = optind;
    const int option = getopt_long(argc, argv, letters, options, NULL);

    if (option != ':' && option != BAD_OPTION) {
        return option;
    }
    /* In the middle of a run of letters, `optind` has not yet passed the argument. */
    const char *argument = argv[optind - 1];
    const bool is_long = optind > before && strncmp(argument, "--", 2) == 0;
    const char letter[] = {'-', (char)optopt, '\0'};

    usage_error(option == ':'            ? "a value must follow"
                : is_long && optopt != 0 ? "this option takes no value:"
                                         : "unknown option",
                is_long ? argument : letter);
    return BAD_OPTION;
}

bool expect_one_file(int argc, char **argv)
{
    if (optind == argc) {
        usage_error("this command needs a file, or - for standard input", NULL);
    } else if (optind + 1 < argc) {
        usage_error("this command takes one file, but was also given", argv[optind + 1]);
    }
    return optind + 1 == argc;
}

bool parse_count(const char *text, size_t max, size_t *count)
{
    char *end;
    const unsigned long long value = strtoull(text, &end, 10);

    *count = (size_t)value;
    return *text >= '0' && *text <= '9' && *end == '\0' && value >= 1 && value <= max;
}

bool parse_listing_ratio(const char *text, size_t *ratio)
{
    if (!parse_count(text, UINT32_MAX, ratio)) {
        usage_error("--max-ratio takes a number from 1 to 4294967295, not", text);
        return false;
    }
    return true;
}
