/* Every corpus module still passes SPIRV-Tools' validator after each edit. */
#include <spirv-tools/libspirv.h>
#include <spvwalk/decoders.h>

#include "edits.h"

enum { MOST_EDITS = 1024 };

static size_t changed_count;

/* The corpus is valid, so only a module that the edit changes is judged again. */
static void expect_valid_after(const char *path, test_module module, const test_edit *edit)
{
    spvw_error error;
    const test_module result = edited(module, edit, &error);

    cr_expect_eq(error.status, SPVW_OK, "%s: %s", path, message_of(&error));
    if (result.byte_size != module.byte_size ||
        memcmp(result.words, module.words, module.byte_size) != 0) {
        spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
        spv_validator_options options = spvValidatorOptionsCreate();
        spv_const_binary_t binary = {result.words, result.byte_size / 4};

        spvValidatorOptionsSetScalarBlockLayout(options, true);
        cr_expect_eq(spvValidateWithOptions(context, options, &binary, NULL), SPV_SUCCESS, "%s",
                     path);
        spvValidatorOptionsDestroy(options);
        spvContextDestroy(context);
        changed_count++;
    }
    free(result.words);
}

static void strip_both_ways(const char *path, test_module module)
{
    expect_valid_after(path, module, &(test_edit){.in_place = true});
    if (memmem(module.words, module.byte_size, "NonSemantic.", 12) != NULL) {
        expect_valid_after(path, module, &(test_edit){.strip_flags = SPVW_STRIP_NON_SEMANTIC});
    }
}

typedef struct plan {
    uint32_t decorated[MOST_EDITS];
    spvw_spec_value values[MOST_EDITS];
    spvw_binding_move moves[MOST_EDITS];
    size_t value_count, move_count;
} plan;

/* Plans to set every constant to 1, and to move each binding of the first four sets. */
static spvw_flow plan_patches(void *user, const spvw_inst *inst)
{
    static const uint8_t one_8 = 1;
    static const uint16_t one_16 = 1;
    static const uint32_t one_32 = 1;
    static const uint64_t one_64 = 1;
    static const void *const ones[] = {[1] = &one_8, [2] = &one_16, [4] = &one_32, [8] = &one_64};
    const size_t byte_size = SPVW_FORMAT_WIDTH(inst->literal_format) / 8;
    plan *planned = user;
    spvw_op_decorate decorate = {0};

    if (spvw_decode_op_decorate(inst, &decorate) &&
        decorate.decoration == SPVW_DECORATION_SPEC_ID) {
        planned->decorated[planned->value_count] = decorate.target;
        planned->values[planned->value_count++] =
            (spvw_spec_value){decorate.parameters.words[0], &one_8, 1};
    }
    for (uint32_t set = 0; decorate.decoration == SPVW_DECORATION_BINDING && set < 4; set++) {
        const uint32_t binding = decorate.parameters.words[0];

        planned->moves[planned->move_count++] =
            (spvw_binding_move){set, binding, 2 * set, binding + 10};
    }
    for (size_t i = 0; inst->opcode == SPVW_OP_SPEC_CONSTANT && i < planned->value_count; i++) {
        if (planned->decorated[i] == inst->result_id) {
            planned->values[i].data = ones[byte_size];
            planned->values[i].byte_size = byte_size;
        }
    }
    return planned->value_count < MOST_EDITS && planned->move_count < MOST_EDITS ? SPVW_CONTINUE
                                                                                 : SPVW_STOP;
}

static const plan *plan_for(test_module module)
{
    static plan planned;
    const spvw_visitor visitor = {sizeof visitor, &planned, NULL, plan_patches};
    const size_t size = spvw_scratch_size(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR);
    void *scratch = malloc(size);

    planned.value_count = planned.move_count = 0;
    cr_assert_eq(spvw_read(module.words, module.byte_size, NULL, &visitor, scratch, size, NULL),
                 SPVW_OK);
    free(scratch);
    return &planned;
}

static void specialise(const char *path, test_module module)
{
    const plan *planned = plan_for(module);

    expect_valid_after(path, module,
                       &(test_edit){.values = planned->values, .count = planned->value_count});
}

static void remap(const char *path, test_module module)
{
    const plan *planned = plan_for(module);

    expect_valid_after(path, module,
                       &(test_edit){.moves = planned->moves, .count = planned->move_count});
}

Test(edits, stripped_corpus_is_valid)
{
    for_each_corpus_module(strip_both_ways);
    cr_expect_gt(changed_count, 500);
}

Test(edits, specialised_corpus_is_valid)
{
    for_each_corpus_module(specialise);
    cr_expect_gt(changed_count, 5);
}

Test(edits, remapped_corpus_is_valid)
{
    for_each_corpus_module(remap);
    cr_expect_gt(changed_count, 100);
}
