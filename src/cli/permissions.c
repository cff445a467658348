/* Copies a file's owner, mode and access control list. */
#include "permissions.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli.h"

#ifdef _WIN32

#include <windows.h>

/* The caller frees it. `*size` is 0 if there is none to be had. */
static void *access_list(const char *path, DWORD *size)
{
    *size = 0;
    GetFileSecurityA(path, DACL_SECURITY_INFORMATION, NULL, 0, size);
    void *list = allocate_zeros(*size, 1);

    *size = GetFileSecurityA(path, DACL_SECURITY_INFORMATION, list, *size, size) ? *size : 0;
    return list;
}

/* Most files have only what they inherit, and on some file systems none has a list. */
bool keep_permissions(int descriptor, const char *new_path, const char *old_path,
                      const struct stat *old)
{
    DWORD size, new_size;
    void *list = access_list(old_path, &size);
    void *new_list = access_list(new_path, &new_size);
    const bool is_kept = (size == new_size && memcmp(list, new_list, size) == 0) ||
                         (size != 0 && SetFileSecurityA(new_path, DACL_SECURITY_INFORMATION, list));

    (void)descriptor, (void)old;
    free(new_list);
    free(list);
    errno = EACCES;
    return is_kept;
}

#else

#ifdef __linux__

#include <sys/xattr.h>

/* The attribute is a header, then entries of a 16-bit tag, 16 bits of rights and an id. */
enum { ACL_HEADER_BYTES = 4, ACL_ENTRY_BYTES = 8, ACL_RIGHTS_BYTE = 2, ACL_MOST_BYTES = 65536 };
enum { TAG_OWNING_GROUP = 0x04, TAG_GROUP = 0x08, TAG_MASK = 0x10, TAG_OTHERS = 0x20 };

/* Leaves the owning group and the others only the rights that every group had. */
static void narrow_acl(unsigned char *acl, size_t size)
{
    unsigned char common = 07;

    for (size_t at = ACL_HEADER_BYTES; at < size; at += ACL_ENTRY_BYTES) {
        if ((acl[at] & (TAG_OWNING_GROUP | TAG_GROUP | TAG_MASK | TAG_OTHERS)) != 0) {
            common &= acl[at + ACL_RIGHTS_BYTE];
        }
    }
    for (size_t at = ACL_HEADER_BYTES; at < size; at += ACL_ENTRY_BYTES) {
        if ((acl[at] & (TAG_OWNING_GROUP | TAG_OTHERS)) != 0) {
            acl[at + ACL_RIGHTS_BYTE] = common;
        }
    }
}

/* The list also sets the mode. With none to copy, the one from the folder's default goes. */
static bool set_access(int descriptor, const char *old_path, mode_t mode, bool same_group)
{
    static const char name[] = "system.posix_acl_access";
    static unsigned char acl[ACL_MOST_BYTES];
    const ssize_t size = getxattr(old_path, name, acl, sizeof acl);

    if (size < 0) {
        return (errno == ENOTSUP ||
                (errno == ENODATA && (fremovexattr(descriptor, name) == 0 || errno == ENODATA))) &&
               fchmod(descriptor, mode) == 0;
    }
    if (!same_group) {
        narrow_acl(acl, (size_t)size);
    }
    return fchmod(descriptor, mode & 07700) == 0 &&
           fsetxattr(descriptor, name, acl, (size_t)size, 0) == 0;
}

#else

static bool set_access(int descriptor, const char *old_path, mode_t mode, bool same_group)
{
    (void)old_path, (void)same_group;
    return fchmod(descriptor, mode) == 0;
}

#endif

/* Only a privileged user can give a file away, so the group and owner are kept where possible.
 * Under another group, people move between the group and the others, who get what both had. */
bool keep_permissions(int descriptor, const char *new_path, const char *old_path,
                      const struct stat *old)
{
    const bool same_group = fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    const bool same_owner = same_group && fchown(descriptor, old->st_uid, (gid_t)-1) == 0;
    const mode_t mode = old->st_mode & (same_owner ? 07777 : 0777);
    const mode_t common = mode >> 3 & mode & 07;

    (void)new_path;
    return set_access(descriptor, old_path,
                      same_group ? mode : (mode & 0700) | common << 3 | common, same_group);
}

#endif
