/* The grammar level's rules, either side of each boundary, and their messages. */
#include <stdio.h>

#include "support.h"

#define INT(width, sign) "%t = OpTypeInt " #width " " #sign " "
#define SWITCH_ON(type) type "%v = OpUndef %t >> OpSwitch %v %a "
#define IMPORT(name) "%s = OpExtInstImport \"" name "\" %t = OpTypeVoid >> %r = OpExtInst %t %s "

static const struct {
    const char *text;
    spvw_code code;
} rules[] = {
    {INT(7, 1) "%c = OpConstant %t !0xFFFFFFC0", SPVW_CODE_NONE},
    {INT(7, 1) ">> %c = OpConstant %t !0x40", SPVW_CODE_LITERAL_EXTENSION},
    {INT(7, 0) "%c = OpConstant %t !0x7F", SPVW_CODE_NONE},
    {INT(7, 0) ">> %c = OpConstant %t !0x80", SPVW_CODE_LITERAL_EXTENSION},
    {INT(33, 1) "%c = OpConstant %t !0 !0xFFFFFFFF", SPVW_CODE_NONE},
    {INT(33, 1) ">> %c = OpConstant %t !0 !1", SPVW_CODE_LITERAL_EXTENSION},
    {INT(64, 0) ">> %c = OpConstant %t !0", SPVW_CODE_MISSING_OPERAND},
    {INT(32, 0) ">> %c = OpConstant %t !0 !0", SPVW_CODE_EXTRA_OPERAND},
    {INT(128, 0) "%c = OpSpecConstant %t !1 !2 !3 !4", SPVW_CODE_NONE},
    {INT(0, 0) ">> %c = OpConstant %t !0", SPVW_CODE_LITERAL_TYPE},
    {INT(2097184, 0) ">> %c = OpConstant %t !0", SPVW_CODE_MISSING_OPERAND},
    {INT(4294967295, 0) ">> %c = OpConstant %t !0", SPVW_CODE_MISSING_OPERAND},
    {"%t = OpTypeFloat 16 >> %c = OpConstant %t !0xFFFF8000", SPVW_CODE_LITERAL_EXTENSION},
    {"%t = OpTypeFloat 8 Float8E4M3EXT %c = OpConstant %t !0xFF", SPVW_CODE_NONE},
    {"%t = OpTypeBool >> %c = OpConstant %t !0", SPVW_CODE_LITERAL_TYPE},
    {INT(32, 0) "%v = OpUndef %t >> %c = OpConstant %v !0", SPVW_CODE_LITERAL_TYPE},
    {SWITCH_ON(INT(64, 1)) "!1 !2 %a", SPVW_CODE_NONE},
    {SWITCH_ON(INT(8, 1)) "!0xFFFFFFFF %a", SPVW_CODE_NONE},
    {SWITCH_ON(INT(8, 1)) "!0xFF %a", SPVW_CODE_LITERAL_EXTENSION},
    {SWITCH_ON(INT(0, 0)) "!3", SPVW_CODE_SWITCH_SELECTOR},
    {SWITCH_ON("%t = OpTypeFloat 32 ") "!1 %a", SPVW_CODE_SWITCH_SELECTOR},
    {INT(32, 0) ">> OpSwitch %t %a !1 %a", SPVW_CODE_SWITCH_SELECTOR},
    {">> OpBranchConditional %a %a %a 1", SPVW_CODE_BRANCH_WEIGHTS},
    {"OpBranchConditional %a %a %a 1 2", SPVW_CODE_NONE},
    {"OpCopyMemory %a %a Aligned 4 Aligned|MakePointerVisible 4 %a", SPVW_CODE_NONE},
    {">> OpCopyMemory %a %a Aligned 4 Aligned|MakePointerVisible !4", SPVW_CODE_MISSING_OPERAND},
    {IMPORT("GLSL.std.450") "!13 %t %t", SPVW_CODE_EXTRA_OPERAND},
    {IMPORT("GLSL.std.450") "!82", SPVW_CODE_UNKNOWN_EXT_INST},
    {IMPORT("NonSemantic.Shader.DebugInfo.100") "DebugInfoNone %t %t", SPVW_CODE_NONE},
    {IMPORT("NonSemantic.Shader.DebugInfo.100") "!23", SPVW_CODE_MISSING_OPERAND},
    {IMPORT("NonSemantic.Shader.DebugInfo.100") "!9999 %t", SPVW_CODE_NONE},
    {IMPORT("NonSemantic.New") "!1 !0", SPVW_CODE_ID_ZERO},
    {"%t = OpTypeVoid >> %r = OpExtInst %t %t !1", SPVW_CODE_EXT_SET_NOT_IMPORTED},
    {">> !0x6000B %s \"GLSL.std.460\"", SPVW_CODE_UNKNOWN_IMPORT},
    {">> !0x7000B %s \"NonSemantic.New\" %s", SPVW_CODE_EXTRA_OPERAND},
    {"OpName %a \"\xC2\x80 \xE0\xA0\x80 \xED\x9F\xBF \xF0\x90\x80\x80 \xF4\x8F\xBF\xBF\"",
     SPVW_CODE_NONE},
    {">> OpName %a \"\xC1\xBF\"", SPVW_CODE_STRING_NOT_UTF8},
    {">> OpName %a \"\xE0\x9F\xBF\"", SPVW_CODE_STRING_NOT_UTF8},
    {">> OpName %a \"\xED\xA0\x80\"", SPVW_CODE_STRING_NOT_UTF8},
    {">> OpName %a \"\xF0\x8F\xBF\xBF\"", SPVW_CODE_STRING_NOT_UTF8},
    {">> OpName %a \"\xF4\x90\x80\x80\"", SPVW_CODE_STRING_NOT_UTF8},
    {">> OpName %a \"abcdef\xE2\x82\"", SPVW_CODE_STRING_NOT_UTF8},
    {">> OpName %a !0x00410041", SPVW_CODE_STRING_PADDING},
    {">> OpName %a !0x636261 !0", SPVW_CODE_EXTRA_OPERAND},
    {".version 1.7", SPVW_CODE_UNKNOWN_VERSION},
    {".version 0.9", SPVW_CODE_UNKNOWN_VERSION},
    {".bound 4194304", SPVW_CODE_BOUND_TOO_LARGE},
};

