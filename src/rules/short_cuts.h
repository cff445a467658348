/* Short cuts past the checks of the commonest instructions. They refuse nothing and change nothing.
 *
 * spvw_passes_NAME may be true only where spvw_check_NAME would pass: src/gen/emit_short_way.py
 * pairs them by name. So a new rule in such a check must be ruled out here too. spvw_tally_NAME
 * counts what the check would have. The general path takes no short cut, and tests compare the two.
 *
 * A short cut sees an instruction whose id operands are fine, before its result is recorded. */
#ifndef SPVW_RULES_SHORT_CUTS_H
#define SPVW_RULES_SHORT_CUTS_H

#include "rules/flow/entry_points.h"

/* The record of an id below the bound, in a model that has a slot for each of those. */
SPVW_FOLDED spvw_record *spvw_known(const spvw_checker *checker, uint32_t id)
{
    return spvw_at(checker, checker->model.slots[id]);
}

/* Its definition, which it must have. */
SPVW_FOLDED const uint32_t *spvw_known_def(const spvw_checker *checker, uint32_t id)
{
    return spvw_words_at(checker, spvw_known(checker, id)->offset);
}

/* Only its record may be read, unless its traits give it a form. */
SPVW_FOLDED const spvw_shaped *spvw_known_shape(const spvw_checker *checker, uint32_t type)
{
    return (const spvw_shaped *)spvw_known(checker, type);
}

SPVW_FOLDED const spvw_pointer_type *spvw_known_pointer(const spvw_checker *checker, uint32_t type)
{
    return (const spvw_pointer_type *)spvw_known(checker, type);
}

SPVW_FOLDED bool spvw_known_is(const spvw_checker *checker, uint32_t id, uint32_t traits)
{
    return (spvw_known(checker, id)->traits & traits) == traits;
}

SPVW_FOLDED bool spvw_known_is_any(const spvw_checker *checker, uint32_t id, uint32_t traits)
{
    return (spvw_known(checker, id)->traits & traits) != 0;
}

/* Whether `value` is in a set that has a bit for each value below 32. */
SPVW_FOLDED bool spvw_is_in(uint32_t value, uint32_t set)
{
    return value < 32 && (set >> value & 1) != 0;
}

#define SPVW_CLASS(name) (1u << SPVW_STORAGE_CLASS_##name)

enum {
    SPVW_READ_ONLY_CLASSES =
        SPVW_CLASS(UNIFORM_CONSTANT) | SPVW_CLASS(INPUT) | SPVW_CLASS(PUSH_CONSTANT),
    SPVW_BUFFER_CLASSES = SPVW_CLASS(UNIFORM) | SPVW_CLASS(PUSH_CONSTANT) |
                          SPVW_CLASS(STORAGE_BUFFER) | SPVW_CLASS(WORKGROUP),
    SPVW_VARIABLE_CLASSES = SPVW_READ_ONLY_CLASSES | SPVW_BUFFER_CLASSES | SPVW_CLASS(OUTPUT) |
                            SPVW_CLASS(CROSS_WORKGROUP) | SPVW_CLASS(PRIVATE) |
                            SPVW_CLASS(FUNCTION),
    SPVW_PLAIN_CLASSES = SPVW_VARIABLE_CLASSES | SPVW_CLASS(GENERIC)
};

/* Memory. */

/* Whether the pointer at words[word] is a plain way to a `type` in one of the `classes`, with at
 * most an alignment at `mask_word`. */
SPVW_FOLDED bool spvw_accesses_plainly(const spvw_checker *checker, const spvw_inst *inst,
                                       uint32_t word, uint32_t type, uint32_t classes,
                                       uint32_t mask_word)
{
    const uint32_t *words = inst->words;
    const spvw_record *pointer = spvw_known(checker, words[word]);

    if (!spvw_known_is(checker, words[word], SPVW_IS_VALUE | SPVW_IS_POINTER)) {
        return false;
    }
    const spvw_pointer_type *pointer_type = spvw_known_pointer(checker, pointer->type);

    return pointer_type->pointee == type && spvw_is_in(pointer_type->storage_class, classes) &&
           spvw_opcode_at(checker, pointer->offset) != SPVW_OP_UNDEF &&
           (inst->word_count == mask_word ||
            (words[mask_word] == SPVW_MEMORY_ACCESS_ALIGNED &&
             (words[mask_word + 1] ^ (words[mask_word + 1] - 1)) > words[mask_word + 1] - 1));
}

