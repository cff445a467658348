/* The records of the model: what is worked out about an id where it is defined.
 *
 * Records lie in the scratch and name each other by ref: a distance in words from the model's
 * start. Ref 0 is a record of zeros, which stands for any id that has none. A check's scratch has
 * twelve bytes for each word of the module, so a record must be paid for by its definition's words:
 * docs/architecture.md has the account. */
#ifndef SPVW_MODULE_RECORDS_H
#define SPVW_MODULE_RECORDS_H

#include <spvwalk/base.h>

typedef uint32_t spvw_ref;

/* The flags of one sort are numbered by their place in a list, so no two can share a bit. */
#define SPVW_BIT_NUMBER(name) name##_BIT,
#define SPVW_BIT(name) name = 1 << name##_BIT,

/* Traits say what an id is. A value has those of its type that are in SPVW_VALUE_TRAITS. */
#define SPVW_TRAITS(X)                                                                             \
    /* The kind of a scalar, or of the components of one of the forms that follow. */              \
    X(SPVW_IS_BOOL)                                                                                \
    X(SPVW_IS_SIGNED)                                                                              \
    X(SPVW_IS_UNSIGNED)                                                                            \
    X(SPVW_IS_FLOAT)                                                                               \
    X(SPVW_IS_SCALAR)                                                                              \
    X(SPVW_IS_VECTOR) /* OpTypeVector or OpTypeVectorIdEXT */                                      \
    X(SPVW_IS_MATRIX)                                                                              \
    X(SPVW_IS_COOPERATIVE_MATRIX) /* KHR or NV */                                                  \
    X(SPVW_IS_POINTER)            /* typed or untyped */                                           \
    X(SPVW_IS_LOGICAL_POINTER)    /* one that the addressing model makes abstract */               \
    X(SPVW_IS_FIXED_POINTER)      /* a logical pointer that may not be a variable pointer */       \
    X(SPVW_IS_RESTRICTED)         /* few instructions may use it, or only some entry points */     \
    /* The id's sort. */                                                                           \
    X(SPVW_IS_DEFINED)                                                                             \
    X(SPVW_IS_TYPE)                                                                                \
    X(SPVW_IS_VALUE)                                                                               \
    X(SPVW_IS_FUNCTION)                                                                            \
    X(SPVW_IS_LABEL)                                                                               \
    X(SPVW_IS_ANNOUNCED)    /* a type that OpTypeForwardPointer stands in for */                   \
    X(SPVW_IS_NON_SEMANTIC) /* a value that only non-semantic instructions may use */              \
    X(SPVW_IS_TRACKED)      /* a global variable, or a global value that names one */              \
    /* What more its record has. */                                                                \
    X(SPVW_IS_MARKED)      /* marks, before it */                                                  \
    X(SPVW_IS_INDEXED)     /* a structure with a list of its continuations after it */             \
    X(SPVW_IS_ANNEXED)     /* a family's own state, after it */                                    \
    X(SPVW_IS_VETTED)      /* a rule that reads all its words has passed it */                     \
    X(SPVW_IS_SOUND)       /* no id that it rests on is wrong; an operation was evaluated */       \
    X(SPVW_IS_MIXED)       /* a structure whose members differ in type */                          \
    X(SPVW_IS_UNBOUNDED)   /* an array with a runtime array among its dimensions */                \
    X(SPVW_IS_SPECIALIZED) /* an array with a specialization constant among them */                \
    /* Where it stands. These two stay last, so that a shift makes an index of them. */            \
    X(SPVW_IS_LOCAL)       /* a value of a function */                                             \
    X(SPVW_IS_CONDITIONAL) /* a local value that is not in its function's first block */

