/* The assembler's mistakes, limits and calls. reference/assembler_test.c compares with spirv-as. */
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "many_names.h"
#include "support.h"

static void expect_words(const char *text, size_t size, uint32_t flags, const uint32_t *words,
                         size_t byte_size)
{
    spvw_error error;
    const test_module module = assemble_text(text, size, NULL, flags, &error);

    cr_expect(module.byte_size == 4 * SPVW_HEADER_WORDS + byte_size &&
                  memcmp(module.words + SPVW_HEADER_WORDS, words, byte_size) == 0,
              "%s: %s", text, message_of(&error));
    free(module.words);
}

Test(assembler, takes_text_as_any_editor_saves_it)
{
    static const char *const texts[] = {
        "; note\nOpName %a \"b\"\n%a = OpTypeVoid\n",
        "; note\r\nOpName %a \"b\"\r\n%a = OpTypeVoid\r\n",
        "; note\rOpName %a \"b\"\r%a = OpTypeVoid\r",
        "\xEF\xBB\xBFOpName\t%a\t\"b\";note\n\t%a\t=\tOpTypeVoid",
    };
    const uint32_t words[] = {3 << 16 | SPVW_OP_NAME, 1, 'b', 2 << 16 | SPVW_OP_TYPE_VOID, 1};

    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        expect_words(texts[i], strlen(texts[i]), 0, words, sizeof words);
        expect_words(texts[i], strlen(texts[i]) + 1, 0, words, sizeof words);
    }
}

/* Each length of name and of gap, cut at each byte, ends where the memory does. */
Test(assembler, reads_nothing_past_the_end_of_the_text)
{
    enum { LONGEST = 36 };
    static const char name[] = "abcdefghijklmnopqrstuvwxyz_0123456789";
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    const uint32_t words[] = {4 << 16 | SPVW_OP_TYPE_STRUCT, 1, 2, 2};
    char text[256];

    cr_assert(pages != MAP_FAILED && mprotect(pages + page, page, PROT_NONE) == 0);
    for (int length = 1; length <= LONGEST; length++) {
        for (int gap = 1; gap <= LONGEST; gap++) {
            const size_t size =
                (size_t)snprintf(text, sizeof text, "%%S = OpTypeStruct %%%.*s%*s%%%.*s ;", length,
                                 name, gap, "", length, name);
            spvw_error error;

            for (size_t cut = 0; cut < size; cut++) {
                free(assemble_text(memcpy(pages + page - cut, text, cut), cut, NULL, 0, &error)
                         .words);
            }
            expect_words(text, size, 0, words, sizeof words);
        }
    }
    munmap(pages, 2 * page);
}

Test(assembler, numbers_ids_as_they_appear_or_around_the_numerals)
{
    const char text[] = "%a = OpTypeStruct %3 %b %1 %c %a";
    const uint32_t in_order[] = {7 << 16 | SPVW_OP_TYPE_STRUCT, 1, 2, 3, 4, 5, 1};
    const uint32_t around[] = {7 << 16 | SPVW_OP_TYPE_STRUCT, 2, 3, 4, 1, 5, 2};

    expect_words(text, sizeof text, 0, in_order, sizeof in_order);
    expect_words(text, sizeof text, SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS, around, sizeof around);
}

