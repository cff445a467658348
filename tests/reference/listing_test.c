/* Listings are byte for byte those of spvBinaryToText. */
#include <spirv-tools/libspirv.h>
#include <stdio.h>

#include "errata.h"
#include "instances.h"
#include "listing.h"

/* Returns false if the reference cannot read the module. */
static bool expect_same_text(const char *name, test_module module, uint32_t flags)
{
    static spv_context context;
    const uint32_t options =
        (flags & SPVW_PRINT_RAW_IDS ? 0 : SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES) |
        (flags & SPVW_PRINT_NO_INDENT ? 0 : SPV_BINARY_TO_TEXT_OPTION_INDENT) |
        (flags & SPVW_PRINT_NO_HEADER ? SPV_BINARY_TO_TEXT_OPTION_NO_HEADER : 0) |
        (flags & SPVW_PRINT_OFFSETS ? SPV_BINARY_TO_TEXT_OPTION_SHOW_BYTE_OFFSET : 0) |
        (flags & SPVW_PRINT_COMMENTS ? SPV_BINARY_TO_TEXT_OPTION_COMMENT : 0) |
        (flags & SPVW_PRINT_NESTED_INDENT ? SPV_BINARY_TO_TEXT_OPTION_NESTED_INDENT : 0) |
        (flags & SPVW_PRINT_REORDER_BLOCKS ? SPV_BINARY_TO_TEXT_OPTION_REORDER_BLOCKS : 0);
    spv_text theirs = NULL;
    spvw_error error;

    context = context != NULL ? context : spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    if (spvBinaryToText(context, module.words, module.byte_size / 4, options, &theirs, NULL) !=
        SPV_SUCCESS) {
        return false;
    }
    char *ours = listing_of(module, NULL, flags, &error);
    if (strcmp(ours, theirs->str) != 0) {
        size_t line = 0;

        for (size_t i = 0; ours[i] == theirs->str[i]; i++) {
            line = ours[i] == '\n' ? i + 1 : line;
        }
        cr_expect_fail("%s, flags %#x (%s):\nours:   %.120s\ntheirs: %.120s", name, flags,
                       message_of(&error), ours + line, theirs->str + line);
    }
    free(ours);
    spvTextDestroy(theirs);
    return true;
}

static void expect_same_raw_and_friendly(const char *name, test_module module)
{
    if (!expect_same_text(name, module, SPVW_PRINT_RAW_IDS) || !expect_same_text(name, module, 0)) {
        cr_expect_fail("the reference cannot read %s", name);
    }
}

Test(reference_listing, matches_on_the_corpus)
{
    for_each_corpus_module(expect_same_raw_and_friendly);
}

Test(reference_listing, matches_on_every_instance_that_the_reference_reads)
{
    for (size_t i = 0; i < instance_count; i++) {
        const test_module module = instance_module(&instances[i]);

        if (expect_same_text(instances[i].name, module, SPVW_PRINT_RAW_IDS)) {
            expect_same_text(instances[i].name, module, 0);
        } else if (!has_corrected_operands(&instances[i]) &&
                   strstr(instances[i].name, "InitModeALTERA") == NULL &&
                   strstr(instances[i].name, "InitializationModeQualifier") == NULL) {
            cr_expect_fail("the reference cannot read %s", instances[i].name);
        }
        free(module.words);
    }
}

Test(reference_listing, writes_decimals_of_every_length)
{
    for (uint64_t value = 1; value <= UINT32_MAX; value *= 10) {
        const uint32_t number = (uint32_t)value;
        const test_module module = assemblef(
            "%%%u = OpCompositeExtract %%1 %%2 %u %u %u 4294967295",
            number < SPVW_DEFAULT_MAX_BOUND ? number : 3, number - 1, number, number + 987);

        expect_same_raw_and_friendly("decimals", module);
        free(module.words);
    }
}

Test(reference_listing, names_every_generator)
{
    const test_module module = assemble("OpCapability Shader");

    for (uint32_t tool = 0; tool < 60; tool++) {
        module.words[2] = (tool < 59 ? tool : 0xFFFF) << 16 | tool * 1000;
        expect_same_raw_and_friendly("a generator", module);
    }
    free(module.words);
}

/* Often a run of zeros or ones, so that zeros, subnormals, whole numbers and NaNs all come up. */
static uint32_t random_word(uint64_t *seed)
{
    const uint32_t word = random_below(seed, 0x10000) << 16 | random_below(seed, 0x10000);
    const uint32_t run = UINT32_MAX << random_below(seed, 32) >> random_below(seed, 3);
    const uint32_t choices[] = {word, word & ~run, word | run, word & run, 0};

    return choices[random_below(seed, 5)];
}

