/* Quotes a line of the source that a module holds, in an OpSource or a DebugSource.
 *
 * A text may go on in continuations, which may cut it anywhere. Its #line directives decide which
 * file and line each of its lines is, so a preprocessed text holds lines of many files. */
#include "print/report/reporter.h"

enum { DEBUG_OPERAND = 5, SOURCE_FILE = 3, SOURCE_TEXT };
enum { MOST_QUOTED_BYTES = 160, BYTES_BEFORE_COLUMN = 100, TAB_WIDTH = 4 };

typedef struct text_cursor {
    const spvw_module *view;
    const uint32_t *inst; /* that gave the piece */
    spvw_string piece;
    size_t index;
    uint64_t *bytes_left; /* many sources may share one long string */
} text_cursor;

static bool next_piece(text_cursor *at)
{
    const uint32_t *next = at->inst + spvw_view_length(at->inst);

    if (next == spvw_view_end(at->view)) {
        return false;
    }
    if (spvw_view_opcode(next) == SPVW_OP_SOURCE_CONTINUED) {
        at->piece = spvw_view_last_string(next, 1);
    } else if (spvw_debug_number(at->view, next) == SPVW_SHADER_DEBUG_SOURCE_CONTINUED) {
        at->piece = spvw_string_of(at->view, next[DEBUG_OPERAND]);
    } else {
        return false;
    }
    at->inst = next;
    at->index = 0;
    return true;
}

/* The byte at hand, or NUL at the end. */
static char peek(text_cursor *at)
{
    while (at->index == at->piece.length && next_piece(at)) {
    }
    return (char)(*at->bytes_left != 0 ? spvw_string_at(at->piece, at->index) : '\0');
}

/* Passes the byte at hand if it is `wanted`, which is not NUL. */
static bool take(text_cursor *at, char wanted)
{
    if (peek(at) != wanted) {
        return false;
    }
    at->index++;
    --*at->bytes_left;
    return true;
}

/* Passes as much of the word as is there. */
static bool take_word(text_cursor *at, const char *word)
{
    while (*word != '\0' && take(at, *word)) {
        word++;
    }
    return *word == '\0';
}

/* Passes and gives the next byte of the line, or gives NUL at its end. */
static char take_in_line(text_cursor *at)
{
    const char byte = peek(at);

    return (char)(byte != '\0' && byte != '\n' && take(at, byte) ? byte : '\0');
}

static void skip_blanks(text_cursor *at)
{
    while (take(at, ' ') || take(at, '\t') || take(at, '\r')) {
    }
}

static bool take_number(text_cursor *at, uint32_t *number)
{
    bool has_digits = false;

    skip_blanks(at);
    for (*number = 0; peek(at) >= '0' && peek(at) <= '9'; has_digits = true) {
        *number = 10 * *number + (uint32_t)(take_in_line(at) - '0');
    }
    return has_digits;
}

/* Whether the name that follows an opening quote is `file`. */
static bool take_file_name(text_cursor *at, spvw_string file)
{
    size_t length = 0;

    for (char byte; (byte = take_in_line(at)) != '\0' && byte != '"'; length++) {
        if (byte != spvw_string_at(file, length)) {
            return false;
        }
        if (byte == '\\' && spvw_string_at(file, length + 1) != '\\') {
            take(at, '\\'); /* a preprocessor doubles it */
        }
    }
    return length == file.length;
}

typedef struct numbering {
    spvw_string wanted_file;
    bool is_in_file;
    uint32_t next_line;
    bool is_old_glsl; /* where "#line N" gives the number of its own line */
} numbering;

/* After a "#". Returns whether the directive numbers lines. */
static bool take_directive(text_cursor *at, numbering *lines)
{
    uint32_t number;

    skip_blanks(at);
    if (take_word(at, "version") && take_number(at, &number)) {
        lines->is_old_glsl = number > 100 && number < 300;
        return false;
    }
    if (!take_word(at, "line") || !take_number(at, &number)) {
        return false;
    }
    lines->next_line = number + lines->is_old_glsl;
    skip_blanks(at);
    if (take(at, '"')) {
        lines->is_in_file = take_file_name(at, lines->wanted_file);
    }
    return true;
}

