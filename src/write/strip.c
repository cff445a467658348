/* Removes debug information. A survey marks what can go and what is still used, and the rest is
 * then copied in runs. */
#include <spvwalk/edit.h>

#include "grammar/tables.h"
#include "parse/fault.h"
#include "write/survey.h"

enum {
    MARK_STRING = 0x1,
    MARK_STRIPPED_SET = 0x2, /* the result of an instruction of a set that goes, or its import */
    MARK_USED = 0x4          /* by an instruction that stays */
};

typedef struct stripper {
    spvw_reader *reader;
    bool strips_non_semantic;
    bool strips_reflection;
    bool has_stripped_sets;
    bool watches_ids;   /* some id may go: a string, or a result of such a set */
    uint32_t debug_end; /* the word offset after the last debug instruction, extension or hint */
    /* Something that stays uses a result of a set that would go, which the sets' specifications
     * forbid. Those sets then stay after all, and so do the strings. */
    bool keeps_sets;
    /* The extensions for hints also allow two opcodes, which other decorations may use. */
    bool keeps_string_decoration;
    bool keeps_id_decoration;
    bool has_string_extension;
} stripper;

static bool is_debug_opcode(uint32_t opcode)
{
    return (opcode >= SPVW_OP_SOURCE_CONTINUED && opcode <= SPVW_OP_LINE &&
            opcode != SPVW_OP_STRING) ||
           opcode == SPVW_OP_NO_LINE || opcode == SPVW_OP_MODULE_PROCESSED;
}

static bool is_decorate(uint32_t opcode)
{
    return opcode == SPVW_OP_DECORATE || opcode == SPVW_OP_DECORATE_ID ||
           opcode == SPVW_OP_DECORATE_STRING;
}

/* Whether the instruction at `words` gives a decoration that is only a hint for reflection. */
static bool is_hint(const unsigned char *words, uint32_t opcode, bool swapped)
{
    const bool of_member = opcode == SPVW_OP_MEMBER_DECORATE ||
                           opcode == SPVW_OP_MEMBER_DECORATE_STRING ||
                           opcode == SPVW_OP_MEMBER_DECORATE_ID_EXT;

    if (!of_member && !is_decorate(opcode)) {
        return false;
    }
    const uint32_t decoration = spvw_load_word(words, of_member ? 3 : 2, swapped);

    return decoration == SPVW_DECORATION_USER_SEMANTIC ||
           decoration == SPVW_DECORATION_USER_TYPE_GOOGLE ||
           decoration == SPVW_DECORATION_COUNTER_BUFFER;
}

/* Whether the OpExtension at `words` has this name. */
static bool extension_is(const unsigned char *words, bool swapped, const char *name)
{
    for (size_t i = 0;; i++) {
        const char letter = (char)(spvw_load_word(words, 1 + i / 4, swapped) >> (i % 4 * 8));

        if (letter != name[i] || letter == '\0') {
            return letter == name[i];
        }
    }
}

static bool mark_id(stripper *state, uint32_t id, uint32_t marks, const spvw_inst *inst)
{
    const uint32_t both = MARK_STRIPPED_SET | MARK_USED;

    state->keeps_sets |= ((spvw_marks(state->reader, id) | marks) & both) == both;
    return spvw_mark(state->reader, id, marks, inst);
}

/* For words that are all ids, or that the grammar cannot tell apart from ids. */
static bool use_words(stripper *state, const spvw_inst *inst, uint32_t first_word)
{
    for (uint32_t i = first_word; i < inst->word_count; i++) {
        if (inst->words[i] < state->reader->header.bound &&
            !mark_id(state, inst->words[i], MARK_USED, inst)) {
            return false;
        }
    }
    return true;
}

static bool use_operands(stripper *state, const spvw_inst *inst, uint32_t first_word)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (spvw_kind_is_id(operand.kind) && operand.first_word >= first_word &&
            !mark_id(state, inst->words[operand.first_word], MARK_USED, inst)) {
            return false;
        }
    }
    return true;
}

/* Marks what an instruction that stays uses. Decoding operands is slow, so it is done only where
 * a word has the value of an id that could go, or may name one that is defined later. */
