/* The state of the full level, and what every family of rules uses to read a module and refuse it.
 *
 * The module has passed the structure level. Even so, every accessor takes any id, and gives 0 or
 * false for one that is not what it asks about.
 *
 * A rule returns whether the module passes, so rules chain with &&. The files in src/gen/rules say
 * which rules run for which opcode. */
#ifndef SPVW_RULES_CHECKER_H
#define SPVW_RULES_CHECKER_H

#include "module/index.h"
#include "parse/rule.h"
#include "structure/features.h"

/* Facts about a type, which a value of that type shares. */
enum {
    /* The kind of a scalar, or of the components of one of the forms below. */
    SPVW_IS_BOOL = 1 << 0,
    SPVW_IS_SIGNED = 1 << 1,
    SPVW_IS_UNSIGNED = 1 << 2,
    SPVW_IS_FLOAT = 1 << 3,
    SPVW_IS_INT = SPVW_IS_SIGNED | SPVW_IS_UNSIGNED,
    SPVW_IS_NUMBER = SPVW_IS_INT | SPVW_IS_FLOAT,
    SPVW_ANY_KIND = SPVW_IS_NUMBER | SPVW_IS_BOOL,

    SPVW_IS_SCALAR = 1 << 4,
    SPVW_IS_VECTOR = 1 << 5, /* OpTypeVector or OpTypeVectorIdEXT */
    SPVW_IS_MATRIX = 1 << 6,
    SPVW_IS_COOPERATIVE_MATRIX = 1 << 7, /* KHR or NV */
    SPVW_IS_SCALAR_OR_VECTOR = SPVW_IS_SCALAR | SPVW_IS_VECTOR,
    SPVW_ANY_FORM = SPVW_IS_SCALAR_OR_VECTOR | SPVW_IS_MATRIX | SPVW_IS_COOPERATIVE_MATRIX,

    SPVW_IS_POINTER = 1 << 8, /* typed or untyped */

    /* The type is one of these, or has one among its members at any depth. Pointers are not
     * followed. */
    SPVW_HAS_BOOL = 1 << 9,
    SPVW_HAS_INT8 = 1 << 10,
    SPVW_HAS_INT16 = 1 << 11,
    SPVW_HAS_FLOAT16 = 1 << 12, /* IEEE 754 */
    SPVW_HAS_BFLOAT16 = 1 << 13,
    SPVW_HAS_FLOAT8 = 1 << 14,
    SPVW_HAS_POINTER = 1 << 15,
    SPVW_HAS_RUNTIME_ARRAY = 1 << 16,
    SPVW_HAS_COOPERATIVE_MATRIX = 1 << 17,
    SPVW_HAS_MATRIX = 1 << 18,
    SPVW_HAS_32_BITS = 1 << 19,
    SPVW_HAS_64_BITS = 1 << 20,         /* a number, or a pointer to a physical buffer */
    SPVW_HAS_NO_NULL = 1 << 21,         /* a type for which there is no OpConstantNull */
    SPVW_HAS_LOGICAL_POINTER = 1 << 22, /* one that the addressing model makes abstract */
    SPVW_HAS_FIXED_POINTER = 1 << 23,   /* a logical pointer that may not be a variable pointer */
    SPVW_HAS_DESCRIPTOR = 1 << 24,
    SPVW_HAS_ANY = (1 << 25) - SPVW_HAS_BOOL,

    /* These come from decorations. Only a type has them, and only once the walk has passed it. */
    SPVW_HAS_BLOCK = 1 << 25,     /* a Block or BufferBlock structure */
    SPVW_HAS_USER_BOOL = 1 << 26, /* a Boolean outside any structure of built-ins */
    SPVW_LACKS_OFFSET = 1 << 27,  /* a member without one */
    SPVW_LACKS_STRIDE = 1 << 28,  /* a member that is an array or a matrix without its layout */

    SPVW_IS_MIXED = 1 << 26, /* a structure whose members differ in type */

    /* Few instructions may use the id, or only some entry points: see uses.c. */
    SPVW_IS_RESTRICTED = 1 << 29
};

/* Which sort of id the facts are about. Any other id has neither bit. */
#define SPVW_FACT_TYPE 0x80000000u
#define SPVW_FACT_VALUE 0x40000000u