/* A type holds what it is, and what its members are at any depth. Pointers are not followed. */
#define SPVW_HOLDINGS(X)                                                                           \
    X(SPVW_HAS_BOOL)                                                                               \
    X(SPVW_HAS_USER_BOOL) /* one outside any structure of built-ins */                             \
    X(SPVW_HAS_INT8)                                                                               \
    X(SPVW_HAS_INT16)                                                                              \
    X(SPVW_HAS_FLOAT16) /* IEEE 754 */                                                             \
    X(SPVW_HAS_BFLOAT16)                                                                           \
    X(SPVW_HAS_FLOAT8)   /* E4M3 or E5M2 */                                                        \
    X(SPVW_HAS_ENCODING) /* a float that is not IEEE 754 */                                        \
    X(SPVW_HAS_32_BITS)                                                                            \
    X(SPVW_HAS_64_BITS) /* a number, or a pointer to a physical buffer */                          \
    X(SPVW_HAS_POINTER)                                                                            \
    X(SPVW_HAS_LOGICAL_POINTER)                                                                    \
    X(SPVW_HAS_FIXED_POINTER)                                                                      \
    X(SPVW_HAS_RUNTIME_ARRAY)                                                                      \
    X(SPVW_HAS_COOPERATIVE_MATRIX)                                                                 \
    X(SPVW_HAS_LAYOUT)      /* Block, Offset or a stride; only a target's rules work it out */     \
    X(SPVW_HAS_LONG_VECTOR) /* of more than four components */                                     \
    X(SPVW_HAS_MATRIX)                                                                             \
    X(SPVW_HAS_NO_NULL)   /* a type for which there is no OpConstantNull */                        \
    X(SPVW_HAS_HANDLE)    /* an image, a sampler, the two joined, or an acceleration structure */  \
    X(SPVW_HAS_ID_VECTOR) /* an OpTypeVectorIdEXT */                                               \
    X(SPVW_HAS_SPECIALIZED_VECTOR)                                                                 \
    X(SPVW_HAS_SPECIALIZED_ARRAY)                                                                  \
    X(SPVW_HAS_INVARIANT) /* a member with that decoration */                                      \
    X(SPVW_HAS_DESCRIPTOR)                                                                         \
    X(SPVW_HAS_BLOCK)        /* a Block or BufferBlock structure */                                \
    X(SPVW_LACKS_ANY_STRIDE) /* an array without one, or with an element that lacks one */         \
    X(SPVW_LACKS_OFFSET)     /* a member without one */                                            \
    X(SPVW_LACKS_STRIDE)     /* a member that is an array or a matrix without its layout */

enum { SPVW_TRAITS(SPVW_BIT_NUMBER) SPVW_TRAIT_COUNT };
enum { SPVW_HOLDINGS(SPVW_BIT_NUMBER) SPVW_HOLDING_COUNT };
_Static_assert(SPVW_TRAIT_COUNT < 32 && SPVW_HOLDING_COUNT < 32, "each sort must fit an int");
_Static_assert(SPVW_IS_LOCAL_BIT == SPVW_TRAIT_COUNT - 2, "it and the next must be the last");

enum spvw_trait {
    SPVW_TRAITS(SPVW_BIT) SPVW_IS_INT = SPVW_IS_SIGNED | SPVW_IS_UNSIGNED,
    SPVW_IS_NUMBER = SPVW_IS_INT | SPVW_IS_FLOAT,
    SPVW_ANY_KIND = SPVW_IS_NUMBER | SPVW_IS_BOOL,
    SPVW_IS_SCALAR_OR_VECTOR = SPVW_IS_SCALAR | SPVW_IS_VECTOR,
    SPVW_ANY_FORM = SPVW_IS_SCALAR_OR_VECTOR | SPVW_IS_MATRIX | SPVW_IS_COOPERATIVE_MATRIX,
    /* A value has other uses for the bits that are about aggregate types. */
    SPVW_IS_VARIABLE_COPY = SPVW_IS_MIXED,      /* it comes of a variable by OpCopyObject alone */
    SPVW_IS_MATH_DECORATED = SPVW_IS_UNBOUNDED, /* a global that rests on NoContraction or Fast */
    SPVW_IS_SETTLED = SPVW_IS_SPECIALIZED,      /* a constant that has a pipeline's value */
    SPVW_IS_GIVEN = SPVW_IS_ANNOUNCED,          /* one whose value is the caller's */
    SPVW_IS_UNDEFINED = SPVW_IS_INDEXED,        /* one whose value SPIR-V leaves undefined */
    SPVW_VALUE_TRAITS = 2 * SPVW_IS_DEFINED - 1
};

enum spvw_holding { SPVW_HOLDINGS(SPVW_BIT) };

/* How every record starts. It is all that most values and types have. */
typedef struct spvw_record {
    uint32_t offset; /* of the definition, in words from the module's start */
    uint32_t traits;
    union {
        uint32_t type;  /* of a value, or that a function returns */
        uint32_t holds; /* a type's holdings */
        uint32_t tail;  /* the offset of a block's merge instruction, or else of its terminator */
        uint32_t set;   /* an import's spvw_ext_set */
        spvw_ref lines; /* where a string's newlines are counted, or 0 */
    };
} spvw_record;

