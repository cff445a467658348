/* Spells out types, and writes a module's strings so that they stay text. */
#include <string.h>

#include "grammar/generated/declaring.h"
#include "module/members.h"
#include "parse/operands.h"
#include "print/report/reporter.h"

enum { MOST_LEVELS = 8, MOST_MEMBERS = 8, MOST_NAME_BYTES = 64 };

void spvw_text_untrusted_byte(spvw_text *text, char byte)
{
    if (byte < ' ' || byte > '~') {
        spvw_text_string(text, "\\x");
        spvw_text_hex(text, (unsigned char)byte, 2);
    } else {
        spvw_text_char(text, byte);
    }
}

void spvw_text_untrusted(spvw_text *text, spvw_string string, size_t most_bytes)
{
    for (size_t i = 0; i < string.length && i < most_bytes; i++) {
        spvw_text_untrusted_byte(text, spvw_string_at(string, i));
    }
    spvw_text_string(text, string.length > most_bytes ? "..." : "");
}

uint32_t spvw_type_of_subject(const spvw_module *view, spvw_subject subject)
{
    spvw_inst inst;

    if (spvw_module_definition(view, subject.id, &inst) != SPVW_OK) {
        return 0;
    }
    if (subject.member != SPVW_NO_INDEX) {
        return inst.opcode == SPVW_OP_TYPE_STRUCT && subject.member < inst.word_count - 2u
                   ? inst.words[2 + subject.member]
                   : 0;
    }
    return spvw_opcode_declares_type(inst.opcode) ? subject.id : inst.type_id;
}

static void put_id(spvw_text *text, uint32_t id)
{
    spvw_text_char(text, '%');
    spvw_text_decimal(text, id);
}

/* A length that may be specialized is shown as its id. */
static void put_length(spvw_text *text, const spvw_module *view, uint32_t id)
{
    const uint32_t *constant = spvw_find_as(view, id, SPVW_OP_CONSTANT);

    if (constant != NULL && spvw_view_optional(constant, 4, 0) == 0) {
        spvw_text_decimal(text, constant[3]);
    } else {
        put_id(text, id);
    }
}

static void put_number_type(spvw_text *text, const uint32_t *type)
{
    const uint32_t kind = SPVW_FORMAT_KIND(spvw_type_format(type));

    spvw_text_string(text, kind == SPVW_NUMBER_SIGNED                   ? "int"
                           : spvw_view_opcode(type) == SPVW_OP_TYPE_INT ? "uint"
                           : kind == SPVW_NUMBER_BFLOAT16               ? "bfloat"
                                                                        : "float");
    spvw_text_decimal(text, type[2]);
    spvw_text_string(text, kind == SPVW_NUMBER_FLOAT8_E4M3   ? "e4m3"
                           : kind == SPVW_NUMBER_FLOAT8_E5M2 ? "e5m2"
                                                             : "");
}

/* A type that is not spelt with another inside it. */
static void put_leaf(spvw_text *text, const spvw_module *view, uint32_t id)
{
    const uint32_t *type = spvw_view_find(view, id);
    const uint32_t opcode = spvw_view_opcode(type);
    const spvw_string name = spvw_module_name(view, id, SPVW_NO_INDEX);

    if (opcode == SPVW_OP_TYPE_INT || opcode == SPVW_OP_TYPE_FLOAT) {
        put_number_type(text, type);
    } else if (opcode == SPVW_OP_TYPE_STRUCT && name.length != 0) {
        spvw_text_untrusted(text, name, MOST_NAME_BYTES);
    } else if (opcode == SPVW_OP_TYPE_STRUCT) {
        spvw_text_string(text, "struct ");
        put_id(text, id);
    } else if (opcode == SPVW_OP_TYPE_UNTYPED_POINTER_KHR) {
        spvw_text_string(text, "ptr<");
        spvw_text_string(text, spvw_enumerant_name(SPVW_KIND_STORAGE_CLASS, type[2]));
        spvw_text_char(text, '>');
    } else if (spvw_opcode_declares_type(opcode)) {
        const char *word = spvw_opcode_name(opcode) + strlen("OpType");

        spvw_text_char(text, (char)(*word | ('a' - 'A')));
        spvw_text_string(text, word + 1);
    } else {
        put_id(text, id);
    }
}

