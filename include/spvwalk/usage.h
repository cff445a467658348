/* Static use: which variables an entry point uses, and whether it reads or writes them.
 *
 *     size_t size = spvw_usage_scratch_size(view);
 *     status = spvw_usage_open(&usage, view, &entry, 0, NULL, scratch, size, &error);
 *     for (spvw_iter iter = {0}; spvw_usage_next_binding(usage, &iter, &b) == SPVW_OK;)
 *         add(b.set, b.binding, b.vk_descriptor_type, b.count.value, b.access);
 *
 * An entry point uses a global variable if an instruction of its function, or of one that it can
 * reach, names it: directly, or through a constant or an initializer. Dead code counts. The entry
 * point's interface list counts only on request; debug and non-semantic instructions never do.
 *
 * A variable's access is SPVW_USE_* bits. It is 0 if the variable is only named or measured, as
 * by OpArrayLength or an image query. Loading an image reads nothing: sampling reads it, and the
 * sampler. An atomic load is read and atomic, and an atomic addition is all three.
 *
 * Access may be over-stated, and for a valid module is never under-stated. An access through a
 * pointer counts for every variable that it may come from: by either side of a choice, any call of
 * a function, or any store to the variable that held it. Where a pointer goes out of sight, into
 * an integer, shared memory, an imported function or an unknown instruction, its variable gets
 * every access that its kind allows. A physical buffer address belongs to no variable.
 *
 * The listings follow the rules of module.h, and never change a usage. */
#ifndef SPVW_USAGE_H
#define SPVW_USAGE_H

#include <spvwalk/layout.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What one entry point uses. It lives in its scratch, which must not move; it needs no clean-up.
 */
typedef struct spvw_usage spvw_usage;

enum {
    /** Each variable that the entry point's interface lists is in use too, as Vulkan defines it. */
    SPVW_USAGE_INTERFACE = 0x1
};

/** The bytes of scratch that are always enough for any entry point. Real ones need far less. */
SPVW_API size_t spvw_usage_scratch_size(const spvw_module *view);

/**
 * Works out what `entry` uses. The usage borrows the view, which must be whole, and need not be
 * checked. The view is only read, so threads may share it, each with a scratch of its own. `flags`
 * are SPVW_USAGE_*. Of `options`, only `max_work` counts. `options` and `error` may be NULL.
 *
 * Returns SPVW_OK and sets `*usage`; or a SPVW_ERR_* status, and sets it to NULL.
 * Cost: linear in the module's ids, and near linear in the functions that are reached; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_usage_open(spvw_usage **usage, const spvw_module *view,
                                                    const spvw_entry_point *entry, uint32_t flags,
                                                    const spvw_options *options, void *scratch,
                                                    size_t scratch_size, spvw_error *error);

/**
 * Turns a usage to another entry point of its view, at the cost of only what that reaches. All the
 * entry points of one usage share one work limit, past which the status is SPVW_ERR_UNSUPPORTED.
 * After a SPVW_ERR_* status the usage lists nothing.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_usage_switch(spvw_usage *usage,
                                                      const spvw_entry_point *entry,
                                                      spvw_error *error);

/**
 * Lists the variables in use that have `role`: the bindings by set and number, and then the rest as
 * they are declared.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_usage_next_variable(const spvw_usage *usage,
                                                             spvw_role role, spvw_iter *iter,
                                                             spvw_variable *variable,
                                                             uint32_t *access);

/**
 * Gives the access to a global variable, or to a `member` of its struct; or SPVW_NOT_FOUND if that
 * is not used. `member` is SPVW_NO_INDEX for the variable itself. Only the members of inputs,
 * outputs and push constants are told apart: any other has its variable's access.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_usage_access(const spvw_usage *usage, uint32_t id,
                                                      uint32_t member, uint32_t *access);

/** One VkDescriptorSetLayoutBinding: all the variables in use that share a set and a binding. */
typedef struct spvw_binding {
    uint32_t set, binding;
    /**
     * The VkDescriptorType that serves them all, or SPVW_NO_INDEX if none does. An image and a
     * sampler together make a combined image sampler.
     */
    uint32_t vk_descriptor_type;
    spvw_count count;     /**< The largest of theirs; its flags are those of any. */
    uint32_t access;      /**< To any of them. */
    uint32_t variable_id; /**< The first that is declared. */
    uint32_t reserved[3];
} spvw_binding;

/** Lists the bindings in use, by set and number. */
SPVW_API SPVW_NODISCARD spvw_status spvw_usage_next_binding(const spvw_usage *usage,
                                                            spvw_iter *iter, spvw_binding *binding);

/**
 * The least range that holds every push-constant member in use. Returns SPVW_NOT_FOUND if the entry
 * point uses no push constant. A pipeline layout must cover more: see spvw_module_block_range.
 *
 * Cost: near linear in the variables in use, and in the push constants' members.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_usage_push_constants(const spvw_usage *usage,
                                                              spvw_range *range);

/**
 * The bytes of the Workgroup variables in use, as Vulkan counts them for its limit: laid out as in
 * a storage buffer with a Boolean as 32 bits, or else the largest Block. It stops at UINT32_MAX.
 * Lengths are the defaults, or the values of a view that is specialized. It gives 0 if one is not
 * known: see spvw_module_constant().
 *
 * Unlike a listing, it writes to the usage's scratch, and may give SPVW_ERR_SCRATCH_TOO_SMALL.
 * Cost: near linear in the variables in use, and once for each usage in the declarations.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_usage_workgroup_memory(spvw_usage *usage,
                                                                uint32_t *byte_size);

typedef struct spvw_built_in_use {
    uint32_t built_in; /**< A SPVW_BUILT_IN_*. */
    uint32_t variable_id;
    uint32_t member; /**< Of the variable's block, or SPVW_NO_INDEX. */
    uint32_t storage_class;
    uint32_t access;
} spvw_built_in_use;

/** Lists the built-in variables in use, and those members of built-in blocks that are. */
SPVW_API SPVW_NODISCARD spvw_status spvw_usage_next_built_in(const spvw_usage *usage,
                                                             spvw_iter *iter,
                                                             spvw_built_in_use *use);

#ifdef __cplusplus
}
#endif

#endif
