/* Picks, of a member's offsets in the three ways that hosts lay out a structure, this host's. */
#ifndef SPVW_CLIENT_VULKAN_DEVICE_OFFSETS_H
#define SPVW_CLIENT_VULKAN_DEVICE_OFFSETS_H

#include <spvwalk/base.h>

typedef struct spvw_wide_member {
    char before;
    uint64_t number;
} spvw_wide_member;

/* With 64-bit pointers; with 32-bit ones; and where 64-bit numbers align to 4 bytes too, as on
 * i386. */
#define SPVW_HOST_OFFSET(wide, narrow, packed)                                                     \
    (sizeof(void *) == 8 ? (wide) : offsetof(spvw_wide_member, number) == 8 ? (narrow) : (packed))

#endif
