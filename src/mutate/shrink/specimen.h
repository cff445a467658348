/* A module that is being shrunk: a native copy, a piece for each instruction, and the marks of the
 * cut in hand. It has passed the grammar level, and need not pass more. */
#ifndef SPVW_MUTATE_SHRINK_SPECIMEN_H
#define SPVW_MUTATE_SHRINK_SPECIMEN_H

#include <spvwalk/check.h>

#include "structure/outlines.h"

typedef enum spvw_fate {
    SPVW_FATE_KEPT,
    SPVW_FATE_DROPPED,
    SPVW_FATE_JOINED /* a label whose instructions now continue the block before */
} spvw_fate;

/* Piece 0 is all zero, and stands for an id that has no definition. */
typedef struct spvw_piece {
    uint32_t offset;
    uint32_t end; /* the piece that ends a label's block, or an OpFunction's body; or 0 */
    /* The id that users take instead. For a type, the first constant of it that is kept. */
    uint32_t stand_in;
    uint32_t null; /* for a type: the id of the null constant that the cut adds after it, or 0 */
    uint16_t opcode, word_count;
    uint8_t place;       /* a spvw_place; SPVW_PLACE_GLOBAL for all else outside functions */
    uint8_t result_word; /* 2 after a result type, 1 without, or 0 */
    uint8_t fate;        /* a spvw_fate */
    bool is_debug : 1;   /* nothing but other debug information can need it */
    bool is_live : 1;    /* a declaration that the code or an entry point needs */
    bool is_entered : 1; /* a function for which an entry point is kept */
} spvw_piece;

/* The flags of each word. */
enum { SPVW_WORD_IS_USE = 1, SPVW_WORD_IS_CUT = 2 };

enum { SPVW_MOST_NEW_INDEXES = 64 };

/* A constant that selects a member by its new number. */
typedef struct spvw_new_index {
    uint32_t type, value, id;
} spvw_new_index;

typedef struct spvw_specimen {
    uint32_t *words;
    uint32_t *edited; /* the same words, as the cut has changed them */
    uint32_t *output; /* the last cut that was written */
    uint8_t *word_flags;
    spvw_piece *pieces;
    uint32_t *definitions; /* the piece of each id below `id_limit` */
    uint32_t id_limit;
    uint32_t word_count, output_count;
    uint32_t end;            /* the number after the last piece's */
    uint32_t first_function; /* or `end` */
    bool has_physical_pointers;

    /* Of the cut in hand: */
    uint32_t bound;
    bool cuts_members, is_abandoned;
    bool is_raw; /* nothing follows the marks */
    uint32_t new_index_count;
    spvw_new_index new_indexes[SPVW_MOST_NEW_INDEXES];
} spvw_specimen;

/* Indexes the words, which pass the grammar level. No id may have a definition yet. */
void spvw_specimen_index(spvw_specimen *specimen, const spvw_options *options, void *scratch,
                         size_t scratch_size);

/* `id` may be anything. */
static inline spvw_piece *spvw_piece_of(const spvw_specimen *specimen, uint32_t id)
{
    return &specimen->pieces[id < specimen->id_limit ? specimen->definitions[id] : 0];
}

/* A word as it was before the cut, or 0 past the instruction's end. */
static inline uint32_t spvw_piece_word(const spvw_specimen *specimen, const spvw_piece *piece,
                                       uint32_t word)
{
    return word < piece->word_count ? specimen->words[piece->offset + word] : 0;
}

/* The definition of the id in that word. */
static inline spvw_piece *spvw_piece_operand(const spvw_specimen *specimen, const spvw_piece *piece,
                                             uint32_t word)
{
    return spvw_piece_of(specimen, spvw_piece_word(specimen, piece, word));
}

static inline uint32_t spvw_piece_result(const spvw_specimen *specimen, const spvw_piece *piece)
{
    return piece->result_word != 0 ? specimen->words[piece->offset + piece->result_word] : 0;
}

static inline spvw_piece *spvw_piece_type(const spvw_specimen *specimen, const spvw_piece *piece)
{
    return piece->result_word == 2 ? spvw_piece_operand(specimen, piece, 1) : specimen->pieces;
}

/* Whether the word names an id that is defined elsewhere, and has not been cut. */
static inline bool spvw_piece_uses(const spvw_specimen *specimen, const spvw_piece *piece,
                                   uint32_t word)
{
    return specimen->word_flags[piece->offset + word] == SPVW_WORD_IS_USE;
}

static inline bool spvw_piece_is_merge(const spvw_piece *piece)
{
    return piece->place == SPVW_PLACE_SELECTION_MERGE || piece->place == SPVW_PLACE_LOOP_MERGE;
}

static inline bool spvw_piece_is_terminator(const spvw_piece *piece)
{
    return piece->place >= SPVW_PLACE_BRANCH && piece->place <= SPVW_PLACE_EXIT;
}

/* Whether the word lists an id that the instruction can do without. */
static inline bool spvw_piece_only_lists(const spvw_piece *piece, uint32_t word)
{
    return (piece->opcode == SPVW_OP_ENTRY_POINT && word > 2) ||
           (piece->opcode == SPVW_OP_GROUP_DECORATE && word > 1);
}

#endif
