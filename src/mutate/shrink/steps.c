/* The kinds of step that remove whole instructions or one operand, and the order of all kinds. */
#include "grammar/generated/declaring.h"
#include "mutate/shrink/cut.h"

enum { FIRST_OPERAND_WORD = 3, INITIALIZER_WORD = 4 };

static void drop(spvw_specimen *specimen, spvw_piece *piece, uint32_t index)
{
    (void)index;
    spvw_cut_drop(specimen, piece);
}

/* Defines a kind that drops each piece for which `condition` holds. */
#define DROPPING(name, condition)                                                                  \
    static uint32_t count_##name(const spvw_specimen *specimen, const spvw_piece *piece)           \
    {                                                                                              \
        return (void)specimen, (void)piece, (condition);                                           \
    }                                                                                              \
    static const spvw_step_kind name##_kind = {count_##name, drop}

static bool is_code(const spvw_piece *piece)
{
    return (piece->place >= SPVW_PLACE_LOCAL_VARIABLE &&
            piece->place <= SPVW_PLACE_BLOCK_OR_GRAPH) ||
           piece->place == SPVW_PLACE_UNDEF;
}

static bool is_declaration(const spvw_piece *piece)
{
    return piece->result_word != 0 && piece->place <= SPVW_PLACE_GLOBAL;
}

DROPPING(debug, piece->is_debug);
DROPPING(entry_points, piece->place == SPVW_PLACE_ENTRY_POINT);
DROPPING(functions, piece->place == SPVW_PLACE_FUNCTION || piece->place == SPVW_PLACE_GRAPH);
DROPPING(code, is_code(piece));
DROPPING(dead, is_declaration(piece) && !piece->is_live);
DROPPING(constants, spvw_opcode_declares_constant(piece->opcode));
DROPPING(annotations, piece->place == SPVW_PLACE_ANNOTATION || piece->place == SPVW_PLACE_MODE ||
                          piece->place <= SPVW_PLACE_EXTENSION);

/* The nearest result before the piece that has this type, or 0. It need not dominate the piece. */
static uint32_t earlier_result(const spvw_specimen *specimen, const spvw_piece *piece,
                               const spvw_piece *type)
{
    enum { REACH = 16 };

    for (uint32_t step = 0; step < REACH && (--piece)->place > SPVW_PLACE_FUNCTION; step++) {
        if (spvw_piece_type(specimen, piece) == type) {
            return spvw_piece_result(specimen, piece);
        }
    }
    return 0;
}

/* A value of the instruction's own type, or 0: an operand, or else a result before it. The latter
 * cuts short a value's way through memory, or through other types and back. */
static uint32_t like_value(const spvw_specimen *specimen, const spvw_piece *piece)
{
    const spvw_piece *type = spvw_piece_type(specimen, piece);

    if (!is_code(piece) || piece->place == SPVW_PLACE_PHI || type == specimen->pieces) {
        return 0;
    }
    for (uint32_t word = FIRST_OPERAND_WORD; word < piece->word_count; word++) {
        const spvw_piece *operand = spvw_piece_operand(specimen, piece, word);

        if ((specimen->word_flags[piece->offset + word] & SPVW_WORD_IS_USE) != 0 &&
            operand->place > SPVW_PLACE_FUNCTION && spvw_piece_type(specimen, operand) == type) {
            return spvw_piece_word(specimen, piece, word);
        }
    }
    return earlier_result(specimen, piece, type);
}

static uint32_t count_bypasses(const spvw_specimen *specimen, const spvw_piece *piece)
{
    return like_value(specimen, piece) != 0;
}

static void bypass(spvw_specimen *specimen, spvw_piece *piece, uint32_t index)
{
    drop(specimen, piece, index);
    piece->stand_in = like_value(specimen, piece);
}

static uint32_t count_initializers(const spvw_specimen *specimen, const spvw_piece *piece)
{
    (void)specimen;
    return piece->opcode == SPVW_OP_VARIABLE && piece->word_count > INITIALIZER_WORD;
}

static void cut_initializer(spvw_specimen *specimen, spvw_piece *piece, uint32_t index)
{
    (void)index;
    spvw_cut_words(specimen, piece, INITIALIZER_WORD, UINT32_MAX);
}

static uint32_t count_one(const spvw_specimen *specimen, const spvw_piece *piece)
{
    return (void)specimen, (void)piece, 1;
}

/* Its users stay as they are. */
static void cut_alone(spvw_specimen *specimen, spvw_piece *piece, uint32_t index)
{
    (void)index;
    piece->fate = SPVW_FATE_DROPPED;
    specimen->is_raw = true;
}

static const spvw_step_kind bypass_kind = {count_bypasses, bypass};
static const spvw_step_kind initializers_kind = {count_initializers, cut_initializer};
static const spvw_step_kind anything_kind = {count_one, cut_alone};

const spvw_step_kind *const spvw_step_kinds[] = {
    &debug_kind,        &entry_points_kind, &functions_kind, &spvw_step_constructs,
    &code_kind,         &spvw_step_flatten, &spvw_step_join, &spvw_step_blocks,
    &spvw_step_sides,   &spvw_step_cases,   &bypass_kind,    &initializers_kind,
    &spvw_step_members, &dead_kind,         &constants_kind, &annotations_kind,
    &anything_kind,
};

uint32_t spvw_step_count(const spvw_specimen *specimen, const spvw_step_kind *kind)
{
    uint32_t count = 0;

    for (uint32_t at = 1; at < specimen->end; at++) {
        count += kind->count_items(specimen, &specimen->pieces[at]);
    }
    return count;
}

void spvw_step_mark(spvw_specimen *specimen, const spvw_step_kind *kind, uint32_t first,
                    uint32_t end)
{
    uint32_t item = 0;

    spvw_cut_start(specimen);
    for (uint32_t at = 1; at < specimen->end && item < end; at++) {
        spvw_piece *piece = &specimen->pieces[at];
        const uint32_t count = kind->count_items(specimen, piece);

        for (uint32_t index = 0; index < count; index++, item++) {
            if (item >= first && item < end) {
                kind->cut_item(specimen, piece, index);
            }
        }
    }
}
