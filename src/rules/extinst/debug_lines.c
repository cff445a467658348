/* Finds the length of a line of a DebugSource's text in logarithmic time.
 *
 * A text is made of pieces: the source, and the DebugSourceContinued instructions directly after
 * it. Each piece has its totals as an annex, and for each word of a piece's OpString the newlines
 * up to its end are counted. */
#include "rules/extinst/debug_info.h"

#include "parse/string.h"

enum {
    STRING_TEXT = 2,
    SOURCE_TEXT = SPVW_EXT_OPERAND + 1,
    CONTINUED_WORDS = SPVW_EXT_OPERAND + 1
};

typedef struct text_piece {
    uint32_t bytes, newlines; /* up to its end */
    uint32_t piece_count;     /* only in the source; 0 for an unknown text */
} text_piece;

static uint32_t count_newlines(uint32_t word)
{
    const uint32_t others = word ^ 0x0A0A0A0A;
    const uint32_t zeros = ~(((others & 0x7F7F7F7F) + 0x7F7F7F7F) | others) & 0x80808080;

    return (zeros >> 7) * 0x01010101 >> 24;
}

/* Gives the counts of a string, which many pieces may share; or NULL. */
static const uint32_t *count_lines(spvw_checker *checker, spvw_record *string)
{
    const uint32_t *words = spvw_words_at(checker, string->offset);
    const uint32_t word_count = spvw_def_word_count(words) - STRING_TEXT;

    if (string->lines == 0) {
        uint32_t *counts = spvw_take(checker, word_count);

        if (counts == NULL) {
            return NULL;
        }
        for (uint32_t word = 0, count = 0; word < word_count; word++) {
            counts[word] = count += count_newlines(words[STRING_TEXT + word]);
        }
        string->lines = spvw_model_ref(&checker->model, counts);
    }
    return spvw_at(checker, string->lines);
}

static uint32_t string_bytes(const uint32_t *string)
{
    const uint32_t last = spvw_def_word_count(string) - 1;
    uint32_t bytes = (last - STRING_TEXT) * 4;

    for (uint32_t rest = string[last]; rest != 0; rest >>= 8) {
        bytes++;
    }
    return bytes;
}

/* The offset of a source's piece, from 0. */
static uint32_t piece_offset(const spvw_checker *checker, uint32_t source, uint32_t piece)
{
    return piece == 0 ? source
                      : source + spvw_def_word_count(spvw_words_at(checker, source)) +
                            (piece - 1) * CONTINUED_WORDS;
}

/* The totals of the piece at `offset`, or zeros. */
static text_piece *piece_at(const spvw_checker *checker, uint32_t offset)
{
    text_piece *piece = spvw_annex_of(&checker->model, spvw_words_at(checker, offset)[2]);

    return piece != NULL ? piece : spvw_at(checker, 0);
}

static spvw_record *piece_string(const spvw_checker *checker, uint32_t at, bool first)
{
    return spvw_record_of(&checker->model, spvw_def_word(spvw_words_at(checker, at),
                                                         first ? SOURCE_TEXT : SPVW_EXT_OPERAND));
}

/* LLVM's translator gives a file's checksum in place of its text. */
static bool is_checksum(const uint32_t *string)
{
    static const char prefix[] = "//__CSK_";
    uint32_t length = 0;

    while (prefix[length] != '\0' &&
           spvw_string_byte(string + STRING_TEXT, length) == (uint8_t)prefix[length]) {
        length++;
    }
    return prefix[length] == '\0';
}

bool spvw_debug_add_text(spvw_checker *checker, const spvw_inst *inst)
{
    const bool first = inst->words[SPVW_EXT_NUMBER] == SPVW_SHADER_DEBUG_SOURCE;

    if (!first && inst->word_offset != checker->debug_end) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_DEBUG_CONTINUES_SOURCE);
    }
    checker->debug_end = inst->word_offset + inst->word_count;

    const uint32_t source = first ? inst->word_offset : checker->debug_source;
    spvw_record *string = piece_string(checker, inst->word_offset, first);
    const uint32_t *text = spvw_words_at(checker, string->offset);
    text_piece *piece =
        source != 0 && string->offset != 0 && !is_checksum(text)
            ? spvw_annex_add(&checker->model, inst->result_id, SPVW_WORDS_OF(text_piece))
            : NULL;

    checker->debug_source = piece != NULL ? source : 0;
    if (piece == NULL) {
        return true;
    }
    uint32_t *pieces = &piece_at(checker, source)->piece_count;
    const text_piece *before =
        piece_at(checker, piece_offset(checker, source, first ? 0 : *pieces - 1));
    const uint32_t bytes = before->bytes + string_bytes(text);
    const uint32_t *counts = count_lines(checker, string);

    /* A text whose pieces have surplus operands, or of gigabytes, goes unchecked. */
    if (counts == NULL || inst->word_offset != piece_offset(checker, source, *pieces) ||
        bytes > INT32_MAX) {
        *pieces = checker->debug_source = 0;
        return counts != NULL;
    }
    piece->newlines = before->newlines + counts[spvw_def_word_count(text) - STRING_TEXT - 1];
    piece->bytes = bytes;
    ++*pieces;
    return true;
}

