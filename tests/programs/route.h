/* SPIRV-Tools' route to a pipeline's verdict: set the defaults, freeze, fold, and validate. */
#ifndef TESTS_ROUTE_H
#define TESTS_ROUTE_H

#include <spirv-tools/libspirv.h>

#include "../support/values.h"

/* What all pipelines share. */
typedef struct route {
    spv_target_env environment;
    spv_context context;
    spv_validator_options validator;
    spv_optimizer_options optimizer;
} route;

/* At its fastest: it does not validate before it folds, and makes no friendly names. It ends the
 * program if it does not know the target. */
route route_create(const char *target, bool has_scalar_layout);
void route_destroy(route *own);

/* `fault` may be NULL, or else takes the first line of the reason. */
enum { ROUTE_FAULT_SIZE = 200 };
bool route_validate(const route *own, const uint32_t *words, size_t word_count, char *fault);

/* Writes the values as the optimizer's flag, by the types of the view's constants. */
enum { ROUTE_FLAG_SIZE = 64 + 48 * MOST_VALUES };
void route_write_flag(const spvw_module *view, const test_values *values,
                      char flag[ROUTE_FLAG_SIZE]);

/* Gives the module with that flag applied and its constants folded, for spvBinaryDestroy; or NULL.
 */
spv_binary route_fold(const route *own, const uint32_t *words, size_t word_count, const char *flag);

#endif