SPVW_FOLDED bool spvw_passes_load(const spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_accesses_plainly(checker, inst, 3, inst->type_id,
                                 SPVW_PLAIN_CLASSES & ~SPVW_CLASS(OUTPUT), 4) &&
           (spvw_known(checker, inst->type_id)->holds &
            (SPVW_HAS_RUNTIME_ARRAY | checker->model.storage_only)) == 0;
}

SPVW_FOLDED bool spvw_passes_store(const spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_record *object = spvw_known(checker, inst->words[2]);

    return (object->traits & SPVW_IS_VALUE) != 0 &&
           (object->traits & (SPVW_ANY_FORM | SPVW_IS_POINTER)) != 0 &&
           spvw_accesses_plainly(checker, inst, 1, object->type,
                                 SPVW_PLAIN_CLASSES & ~(uint32_t)SPVW_READ_ONLY_CLASSES, 3);
}

/* The member of `type` that `index` selects, if both are plain; or 0. */
SPVW_FOLDED uint32_t spvw_plain_member(const spvw_checker *checker, uint32_t type, uint32_t index)
{
    const uint32_t *def = spvw_known_def(checker, type);
    const uint32_t *constant = spvw_known_def(checker, index);
    uint32_t member = UINT32_MAX;

    if (!spvw_known_is(checker, index, SPVW_IS_VALUE | SPVW_IS_SCALAR) ||
        !spvw_known_is_any(checker, index, SPVW_IS_INT)) {
        return 0;
    }
    if (spvw_def_opcode(constant) == SPVW_OP_CONSTANT) {
        member = constant[3];
        if (member > INT32_MAX || (spvw_def_word_count(constant) != 4 &&
                                   (spvw_def_word_count(constant) != 5 || constant[4] != 0))) {
            return 0;
        }
    }
    if (spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT) {
        return member < spvw_def_word_count(def) - 2 ? def[2 + member] : 0;
    }
    return spvw_is_in(spvw_def_opcode(def), 1u << SPVW_OP_TYPE_VECTOR | 1u << SPVW_OP_TYPE_MATRIX |
                                                1u << SPVW_OP_TYPE_ARRAY |
                                                1u << SPVW_OP_TYPE_RUNTIME_ARRAY)
               ? def[2]
               : 0;
}

SPVW_FOLDED bool spvw_passes_access_chain(const spvw_checker *checker, const spvw_inst *inst)
{
    enum { BASE = 3 };
    const uint32_t first = inst->opcode < SPVW_OP_PTR_ACCESS_CHAIN ? BASE + 1 : BASE + 2;

    if (inst->opcode > SPVW_OP_IN_BOUNDS_PTR_ACCESS_CHAIN ||
        inst->word_count - first > checker->limits.chain_indexes ||
        !spvw_known_is(checker, inst->type_id, SPVW_IS_POINTER) ||
        !spvw_known_is(checker, inst->words[BASE], SPVW_IS_VALUE | SPVW_IS_POINTER)) {
        return false;
    }
    const spvw_pointer_type *result = spvw_known_pointer(checker, inst->type_id);
    const spvw_pointer_type *base =
        spvw_known_pointer(checker, spvw_known(checker, inst->words[BASE])->type);
    uint32_t type = base->pointee;

    for (uint32_t word = first; type != 0 && word < inst->word_count; word++) {
        type = spvw_plain_member(checker, type, inst->words[word]);
    }
    return type != 0 && type == result->pointee && base->storage_class == result->storage_class;
}

/* What a typed variable without an initializer holds, if it is of its type's class; or 0. */
SPVW_FOLDED uint32_t spvw_plain_data(const spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_pointer_type *pointer = spvw_known_pointer(checker, inst->type_id);

    return inst->words[0] == (4 << 16 | SPVW_OP_VARIABLE) &&
                   (pointer->record.traits & SPVW_IS_POINTER) != 0 &&
                   pointer->storage_class == inst->words[3] &&
                   spvw_is_in(inst->words[3], SPVW_VARIABLE_CLASSES)
               ? pointer->pointee
               : 0;
}

