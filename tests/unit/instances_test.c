/* The reader's verdict on an instance of everything in the grammar, whole and broken. */
#include "instances.h"
#include "support.h"

static void expect_code(const instance *from, test_module module, spvw_code code, spvw_code other)
{
    const spvw_error error = check_bytes(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR, NULL);

    if ((error.code != code && error.code != other) ||
        (error.code != SPVW_CODE_NONE && error.word_offset != module.marked)) {
        cr_expect_fail("%s: wanted code %d, got: %s", from->name, code, message_of(&error));
    }
}

static void expect_resized(const instance *from, size_t word_count, spvw_code code, spvw_code other)
{
    const test_module module = instance_module_resized(from, word_count);

    expect_code(from, module, code, other);
    free(module.words);
}

/* Puts `value` in each word of this role in turn. Returns how many there were. */
static size_t expect_replaced(char role, uint32_t value, spvw_code code, spvw_code other)
{
    size_t count = 0;

    for (const instance *from = instances; from < instances + instance_count; from++) {
        const test_module module = instance_module(from);

        for (uint32_t at = 0; from->roles[at] != '\0'; at++) {
            const uint32_t kept = module.words[module.marked + at];

            if (from->roles[at] == role) {
                module.words[module.marked + at] = value;
                expect_code(from, module, code, other);
                module.words[module.marked + at] = kept;
                count++;
            }
        }
        free(module.words);
    }
    return count;
}

Test(instances, pass_with_and_without_their_optional_operands)
{
    for (const instance *from = instances; from < instances + instance_count; from++) {
        expect_resized(from, strlen(from->roles), SPVW_CODE_NONE, SPVW_CODE_NONE);
        expect_resized(from, from->required_words, SPVW_CODE_NONE, SPVW_CODE_NONE);
    }
    cr_expect_gt(instance_count, 2000);
}

Test(instances, fail_a_word_short)
{
    for (const instance *from = instances; from < instances + instance_count; from++) {
        const size_t shorter = from->required_words - 1u;
        const spvw_code code =
            from->roles[shorter] == 's' ? SPVW_CODE_STRING_UNTERMINATED : SPVW_CODE_MISSING_OPERAND;

        if (shorter != 0) {
            expect_resized(from, shorter, code, code);
        }
    }
}

Test(instances, fail_a_word_over_unless_an_operand_repeats)
{
    for (const instance *from = instances; from < instances + instance_count; from++) {
        const bool weights = strcmp(from->name, "OpBranchConditional") == 0;

        if (from->open_ended) {
            expect_resized(from, strlen(from->roles) + 1, SPVW_CODE_NONE, SPVW_CODE_NONE);
        } else { /* where pairs repeat, the second half is missing */
            expect_resized(from, strlen(from->roles) + 1,
                           weights ? SPVW_CODE_BRANCH_WEIGHTS : SPVW_CODE_EXTRA_OPERAND,
                           SPVW_CODE_MISSING_OPERAND);
        }
    }
}

Test(instances, fail_with_any_id_zero_or_out_of_bounds)
{
    cr_expect_gt(expect_replaced('i', 0, SPVW_CODE_ID_ZERO, SPVW_CODE_ID_ZERO), 5000);
    expect_replaced('i', INSTANCE_BOUND, SPVW_CODE_ID_OUT_OF_BOUNDS, SPVW_CODE_ID_OUT_OF_BOUNDS);
    expect_replaced('i', 0x80000001, SPVW_CODE_ID_OUT_OF_BOUNDS, SPVW_CODE_ID_OUT_OF_BOUNDS);
}

Test(instances, fail_with_any_unknown_value)
{
    cr_expect_gt(
        expect_replaced('e', 3999, SPVW_CODE_UNKNOWN_ENUMERANT, SPVW_CODE_UNKNOWN_EXT_INST), 1000);
    cr_expect_gt(
        expect_replaced('m', 1u << 31, SPVW_CODE_UNKNOWN_MASK_BIT, SPVW_CODE_UNKNOWN_MASK_BIT),
        100);
}

Test(instances, pass_with_any_literal)
{
    cr_expect_gt(expect_replaced('l', 0xFFFFFFFF, SPVW_CODE_NONE, SPVW_CODE_NONE), 500);
    expect_replaced('l', 0x7000, SPVW_CODE_NONE, SPVW_CODE_NONE);
}
