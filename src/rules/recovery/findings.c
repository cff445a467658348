/* Keeps one fault for each mistake. */
#include "rules/recovery/findings.h"

#include <string.h>

#include "grammar/tables.h"

enum { MOST_INVOLVED = 16 };

/* The offsets of the instructions whose mistake a fault may be. */
typedef struct involved {
    uint32_t offsets[MOST_INVOLVED];
    uint32_t count;
} involved;

static void involve(involved *among, uint32_t offset)
{
    if (offset != 0 && among->count < MOST_INVOLVED) {
        among->offsets[among->count++] = offset;
    }
}

static bool has_expected_id(const spvw_error *error)
{
    static const char field[] = "{expected-id}";
    const char *message = spvw_rule_text(error->internal.message, SPVW_RULES_MESSAGE);

    for (size_t left = strlen(message); left >= strlen(field); left--, message++) {
        if (memcmp(message, field, strlen(field)) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_annotation(uint32_t opcode)
{
    return opcode == SPVW_OP_DECORATE || opcode == SPVW_OP_DECORATE_ID ||
           opcode == SPVW_OP_MEMBER_DECORATE || opcode == SPVW_OP_MEMBER_NAME;
}

/* Constants and types are shared by instructions that have nothing else in common. */
static bool is_particular(const spvw_checker *checker, uint32_t id)
{
    return (spvw_traits(checker, id) & (SPVW_IS_LOCAL | SPVW_IS_TRACKED | SPVW_IS_FUNCTION)) != 0;
}

static void involve_operands(involved *among, const spvw_findings *findings,
                             const spvw_checker *checker, const spvw_inst *inst)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        const uint32_t id = spvw_kind_is_id(operand.kind) ? inst->words[operand.first_word] : 0;
        const uint32_t offset = spvw_offset_of(checker, id);

        if (is_particular(checker, id) || (findings->marks[offset] & SPVW_UNCHECKED) != 0) {
            involve(among, offset);
        }
    }
}

/* A structure that lacks its layout is one mistake, wherever a pointer leads to it. */
static bool is_fault_of_pointee(const spvw_checker *checker)
{
    const spvw_error *error = checker->error;

    return error->code == SPVW_CODE_DECORATION_MISSING && spvw_kind_is_id(error->kind) &&
           spvw_opcode_of(checker, error->value) == SPVW_OP_TYPE_POINTER;
}

static involved find_involved(const spvw_findings *findings, const spvw_checker *checker,
                              uint32_t taken, uint32_t function)
{
    const spvw_error *error = checker->error;
    const spvw_inst inst = spvw_inst_at(checker, error->word_offset);
    const uint32_t value = spvw_kind_is_id(error->kind) ? error->value : 0;
    const uint32_t expected = has_expected_id(error) ? error->expected : 0;
    involved among = {.count = 0};

    involve(&among, error->word_offset);
    involve(&among, taken);
    if (!spvw_is_type(checker, value)) {
        involve(&among, spvw_offset_of(checker, value));
    }
    if (is_fault_of_pointee(checker)) {
        involve(&among, spvw_offset_of(checker, spvw_pointee(checker, value)));
    } else if (function != 0) {
        involve_operands(&among, findings, checker, &inst);
    } else if (is_annotation(inst.opcode)) {
        involve(&among, spvw_offset_of(checker, inst.words[1]));
    } else if (is_particular(checker, expected) ||
               spvw_opcode_of(checker, expected) == SPVW_OP_TYPE_STRUCT) {
        involve(&among, spvw_offset_of(checker, expected));
    }
    /* A function in the wrong stage is one mistake, whatever it does there. */
    involve(&among, error->code == SPVW_CODE_EXECUTION_MODEL && function != 0 ? function + 1 : 0);
    return among;
}

/* The finding whose mark on the instruction at `offset` holds in `function`, or NULL. */
static spvw_finding *marked_by(const spvw_findings *findings, uint32_t offset, uint32_t function)
{
    const spvw_blame mark = findings->marks[offset];
    spvw_finding *finding = mark != 0 ? &findings->list[(mark & ~SPVW_UNCHECKED) - 1] : NULL;

    return finding != NULL && ((mark & SPVW_UNCHECKED) != 0 || finding->function == 0 ||
                               function == 0 || finding->function == function)
               ? finding
               : NULL;
}

spvw_blame spvw_findings_add(spvw_findings *findings, const spvw_checker *checker, uint32_t taken,
                             uint32_t function)
{
    function = is_fault_of_pointee(checker) ? 0 : function;
    const involved among = find_involved(findings, checker, taken, function);
    const spvw_finding added = {*checker->error, checker->fault_rank, function};
    spvw_finding *kept = NULL;

    for (uint32_t i = 0; i < among.count; i++) {
        spvw_finding *related = marked_by(findings, among.offsets[i], function);

        if (related != NULL && related->rank > added.rank) {
            related->rank = SPVW_NO_FAULT;
        }
        kept = related != NULL && (kept == NULL || related->rank < kept->rank) ? related : kept;
    }
    if (kept == NULL && findings->count == findings->capacity) {
        return 0;
    }
    if (kept == NULL || kept->rank == SPVW_NO_FAULT) {
        kept = kept != NULL ? kept : &findings->list[findings->count++];
        *kept = added;
    }
    const spvw_blame number = (spvw_blame)(kept - findings->list + 1);

    kept->function = kept->error.word_offset == added.error.word_offset ? function : kept->function;
    for (uint32_t i = 0; i < among.count; i++) {
        spvw_blame *mark = &findings->marks[among.offsets[i]];

        *mark = (spvw_blame)((*mark & SPVW_UNCHECKED) | number);
    }
    return number;
}

spvw_blame spvw_unchecked_operand(const spvw_findings *findings, const spvw_checker *checker,
                                  const spvw_inst *inst)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        const uint32_t id = spvw_kind_is_id(operand.kind) ? inst->words[operand.first_word] : 0;
        const uint32_t offset = spvw_offset_of(checker, id);

        if (offset < inst->word_offset && (findings->marks[offset] & SPVW_UNCHECKED) != 0) {
            return findings->marks[offset];
        }
    }
    return 0;
}

void spvw_findings_deliver(spvw_findings *findings, spvw_error_sink *sink, void *user)
{
    for (;;) {
        spvw_finding *first = NULL;

        for (spvw_finding *at = findings->list; at != findings->list + findings->count; at++) {
            if (at->rank != SPVW_NO_FAULT &&
                (first == NULL || at->error.word_offset < first->error.word_offset)) {
                first = at;
            }
        }
        if (first == NULL || sink(user, &first->error) != SPVW_CONTINUE) {
            return;
        }
        first->rank = SPVW_NO_FAULT;
    }
}