/* Finds the start of a line, unless directives give its number to two that are not blank. */
static bool find_line(text_cursor at, numbering lines, uint32_t wanted, text_cursor *found)
{
    text_cursor start = at;
    uint32_t count = 0;

    /* glslang lists its options first, and then starts the numbers again. */
    for (bool in_preface = take_word(&start, "// OpModuleProcessed"); peek(&at) != '\0';) {
        const bool is_wanted = lines.next_line++ == wanted && lines.is_in_file && !in_preface;

        start = at;
        skip_blanks(&at);
        if (take(&at, '#') && take_directive(&at, &lines)) {
            in_preface = false;
        } else if (is_wanted && peek(&at) != '\n' && peek(&at) != '\0') {
            *found = start;
            count++;
        }
        while (take_in_line(&at) != '\0') {
        }
        take(&at, '\n');
    }
    return count == 1;
}

static bool is_same_file(spvw_string a, spvw_string b, uint64_t *bytes_left)
{
    size_t same = 0;

    for (; a.length == b.length && same < a.length && *bytes_left != 0 &&
           spvw_string_at(a, same) == spvw_string_at(b, same);
         --*bytes_left) {
        same++;
    }
    return same == a.length && same == b.length;
}

/* Searches the texts of the place's own file, or those of the others. */
static bool search_texts(const spvw_module *view, spvw_place place, bool own, uint64_t *bytes_left,
                         text_cursor *found)
{
    const numbering lines = {spvw_string_of(view, place.file), own, 1, false};
    spvw_iter iter = {0};

    for (const uint32_t *inst; (inst = spvw_view_step(view, &iter)) != NULL;) {
        text_cursor at = {view, inst, {NULL, 0}, 0, bytes_left};
        uint32_t file;

        if (spvw_view_opcode(inst) == SPVW_OP_SOURCE && spvw_view_length(inst) > SOURCE_TEXT) {
            file = inst[SOURCE_FILE];
            at.piece = spvw_view_last_string(inst, SOURCE_TEXT);
        } else if (spvw_debug_number(view, inst) == SPVW_SHADER_DEBUG_SOURCE) {
            file = inst[DEBUG_OPERAND];
            at.piece = spvw_string_of(view, spvw_view_optional(inst, DEBUG_OPERAND + 1, 0));
        } else {
            continue;
        }
        if (is_same_file(spvw_string_of(view, file), lines.wanted_file, bytes_left) == own &&
            find_line(at, lines, place.line, found)) {
            return true;
        }
    }
    return false;
}

static void put_spaces(spvw_text *text, size_t count)
{
    while (count-- != 0) {
        spvw_text_char(text, ' ');
    }
}

static void put_line(spvw_text *text, text_cursor at, spvw_place place)
{
    const uint32_t first =
        place.column > MOST_QUOTED_BYTES ? place.column - BYTES_BEFORE_COLUMN : 1;
    const size_t start = text->length;
    size_t mark = 0;
    uint32_t column = 1;

    spvw_text_string(text, "    ");
    spvw_text_decimal(text, place.line);
    const size_t margin = text->length - start;

    spvw_text_string(text, first != 1 ? " | ..." : " | ");
    for (char byte; (byte = take_in_line(&at)) != '\0' && byte != '\r'; column++) {
        mark = column == place.column ? text->length - start : mark;
        if (column >= first && column - first == MOST_QUOTED_BYTES) {
            spvw_text_string(text, "...");
            break;
        }
        if (column >= first && byte == '\t') {
            put_spaces(text, TAB_WIDTH);
        } else if (column >= first) {
            spvw_text_untrusted_byte(text, byte);
        }
    }
    spvw_text_char(text, '\n');
    if (mark != 0) {
        put_spaces(text, margin);
        spvw_text_string(text, " |");
        put_spaces(text, mark - margin - 2);
        spvw_text_string(text, "^\n");
    }
}

void spvw_text_quote(spvw_text *text, const spvw_module *view, spvw_place place)
{
    /* Enough to read each text twice, and then the line. */
    uint64_t bytes_left = 16 * (uint64_t)view->preamble_words;
    text_cursor line;

    if (place.line != 0 && (search_texts(view, place, true, &bytes_left, &line) ||
                            search_texts(view, place, false, &bytes_left, &line))) {
        put_line(text, line, place);
    }
}
