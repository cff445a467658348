/* Puts off a module's constants until a pipeline, and compares the verdicts. */
#include "deferred.h"

enum { LARGEST_BYTES = 8192 };

static uint32_t opcode_at(const uint32_t *words, size_t at)
{
    return words[at] & 0xFFFF;
}

/* The composites that hold the constant, at any depth, become specialization constants too. */
static void defer(test_module copy, size_t constant)
{
    uint32_t *words = copy.words;
    uint32_t deferred[LARGEST_BYTES / 4] = {words[constant + 2]};
    size_t count = 1;

    words[constant] += SPVW_OP_SPEC_CONSTANT - SPVW_OP_CONSTANT;
    for (size_t at = constant; at < copy.byte_size / 4; at += words[at] >> 16) {
        for (size_t word = 3; word < words[at] >> 16; word++) {
            for (size_t i = 0; i < count && opcode_at(words, at) == SPVW_OP_CONSTANT_COMPOSITE;
                 i++) {
                if (words[at + word] == deferred[i]) {
                    words[at] += SPVW_OP_SPEC_CONSTANT_COMPOSITE - SPVW_OP_CONSTANT_COMPOSITE;
                    deferred[count++] = words[at + 2];
                }
            }
        }
    }
}

/* Whether another word could be the constant's id. */
static bool may_be_used(test_module module, size_t constant)
{
    for (size_t at = SPVW_HEADER_WORDS; at < module.byte_size / 4; at++) {
        if (at != constant + 2 && module.words[at] == module.words[constant + 2]) {
            return true;
        }
    }
    return false;
}

void expect_same_when_deferred(test_module module, const spvw_options *options,
                               const spvw_error *verdict)
{
    const spvw_specialization defaults = {0};
    const spvw_options plain = options != NULL ? *options : (spvw_options){sizeof plain};
    const spvw_options with_defaults = {sizeof plain, .specialization = &defaults};

    if (module.byte_size > LARGEST_BYTES || plain.specialization != NULL ||
        plain.entry_point != NULL ||
        check_bytes(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR, NULL).status != SPVW_OK) {
        return;
    }
    const size_t size =
        spvw_scratch_size_with(module.words, module.byte_size, SPVW_LEVEL_FULL, &plain);
    const test_module copy = {malloc(module.byte_size), module.byte_size};
    void *scratch = malloc(size);
    bool has_own = false;

    for (size_t at = SPVW_HEADER_WORDS; at < module.byte_size / 4; at += module.words[at] >> 16) {
        has_own |= opcode_at(module.words, at) - SPVW_OP_SPEC_CONSTANT_TRUE <=
                   SPVW_OP_SPEC_CONSTANT_OP - SPVW_OP_SPEC_CONSTANT_TRUE;
    }
    for (size_t at = SPVW_HEADER_WORDS; !has_own && at < module.byte_size / 4;
         at += module.words[at] >> 16) {
        const spvw_module *specialized;
        spvw_module *view;
        spvw_error error;

        if (opcode_at(module.words, at) != SPVW_OP_CONSTANT || !may_be_used(module, at)) {
            continue;
        }
        memcpy(copy.words, module.words, module.byte_size);
        defer(copy, at);
        if (spvw_module_check(&view, copy.words, copy.byte_size, &plain, scratch, size, NULL) !=
            SPVW_OK) {
            continue;
        }
        const size_t own_size = spvw_module_specialize_scratch_size(view);
        void *own = malloc(own_size);

        if (spvw_module_specialize(&specialized, view, &with_defaults, own, own_size, &error) !=
            verdict->status) {
            cr_expect_fail("with the constant at word %zu deferred, \"%s\" became \"%s\"", at,
                           rule_of(verdict), rule_of(&error));
        }
        free(own);
    }
    free(scratch);
    free(copy.words);
}

void expect_same_when_open(const void *bytes, size_t byte_size, const spvw_options *options,
                           const spvw_error *verdict)
{
    spvw_options plain = *options;
    const spvw_module *specialized;
    spvw_module *view;
    spvw_error error;

    plain.entry_point = NULL;
    plain.specialization = NULL;
    const size_t size = spvw_scratch_size_with(bytes, byte_size, SPVW_LEVEL_FULL, &plain);
    char *scratch = memset(malloc(2 * size), 0xA5, size);

    if (spvw_module_check(&view, bytes, byte_size, &plain, scratch, size, &error) == SPVW_OK) {
        const size_t own_size = spvw_module_specialize_scratch_size(view);
        char *own = memset(malloc(own_size + 1), 0xA5, own_size + 1);

        memcpy(scratch + size, scratch, size);
        const spvw_status status =
            spvw_module_specialize(&specialized, view, options, own + 1, own_size, &error);

        cr_assert(status == error.status && memcmp(scratch, scratch + size, size) == 0);
        free(own);
    }
    if (error.code != verdict->code ||
        (error.status != SPVW_OK && error.word_offset != verdict->word_offset)) {
        cr_assert_fail("the open module gives code %u at word %u, and one call %u at %u",
                       error.code, error.word_offset, verdict->code, verdict->word_offset);
    }
    free(scratch);
}
