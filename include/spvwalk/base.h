/* What every other header needs: the library's version, declaration marks and statuses. */
#ifndef SPVW_BASE_H
#define SPVW_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SPVW_VERSION_MAJOR 1
#define SPVW_VERSION_MINOR 1
#define SPVW_VERSION_PATCH 0
#define SPVW_VERSION_STRING "1.1.0"

#if !defined(SPVW_BUILDING_SHARED)
#define SPVW_API
#elif defined(_WIN32)
#define SPVW_API __declspec(dllexport)
#else
#define SPVW_API __attribute__((visibility("default")))
#endif

#ifdef __GNUC__
#define SPVW_NODISCARD __attribute__((warn_unused_result))
#else
#define SPVW_NODISCARD
#endif

/** What a call achieved. For a SPVW_ERR_* status, the spvw_error says what is wrong and where. */
typedef enum spvw_status {
    SPVW_OK = 0,
    /** A cursor or an iterator has nothing more to give, and found no fault. */
    SPVW_END = 1,
    /** A stream is good so far. Feed it more, or finish it for the verdict. */
    SPVW_NEED_MORE = 2,
    /** A callback ended the walk. The rest of the module is unchecked. */
    SPVW_STOPPED = 3,
    /** A look-up or a query has no answer. */
    SPVW_NOT_FOUND = 4,
    /** The module breaks the specification. */
    SPVW_ERR_INVALID = 5,
    /** The module may be valid, but is newer than the grammar, or past a limit or the device. */
    SPVW_ERR_UNSUPPORTED = 6,
    SPVW_ERR_SCRATCH_TOO_SMALL = 7,
    SPVW_ERR_BUFFER_TOO_SMALL = 8,
    SPVW_ERR_BAD_ARGUMENT = 9
} spvw_status;

/** How much is checked. Each level includes those before it: see docs/levels.md. */
typedef enum spvw_level {
    SPVW_LEVEL_GRAMMAR = 1,
    SPVW_LEVEL_STRUCTURE = 2,
    SPVW_LEVEL_FULL = 3
} spvw_level;

#endif
