/* Turns a spvw_error into a sentence.
 *
 * The template is the code's, from src/gen/codes, unless the error carries its own. Its fields,
 * in braces, are those in `fields` below. */
#include "print/error.h"

#include <string.h>

#include "grammar/names.h"
#include "parse/rule.h"
#include "print/needs.h"

typedef struct code_row {
    uint16_t code;
    uint16_t name;
    uint16_t message;
} code_row;

#include "print/generated/codes.inc"

static const code_row *find_row(uint32_t code)
{
    for (size_t i = 0; i < sizeof code_rows / sizeof code_rows[0]; i++) {
        if (code_rows[i].code == code) {
            return &code_rows[i];
        }
    }
    return NULL;
}

const char *spvw_code_name(uint32_t code)
{
    const code_row *row = find_row(code);

    return row != NULL ? &code_text[row->name] : NULL;
}

static const char *rule_part(const spvw_error *error, spvw_rule_part part)
{
    if (error->code == SPVW_CODE_NONE || !spvw_is_rule(error->internal.message)) {
        return NULL;
    }
    const char *text = spvw_rule_text(error->internal.message, part);

    return *text != '\0' ? text : NULL;
}

const char *spvw_error_rule(const spvw_error *error)
{
    return rule_part(error, SPVW_RULES_NAME);
}

const char *spvw_error_vuid(const spvw_error *error)
{
    return error->internal.gate == 0 ? rule_part(error, SPVW_RULES_VUID) : NULL;
}

static void put_name_or_number(spvw_text *text, const char *name, uint32_t number)
{
    if (name != NULL) {
        spvw_text_string(text, name);
    } else {
        spvw_text_decimal(text, number);
    }
}

static void put_id(spvw_text *text, uint32_t id)
{
    spvw_text_char(text, '%');
    spvw_text_decimal(text, id);
}

static void put_version(spvw_text *text, uint32_t version)
{
    spvw_text_decimal(text, version >> 16);
    spvw_text_char(text, '.');
    spvw_text_decimal(text, version >> 8 & 0xFF);
}

/* "OpLoad", "OpExtInst Sqrt" or "opcode 9999". */
static void field_inst(spvw_text *text, const spvw_error *error)
{
    const char *name = spvw_opcode_name(error->opcode);

    spvw_text_string(text, name == NULL ? "opcode " : "");
    put_name_or_number(text, name, error->opcode);
    if (error->internal.ext_entry != 0) {
        spvw_text_char(text, ' ');
        spvw_text_string(text, spvw_entry_name(error->internal.ext_entry));
    }
}

/* "OpLoad's Pointer", or "OpLoad's Aligned parameter". */
static void field_operand(spvw_text *text, const spvw_error *error)
{
    const uint16_t entry = error->internal.entry;
    const spvw_operand_spec spec = {error->kind, 0, {entry, error->internal.slot}};
    const char *name = spvw_operand_spec_name(&spec);

    field_inst(text, error);
    if (error->operand_index == SPVW_NO_INDEX) {
        return;
    }
    spvw_text_string(text, "'s ");
    if (entry != 0 && entry != error->internal.ext_entry &&
        entry != spvw_item_find(SPVW_SPACE_OPCODES, error->opcode).entry) {
        spvw_text_string(text, spvw_entry_name(entry));
        name = " parameter";
    } else if (name == NULL ||
               (spvw_kind_is_id(error->kind) && name == spvw_kind_name(error->kind))) {
        name = "id operand";
    }
    spvw_text_string(text, name);
}

/* `value` as its kind is written: "%91", "Uniform" or "7". */
static void field_value(spvw_text *text, const spvw_error *error)
{
    if (spvw_kind_is_id(error->kind)) {
        put_id(text, error->value);
    } else if (error->kind == SPVW_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER) {
        put_name_or_number(text, spvw_opcode_name(error->value), error->value);
    } else {
        put_name_or_number(text, spvw_enumerant_name(error->kind, error->value), error->value);
    }
}

static void field_hex(spvw_text *text, const spvw_error *error)
{
    spvw_text_string(text, "0x");
    spvw_text_hex(text, error->value, error->value > 0xFF ? 8 : 2);
}

static void field_version(spvw_text *text, const spvw_error *error)
{
    put_version(text, error->value);
}

static void field_kind(spvw_text *text, const spvw_error *error)
{
    const bool opcode = error->kind == SPVW_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER;

    put_name_or_number(text, opcode ? "opcode" : spvw_kind_name(error->kind), error->kind);
}

static void field_expected(spvw_text *text, const spvw_error *error)
{
    spvw_text_decimal(text, error->expected);
}

static void field_expected_id(spvw_text *text, const spvw_error *error)
{
    put_id(text, error->expected);
}

static void field_expected_opcode(spvw_text *text, const spvw_error *error)
{
    put_name_or_number(text, spvw_opcode_name(error->expected), error->expected);
}

static void field_expected_version(spvw_text *text, const spvw_error *error)
{
    put_version(text, error->expected);
}

static void field_needed(spvw_text *text, const spvw_error *error)
{
    spvw_text_decimal(text, error->needed_bytes);
}

static void put_signed(spvw_text *text, uint32_t number)
{
    spvw_text_string(text, number > INT32_MAX ? "-" : "");
    spvw_text_decimal(text, number > INT32_MAX ? 0 - number : number);
}

static void field_signed_needed(spvw_text *text, const spvw_error *error)
{
    put_signed(text, (uint32_t)error->needed_bytes);
}

static void field_signed_expected(spvw_text *text, const spvw_error *error)
{
    put_signed(text, error->expected);
}

