/* Formats the outcome for an input, as a line or as JSON. */
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "escape.h"
#include "output.h"

static bool is_bad_listing(const input *in)
{
    return in->failure == EILSEQ && in->is_listing && in->hex.problem != NULL;
}

static bool is_unreadable(const input *in)
{
    return in->failure != 0 && !is_bad_listing(in);
}

/* A bad listing cuts its module short, so it overrides what the library made of that. */
static spvw_error outcome_of(const input *in, const spvw_error *error)
{
    if (!is_bad_listing(in)) {
        return *error;
    }
    return (spvw_error){
        .status = SPVW_ERR_INVALID,
        .code = SPVW_CODE_BAD_HEX_LISTING,
        .word_offset = (uint32_t)(in->hex_byte_count / 4),
        .opcode = SPVW_NO_INDEX,
        .operand_index = SPVW_NO_INDEX,
        .expected = (uint32_t)in->hex.line + 1,
    };
}

static const char *describe(const input *in, const spvw_error *error, char *buffer)
{
    const bool no_header =
        error->code == SPVW_CODE_BAD_MAGIC || error->code == SPVW_CODE_TRUNCATED_HEADER;
    const char *advice = no_header ? input_text_advice(in) : NULL;
    const size_t length = spvw_error_format(error, buffer, SPVW_MESSAGE_SIZE);

    if (is_bad_listing(in)) {
        snprintf(buffer + length, SPVW_MESSAGE_SIZE - length, ": %s", in->hex.problem);
    }
    return advice != NULL ? advice : buffer;
}

/* A stream is not kept, so this reads the file again as far as the fault. A pipe cannot be. */
static void show_instruction(const char *path, const spvw_error *error)
{
    char excerpt[SPVW_MESSAGE_SIZE];
    struct stat status;
    size_t byte_size;
    input again;

    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return;
    }
    input_open(&again, path);
    uint32_t *words =
        input_read_all(&again, 4 * ((size_t)error->word_offset + SPVW_MAX_INST_WORDS), &byte_size);
    input_close(&again);

    const bool swapped = byte_size >= 4 && words[0] != SPVW_MAGIC;
    for (size_t i = 0; swapped && i < byte_size / 4; i++) {
        const uint32_t word = words[i];

        words[i] = word >> 24 | (word >> 8 & 0xFF00) | (word << 8 & 0xFF0000) | word << 24;
    }
    spvw_error_excerpt(error, words, byte_size / 4, excerpt, sizeof excerpt);
    for (const char *line = strtok(excerpt, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        fprintf(stderr, "    %s\n", line);
    }
    free(words);
}

int report(const input *in, const spvw_error *found)
{
    const spvw_error error = outcome_of(in, found);
    char message[SPVW_MESSAGE_SIZE];

    if (in->failure == 0 && error.code == SPVW_CODE_NONE) {
        return EXIT_GOOD;
    }
    flush_standard_output(); /* so that the error follows a listing */
    put_escaped(stderr, in->path);
    if (is_unreadable(in)) {
        fprintf(stderr, ": cannot read: %s\n", strerror(in->failure));
        return EXIT_TROUBLE;
    }
    fprintf(stderr, ": word %lu: %s: %s", (unsigned long)error.word_offset,
            spvw_code_name(error.code), describe(in, &error, message));
    if (spvw_error_vuid(&error) != NULL) {
        fprintf(stderr, " [%s]", spvw_error_vuid(&error));
    }
    fputc('\n', stderr);
    if (error.opcode != SPVW_NO_INDEX && isatty(fileno(stderr))) {
        show_instruction(in->path, &error);
    }
    return error.status == SPVW_ERR_BAD_ARGUMENT ? EXIT_TROUBLE : EXIT_REFUSED;
}

static void put_index(const char *key, uint32_t index)
{
    if (index == SPVW_NO_INDEX) {
        printf(", \"%s\": null", key);
    } else {
        printf(", \"%s\": %lu", key, (unsigned long)index);
    }
}

static void put_name(const char *key, const char *name)
{
    if (name == NULL) {
        printf(", \"%s\": null", key);
    } else {
        printf(", \"%s\": \"%s\"", key, name);
    }
}

void report_json(const input *in, const spvw_error *found)
{
    const spvw_error error = outcome_of(in, found);
    char message[SPVW_MESSAGE_SIZE];

    fputs("{\"file\": ", stdout);
    put_json_string(stdout, in->path);
    if (is_unreadable(in)) {
        fputs(", \"status\": \"unreadable\", \"message\": ", stdout);
        put_json_string(stdout, strerror(in->failure));
    } else if (error.code == SPVW_CODE_NONE) {
        fputs(", \"status\": \"ok\"", stdout);
    } else {
        printf(", \"status\": \"%s\", \"code\": \"%s\"",
               error.status == SPVW_ERR_INVALID ? "invalid" : "unsupported",
               spvw_code_name(error.code));
        put_index("word_offset", error.word_offset);
        put_index("opcode", error.opcode);
        put_index("operand_index", error.operand_index);
        fputs(", \"message\": ", stdout);
        put_json_string(stdout, describe(in, &error, message));
        put_name("rule", spvw_error_rule(&error));
        put_name("vuid", spvw_error_vuid(&error));
    }
    fputc('}', stdout);
}
