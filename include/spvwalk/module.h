/* Looking inside a module held in memory: its ids, types, constants, entry points and resources.
 *
 *     size_t size = spvw_module_scratch_size(bytes, byte_size, SPVW_EXTENT_PREAMBLE, NULL);
 *     status = spvw_module_open(&view, bytes, byte_size, SPVW_EXTENT_PREAMBLE, NULL,
 *                               scratch, size, &error);
 *     spvw_iter iter = {0};
 *     while ((status = spvw_module_next_variable(view, SPVW_ROLE_BINDING, &iter, &v)) == SPVW_OK)
 *         use(v.set, v.binding, v.descriptor, v.count.value);
 *
 * Every call is safe on any view, and with any id. A look-up returns SPVW_OK; SPVW_NOT_FOUND; or
 * SPVW_ERR_INVALID where it meets an id that is undefined, of the wrong kind or part of a cycle.
 * A listing (spvw_module_next_*) returns SPVW_OK; SPVW_END after the last item; or
 * SPVW_ERR_INVALID for one item, after which it can go on. With SPVW_ERR_INVALID the result is
 * still written, as far as it is known. A literal that is absent is SPVW_NO_INDEX, and an id 0.
 *
 * Queries never change a view, so threads may share one. Their results borrow the module and the
 * scratch. A look-up takes logarithmic time, and a whole listing near linear time. */
#ifndef SPVW_MODULE_H
#define SPVW_MODULE_H

#include <spvwalk/fields.h>

