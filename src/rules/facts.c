/* Works out the facts of each type once, so that no rule has to descend through one. */
#include "rules/facts.h"

#include "parse/operands.h"
#include "rules/uses.h"

uint32_t spvw_storage_class_models(uint32_t storage_class)
{
    enum {
        CALLERS = SPVW_IN_RAY_GENERATION | SPVW_IN_CLOSEST_HIT | SPVW_IN_MISS,
        HITS = SPVW_IN_INTERSECTION | SPVW_IN_ANY_HIT | SPVW_IN_CLOSEST_HIT
    };

    switch (storage_class) {
    case SPVW_STORAGE_CLASS_CALLABLE_DATA_KHR:
        return CALLERS | SPVW_IN_CALLABLE;
    case SPVW_STORAGE_CLASS_INCOMING_CALLABLE_DATA_KHR:
        return SPVW_IN_CALLABLE;
    case SPVW_STORAGE_CLASS_RAY_PAYLOAD_KHR:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_NV:
    case SPVW_STORAGE_CLASS_HIT_OBJECT_ATTRIBUTE_EXT:
        return CALLERS;
    case SPVW_STORAGE_CLASS_HIT_ATTRIBUTE_KHR:
        return HITS;
    case SPVW_STORAGE_CLASS_INCOMING_RAY_PAYLOAD_KHR:
        return SPVW_IN_ANY_HIT | SPVW_IN_CLOSEST_HIT | SPVW_IN_MISS;
    case SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR:
        return CALLERS | HITS | SPVW_IN_CALLABLE;
    case SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT:
        return SPVW_IN_TASK_EXT | SPVW_IN_MESH_EXT;
    default:
        return SPVW_IN_ANY_MODEL;
    }
}

static uint32_t width_facts(uint32_t width)
{
    return width == 32 ? SPVW_HAS_32_BITS : width == 64 ? SPVW_HAS_64_BITS : 0;
}

static uint32_t int_facts(const uint32_t *def)
{
    const uint32_t narrow = def[2] == 8 ? SPVW_HAS_INT8 : def[2] == 16 ? SPVW_HAS_INT16 : 0;

    return (def[3] != 0 ? SPVW_IS_SIGNED : SPVW_IS_UNSIGNED) | narrow | width_facts(def[2]);
}

static uint32_t float_facts(const uint32_t *def)
{
    if (spvw_def_word_count(def) == 3) {
        return SPVW_IS_FLOAT | (def[2] == 16 ? SPVW_HAS_FLOAT16 : width_facts(def[2]));
    }
    return SPVW_IS_FLOAT | (def[2] == 16 ? SPVW_HAS_BFLOAT16 : SPVW_HAS_FLOAT8);
}

static uint32_t pointer_facts(const spvw_checker *checker, uint32_t storage_class)
{
    const uint32_t facts =
        SPVW_IS_POINTER | SPVW_HAS_POINTER |
        (spvw_storage_class_models(storage_class) != SPVW_IN_ANY_MODEL ? SPVW_IS_RESTRICTED : 0);

    if (storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
        return facts | SPVW_HAS_64_BITS | SPVW_HAS_NO_NULL;
    }
    if (!spvw_has_logical_addressing(checker)) {
        return facts;
    }
    const bool may_vary =
        storage_class == SPVW_STORAGE_CLASS_WORKGROUP
            ? spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS)
            : storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER &&
                  spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS_STORAGE_BUFFER);
    return facts | SPVW_HAS_LOGICAL_POINTER | (may_vary ? 0 : SPVW_HAS_FIXED_POINTER);
}

static uint32_t member_facts(const spvw_checker *checker, uint32_t member)
{
    return spvw_facts(checker, member) & SPVW_HAS_ANY;
}

/* The facts of a `form` made of `element`, which should be a type of the form `element_form`. */
static uint32_t form_facts(const spvw_checker *checker, uint32_t form, uint32_t element,
                           uint32_t element_form)
{
    const uint32_t facts = spvw_facts(checker, element);
    const bool sound = (facts & SPVW_FACT_TYPE) != 0 && (facts & element_form) != 0;

    return (facts & (SPVW_HAS_ANY | SPVW_HAS_USER_BOOL)) |
           (sound ? form | (facts & SPVW_ANY_KIND) : 0);
}

