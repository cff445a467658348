# spvwalk strip leaves its output whole or untouched, whatever kind of file that is.
. "$(dirname "$0")/common.bash"

named=$cases/line-between-and-after-functions.spv
strip() { "$spvwalk" strip "$@"; }

strip "$named" -o stripped.spv
(($(wc -c <stripped.spv) < $(wc -c <"$named"))) || fail "nothing was stripped"
strip - -o - <"$named" | cmp - stripped.spv

# Onto itself, keeping its permissions; and a new file takes the umask's.
install -m 640 "$named" self.spv
strip self.spv -o self.spv
cmp self.spv stripped.spv
(umask 022 && strip "$named" -o new.spv)
expect 0 '^640.644$' stat -c %a self.spv new.spv

# Through links, whether or not their target exists yet.
mkdir folder
ln -s target.spv folder/link.spv
ln -s folder/link.spv link.spv
for _ in 1 2; do
    strip "$named" -o link.spv
    [[ -L link.spv && -L folder/link.spv ]] || fail "a link was replaced"
    cmp folder/target.spv stripped.spv
    echo old >folder/target.spv
done

mkfifo pipe
strip "$named" -o pipe &
cmp pipe stripped.spv
wait $!
[[ -p pipe ]] || fail "the FIFO was replaced"

exec 3<>held.spv
strip "$named" -o /dev/fd/3
cmp - stripped.spv <&3
cp stripped.spv twice.spv
strip "$named" -o /dev/stdout >>twice.spv
cat stripped.spv stripped.spv | cmp - twice.spv

# What a descriptor's file already holds stays, and what follows comes after the module.
ln -s /dev/stderr errors
for name in /dev/stderr /dev/fd/2 /proc/self/fd/2 errors; do
    { echo before >&2 && strip "$named" -o $name && echo after >&2; } 2>log
    { echo before && cat stripped.spv && echo after; } | cmp - log
done
strip "$named" -o /dev/fd/4 4>>twice.spv
cat stripped.spv stripped.spv stripped.spv | cmp - twice.spv

on_terminal() { script -qec "$(printf '%q ' "$spvwalk" "$@")" /dev/null </dev/null; }
for name in - /dev/stderr /dev/tty; do
    expect 2 '^spvwalk: a binary module is not written to a terminal' on_terminal strip "$named" -o $name
done
expect 2 'not written to a terminal' on_terminal reduce -q "$named" -o - -- true
expect 0 '^$' on_terminal strip "$named" -o /dev/null

# Other hard links keep the old module.
cp "$named" first.spv && ln first.spv second.spv
strip first.spv -o second.spv
cmp first.spv "$named"
cmp second.spv stripped.spv

# A refused module, a missing one and a failed write all leave the old output.
echo old >old.spv
expect 1 'word [0-9]+: zero-word-count' strip "$cases/word-count-zero.spv" -o old.spv
expect 2 'cannot read' strip missing.spv -o old.spv
without_room() { (ulimit -f 0 && strip "$@"); }
expect 2 '^old.spv: cannot write: File too large$' without_room "$named" -o old.spv
expect 2 'cannot write: File too large$' without_room "$named" -o /proc/self/cwd/old.spv
expect 2 'cannot write: File too large$' without_room "$named" -o /dev/fd/5/old.spv 5<.
expect 0 '^old$' cat old.spv
expect 2 'cannot write: No such file' strip "$named" -o missing/out.spv
expect 2 'cannot write: Is a directory' strip "$named" -o folder
mkdir locked && echo old >locked/old.spv && chmod 555 locked
unprivileged=()
((EUID != 0)) || unprivileged=(setpriv --bounding-set -dac_override)
expect 2 'cannot write in its folder: Permission denied' \
    "${unprivileged[@]}" "$spvwalk" strip "$named" -o locked/old.spv
chmod 755 locked
expect 0 '^$' find . -name '*.tmp'

expect 2 'needs -o' strip "$named"
expect 2 'needs a file' strip -o out.spv
expect 2 'takes one file' strip "$named" "$named" -o out.spv
