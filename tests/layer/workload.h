/* An application on lavapipe that makes good and bad objects of each kind. */
#ifndef TESTS_LAYER_WORKLOAD_H
#define TESTS_LAYER_WORKLOAD_H

#include "session.h"

/* Under the layer, with all that a workload needs. `allocator` may be NULL. */
session_plan full_plan(const VkAllocationCallbacks *allocator);

/* One thread's use of a device. */
typedef struct workload {
    const session *own;
    bool may_run_out; /* of host memory */
    VkPipelineLayout layout;
    int wrong_line; /* of the first call whose outcome is wrong */
    bool ran_out;
} workload;

void use_device(workload *work);

/* Runs workloads on several threads, devices and instances. Returns a `wrong_line`, or 0. */
int use_threads(const VkAllocationCallbacks *allocator);

#endif
