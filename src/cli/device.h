/* The --device-* options, which describe what a device supports. */
#ifndef SPVWALK_CLI_DEVICE_H
#define SPVWALK_CLI_DEVICE_H

#include "cli.h"

/* Their values for getopt_long, which are above every letter. */
enum {
    OPTION_DEVICE_VERSION = 256,
    OPTION_DEVICE_CAPABILITIES,
    OPTION_DEVICE_EXTENSIONS,
    OPTION_DEVICE_IMPORTS,
    OPTION_DEVICE_EXECUTION_MODELS,
    OPTION_DEVICE_ADDRESSING_MODELS,
    OPTION_DEVICE_MEMORY_MODELS
};

extern const char device_help[];

/* A device that supports everything, until options narrow it. */
spvw_device device_unlimited(void);

/* Applies one option. The device borrows `value`, in which commas become NULs. Returns the exit
 * status, after a message if it is not EXIT_GOOD. */
int device_apply(spvw_device *device, int option, char *value);

void device_free(spvw_device *device);

#endif
