/* Modules are word for word those of spvTextToBinary, but for the generator. */
#include <spirv-tools/libspirv.h>
#include <stdio.h>

#include "errata.h"
#include "instances.h"
#include "listing.h"

enum { PRESERVE = SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS, BOUND_WORD = 3 };

static bool same_instructions(test_module left, const uint32_t *words, size_t word_count)
{
    return left.byte_size == 4 * word_count &&
           memcmp(left.words + SPVW_HEADER_WORDS, words + SPVW_HEADER_WORDS,
                  4 * (word_count - SPVW_HEADER_WORDS)) == 0;
}

/* Returns whether the reference takes the text. It is the program spirv-as that reads the version's
 * comment, so tests/system/assembler_reference.sh compares versions. */
static bool expect_same_module(const char *name, const char *text, uint32_t flags)
{
    static spv_context context;
    spv_binary theirs = NULL;
    spvw_error error;
    const test_module ours = assemble_text(text, strlen(text), NULL, flags, &error);

    context = context != NULL ? context : spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    const bool is_taken =
        spvTextToBinaryWithOptions(context, text, strlen(text),
                                   flags != 0 ? SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS : 0,
                                   &theirs, NULL) == SPV_SUCCESS;

    if (is_taken && !(same_instructions(ours, theirs->code, theirs->wordCount) &&
                      ours.words[BOUND_WORD] == theirs->code[BOUND_WORD])) {
        cr_expect_fail("%s, flags %u, differs: %s", name, flags, message_of(&error));
    }
    spvBinaryDestroy(theirs);
    free(ours.words);
    return is_taken;
}

static void expect_same_either_way(const char *name, const char *text)
{
    if (!expect_same_module(name, text, 0) || !expect_same_module(name, text, PRESERVE)) {
        cr_expect_fail("the reference refuses %s", name);
    }
}

static void expect_round_trip(const char *name, test_module module, uint32_t print_flags)
{
    spvw_error error;
    char *text = listing_of(module, NULL, SPVW_PRINT_RAW_IDS | print_flags, &error);
    const test_module again = assemble_text(text, strlen(text), NULL, PRESERVE, &error);

    if (!same_instructions(again, module.words, module.byte_size / 4)) {
        cr_expect_fail("%s does not come back: %s", name, message_of(&error));
    }
    free(again.words);
    free(text);
}

/* Listings with friendly names hold numerals too, so they are the harder case to preserve. */
static void compare_listings(const char *name, test_module module)
{
    static uint32_t turn;
    spvw_error error;
    char *friendly = listing_of(module, NULL, 0, &error);
    char *raw = listing_of(module, NULL, SPVW_PRINT_RAW_IDS, &error);

    expect_same_either_way(name, friendly);
    cr_assert(expect_same_module(name, raw, turn++ % 2 * PRESERVE));
    expect_round_trip(name, module, 0);
    free(friendly);
    free(raw);
}

Test(reference_assembler, matches_on_the_corpus_and_the_samples)
{
    for_each_corpus_module(compare_listings);
    for_each_module(SOURCE_DIR "/../shared/samples/*/*.spv", compare_listings);
}

Test(reference_assembler, matches_on_every_instance_and_brings_it_back)
{
    size_t taken_count = 0;

    for (size_t i = 0; i < instance_count; i++) {
        const test_module module = instance_module(&instances[i]);
        spvw_error error;
        char *text = listing_of(module, NULL, SPVW_PRINT_COMPLETE, &error);

        if (!has_corrected_operands(&instances[i])) {
            taken_count += expect_same_module(instances[i].name, text, 0);
        }
        expect_round_trip(instances[i].name, module, SPVW_PRINT_COMPLETE);
        free(text);
        free(module.words);
    }
    cr_expect_gt(taken_count, instance_count * 99 / 100);
}

/* Even after a raw word, the reference wants an extended instruction's Set to be an import. */
static bool has_raw_ext_inst(const char *line)
{
    return strstr(line, "OpExtInst ") != NULL && strchr(line, '!') != NULL;
}

/* Both take the text, and agree, or both refuse it. */
static bool expect_same_outcome(const char *name, const char *text, uint32_t flags)
{
    spvw_error error;

    if (expect_same_module(name, text, flags)) {
        return true;
    }
    free(assemble_text(text, strlen(text), NULL, flags, &error).words);
    if (error.status == SPVW_OK && !has_raw_ext_inst(name)) {
        cr_expect_fail("only the reference refuses %s", name);
    }
    return false;
}

