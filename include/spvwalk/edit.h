/* Editing a module: a filter, stripping, and patches to constants and bindings.
 *
 * Each call checks the module at the grammar level, takes it at any alignment, and keeps its byte
 * order. An edit in place checks first, so a module that is refused is left untouched. `options`
 * and `error` may be NULL. Scratch needs no alignment or clearing. No call uses the heap. */
#ifndef SPVW_EDIT_H
#define SPVW_EDIT_H

#include <spvwalk/write.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The bytes of scratch that are always enough for spvw_filter on this module. */
SPVW_API size_t spvw_filter_scratch_size(const void *module, size_t byte_size,
                                         const spvw_options *options);

typedef enum spvw_edit {
    SPVW_EDIT_KEEP = 0, /**< Copy the instruction, after whatever the callback wrote. */
    SPVW_EDIT_DROP = 1, /**< Leave it out: whatever the callback wrote replaces it. */
    SPVW_EDIT_STOP = 2
} spvw_edit;

/** A filter's callbacks, either of which may be NULL. New ids start at the module's bound. */
typedef struct spvw_editor {
    size_t struct_size; /**< sizeof(spvw_editor) */
    void *user;
    spvw_edit (*on_instruction)(void *user, const spvw_inst *inst, spvw_writer *writer);
    void (*on_end)(void *user, spvw_writer *writer); /**< May add to the module's end. */
} spvw_editor;

/**
 * Copies a module to `output` through `editor`, calling it once for each instruction. The output
 * is not checked. `*output_size` is its size in bytes, or 0 unless the status is SPVW_OK.
 *
 * `output` is apart from the module, or is the module itself. In place, what is written must never
 * pass the end of the instruction in hand, or `output_capacity`. If it does, or a callback stops or
 * misuses the writer, the module is left part edited.
 *
 * Returns SPVW_OK, SPVW_STOPPED or a SPVW_ERR_* status, as spvw_read and spvw_writer_finish do.
 * Cost: linear in the module's size and its largest id.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_filter(const void *module, size_t byte_size,
                                                const spvw_options *options,
                                                const spvw_editor *editor, void *output,
                                                size_t output_capacity, size_t *output_size,
                                                void *scratch, size_t scratch_size,
                                                spvw_error *error);

enum {
    /** Also removes the NonSemantic.* sets: their instructions, imports and extensions. */
    SPVW_STRIP_NON_SEMANTIC = 0x1,
    /** Also removes the decorations UserSemantic, UserTypeGOOGLE and CounterBuffer, and their
     * SPV_GOOGLE_* extensions unless another decoration needs one. */
    SPVW_STRIP_REFLECTION = 0x2
};

/** The bytes of scratch that are always enough for spvw_strip on this module. */
SPVW_API size_t spvw_strip_scratch_size(const void *module, size_t byte_size,
                                        const spvw_options *options);

/**
 * Copies a module to `output` without its names, sources, lines, unused strings, and DebugInfo and
 * OpenCL.DebugInfo.100 instructions. A valid module stays valid. `flags` are SPVW_STRIP_*.
 *
 * `output` is apart from the module, or is the module itself, and never needs more than
 * `byte_size` bytes. Only SPVW_OK writes to it; `*output_size` is otherwise 0.
 *
 * Returns SPVW_OK or a SPVW_ERR_* status.
 * Cost: linear in the module's size and its largest id.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_strip(const void *module, size_t byte_size,
                                               const spvw_options *options, uint32_t flags,
                                               void *output, size_t output_capacity,
                                               size_t *output_size, void *scratch,
                                               size_t scratch_size, spvw_error *error);

/** The bytes of scratch that are always enough for either patch below on this module. */
SPVW_API size_t spvw_patch_scratch_size(const void *module, size_t byte_size,
                                        const spvw_options *options);

/**
 * A specialization constant's value, as Vulkan and OpenCL pass one. `data`, at any alignment, is
 * the smallest of the host's 1, 2, 4 and 8-byte types that holds the constant's width. Above 64
 * bits it is uint32_t words, lowest first. A Boolean may have any size, and is true unless zero.
 * OpSpecConstantDataKHR takes packed bytes, lowest first, that fill as many words as it has.
 */
typedef struct spvw_spec_value {
    uint32_t spec_id;
    const void *data;
    size_t byte_size;
} spvw_spec_value;

/**
 * Sets, in place, the default of each specialization constant whose SpecId is in `values`. The
 * first match counts. A value that no constant takes is no error, as in Vulkan. To learn of one,
 * give `matched` a place for each value: after SPVW_OK it says which were taken. It may be NULL.
 *
 * Returns SPVW_OK or a SPVW_ERR_* status. Only SPVW_OK changes the module.
 * Cost: that of spvw_read, and a scan of `values` for each constant that has a SpecId.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_patch_spec_constants(
    void *module, size_t byte_size, const spvw_options *options, const spvw_spec_value *values,
    size_t value_count, bool *matched, void *scratch, size_t scratch_size, spvw_error *error);

typedef struct spvw_binding_move {
    uint32_t old_set, old_binding;
    uint32_t new_set, new_binding;
} spvw_binding_move;

/**
 * Changes, in place, the DescriptorSet and Binding of each variable that `moves` names. The first
 * match counts, and all apply at once, so two bindings can trade places. A variable that has a
 * Binding alone is in set 0. `matched` is NULL, or learns as above which moves found a variable.
 *
 * Returns SPVW_OK or a SPVW_ERR_* status: SPVW_ERR_UNSUPPORTED if a move would need a new
 * decoration. Only SPVW_OK changes the module.
 * Cost: that of spvw_read, and a scan of `moves` for each variable that has a Binding.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_patch_bindings(
    void *module, size_t byte_size, const spvw_options *options, const spvw_binding_move *moves,
    size_t move_count, bool *matched, void *scratch, size_t scratch_size, spvw_error *error);

#ifdef __cplusplus
}
#endif

#endif