#ifdef __cplusplus
extern "C" {
#endif

/** An indexed module. It lives in the scratch, which must not move, and needs no clean-up. */
typedef struct spvw_module spvw_module;

/** How much of a module a view covers. */
typedef enum spvw_extent {
    SPVW_EXTENT_WHOLE = 0,
    /** All before the first OpFunction. What follows is neither read nor checked. */
    SPVW_EXTENT_PREAMBLE = 1
} spvw_extent;

/**
 * The bytes of scratch that are always enough to open this module, at this address. It follows
 * the word counts through the preamble, and is safe on any bytes. `options` may be NULL.
 */
SPVW_API size_t spvw_module_scratch_size(const void *module, size_t byte_size, spvw_extent extent,
                                         const spvw_options *options);

/**
 * Checks the extent at the grammar level, and indexes it. The view borrows the module, which may
 * have any alignment and byte order, and must not change while the view is in use. `options` and
 * `error` may be NULL. SPVW_OPTION_ALLOW_UNKNOWN is a bad argument.
 *
 * Returns SPVW_OK and sets `*view`; or a SPVW_ERR_* status, and sets it to NULL.
 * Cost: near linear in the extent's size and its largest id; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_open(spvw_module **view, const void *module,
                                                     size_t byte_size, spvw_extent extent,
                                                     const spvw_options *options, void *scratch,
                                                     size_t scratch_size, spvw_error *error);

/**
 * Checks a whole module at the full level, as spvw_check_with does, and opens the model that the
 * check has built. No query on it returns SPVW_ERR_INVALID. Size the scratch with
 * spvw_scratch_size_with, for SPVW_LEVEL_FULL. The view borrows the scratch and the module.
 *
 * Returns SPVW_OK and sets `*view`; or a SPVW_ERR_* status, and sets it to NULL.
 * Cost: that of the check, and of sorting the names.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_check(spvw_module **view, const void *module,
                                                      size_t byte_size, const spvw_options *options,
                                                      void *scratch, size_t scratch_size,
                                                      spvw_error *error);

/** The version, generator and bound. The header lasts as long as the view. */
SPVW_API const spvw_header *spvw_module_header(const spvw_module *view);

/** A position in one listing of one view. Start it as `{0}`, or `{}` in C++. */
typedef struct spvw_iter {
    uint32_t internal[4];
} spvw_iter;

/** Lists the instructions. Their words last as long as the view. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_inst(const spvw_module *view, spvw_iter *iter,
                                                          spvw_inst *inst);

/** The instruction that defines `id`, whose `type_id` is the id's type; or SPVW_NOT_FOUND. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_definition(const spvw_module *view, uint32_t id,
                                                           spvw_inst *inst);

/* Names and decorations. `member` is a struct member's index, or SPVW_NO_INDEX for `id` itself. */

/** The name from OpName or OpMemberName; empty if there is none. */
SPVW_API spvw_string spvw_module_name(const spvw_module *view, uint32_t id, uint32_t member);

/** A decoration or an execution mode. */
typedef struct spvw_annotation {
    uint32_t enumerant;    /**< A SPVW_DECORATION_* or a SPVW_EXECUTION_MODE_*. */
    spvw_words parameters; /**< The last words of `inst`. */
    spvw_inst inst;        /**< Its target may be a decoration group. */
} spvw_annotation;

/**
 * Finds a decoration, applied directly or through a group. For a decoration numbered 64 or more,
 * each group that `id` belongs to costs one more look-up.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_decoration(const spvw_module *view, uint32_t id,
                                                           uint32_t member, uint32_t decoration,
                                                           spvw_annotation *found);

/** Lists the direct decorations by number, and then those of each group. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_decoration(const spvw_module *view,
                                                                uint32_t id, uint32_t member,
                                                                spvw_iter *iter,
                                                                spvw_annotation *decoration);

/* Constants */

typedef enum spvw_constant_kind {
    /** It has no value here: a sampler, a number past 64 bits, or an operation not evaluated. */
    SPVW_CONSTANT_OTHER = 0,
    SPVW_CONSTANT_BOOL = 1,
    SPVW_CONSTANT_NUMBER = 2,
    SPVW_CONSTANT_COMPOSITE = 3,
    SPVW_CONSTANT_NULL = 4 /**< Of any type but a scalar, whose null is a bool or a number. */
} spvw_constant_kind;

typedef struct spvw_constant {
    uint32_t id;
    uint32_t type_id;
    uint32_t kind;    /**< A spvw_constant_kind. */
    uint32_t format;  /**< A number's, for SPVW_FORMAT_WIDTH and SPVW_FORMAT_KIND. */
    uint32_t spec_id; /**< From SpecId. */
    bool
        is_spec; /**< Specialization may change it: the value here is its default, or the view's. */
    /** A bool's 0 or 1, a float's bits, or an integer, which is sign-extended if it is signed. */
    uint64_t bits;
    /** A composite's ids, unchecked, as its own instruction lists them: one if it replicates. */
    spvw_words constituents;
} spvw_constant;

/**
 * Describes a constant. An OpSpecConstantOp that gives a scalar is evaluated, from the defaults or
 * from the view's values: see specialize.h. Only with those is arithmetic on vectors followed.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_constant(const spvw_module *view, uint32_t id,
                                                         spvw_constant *constant);

/** Lists the specialization constants that have a SpecId. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_spec_constant(const spvw_module *view,
                                                                   spvw_iter *iter,
                                                                   spvw_constant *constant);

/* Types */

/** A count that constants give. */
typedef struct spvw_count {
    /** 0 for a runtime array, an operation that is not evaluated, or a count past 32 bits. */
    uint32_t value;
    bool is_runtime;
    bool is_spec; /**< Specialization may change it: `value` is its default, or the view's. */
} spvw_count;

/** A type. One that the union does not mention has no operand beyond `element_id`. */
typedef struct spvw_type {
    uint32_t opcode; /**< The tag: a SPVW_OP_TYPE_*. */
    uint32_t id;     /**< For OpTypeForwardPointer, the pointer that it announces. */
    /**
     * The type that it is made of: the component, column, sampled, image, element, payload,
     * pointee or return type. Like a member's type, it is checked to be an earlier type or a
     * pointer, so a walk that stops at pointers ends. The ids in the union are unchecked.
     */
    uint32_t element_id;
    union {
        /** Int and Float. `kind` is a spvw_number_kind, and `encoding` a SPVW_FP_ENCODING_*. */
        struct {
            uint32_t width, kind, encoding;
        } number;
        /** Vector, VectorIdEXT, Matrix (of columns), Array, RuntimeArray, NodePayloadArrayAMDX. */
        struct {
            spvw_count length;
            uint32_t length_id;
            uint32_t stride; /**< From ArrayStride. */
        } sequence;
        struct {
            uint32_t dim, depth, arrayed, multisampled, sampled, format, access;
        } image;
        /** Struct. `byte_size` reaches the last member's end, and is 0 if that is unknown. */
        struct {
            uint32_t member_count, byte_size;
        } structure;
        struct {
            spvw_string name;
        } opaque;
        /** Pointer, ForwardPointer, UntypedPointerKHR and BufferEXT. */
        struct {
            uint32_t storage_class;
        } pointer;
        struct {
            spvw_words parameter_ids;
        } function;
        /** Pipe and BufferSurfaceINTEL. */
        struct {
            uint32_t access;
        } pipe;
        /** CooperativeMatrixKHR, and CooperativeMatrixNV, which has no use. */
        struct {
            uint32_t scope_id, rows_id, columns_id, use_id;
        } cooperative_matrix;
        struct {
            uint32_t rank_id, shape_id;
        } tensor;
        struct {
            uint32_t dim_id, clamp_mode_id;
        } tensor_layout;
        struct {
            uint32_t dim_id, has_dimensions_id;
            spvw_words permutation_ids;
        } tensor_view;
        /** GraphARM. The inputs' types come first, and then the outputs'. */
        struct {
            uint32_t input_count;
            spvw_words type_ids;
        } graph;
        uint64_t reserved[6];
    } as;
} spvw_type;

SPVW_API SPVW_NODISCARD spvw_status spvw_module_type(const spvw_module *view, uint32_t id,
                                                     spvw_type *type);

/** Lists the types as they are declared, forward pointers included. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_type(const spvw_module *view, spvw_iter *iter,
                                                          spvw_type *type);

typedef struct spvw_member {
    uint32_t index;
    uint32_t type_id;
    uint32_t offset, location, component, built_in; /**< From the decorations. */
    /** By its type and strides. It is 0 for a runtime array, and where a stride is missing. */
    uint32_t byte_size;
    /** How many locations it takes. A member without a Location follows the one before. */
    uint32_t location_count;
} spvw_member;