static uint32_t declared_facts(const spvw_checker *checker, const uint32_t *def)
{
    uint32_t facts = 0;

    switch (spvw_def_opcode(def)) {
    case SPVW_OP_TYPE_BOOL:
        return SPVW_IS_SCALAR | SPVW_IS_BOOL | SPVW_HAS_BOOL | SPVW_HAS_USER_BOOL;
    case SPVW_OP_TYPE_INT:
        return SPVW_IS_SCALAR | int_facts(def);
    case SPVW_OP_TYPE_FLOAT:
        return SPVW_IS_SCALAR | float_facts(def);
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        return form_facts(checker, SPVW_IS_VECTOR, def[2], SPVW_IS_SCALAR);
    case SPVW_OP_TYPE_MATRIX:
        return form_facts(checker, SPVW_IS_MATRIX, def[2], SPVW_IS_VECTOR) | SPVW_HAS_MATRIX;
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
        return form_facts(checker, SPVW_IS_COOPERATIVE_MATRIX, def[2], SPVW_IS_SCALAR) |
               SPVW_HAS_COOPERATIVE_MATRIX;
    case SPVW_OP_TYPE_POINTER:
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
        return pointer_facts(checker, def[2]);
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
        return member_facts(checker, def[2]) | SPVW_HAS_RUNTIME_ARRAY | SPVW_HAS_NO_NULL;
    case SPVW_OP_TYPE_ARRAY:
        return member_facts(checker, def[2]);
    case SPVW_OP_TYPE_STRUCT:
        for (uint32_t word = 2; word < spvw_def_word_count(def); word++) {
            facts |= member_facts(checker, def[word]) | (def[word] != def[2] ? SPVW_IS_MIXED : 0);
        }
        return facts;
    case SPVW_OP_TYPE_FUNCTION:
        return SPVW_HAS_NO_NULL | SPVW_IS_RESTRICTED;
    case SPVW_OP_TYPE_TENSOR_ARM:
        /* Its null needs a shape. */
        return SPVW_HAS_DESCRIPTOR | (spvw_def_word_count(def) > 4 ? 0 : SPVW_HAS_NO_NULL);
    case SPVW_OP_TYPE_BUFFER_EXT:
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLER:
    case SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR:
        return SPVW_HAS_DESCRIPTOR | SPVW_HAS_NO_NULL;
    case SPVW_OP_TYPE_EVENT:
    case SPVW_OP_TYPE_DEVICE_EVENT:
    case SPVW_OP_TYPE_RESERVE_ID:
    case SPVW_OP_TYPE_QUEUE:
        return 0;
    default:
        return SPVW_HAS_NO_NULL;
    }
}

static uint32_t storage_only_facts(const spvw_checker *checker)
{
    if (!spvw_has_capability(checker, SPVW_CAPABILITY_SHADER)) {
        return 0;
    }
    return (spvw_has_capability(checker, SPVW_CAPABILITY_INT8) ? 0 : SPVW_HAS_INT8) |
           (spvw_has_capability(checker, SPVW_CAPABILITY_INT16) ? 0 : SPVW_HAS_INT16) |
           (spvw_has_capability(checker, SPVW_CAPABILITY_FLOAT16) ? 0u : SPVW_HAS_FLOAT16);
}

/* It stands in for the pointer until that is declared, so that members have facts. */
static void note_forward_pointer(spvw_checker *checker, uint32_t offset)
{
    const uint32_t *words = checker->index.words + offset;

    if (words[1] < checker->index.id_count && checker->index.offsets[words[1]] == 0) {
        checker->index.offsets[words[1]] = offset;
        checker->notes[offset + 1] = pointer_facts(checker, words[2]) | SPVW_FACT_TYPE;
    }
}

/* For an instruction that is neither a value nor a type. Returns whether it announces a type. */
static bool note_other(spvw_checker *checker, uint32_t offset)
{
    const uint32_t *def = checker->index.words + offset;
    spvw_inst import;

    switch (spvw_def_opcode(def)) {
    case SPVW_OP_EXT_INST_IMPORT:
        spvw_inst_init(&import, def, offset);
        checker->notes[offset + 1] = spvw_import_set(&import);
        return false;
    case SPVW_OP_MEMORY_MODEL:
        checker->addressing_model = def[1];
        checker->memory_model = def[2];
        return false;
    case SPVW_OP_TYPE_FORWARD_POINTER:
        note_forward_pointer(checker, offset);
        return true;
    case SPVW_OP_FUNCTION:
        checker->first_function =
            offset < checker->first_function ? offset : checker->first_function;
        return false;
    default:
        return false;
    }
}

uint32_t spvw_facts_gather(spvw_checker *checker)
{
    const uint32_t *const module = checker->index.words;
    const uint32_t *const end = module + checker->index.word_count;
    const uint32_t storage_only = storage_only_facts(checker);
    uint32_t *const offsets = checker->index.offsets;
    uint32_t *const notes = checker->notes;
    uint32_t type_count = 0;

    checker->first_function = checker->index.word_count;
    checker->storage_only = storage_only;
    for (const uint32_t *next = module + SPVW_HEADER_WORDS; next < end;) {
        const uint32_t *words = next;
        const size_t at = (size_t)(words - module);
        const spvw_layout *layout = spvw_layout_of(spvw_def_opcode(words));

        next += spvw_def_word_count(words);
        if (layout->result_word != 0) {
            offsets[words[layout->result_word]] = (uint32_t)at;
        }
        if (layout->result_word == 2 && spvw_def_opcode(words) != SPVW_OP_FUNCTION) {
            /* The structure level has made sure that this is an earlier type. */
            const uint32_t facts = notes[offsets[words[1]] + 1];

            notes[at + 1] = (facts ^ (SPVW_FACT_TYPE | SPVW_FACT_VALUE)) |
                            ((facts & storage_only) != 0 ? SPVW_IS_RESTRICTED : 0);
        } else if (layout->declares_type) {
            notes[at + 1] = declared_facts(checker, words) | SPVW_FACT_TYPE;
            checker->arena[type_count++] = (uint32_t)at;
        } else if (layout->is_landmark && note_other(checker, (uint32_t)at)) {
            checker->arena[type_count++] = (uint32_t)at;
        }
    }
    return type_count;
}
