/* Shows the instruction that an error points at, with the offending operand marked.
 *
 * The instruction may be one that the reader refused, so nothing in it is trusted. */
#include "print/excerpt.h"

#include "parse/operands.h"
#include "print/printer.h"

enum {
    PIECE_BYTES = 40,  /* a longer operand is cut */
    LEADING_WORDS = 6, /* operands that start here are shown, */
    NEARBY_WORDS = 2,  /* and so are those this close to the mark */
    UNMARKED_WORDS = 9 /* or those that start here, if there is no mark */
};

typedef struct excerpt {
    spvw_text *text;
    size_t start; /* of the instruction in the text */
    uint32_t marked_word;
    size_t mark_start;
    size_t mark_end;
    bool eliding;
} excerpt;

/* Finds where `id` is defined before the word `end`. */
static bool find_definition(const uint32_t *words, uint32_t end, uint32_t id, spvw_inst *found)
{
    for (uint32_t at = SPVW_HEADER_WORDS; at < end && id != 0; at += found->word_count) {
        if (words[at] >> 16 == 0 || words[at] >> 16 > end - at) {
            break;
        }
        spvw_inst_init(found, words + at, at);
        if (found->result_id == id) {
            return true;
        }
    }
    return false;
}

/* Sets the `literal_format` or `ext_set` that the reader would have. */
static void find_context(const uint32_t *words, spvw_inst *inst)
{
    spvw_inst source;

    if (!find_definition(words, inst->word_offset, spvw_inst_context_id(inst), &source) ||
        (inst->opcode == SPVW_OP_SWITCH &&
         !find_definition(words, source.word_offset, source.type_id, &source))) {
        return;
    }
    if (source.opcode == SPVW_OP_EXT_INST_IMPORT) {
        inst->ext_set = (uint16_t)spvw_import_set(&source);
    } else {
        inst->literal_format = spvw_type_format(source.words);
    }
}

static void add_piece(excerpt *shown, const char *piece, bool marked)
{
    spvw_text_string(shown->text, shown->text->length != shown->start ? " " : "");
    shown->mark_start = marked ? shown->text->length : shown->mark_start;
    spvw_text_string(shown->text, piece);
    shown->mark_end = marked ? shown->text->length : shown->mark_end;
}

bool spvw_excerpt_shows(const spvw_operand *operand, uint32_t marked_word)
{
    const uint32_t first = operand->first_word;

    if (marked_word == SPVW_NO_INDEX) {
        return first <= UNMARKED_WORDS;
    }
    return first <= LEADING_WORDS || (first <= marked_word + NEARBY_WORDS &&
                                      first + operand->word_count + NEARBY_WORDS > marked_word);
}

/* Adds an operand, or one raw word where its kind is 0. */
static void add_operand(excerpt *shown, const spvw_inst *inst, const spvw_operand *operand)
{
    const uint32_t first = operand->first_word;
    const uint32_t end = first + operand->word_count;
    const uint32_t marked = shown->marked_word;
    const bool elided = !spvw_excerpt_shows(operand, marked);
    char piece[PIECE_BYTES] = "...";

    if (!elided && operand->kind == 0) {
        piece[0] = '!';
        *spvw_write_decimal(piece + 1, inst->words[first]) = '\0';
    } else if (!elided && spvw_operand_format(inst, operand, piece, sizeof piece) >= sizeof piece) {
        memcpy(piece + sizeof piece - sizeof "...", "...", sizeof "...");
    }
    if (!elided || !shown->eliding) {
        add_piece(shown, piece, first <= marked && marked < end);
    }
    shown->eliding = elided;
}

static void add_instruction(excerpt *shown, const spvw_inst *inst)
{
    const char *name = spvw_opcode_name(inst->opcode);
    const uint16_t result_word = inst->result_id == 0 ? 0 : inst->type_id == 0 ? 1 : 2;
    const bool has_result = result_word != 0 && inst->words[result_word] == inst->result_id;
    spvw_operands operands;
    spvw_operand operand = {
        .kind = SPVW_KIND_ID_RESULT, .first_word = result_word, .word_count = 1};
    uint32_t word = 1;

    if (has_result) {
        add_operand(shown, inst, &operand);
        add_piece(shown, "=", false);
    }
    add_piece(shown, name != NULL ? name : "OpUnknown", shown->marked_word == 0);
    spvw_operands_init(&operands, inst);
    for (; spvw_operands_next(&operands, &operand); word += operand.word_count) {
        if (!has_result || word != result_word) {
            add_operand(shown, inst, &operand);
        }
    }
    for (; word < inst->word_count; word++) {
        add_operand(shown, inst, &(spvw_operand){.first_word = (uint16_t)word, .word_count = 1});
    }
}

void spvw_text_excerpt(spvw_text *text, const char *indent, const spvw_inst *inst,
                       uint32_t marked_word)
{
    spvw_text_string(text, indent);
    excerpt shown = {.text = text, .start = text->length, .marked_word = marked_word};

    add_instruction(&shown, inst);
    if (shown.mark_end == 0) { /* the operand is missing */
        shown.mark_start = text->length + 1;
        shown.mark_end = shown.mark_start + 1;
    }
    spvw_text_char(text, '\n');
    if (marked_word != SPVW_NO_INDEX) {
        spvw_text_string(text, indent);
        for (size_t at = shown.start; at < shown.mark_end; at++) {
            spvw_text_char(text, at < shown.mark_start ? ' ' : '^');
        }
        spvw_text_char(text, '\n');
    }
}

bool spvw_find_faulty(const spvw_error *error, const uint32_t *words, size_t word_count,
                      spvw_inst *inst)
{
    const uint32_t offset = error->word_offset;

    if (error->code == SPVW_CODE_NONE || error->opcode == SPVW_NO_INDEX || offset >= word_count ||
        words[0] != SPVW_MAGIC || words[offset] >> 16 == 0 ||
        words[offset] >> 16 > word_count - offset) {
        return false;
    }
    spvw_inst_init(inst, words + offset, offset);
    find_context(words, inst);
    return true;
}

size_t spvw_error_excerpt(const spvw_error *error, const uint32_t *words, size_t word_count,
                          char *buffer, size_t buffer_size)
{
    spvw_text text = {buffer, buffer_size, 0};
    spvw_inst inst;

    if (spvw_find_faulty(error, words, word_count, &inst)) {
        spvw_text_excerpt(&text, "", &inst, error->operand_word);
    }
    return spvw_text_finish(&text);
}
