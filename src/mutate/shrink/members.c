/* Removes members of structures, and renumbers what names the others. */
#include "mutate/shrink/cut.h"

enum { FIRST_MEMBER_WORD = 2, FIRST_CONSTITUENT_WORD = 3, VALUE_WORD = 3, POINTEE_WORD = 3 };

static uint32_t count_members(const spvw_specimen *specimen, const spvw_piece *piece)
{
    (void)specimen;
    return piece->opcode == SPVW_OP_TYPE_STRUCT ? piece->word_count - (uint32_t)FIRST_MEMBER_WORD
                                                : 0;
}

static void cut_member(spvw_specimen *specimen, spvw_piece *piece, uint32_t index)
{
    spvw_cut_words(specimen, piece, FIRST_MEMBER_WORD + index, FIRST_MEMBER_WORD + index + 1);
    specimen->cuts_members = true;
}

const spvw_step_kind spvw_step_members = {count_members, cut_member};

/* The output is not yet in use, so each member's new number lies there, at the member's offset. */
static void renumber(const spvw_specimen *specimen, const spvw_piece *structure)
{
    uint32_t number = 0;

    for (uint32_t word = FIRST_MEMBER_WORD; word < structure->word_count; word++) {
        specimen->output[structure->offset + word] =
            spvw_piece_uses(specimen, structure, word) ? number++ : SPVW_NO_INDEX;
    }
}

/* SPVW_NO_INDEX for a member that is cut. */
static uint32_t new_number(const spvw_specimen *specimen, const spvw_piece *type, uint32_t member)
{
    return member < count_members(specimen, type)
               ? specimen->output[type->offset + FIRST_MEMBER_WORD + member]
               : member;
}

static const spvw_piece *part_of(const spvw_specimen *specimen, const spvw_piece *type,
                                 uint32_t index)
{
    const uint32_t member = index < count_members(specimen, type) ? index : 0;

    return spvw_piece_operand(specimen, type, FIRST_MEMBER_WORD + member);
}

static const spvw_piece *type_of_operand(const spvw_specimen *specimen, const spvw_piece *piece,
                                         uint32_t word)
{
    return spvw_piece_type(specimen, spvw_piece_operand(specimen, piece, word));
}

static const spvw_piece *pointee_of_operand(const spvw_specimen *specimen, const spvw_piece *piece,
                                            uint32_t word)
{
    return spvw_piece_operand(specimen, type_of_operand(specimen, piece, word), POINTEE_WORD);
}

/* The id of a constant like `old` with this value. It is looked for once, and made if need be. */
static uint32_t index_constant(spvw_specimen *specimen, const spvw_piece *old, uint32_t value)
{
    spvw_new_index wanted = {spvw_piece_word(specimen, old, 1), value, 0};

    for (uint32_t i = 0; i < specimen->new_index_count; i++) {
        if (specimen->new_indexes[i].type == wanted.type &&
            specimen->new_indexes[i].value == value) {
            return specimen->new_indexes[i].id;
        }
    }
    if (specimen->new_index_count == SPVW_MOST_NEW_INDEXES ||
        specimen->bound == specimen->id_limit) {
        specimen->is_abandoned = true;
        return 0;
    }
    for (uint32_t at = 1; at < specimen->first_function && wanted.id == 0; at++) {
        const spvw_piece *piece = &specimen->pieces[at];

        if ((piece->opcode == SPVW_OP_CONSTANT || piece->opcode == SPVW_OP_CONSTANT_NULL) &&
            spvw_piece_word(specimen, piece, 1) == wanted.type &&
            spvw_piece_word(specimen, piece, VALUE_WORD) == value) {
            wanted.id = spvw_piece_result(specimen, piece);
        }
    }
    wanted.id = wanted.id != 0 ? wanted.id : specimen->bound++;
    specimen->new_indexes[specimen->new_index_count++] = wanted;
    return wanted.id;
}

/* Follows the indexes from `first` up to `end` into `type`. They are ids or literals. */
static void follow_path(spvw_specimen *specimen, spvw_piece *piece, const spvw_piece *type,
                        uint32_t first, uint32_t end)
{
    for (uint32_t word = first; word < end && word < piece->word_count; word++) {
        const bool is_id = spvw_piece_uses(specimen, piece, word);
        const spvw_piece *constant = spvw_piece_operand(specimen, piece, word);
        const uint32_t index = is_id ? spvw_piece_word(specimen, constant, VALUE_WORD)
                                     : spvw_piece_word(specimen, piece, word);
        const uint32_t number = new_number(specimen, type, index);

        if (number != index && number == SPVW_NO_INDEX) {
            spvw_cut_drop(specimen, piece);
            return;
        }
        if (number != index) {
            specimen->edited[piece->offset + word] =
                is_id ? index_constant(specimen, constant, number) : number;
        }
        type = part_of(specimen, type, index);
    }
}

static void follow_constituents(spvw_specimen *specimen, const spvw_piece *piece)
{
    const spvw_piece *type = spvw_piece_type(specimen, piece);

    for (uint32_t word = FIRST_CONSTITUENT_WORD; word < piece->word_count; word++) {
        if (new_number(specimen, type, word - FIRST_CONSTITUENT_WORD) == SPVW_NO_INDEX) {
            spvw_cut_words(specimen, piece, word, word + 1);
        }
    }
}

static void follow(spvw_specimen *specimen, spvw_piece *piece)
{
    switch (piece->opcode) {
    case SPVW_OP_MEMBER_NAME:
    case SPVW_OP_MEMBER_DECORATE:
    case SPVW_OP_MEMBER_DECORATE_STRING:
    case SPVW_OP_MEMBER_DECORATE_ID_EXT:
        follow_path(specimen, piece, spvw_piece_operand(specimen, piece, 1), 2, 3);
        break;
    case SPVW_OP_CONSTANT_COMPOSITE:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE:
    case SPVW_OP_COMPOSITE_CONSTRUCT:
        follow_constituents(specimen, piece);
        break;
    case SPVW_OP_COMPOSITE_EXTRACT:
        follow_path(specimen, piece, type_of_operand(specimen, piece, 3), 4, UINT32_MAX);
        break;
    case SPVW_OP_COMPOSITE_INSERT:
        follow_path(specimen, piece, type_of_operand(specimen, piece, 4), 5, UINT32_MAX);
        break;
    case SPVW_OP_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_ACCESS_CHAIN:
    case SPVW_OP_ARRAY_LENGTH:
        follow_path(specimen, piece, pointee_of_operand(specimen, piece, 3), 4, UINT32_MAX);
        break;
    case SPVW_OP_PTR_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_PTR_ACCESS_CHAIN:
        follow_path(specimen, piece, pointee_of_operand(specimen, piece, 3), 5, UINT32_MAX);
        break;
    case SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_ARRAY_LENGTH_KHR:
        follow_path(specimen, piece, spvw_piece_operand(specimen, piece, 3), 5, UINT32_MAX);
        break;
    case SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_PTR_ACCESS_CHAIN_KHR:
        follow_path(specimen, piece, spvw_piece_operand(specimen, piece, 3), 6, UINT32_MAX);
        break;
    default:
        break;
    }
}

void spvw_cut_follow_members(spvw_specimen *specimen)
{
    for (uint32_t at = 1; at < specimen->end; at++) {
        if (specimen->pieces[at].opcode == SPVW_OP_TYPE_STRUCT) {
            renumber(specimen, &specimen->pieces[at]);
        }
    }
    for (uint32_t at = 1; at < specimen->end; at++) {
        follow(specimen, &specimen->pieces[at]);
    }
}
