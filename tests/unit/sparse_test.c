/* Ranking ids, and the compact reads against the plain ones. */
#include "parse/sparse.h"
#include "structure/compact.h"

#include "support.h"

Test(sparse, lists_each_result_once_and_in_order)
{
    const test_module module = assemble("OpName %77 \"\" %900 = OpTypeVoid %4 = OpTypeBool "
                                        "%31 = OpUndef %4 %900 = OpLabel");
    uint32_t *ids = malloc(4 * sizeof *ids);

    cr_expect_gt(spvw_sparse_collect(module.words, module.byte_size, ids + 2, 2), 2);
    cr_expect_eq(spvw_sparse_collect(module.words, module.byte_size - 9, ids, 4), 2);
    cr_expect_eq(spvw_sparse_collect(module.words, 3, ids, 4), 0);
    cr_assert_eq(spvw_sparse_collect(module.words, module.byte_size, ids, 4), 3);
    cr_expect(ids[0] == 4 && ids[1] == 31 && ids[2] == 900);
    for (uint32_t id = 0; id < 1000; id++) {
        cr_expect_eq(spvw_sparse_rank(ids, 3, id), id == 4 ? 1 : id == 31 ? 2 : id == 900 ? 3 : 0);
    }
    cr_expect_eq(spvw_sparse_rank(NULL, 0, 4), 0);
    free(ids), free(module.words);
}

static spvw_error read_compactly(const void *bytes, size_t byte_size, spvw_level level,
                                 const spvw_options *options, size_t size, size_t shift)
{
    char *memory = memset(malloc(shift + size + !size), 0xA5, shift + size);
    spvw_error error;
    const spvw_status status =
        (level == SPVW_LEVEL_GRAMMAR ? spvw_compact_read : spvw_compact_structure_read)(
            bytes, byte_size, options, memory + shift, size, &error);

    cr_assert_eq(status, error.status);
    free(memory);
    return error;
}

/* Returns the structure level's error. */
static spvw_error expect_as_plain(const char *name, test_module module, uint64_t *seed)
{
    const size_t size = module.byte_size, enough = 4 * size + 2048;
    const size_t shift = random_below(seed, 4), flip = 3 * random_below(seed, 2);
    char *memory = malloc(shift + size + !size), *bytes = memory + shift;
    spvw_error plain = {0};

    for (size_t i = 0; i < size; i++) {
        bytes[i] = ((char *)module.words)[(i | 3) < size ? i ^ flip : i];
    }
    for (spvw_level level = SPVW_LEVEL_GRAMMAR; level <= SPVW_LEVEL_STRUCTURE; level++) {
        const bool is_lenient = level == SPVW_LEVEL_GRAMMAR && random_below(seed, 4) == 0;
        const spvw_options options = {sizeof options, is_lenient ? SPVW_OPTION_ALLOW_UNKNOWN : 0};
        const size_t scarce = random_below(seed, 2) ? enough : random_below(seed, 2048);
        spvw_error compact = read_compactly(bytes, size, level, &options, scarce, shift);

        if (compact.status == SPVW_ERR_SCRATCH_TOO_SMALL) {
            cr_assert(compact.needed_bytes > scarce && compact.needed_bytes <= enough, "%s", name);
            compact = read_compactly(bytes, size, level, &options, compact.needed_bytes, 1);
        }
        plain = check_bytes(bytes, size, level, &options);
        cr_assert_eq(compact.code, plain.code, "%s: %s", name, message_of(&compact));
        cr_assert(plain.code == SPVW_CODE_NONE || memcmp(&compact, &plain, sizeof plain) == 0,
                  "%s: %s", name, message_of(&compact));
    }
    free(memory);
    return plain;
}

enum { SPREAD_BOUND = 65521 }; /* a prime, so that multiplying permutes the ids */

typedef struct spreading {
    uint32_t *words;
    uint32_t factor;
} spreading;

static spvw_flow spread_ids(void *user, const spvw_inst *inst)
{
    const spreading *spread = user;
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (spvw_kind_category(operand.kind) == SPVW_CATEGORY_ID) {
            spread->words[inst->word_offset + operand.first_word] =
                (uint32_t)((uint64_t)inst->words[operand.first_word] * spread->factor %
                           SPREAD_BOUND);
        }
    }
    return SPVW_CONTINUE;
}

static unsigned accepted, refused;

static void compare_edits(const char *path, test_module module)
{
    static char scratch[1 << 19];
    uint64_t seed = module.byte_size;

    expect_as_plain(path, module, &seed);
    for (int round = 0; round < 60 && module.byte_size > 20; round++) {
        test_module copy = {memcpy(malloc(module.byte_size), module.words, module.byte_size),
                            module.byte_size};
        spreading spread = {copy.words, 1 + random_below(&seed, SPREAD_BOUND - 1)};
        const spvw_visitor visitor = {sizeof visitor, &spread, NULL, spread_ids};

        if (module.words[0] == SPVW_MAGIC) {
            cr_assert_neq(spvw_read(module.words, module.byte_size, NULL, &visitor, scratch,
                                    sizeof scratch, NULL),
                          SPVW_STOPPED);
            copy.words[3] = SPREAD_BOUND;
        }
        if (round % 10 != 0) {
            copy.byte_size = damage(copy.words, copy.byte_size, &seed);
        }
        *(expect_as_plain(path, copy, &seed).status == SPVW_OK ? &accepted : &refused) += 1;
        free(copy.words);
    }
}

Test(sparse, compact_reads_agree_with_plain_ones_on_the_cases_and_their_edits)
{
    for_each_module(SOURCE_DIR "/tests/cases/*.spv", compare_edits);
    cr_expect(accepted > 100 && refused > 1000, "%u and %u", accepted, refused);
}

#define HEAD ".bound 4194303 OpCapability Shader OpCapability Linkage OpMemoryModel Logical Simple "

Test(sparse, names_the_lowest_id_that_is_never_defined)
{
    const test_module names = assemble(HEAD "OpName %4000000 \"\" OpName %70000 \"\" "
                                            "OpName %500 \"\" %500 = OpTypeVoid");
    const test_module labels =
        assemble(HEAD "OpName %9 \"\" %1 = OpTypeVoid %2 = OpTypeFunction %1 "
                      "%3 = OpFunction %1 None %2 %4 = OpLabel OpBranch %4000000 "
                      "%5 = OpLabel OpBranch %3000000 OpFunctionEnd");
    uint64_t seed = 1;
    spvw_error error = expect_as_plain("names", names, &seed);

    cr_expect(error.code == SPVW_CODE_ID_UNDEFINED && error.value == 70000);
    error = expect_as_plain("labels", labels, &seed);
    cr_expect(error.code == SPVW_CODE_NOT_A_LABEL && error.value == 3000000);
    free(names.words), free(labels.words);
}

Test(sparse, fits_when_every_word_is_another_id)
{
    enum { COUNT = 20000 };
    test_module module = assemble(HEAD "%1 = OpDecorationGroup");
    const size_t start = module.byte_size / 4;
    uint64_t seed = 1;

    module.byte_size += 4 * COUNT;
    module.words = realloc(module.words, module.byte_size);
    module.words[start] = (uint32_t)COUNT << 16 | SPVW_OP_GROUP_DECORATE;
    for (uint32_t i = 1; i < COUNT; i++) {
        module.words[start + i] = 1 + 200 * (i - 1);
    }
    for (int round = 0; round < 8; round++) {
        cr_expect_eq(expect_as_plain("group", module, &seed).value, 201);
    }
    free(module.words);
}
