/* Replaces one unusable id after another. */
#include "rules/recovery/mending.h"

#include "grammar/names.h"
#include "grammar/tables.h"
#include "structure/compact.h"

/* Each takes a pass over the module. docs/reports.md states the count. */
enum { MOST_MENDS = 64 };

/* What stands before an instruction. */
typedef struct surroundings {
    uint32_t first_type; /* its id, or 0 */
    uint32_t function;   /* the offset of the one whose body holds the instruction, or 0 */
} surroundings;

static bool lacks_definition(const spvw_error *error)
{
    return error->code == SPVW_CODE_USE_BEFORE_DEFINITION || error->code == SPVW_CODE_ID_UNDEFINED;
}

bool spvw_can_mend(const spvw_error *error)
{
    return error->operand_word != 0 && error->kind != SPVW_KIND_ID_RESULT &&
           (error->code == SPVW_CODE_USE_BEFORE_DEFINITION || error->code == SPVW_CODE_NOT_A_TYPE ||
            error->code == SPVW_CODE_NON_SEMANTIC_USE || error->code == SPVW_CODE_ID_ZERO ||
            error->code == SPVW_CODE_ID_OUT_OF_BOUNDS);
}

/* All that stands before a module's first fault has passed the grammar level. */
static surroundings surroundings_of(const uint32_t *words, uint32_t offset)
{
    surroundings found = {0, 0};
    uint32_t function = 0;

    for (uint32_t at = SPVW_HEADER_WORDS; at < offset; at += spvw_def_word_count(words + at)) {
        const uint32_t opcode = spvw_def_opcode(words + at);

        if (opcode == SPVW_OP_FUNCTION) {
            function = at;
        } else if (opcode == SPVW_OP_LABEL || opcode == SPVW_OP_FUNCTION_END) {
            found.function = opcode == SPVW_OP_LABEL ? function : 0;
        } else if (found.first_type == 0 && spvw_opcode_is_listed_type(opcode)) {
            found.first_type = words[at + 1];
        }
    }
    return found;
}

/* One definition would serve every use of an id that lacks it. Any other misuse of an id is one
 * mistake in each function. */
static bool has_same_cause(const spvw_finding *earlier, const spvw_error *error, uint32_t function)
{
    return earlier->error.word_offset == error->word_offset ||
           (spvw_kind_is_id(error->kind) && earlier->error.value == error->value &&
            (lacks_definition(error) || earlier->function == 0 || earlier->function == function));
}

/* Returns the number of the fault's finding, or 0 if there is no room for it. */
static spvw_blame add(spvw_findings *findings, const spvw_error *error, uint32_t function)
{
    uint32_t index = 0;

    while (index < findings->count && !has_same_cause(&findings->list[index], error, function)) {
        index++;
    }
    if (index == findings->capacity) {
        return 0;
    }
    if (index == findings->count) {
        findings->list[findings->count++] = (spvw_finding){*error, 0, function};
    }
    return (spvw_blame)(index + 1);
}

bool spvw_mend(spvw_findings *findings, uint32_t *words, size_t word_count,
               const spvw_options *adopted, void *scratch, size_t scratch_size)
{
    spvw_error error = findings->list[0].error;
    bool is_in_bodies = true;

    findings->count = 0;
    for (uint32_t mends = 0; mends < MOST_MENDS && spvw_can_mend(&error); mends++) {
        const surroundings around = surroundings_of(words, error.word_offset);
        const spvw_blame number = add(findings, &error, around.function);
        uint32_t *operand = &words[error.word_offset + error.operand_word];

        if (number == 0 || around.first_type == 0 || *operand == around.first_type) {
            return false;
        }
        *operand = around.first_type;
        findings->marks[error.word_offset] = number | SPVW_UNCHECKED;
        is_in_bodies &= around.function != 0;
        if (spvw_compact_structure_read(words, 4 * word_count, adopted, scratch, scratch_size,
                                        &error) == SPVW_OK) {
            return is_in_bodies;
        }
    }
    /* A stand-in for a type changes how literals are read, so the grammar's faults may be its. */
    if (error.code >= SPVW_CODE_SECTION_ORDER) {
        (void)add(findings, &error, 0);
    }
    return false;
}
