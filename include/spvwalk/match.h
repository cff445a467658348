/* Whether the stages of a Vulkan pipeline fit each other.
 *
 *     const spvw_stage stages[] = {{vertex_view, vertex_entry}, {fragment_view, fragment_entry}};
 *     size_t size = spvw_stages_scratch_size(stages, 2);
 *
 *     if (spvw_stages_match(stages, 2, 0, scratch, size, &misfit) != SPVW_OK)
 *         spvw_misfit_format(&misfit, stages, message, sizeof message);
 *
 * docs/pipelines.md lists the rules. */
#ifndef SPVW_MATCH_H
#define SPVW_MATCH_H

#include <spvwalk/module.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct spvw_stage {
    /**
     * From spvw_module_check with a Vulkan target. If specialization constants size its inputs or
     * outputs, it must have values: see specialize.h.
     */
    const spvw_module *view;
    spvw_entry_point entry; /**< One of that module's. */
} spvw_stage;

/** A view that was checked for a device with the feature of the same name implies each of these. */
enum {
    /** An output may be a longer vector than its input. */
    SPVW_MATCH_MAINTENANCE4 = 0x1,
    /** A binding may be used as several descriptor types, as it may with descriptor heaps too. */
    SPVW_MATCH_MUTABLE_DESCRIPTOR_TYPE = 0x2
};

/** What one stage has at the place of a misfit. */
typedef struct spvw_misfit_side {
    uint32_t stage;       /**< An index into the stages. */
    uint32_t variable_id; /**< Or 0 if it has nothing there. */
    uint32_t member;      /**< Of the variable's structure; or SPVW_NO_INDEX. */
    uint32_t type_id;     /**< The scalar or vector at the location; or 0. */
} spvw_misfit_side;

/** The first misfit that a call found. Unless its status is SPVW_ERR_INVALID, see only `error`. */
typedef struct spvw_misfit {
    /** It has the code, the rule and the VUID, and points at the later side's variable. */
    spvw_error error;
    spvw_misfit_side earlier, later;
    uint32_t location, component, set, binding; /**< Each may be SPVW_NO_INDEX. */
    uint32_t reserved[4];
} spvw_misfit;

/**
 * Whether a stage with the execution model `later` may come straight after one with `earlier`. The
 * stages of a ray tracing pipeline have no order, so any of them may follow any.
 */
SPVW_API bool spvw_stage_may_follow(uint32_t earlier, uint32_t later);

/** The bytes of scratch that are always enough to match these stages. */
SPVW_API size_t spvw_stages_scratch_size(const spvw_stage *stages, size_t count);

/**
 * Matches each stage's inputs with the outputs of the stage before it, and looks for a binding that
 * the stages statically use as different descriptor types. They may be any run of a pipeline's
 * stages, in its order. `flags` are SPVW_MATCH_*. The views are only read. `misfit` may be NULL.
 *
 * Returns SPVW_OK; SPVW_ERR_INVALID for a misfit; SPVW_ERR_UNSUPPORTED past the work limit of the
 * views' checks; SPVW_ERR_SCRATCH_TOO_SMALL; or SPVW_ERR_BAD_ARGUMENT, as for a wrong order.
 * Cost: near linear in the modules' sizes, or within that limit; 2 KiB of stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_stages_match(const spvw_stage *stages, size_t count,
                                                      uint32_t flags, void *scratch,
                                                      size_t scratch_size, spvw_misfit *misfit);

/**
 * As spvw_error_format, and for a misfit it goes on to name both stages, variables and types.
 * `stages` are those that were matched. SPVW_MESSAGE_SIZE bytes hold any result.
 */
SPVW_API size_t spvw_misfit_format(const spvw_misfit *misfit, const spvw_stage *stages,
                                   char *buffer, size_t buffer_size);

#ifdef __cplusplus
}
#endif

#endif