/* A type that has a form. */
typedef struct spvw_shaped {
    spvw_record record;
    uint32_t component; /* the scalar type of which it is made */
    uint32_t width;     /* of that: 1 for a Boolean */
    uint32_t count;     /* components or columns; 0 if specialized, and in a cooperative matrix */
} spvw_shaped;

typedef struct spvw_pointer_type {
    spvw_record record;
    uint32_t storage_class;
    uint32_t pointee; /* or 0 */
} spvw_pointer_type;

/* An array, a runtime array or a structure. One that has no members has only the `record`. */
typedef struct spvw_aggregate {
    spvw_record record;
    union {
        struct {
            uint32_t element; /* inside all the nested arrays */
            uint32_t count;   /* of those, if the model is measured */
        } array;
        struct {
            uint32_t member_count : 29;
            uint32_t may_lead : 1;      /* see spvw_type_may_lead */
            uint32_t barred_access : 2; /* the SPVW_USE_* bits that every member rules out */
            uint32_t byte_size, location_count;
        } structure; /* if the model is measured */
    };
    uint32_t work; /* only in a check: zero, and lent to the rules that compare aggregates */
} spvw_aggregate;

/* A global OpSpecConstantOp that is SPVW_IS_SOUND, or any constant that is SPVW_IS_SETTLED. */
typedef struct spvw_operation {
    spvw_record record;
    uint32_t low, high; /* its value. For data that is given, `low` is the index of its entry */
} spvw_operation;

/* An OpSpecConstantOp that is SPVW_IS_SETTLED. A vector's value is that of one component. */
typedef struct spvw_setting {
    spvw_operation operation;
    uint32_t lane;   /* that component */
    uint32_t step;   /* how many operands it has taken for that */
    spvw_ref caller; /* the setting that waits for it, or 0 */
} spvw_setting;

static inline uint64_t spvw_operation_bits(const spvw_record *record)
{
    const spvw_operation *operation = (const spvw_operation *)record;

    return (uint64_t)operation->high << 32 | operation->low;
}

static inline bool spvw_is_given(const spvw_record *record)
{
    return (~record->traits & (SPVW_IS_SETTLED | SPVW_IS_GIVEN)) == 0;
}

/* A value. Only one that is SPVW_IS_CONDITIONAL or a pointer has `block`, and only a pointer has
 * `root`. One that is SPVW_IS_TRACKED is a spvw_user instead. */
typedef struct spvw_value_record {
    spvw_record record;
    union {
        spvw_ref block;  /* until its function ends */
        uint32_t origin; /* after that: see origins.c */
    };
    uint32_t root; /* the variable that it surely points into, or 0 */
} spvw_value_record;

/* A label. */
typedef struct spvw_block {
    spvw_record record;
    uint32_t state; /* zero, and lent to the rules of control flow */
} spvw_block;

/* A function or a tracked value, with the tracked values that it names and the functions that it
 * calls. */
typedef struct spvw_user {
    spvw_record record;
    spvw_ref first_use;
    uint32_t last_user; /* the offset of the last one to name it */
    uint32_t work[2];   /* lent to the rules that search these uses, once the pass has ended */
} spvw_user;

typedef struct spvw_use {
    uint32_t id;
    spvw_ref next;
} spvw_use;

typedef struct spvw_global_variable {
    spvw_user user;
    uint32_t listings; /* how many entry points list it */
} spvw_global_variable;

typedef struct spvw_function {
    spvw_user user;
    spvw_ref next;        /* in the module, or 0 */
    spvw_ref first_block; /* or 0 */
    uint32_t modes;       /* the groups of its execution modes: see modes.c */
    uint32_t barred;      /* the reach bits, from stages.h, that one of its instructions forbids */
    uint32_t reached_by;  /* those of the entry points that lead to it, once the pass has ended */
} spvw_function;

typedef struct spvw_import {
    spvw_record record;
    uint32_t version; /* the number that ends its name, or 0 */
} spvw_import;

#define SPVW_WORDS_OF(type) ((uint32_t)(sizeof(type) / sizeof(uint32_t)))

#endif
