/* What each target takes of versions, capabilities and extensions. */
#include "cases.h"

static const snippet vulkan = {.target = "vulkan1.3"};

static const snippet plain_shaders[] = {
    {ACCEPTED},
    {ACCEPTED, .target = "vulkan1.0"},
    {ACCEPTED, .target = "opengl4.5"},
    {ACCEPTED, .model = "Fragment"},
};
CLIENT_CASES(targets, &vulkan, plain_shaders)