static void put_digits(FILE *text, uint64_t *seed, const char *digits, uint32_t most)
{
    const uint32_t run = random_below(seed, 4); /* of the lowest digit or the highest */
    const uint32_t base = (uint32_t)strlen(digits);

    for (uint32_t i = 0, count = 1 + random_below(seed, most); i < count; i++) {
        fputc(digits[run < 2 && i != 0 && i + 1 != count ? run * (base - 1)
                                                         : random_below(seed, base)],
              text);
    }
}

static void put_random_number(FILE *text, uint64_t *seed, bool is_float)
{
    static const uint32_t exponent_spans[] = {6, 20, 160, 1100};
    const bool is_hex = random_below(seed, 2) != 0;
    const char *digits = is_hex ? "0123456789abcdef" : "0123456789";
    const uint32_t span = exponent_spans[random_below(seed, 4)] / (is_hex ? 1 : 3);

    fprintf(text, "%s%s", random_below(seed, 3) == 0 ? "-" : "", is_hex ? "0x" : "");
    put_digits(text, seed, digits, is_float ? 2 : 1 + random_below(seed, 21));
    if (is_float) {
        fputc('.', text);
        put_digits(text, seed, digits, 24);
        fprintf(text, "%c%+d", is_hex ? 'p' : 'e', (int)random_below(seed, 2 * span) - (int)span);
    }
}

Test(reference_assembler, reads_and_rounds_random_numbers_alike)
{
    static const char *const types[] = {"Float 16",
                                        "Float 32",
                                        "Float 64",
                                        "Float 16 BFloat16KHR",
                                        "Float 8 Float8E4M3EXT",
                                        "Float 8 Float8E5M2EXT",
                                        "Int 8 0",
                                        "Int 8 1",
                                        "Int 16 1",
                                        "Int 32 0",
                                        "Int 32 1",
                                        "Int 48 1",
                                        "Int 64 0",
                                        "Int 64 1"};
    enum { TYPE_COUNT = sizeof types / sizeof types[0], ROUNDS = 3000 * TYPE_COUNT };
    size_t taken_count = 0;

    for (uint64_t round = 0, seed = 1; round < ROUNDS; round++) {
        const char *type = types[round % TYPE_COUNT];
        char source[128];
        FILE *text = fmemopen(source, sizeof source, "w");

        fprintf(text, "%%1 = OpType%s %%2 = OpConstant %%1 ", type);
        put_random_number(text, &seed, *type == 'F');
        fclose(text);
        taken_count += expect_same_outcome(source, source, 0);
    }
    cr_expect(taken_count > ROUNDS / 3 && taken_count < ROUNDS, "%zu", taken_count);
}

/* Puts one of the text's own tokens in the place of another, or before it, or removes one. */
static char *with_a_token_changed(const char *text, uint64_t *seed)
{
    const char *tokens[2];
    char *changed;

    for (size_t i = 0; i < 2; i++) {
        tokens[i] = text + random_below(seed, (uint32_t)strlen(text));
        while (tokens[i] > text && strchr(" \n", tokens[i][-1]) == NULL) {
            tokens[i]--;
        }
    }
    const uint32_t kind = random_below(seed, 4);

    cr_assert_geq(asprintf(&changed, "%.*s%.*s %s", (int)(tokens[0] - text), text,
                           kind == 0 ? 0 : (int)strcspn(tokens[1], " \n"), tokens[1],
                           tokens[0] + (kind == 1 ? 0 : strcspn(tokens[0], " \n"))),
                  0);
    return changed;
}

static char *first_changed_line(const char *text, const char *changed)
{
    const char *line = changed;

    for (size_t i = 0; text[i] == changed[i] && text[i] != '\0'; i++) {
        line = text[i] == '\n' ? changed + i + 1 : line;
    }
    return strndup(line, strcspn(line, "\n"));
}

static void compare_with_changes(const char *path, test_module file)
{
    char *text = strndup((const char *)file.words, file.byte_size);

    expect_same_either_way(path, text);
    for (uint64_t round = 0, seed = 1; round < 1000; round++) {
        char *changed = with_a_token_changed(text, &seed);
        char *line = first_changed_line(text, changed);

        expect_same_outcome(line, changed, round % 2 * PRESERVE);
        free(line);
        free(changed);
    }
    free(text);
}

Test(reference_assembler, matches_on_the_whole_syntax_with_any_token_changed)
{
    for_each_module(SOURCE_DIR "/tests/listings/*.spvasm", compare_with_changes);
}
