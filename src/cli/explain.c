/* spvwalk explain. */
#include <ctype.h>
#include <string.h>

#include "arguments.h"
#include "generated/explanations.inc"

static const char help[] =
    "Usage: spvwalk explain NAME...\n"
    "Says what a rule is, and where the specifications have it. A NAME is an error's code, such\n"
    "as location-overlap; a VUID, or its five digits; or the name of a rule.\n\n"
    "  --help  show this help\n";

/* The fields of each table's rows. */
enum { CODE_NAME, CODE_NUMBER, CODE_MEANING, CODE_PLACE, CODE_FIELDS };
enum { RULE_NAME, RULE_CODE, RULE_VUID, RULE_FAULT, RULE_SCOPE, RULE_PLACE, RULE_FIELDS };
enum { OTHER_VUID, OTHER_CLASS, OTHER_REASON, OTHER_FIELDS };

enum { VUID_DIGITS = 5, MOST_RULES_LISTED = 6, NAME_SIZE = 200 };

static const char *field(const char *row, int index)
{
    for (; index != 0; index--) {
        row += strlen(row) + 1;
    }
    return row;
}

/* The first row from `row` on whose field at `index` is `wanted`, or NULL. */
static const char *find_row(const char *row, int field_count, int index, const char *wanted)
{
    for (; *row != '\0'; row = field(row, field_count)) {
        if (strcmp(field(row, index), wanted) == 0) {
            return row;
        }
    }
    return NULL;
}

static void put_line(const char *label, const char *text)
{
    if (*text != '\0') {
        printf("  %-15s%s\n", label, text);
    }
}

/* A rule's code may be "type", which stands for two. */
static const char *code_of(const char *rule)
{
    const char *code = field(rule, RULE_CODE);

    return strcmp(code, "type") == 0 ? "operand-type" : code;
}

static bool has_code(const char *rule, const char *code)
{
    return strcmp(code_of(rule), code) == 0 ||
           (strcmp(field(rule, RULE_CODE), "type") == 0 && strcmp(code, "result-type") == 0);
}

static void explain_code(const char *code)
{
    unsigned count = 0;

    printf("%s (code %s)\n  %s\n", code, field(code, CODE_NUMBER), field(code, CODE_MEANING));
    put_line("specification:", *field(code, CODE_PLACE) != '\0'
                                   ? field(code, CODE_PLACE)
                                   : "none: this breaks no rule of SPIR-V");
    for (const char *rule = rules; *rule != '\0'; rule = field(rule, RULE_FIELDS)) {
        if (has_code(rule, code) && ++count <= MOST_RULES_LISTED) {
            printf("  %-15s%s%s%s\n", count == 1 ? "rules:" : "", rule,
                   *field(rule, RULE_VUID) != '\0' ? ", " : "", field(rule, RULE_VUID));
        }
    }
    if (count > MOST_RULES_LISTED) {
        printf("  %-15sand %u more; check --json names the one that a module breaks\n", "",
               count - MOST_RULES_LISTED);
    }
}

static void put_rule(const char *rule)
{
    const bool has_two_codes = has_code(rule, "result-type") && has_code(rule, "operand-type");

    put_line("refused:", field(rule, RULE_FAULT));
    put_line("checked:", field(rule, RULE_SCOPE));
    printf("  %-15s%s%s, by the rule %s\n", "error code:", has_two_codes ? "result-type or " : "",
           code_of(rule), rule);
}

static void put_vuid_place(const char *vuid)
{
    const char *group = vuid + strlen("VUID-");
    const int length = (int)strcspn(group, "-");
    const char *section = strstr(vuid, "-StandaloneSpirv-") != NULL ? "Standalone"
                          : strstr(vuid, "-RuntimeSpirv-") != NULL  ? "Runtime"
                                                                    : NULL;

    if (section != NULL) {
        printf("  specification: Vulkan, \"Vulkan Environment for SPIR-V\", \"%s SPIR-V "
               "Validation\"\n",
               section);
    } else {
        printf("  specification: Vulkan, the valid usage of %.*s\n", length, group);
    }
    printf("  %-15shttps://registry.khronos.org/vulkan/specs/latest/html/vkspec.html#%s\n", "",
           vuid);
}

