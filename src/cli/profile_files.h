/* Reads Vulkan Profiles files, and turns their blocks of capabilities into a device's facts. */
#ifndef SPVWALK_CLI_PROFILE_FILES_H
#define SPVWALK_CLI_PROFILE_FILES_H

#include <jansson.h>

#include "cli.h"

/* Writes "spvwalk: PATH: PROBLEM 'NAME'", where `name` may be NULL. Returns false. */
bool profile_fault(const char *path, const char *problem, const char *name);

/* The file's JSON, which has the objects "profiles" and "capabilities"; or NULL, after a message.
 */
json_t *profile_read(const char *path);

/* Adds a block to a device, and counts its steps in `*work`; or says what is wrong. */
bool profile_add_block(spvw_vulkan_device *device, const char *path, json_t *block, size_t *work);

#endif
