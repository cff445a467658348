/* A loader and a driver around the layer, which show just what the layer passes down. */
#ifndef TESTS_LAYER_MOCK_H
#define TESTS_LAYER_MOCK_H

#include "session.h"

/* For session_plan.loader. */
VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL mock_loader(VkInstance instance, const char *name);

typedef struct mock_driver {
    bool is_older;          /* its Vulkan is 1.2, and not 1.3 */
    const char *extension;  /* the one that it supports, or NULL */
    int made, live_modules; /* objects of all kinds so far; modules that are not destroyed */
    uint32_t fails;         /* the number, from 1, of an object that it runs out of memory for */
    bool was_deferred;
    void (*sees)(const void *info); /* each create info, or NULL */
} mock_driver;
extern mock_driver mock;

/* The handle of its nth object, from 1. */
/* NOLINTNEXTLINE(performance-no-int-to-ptr): nothing follows a handle */
#define MOCK_HANDLE(type, n) ((type)(uintptr_t)(16 * (n)))

#endif
