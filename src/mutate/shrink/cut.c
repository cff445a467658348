/* Follows a cut through the module, and writes the result.
 *
 * A dropped value gives way to its stand-in, or to a constant. Where there can be none, its users
 * are dropped too. */
#include "mutate/shrink/cut.h"

#include <string.h>

/* Each sweep follows one more forward reference in a row. A longer run leaves the cut invalid. */
enum { MOST_SWEEPS = 8, MOST_HOPS = 16, CONSTANT_WORDS = 4, NULL_WORDS = 3, BOUND_WORD = 3 };

void spvw_cut_start(spvw_specimen *specimen)
{
    memcpy(specimen->edited, specimen->words, specimen->word_count * sizeof(uint32_t));
    for (uint32_t word = 0; word < specimen->word_count; word++) {
        specimen->word_flags[word] &= SPVW_WORD_IS_USE;
    }
    for (spvw_piece *piece = specimen->pieces; piece < specimen->pieces + specimen->end; piece++) {
        piece->stand_in = piece->null = 0;
        piece->fate = SPVW_FATE_KEPT;
        piece->is_entered = false;
    }
    specimen->bound = specimen->words[BOUND_WORD];
    specimen->cuts_members = specimen->is_abandoned = specimen->is_raw = false;
    specimen->new_index_count = 0;
}

void spvw_cut_drop(spvw_specimen *specimen, spvw_piece *piece)
{
    const spvw_piece *last = piece->end != 0 ? specimen->pieces + piece->end : piece;

    for (; piece <= last; piece++) {
        piece->fate = SPVW_FATE_DROPPED;
    }
}

void spvw_cut_words(spvw_specimen *specimen, const spvw_piece *piece, uint32_t first, uint32_t end)
{
    for (uint32_t word = first; word < end && word < piece->word_count; word++) {
        specimen->word_flags[piece->offset + word] |= SPVW_WORD_IS_CUT;
    }
}

/* The instruction that gives a value of this type from nothing, or OpNop. */
static uint32_t filler_opcode(const spvw_specimen *specimen, const spvw_piece *type)
{
    switch (type->opcode) {
    case SPVW_OP_NOP:
    case SPVW_OP_TYPE_VOID:
        return SPVW_OP_NOP;
    case SPVW_OP_TYPE_POINTER:
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
        if (spvw_piece_word(specimen, type, 2) == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
            return SPVW_OP_UNDEF;
        }
        return specimen->has_physical_pointers ? SPVW_OP_CONSTANT_NULL : SPVW_OP_NOP;
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLER:
    case SPVW_OP_TYPE_SAMPLED_IMAGE:
    case SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR:
        return SPVW_OP_UNDEF;
    default:
        return SPVW_OP_CONSTANT_NULL;
    }
}

static bool can_be_replaced(const spvw_specimen *specimen, const spvw_piece *dropped)
{
    const spvw_piece *type = spvw_piece_type(specimen, dropped);

    return dropped->stand_in != 0 || (dropped->end == 0 && type->fate == SPVW_FATE_KEPT &&
                                      filler_opcode(specimen, type) != SPVW_OP_NOP);
}

/* Whether the operand is what the instruction is about, so that no other id would do. */
static bool is_subject(const spvw_piece *piece, uint32_t word)
{
    return piece->is_debug || (word == 1 && (piece->place == SPVW_PLACE_ANNOTATION ||
                                             piece->place == SPVW_PLACE_MODE));
}

static bool loses_an_operand(spvw_specimen *specimen, const spvw_piece *piece)
{
    for (uint32_t word = 1; word < piece->word_count; word++) {
        if (!spvw_piece_uses(specimen, piece, word)) {
            continue;
        }
        const spvw_piece *operand = spvw_piece_of(specimen, specimen->edited[piece->offset + word]);

        if (operand->fate == SPVW_FATE_KEPT) {
            continue;
        }
        if (spvw_piece_only_lists(piece, word)) {
            spvw_cut_words(specimen, piece, word, word + 1);
        } else if (is_subject(piece, word) ||
                   (operand->place != SPVW_PLACE_LABEL && !can_be_replaced(specimen, operand))) {
            return true;
        }
    }
    return false;
}

static bool drop_dependants(spvw_specimen *specimen)
{
    bool dropped = false;

    for (spvw_piece *piece = specimen->pieces; ++piece < specimen->pieces + specimen->end;) {
        if (piece->fate != SPVW_FATE_KEPT) {
            continue;
        }
        if (loses_an_operand(specimen, piece) ||
            (piece->place == SPVW_PLACE_MODE &&
             !spvw_piece_operand(specimen, piece, 1)->is_entered)) {
            spvw_cut_drop(specimen, piece);
            dropped = true;
        } else if (piece->place == SPVW_PLACE_ENTRY_POINT) {
            const uint32_t function_word = piece->opcode == SPVW_OP_ENTRY_POINT ? 2 : 3;

            spvw_piece_operand(specimen, piece, function_word)->is_entered = true;
        }
    }
    return dropped;
}

