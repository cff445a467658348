/* A caller who retries with `needed_bytes` has enough, and is not asked for too much. */
#include <stdio.h>

#include <spvwalk/mutate.h>

#include "support.h"

typedef enum call {
    CHECK_GRAMMAR = SPVW_LEVEL_GRAMMAR,
    CHECK_STRUCTURE = SPVW_LEVEL_STRUCTURE,
    CHECK_FULL = SPVW_LEVEL_FULL,
    CURSOR,
    FILTER,
    FILTER_IN_PLACE,
    STRIP,
    PATCH_BINDINGS,
    PATCH_CONSTANTS,
    PRINT,
    OPEN,
    MUTATE,
    CALL_END
} call;

static char output[1 << 14];

static spvw_flow discard(void *user, const char *text, size_t size)
{
    (void)user, (void)text, (void)size;
    return SPVW_CONTINUE;
}

static size_t stated_size(call which, const void *bytes, size_t size)
{
    switch (which) {
    case CURSOR:
        return spvw_scratch_size(bytes, size, SPVW_LEVEL_GRAMMAR);
    case FILTER:
    case FILTER_IN_PLACE:
        return spvw_filter_scratch_size(bytes, size, NULL);
    case STRIP:
        return spvw_strip_scratch_size(bytes, size, NULL);
    case PATCH_BINDINGS:
    case PATCH_CONSTANTS:
        return spvw_patch_scratch_size(bytes, size, NULL);
    case PRINT:
        return spvw_disassemble_scratch_size(bytes, size, NULL, 0);
    case OPEN:
        return spvw_module_scratch_size(bytes, size, SPVW_EXTENT_WHOLE, NULL);
    case MUTATE:
        return spvw_mutate_scratch_size(sizeof output);
    default:
        return spvw_scratch_size(bytes, size, (spvw_level)which);
    }
}

static spvw_status run_cursor(const void *bytes, size_t size, void *scratch, size_t room,
                              spvw_error *error)
{
    spvw_cursor *cursor;
    spvw_inst inst;
    spvw_status status = spvw_cursor_init(&cursor, bytes, size, NULL, scratch, room, error);

    while (status == SPVW_OK) {
        status = spvw_cursor_next(cursor, &inst, error);
    }
    return status;
}

static spvw_status run_call(call which, void *bytes, size_t size, void *scratch, size_t room,
                            spvw_error *error)
{
    const spvw_editor editor = {sizeof editor};
    spvw_mutation mutation;
    spvw_module *view;
    size_t written;

    switch (which) {
    case CURSOR:
        return run_cursor(bytes, size, scratch, room, error);
    case FILTER:
        return spvw_filter(bytes, size, NULL, &editor, output, sizeof output, &written, scratch,
                           room, error);
    case FILTER_IN_PLACE:
        return spvw_filter(bytes, size, NULL, &editor, bytes, size, &written, scratch, room, error);
    case STRIP:
        return spvw_strip(bytes, size, NULL, 0, output, sizeof output, &written, scratch, room,
                          error);
    case PATCH_BINDINGS:
        return spvw_patch_bindings(bytes, size, NULL, NULL, 0, NULL, scratch, room, error);
    case PATCH_CONSTANTS:
        return spvw_patch_spec_constants(bytes, size, NULL, NULL, 0, NULL, scratch, room, error);
    case PRINT:
        return spvw_disassemble(bytes, size, NULL, 0, discard, NULL, scratch, room, error);
    case OPEN:
        return spvw_module_open(&view, bytes, size, SPVW_EXTENT_WHOLE, NULL, scratch, room, error);
    case MUTATE:
        return spvw_mutate(bytes, size, output, sizeof output, 1, NULL, scratch, room, &mutation,
                           error);
    default:
        return spvw_check(bytes, size, (spvw_level)which, scratch, room, error);
    }
}

