/* A grammar-aware mutator for fuzzers. It is a library of its own: link spvwalk_mutate.
 *
 * Each call makes one change to a module, and checks the result. The output depends only on the
 * inputs' bytes, the seed, the options and `output_capacity`, within one release. docs/fuzzing.md
 * has the few lines that libFuzzer and AFL++ need. */
#ifndef SPVW_MUTATE_H
#define SPVW_MUTATE_H

#include <spvwalk/check.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    /**
     * What a pipeline's creator sees stays as it is: the entry points with their modes and
     * parameters, the specialization constants that have a SpecId, and the variables outside
     * Function, Private and Workgroup storage, with their types, names and decorations. Each entry
     * point statically uses the same ones and the same range of push constants, though it may read
     * or write them differently.
     * Only an input that must shrink or be replaced loses any of it.
     */
    SPVW_KEEP_INTERFACE = 0x1
};

/** Options. A zero field takes its default, and NULL in place of the struct takes them all. */
typedef struct spvw_mutate_options {
    size_t struct_size;       /**< sizeof(spvw_mutate_options) */
    uint32_t level;           /**< The spvw_level that outputs pass. By default the full one. */
    uint32_t invalid_percent; /**< The share of outputs that fail it on purpose, up to 100. */
    /** What outputs must stay within. It needs the structure level or above. */
    const spvw_device *device;
    /** Whose rules outputs pass too, as far as the level applies them. It may be a device's. */
    const spvw_target *target;
    uint32_t flags; /**< The SPVW_OPTION_* that choose among rules, such as a block layout. */
    uint32_t keep;  /**< SPVW_KEEP_* */
} spvw_mutate_options;

typedef enum spvw_mutation_kind {
    SPVW_MUTATION_NONE = 0,      /**< No try succeeded, so the output is the starting module. */
    SPVW_MUTATION_ENUMERANT = 1, /**< An enumerant or a mask bit, with its parameters. */
    SPVW_MUTATION_ID = 2,        /**< An id for another of a fitting type. */
    SPVW_MUTATION_LITERAL = 3,   /**< A number or a string. */
    SPVW_MUTATION_OPCODE = 4,    /**< An operation for another that takes the same operands. */
    SPVW_MUTATION_INSERT = 5,    /**< A new instruction, with the declarations that it needs. */
    SPVW_MUTATION_DELETE = 6,    /**< An instruction less. Its users take another id, or go too. */
    SPVW_MUTATION_FLOW = 7,      /**< A new selection, switch or loop. */
    SPVW_MUTATION_SPLICE = 8,    /**< A copy of instructions, with all that they depend on. */
    SPVW_MUTATION_DAMAGE = 9     /**< A raw word, word count or length. Only to fail on purpose. */
} spvw_mutation_kind;

/** What a call wrote. */
typedef struct spvw_mutation {
    size_t byte_size;
    uint32_t kind;  /**< A spvw_mutation_kind. Later releases may add more. */
    bool passes;    /**< The output passes the level. */
    bool restarted; /**< The input was of no use, so the change was made to a minimal module. */
} spvw_mutation;

/** The bytes of scratch for calls whose donor and output are each at most `max_byte_size`. */
SPVW_API size_t spvw_mutate_scratch_size(size_t max_byte_size);

/**
 * Writes a changed copy of `module` to `output`, in the host's byte order. The two may overlap, and
 * neither they nor the scratch need alignment or clearing. `options` and `error` may be NULL.
 *
 * An input that does not fit the output is shrunk until it does, as reduce.h would, and the kind is
 * SPVW_MUTATION_DELETE. That takes up to 1,024 tries. If the input is much larger, size the
 * scratch for that, or it may be replaced: only there does the scratch's size change the output.
 * With `invalid_percent`, an invalid one keeps the level that it passes.
 *
 * An input that is empty, fails the level, cannot be made to fit or has ids far above its size
 * is replaced by a minimal module. With a target that is of any stage that it and the device have,
 * and an input may be kept where the change happens to mend it. Without one it is a compute shader
 * if the device can run that. A bound far above its size is lowered.
 *
 * With a target, `*error` describes an output that does not pass, as a check of it would, except
 * that its `status` is SPVW_OK. At the full level, one that fails on purpose has no other fault
 * that spvw_check_all finds.
 *
 * Returns SPVW_OK, SPVW_ERR_SCRATCH_TOO_SMALL or SPVW_ERR_BAD_ARGUMENT. A replacement can also give
 * SPVW_ERR_BUFFER_TOO_SMALL, below 140 bytes, or SPVW_ERR_UNSUPPORTED if the device runs none.
 * After an error `output` is untouched and `*mutation` is zero.
 * Cost: a bounded number of passes over the module, usually under ten; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_mutate(const void *module, size_t byte_size, void *output,
                                                size_t output_capacity, uint32_t seed,
                                                const spvw_mutate_options *options, void *scratch,
                                                size_t scratch_size, spvw_mutation *mutation,
                                                spvw_error *error);

/**
 * The same, but the change is to splice in a part of `donor`. Where that fails the grammar level
 * or nothing of it fits, another change is made instead.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_mutate_cross_over(
    const void *module, size_t byte_size, const void *donor, size_t donor_byte_size, void *output,
    size_t output_capacity, uint32_t seed, const spvw_mutate_options *options, void *scratch,
    size_t scratch_size, spvw_mutation *mutation, spvw_error *error);

#ifdef __cplusplus
}
#endif

#endif
