/* Reads the types and constants that several of a device's rules ask about. */
#include "client/vulkan/runtime/runtime.h"
#include "module/values/evaluate.h"

uint32_t spvw_float_rank(const spvw_checker *checker, uint32_t type)
{
    const uint32_t width = spvw_component_width(checker, type);

    return (spvw_traits(checker, type) & SPVW_IS_FLOAT) != 0 &&
                   (spvw_holds(checker, type) & SPVW_HAS_ENCODING) == 0 &&
                   (width == 16 || width == 32 || width == 64)
               ? width / 32
               : SPVW_FLOAT_WIDTHS;
}

uint32_t spvw_part_of(const spvw_checker *checker, uint32_t id, uint32_t index)
{
    enum { FIRST_PART = 3 };
    const uint32_t *def = spvw_def(checker, id);

    switch (spvw_def_opcode(def)) {
    case SPVW_OP_CONSTANT_COMPOSITE:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE:
        return spvw_def_word(def, FIRST_PART + index);
    case SPVW_OP_CONSTANT_COMPOSITE_REPLICATE_EXT:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT:
        return def[FIRST_PART];
    default:
        return id;
    }
}

bool spvw_known_component(spvw_checker *checker, uint32_t id, uint32_t index, uint64_t *value)
{
    if (spvw_opcode_of(checker, id) == SPVW_OP_SPEC_CONSTANT_OP &&
        spvw_is(checker, id, SPVW_IS_INT | SPVW_IS_VECTOR)) {
        return checker->model.is_specialized &&
               spvw_evaluate_part(&checker->model, id, index, value) == SPVW_KNOWN;
    }
    return spvw_constant_if_known(checker, spvw_part_of(checker, id, index), value);
}

bool spvw_fixed_float(const spvw_checker *checker, uint32_t id, uint32_t *bits)
{
    const uint32_t *def = spvw_def(checker, id);

    *bits = spvw_word_of(checker, id, SPVW_OP_CONSTANT, 3);
    return (spvw_def_opcode(def) == SPVW_OP_CONSTANT ||
            spvw_def_opcode(def) == SPVW_OP_CONSTANT_NULL) &&
           spvw_float_rank(checker, def[1]) == 1;
}
