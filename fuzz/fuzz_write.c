/* The edits give the reader's verdict, agree in place and apart, and keep a good module good. */
#include "fuzz.h"

typedef struct buffer {
    uint8_t *bytes;
    size_t size;
} buffer;

static const spvw_options options = {.struct_size = sizeof options, .max_bound = 1 << 16};

static buffer copy_of(buffer source)
{
    return (buffer){memcpy(dirty_alloc(source.size), source.bytes, source.size), source.size};
}

static bool same(buffer one, buffer other)
{
    return one.size == other.size && memcmp(one.bytes, other.bytes, one.size) == 0;
}

static spvw_status check(buffer module, spvw_level level)
{
    const size_t size = spvw_scratch_size_with(module.bytes, module.size, level, &options);
    void *scratch = dirty_alloc(size);
    const spvw_status status =
        spvw_check_with(module.bytes, module.size, level, &options, scratch, size, NULL);

    free(scratch);
    return status;
}

/* Rebuilds each instruction from its operands, with strings written from their text. */
static spvw_edit rewrite(void *user, const spvw_inst *inst, spvw_writer *writer)
{
    static char text[SPVW_MAX_INST_WORDS * 4];
    spvw_operands operands;
    spvw_operand operand;

    (void)user;
    spvw_write_opcode(writer, inst->opcode);
    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        spvw_words words = {inst->words + operand.first_word, operand.word_count};

        if (operand.kind == SPVW_KIND_LITERAL_STRING) {
            spvw_string_copy(spvw_words_take_string(&words), text, sizeof text);
            spvw_writer_append_string(writer, text);
        }
        spvw_writer_append_words(writer, words);
    }
    return SPVW_EDIT_DROP;
}

enum { REWRITE = 0xFF }; /* in place of the flags for stripping */

/* A refusal leaves the output's size as it was. */
static spvw_status filter(buffer module, uint32_t flags, buffer *output)
{
    const spvw_editor editor = {sizeof editor, NULL, rewrite, NULL};
    const size_t room = (flags == REWRITE ? spvw_filter_scratch_size : spvw_strip_scratch_size)(
        module.bytes, module.size, &options);
    void *scratch = dirty_alloc(room);
    size_t size;
    const spvw_status status =
        flags == REWRITE ? spvw_filter(module.bytes, module.size, &options, &editor, output->bytes,
                                       output->size, &size, scratch, room, NULL)
                         : spvw_strip(module.bytes, module.size, &options, flags, output->bytes,
                                      output->size, &size, scratch, room, NULL);

    output->size = status == SPVW_OK ? size : output->size;
    free(scratch);
    return status;
}

static void fuzz_filter(buffer module, uint32_t flags, spvw_status verdict, bool is_valid)
{
    buffer apart = {dirty_alloc(module.size), module.size};
    buffer in_place = copy_of(module);

    REQUIRE(filter(module, flags, &apart) == verdict);
    REQUIRE(filter(in_place, flags, &in_place) == verdict);
    REQUIRE(same(in_place, verdict == SPVW_OK ? apart : module));
    if (flags == REWRITE) {
        REQUIRE(same(in_place, module));
    } else if (verdict == SPVW_OK) {
        REQUIRE(check(apart, is_valid ? SPVW_LEVEL_FULL : SPVW_LEVEL_GRAMMAR) == SPVW_OK);
    }
    free(apart.bytes);
    free(in_place.bytes);
}

static void fuzz_patches(buffer module, spvw_status verdict, bool is_valid)
{
    static const spvw_binding_move trades[] = {
        {0, 0, 0, 1}, {0, 1, 0, 0}, {0, 2, 1, 0}, {1, 0, 0, 2}};
    static const uint8_t bytes[16] = {0x81, 0x82, 0x83, 0x84, 0x85, 0x86, 0x87, 0x88};
    static const spvw_spec_value values[] = {{0, bytes, 4}, {1, bytes, 4}, {2, bytes, 8},
                                             {3, bytes, 2}, {4, bytes, 1}, {5, bytes, 16}};
    const size_t size = module.size;
    const size_t room = spvw_patch_scratch_size(module.bytes, size, &options);
    void *scratch = dirty_alloc(room);
    const buffer moved = copy_of(module);
    const buffer set = copy_of(module);

    if (spvw_patch_bindings(moved.bytes, size, &options, trades, 4, NULL, scratch, room, NULL) !=
        SPVW_OK) {
        REQUIRE(same(moved, module));
    } else {
        REQUIRE(verdict == SPVW_OK && check(moved, SPVW_LEVEL_GRAMMAR) == SPVW_OK);
        /* Trading twice restores a module, unless it gives one id two different bindings. */
        const spvw_status again =
            spvw_patch_bindings(moved.bytes, size, &options, trades, 4, NULL, scratch, room, NULL);
        REQUIRE(!is_valid || (again == SPVW_OK && same(moved, module)));
    }
    if (spvw_patch_spec_constants(set.bytes, size, &options, values, 6, NULL, scratch, room,
                                  NULL) != SPVW_OK) {
        REQUIRE(same(set, module));
    } else {
        REQUIRE(verdict == SPVW_OK && check(set, SPVW_LEVEL_GRAMMAR) == SPVW_OK);
    }
    free(set.bytes);
    free(moved.bytes);
    free(scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const size_t offset = size / 4 % 2; /* half of the modules lie at an odd address */
    uint8_t *block = dirty_alloc(offset + size);
    const buffer module = {memcpy(block + offset, data, size), size};
    const spvw_status verdict = check(module, SPVW_LEVEL_GRAMMAR);
    const bool is_valid = verdict == SPVW_OK && check(module, SPVW_LEVEL_FULL) == SPVW_OK;

    fuzz_filter(module, REWRITE, verdict, is_valid);
    fuzz_filter(module, 0, verdict, is_valid);
    fuzz_filter(module, SPVW_STRIP_NON_SEMANTIC, verdict, is_valid);
    fuzz_filter(module, SPVW_STRIP_REFLECTION, verdict, is_valid);
    fuzz_patches(module, verdict, is_valid);
    free(block);
    return 0;
}
