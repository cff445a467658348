/* Writes the comments of spirv-dis --comment. */
#include "print/comments.h"

#include "grammar/names.h"
#include "parse/operands.h"

enum { SECTION_NONE, SECTION_DEBUG, SECTION_ANNOTATIONS, SECTION_TYPES };

/* A link is a third of the shortest OpDecorate. */
uint64_t spvw_comments_size(uint32_t bound, size_t module_bytes)
{
    return sizeof(uint32_t) * ((uint64_t)bound + module_bytes / 3);
}

void spvw_comments_init(spvw_comments *comments, void *memory, uint32_t bound)
{
    *comments = (spvw_comments){.last_decorations = {memory, bound, 0},
                                .pool = (uint32_t *)memory + bound,
                                .headed_sections = 1u << SECTION_NONE};
}

static uint32_t section_of(uint32_t opcode)
{
    switch (opcode) {
    case SPVW_OP_SOURCE_CONTINUED:
    case SPVW_OP_SOURCE:
    case SPVW_OP_SOURCE_EXTENSION:
    case SPVW_OP_NAME:
    case SPVW_OP_MEMBER_NAME:
    case SPVW_OP_STRING:
    case SPVW_OP_LINE:
    case SPVW_OP_NO_LINE:
    case SPVW_OP_MODULE_PROCESSED:
        return SECTION_DEBUG;
    case SPVW_OP_DECORATE:
    case SPVW_OP_MEMBER_DECORATE:
    case SPVW_OP_GROUP_DECORATE:
    case SPVW_OP_GROUP_MEMBER_DECORATE:
    case SPVW_OP_DECORATE_ID:
    case SPVW_OP_MEMBER_DECORATE_ID_EXT:
    case SPVW_OP_DECORATE_STRING:
    case SPVW_OP_MEMBER_DECORATE_STRING:
        return SECTION_ANNOTATIONS;
    default:
        return spvw_opcode_is_listed_type(opcode) ? SECTION_TYPES : SECTION_NONE;
    }
}

static void start_heading(spvw_printer *printer, const char *title)
{
    spvw_print_char(printer, '\n');
    spvw_print_spaces(printer,
                      (printer->flags & SPVW_PRINT_NO_INDENT) != 0 ? 0 : SPVW_OPCODE_COLUMN);
    spvw_print_text(printer, "; ");
    spvw_print_text(printer, title);
}

void spvw_print_heading(spvw_printer *printer, spvw_comments *comments, const spvw_inst *inst)
{
    static const char titles[][31] = {[SECTION_DEBUG] = "Debug Information",
                                      [SECTION_ANNOTATIONS] = "Annotations",
                                      [SECTION_TYPES] = "Types, variables and constants"};
    const uint32_t section = section_of(inst->opcode);

    if (inst->opcode == SPVW_OP_FUNCTION) {
        spvw_print_text(printer, (printer->flags & SPVW_PRINT_NESTED_INDENT) != 0 ? "\n" : "");
        start_heading(printer, "Function ");
        spvw_print_id_name(printer, inst->result_id);
        spvw_print_char(printer, '\n');
    } else if ((comments->headed_sections >> section & 1) == 0) {
        comments->headed_sections |= 1u << section;
        start_heading(printer, titles[section]);
        spvw_print_char(printer, '\n');
    }
}

static void keep_decoration(spvw_comments *comments, const spvw_inst *inst)
{
    uint32_t *const pool = comments->pool;
    const uint32_t last = spvw_id_table_get(&comments->last_decorations, inst->words[1]);
    const uint32_t added = comments->pool_used + 1;

    memcpy(pool + added, inst->words, inst->word_count * sizeof *pool);
    comments->pool_used = added + inst->word_count;
    pool[added - 1] = last != 0 ? pool[last - 1] : added;
    if (last != 0) {
        pool[last - 1] = added;
    }
    spvw_id_table_set(&comments->last_decorations, inst->words[1], added);
}

bool spvw_comments_take(spvw_comments *comments, const spvw_inst *inst)
{
    if (inst->opcode == SPVW_OP_DECORATE) {
        keep_decoration(comments, inst);
    }
    return inst->opcode == SPVW_OP_NAME ||
           spvw_id_table_get(&comments->last_decorations, inst->result_id) != 0;
}

void spvw_print_comment(spvw_printer *printer, const spvw_comments *comments, const spvw_inst *inst)
{
    enum { DECORATION_WORD = 2 };

    if (inst->opcode == SPVW_OP_NAME) {
        spvw_print_text(printer, " id %");
        spvw_print_decimal(printer, inst->words[1]);
        return;
    }
    const uint32_t last = spvw_id_table_get(&comments->last_decorations, inst->result_id);
    uint32_t at = last;

    do {
        spvw_inst decoration;

        at = comments->pool[at - 1];
        spvw_inst_init(&decoration, comments->pool + at, 0);
        spvw_print_operands_from(printer, &decoration, DECORATION_WORD);
        spvw_print_text(printer, at != last ? "," : "");
    } while (at != last);
}
