# A file that the program replaces keeps its access control list, and gains no reader.
. "$(dirname "$0")/common.bash"

module=$root/docs/examples/good.spv
cp "$module" listed.spv
setfacl --set u::rw,u:4001:r,g::-,g:4002:rw,o::- listed.spv || skip_for_want_of 'a file system with ACLs'
acl() { getfacl -cnE "$1" | xargs; }

before=$(acl listed.spv)
"$spvwalk" strip listed.spv -o listed.spv
expect 0 "^$before\$" acl listed.spv

# The folder's default is for a new file, not for one that had no list.
mkdir folder
install -m 640 "$module" folder/old.spv
setfacl -d -m u:4001:rw folder
"$spvwalk" dis "$module" -o folder/old.spv
"$spvwalk" dis "$module" -o folder/new.spv
expect 0 '^user::rw- group::r-- other::---$' acl folder/old.spv
expect 0 'user:4001:rw-' acl folder/new.spv

# Only root can make a file of a group that it is not in.
((EUID == 0)) || exit 0
in_other_group() {
    rm -f other.spv && cp "$module" other.spv && chgrp 4002 other.spv && setfacl --set "$1" other.spv
    setpriv --bounding-set -chown "$spvwalk" strip other.spv -o other.spv
    acl other.spv
}
expect 0 '^user::rw- group::r-- other::r--$' in_other_group u::rw,g::rw,o::r
expect 0 '^user::rw- group::--- other::---$' in_other_group u::rw,g::-,o::r
expect 0 '^user::rw- user:4001:rw- group::--- mask::rw- other::---$' in_other_group u::rw,u:4001:rw,g::r,o::-
