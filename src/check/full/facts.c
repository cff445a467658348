/* Works out the facts of each type once, so that no rule has to descend through one. */
#include "check/full/facts.h"

#include "parse/operands.h"

static uint32_t int_facts(const uint32_t *def)
{
    const uint32_t narrow = def[2] == 8 ? SPVW_HAS_INT8 : def[2] == 16 ? SPVW_HAS_INT16 : 0;

    return SPVW_IS_SCALAR | (def[3] != 0 ? SPVW_IS_SIGNED : SPVW_IS_UNSIGNED) | narrow;
}

static uint32_t float_facts(const uint32_t *def)
{
    const uint32_t facts = SPVW_IS_SCALAR | SPVW_IS_FLOAT | (def[2] == 16 ? SPVW_HAS_FLOAT16 : 0);

    switch (SPVW_FORMAT_KIND(spvw_type_format(def))) {
    case SPVW_NUMBER_BFLOAT16:
        return facts | SPVW_HAS_BFLOAT16;
    case SPVW_NUMBER_FLOAT8_E4M3:
    case SPVW_NUMBER_FLOAT8_E5M2:
        return facts | SPVW_HAS_FLOAT8;
    default:
        return facts;
    }
}

/* A member that has no facts yet is a pointer that OpTypeForwardPointer announced. */
static uint32_t member_facts(const spvw_checker *checker, uint32_t member)
{
    const uint32_t facts = spvw_facts(checker, member);

    return facts != 0 ? facts & SPVW_HAS_ANY : SPVW_HAS_POINTER;
}

/* The facts of a `form` made of `element`, which should be a type of the form `element_form`. */
static uint32_t form_facts(const spvw_checker *checker, uint32_t form, uint32_t element,
                           uint32_t element_form)
{
    const uint32_t facts = spvw_facts(checker, element);
    const bool sound = (facts & SPVW_FACT_TYPE) != 0 && (facts & element_form) != 0;

    return (facts & SPVW_HAS_ANY) | (sound ? form | (facts & SPVW_ANY_KIND) : 0);
}

static uint32_t declared_facts(const spvw_checker *checker, const uint32_t *def)
{
    uint32_t facts = 0;

    switch (spvw_def_opcode(def)) {
    case SPVW_OP_TYPE_BOOL:
        return SPVW_IS_SCALAR | SPVW_IS_BOOL | SPVW_HAS_BOOL;
    case SPVW_OP_TYPE_INT:
        return int_facts(def);
    case SPVW_OP_TYPE_FLOAT:
        return float_facts(def);
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        return form_facts(checker, SPVW_IS_VECTOR, def[2], SPVW_IS_SCALAR);
    case SPVW_OP_TYPE_MATRIX:
        return form_facts(checker, SPVW_IS_MATRIX, def[2], SPVW_IS_VECTOR);
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
        return form_facts(checker, SPVW_IS_COOPERATIVE_MATRIX, def[2], SPVW_IS_SCALAR) |
               SPVW_HAS_COOPERATIVE_MATRIX;
    case SPVW_OP_TYPE_POINTER:
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
        return SPVW_IS_POINTER | SPVW_HAS_POINTER;
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
        return member_facts(checker, def[2]) | SPVW_HAS_RUNTIME_ARRAY;
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLED_IMAGE:
        return member_facts(checker, def[2]);
    case SPVW_OP_TYPE_STRUCT:
        for (uint32_t word = 2; word < spvw_def_word_count(def); word++) {
            facts |= member_facts(checker, def[word]);
        }
        return facts;
    default:
        return 0;
    }
}

void spvw_facts_gather(spvw_checker *checker)
{
    const uint32_t *words = checker->index.words;
    const uint32_t end = checker->index.word_count;

    checker->first_function = end;
    for (uint32_t at = SPVW_HEADER_WORDS; at < end; at += words[at] >> 16) {
        spvw_inst inst;

        spvw_inst_init(&inst, words + at, at);
        if (inst.opcode == SPVW_OP_FUNCTION) {
            checker->first_function = at < checker->first_function ? at : checker->first_function;
        } else if (inst.type_id != 0) {
            checker->notes[at + 1] =
                (spvw_facts(checker, inst.type_id) & ~SPVW_FACT_TYPE) | SPVW_FACT_VALUE;
        } else if (spvw_opcode_declares_type(inst.opcode)) {
            checker->notes[at + 1] = declared_facts(checker, inst.words) | SPVW_FACT_TYPE;
        } else if (inst.opcode == SPVW_OP_MEMORY_MODEL) {
            checker->addressing_model = inst.words[1];
            checker->memory_model = inst.words[2];
        }
    }
}
