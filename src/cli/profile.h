/* The options that take a Vulkan device from a Vulkan Profiles file. */
#ifndef SPVWALK_CLI_PROFILE_H
#define SPVWALK_CLI_PROFILE_H

#include "cli.h"

typedef struct profile_choice {
    const char **paths; /* the first has the profile; the others, those that it requires */
    size_t path_count;
    const char *name;       /* or NULL, for the first file's only profile */
    const char *target_env; /* or NULL. It caps the version, as an application's apiVersion does */
} profile_choice;

/* A profile with alternatives stands for several devices, and a module must suit them all. */
typedef struct device_list {
    spvw_vulkan_device **devices;
    size_t count;
} device_list;

extern const char profile_help[];

/* Fills an empty list, or says what is wrong. Free the list in either case. */
bool profile_load(const profile_choice *choice, device_list *list);

void device_list_free(device_list *list);

#endif
