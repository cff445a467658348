/* How much memory the invocations of a workgroup share. */
#ifndef SPVW_CLIENT_VULKAN_WORKGROUP_MEMORY_H
#define SPVW_CLIENT_VULKAN_WORKGROUP_MEMORY_H

#include "rules/checker.h"

/* The bytes of the variables of one storage class that the entry point at this offset statically
 * uses, as module/values/packing.h counts them, up to UINT32_MAX. Until a pipeline's check it is
 * the least that they can take. It counts as work. Returns false if the check must end. */
bool spvw_workgroup_bytes(spvw_checker *checker, uint32_t entry, uint64_t *bytes,
                          uint32_t storage_class);

#endif