/** Lists a struct's members, on through OpTypeStructContinuedINTEL; or gives SPVW_NOT_FOUND. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_member(const spvw_module *view,
                                                            uint32_t struct_id, spvw_iter *iter,
                                                            spvw_member *member);

/* Global variables */

typedef enum spvw_role {
    SPVW_ROLE_ANY = 0,     /**< Lists them all. */
    SPVW_ROLE_BINDING = 1, /**< It has both a DescriptorSet and a Binding. */
    SPVW_ROLE_PUSH_CONSTANT = 2,
    SPVW_ROLE_INPUT = 3,
    SPVW_ROLE_OUTPUT = 4,
    SPVW_ROLE_OTHER = 5
} spvw_role;

/** What must be bound to a variable. Whether a buffer is dynamic is not the module's to say. */
typedef enum spvw_descriptor {
    SPVW_DESCRIPTOR_NONE = 0,
    SPVW_DESCRIPTOR_SAMPLER = 1,
    SPVW_DESCRIPTOR_COMBINED_IMAGE_SAMPLER = 2,
    SPVW_DESCRIPTOR_SAMPLED_IMAGE = 3,
    SPVW_DESCRIPTOR_STORAGE_IMAGE = 4,
    SPVW_DESCRIPTOR_UNIFORM_TEXEL_BUFFER = 5,
    SPVW_DESCRIPTOR_STORAGE_TEXEL_BUFFER = 6,
    SPVW_DESCRIPTOR_UNIFORM_BUFFER = 7,
    SPVW_DESCRIPTOR_STORAGE_BUFFER = 8,
    SPVW_DESCRIPTOR_INPUT_ATTACHMENT = 9,
    SPVW_DESCRIPTOR_ACCELERATION_STRUCTURE = 10,
    SPVW_DESCRIPTOR_TENSOR = 11,
    SPVW_DESCRIPTOR_ATOMIC_COUNTER = 12,
    SPVW_DESCRIPTOR_SAMPLE_WEIGHT_IMAGE = 13, /**< An image that is WeightTextureQCOM. */
    SPVW_DESCRIPTOR_BLOCK_MATCH_IMAGE = 14    /**< An image that is BlockMatchTextureQCOM. */
} spvw_descriptor;

