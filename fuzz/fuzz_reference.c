/* The grammar level and spvBinaryParse accept the same modules, and split them into the same
 * operands, but for the known differences that docs/levels.md explains. */
#include <spirv-tools/libspirv.h>

#include "fuzz.h"

typedef struct follower {
    spvw_cursor *cursor;
    bool saw_zero_width; /* of an integer type, whose literals the reference gives no words */
    bool met_erratum;
} follower;

/* The reference follows the JSON, which src/gen/errata.ini corrects. */
static bool has_erratum(uint32_t opcode)
{
    return opcode == SPVW_OP_COMPOSITE_CONSTRUCT_CONTINUED_INTEL ||
           opcode == SPVW_OP_READ_PIPE_BLOCKING_ALTERA ||
           opcode == SPVW_OP_WRITE_PIPE_BLOCKING_ALTERA ||
           opcode == SPVW_OP_HIT_OBJECT_RECORD_FROM_QUERY_EXT;
}

/* The known differences, where only spvwalk refuses... */
static bool is_known_stricter(const spvw_error *error, const follower *ours)
{
    enum { DEBUG_ENUM_VALUE = 12 }; /* the operand at which DebugTypeEnum's pairs start */

    if (ours->met_erratum || has_erratum(error->opcode)) {
        return true;
    }
    switch (error->code) {
    case SPVW_CODE_BAD_SCHEMA:
    case SPVW_CODE_BOUND_TOO_LARGE:
    case SPVW_CODE_ID_OUT_OF_BOUNDS:
    case SPVW_CODE_STRING_PADDING:
    case SPVW_CODE_STRING_NOT_UTF8:
    case SPVW_CODE_LITERAL_EXTENSION:
    case SPVW_CODE_BRANCH_WEIGHTS:
    case SPVW_CODE_TOO_MANY_WIDTHS:
        return true;
    case SPVW_CODE_SWITCH_SELECTOR:
        return ours->saw_zero_width;
    case SPVW_CODE_MISSING_OPERAND: /* half a pair, or a literal whose word count wraps */
        return error->opcode == SPVW_OP_PHI || error->opcode == SPVW_OP_GROUP_MEMBER_DECORATE ||
               (error->opcode == SPVW_OP_EXT_INST && error->operand_index > DEBUG_ENUM_VALUE) ||
               error->kind == SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER;
    default:
        return false;
    }
}

/* ...and where the reference refuses or misreads an instruction. */
static bool is_known_misread(const spvw_inst *inst, bool byte_swapped)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        const uint32_t value = inst->words[operand.first_word];

        if ((operand.kind == SPVW_KIND_DECORATION && value == SPVW_DECORATION_INIT_MODE_ALTERA) ||
            (operand.kind == SPVW_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER &&
             value >= SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR &&
             value <= SPVW_OP_UNTYPED_IN_BOUNDS_PTR_ACCESS_CHAIN_KHR)) {
            return true;
        }
    }
    return has_erratum(inst->opcode) || (byte_swapped && inst->opcode == SPVW_OP_EXT_INST_IMPORT);
}

/* Follows the reference with a cursor, and stops it at the first fault that spvwalk finds. */
static spv_result_t compare(void *user, const spv_parsed_instruction_t *theirs)
{
    follower *ours = user;
    spvw_operands operands;
    spvw_operand operand;
    spvw_inst inst;
    uint16_t count = 0;

    if (spvw_cursor_next(ours->cursor, &inst, NULL) != SPVW_OK) {
        return SPV_REQUESTED_TERMINATION;
    }
    if (has_erratum(inst.opcode)) {
        ours->met_erratum = true;
        return SPV_REQUESTED_TERMINATION;
    }
    REQUIRE(inst.opcode == theirs->opcode && inst.result_id == theirs->result_id);
    ours->saw_zero_width |= inst.opcode == SPVW_OP_TYPE_INT && inst.words[2] == 0;
    spvw_operands_init(&operands, &inst);
    for (; spvw_operands_next(&operands, &operand); count++) {
        REQUIRE(count < theirs->num_operands);
        REQUIRE(operand.first_word == theirs->operands[count].offset);
        REQUIRE(operand.word_count == theirs->operands[count].num_words);
    }
    REQUIRE(count == theirs->num_operands);
    return SPV_SUCCESS;
}

static void require_explained(bool is_explained, const spvw_error *ours, spv_diagnostic theirs)
{
    char message[SPVW_MESSAGE_SIZE];

    if (!is_explained) {
        spvw_error_format(ours, message, sizeof message);
        fprintf(stderr, "spvwalk: %s\nreference: %s\n", ours->code != 0 ? message : "accepts",
                theirs != NULL ? theirs->error : "accepts");
    }
    REQUIRE(is_explained);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static spv_context context;
    const size_t scratch_size = spvw_scratch_size(data, size, SPVW_LEVEL_GRAMMAR);
    void *scratch = dirty_alloc(scratch_size);
    uint32_t *words = memcpy(dirty_alloc(size), data, size);
    spv_diagnostic diagnostic = NULL;
    spvw_cursor *cursor;
    spvw_error error;
    spvw_inst inst;

    context = context != NULL ? context : spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    size -= size % 4; /* the reference takes whole words */
    const bool has_header =
        spvw_cursor_init(&cursor, words, size, NULL, scratch, scratch_size, &error) == SPVW_OK;
    follower ours = {cursor, false, false};
    const spv_result_t verdict = spvBinaryParse(context, &ours, words, size / 4, NULL,
                                                has_header ? compare : NULL, &diagnostic);
    const spvw_status next = has_header ? spvw_cursor_next(cursor, &inst, &error) : error.status;
    const bool is_swapped = has_header && spvw_cursor_header(cursor)->byte_swapped;

    if (verdict == SPV_SUCCESS || verdict == SPV_REQUESTED_TERMINATION) {
        require_explained(next == SPVW_END || is_known_stricter(&error, &ours) ||
                              (is_swapped && error.opcode == SPVW_OP_EXT_INST_IMPORT),
                          &error, diagnostic);
    } else {
        require_explained(next >= SPVW_ERR_INVALID || (has_header && next == SPVW_OK &&
                                                       is_known_misread(&inst, is_swapped)),
                          &error, diagnostic);
    }
    spvDiagnosticDestroy(diagnostic);
    free(words);
    free(scratch);
    return 0;
}
