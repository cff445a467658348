/* What rules ask of the model. It is a part of checker.h.
 *
 * Every accessor takes any id, and gives 0 or false for one that is not what it asks about, or
 * that is not defined yet. */
#ifndef SPVW_RULES_ASK_H
#define SPVW_RULES_ASK_H

#include "grammar/generated/declaring.h"
#include "grammar/tables.h"
#include "module/constants.h"
#include "module/marks.h"
#include "module/members.h"

/* The module. */

/* Whether any of these SPVW_WHEN_* holds. */
static inline bool spvw_when(const spvw_checker *checker, uint32_t conditions)
{
    return (checker->structure.when & conditions) != 0;
}

/* Whether the module declares the capability, or one that implies it. */
static inline bool spvw_has_capability(const spvw_checker *checker, uint32_t capability)
{
    return spvw_features_has_capability(&checker->structure.features, capability);
}

static inline bool spvw_has_extension(const spvw_checker *checker, spvw_extension extension)
{
    return spvw_features_has_extension(&checker->structure.features, extension);
}

/* Whether the module's version is 1.`minor` or later. */
static inline bool spvw_has_version(const spvw_checker *checker, uint32_t minor)
{
    return checker->model.header.version >= SPVW_MAKE_VERSION(1, minor);
}

static inline void *spvw_at(const spvw_checker *checker, spvw_ref ref)
{
    return spvw_model_at(&checker->model, ref);
}

/* The function that the instruction at hand stands in; or zeros. */
static inline spvw_function *spvw_current_function(const spvw_checker *checker)
{
    return spvw_at(checker, checker->model.function);
}

/* Instructions. */

static inline const uint32_t *spvw_words_at(const spvw_checker *checker, uint32_t offset)
{
    return checker->model.words + offset;
}

static inline uint32_t spvw_def_opcode(const uint32_t *def)
{
    return def[0] & 0xFFFF;
}

static inline uint32_t spvw_def_word_count(const uint32_t *def)
{
    return def[0] >> 16;
}

/* def[word], or 0 past its end. */
static inline uint32_t spvw_def_word(const uint32_t *def, uint32_t word)
{
    return word < spvw_def_word_count(def) ? def[word] : 0;
}

static inline uint32_t spvw_opcode_at(const spvw_checker *checker, uint32_t offset)
{
    return spvw_def_opcode(spvw_words_at(checker, offset));
}

static inline uint32_t spvw_next_inst(const spvw_checker *checker, uint32_t offset)
{
    return offset + spvw_def_word_count(spvw_words_at(checker, offset));
}

/* The instruction at `offset`, with its `ext_set` and `literal_format`. */
static inline spvw_inst spvw_inst_at(const spvw_checker *checker, uint32_t offset)
{
    spvw_inst inst;

    spvw_model_inst(&checker->model, offset, &inst);
    return inst;
}

/* inst->words[word], or 0 past its end. */
static inline uint32_t spvw_word(const spvw_inst *inst, uint32_t word)
{
    return word < inst->word_count ? inst->words[word] : 0;
}

/* Whether the instruction only describes its operands, and so may name anything. */
static inline bool spvw_only_describes(const spvw_inst *inst)
{
    return spvw_ext_set_is_non_semantic(inst->ext_set) || inst->ext_set == SPVW_EXT_SET_DEBUG ||
           inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG;
}

/* The instruction in which a walk that started in `inst` stands. */
static inline spvw_inst spvw_part_inst(const spvw_checker *checker, const spvw_inst *inst,
                                       const spvw_parts *parts)
{
    return parts->inst == inst->words
               ? *inst
               : spvw_inst_at(checker, spvw_view_offset(&checker->model, parts->inst));
}

/* Definitions. */

static inline uint32_t spvw_offset_of(const spvw_checker *checker, uint32_t id)
{
    return spvw_record_of(&checker->model, id)->offset;
}

/* The words that define `id`. Without a definition they are an OpNop of no words, and zeros. */
static inline const uint32_t *spvw_def(const spvw_checker *checker, uint32_t id)
{
    const uint32_t offset = spvw_offset_of(checker, id);

    return offset != 0 ? spvw_words_at(checker, offset) : checker->model.nothing;
}

