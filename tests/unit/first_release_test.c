/* The sized structs as the first release had them. When one grows, a program that was compiled with
 * these must still work, and nothing may be read past their end. */
#include <stdio.h>

#include <spvwalk/mutate.h>

#include "parse/sized.h"
#include "support.h"

/* The layouts are spelt out, so that they stay as they were whatever the headers become. */
typedef struct first_options {
    size_t struct_size;
    uint32_t flags, max_bound;
    size_t max_byte_size;
    const void *device;
} first_options;

typedef struct first_callbacks { /* a visitor or an editor */
    size_t struct_size;
    void *user;
    void (*callbacks[2])(void);
} first_callbacks;

typedef struct first_device {
    size_t struct_size;
    uint32_t max_version;
    struct {
        uint32_t support;
        const void *items;
        size_t count;
    } lists[6];
} first_device;

typedef struct first_mutate_options {
    size_t struct_size;
    uint32_t level, invalid_percent;
    const void *device;
} first_mutate_options;

enum { OPTIONS, VISITOR, EDITOR, DEVICE, MUTATE_OPTIONS, STRUCT_COUNT };

static const struct {
    const char *name;
    size_t size;
} structs[STRUCT_COUNT] = {
    {"spvw_options", sizeof(first_options)},
    {"spvw_visitor", sizeof(first_callbacks)},
    {"spvw_editor", sizeof(first_callbacks)},
    {"spvw_device", sizeof(first_device)},
    {"spvw_mutate_options", sizeof(first_mutate_options)},
};

static void *sized_block(size_t size)
{
    return memcpy(calloc(1, size), &size, sizeof size);
}

static spvw_flow discard(void *user, const char *text, size_t size)
{
    (void)user, (void)text, (void)size;
    return SPVW_CONTINUE;
}

/* Makes every call that takes the struct `which`, given in a block of exactly `struct_size` bytes.
 */
static void expect_calls(int which, size_t struct_size)
{
    static char scratch[1 << 21], out[4096];
    const test_module module = read_module(SOURCE_DIR "/docs/examples/good.spv");
    const size_t size = module.byte_size, room = sizeof scratch;
    const bool is_short = struct_size < structs[which].size;
    uint32_t *words = module.words;
    void *given[STRUCT_COUNT];
    char message[100];
    spvw_mutation mutation;
    spvw_module *view;
    spvw_stream *stream;
    spvw_cursor *cursor;
    spvw_error error;
    size_t out_size;

    for (int i = 0; i < STRUCT_COUNT; i++) {
        given[i] = sized_block(i == which ? struct_size : structs[i].size);
    }
    snprintf(message, sizeof message, "%s.struct_size is %zu, but must be at least %zu",
             structs[which].name, struct_size, structs[which].size);
    const spvw_options *options = given[OPTIONS];

#define EXPECT_CALL(takes_it, call, ...)                                                           \
    do {                                                                                           \
        const bool refuses = is_short && (takes_it);                                               \
        cr_expect_eq(call(__VA_ARGS__, &error), refuses ? SPVW_ERR_BAD_ARGUMENT : SPVW_OK, #call); \
        cr_expect_str_eq(message_of(&error), refuses ? message : "no error");                      \
    } while (0)

    cr_expect_gt(spvw_module_scratch_size(words, size, SPVW_EXTENT_WHOLE, options), 0);
    cr_expect_eq(spvw_scratch_size_with(words, size, SPVW_LEVEL_FULL, options),
                 spvw_scratch_size(words, size, SPVW_LEVEL_FULL));
    EXPECT_CALL(which <= VISITOR, spvw_read, words, size, options, given[VISITOR], scratch, room);
    EXPECT_CALL(which <= VISITOR, spvw_structure_read, words, size, options, given[VISITOR],
                scratch, room);
    EXPECT_CALL(which <= VISITOR, spvw_stream_init, &stream, options, given[VISITOR], scratch,
                room);
    EXPECT_CALL(which <= VISITOR, spvw_structure_stream_init, &stream, options, given[VISITOR],
                scratch, room);
    EXPECT_CALL(which == OPTIONS, spvw_cursor_init, &cursor, words, size, options, scratch, room);
    EXPECT_CALL(which == OPTIONS, spvw_module_open, &view, words, size, SPVW_EXTENT_WHOLE, options,
                scratch, room);
    EXPECT_CALL(which == OPTIONS, spvw_disassemble, words, size, options, 0, discard, NULL, scratch,
                room);
    EXPECT_CALL(which == OPTIONS || which == EDITOR, spvw_filter, words, size, options,
                given[EDITOR], out, sizeof out, &out_size, scratch, room);
    EXPECT_CALL(which == OPTIONS, spvw_strip, words, size, options, 0, out, sizeof out, &out_size,
                scratch, room);
    EXPECT_CALL(which == OPTIONS, spvw_patch_bindings, words, size, options, NULL, 0, NULL, scratch,
                room);
    EXPECT_CALL(which == OPTIONS, spvw_patch_spec_constants, words, size, options, NULL, 0, NULL,
                scratch, room);

    if (!is_short || which != DEVICE) {
        first_device *device = given[DEVICE];

        device->max_version = SPVW_MAKE_VERSION(1, 6);
        for (int i = 0; i < 6; i++) {
            device->lists[i].support = SPVW_SUPPORT_ANY;
        }
    }
    if (!is_short || which == DEVICE) {
        ((first_options *)given[OPTIONS])->device = given[DEVICE];
        ((first_mutate_options *)given[MUTATE_OPTIONS])->device = given[DEVICE];
    }
    EXPECT_CALL(which == OPTIONS || which == DEVICE, spvw_check_with, words, size, SPVW_LEVEL_FULL,
                options, scratch, room);
    EXPECT_CALL(which >= DEVICE, spvw_mutate, words, size, out, sizeof out, 1,
                given[MUTATE_OPTIONS], scratch, room, &mutation);
    for (int i = 0; i < STRUCT_COUNT; i++) {
        free(given[i]);
    }
    free(words);
}

Test(first_release, structs_are_still_accepted)
{
    expect_calls(OPTIONS, structs[OPTIONS].size);
}

Test(first_release, longer_structs_than_ours_are_accepted)
{
    for (int which = 0; which < STRUCT_COUNT; which++) {
        expect_calls(which, 1000);
    }
}

Test(first_release, shorter_structs_are_refused_by_name)
{
    for (int which = 0; which < STRUCT_COUNT; which++) {
        expect_calls(which, sizeof(size_t));
        expect_calls(which, structs[which].size - 1);
    }
}

Test(first_release, a_struct_that_has_grown_gets_zero_for_what_the_caller_lacks)
{
    typedef struct grown {
        size_t struct_size, first, second, third;
    } grown;

    for (size_t size = offsetof(grown, second); size < sizeof(grown) + 9; size++) {
        void *given = memcpy(memset(malloc(size), 0xFF, size), &size, sizeof size);
        grown copy = {1, 1, 1, 1};

        cr_assert(SPVW_ADOPT(grown, first, &copy, given, NULL));
        cr_expect(copy.struct_size == sizeof copy && copy.first == SIZE_MAX);
        cr_expect_eq(copy.second, size >= offsetof(grown, third) ? SIZE_MAX : 0);
        cr_expect_eq(copy.third, size >= sizeof copy ? SIZE_MAX : 0);
        free(given);
    }
}
