/* Turns strings, types and constants into short text. */
#include "describe.h"

#include <assert.h>
#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LABEL_SIZE = 64, TYPE_DEPTH = 8, TYPE_PART_SIZE = 80 };
enum { TYPE_SIZE = (TYPE_DEPTH + 1) * (TYPE_PART_SIZE + 1) };

void describe_string(sheet *out, const char *key, spvw_string string)
{
    char *text = reallocate(NULL, string.length + 1);

    spvw_string_copy(string, text, string.length + 1);
    sheet_text(out, key, text);
    free(text);
}

/* Copies a string, or its first whole characters and "...". */
static void copy_label(spvw_string string, char label[LABEL_SIZE])
{
    size_t end = LABEL_SIZE - sizeof "...";

    if (spvw_string_copy(string, label, LABEL_SIZE) >= LABEL_SIZE) {
        while ((label[end] & 0xC0) == 0x80) {
            end--;
        }
        memcpy(label + end, "...", sizeof "...");
    }
}

void describe_label(sheet *out, const char *key, spvw_string string)
{
    char label[LABEL_SIZE];

    copy_label(string, label);
    sheet_text(out, key, label);
}

static const char *number_name(uint32_t kind)
{
    switch (kind) {
    case SPVW_NUMBER_UNSIGNED:
        return "uint";
    case SPVW_NUMBER_SIGNED:
        return "int";
    case SPVW_NUMBER_BFLOAT16:
        return "bfloat";
    case SPVW_NUMBER_FLOAT8_E4M3:
        return "e4m3_float";
    case SPVW_NUMBER_FLOAT8_E5M2:
        return "e5m2_float";
    default:
        return "float";
    }
}

static void write_named_type(const char *keyword, uint32_t id, spvw_string name, char *part)
{
    char label[LABEL_SIZE];

    copy_label(name, label);
    if (name.length == 0) {
        snprintf(label, sizeof label, "%%%" PRIu32, id);
    }
    snprintf(part, TYPE_PART_SIZE, "%s %s", keyword, label);
}

/* Writes a type up to where its element goes, such as "array<4, ". */
static void write_type_part(const spvw_module *view, const spvw_type *type, char *part)
{
    switch (type->opcode) {
    case SPVW_OP_TYPE_INT:
    case SPVW_OP_TYPE_FLOAT:
        snprintf(part, TYPE_PART_SIZE, "%s%" PRIu32, number_name(type->as.number.kind),
                 type->as.number.width);
        break;
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_MATRIX:
        snprintf(part, TYPE_PART_SIZE, "%s%" PRIu32 "<",
                 type->opcode == SPVW_OP_TYPE_VECTOR ? "vec" : "mat",
                 type->as.sequence.length.value);
        break;
    case SPVW_OP_TYPE_ARRAY: {
        const uint32_t length = type->as.sequence.length.value;

        snprintf(part, TYPE_PART_SIZE, "array<%s%" PRIu32 ", ", length != 0 ? "" : "%",
                 length != 0 ? length : type->as.sequence.length_id);
        break;
    }
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
        snprintf(part, TYPE_PART_SIZE, "array<");
        break;
    case SPVW_OP_TYPE_POINTER:
        snprintf(part, TYPE_PART_SIZE, "pointer<%s, ",
                 spvw_enumerant_name(SPVW_KIND_STORAGE_CLASS, type->as.pointer.storage_class));
        break;
    case SPVW_OP_TYPE_IMAGE:
        snprintf(part, TYPE_PART_SIZE, "Image%s%s%s<",
                 spvw_enumerant_name(SPVW_KIND_DIM, type->as.image.dim),
                 type->as.image.multisampled != 0 ? "MS" : "",
                 type->as.image.arrayed != 0 ? "Array" : "");
        break;
    case SPVW_OP_TYPE_STRUCT:
        write_named_type("struct", type->id, spvw_module_name(view, type->id, SPVW_NO_INDEX), part);
        break;
    case SPVW_OP_TYPE_OPAQUE:
        write_named_type("opaque", type->id, type->as.opaque.name, part);
        break;
    default:
        snprintf(part, TYPE_PART_SIZE, "%s%s", spvw_opcode_name(type->opcode) + strlen("OpType"),
                 type->element_id != 0 ? "<" : "");
        break;
    }
}

/* Writes at most TYPE_SIZE bytes, and returns how many, with the NUL. */
static size_t write_type(const spvw_module *view, uint32_t id, char *text)
{
    size_t length = 0;
    size_t depth = 0;

    for (; id != 0; depth++) {
        spvw_type type;

        if (depth == TYPE_DEPTH || spvw_module_type(view, id, &type) != SPVW_OK) {
            snprintf(text + length, TYPE_PART_SIZE, "%%%" PRIu32, id);
            id = 0;
        } else {
            write_type_part(view, &type, text + length);
            id = type.element_id;
        }
        length += strlen(text + length);
    }
    for (; depth > 1; depth--) {
        text[length++] = '>';
    }
    text[length] = '\0';
    return length + 1;
}

type_texts type_texts_for(const spvw_module *view)
{
    return (type_texts){.view = view,
                        .starts = allocate_zeros(spvw_module_header(view)->bound, sizeof(size_t))};
}

void type_texts_free(type_texts *types)
{
    free(types->starts);
    free(types->pool);
}

void describe_type(sheet *out, const char *key, type_texts *types, uint32_t id)
{
    assert(id < spvw_module_header(types->view)->bound);
    if (id != 0 && types->starts[id] == 0) {
        if (types->pool_size - types->pool_used < TYPE_SIZE) {
            types->pool_size = 2 * types->pool_size + TYPE_SIZE;
            types->pool = reallocate(types->pool, types->pool_size);
        }
        types->starts[id] = 1 + types->pool_used;
        types->pool_used += write_type(types->view, id, types->pool + types->pool_used);
    }
    sheet_text(out, key, id != 0 ? types->pool + types->starts[id] - 1 : NULL);
}

/* With the fewest digits that give the same float back. JSON has no infinity or NaN. */
static void describe_float(sheet *out, const char *key, double value, bool is_double)
{
    char text[32];

    if (!(value >= -DBL_MAX && value <= DBL_MAX)) {
        sheet_text(out, key, value > 0 ? "inf" : value < 0 ? "-inf" : "nan");
        return;
    }
    for (int digits = 6; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((is_double ? strtod(text, NULL) : strtof(text, NULL)) == value) {
            break;
        }
    }
    sheet_literal(out, key, text);
}

void describe_constant(sheet *out, const char *key, const spvw_constant *constant)
{
    const uint32_t words[] = {(uint32_t)constant->bits, (uint32_t)(constant->bits >> 32)};
    const spvw_number number = {words, SPVW_FORMAT_WIDTH(constant->format),
                                SPVW_FORMAT_KIND(constant->format)};
    char text[32];
    double real;

    if (constant->kind == SPVW_CONSTANT_BOOL) {
        sheet_literal(out, key, constant->bits != 0 ? "true" : "false");
    } else if (constant->kind != SPVW_CONSTANT_NUMBER) {
        sheet_literal(out, key, NULL);
    } else if (spvw_number_to_double(number, &real)) {
        describe_float(out, key, real, number.width == 64);
    } else if (number.kind == SPVW_NUMBER_SIGNED) {
        snprintf(text, sizeof text, "%" PRId64, (int64_t)constant->bits);
        sheet_literal(out, key, text);
    } else {
        snprintf(text, sizeof text, "%" PRIu64, constant->bits);
        sheet_literal(out, key, number.kind == SPVW_NUMBER_UNSIGNED ? text : NULL);
    }
}