static inline uint32_t spvw_opcode_of(const spvw_checker *checker, uint32_t id)
{
    return spvw_def_opcode(spvw_def(checker, id));
}

/* A word of the definition of `id` if that has this opcode; otherwise 0. */
static inline uint32_t spvw_word_of(const spvw_checker *checker, uint32_t id, uint32_t opcode,
                                    uint32_t word)
{
    const uint32_t *def = spvw_def(checker, id);

    return spvw_def_opcode(def) == opcode ? spvw_def_word(def, word) : 0;
}

static inline uint32_t spvw_traits(const spvw_checker *checker, uint32_t id)
{
    return spvw_record_of(&checker->model, id)->traits;
}

/* The type of a value, or that a function returns. */
static inline uint32_t spvw_type_of(const spvw_checker *checker, uint32_t id)
{
    const spvw_record *record = spvw_record_of(&checker->model, id);

    return (record->traits & (SPVW_IS_VALUE | SPVW_IS_FUNCTION)) != 0 ? record->type : 0;
}

/* The type of the id at inst->words[word], or 0 past the end. */
static inline uint32_t spvw_operand_type(const spvw_checker *checker, const spvw_inst *inst,
                                         uint32_t word)
{
    return spvw_type_of(checker, spvw_word(inst, word));
}

/* The function of this id, or zeros. */
static inline spvw_function *spvw_function_of(const spvw_checker *checker, uint32_t id)
{
    return spvw_record_with(&checker->model, id, SPVW_IS_FUNCTION);
}

/* The spvw_ext_set of `import`, which must be an OpExtInstImport. */
static inline uint16_t spvw_imported_set(const spvw_checker *checker, uint32_t import)
{
    return (uint16_t)spvw_record_of(&checker->model, import)->set;
}

static inline spvw_mark_set spvw_marks(const spvw_checker *checker, uint32_t id)
{
    return spvw_record_marks(spvw_record_of(&checker->model, id));
}

/* Whether `id` has any of `marks`. */
static inline bool spvw_is_marked(const spvw_checker *checker, uint32_t id, spvw_mark_set marks)
{
    return (spvw_marks(checker, id) & marks) != 0;
}

/* Types. */

/* The holdings of a type, or of a value's type. */
static inline uint32_t spvw_holds(const spvw_checker *checker, uint32_t id)
{
    const spvw_record *record = spvw_record_of(&checker->model, id);

    if ((record->traits & SPVW_IS_VALUE) != 0) {
        return spvw_record_of(&checker->model, record->type)->holds;
    }
    return (record->traits & SPVW_IS_TYPE) != 0 ? record->holds : 0;
}

static inline bool spvw_is_type(const spvw_checker *checker, uint32_t id)
{
    return (spvw_traits(checker, id) & SPVW_IS_TYPE) != 0;
}

/* Whether a type, or a value's type, has one of the kinds in `shape` and one of its forms, as in
 * SPVW_IS_FLOAT | SPVW_IS_SCALAR_OR_VECTOR. */
static inline bool spvw_is(const spvw_checker *checker, uint32_t id, uint32_t shape)
{
    const uint32_t shared = spvw_traits(checker, id) & shape;

    return (shared & SPVW_ANY_KIND) != 0 && (shared & SPVW_ANY_FORM) != 0;
}

/* Whether a type, or a value's type, is a pointer. */
static inline bool spvw_is_pointer(const spvw_checker *checker, uint32_t id)
{
    return (spvw_traits(checker, id) & SPVW_IS_POINTER) != 0;
}

static inline bool spvw_is_logical_pointer(const spvw_checker *checker, uint32_t id)
{
    return (spvw_traits(checker, id) & SPVW_IS_LOGICAL_POINTER) != 0;
}

/* The scalar type of which a type with a form is made: a scalar type itself. */
static inline uint32_t spvw_component_type(const spvw_checker *checker, uint32_t type)
{
    return spvw_shaped_of(&checker->model, type)->component;
}

/* The bits in that scalar type: 1 for a Boolean. */
static inline uint32_t spvw_component_width(const spvw_checker *checker, uint32_t type)
{
    return spvw_shaped_of(&checker->model, type)->width;
}

/* 1 for a scalar type, a vector's components, a matrix's columns. Otherwise 0, as it is where a
 * specialization constant gives the count. */