Test(grammar_level, judges_each_rule_at_its_boundary)
{
    for (size_t i = 0; i < sizeof rules / sizeof rules[0]; i++) {
        expect_verdict(SPVW_LEVEL_GRAMMAR, assemble(rules[i].text), rules[i].code, rules[i].text,
                       (int)i);
    }
}

Test(grammar_level, finds_a_bad_byte_anywhere_in_a_long_string)
{
    const test_module module = assemblef("OpSourceExtension \"%0150d\" OpNop", 0);

    for (size_t at = 0; at < 150; at++) {
        uint32_t *word = &module.words[6 + at / 4];

        *word ^= 0x80u << at % 4 * 8;
        const spvw_error error =
            check_bytes(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR, NULL);
        cr_expect(error.code == SPVW_CODE_STRING_NOT_UTF8 && error.expected == at, "byte %zu", at);
        *word ^= 0x80u << at % 4 * 8;
    }
    expect_accepted(SPVW_LEVEL_GRAMMAR, module);
}

/* Declares every width up to 1,024, with a constant of each, and then `more`. */
static test_module many_widths(const char *more)
{
    static char text[100000];
    size_t length = 0;

    for (int width = 1; width <= 1024; width++) {
        length += sprintf(text + length, "%%%d = OpTypeInt %d 1 %%%d = OpConstant %%%d -1 ", width,
                          width, 2000 + width, width);
    }
    return assemblef("%s %s", text, more);
}

Test(grammar_level, takes_more_widths_than_it_has_codes)
{
    expect_accepted(SPVW_LEVEL_GRAMMAR,
                    many_widths("OpSwitch %2999 %1 -1 %1 %t = OpTypeInt 2048 0"));
    expect_refused(SPVW_LEVEL_GRAMMAR, many_widths(">> %c = OpConstant %999 !0"),
                   SPVW_CODE_MISSING_OPERAND);
    expect_refused(SPVW_LEVEL_GRAMMAR, many_widths("%t = OpTypeInt 2048 0 >> %c = OpConstant %t 0"),
                   SPVW_CODE_TOO_MANY_WIDTHS);
}

static const char *message_for(const char *text)
{
    const test_module module = assemble(text);
    const spvw_error error = check_bytes(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR, NULL);

    free(module.words);
    return message_of(&error);
}

Test(messages, name_the_instruction_the_operand_and_the_value)
{
    cr_expect_str_eq(message_for(".bound 40 %2 = OpLoad %1 %91"),
                     "OpLoad's Pointer is %91, but the bound is 40");
    cr_expect(strstr(message_for(IMPORT("GLSL.std.450") "Pow %t !0"), "OpExtInst Pow's y is %0"));
    cr_expect(strstr(message_for("%2 = OpLoad %1 %1 !2"), "OpLoad's Aligned parameter"));
    cr_expect(strstr(message_for("OpCapability !3999"), "SPIRV-Headers " SPVW_HEADERS_RELEASE));
}

Test(messages, escape_the_modules_text)
{
    cr_expect(strstr(message_for("!0x5000B %s \"a\x1b[0m\\\"\n\xC3\xA9\""),
                     "\"a\\x1b[0m\\\"\\x0a\\xc3\\xa9\""));
}

Test(messages, are_cut_to_the_buffer)
{
    const spvw_error error = check_bytes("", 0, SPVW_LEVEL_GRAMMAR, NULL);
    char buffer[8] = "1234567";

    cr_expect_eq(spvw_error_format(&error, NULL, 0), strlen(message_of(&error)));
    cr_expect_eq(spvw_error_format(&error, buffer, 4), strlen(message_of(&error)));
    cr_expect_arr_eq(buffer, "the\000567", 8);
    cr_expect_null(spvw_code_name(99999));
}