static void explain_rule(const char *rule)
{
    puts(rule);
    put_rule(rule);
    if (*field(rule, RULE_VUID) != '\0') {
        put_vuid_place(field(rule, RULE_VUID));
    } else {
        put_line("specification:",
                 *field(rule, RULE_PLACE) != '\0'
                     ? field(rule, RULE_PLACE)
                     : field(find_row(codes, CODE_FIELDS, CODE_NAME, code_of(rule)), CODE_PLACE));
    }
}

static const char *digits_of(const char *vuid)
{
    return strlen(vuid) > VUID_DIGITS ? vuid + strlen(vuid) - VUID_DIGITS : vuid;
}

/* A VUID is found by its digits, which stay when Khronos moves it to another group. */
static bool explain_vuid(const char *digits)
{
    const char *vuid = NULL;
    unsigned count = 0;

    for (const char *rule = rules; *rule != '\0'; rule = field(rule, RULE_FIELDS)) {
        if (strcmp(digits_of(field(rule, RULE_VUID)), digits) == 0) {
            if (vuid == NULL) {
                puts(vuid = field(rule, RULE_VUID));
            }
            if (++count <= MOST_RULES_LISTED) {
                put_rule(rule);
            }
        }
    }
    if (count > MOST_RULES_LISTED) {
        printf("  and %u more rules\n", count - MOST_RULES_LISTED);
    }
    for (const char *row = other_vuids; vuid == NULL && *row != '\0';
         row = field(row, OTHER_FIELDS)) {
        if (strcmp(digits_of(row), digits) == 0) {
            puts(vuid = row);
            puts("  No error carries this VUID.");
            put_line("class:", field(row, OTHER_CLASS));
            put_line("reason:", field(row, OTHER_REASON));
        }
    }
    if (vuid != NULL) {
        put_vuid_place(vuid);
    }
    return vuid != NULL;
}

/* Takes a name as it is copied from an error's line or from C: "[VUID-...]", "SPVW_CODE_SCOPE". */
static const char *normalise(const char *given, char name[NAME_SIZE])
{
    size_t length = 0;

    for (; *given != '\0' && length + 1 < NAME_SIZE; given++) {
        if (strchr("[]: ", *given) == NULL) {
            name[length++] = (char)(*given == '_' ? '-' : tolower((unsigned char)*given));
        }
    }
    name[length] = '\0';
    return strstr(name, "spvw-code-") == name ? name + strlen("spvw-code-") : name;
}

static bool explain(const char *given)
{
    char buffer[NAME_SIZE];
    const char *name = normalise(given, buffer);
    const char *code =
        find_row(codes, CODE_FIELDS, isdigit((unsigned char)*name) ? CODE_NUMBER : CODE_NAME, name);
    const char *rule = find_row(rules, RULE_FIELDS, RULE_NAME, name);

    if (code != NULL) {
        explain_code(code);
    } else if (rule != NULL) {
        explain_rule(rule);
    }
    return code != NULL || rule != NULL ||
           ((strlen(name) == VUID_DIGITS || strstr(name, "vuid-") == name) &&
            explain_vuid(digits_of(name)));
}

int command_explain(int argc, char **argv)
{
    static const struct option options[] = {{"help", no_argument, NULL, 'h'}, {NULL, 0, NULL, 0}};
    const int option = next_option(argc, argv, ":h", options);
    int status = EXIT_GOOD;

    if (option == 'h') {
        fputs(help, stdout);
        return EXIT_GOOD;
    }
    if (option == BAD_OPTION) {
        return EXIT_TROUBLE;
    }
    if (optind == argc) {
        return usage_error("explain needs an error code, a VUID or a rule's name", NULL);
    }
    for (int i = optind; i < argc; i++) {
        if (!explain(argv[i])) {
            status = usage_error("no error code, VUID of a module or rule is named", argv[i]);
        }
    }
    return status;
}