static bool note_uses(stripper *state, const spvw_inst *inst)
{
    const uint32_t opcode = inst->opcode;
    const uint32_t first_word = is_decorate(opcode) ? 2 : 1; /* a decoration goes with its target */
    uint32_t marks = 0;

    if ((inst->flags & SPVW_INST_UNDECODED) != 0 || opcode == SPVW_OP_GROUP_DECORATE) {
        return use_words(state, inst, first_word);
    }
    for (uint32_t i = first_word; i < inst->word_count; i++) {
        marks |= spvw_marks(state->reader, inst->words[i]);
    }
    const bool looks_ahead =
        state->has_stripped_sets && (opcode == SPVW_OP_DECORATE_ID || opcode == SPVW_OP_PHI);
    return (!looks_ahead && (marks & (MARK_STRING | MARK_STRIPPED_SET)) == 0) ||
           use_operands(state, inst, first_word);
}

/* An import or an extended instruction. */
static bool survey_set(stripper *state, const spvw_inst *inst)
{
    enum { FIRST_OPERAND_WORD = 5 };
    const bool is_import = inst->opcode == SPVW_OP_EXT_INST_IMPORT;
    const bool non_semantic = spvw_ext_set_is_non_semantic(inst->ext_set);
    const bool goes = non_semantic ? state->strips_non_semantic
                                   : inst->ext_set == SPVW_EXT_SET_DEBUG ||
                                         inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG;

    state->has_stripped_sets |= goes;
    state->watches_ids |= goes;
    if (goes && (non_semantic || !is_import)) {
        return mark_id(state, inst->result_id, MARK_STRIPPED_SET, inst);
    }
    return is_import ||
           (non_semantic ? use_words(state, inst, FIRST_OPERAND_WORD) : note_uses(state, inst));
}

/* Out of line, so that the callback saves no registers for the instructions that need no look. */
#ifdef __GNUC__
__attribute__((noinline))
#endif
static spvw_flow
survey_ids(stripper *state, const spvw_inst *inst)
{
    bool fine;

    if (inst->ext_set != SPVW_EXT_SET_NONE) {
        fine = survey_set(state, inst);
    } else if (inst->opcode == SPVW_OP_STRING) {
        state->watches_ids = true;
        fine = mark_id(state, inst->result_id, MARK_STRING, inst);
    } else {
        fine = note_uses(state, inst);
    }
    return fine ? SPVW_CONTINUE : SPVW_STOP;
}

static spvw_flow survey_instruction(void *user, const spvw_inst *inst)
{
    stripper *state = user;
    const uint32_t opcode = inst->opcode;

    if (is_debug_opcode(opcode) || opcode == SPVW_OP_EXTENSION) {
        state->debug_end = inst->word_offset + inst->word_count;
    } else if (state->watches_ids || opcode == SPVW_OP_STRING ||
               opcode == SPVW_OP_EXT_INST_IMPORT) {
        return survey_ids(state, inst);
    }
    return SPVW_CONTINUE;
}

static spvw_flow survey_with_hints(void *user, const spvw_inst *inst)
{
    stripper *state = user;
    const unsigned char *words = (const unsigned char *)inst->words;
    const uint32_t opcode = inst->opcode;

    if (is_hint(words, opcode, false)) {
        state->debug_end = inst->word_offset + inst->word_count;
        return SPVW_CONTINUE;
    }
    state->keeps_string_decoration |=
        opcode == SPVW_OP_DECORATE_STRING || opcode == SPVW_OP_MEMBER_DECORATE_STRING;
    state->keeps_id_decoration |= opcode == SPVW_OP_DECORATE_ID;
    state->has_string_extension |=
        opcode == SPVW_OP_EXTENSION && extension_is(words, false, "SPV_GOOGLE_decorate_string");
    return survey_instruction(state, inst);
}

static bool id_goes(const stripper *state, uint32_t id)
{
    const uint32_t marks = spvw_marks(state->reader, id);

    return (marks == MARK_STRING || marks == MARK_STRIPPED_SET) && !state->keeps_sets;
}