static inline uint32_t spvw_component_count(const spvw_checker *checker, uint32_t type)
{
    const uint32_t count = spvw_shaped_of(&checker->model, type)->count;

    /* A vector of pointers has no form. */
    return count != 0 ? count : spvw_word_of(checker, type, SPVW_OP_TYPE_VECTOR, 3);
}

/* Whether `type` is a vector whose length a specialization constant gives. */
static inline bool spvw_is_specialized_vector(const spvw_checker *checker, uint32_t type)
{
    return spvw_shaped_of(&checker->model, type)->count == 0 &&
           spvw_opcode_of(checker, type) == SPVW_OP_TYPE_VECTOR_ID_EXT;
}

/* Whether `type` has `count` components or columns, or may have once it is specialized. */
static inline bool spvw_count_may_be(const spvw_checker *checker, uint32_t type, uint32_t count)
{
    return spvw_component_count(checker, type) == count ||
           spvw_is_specialized_vector(checker, type);
}

/* Whether `type` has this shape and width, and may have this component count. */
static inline bool spvw_is_sized(const spvw_checker *checker, uint32_t type, uint32_t shape,
                                 uint32_t width, uint32_t count)
{
    const spvw_shaped *shaped = spvw_shaped_of(&checker->model, type);

    return shaped->width == width && spvw_is(checker, type, shape) &&
           (shaped->count == count || spvw_is_specialized_vector(checker, type));
}

/* Whether a shader's `type` has an 8- or 16-bit type in it without its arithmetic capability. */
static inline bool spvw_is_storage_only(const spvw_checker *checker, uint32_t type)
{
    return (spvw_traits(checker, type) & SPVW_IS_RESTRICTED) != 0 &&
           (spvw_holds(checker, type) & checker->model.storage_only) != 0;
}

/* What a pointer type points to; 0 for an untyped pointer too. */
static inline uint32_t spvw_pointee(const spvw_checker *checker, uint32_t type)
{
    return spvw_pointer_type_of(&checker->model, type)->pointee;
}

#define SPVW_NO_STORAGE_CLASS 0xFFFFFFFFu

static inline uint32_t spvw_storage_class(const spvw_checker *checker, uint32_t type)
{
    const spvw_pointer_type *pointer = spvw_pointer_type_of(&checker->model, type);

    return pointer->record.offset != 0 ? pointer->storage_class : SPVW_NO_STORAGE_CLASS;
}

/* Constants. */

/* Whether `id` is a constant or a specialization constant. OpUndef is neither. */
static inline bool spvw_is_constant(const spvw_checker *checker, uint32_t id)
{
    return spvw_opcode_declares_constant(spvw_opcode_of(checker, id));
}

static inline bool spvw_is_spec_constant(const spvw_checker *checker, uint32_t id)
{
    return spvw_opcode_declares_spec_constant(spvw_opcode_of(checker, id));
}

/* As spvw_fixed_integer, for an operand that could as well be known only at run time. */
static inline bool spvw_constant_if_known(const spvw_checker *checker, uint32_t id, uint64_t *value)
{
    return spvw_fixed_integer(&checker->model, id, value);
}

/* The same, for a rule that needs the value. It waits for a specialization constant's until a
 * pipeline's check, which refuses the instruction if that value is undefined. */
static inline bool spvw_constant_value(const spvw_checker *checker, uint32_t id, uint64_t *value)
{
    if (spvw_fixed_integer(&checker->model, id, value)) {
        return true;
    }
    if ((~spvw_traits(checker, id) & (SPVW_IS_SETTLED | SPVW_IS_UNDEFINED)) == 0) {
        ((spvw_checker *)spvw_at(checker, 0))->pipeline.undefined_id = id;
    }
    return false;
}

/* The same, for an integer in a constant vector or array. */
bool spvw_constant_part_value(const spvw_checker *checker, uint32_t id, uint32_t index,
                              uint64_t *value);

/* Whether `value`, which that gave for `id`, is below zero. */
static inline bool spvw_is_negative(const spvw_checker *checker, uint32_t id, uint64_t value)
{
    return value >> 63 != 0 && (spvw_traits(checker, id) & SPVW_IS_SIGNED) != 0;
}

#endif