/* The name of a device's feature or limit, which is in `text`. */
static void field_lacking(spvw_text *text, const spvw_error *error)
{
    for (size_t i = 0; i < sizeof error->text && error->text[i] != '\0'; i++) {
        spvw_text_char(text, error->text[i]);
    }
}

static void field_operand_word(spvw_text *text, const spvw_error *error)
{
    spvw_text_decimal(text, error->operand_word);
}

static void field_text(spvw_text *text, const spvw_error *error)
{
    spvw_text_quoted(text, error->text, sizeof error->text);
}

/* "OpTypeStruct's member 2", or any other instruction. */
static void field_member(spvw_text *text, const spvw_error *error)
{
    field_inst(text, error);
    if (error->operand_word >= 2) {
        spvw_text_string(text, "'s member ");
        spvw_text_decimal(text, error->operand_word - 2u);
    }
}

/* The flag in `text`, if there is one, and what it stands for in Vulkan. */
static void field_remedy(spvw_text *text, const spvw_error *error)
{
    static const struct {
        char flag[36], feature[48];
    } remedies[] = {
        {"--relax-block-layout", "VK_KHR_relaxed_block_layout"},
        {"--uniform-buffer-standard-layout", "uniformBufferStandardLayout"},
        {"--scalar-block-layout", "scalarBlockLayout"},
        {"--workgroup-scalar-block-layout", "workgroupMemoryExplicitLayoutScalarBlockLayout"},
    };

    for (size_t i = 0; i < sizeof remedies / sizeof remedies[0]; i++) {
        if (memcmp(error->text, remedies[i].flag, strlen(remedies[i].flag) + 1) == 0) {
            spvw_text_string(text, "; ");
            spvw_text_string(text, remedies[i].flag);
            spvw_text_string(text, " allows it, for a device with ");
            spvw_text_string(text, remedies[i].feature);
        }
    }
}

/* A place in a listing. */
static void field_place(spvw_text *text, const spvw_error *error)
{
    spvw_text_string(text, "line ");
    spvw_text_decimal(text, error->expected);
    spvw_text_string(text, ", column ");
    spvw_text_decimal(text, error->value);
    spvw_text_string(text, ": ");
}

/* The assembler's guess at a misspelt name: one of the grammar's, or what follows `text`'s NUL. */
static void field_nearest(spvw_text *text, const spvw_error *error)
{
    const size_t next = strlen(error->text) + 1;
    const char *name = next < sizeof error->text ? &error->text[next] : "";

    if (error->internal.gate != 0) {
        name = &spvw_name_text[spvw_named_values[error->internal.gate - 1].name];
        name += error->kind == SPVW_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER ? strlen("Op") : 0;
    }
    if (*name != '\0') {
        spvw_text_string(text, "; did you mean ");
        spvw_text_string(text, name);
        spvw_text_char(text, '?');
    }
}

static void field_grammar(spvw_text *text, const spvw_error *error)
{
    (void)error;
    spvw_text_string(text, "the grammar of SPIR-V ");
    put_version(text, SPVW_SPIRV_VERSION);
    spvw_text_string(text, " revision ");
    spvw_text_decimal(text, SPVW_SPIRV_REVISION);
    spvw_text_string(text, " (SPIRV-Headers " SPVW_HEADERS_RELEASE ")");
}

static const struct {
    char name[24];
    void (*put)(spvw_text *text, const spvw_error *error);
} fields[] = {
    {"{inst}", field_inst},
    {"{operand}", field_operand},
    {"{operand-word}", field_operand_word},
    {"{value}", field_value},
    {"{hex}", field_hex},
    {"{version}", field_version},
    {"{kind}", field_kind},
    {"{expected}", field_expected},
    {"{expected-id}", field_expected_id},
    {"{expected-opcode}", field_expected_opcode},
    {"{expected-version}", field_expected_version},
    {"{needs}", spvw_text_needs},
    {"{needed}", field_needed},
    {"{signed-needed}", field_signed_needed},
    {"{signed-expected}", field_signed_expected},
    {"{lacking}", field_lacking},
    {"{text}", field_text},
    {"{member}", field_member},
    {"{remedy}", field_remedy},
    {"{place}", field_place},
    {"{nearest}", field_nearest},
    {"{grammar}", field_grammar},
};

const char *spvw_error_expand(spvw_text *text, const spvw_error *error, const char *rest)
{
    for (size_t i = 0; *rest == '{' && i < sizeof fields / sizeof fields[0]; i++) {
        const size_t length = strlen(fields[i].name);

        if (strlen(rest) >= length && memcmp(rest, fields[i].name, length) == 0) {
            fields[i].put(text, error);
            return rest + length;
        }
    }
    spvw_text_char(text, *rest);
    return rest + 1;
}

const char *spvw_error_template(const spvw_error *error)
{
    const code_row *row = find_row(error->code);

    if (row == NULL) {
        return error->status == SPVW_STOPPED ? "a callback stopped the walk" : "no error";
    }
    if (spvw_is_rule(error->internal.message)) {
        return spvw_rule_text(error->internal.message, SPVW_RULES_MESSAGE);
    }
    return error->internal.message != NULL ? error->internal.message : &code_text[row->message];
}

size_t spvw_error_format(const spvw_error *error, char *buffer, size_t buffer_size)
{
    spvw_text text = {buffer, buffer_size, 0};

    for (const char *rest = spvw_error_template(error); *rest != '\0';) {
        rest = spvw_error_expand(&text, error, rest);
    }
    return spvw_text_finish(&text);
}
