/* The accessors and fault reports that the families of rules share. */
#include "rules/checker.h"

#include "parse/fault.h"
#include "parse/operands.h"

void spvw_checker_report(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                         spvw_code code, const char *message)
{
    spvw_fault_operand(checker->error, code, inst, word);
    checker->error->internal.message = message;
}

bool spvw_fail_at(spvw_checker *checker, uint32_t offset, uint32_t word, spvw_code code,
                  const char *message)
{
    const spvw_inst inst = spvw_inst_at(checker, offset);

    return spvw_fail(checker, &inst, word, code, message);
}

#include "rules/generated/conditions.inc"

bool spvw_refuse_expecting(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           spvw_rule rule, uint32_t expected)
{
    uint32_t code = spvw_rule_digits(rule, SPVW_RULES_CODE);

    if (!condition_holds(checker, spvw_rule_digits(rule, SPVW_RULES_CONDITION))) {
        return true;
    }
    if (code == SPVW_CODE_NONE) {
        code = word == 1 && inst->type_id != 0 ? SPVW_CODE_RESULT_TYPE : SPVW_CODE_OPERAND_TYPE;
    }
    spvw_fault_operand(checker->error, (spvw_code)code, inst, word);
    checker->error->internal.message = rule;
    checker->error->expected = expected;
    return false;
}

bool spvw_refuse(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule)
{
    return spvw_refuse_expecting(checker, inst, word, rule, 0);
}

bool spvw_refuse_at(spvw_checker *checker, uint32_t offset, uint32_t word, spvw_rule rule)
{
    const spvw_inst inst = spvw_inst_at(checker, offset);

    return spvw_refuse(checker, &inst, word, rule);
}

uint32_t *spvw_arena_take(spvw_checker *checker, size_t word_count)
{
    uint32_t *taken = checker->arena;

    if (word_count > (size_t)(checker->arena_end - taken)) {
        spvw_fault(checker->error, SPVW_CODE_SCRATCH_TOO_SMALL, 0);
        return NULL;
    }
    checker->arena += word_count;
    return taken;
}

spvw_inst spvw_inst_at(const spvw_checker *checker, uint32_t offset)
{
    spvw_inst inst;

    spvw_inst_init(&inst, checker->index.words + offset, offset);
    if (inst.opcode == SPVW_OP_EXT_INST || inst.opcode == SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR) {
        inst.ext_set = spvw_imported_set(checker, inst.words[3]); /* its name may be very long */
    } else {
        spvw_index_inst(&checker->index, offset, &inst);
    }
    return inst;
}

/* The facts of `id` if it is a type. A form is recorded only where the component is sound. */
static uint32_t type_facts(const spvw_checker *checker, uint32_t id)
{
    const uint32_t facts = spvw_facts(checker, id);

    return (facts & SPVW_FACT_TYPE) != 0 ? facts : 0;
}

uint32_t spvw_component_type(const spvw_checker *checker, uint32_t type)
{
    const uint32_t form = type_facts(checker, type) & SPVW_ANY_FORM;

    if (form == 0 || form == SPVW_IS_SCALAR) {
        return form != 0 ? type : 0;
    }
    const uint32_t element = spvw_def(checker, type)[2];
    return form == SPVW_IS_MATRIX ? spvw_def(checker, element)[2] : element;
}

uint32_t spvw_component_width(const spvw_checker *checker, uint32_t type)
{
    const uint32_t *def = spvw_def(checker, spvw_component_type(checker, type));

    return spvw_def_opcode(def) == SPVW_OP_TYPE_BOOL ? 1 : spvw_def_word(def, 2);
}

uint32_t spvw_component_count(const spvw_checker *checker, uint32_t type)
{
    const uint32_t *def = spvw_def(checker, type);
    uint64_t count = 0;

    switch (spvw_def_opcode(def)) {
    case SPVW_OP_TYPE_BOOL:
    case SPVW_OP_TYPE_INT:
    case SPVW_OP_TYPE_FLOAT:
        return 1;
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_MATRIX:
        return def[3];
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        return spvw_constant_value(checker, def[3], &count) ? (uint32_t)count : 0;
    default:
        return 0;
    }
}

bool spvw_is_sized(const spvw_checker *checker, uint32_t type, uint32_t shape, uint32_t width,
                   uint32_t count)
{
    return spvw_is(checker, type, shape) && spvw_component_width(checker, type) == width &&
           spvw_component_count(checker, type) == count;
}

bool spvw_is_constant(const spvw_checker *checker, uint32_t id)
{
    return spvw_opcode_declares_constant(spvw_opcode_of(checker, id));
}

bool spvw_is_spec_constant(const spvw_checker *checker, uint32_t id)
{
    return spvw_opcode_declares_spec_constant(spvw_opcode_of(checker, id));
}

bool spvw_constant_value(const spvw_checker *checker, uint32_t id, uint64_t *value)
{
    const uint32_t *def = spvw_def(checker, id);

    if (!spvw_is(checker, id, SPVW_IS_INT | SPVW_IS_SCALAR)) {
        return false;
    }
    if (spvw_def_opcode(def) != SPVW_OP_CONSTANT) {
        *value = 0;
        return spvw_def_opcode(def) == SPVW_OP_CONSTANT_NULL;
    }
    const bool negative = (spvw_facts(checker, id) & SPVW_IS_SIGNED) != 0 && def[3] >> 31 != 0;
    const uint32_t high = spvw_def_word_count(def) > 4 ? def[4] : negative ? UINT32_MAX : 0;

    *value = (uint64_t)high << 32 | def[3];
    return true;
}