static bool is_plain_constant(const spvw_piece *piece)
{
    switch (piece->opcode) {
    case SPVW_OP_CONSTANT_TRUE:
    case SPVW_OP_CONSTANT_FALSE:
    case SPVW_OP_CONSTANT:
    case SPVW_OP_CONSTANT_COMPOSITE:
    case SPVW_OP_CONSTANT_NULL:
    case SPVW_OP_UNDEF:
        return piece->place == SPVW_PLACE_GLOBAL;
    default:
        return false;
    }
}

/* The id that stands for `id`. A new constant takes the id of the first value that needs it. */
static uint32_t replacement(const spvw_specimen *specimen, uint32_t id)
{
    const spvw_piece *piece = spvw_piece_of(specimen, id);

    for (int hop = 0; hop < MOST_HOPS && piece->fate != SPVW_FATE_KEPT && piece->stand_in != 0;
         hop++) {
        id = piece->stand_in;
        piece = spvw_piece_of(specimen, id);
    }
    if (piece->fate == SPVW_FATE_KEPT || piece->result_word != 2) {
        return id;
    }
    spvw_piece *type = spvw_piece_type(specimen, piece);

    if (type->stand_in == 0) {
        type->stand_in = type->null = id;
    }
    return type->stand_in;
}

static void replace_operands(spvw_specimen *specimen)
{
    for (spvw_piece *piece = specimen->pieces; ++piece < specimen->pieces + specimen->end;) {
        uint32_t *words = specimen->edited + piece->offset;

        if (piece->fate != SPVW_FATE_KEPT) {
            /* Users come later, so this keeps their way short. */
            if (piece->stand_in != 0 && spvw_piece_of(specimen, piece->stand_in) < piece &&
                spvw_piece_of(specimen, piece->stand_in)->stand_in != 0) {
                piece->stand_in = spvw_piece_of(specimen, piece->stand_in)->stand_in;
            }
            continue;
        }
        for (uint32_t word = 1; word < piece->word_count; word++) {
            if (spvw_piece_uses(specimen, piece, word)) {
                words[word] = replacement(specimen, words[word]);
            }
        }
        if (is_plain_constant(piece) && spvw_piece_type(specimen, piece)->stand_in == 0) {
            spvw_piece_type(specimen, piece)->stand_in = spvw_piece_result(specimen, piece);
        }
    }
}

/* The output has room for one word less than the specimen. */
static void put(spvw_specimen *specimen, uint32_t word)
{
    if (specimen->output_count + 1 < specimen->word_count) {
        specimen->output[specimen->output_count++] = word;
    } else {
        specimen->is_abandoned = true;
    }
}

static void put_piece(spvw_specimen *specimen, const spvw_piece *piece)
{
    const uint32_t start = specimen->output_count;

    for (uint32_t at = piece->offset; at < piece->offset + piece->word_count; at++) {
        if ((specimen->word_flags[at] & SPVW_WORD_IS_CUT) == 0) {
            put(specimen, specimen->edited[at]);
        }
    }
    specimen->output[start] =
        (specimen->output_count - start) << 16 | (specimen->edited[piece->offset] & 0xFFFF);
    if (piece->null != 0) {
        put(specimen, NULL_WORDS << 16 | filler_opcode(specimen, piece));
        put(specimen, spvw_piece_result(specimen, piece));
        put(specimen, piece->null);
    }
}

static void put_new_indexes(spvw_specimen *specimen)
{
    for (uint32_t i = 0; i < specimen->new_index_count; i++) {
        const spvw_new_index *index = &specimen->new_indexes[i];

        if (index->id >= specimen->words[BOUND_WORD]) {
            put(specimen, CONSTANT_WORDS << 16 | SPVW_OP_CONSTANT);
            put(specimen, index->type);
            put(specimen, index->id);
            put(specimen, index->value);
        }
    }
}

static void follow_marks(spvw_specimen *specimen)
{
    if (specimen->cuts_members) {
        spvw_cut_follow_members(specimen);
    }
    spvw_cut_follow_edges(specimen);
    for (int sweep = 0; sweep < MOST_SWEEPS && drop_dependants(specimen); sweep++) {
    }
    replace_operands(specimen);
}

bool spvw_cut_write(spvw_specimen *specimen)
{
    if (!specimen->is_raw) {
        follow_marks(specimen);
    }
    memcpy(specimen->output, specimen->words, sizeof(uint32_t[SPVW_HEADER_WORDS]));
    specimen->output[BOUND_WORD] = specimen->bound;
    specimen->output_count = SPVW_HEADER_WORDS;
    for (uint32_t at = 1; at < specimen->end && !specimen->is_abandoned; at++) {
        if (at == specimen->first_function) {
            put_new_indexes(specimen);
        }
        if (specimen->pieces[at].fate == SPVW_FATE_KEPT) {
            put_piece(specimen, &specimen->pieces[at]);
        }
    }
    return !specimen->is_abandoned;
}