typedef struct spvw_variable {
    uint32_t id;
    uint32_t storage_class;
    uint32_t role;       /**< A spvw_role. */
    uint32_t descriptor; /**< A spvw_descriptor. */
    uint32_t type_id;    /**< What it holds, not the pointer. An untyped variable may have none. */
    uint32_t element_id; /**< That type without the arrays around it. */
    spvw_count count;    /**< The product of those arrays' lengths; 1 if there are none. */
    /** Of one element: its bytes, as for a member, and how many locations it takes. */
    uint32_t byte_size, location_count;
    /** From the decorations. A block's members may have locations and built-ins instead. */
    uint32_t set, binding, input_attachment_index, location, component, index, built_in;
    uint32_t reserved[3];
} spvw_variable;

SPVW_API SPVW_NODISCARD spvw_status spvw_module_variable(const spvw_module *view, uint32_t id,
                                                         spvw_variable *variable);

/** Lists the global variables that have `role`, as they are declared, whether used or not. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_variable(const spvw_module *view,
                                                              spvw_role role, spvw_iter *iter,
                                                              spvw_variable *variable);

/* What the module declares of itself */

/** Lists the capabilities that OpCapability declares, without those that they imply. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_capability(const spvw_module *view,
                                                                spvw_iter *iter,
                                                                uint32_t *capability);

SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_extension(const spvw_module *view,
                                                               spvw_iter *iter, spvw_string *name);

/** Lists the extended instruction sets. The id's definition gives the spvw_ext_set. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_import(const spvw_module *view,
                                                            spvw_iter *iter, uint32_t *id,
                                                            spvw_string *name);

/** Gives the operands of OpMemoryModel, at a cost linear in what stands before it. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_memory_model(const spvw_module *view,
                                                             uint32_t *addressing_model,
                                                             uint32_t *memory_model);

/* Entry points */

typedef struct spvw_entry_point {
    uint32_t execution_model;
    uint32_t function_id;
    spvw_string name;
    spvw_words interface_ids; /**< Unchecked. Give each to spvw_module_variable. */
} spvw_entry_point;

SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_entry_point(const spvw_module *view,
                                                                 spvw_iter *iter,
                                                                 spvw_entry_point *entry);

/** Lists the execution modes of an entry point's function, by number. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_mode(const spvw_module *view,
                                                          uint32_t function_id, spvw_iter *iter,
                                                          spvw_annotation *mode);

typedef struct spvw_workgroup_size {
    spvw_count size[3];
    uint32_t spec_id[3]; /**< The SpecId of the constant that gives each. */
} spvw_workgroup_size;

/**
 * Gives the size from a constant that is the WorkgroupSize built-in, or else from LocalSizeId or
 * LocalSize. Returns SPVW_NOT_FOUND if there is none, or if the model has no workgroups.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_workgroup_size(const spvw_module *view,
                                                               const spvw_entry_point *entry,
                                                               spvw_workgroup_size *size);

typedef struct spvw_argument {
    uint32_t index;
    uint32_t id;
    uint32_t type_id;
    uint32_t storage_class; /**< If it is a pointer. */
} spvw_argument;

/**
 * Lists the parameters of a kernel or any other function. Returns SPVW_NOT_FOUND if the view holds
 * no such function, so it needs SPVW_EXTENT_WHOLE.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_argument(const spvw_module *view,
                                                              uint32_t function_id, spvw_iter *iter,
                                                              spvw_argument *argument);

#ifdef __cplusplus
}
#endif

#endif