/* Writes all that stands before the type inside this one, and gives that type; or gives 0. */
static uint32_t open_type(spvw_text *text, const spvw_module *view, const uint32_t *type)
{
    const uint32_t *column;

    switch (spvw_view_opcode(type)) {
    case SPVW_OP_TYPE_VECTOR:
        spvw_text_string(text, "vec");
        spvw_text_decimal(text, type[3]);
        break;
    case SPVW_OP_TYPE_MATRIX:
        spvw_text_string(text, "mat");
        spvw_text_decimal(text, type[3]);
        if ((column = spvw_find_as(view, type[2], SPVW_OP_TYPE_VECTOR)) != NULL) {
            spvw_text_char(text, 'x');
            spvw_text_decimal(text, column[3]);
            type = column;
        }
        break;
    case SPVW_OP_TYPE_POINTER:
        spvw_text_string(text, "ptr<");
        spvw_text_string(text, spvw_enumerant_name(SPVW_KIND_STORAGE_CLASS, type[2]));
        spvw_text_string(text, ", ");
        return type[3];
    case SPVW_OP_TYPE_IMAGE:
        spvw_text_string(text, "image");
        spvw_text_string(text, spvw_enumerant_name(SPVW_KIND_DIM, type[3]));
        break;
    case SPVW_OP_TYPE_SAMPLED_IMAGE:
        spvw_text_string(text, "sampled");
        break;
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
        spvw_text_string(text, "array");
        break;
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        spvw_text_string(text, "vec");
        break;
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
        spvw_text_string(text, "coopmat");
        break;
    case SPVW_OP_TYPE_TENSOR_ARM:
        spvw_text_string(text, "tensor");
        break;
    case SPVW_OP_TYPE_FUNCTION:
        spvw_text_string(text, "function");
        break;
    default:
        return 0;
    }
    spvw_text_char(text, '<');
    return type[2];
}

static void put_image_traits(spvw_text *text, const uint32_t *type)
{
    enum { DEPTH = 4, ARRAYED, MULTISAMPLED, SAMPLED, FORMAT };

    spvw_text_string(text, type[DEPTH] == 1 ? ", depth" : "");
    spvw_text_string(text, type[ARRAYED] != 0 ? ", arrayed" : "");
    spvw_text_string(text, type[MULTISAMPLED] != 0 ? ", multisampled" : "");
    spvw_text_string(text, type[SAMPLED] == 2 ? ", storage" : "");
    if (type[FORMAT] != SPVW_IMAGE_FORMAT_UNKNOWN) {
        spvw_text_string(text, ", ");
        spvw_text_string(text, spvw_enumerant_name(SPVW_KIND_IMAGE_FORMAT, type[FORMAT]));
    }
}

static void close_type(spvw_text *text, const spvw_module *view, const uint32_t *type)
{
    switch (spvw_view_opcode(type)) {
    case SPVW_OP_TYPE_IMAGE:
        put_image_traits(text, type);
        break;
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        spvw_text_string(text, ", ");
        put_length(text, view, type[3]);
        break;
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
        spvw_text_string(text, ", ");
        put_length(text, view, type[4]);
        spvw_text_char(text, 'x');
        put_length(text, view, type[5]);
        break;
    default:
        break;
    }
    spvw_text_char(text, '>');
}

void spvw_text_short_type(spvw_text *text, const spvw_module *view, uint32_t type)
{
    const uint32_t *open[MOST_LEVELS];
    uint32_t depth = 0;

    for (; depth < MOST_LEVELS; depth++) {
        open[depth] = spvw_view_find(view, type);
        const uint32_t inner = open_type(text, view, open[depth]);

        if (inner == 0) {
            break;
        }
        type = inner;
    }
    if (depth < MOST_LEVELS) {
        put_leaf(text, view, type);
    } else {
        put_id(text, type);
    }
    while (depth != 0) {
        close_type(text, view, open[--depth]);
    }
}

static void put_signature(spvw_text *text, const spvw_module *view, const uint32_t *type)
{
    enum { RETURN_TYPE = 2, PARAMETERS };
    const uint32_t count = spvw_view_length(type) - PARAMETERS;

    spvw_text_string(text, "function(");
    for (uint32_t i = 0; i < count && i < MOST_MEMBERS; i++) {
        spvw_text_string(text, i != 0 ? ", " : "");
        spvw_text_short_type(text, view, type[PARAMETERS + i]);
    }
    spvw_text_string(text, count > MOST_MEMBERS ? ", ...) -> " : ") -> ");
    spvw_text_short_type(text, view, type[RETURN_TYPE]);
}

void spvw_text_type(spvw_text *text, const spvw_module *view, uint32_t type)
{
    const uint32_t *structure = spvw_find_as(view, type, SPVW_OP_TYPE_STRUCT);
    const uint32_t *function = spvw_find_as(view, type, SPVW_OP_TYPE_FUNCTION);
    const spvw_string name = spvw_module_name(view, type, SPVW_NO_INDEX);
    spvw_parts members = spvw_members_of(structure);

    if (function != NULL) {
        put_signature(text, view, function);
        return;
    }
    if (structure == NULL) {
        spvw_text_short_type(text, view, type);
        return;
    }
    spvw_text_string(text, name.length != 0 ? "" : "struct");
    spvw_text_untrusted(text, name, MOST_NAME_BYTES);
    spvw_text_string(text, " {");
    for (uint32_t member; (member = spvw_parts_next(view, &members)) != 0;) {
        spvw_text_string(text, members.index != 0 ? ", " : "");
        if (members.index == MOST_MEMBERS) {
            spvw_text_string(text, "...");
            break;
        }
        spvw_text_short_type(text, view, member);
    }
    spvw_text_char(text, '}');
}