/* Properties of an entry point that bar some instructions from the functions that it reaches. */
enum {
    SPVW_IN_VERTEX = 1 << 0,
    SPVW_IN_TESSELLATION_CONTROL = 1 << 1,
    SPVW_IN_TESSELLATION_EVALUATION = 1 << 2,
    SPVW_IN_GEOMETRY = 1 << 3,
    SPVW_IN_FRAGMENT = 1 << 4,
    SPVW_IN_GL_COMPUTE = 1 << 5,
    SPVW_IN_KERNEL = 1 << 6,
    SPVW_IN_TASK_NV = 1 << 7,
    SPVW_IN_MESH_NV = 1 << 8,
    SPVW_IN_RAY_GENERATION = 1 << 9,
    SPVW_IN_INTERSECTION = 1 << 10,
    SPVW_IN_ANY_HIT = 1 << 11,
    SPVW_IN_CLOSEST_HIT = 1 << 12,
    SPVW_IN_MISS = 1 << 13,
    SPVW_IN_CALLABLE = 1 << 14,
    SPVW_IN_TASK_EXT = 1 << 15,
    SPVW_IN_MESH_EXT = 1 << 16,
    SPVW_IN_ANY_MODEL = (1 << 17) - 1,

    /* A compute, mesh or task entry point that has no DerivativeGroup mode. */
    SPVW_WITHOUT_DERIVATIVE_GROUP = 1 << 17,
    /* An entry point that has no interlock mode. */
    SPVW_WITHOUT_INTERLOCK = 1 << 18,
    /* An entry point that has the mode MaximallyReconvergesKHR, or FPFastMathDefault. */
    SPVW_WITH_MAXIMAL_RECONVERGENCE = 1 << 19,
    SPVW_WITH_FAST_MATH_DEFAULT = 1 << 20
};

typedef struct spvw_checker {
    spvw_index index;
    /* A zeroed word for each of the module's, so an instruction has as many notes as words. Of a
     * definition's notes, the first holds its marks (see marks.h) and the second its facts.
     * An import's second note is its set. Control flow keeps a label's and a function's, and
     * leaves the SPVW_FACT_* bits clear. The later notes of structures, arrays, strings and debug
     * sources belong to decorations and debug information. */
    uint32_t *notes;
    /* Free words, at first twice as many as the module has. Restore this to release them. */
    uint32_t *arena;
    uint32_t *arena_end;
    spvw_error *error;

    spvw_features features;
    uint32_t addressing_model;
    uint32_t memory_model;
    uint32_t first_function; /* the offset of the first OpFunction, or the module's end */

    /* Where the walk is: the offsets of the current OpFunction and OpLabel, or 0 outside one. */
    uint32_t function;
    uint32_t block;
    uint32_t first_tail; /* where that function's first block ends, once the walk is in a block */
    /* The SPVW_IN_* and SPVW_WITHOUT_* bits of the entry points that reach that function. */
    uint32_t reached_by;

    /* Types and memory. */
    uint32_t storage_only; /* the SPVW_HAS_* facts of what a shader may only move and convert */
    uint32_t global_variable_count;
    uint32_t local_variable_count;

    /* Functions and control flow. */
    uint32_t first_entry; /* the entry points lie between these two offsets */
    uint32_t first_mode;
    uint32_t entry_count;
    uint32_t all_mode_groups; /* of every entry point: see modes.c */

    /* Decorations and extended instructions. */
    uint32_t first_decoration; /* the decorating instructions lie between these two offsets */
    uint32_t decorations_end;
    uint32_t all_marks;    /* of every id and member */
    uint32_t debug_source; /* the offset of the DebugSource whose text may be continued, or 0 */
    uint32_t entry_block;  /* of the last function that a DebugFunctionDefinition was in */
    bool copies_logically;
    bool reflects_kernels;

    /* Meshes, cooperative matrices and graphs. */
    uint32_t graph; /* the offset of the last OpGraphARM */
    uint32_t most_vertices;
    uint32_t most_primitives;
    bool workgroup_sizes_checked;
} spvw_checker;

typedef bool spvw_inst_check(spvw_checker *checker, const spvw_inst *inst);
typedef bool spvw_module_check(spvw_checker *checker);
/* Judges the id at inst->words[word], which is defined at the offset `definition`. */
typedef bool spvw_use_check(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                            uint32_t definition);

#include "rules/generated/rules.h"

/* Refusing. */

#ifdef __GNUC__
#define SPVW_COLD __attribute__((cold))
#else
#define SPVW_COLD
#endif

/* Records a fault of the operand at inst->words[word], or of the whole instruction for word 0.
 * `message` is a static template with the fields of src/print/error.c, or NULL for the code's. */
SPVW_COLD void spvw_checker_report(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                   spvw_code code, const char *message);

/* Reports, and returns false. */
static inline bool spvw_fail(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                             spvw_code code, const char *message)
{
    spvw_checker_report(checker, inst, word, code, message);
    return false;
}

