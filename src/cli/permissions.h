/* Gives a new file the permissions of the one that it will replace. */
#ifndef SPVWALK_CLI_PERMISSIONS_H
#define SPVWALK_CLI_PERMISSIONS_H

#include <stdbool.h>
#include <sys/stat.h>

/* `descriptor` is open on `new_path`, and `old` describes `old_path`. Nobody but the caller gains
 * access. Returns false, with errno set, on failure. */
bool keep_permissions(int descriptor, const char *new_path, const char *old_path,
                      const struct stat *old);

#endif