/* The bytes of a string up to and with its `newline`th newline, which it must have. */
static uint32_t string_line_end(const spvw_checker *checker, const spvw_record *string,
                                uint32_t newline)
{
    const uint32_t *text = spvw_words_at(checker, string->offset) + STRING_TEXT;
    const uint32_t *counts = spvw_at(checker, string->lines);
    uint32_t low = 0;

    for (uint32_t high = spvw_def_word_count(text - STRING_TEXT) - STRING_TEXT - 1; low < high;) {
        const uint32_t middle = (low + high) / 2;

        if (counts[middle] >= newline) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    uint32_t end = low * 4;
    for (uint32_t seen = low != 0 ? counts[low - 1] : 0; seen < newline; end++) {
        seen += spvw_string_byte(text, end) == '\n';
    }
    return end;
}

/* The same for a source's text, which need not end its last line. */
static uint32_t line_end(const spvw_checker *checker, uint32_t source, uint32_t line)
{
    const uint32_t pieces = piece_at(checker, source)->piece_count;
    uint32_t bytes = 0;
    uint32_t newlines = 0;
    uint32_t low = 0;

    for (uint32_t high = pieces; low < high;) {
        const uint32_t middle = (low + high) / 2;
        const text_piece *totals = piece_at(checker, piece_offset(checker, source, middle));

        if (totals->newlines >= line) {
            high = middle;
        } else {
            low = middle + 1;
            bytes = totals->bytes;
            newlines = totals->newlines;
        }
    }
    if (line == 0 || low == pieces) {
        return line == 0 ? 0 : bytes + 1;
    }
    const spvw_record *string = piece_string(checker, piece_offset(checker, source, low), low == 0);
    return bytes + string_line_end(checker, string, line - newlines);
}

bool spvw_debug_check_place(spvw_checker *checker, const spvw_inst *inst, uint32_t source_word,
                            uint32_t line_word, uint32_t column_word)
{
    const uint32_t source = spvw_offset_of(checker, inst->words[source_word]);
    const uint32_t pieces = piece_at(checker, source)->piece_count;
    const uint32_t line = spvw_debug_literal(checker, inst->words, line_word);
    const uint32_t column = spvw_debug_literal(checker, inst->words, column_word);

    if (pieces == 0 || line == 0) {
        return true;
    }
    const text_piece *totals = piece_at(checker, piece_offset(checker, source, pieces - 1));
    const uint32_t newlines = totals->newlines;

    if (totals->bytes == 0) {
        return true;
    }
    if (line > newlines &&
        (line > newlines + 1 || line_end(checker, source, newlines) == totals->bytes)) {
        return spvw_refuse(checker, inst, line_word, SPVW_RULE_DEBUG_LINE_IN_TEXT);
    }
    if (column <= 1) { /* which even an empty line has */
        return true;
    }
    const uint32_t columns = line_end(checker, source, line) - line_end(checker, source, line - 1);
    return column <= columns || spvw_refuse_expecting(checker, inst, column_word,
                                                      SPVW_RULE_DEBUG_COLUMN_IN_LINE, columns);
}

bool spvw_debug_check_line(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SOURCE = SPVW_EXT_OPERAND, LINE_START, LINE_END, COLUMN_START, COLUMN_END };
    const uint32_t first = spvw_debug_literal(checker, inst->words, LINE_START);
    const uint32_t last = spvw_debug_literal(checker, inst->words, LINE_END);

    if (first == 0) {
        return spvw_refuse(checker, inst, LINE_START, SPVW_RULE_DEBUG_LINE_FROM_ONE);
    }
    if (last < first ||
        (last == first && spvw_debug_literal(checker, inst->words, COLUMN_END) <
                              spvw_debug_literal(checker, inst->words, COLUMN_START))) {
        return spvw_refuse(checker, inst, last < first ? LINE_END : COLUMN_END,
                           SPVW_RULE_DEBUG_END_AFTER_START);
    }
    return spvw_debug_check_place(checker, inst, SOURCE, LINE_END, COLUMN_END) &&
           (first == last ||
            spvw_debug_check_place(checker, inst, SOURCE, LINE_START, COLUMN_START));
}