/* The same, for a message that has {expected} or {expected-id}. */
static inline bool spvw_fail_expecting(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                       spvw_code code, const char *message, uint32_t expected)
{
    spvw_checker_report(checker, inst, word, code, message);
    checker->error->expected = expected;
    return false;
}

/* The same, for an instruction that is known by its offset. */
SPVW_COLD bool spvw_fail_at(spvw_checker *checker, uint32_t offset, uint32_t word, spvw_code code,
                            const char *message);

/* Refuses the instruction if an entry point with any of the `barred` bits reaches its function. */
static inline bool spvw_bar_from(spvw_checker *checker, const spvw_inst *inst, uint32_t barred,
                                 const char *message)
{
    return (checker->reached_by & barred) == 0 ||
           spvw_fail(checker, inst, 0, SPVW_CODE_EXECUTION_MODEL, message);
}

/* Limits the instruction to the SPVW_IN_* `models`. */
static inline bool spvw_only_in(spvw_checker *checker, const spvw_inst *inst, uint32_t models,
                                const char *message)
{
    return spvw_bar_from(checker, inst, SPVW_IN_ANY_MODEL & ~models, message);
}

/* Refuses the operand at inst->words[word], or the whole instruction for word 0. It returns true
 * only where the rule has a condition, and that does not hold. */
SPVW_COLD bool spvw_refuse(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           spvw_rule rule);

/* The same, for a message that has {expected} or {expected-id}. */
SPVW_COLD bool spvw_refuse_expecting(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                     spvw_rule rule, uint32_t expected);

/* The same, for an instruction that is known by its offset. */
SPVW_COLD bool spvw_refuse_at(spvw_checker *checker, uint32_t offset, uint32_t word,
                              spvw_rule rule);

/* Refuses the instruction if an entry point with any of the `barred` bits reaches its function. */
static inline bool spvw_bar(spvw_checker *checker, const spvw_inst *inst, uint32_t barred,
                            spvw_rule rule)
{
    return (checker->reached_by & barred) == 0 || spvw_refuse(checker, inst, 0, rule);
}

/* Limits the instruction to the SPVW_IN_* `models`. */
static inline bool spvw_limit_to(spvw_checker *checker, const spvw_inst *inst, uint32_t models,
                                 spvw_rule rule)
{
    return spvw_bar(checker, inst, SPVW_IN_ANY_MODEL & ~models, rule);
}

/* The module. */

/* Takes uncleared words from the arena. If they do not fit, reports so and returns NULL. */
uint32_t *spvw_arena_take(spvw_checker *checker, size_t word_count);

/* Takes one word, and fills it. Words that are taken in turn are adjacent. */
static inline bool spvw_arena_push(spvw_checker *checker, uint32_t value)
{
    uint32_t *word = spvw_arena_take(checker, 1);

    if (word != NULL) {
        *word = value;
    }
    return word != NULL;
}

/* Whether the module declares the capability, or one that implies it. */
static inline bool spvw_has_capability(const spvw_checker *checker, uint32_t capability)
{
    return spvw_features_has_capability(&checker->features, capability);
}

static inline bool spvw_has_extension(const spvw_checker *checker, spvw_extension extension)
{
    return spvw_features_has_extension(&checker->features, extension);
}

/* Whether the module's version is 1.`minor` or later. */
static inline bool spvw_has_version(const spvw_checker *checker, uint32_t minor)
{
    return checker->features.version >= SPVW_MAKE_VERSION(1, minor);
}

/* The instruction at `offset`, with its `ext_set` and `literal_format`. */
spvw_inst spvw_inst_at(const spvw_checker *checker, uint32_t offset);

/* inst->words[word], or 0 past its end. */
static inline uint32_t spvw_word(const spvw_inst *inst, uint32_t word)
{
    return word < inst->word_count ? inst->words[word] : 0;
}

/* Definitions. */

static inline uint32_t spvw_offset_of(const spvw_checker *checker, uint32_t id)
{
    return spvw_index_offset(&checker->index, id);
}

