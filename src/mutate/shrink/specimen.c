/* Indexes a module for shrinking. */
#include "mutate/shrink/specimen.h"

#include <string.h>

#include "grammar/tables.h"
#include "mutate/catalog.h"

typedef struct indexer {
    spvw_specimen *specimen;
    spvw_piece *function, *label; /* that are open, or NULL */
} indexer;

static bool is_debug(const spvw_inst *inst, uint32_t place)
{
    return (place >= SPVW_PLACE_SOURCE && place <= SPVW_PLACE_PROCESSED) ||
           place == SPVW_PLACE_LINE || spvw_ext_set_is_non_semantic(inst->ext_set) ||
           inst->ext_set == SPVW_EXT_SET_DEBUG || inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG;
}

static void flag_uses(spvw_specimen *specimen, const spvw_inst *inst)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (operand.kind != SPVW_KIND_ID_RESULT &&
            spvw_kind_category(operand.kind) == SPVW_CATEGORY_ID) {
            specimen->word_flags[inst->word_offset + operand.first_word] = SPVW_WORD_IS_USE;
        }
    }
}

static void close_piece(spvw_piece **open, uint32_t end)
{
    if (*open != NULL) {
        (*open)->end = end;
        *open = NULL;
    }
}

static spvw_flow add_piece(void *user, const spvw_inst *inst)
{
    indexer *state = user;
    spvw_specimen *specimen = state->specimen;
    const uint32_t at = specimen->end++;
    const uint32_t place = spvw_catalog_places[inst->opcode];
    spvw_piece *piece = &specimen->pieces[at];

    *piece = (spvw_piece){.offset = inst->word_offset,
                          .opcode = inst->opcode,
                          .word_count = inst->word_count,
                          .place = (uint8_t)place,
                          .result_word = (uint8_t)((inst->type_id != 0) + (inst->result_id != 0)),
                          .is_debug = is_debug(inst, place)};
    if (place == SPVW_PLACE_FUNCTION || place == SPVW_PLACE_GRAPH) {
        specimen->first_function = specimen->first_function != 0 ? specimen->first_function : at;
        state->function = piece;
    } else if (state->function == NULL) {
        piece->place = (uint8_t)(place < SPVW_PLACE_GLOBAL ? place : SPVW_PLACE_GLOBAL);
    } else if (place == SPVW_PLACE_FUNCTION_END || place == SPVW_PLACE_GRAPH_END) {
        close_piece(&state->function, at);
    } else if (place == SPVW_PLACE_LABEL) {
        state->label = piece;
    } else if (spvw_piece_is_terminator(piece)) {
        close_piece(&state->label, at);
    }
    if (inst->opcode == SPVW_OP_MEMORY_MODEL) {
        specimen->has_physical_pointers = inst->words[1] == SPVW_ADDRESSING_MODEL_PHYSICAL32 ||
                                          inst->words[1] == SPVW_ADDRESSING_MODEL_PHYSICAL64;
    }
    if (inst->result_id != 0) {
        specimen->definitions[inst->result_id] = at;
    }
    flag_uses(specimen, inst);
    return SPVW_CONTINUE;
}

static void mark_operands_live(const spvw_specimen *specimen, const spvw_piece *piece,
                               uint32_t first_word)
{
    for (uint32_t word = first_word; word < piece->word_count; word++) {
        if (spvw_piece_uses(specimen, piece, word) && !spvw_piece_only_lists(piece, word)) {
            spvw_piece_operand(specimen, piece, word)->is_live = true;
        }
    }
}

/* The second sweep is for what a pointer leads to, where a structure names the pointer first. */
static void mark_live(const spvw_specimen *specimen)
{
    for (int sweep = 0; sweep < 2; sweep++) {
        for (uint32_t at = specimen->end; --at != 0;) {
            const spvw_piece *piece = &specimen->pieces[at];

            if (piece->place == SPVW_PLACE_ANNOTATION) {
                if (spvw_piece_operand(specimen, piece, 1)->is_live) {
                    mark_operands_live(specimen, piece, 2);
                }
            } else if (piece->is_live ||
                       (!piece->is_debug && piece->opcode != SPVW_OP_TYPE_FORWARD_POINTER &&
                        (at >= specimen->first_function || piece->result_word == 0))) {
                mark_operands_live(specimen, piece, 1);
            }
        }
    }
}

void spvw_specimen_index(spvw_specimen *specimen, const spvw_options *options, void *scratch,
                         size_t scratch_size)
{
    indexer state = {.specimen = specimen};
    const spvw_visitor visitor = {sizeof visitor, &state, NULL, add_piece};

    memset(specimen->word_flags, 0, specimen->word_count);
    specimen->pieces[0] = (spvw_piece){0};
    specimen->end = 1;
    specimen->first_function = 0;
    specimen->has_physical_pointers = false;
    if (spvw_read(specimen->words, specimen->word_count * sizeof(uint32_t), options, &visitor,
                  scratch, scratch_size, NULL) != SPVW_OK) {
        specimen->end = 1; /* leaves nothing to cut */
    }
    if (specimen->first_function == 0) {
        specimen->first_function = specimen->end;
    }
    mark_live(specimen);
}