SPVW_FOLDED bool spvw_passes_variable(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t data = spvw_plain_data(checker, inst);
    const bool is_local = inst->words[3] == SPVW_STORAGE_CLASS_FUNCTION;
    const uint32_t unusual = (is_local ? 0 : SPVW_HAS_BOOL) | SPVW_HAS_LOGICAL_POINTER |
                             SPVW_HAS_COOPERATIVE_MATRIX | checker->model.storage_only;

    return data != 0 && (spvw_known(checker, data)->holds & unusual) == 0 &&
           (is_local ? checker->variables.local_count < checker->limits.local_variables
                     : checker->variables.global_count < checker->limits.global_variables);
}

SPVW_FOLDED void spvw_tally_variable(spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->words[3] == SPVW_STORAGE_CLASS_FUNCTION) {
        checker->variables.local_count++;
    } else {
        checker->variables.global_count++;
        checker->entries.listable_count += spvw_belongs_in_interface(checker, inst->words[3]);
    }
}

SPVW_FOLDED bool spvw_passes_variable_marks(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t data = spvw_plain_data(checker, inst);

    return data != 0 && (!spvw_is_in(inst->words[3], SPVW_BUFFER_CLASSES) ||
                         (spvw_def_opcode(spvw_known_def(checker, data)) == SPVW_OP_TYPE_STRUCT &&
                          (spvw_known(checker, data)->holds &
                           (SPVW_LACKS_OFFSET | SPVW_LACKS_STRIDE | SPVW_LACKS_ANY_STRIDE)) == 0));
}

SPVW_FOLDED bool spvw_passes_generic_cast(const spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->opcode != SPVW_OP_PTR_CAST_TO_GENERIC ||
        !spvw_known_is(checker, inst->type_id, SPVW_IS_POINTER) ||
        !spvw_known_is(checker, inst->words[3], SPVW_IS_VALUE | SPVW_IS_POINTER)) {
        return false;
    }
    const spvw_pointer_type *generic = spvw_known_pointer(checker, inst->type_id);
    const spvw_pointer_type *named =
        spvw_known_pointer(checker, spvw_known(checker, inst->words[3])->type);

    return generic->storage_class == SPVW_STORAGE_CLASS_GENERIC && named->pointee != 0 &&
           generic->pointee == named->pointee &&
           spvw_is_in(named->storage_class,
                      SPVW_CLASS(WORKGROUP) | SPVW_CLASS(CROSS_WORKGROUP) | SPVW_CLASS(FUNCTION));
}

/* OpenCL's vloadn and vstoren, which kernels have as often as shaders have a load. */
SPVW_FOLDED bool spvw_passes_extended(const spvw_checker *checker, const spvw_inst *inst)
{
    enum { NUMBER = 4, DATA = 5, COUNT = 7 };
    const bool loads = inst->words[NUMBER] == SPVW_OPENCL_VLOADN;

    if (inst->ext_set != SPVW_EXT_SET_OPENCL ||
        (!loads &&
         (inst->words[NUMBER] != SPVW_OPENCL_VSTOREN ||
          spvw_def_opcode(spvw_known_def(checker, inst->type_id)) != SPVW_OP_TYPE_VOID))) {
        return false;
    }
    const uint32_t offset = inst->words[loads ? DATA : DATA + 1];
    const uint32_t pointer = inst->words[loads ? DATA + 1 : DATA + 2];
    const uint32_t data = loads ? inst->type_id : inst->words[DATA];

    if (!spvw_known_is(checker, data, SPVW_IS_VECTOR) ||
        !spvw_known_is_any(checker, data, SPVW_IS_NUMBER) ||
        !spvw_known_is(checker, offset, SPVW_IS_UNSIGNED | SPVW_IS_SCALAR) ||
        !spvw_known_is(checker, pointer, SPVW_IS_POINTER)) {
        return false;
    }
    const spvw_shaped *vector =
        spvw_known_shape(checker, loads ? data : spvw_known(checker, data)->type);
    const spvw_pointer_type *to = spvw_known_pointer(checker, spvw_known(checker, pointer)->type);
    const uint32_t width = spvw_known_shape(checker, spvw_known(checker, offset)->type)->width;

    return spvw_is_in(vector->count, 1u << 2 | 1u << 3 | 1u << 4 | 1u << 8 | 1u << 16) &&
           (!loads || inst->words[COUNT] == vector->count) && to->pointee == vector->component &&
           (vector->record.holds & SPVW_HAS_ENCODING) == 0 &&
           spvw_is_in(to->storage_class, SPVW_CLASS(GENERIC) | SPVW_CLASS(CROSS_WORKGROUP) |
                                             SPVW_CLASS(WORKGROUP) | SPVW_CLASS(FUNCTION)) &&
           checker->addressing_model == (width == 32   ? SPVW_ADDRESSING_MODEL_PHYSICAL32
                                         : width == 64 ? SPVW_ADDRESSING_MODEL_PHYSICAL64
                                                       : UINT32_MAX);
}