/* The words that define `id`. Without a definition they are an OpNop of no words, and zeros. */
static inline const uint32_t *spvw_def(const spvw_checker *checker, uint32_t id)
{
    static const uint32_t nothing[16] = {0};
    const uint32_t offset = spvw_offset_of(checker, id);

    return offset != 0 ? checker->index.words + offset : nothing;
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

/* The result type of the definition of `id`, which for a function is its return type; or 0. */
static inline uint32_t spvw_type_of(const spvw_checker *checker, uint32_t id)
{
    const uint32_t first = spvw_def(checker, id)[1];

    return first != id ? first : 0;
}

/* The type of the id at inst->words[word], or 0 past the end. */
static inline uint32_t spvw_operand_type(const spvw_checker *checker, const spvw_inst *inst,
                                         uint32_t word)
{
    return spvw_type_of(checker, spvw_word(inst, word));
}

/* The spvw_ext_set of `import`, which must be an OpExtInstImport. */
static inline uint16_t spvw_imported_set(const spvw_checker *checker, uint32_t import)
{
    return (uint16_t)checker->notes[spvw_offset_of(checker, import) + 1];
}

/* Types. The facts of all ids are known before any rule runs. */

/* The facts of a type, or of a value's type. */
static inline uint32_t spvw_facts(const spvw_checker *checker, uint32_t id)
{
    const uint32_t facts = checker->notes[spvw_offset_of(checker, id) + 1];

    return facts >= SPVW_FACT_VALUE ? facts : 0;
}

/* The SPVW_IS_* bits of a type, or of a value's type. */
static inline uint32_t spvw_traits(const spvw_checker *checker, uint32_t id)
{
    return spvw_facts(checker, id);
}

/* The SPVW_HAS_* and SPVW_LACKS_* bits of a type, or of a value's type. */
static inline uint32_t spvw_holds(const spvw_checker *checker, uint32_t id)
{
    return spvw_facts(checker, id);
}

static inline bool spvw_is_type(const spvw_checker *checker, uint32_t id)
{
    return (spvw_facts(checker, id) & SPVW_FACT_TYPE) != 0;
}

/* Whether a type, or a value's type, has one of the kinds in `shape` and one of its forms, as in
 * SPVW_IS_FLOAT | SPVW_IS_SCALAR_OR_VECTOR. */
static inline bool spvw_is(const spvw_checker *checker, uint32_t id, uint32_t shape)
{
    const uint32_t shared = spvw_facts(checker, id) & shape;

    return (shared & SPVW_ANY_KIND) != 0 && (shared & SPVW_ANY_FORM) != 0;
}

/* Whether a type, or a value's type, is a pointer. */
static inline bool spvw_is_pointer(const spvw_checker *checker, uint32_t id)
{
    return (spvw_facts(checker, id) & SPVW_IS_POINTER) != 0;
}

/* The scalar type of which a type with a form is made: a scalar type itself. Otherwise 0. */
uint32_t spvw_component_type(const spvw_checker *checker, uint32_t type);

/* The bits in that scalar type: 1 for a Boolean. */
uint32_t spvw_component_width(const spvw_checker *checker, uint32_t type);

/* 1 for a scalar type, a vector's components, a matrix's columns. Otherwise 0, as it is where a
 * specialization constant gives the count. */
uint32_t spvw_component_count(const spvw_checker *checker, uint32_t type);

/* Whether `type` has this shape, width and component count. */
bool spvw_is_sized(const spvw_checker *checker, uint32_t type, uint32_t shape, uint32_t width,
                   uint32_t count);

/* Whether a shader's `type` has an 8- or 16-bit type in it without its arithmetic capability. */
static inline bool spvw_is_storage_only(const spvw_checker *checker, uint32_t type)
{
    return (spvw_facts(checker, type) & checker->storage_only) != 0;
}

/* What a pointer type points to; 0 for an untyped pointer too. */
static inline uint32_t spvw_pointee(const spvw_checker *checker, uint32_t type)
{
    return spvw_word_of(checker, type, SPVW_OP_TYPE_POINTER, 3);
}

#define SPVW_NO_STORAGE_CLASS 0xFFFFFFFFu

static inline uint32_t spvw_storage_class(const spvw_checker *checker, uint32_t type)
{
    return spvw_is_pointer(checker, type) && spvw_is_type(checker, type)
               ? spvw_def(checker, type)[2]
               : SPVW_NO_STORAGE_CLASS;
}

/* Constants. */

/* Whether `id` is a constant or a specialization constant. OpUndef is neither. */
bool spvw_is_constant(const spvw_checker *checker, uint32_t id);
bool spvw_is_spec_constant(const spvw_checker *checker, uint32_t id);

/* Gives the value of an integer OpConstant or OpConstantNull, sign-extended if its type is signed.
 * Returns false for any other id. */
bool spvw_constant_value(const spvw_checker *checker, uint32_t id, uint64_t *value);

/* Whether `value`, which that gave for `id`, is below zero. */
static inline bool spvw_is_negative(const spvw_checker *checker, uint32_t id, uint64_t value)
{
    return value >> 63 != 0 && (spvw_facts(checker, id) & SPVW_IS_SIGNED) != 0;
}

#endif
