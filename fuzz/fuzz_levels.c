/* Passing a level implies passing those below it, and a verdict depends on neither the scratch nor
 * the module's alignment or byte order. One retry with `needed_bytes` gets that verdict. */
#include "fuzz.h"
#include "parse/reader.h"

static const spvw_options options = {.struct_size = sizeof options, .max_bound = 1 << 14};

/* Checks with `size` bytes of `fill` that start `shift` bytes into an allocation and end with it.
 */
static spvw_error check_in(const uint8_t *module, size_t byte_size, spvw_level level, size_t size,
                           size_t shift, int fill)
{
    uint8_t *memory = dirty_alloc(shift + size);
    char message[SPVW_MESSAGE_SIZE];
    spvw_error error;

    memset(memory, fill, shift + size);
    const spvw_status status =
        spvw_check_with(module, byte_size, level, &options, memory + shift, size, &error);
    free(memory);
    REQUIRE(status == error.status);
    REQUIRE((status == SPVW_OK) == (error.code == SPVW_CODE_NONE));
    REQUIRE(spvw_error_format(&error, message, sizeof message) < sizeof message);
    return error;
}

static spvw_error check(const uint8_t *module, size_t byte_size, spvw_level level, size_t shift,
                        int fill)
{
    const size_t size = spvw_scratch_size_with(module, byte_size, level, &options);
    const spvw_error error = check_in(module, byte_size, level, size, shift, fill);

    REQUIRE(error.status == SPVW_OK || error.status == SPVW_ERR_INVALID ||
            error.status == SPVW_ERR_UNSUPPORTED);
    return error;
}

static bool same(spvw_error one, spvw_error other)
{
    return one.code == other.code &&
           (one.code == SPVW_CODE_NONE ||
            (one.word_offset == other.word_offset && one.operand_word == other.operand_word));
}

static void check_short_scratch(const uint8_t *data, size_t size, spvw_level level,
                                spvw_error verdict, size_t choice)
{
    const size_t enough = spvw_scratch_size_with(data, size, level, &options);
    const size_t given = choice % enough;
    spvw_error error = check_in(data, size, level, given, 1, 0xA5);

    if (error.status == SPVW_ERR_SCRATCH_TOO_SMALL) {
        REQUIRE(error.needed_bytes > given && error.needed_bytes <= enough);
        error = check_in(data, size, level, error.needed_bytes, choice / enough % 8, 0xA5);
    }
    REQUIRE(same(verdict, error));
}

static void check_copy(const uint8_t *data, size_t size, spvw_level level, spvw_error verdict,
                       size_t shift, size_t flip, size_t choice)
{
    uint8_t *copy = dirty_alloc(shift + size);

    for (size_t i = 0; i < size; i++) {
        copy[shift + i] = data[(i | 3) < size ? i ^ flip : i];
    }
    REQUIRE(same(verdict, check(copy + shift, size, level, size % 8, 0)));
    check_short_scratch(copy + shift, size, level, verdict, choice);
    free(copy);
}

/* The full level's short cuts must change no verdict. */
static void check_generally(const uint8_t *data, size_t size, spvw_error verdict)
{
    const size_t enough = spvw_scratch_size_with(data, size, SPVW_LEVEL_FULL, &options);
    void *scratch = dirty_alloc(enough);
    spvw_options general = options;
    spvw_error error;

    general.flags = SPVW_OPTION_GENERAL_PATH;
    REQUIRE(spvw_check_with(data, size, SPVW_LEVEL_FULL, &general, scratch, enough, &error) ==
            verdict.status);
    REQUIRE(same(verdict, error));
    free(scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t choice = 0;
    bool passed_below = true;

    for (size_t i = 0; i < size; i += 3) {
        choice = choice * 31 + data[i];
    }
    for (spvw_level level = SPVW_LEVEL_GRAMMAR; level <= SPVW_LEVEL_FULL; level++) {
        const spvw_error verdict = check(data, size, level, 0, 0xFF);

        REQUIRE(passed_below || verdict.status != SPVW_OK);
        if (passed_below) {
            check_copy(data, size, level, verdict, 1 + choice % 3, 0, choice);
            check_copy(data, size, level, verdict, choice % 4, 3, choice);
            check_short_scratch(data, size, level, verdict, choice);
        }
        if (passed_below && level == SPVW_LEVEL_FULL) {
            check_generally(data, size, verdict);
        }
        passed_below = verdict.status == SPVW_OK;
    }
    return 0;
}