/* Composites. */

SPVW_FOLDED bool spvw_may_continue(const spvw_checker *checker)
{
    return spvw_has_capability(checker, SPVW_CAPABILITY_LONG_COMPOSITES_INTEL);
}

/* The components of a vector type that is made of `component`; or 0. */
SPVW_FOLDED uint32_t spvw_count_of(const spvw_checker *checker, uint32_t type, uint32_t component)
{
    const uint32_t *def = spvw_known_def(checker, type);

    return spvw_def_opcode(def) == SPVW_OP_TYPE_VECTOR && def[2] == component ? def[3] : 0;
}

/* The type of an operand of an opcode that takes only values. */
SPVW_FOLDED uint32_t spvw_known_type(const spvw_checker *checker, const spvw_inst *inst,
                                     uint32_t word)
{
    return spvw_known(checker, inst->words[word])->type;
}

SPVW_FOLDED bool spvw_passes_composite_extract(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *def = spvw_known_def(checker, spvw_known_type(checker, inst, 3));

    if (inst->word_count != 5) {
        return false;
    }
    const uint32_t index = inst->words[4];

    if (spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT) {
        return index < spvw_def_word_count(def) - 2 && def[2 + index] == inst->type_id;
    }
    return (spvw_def_opcode(def) == SPVW_OP_TYPE_VECTOR ||
            spvw_def_opcode(def) == SPVW_OP_TYPE_MATRIX) &&
           index < def[3] && def[2] == inst->type_id;
}

SPVW_FOLDED bool spvw_passes_composite_construct(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *def = spvw_known_def(checker, inst->type_id);
    uint64_t given = 0;

    if (inst->word_count < 5 || spvw_may_continue(checker) ||
        (spvw_def_opcode(def) != SPVW_OP_TYPE_VECTOR &&
         spvw_def_opcode(def) != SPVW_OP_TYPE_MATRIX)) {
        return false;
    }
    for (uint32_t word = 3; word < inst->word_count; word++) {
        const uint32_t type = spvw_known_type(checker, inst, word);
        const uint32_t count = type == def[2] ? 1 : spvw_count_of(checker, type, def[2]);

        if (count == 0) {
            return false;
        }
        given += count;
    }
    return given == def[3];
}

SPVW_FOLDED bool spvw_passes_vector_shuffle(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *def = spvw_known_def(checker, inst->type_id);

    if (spvw_def_opcode(def) != SPVW_OP_TYPE_VECTOR || def[3] != inst->word_count - 5u) {
        return false;
    }
    const uint64_t first = spvw_count_of(checker, spvw_known_type(checker, inst, 3), def[2]);
    const uint64_t second = spvw_count_of(checker, spvw_known_type(checker, inst, 4), def[2]);

    for (uint32_t word = 5; word < inst->word_count; word++) {
        if (inst->words[word] >= first + second) {
            return false;
        }
    }
    return first != 0 && second != 0;
}

SPVW_FOLDED bool spvw_passes_constant_composite(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *def = spvw_known_def(checker, inst->type_id);

    if (spvw_def_opcode(def) != SPVW_OP_TYPE_VECTOR || def[3] != inst->word_count - 3u ||
        spvw_may_continue(checker)) {
        return false;
    }
    for (uint32_t word = 3; word < inst->word_count; word++) {
        const uint32_t *constituent = spvw_known_def(checker, inst->words[word]);

        if (spvw_def_opcode(constituent) != SPVW_OP_CONSTANT || constituent[1] != def[2]) {
            return false;
        }
    }
    return true;
}

SPVW_FOLDED bool spvw_passes_workgroup_size(const spvw_checker *checker, const spvw_inst *inst)
{
    return checker->model.slots[inst->result_id] <= SPVW_SLOT_WANTED;
}

/* Numbers. */

SPVW_FOLDED bool spvw_passes_computable_result(const spvw_checker *checker, const spvw_inst *inst)
{
    return !spvw_known_is(checker, inst->type_id, SPVW_IS_RESTRICTED);
}