static void expect_same_constants(const char *type, uint32_t width, bool is_signed, uint32_t count)
{
    const uint32_t word_count = (width + 31) / 32;
    const uint32_t spare_bits = 32 * word_count - width;
    test_module module = assemblef(".bound %u %%1 = %s", count + 2, type);
    uint64_t seed = width;

    module.words = realloc(module.words, module.byte_size + 4 * (size_t)count * (3 + word_count));
    uint32_t *at = module.words + module.byte_size / 4;
    for (uint32_t i = 0; i < count; i++) {
        *at++ = (3 + word_count) << 16 | SPVW_OP_CONSTANT;
        *at++ = 1;
        *at++ = 2 + i;
        for (uint32_t word = 0; word < word_count; word++) {
            *at++ = width <= 16 ? i : random_word(&seed);
        }
        const uint32_t top = at[-1] << spare_bits;
        at[-1] = is_signed ? (uint32_t)((int32_t)top >> spare_bits) : top >> spare_bits;
    }
    module.byte_size = 4 * (size_t)(at - module.words);
    expect_same_raw_and_friendly(type, module);
    free(module.words);
}

Test(reference_listing, matches_on_every_small_float_and_on_random_numbers)
{
    static const struct {
        const char *type;
        uint32_t width;
        bool is_signed;
        uint32_t count;
    } types[] = {
        {"OpTypeFloat 8 Float8E4M3EXT", 8, false, 256},
        {"OpTypeFloat 8 Float8E5M2EXT", 8, false, 256},
        {"OpTypeFloat 16", 16, false, 65536},
        {"OpTypeFloat 16 BFloat16KHR", 16, false, 65536},
        {"OpTypeFloat 32", 32, false, 4000},
        {"OpTypeFloat 64", 64, false, 4000},
        {"OpTypeFloat 8", 8, false, 9},
        {"OpTypeFloat 24", 24, false, 9},
        {"OpTypeFloat 48", 48, false, 99},
        {"OpTypeFloat 32 BFloat16KHR", 32, false, 99},
        {"OpTypeFloat 128", 128, false, 9},
        {"OpTypeInt 7 1", 7, true, 128},
        {"OpTypeInt 8 0", 8, false, 256},
        {"OpTypeInt 32 1", 32, true, 300},
        {"OpTypeInt 32 0", 32, false, 300},
        {"OpTypeInt 48 1", 48, true, 300},
        {"OpTypeInt 64 1", 64, true, 300},
        {"OpTypeInt 64 0", 64, false, 300},
        {"OpTypeInt 128 1", 128, true, 9},
    };

    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++) {
        expect_same_constants(types[i].type, types[i].width, types[i].is_signed, types[i].count);
    }
}

/* Names that collide with each other, with suffixes, with numbers and with the names of types. */
static void put_random_instruction(FILE *text, uint64_t *seed, uint32_t result)
{
    static const char *const names[] = {
        "",   "_",  "a",   "a_0", "a_1",  "a_0_0",  "a.0", "3",        "7",           "07",
        "12", "25", "3_0", "0",   "void", "void_0", "v23", "\xc3\xa9", "gl_Position", "q\\\"\\\\\n",
    };
    static const char *const definitions[] = {
        "OpTypeVoid",
        "OpTypeVector %%%u 2",
        "OpTypeArray %%%u %%%u",
        "OpTypeStruct %%%u",
        "OpTypePointer Private %%%u",
        "OpTypeSampler",
        "OpConstantTrue %%%u",
        "OpLabel",
        "OpTypeRuntimeArray %%%u",
    };
    const uint32_t id = 1 + random_below(seed, 30);
    const uint32_t choice = random_below(seed, 10);

    if (choice < 4) {
        fprintf(text, "OpName %%%u \"%s\"", id, names[random_below(seed, 20)]);
    } else if (choice == 4) {
        fprintf(text, "OpDecorate %%%u BuiltIn Position", id);
    } else {
        fprintf(text, "%%%u = ", result);
        fprintf(text, definitions[random_below(seed, 9)], id, 1 + random_below(seed, 30));
    }
    fputc('\n', text);
}

