/* Formats the outcome for an input, as lines and as JSON. */
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "escape.h"
#include "output.h"

/* A module that was streamed is read again for its names, if it is no larger than this. */
enum { MOST_BYTES_READ_AGAIN = 16 << 20, FILE_NAME_SIZE = 1024 };

/* What all the faults of one input share. */
typedef struct reporting {
    const input *in;
    const report_style *style;
    bool is_full;
    spvw_reporter *reporter; /* or NULL */
} reporting;

typedef struct source {
    char file[FILE_NAME_SIZE];
    uint32_t line, column;       /* each 0 if unknown */
    spvw_text_place in_assembly; /* likewise. It stands in for a source that is unknown */
    bool is_assembly;
} source;

static bool is_bad_listing(const input *in)
{
    return in->failure == EILSEQ && in->is_listing && in->hex.problem != NULL;
}

static bool is_bad_assembly(const input *in)
{
    return in->failure == EILSEQ && in->assembly.mistake.code != SPVW_CODE_NONE;
}

static bool is_unreadable(const input *in)
{
    return in->failure != 0 && !is_bad_listing(in) && !is_bad_assembly(in);
}

/* A bad listing cuts its module short, so it overrides what the library made of that. */
static spvw_error outcome_of(const input *in, const spvw_error *error)
{
    if (!is_bad_listing(in)) {
        return is_bad_assembly(in) ? in->assembly.mistake : *error;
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

/* Reads a file again, as far as the fault if it is large. A pipe cannot be. */
static void *read_again(const reporting *to, const spvw_error *error, size_t *byte_size)
{
    const size_t to_fault = 4 * ((size_t)error->word_offset + SPVW_MAX_INST_WORDS);
    const char *path = to->in->path;
    struct stat status;
    input again;

    *byte_size = 0;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        (status.st_size > MOST_BYTES_READ_AGAIN && !to->is_full)) {
        return NULL;
    }
    input_open(&again, path);
    void *module = input_read_all(
        &again, to_fault > MOST_BYTES_READ_AGAIN ? to_fault : MOST_BYTES_READ_AGAIN, byte_size);

    input_close(&again);
    input_free(&again);
    return module;
}

static source source_of(const reporting *to, const spvw_error *error)
{
    source found = {.in_assembly = assembly_place(&to->in->assembly, error)};
    spvw_source_place place;

    if (spvw_report_source(to->reporter, error, &place)) {
        spvw_string_copy(place.file, found.file, sizeof found.file);
        found.line = place.line;
        found.column = place.column;
    } else if (found.in_assembly.line != 0) {
        snprintf(found.file, sizeof found.file, "%s", to->in->path);
        found.line = found.in_assembly.line;
        found.column = found.in_assembly.column;
        found.is_assembly = true;
    }
    return found;
}

static const char *describe(const reporting *to, const spvw_error *error, const source *at,
                            char buffer[SPVW_REPORT_SIZE])
{
    const bool no_header =
        error->code == SPVW_CODE_BAD_MAGIC || error->code == SPVW_CODE_TRUNCATED_HEADER;
    const char *advice = no_header ? input_text_advice(to->in) : NULL;
    char legend[LEGEND_SIZE];
    size_t length =
        is_bad_assembly(to->in) ? 0 : strlen(assembly_place_text(at->in_assembly, buffer));

    length += spvw_report_message(to->reporter, error, buffer + length, SPVW_REPORT_SIZE - length);
    if (is_bad_listing(to->in)) {
        snprintf(buffer + length, SPVW_REPORT_SIZE - length, ": %s", to->in->hex.problem);
    } else if (assembly_legend(&to->in->assembly, buffer, legend)) {
        snprintf(buffer + length, SPVW_REPORT_SIZE - length, " (%s)", legend);
    }
    return advice != NULL ? advice : buffer;
}

static void put_source(const source *at, uint32_t column)
{
    put_escaped(stderr, at->file);
    fprintf(stderr, ":%lu", (unsigned long)at->line);
    if (column != 0) {
        fprintf(stderr, ":%lu", (unsigned long)column);
    }
}

static void put_lines(const reporting *to, const spvw_error *error)
{
    const source at = source_of(to, error);
    const bool starts_at_source = to->style->as_compiler && at.line != 0;
    char text[SPVW_REPORT_SIZE];
    char legend[LEGEND_SIZE];

    if (starts_at_source) {
        put_source(&at, at.column != 0 ? at.column : 1); /* tools that annotate need a column */
        fputs(": error: ", stderr);
    }
    put_escaped(stderr, to->in->path);
    fprintf(stderr, "%s: word %lu: %s: %s",
            to->style->as_compiler && !starts_at_source ? ": error" : "",
            (unsigned long)error->word_offset, spvw_code_name(error->code),
            describe(to, error, &at, text));
    if (at.line != 0 && !starts_at_source && !at.is_assembly) {
        fputs(" (at ", stderr);
        put_source(&at, at.column);
        fputc(')', stderr);
    }
    if (spvw_error_vuid(error) != NULL) {
        fprintf(stderr, " [%s]", spvw_error_vuid(error));
    }
    fputc('\n', stderr);
    if (to->is_full) {
        assembly_quote(&to->in->assembly, at.in_assembly);
        spvw_report_details(to->reporter, error, text, sizeof text);
        fputs(text, stderr);
        if (assembly_legend(&to->in->assembly, text, legend)) {
            fprintf(stderr, "  in the listing, %s\n", legend);
        }
    }
}

void put_json_index(const char *key, uint32_t index)
{
    if (index == SPVW_NO_INDEX) {
        printf(", \"%s\": null", key);
    } else {
        printf(", \"%s\": %lu", key, (unsigned long)index);
    }
}

void put_json_text(const char *key, const char *text)
{
    printf(", \"%s\": ", key);
    if (text == NULL) {
        fputs("null", stdout);
    } else {
        put_json_string(stdout, text);
    }
}

/* Writes all of an object but its closing brace. */
static void open_object(const reporting *to, const spvw_error *error)
{
    char message[SPVW_REPORT_SIZE];

    fputs("{\"file\": ", stdout);
    put_json_string(stdout, to->in->path);
    if (is_unreadable(to->in)) {
        put_json_text("status", "unreadable");
        put_json_text("message", strerror(to->in->failure));
    } else if (error->code == SPVW_CODE_NONE) {
        put_json_text("status", "ok");
    } else {
        const source at = source_of(to, error);

        put_json_text("status", error->status == SPVW_ERR_INVALID        ? "invalid"
                                : error->status == SPVW_ERR_BAD_ARGUMENT ? "bad-argument"
                                                                         : "unsupported");
        put_json_text("code", spvw_code_name(error->code));
        put_json_index("word_offset", error->word_offset);
        put_json_index("opcode", error->opcode);
        put_json_index("operand_index", error->operand_index);
        put_json_text("message", describe(to, error, &at, message));
        put_json_text("rule", spvw_error_rule(error));
        put_json_text("vuid", spvw_error_vuid(error));
        put_json_text("source_file", at.line != 0 ? at.file : NULL);
        put_json_index("source_line", at.line != 0 ? at.line : SPVW_NO_INDEX);
        put_json_index("source_column", at.column != 0 ? at.column : SPVW_NO_INDEX);
    }
}

static void put_json(const reporting *to, const verdict *found)
{
    open_object(to, &found->error);
    if (to->style->max_errors != 0) {
        fputs(", \"errors\": [", stdout);
        for (size_t i = 0; i < found->count; i++) {
            fputs(i != 0 ? ", " : "", stdout);
            open_object(to, &found->all[i]);
            fputc('}', stdout);
        }
        fputc(']', stdout);
    }
    fputc('}', stdout);
}

/* `found` lists all of its faults, even one or none. */
static int put_verdict(const reporting *to, const verdict *found, const char *json_end)
{
    if (to->style->json) {
        put_json(to, found);
        puts(json_end); /* the line ends before an error's, which may share a terminal */
    }
    if (to->in->failure == 0 && found->count == 0) {
        return EXIT_GOOD;
    }
    flush_standard_output(); /* so that the error follows a listing */
    if (is_unreadable(to->in)) {
        put_escaped(stderr, to->in->path);
        fprintf(stderr, "%s: cannot read: %s\n", to->style->as_compiler ? ": error" : "",
                strerror(to->in->failure));
        return EXIT_TROUBLE;
    }
    for (size_t i = 0; i < found->count; i++) {
        put_lines(to, &found->all[i]);
    }
    if (to->is_full && found->count == to->style->max_errors) {
        fputs("  there may be more errors than --max-errors allows\n", stderr);
    }
    return found->error.status == SPVW_ERR_BAD_ARGUMENT ? EXIT_TROUBLE : EXIT_REFUSED;
}

int report_verdict(const input *in, const verdict *found, const report_style *style,
                   const char *json_end)
{
    reporting to = {.in = in, .style = style};
    verdict own = *found;
    void *module = NULL;
    void *scratch = NULL;

    own.error = outcome_of(in, &found->error);
    if (own.all == NULL || in->failure != 0) {
        own.all = &own.error;
        own.count = own.error.code != SPVW_CODE_NONE && !is_unreadable(in);
    }
    if (own.count != 0) {
        to.is_full = style->length == FULL_ON_TERMINAL ? isatty(fileno(stderr))
                                                       : style->length == ALWAYS_FULL;
        if (in->assembly.text != NULL) {
            own.module = in->assembly.module;
            own.byte_size = in->assembly.byte_size;
        } else if (own.module == NULL) {
            own.module = module = read_again(&to, &own.error, &own.byte_size);
        }
        const size_t size = spvw_reporter_scratch_size(own.module, own.byte_size);

        /* Without the memory for it, an error is still told in ids. */
        scratch = malloc(size);
        (void)!spvw_reporter_init(&to.reporter, own.module, own.byte_size, scratch, size, NULL);
    }
    const int status = put_verdict(&to, &own, json_end);

    free(scratch);
    free(module);
    return status;
}

int report(const input *in, const spvw_error *found)
{
    return report_verdict(in, &(verdict){.error = *found}, &(report_style){.json = false}, "");
}