static bool hint_extension_goes(const stripper *state, const unsigned char *words, bool swapped)
{
    const uint32_t version = state->reader->header.version;

    if (extension_is(words, swapped, "SPV_GOOGLE_hlsl_functionality1")) {
        return (!state->keeps_id_decoration || version >= 0x10200) &&
               (!state->keeps_string_decoration || version >= 0x10400 ||
                state->has_string_extension);
    }
    return extension_is(words, swapped, "SPV_GOOGLE_user_type") ||
           (extension_is(words, swapped, "SPV_GOOGLE_decorate_string") &&
            !state->keeps_string_decoration);
}

static bool instruction_goes(const stripper *state, const unsigned char *words, uint32_t opcode,
                             bool swapped)
{
    if (state->strips_reflection &&
        (opcode == SPVW_OP_EXTENSION ? hint_extension_goes(state, words, swapped)
                                     : is_hint(words, opcode, swapped))) {
        return true;
    }
    switch (opcode) {
    case SPVW_OP_STRING:
    case SPVW_OP_EXT_INST_IMPORT:
    case SPVW_OP_DECORATE:
    case SPVW_OP_DECORATE_ID:
    case SPVW_OP_DECORATE_STRING:
        return id_goes(state, spvw_load_word(words, 1, swapped));
    case SPVW_OP_EXT_INST:
    case SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR:
        return id_goes(state, spvw_load_word(words, 2, swapped));
    case SPVW_OP_EXTENSION:
        return state->strips_non_semantic && !state->keeps_sets &&
               (extension_is(words, swapped, "SPV_KHR_non_semantic_info") ||
                extension_is(words, swapped, "SPV_KHR_relaxed_extended_instruction"));
    default:
        return is_debug_opcode(opcode);
    }
}

static size_t copy_run(unsigned char *output, size_t size, const unsigned char *start,
                       const unsigned char *end)
{
    if (output != NULL && start != end) {
        memmove(output + size, start, (size_t)(end - start));
    }
    return size + (size_t)(end - start);
}

/* Returns the size of what stays, and copies that unless `output` is NULL. */
static size_t copy_the_rest(const stripper *state, const unsigned char *module, size_t byte_size,
                            unsigned char *output)
{
    const bool swapped = state->reader->header.byte_swapped;
    const unsigned char *const end = module + byte_size;
    const unsigned char *const last =
        state->watches_ids ? end : module + (size_t)state->debug_end * 4;
    const unsigned char *run = module;
    size_t size = 0;

    for (const unsigned char *at = module + (size_t)SPVW_HEADER_WORDS * 4; at < last;) {
        const uint32_t first_word = spvw_load_word(at, 0, swapped);
        const unsigned char *next = at + (size_t)(first_word >> 16) * 4;

        if (instruction_goes(state, at, first_word & 0xFFFF, swapped)) {
            size = copy_run(output, size, run, at);
            run = next;
        }
        at = next;
    }
    return copy_run(output, size, run, end);
}

size_t spvw_strip_scratch_size(const void *module, size_t byte_size, const spvw_options *options)
{
    return spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_STRUCTURE, options);
}

spvw_status spvw_strip(const void *module, size_t byte_size, const spvw_options *options,
                       uint32_t flags, void *output, size_t output_capacity, size_t *output_size,
                       void *scratch, size_t scratch_size, spvw_error *error)
{
    stripper state = {.strips_non_semantic = (flags & SPVW_STRIP_NON_SEMANTIC) != 0,
                      .strips_reflection = (flags & SPVW_STRIP_REFLECTION) != 0};
    const spvw_visitor visitor = {sizeof visitor, &state, NULL,
                                  state.strips_reflection ? survey_with_hints : survey_instruction};

    *output_size = 0;
    if ((flags & ~(uint32_t)(SPVW_STRIP_NON_SEMANTIC | SPVW_STRIP_REFLECTION)) != 0 ||
        !spvw_output_is_usable(module, byte_size, output, output_capacity)) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    const spvw_status status = spvw_survey(&state.reader, module, byte_size, options, &visitor,
                                           scratch, scratch_size, error);
    if (status != SPVW_OK) {
        return status;
    }
    if (output_capacity < byte_size) {
        const size_t needed_bytes = copy_the_rest(&state, module, byte_size, NULL);

        if (output_capacity < needed_bytes) {
            return spvw_fault_call(error, SPVW_CODE_BUFFER_TOO_SMALL, needed_bytes);
        }
    }
    *output_size = copy_the_rest(&state, module, byte_size, output);
    return SPVW_OK;
}