Test(reference_listing, matches_on_colliding_names_in_every_layout)
{
    for (uint64_t round = 0, seed = 1; round < 600; round++) {
        char *source;
        size_t length;
        FILE *text = open_memstream(&source, &length);

        for (uint32_t i = 0; i < 40; i++) {
            put_random_instruction(text, &seed, 1 + (i * 7 + (uint32_t)round) % 40);
        }
        fclose(text);
        const test_module module = assemble(source);
        cr_assert(expect_same_text(source, module, (uint32_t)(round % 8) * SPVW_PRINT_NO_HEADER));
        free(module.words);
        free(source);
    }
}

/* Each of the 128 ways to combine the flags that spirv-dis has. */
static uint32_t layout_flags(uint32_t number)
{
    return (number & 0xF) | (number >> 4 & 7) * SPVW_PRINT_COMMENTS;
}

static void expect_same_in_next_layout(const char *name, test_module module)
{
    static uint32_t turn;

    cr_assert(expect_same_text(name, module, layout_flags(16 + turn++ % 112)));
}

Test(reference_listing, matches_with_comments_nesting_and_reordering_on_real_modules)
{
    for_each_corpus_module(expect_same_in_next_layout);
    for_each_module(SOURCE_DIR "/../shared/samples/*/*.spv", expect_same_in_next_layout);
}

/* An instance stands alone if it can, so that a type is the first of its module. */
Test(reference_listing, comments_on_every_instance_as_the_reference_does)
{
    const test_module result = assemblef("%%%d = OpTypeBool", INSTANCE_VALUE);

    for (size_t i = 0; i < instance_count; i++) {
        test_module module = instance_module(&instances[i]);
        const size_t own_size = module.byte_size - 4 * module.marked;

        memmove(module.words + SPVW_HEADER_WORDS, module.words + module.marked, own_size);
        memcpy((char *)(module.words + SPVW_HEADER_WORDS) + own_size,
               result.words + SPVW_HEADER_WORDS, 8);
        module.byte_size = 4 * SPVW_HEADER_WORDS + own_size + 8;
        if (!has_corrected_operands(&instances[i])) {
            expect_same_text(instances[i].name, module, SPVW_PRINT_COMMENTS);
        }
        free(module.words);
    }
    free(result.words);
}

static void put_random_function(FILE *text, uint64_t *seed, uint32_t first_label)
{
    static const char *const merges[] = {"",
                                         "",
                                         "OpSelectionMerge %%%u None",
                                         "OpLoopMerge %%%u %%%u None",
                                         "OpSelectionMerge %%%u None OpNoLine",
                                         "OpDecorate %%%u Location %u"};
    static const char *const branches[] = {"OpReturn",
                                           "OpBranch %%%u",
                                           "OpBranch %%%u",
                                           "OpBranchConditional %%2 %%%u %%%u",
                                           "OpBranchConditional %%2 %%%u %%%u 1 2",
                                           "OpSwitch %%2 %%%u",
                                           "OpSwitch %%2 %%%u 1 %%%u 2 %%%u",
                                           "OpSwitch %%4 %%%u 1 %%%u 2 %%%u"};
    const uint32_t count = 1 + random_below(seed, 15); /* the reference crashes on none */

    fprintf(text, "%%%u = OpFunction %%1 None %%1\n", first_label - 1);
    for (uint32_t block = 0; block < count; block++) {
        uint32_t to[5];

        for (size_t i = 0; i < 5; i++) {
            to[i] = first_label + random_below(seed, count);
        }
        fprintf(text, "%%%u = OpLabel ", first_label + block);
        fprintf(text, merges[random_below(seed, 6)], to[0], to[1]);
        fputc(' ', text);
        fprintf(text, branches[random_below(seed, 8)], to[2], to[3], to[4]);
        fputc('\n', text);
    }
    fputs("OpFunctionEnd\n", text);
}

Test(reference_listing, matches_on_random_control_flow_in_every_layout)
{
    for (uint64_t round = 0, seed = 1; round < 8 * 128; round++) {
        char *source;
        size_t length;
        FILE *text = open_memstream(&source, &length);

        fputs("%1 = OpTypeInt 32 0 %2 = OpUndef %1 %3 = OpTypeInt 64 0 %4 = OpUndef %3\n", text);
        put_random_function(text, &seed, 10);
        put_random_function(text, &seed, 30);
        fclose(text);
        const test_module module = assemble(source);
        cr_assert(expect_same_text(source, module, layout_flags((uint32_t)round)));
        free(module.words);
        free(source);
    }
}
