/* Decoding each instruction with its typed decoder, and writing it with its typed writer, gives
 * the same bytes. */
#include <spvwalk/decoders.h>
#include <spvwalk/writers.h>

#include <string.h>

#include "edits.h"
#include "instances.h"

/* No instruction has more than two strings. */
static const char *text(spvw_string string)
{
    static char buffers[2][SPVW_MAX_INST_WORDS * 4];
    static size_t turn;
    char *buffer = buffers[turn++ % 2];

    spvw_string_copy(string, buffer, sizeof buffers[0]);
    return string.words != NULL ? buffer : NULL;
}

/* Each case has a function of its own, as one function of them all would compile slowly. */
#define ROUND_TRIP(set, number, stem, ...)                                                         \
    static bool rewrite_##stem(const spvw_inst *inst, spvw_writer *writer)                         \
    {                                                                                              \
        spvw_##stem f;                                                                             \
        return spvw_decode_##stem(inst, &f) && (spvw_write_##stem(__VA_ARGS__), true);             \
    }
#include "generated/round_trips.inc"
#undef ROUND_TRIP

static bool (*const rewriters[][SPVW_MAX_INST_WORDS / 8])(const spvw_inst *, spvw_writer *) = {
#define ROUND_TRIP(set, number, stem, ...) [SPVW_EXT_SET_##set][number] = rewrite_##stem,
#include "generated/round_trips.inc"
};

static spvw_edit rewrite(void *user, const spvw_inst *inst, spvw_writer *writer)
{
    const bool has_own_decoder =
        inst->opcode == SPVW_OP_EXT_INST &&
        (inst->ext_set == SPVW_EXT_SET_GLSL || inst->ext_set == SPVW_EXT_SET_OPENCL);
    const uint32_t set = has_own_decoder ? inst->ext_set : SPVW_EXT_SET_NONE;
    const uint32_t number = has_own_decoder ? inst->words[4] : inst->opcode;

    (void)user;
    return rewriters[set][number](inst, writer) ? SPVW_EDIT_DROP : SPVW_EDIT_STOP;
}

static void expect_round_trip(const char *name, test_module module)
{
    const spvw_editor editor = {sizeof editor, NULL, rewrite, NULL};
    spvw_error error;
    const test_module result = edited(module, &(test_edit){.editor = &editor}, &error);

    cr_expect(error.status == SPVW_OK && result.byte_size == module.byte_size &&
                  memcmp(result.words, module.words, module.byte_size) == 0,
              "%s: %s", name, message_of(&error));
    free(result.words);
}

Test(round_trip, keeps_every_corpus_module)
{
    for_each_corpus_module(expect_round_trip);
}

Test(round_trip, keeps_every_instance_with_and_without_its_optional_operands)
{
    for (size_t i = 0; i < instance_count; i++) {
        const test_module whole = instance_module(&instances[i]);
        const test_module shortest =
            instance_module_resized(&instances[i], instances[i].required_words);

        expect_round_trip(instances[i].name, whole);
        expect_round_trip(instances[i].name, shortest);
        free(whole.words);
        free(shortest.words);
    }
}