SPVW_FOLDED bool spvw_passes_made_from_nothing(const spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_passes_computable_result(checker, inst);
}

SPVW_FOLDED bool spvw_passes_ieee_result(const spvw_checker *checker, const spvw_inst *inst)
{
    return (spvw_known(checker, inst->type_id)->holds & SPVW_HAS_ENCODING) == 0;
}

SPVW_FOLDED bool spvw_passes_ieee_last_operand(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = spvw_known_type(checker, inst, inst->word_count - 1u);

    return (spvw_known(checker, type)->holds & SPVW_HAS_ENCODING) == 0;
}

/* Types, annotations and branches. */

SPVW_FOLDED bool spvw_passes_type_pointer(const spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[2] != SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER &&
           spvw_known_is(checker, inst->words[3], SPVW_IS_TYPE);
}

SPVW_FOLDED bool spvw_passes_type_vector(const spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_known_is(checker, inst->words[2], SPVW_IS_TYPE | SPVW_IS_SCALAR) &&
           inst->words[3] >= 2 && inst->words[3] <= 4;
}

SPVW_FOLDED bool spvw_passes_line(const spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_def_opcode(spvw_known_def(checker, inst->words[1])) == SPVW_OP_STRING;
}

SPVW_FOLDED bool spvw_passes_member(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *def = spvw_known_def(checker, inst->words[1]);

    return spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT &&
           inst->words[2] < spvw_def_word_count(def) - 2;
}

SPVW_FOLDED bool spvw_is_plain_built_in(uint32_t built_in)
{
    return built_in <= SPVW_BUILT_IN_INSTANCE_INDEX && built_in != SPVW_BUILT_IN_WORKGROUP_SIZE;
}

SPVW_FOLDED bool spvw_passes_member_decorate(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t decoration = inst->words[3];

    (void)checker;
    return decoration == SPVW_DECORATION_OFFSET ||
           (decoration == SPVW_DECORATION_BUILT_IN && spvw_is_plain_built_in(inst->words[4])) ||
           spvw_is_in(decoration, SPVW_MARK(RELAXED_PRECISION) | SPVW_MARK(ROW_MAJOR) |
                                      SPVW_MARK(COL_MAJOR) | SPVW_MARK(MATRIX_STRIDE) |
                                      SPVW_MARK(NON_WRITABLE));
}

SPVW_FOLDED bool spvw_passes_decorate(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t opcode = spvw_def_opcode(spvw_known_def(checker, inst->words[1]));

    switch (inst->words[2]) {
    case SPVW_DECORATION_BUILT_IN:
        return opcode == SPVW_OP_VARIABLE && spvw_is_plain_built_in(inst->words[3]);
    case SPVW_DECORATION_LOCATION:
    case SPVW_DECORATION_BINDING:
    case SPVW_DECORATION_DESCRIPTOR_SET:
        return opcode == SPVW_OP_VARIABLE;
    case SPVW_DECORATION_BLOCK:
        return opcode == SPVW_OP_TYPE_STRUCT;
    case SPVW_DECORATION_ARRAY_STRIDE:
        return opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY;
    case SPVW_DECORATION_RELAXED_PRECISION:
        return spvw_known_is(checker, inst->words[1], SPVW_IS_VALUE);
    case SPVW_DECORATION_ALIGNMENT:
    case SPVW_DECORATION_FUNC_PARAM_ATTR:
        return opcode == SPVW_OP_VARIABLE || opcode == SPVW_OP_FUNCTION_PARAMETER;
    default:
        return false;
    }
}

SPVW_FOLDED bool spvw_passes_parameter(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *function =
        spvw_words_at(checker, spvw_current_function(checker)->user.record.offset);
    const uint32_t *signature = spvw_known_def(checker, function[4]);
    const uint32_t word = 3 + checker->variables.parameter_count;

    return word < spvw_def_word_count(signature) && signature[word] == inst->type_id;
}

SPVW_FOLDED void spvw_tally_parameter(spvw_checker *checker, const spvw_inst *inst)
{
    (void)inst;
    checker->variables.parameter_count++;
}

SPVW_FOLDED bool spvw_passes_branch_conditional(const spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_known_is(checker, inst->words[1], SPVW_IS_VALUE | SPVW_IS_BOOL | SPVW_IS_SCALAR) &&
           inst->words[2] != inst->words[3];
}

#endif