/* The scratch has a seeded alignment, and ends with its allocation. */
static spvw_error try_call(call which, void *bytes, size_t size, size_t room, uint64_t *seed)
{
    const size_t shift = 1 + random_below(seed, 8);
    char *memory = malloc(shift + room);
    spvw_error error;
    const spvw_status status = run_call(which, bytes, size, memory + shift, room, &error);

    cr_assert_eq(status, error.status);
    free(memory);
    return error;
}

static unsigned retries[CALL_END];

static void expect_one_retry(const char *path, test_module module)
{
    const size_t size = module.byte_size;
    uint64_t seed = size;

    for (int round = 0; round < 24; round++) {
        const size_t shift = round % 2 * random_below(&seed, 4), flip = round % 3 == 0 ? 3 : 0;
        char *memory = malloc(shift + size + !size), *bytes = memory + shift;

        for (size_t i = 0; i < size; i++) {
            bytes[i] = ((char *)module.words)[(i | 3) < size ? i ^ flip : i];
        }
        for (call which = CHECK_GRAMMAR; which < CALL_END; which++) {
            /* Most sizes lie about the readers' states, where the tables begin. */
            const size_t stated = stated_size(which, bytes, size);
            const size_t given =
                random_below(&seed, round < 16 && stated > 1100 ? 1100 : (uint32_t)stated);
            const spvw_error first = try_call(which, bytes, size, given, &seed);

            if (first.status == SPVW_ERR_SCRATCH_TOO_SMALL) {
                cr_assert(first.needed_bytes > given && first.needed_bytes <= stated,
                          "%s: call %d asks for %zu", path, which, first.needed_bytes);
                cr_assert_neq(try_call(which, bytes, size, first.needed_bytes, &seed).status,
                              SPVW_ERR_SCRATCH_TOO_SMALL, "%s: call %d after %zu", path, which,
                              given);
                retries[which]++;
            }
        }
        free(memory);
    }
}

Test(needed_bytes, is_enough_for_every_call_on_the_cases)
{
    for_each_module(SOURCE_DIR "/tests/cases/*.spv", expect_one_retry);
    for (call which = CHECK_GRAMMAR; which < CALL_END; which++) {
        cr_expect_gt(retries[which], 100, "call %d", which);
    }
}

/* Each id is higher than the last, and each instruction longer. */
static test_module ever_growing(void)
{
    static char text[1 << 17];
    char *end = text;

    for (int i = 1; i <= 200; i++) {
        end += sprintf(end, "%%%d = OpString \"%0*d\" ", 20 * i, 4 * i, 0);
    }
    return assemblef("OpCapability Shader OpCapability Linkage OpMemoryModel Logical Simple %s",
                     text);
}

Test(needed_bytes, is_enough_for_later_ids_and_instructions)
{
    const test_module module = ever_growing();

    expect_one_retry("ever growing", module);
    free(module.words);
}

Test(needed_bytes, grows_geometrically_for_a_stream)
{
    static char scratch[1 << 15];
    const test_module module = ever_growing();

    for (int is_structure = 0; is_structure < 2; is_structure++) {
        spvw_error error = {.status = SPVW_ERR_SCRATCH_TOO_SMALL};
        int tries = 0;

        for (; error.status == SPVW_ERR_SCRATCH_TOO_SMALL; tries++) {
            spvw_stream *stream;

            cr_assert_lt(error.needed_bytes, sizeof scratch);
            spvw_status status = (is_structure ? spvw_structure_stream_init : spvw_stream_init)(
                &stream, NULL, NULL, scratch + 1, error.needed_bytes, &error);

            if (status == SPVW_OK) {
                for (size_t at = 0; at < module.byte_size; at += 2) {
                    status = spvw_stream_feed(stream, (char *)module.words + at, 2, NULL);
                }
                cr_assert_eq(spvw_stream_finish(stream, &error) == SPVW_OK,
                             status == SPVW_NEED_MORE);
            }
        }
        cr_expect_eq(error.status, SPVW_OK);
        cr_expect_leq(tries, 2 + 8); /* the state, the ids, and 2 words doubled up to 203 */
    }
    free(module.words);
}