Test(assembler, gives_each_mistake_its_place_and_its_cause)
{
    static const struct {
        const char *text, *code;
        uint32_t line, column;
        const char *cause;
    } cases[] = {
        {"", "bad-syntax", 1, 1, "is empty"},
        {"OpNop\r\n  OpRetrun", "unknown-name", 2, 3, "did you mean OpReturn?"},
        {"OpNop\ropnop", "unknown-name", 2, 1, "did you mean OpNop?"},
        {"OpName %a \"\xC3\xA9\" OpCapability Int46", "unknown-name", 1, 28, "did you mean Int"},
        {"OpStore %a %b Volatile|Alinged 4", "unknown-name", 1, 24, "did you mean Aligned?"},
        {"%a = OpExtInstImport \"GLSL.std.405\"", "unknown-name", 1, 23, "mean GLSL.std.450?"},
        {"%a = OpExtInstImport \"GLSL.std.450\"\n%b = OpExtInst %c %a Sqtr %d", "unknown-name", 2,
         22, "did you mean Sqrt?"},
        {"%a = OpSpecConstantOp %b IAd %c %c", "unknown-name", 1, 26, "did you mean IAdd?"},
        {"OpCapability 1", "unknown-name", 1, 14, "a raw word such as !7"},
        {"%float = OpTypeFloat 32\n%a = OpConstant %flaot 1", "unusable-id", 2, 17, "mean %float?"},
        {"OpSwitch %a %b 1 %c", "unusable-id", 1, 10, "must be defined above"},
        {"%a = OpTypeVoid\n%a = OpTypeBool", "unusable-id", 2, 1, "already a type"},
        {"%a = OpTypeInt 8 1\n%b = OpConstant %a 128", "bad-number", 2, 20, "out of the range"},
        {"%a = OpTypeFloat 16\n%b = OpConstant %a 1e5", "bad-number", 2, 20, "too large"},
        {"%a = OpTypeFloat 32\n%b = OpConstant %a 1.0f", "bad-number", 2, 20, "a float such as"},
        {"%a = OpTypeInt 4097 0\n%b = OpConstant %a 1", "bad-number", 2, 20, "wider than 4096"},
        {"OpLine %a -1 0", "bad-number", 1, 11, "an unsigned integer"},
        {"!0x100000000", "bad-number", 1, 1, "no raw word"},
        {"%a = OpTypeInt 32\nOpNop", "bad-syntax", 1, 6, "Signedness is missing"},
        {"OpReturn %a", "bad-syntax", 1, 10, "no more operands"},
        {"OpTypeVoid", "bad-syntax", 1, 1, "has a result"},
        {"%a = OpReturn", "bad-syntax", 1, 1, "has no result"},
        {"%a=OpTypeVoid", "bad-syntax", 1, 1, "needs a blank"},
        {"OpBranch a", "bad-syntax", 1, 10, "must be an id"},
        {"OpBranch %a.b", "bad-syntax", 1, 10, "only letters, digits and _"},
        {"OpName %a \"b\nOpNop", "bad-syntax", 1, 11, "does not end"},
        {"OpUnknown(1, 3) 7", "bad-syntax", 1, 1, "fewer operands"},
        {"Op\033[2J", "unknown-name", 1, 1, "\\x1b"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        spvw_error error;
        const test_module module =
            assemble_text(cases[i].text, strlen(cases[i].text), NULL, 0, &error);
        const spvw_text_place place = spvw_error_text_place(&error);

        cr_expect(module.byte_size == 0 && strcmp(spvw_code_name(error.code), cases[i].code) == 0 &&
                      place.line == cases[i].line && place.column == cases[i].column &&
                      strstr(message_of(&error), cases[i].cause) != NULL,
                  "case %zu: %s: %s", i, spvw_code_name(error.code), message_of(&error));
        free(module.words);
    }
}

Test(assembler, takes_an_instruction_of_65535_words_and_no_more)
{
    static char text[4 * SPVW_MAX_INST_WORDS + 32];

    for (size_t extra = 0; extra < 2; extra++) {
        const int length = (int)(4 * (SPVW_MAX_INST_WORDS - 1) - 1 + extra);
        const size_t size = (size_t)sprintf(text, "OpSourceExtension \"%*s\"", length, "");
        spvw_error error;

        free(assemble_text(text, size, NULL, 0, &error).words);
        cr_expect_eq(error.code, extra == 0 ? SPVW_CODE_NONE : SPVW_CODE_BAD_SYNTAX);
    }
}

Test(assembler, takes_the_version_from_the_target_or_the_comment)
{
    const spvw_options vulkan = {sizeof vulkan, .target = spvw_target_find("vulkan1.1")};
    const struct {
        const char *text;
        const spvw_options *options;
        uint32_t flags, minor;
    } cases[] = {
        {"OpNop", NULL, 0, 6},
        {"; Version: 1.2\nOpNop", NULL, 0, 2},
        {"; Version: 1.2\nOpNop", &vulkan, 0, 3},
        {"; Version: 1.2\nOpNop", &vulkan, SPVW_ASSEMBLE_PREFER_VERSION_COMMENT, 2},
        {"OpNop", &vulkan, SPVW_ASSEMBLE_PREFER_VERSION_COMMENT, 3},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        spvw_error error;
        const test_module module = assemble_text(cases[i].text, strlen(cases[i].text),
                                                 cases[i].options, cases[i].flags, &error);

        cr_expect_eq(module.words[1], SPVW_MAKE_VERSION(1, cases[i].minor), "case %zu", i);
        free(module.words);
    }
}

Test(assembler, says_how_much_room_it_needs_and_refuses_bad_calls)
{
    const char text[] = "%a = OpTypeVoid";
    const size_t needed = spvw_assemble_scratch_size(text, sizeof text);
    char scratch[256];
    char output[29];
    size_t size;
    spvw_error error;

    cr_assert_leq(needed, 2 * sizeof text + 48 + 64);
    cr_expect_eq(
        spvw_assemble(text, sizeof text, NULL, 0, output, 27, &size, scratch, needed, &error),
        SPVW_ERR_BUFFER_TOO_SMALL);
    cr_expect(size == 0 && error.needed_bytes == 28);
    cr_expect_eq(spvw_assemble(text, sizeof text, NULL, 0, output, 28, &size, scratch, 20, &error),
                 SPVW_ERR_SCRATCH_TOO_SMALL);
    cr_expect_eq(error.needed_bytes, needed);
    cr_expect_eq(spvw_error_text_place(&error).line, 0);
    cr_expect_eq(spvw_assemble(text, sizeof text, NULL, 4, output, 28, &size, scratch, 256, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(spvw_assemble(text, sizeof text, NULL, 0, output, 28, NULL, scratch, 256, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(
        spvw_assemble(text, sizeof text, NULL, 0, output + 1, 28, &size, scratch + 1, needed, NULL),
        SPVW_OK);
    cr_expect_eq(size, 28);
}

Test(assembler, finds_the_text_of_each_word)
{
    const char text[] = "OpName %a \"four\"\n %a = OpUndef %b";
    const spvw_text_place places[] = {{1, 1}, {1, 8}, {1, 11}, {1, 11}, {2, 2}, {2, 15}, {2, 2}};
    char scratch[512];

    for (uint32_t word = 0; word <= SPVW_HEADER_WORDS + 7; word++) {
        spvw_text_place place;
        const spvw_status status =
            spvw_assemble_locate(text, sizeof text, word, scratch, sizeof scratch, &place);

        cr_assert_eq(status, word - SPVW_HEADER_WORDS < 7 ? SPVW_OK : SPVW_NOT_FOUND);
        cr_expect(status != SPVW_OK ||
                      memcmp(&place, &places[word - SPVW_HEADER_WORDS], sizeof place) == 0,
                  "word %u", word);
    }
}

static void write_name(void *file, uint32_t id, const char *name, size_t length)
{
    fprintf(file, "%.*s=%u ", (int)length, name, id);
}

Test(assembler, gives_each_ids_name)
{
    const char text[] = "%a = OpTypeStruct %3 %b %1";
    const char *const wanted[] = {"%a=1 %3=2 %b=3 %1=4 ", "%a=2 %3=3 %b=4 %1=1 "};
    char scratch[512];
    char names[64];

    for (uint32_t flags = 0; flags <= SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS; flags++) {
        FILE *file = fmemopen(names, sizeof names, "w");

        cr_expect_eq(spvw_assemble_names(text, 9, flags, write_name, file, scratch, sizeof scratch),
                     SPVW_ERR_INVALID);
        cr_expect_eq(spvw_assemble_names(text, sizeof text, flags, write_name, file, scratch,
                                         sizeof scratch),
                     SPVW_OK);
        fclose(file);
        cr_expect_str_eq(names, wanted[flags]);
    }
}

Test(assembler, keeps_colliding_names_apart)
{
    enum { COUNT = 20000 };
    size_t size;
    char *text = many_names(COUNT, true, &size);
    spvw_error error;
    const test_module module = assemble_text(text, size, NULL, 0, &error);
    uint32_t wrong_count = 0;

    cr_assert_eq(module.byte_size, 4 * (SPVW_HEADER_WORDS + 3 * COUNT));
    for (uint32_t i = 0; i < COUNT; i++) {
        const uint32_t *words = module.words + SPVW_HEADER_WORDS + 3 * i;

        wrong_count += words[1] != 1 + i / 2 || words[2] != 1 + i;
    }
    cr_expect_eq(wrong_count, 0);
    free(module.words);
    free(text);
}
