/* Formats the outcome for an input, as a line or as JSON. */
#include "report.h"

#include <string.h>

#include "escape.h"

static const char *describe(const input *in, const spvw_error *error, char *buffer)
{
    const bool no_header =
        error->code == SPVW_CODE_BAD_MAGIC || error->code == SPVW_CODE_TRUNCATED_HEADER;
    const char *advice = no_header ? input_text_advice(in) : NULL;

    spvw_error_format(error, buffer, SPVW_MESSAGE_SIZE);
    return advice != NULL ? advice : buffer;
}

int report(const input *in, const spvw_error *error)
{
    char message[SPVW_MESSAGE_SIZE];

    if (in->failure == 0 && error->code == SPVW_CODE_NONE) {
        return EXIT_GOOD;
    }
    put_escaped(stderr, in->path);
    if (in->failure != 0) {
        fprintf(stderr, ": cannot read: %s\n", strerror(in->failure));
        return EXIT_TROUBLE;
    }
    fprintf(stderr, ": word %lu: %s: %s\n", (unsigned long)error->word_offset,
            spvw_code_name(error->code), describe(in, error, message));
    return EXIT_REFUSED;
}

static void put_index(const char *key, uint32_t index)
{
    if (index == SPVW_NO_INDEX) {
        printf(", \"%s\": null", key);
    } else {
        printf(", \"%s\": %lu", key, (unsigned long)index);
    }
}

void report_json(const input *in, const spvw_error *error)
{
    char message[SPVW_MESSAGE_SIZE];

    fputs("{\"file\": ", stdout);
    put_json_string(stdout, in->path);
    if (in->failure != 0) {
        fputs(", \"status\": \"unreadable\", \"message\": ", stdout);
        put_json_string(stdout, strerror(in->failure));
    } else if (error->code == SPVW_CODE_NONE) {
        fputs(", \"status\": \"ok\"", stdout);
    } else {
        printf(", \"status\": \"%s\", \"code\": \"%s\"",
               error->status == SPVW_ERR_INVALID ? "invalid" : "unsupported",
               spvw_code_name(error->code));
        put_index("word_offset", error->word_offset);
        put_index("opcode", error->opcode);
        put_index("operand_index", error->operand_index);
        fputs(", \"message\": ", stdout);
        put_json_string(stdout, describe(in, error, message));
    }
    fputc('}', stdout);
}
