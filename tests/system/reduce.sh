# spvwalk reduce: its verdicts, its command's arguments and time limit, and an interrupt.
. "$(dirname "$0")/common.bash"

good=$root/docs/examples/good.spv
mkdir temporary
export TMPDIR=$work/temporary
cat >has <<SH
#!/bin/sh
"$spvwalk" dis "\$2" | grep -q "\$1"
SH
chmod +x has

expect 0 'done: 1[0-9][0-9] of [0-9]+ bytes after [0-9]+ tries$' \
    "$spvwalk" reduce --target-env vulkan1.3 "$good" -o small.spv -- ./has OpIMul
expect 0 '^$' "$spvwalk" check --target-env vulkan1.3 small.spv
./has OpIMul small.spv
"$spvwalk" reduce -q --target-env vulkan1.3 "$good" -o - -- ./has OpIMul | cmp - small.spv

# No shell sees the arguments, and those after -- are not the program's own.
cp "$good" 'a $(b).spv'
expect 0 '^$' "$spvwalk" reduce -q 'a $(b).spv' -o 'a $(b).spv' -- \
    sh -c '[ "$1" = "; -o *" ] && [ -s "$2" ]' sh '; -o *'
(($(stat -c %s 'a $(b).spv') < 150)) || fail "it was not reduced in place"

expect 1 'not interesting.*exited with 1$' "$spvwalk" reduce "$good" -o none.spv -- ./has OpKill
expect 1 '^why.*ended by signal 9$' "$spvwalk" reduce "$good" -o none.spv -- sh -c 'echo why; kill -9 $$'
expect 1 'past the --timeout of 1 s$' \
    "$spvwalk" reduce --timeout 1 "$good" -o none.spv -- sh -c '(sleep 20; echo outlived) & wait'
expect 1 'id-out-of-bounds' "$spvwalk" reduce "$root/docs/examples/bad.spv" -o none.spv -- true
expect 2 '^./missing: cannot run: No such' "$spvwalk" reduce "$good" -o none.spv -- ./missing
expect 2 'cannot write' "$spvwalk" reduce "$good" -o missing/none.spv -- true
expect 2 'needs -- and then' "$spvwalk" reduce "$good" -o none.spv true
expect 2 'needs -o OUT' "$spvwalk" reduce "$good" -- true
expect 2 'whole seconds' "$spvwalk" reduce --timeout 0 "$good" -o none.spv -- true
test ! -e none.spv
expect 0 'only pass the structure level' "$spvwalk" reduce "$cases/bitcast-to-bool.spv" -o out.spv -- true

# What a try leaves running ends with it. Descriptor 3 reaches `expect` from any try.
leave_children() {
    "$spvwalk" reduce -q "$good" -o out.spv -- sh -c '(sleep 20; echo outlived >&3) &' 3>&1
}
expect 0 '^$' leave_children

# Each candidate is a new file, so one that the command links to stays as it was.
expect 0 '^$' "$spvwalk" reduce -q "$good" -o out.spv -- sh -c '[ -e first.spv ] || ln "$0" first.spv'
cmp first.spv "$good"

# The command keeps two candidates after the input, and then has the program ended.
cat >interrupt <<'SH'
#!/bin/sh
echo >>tries
[ "$(wc -l <tries)" -le 3 ] && exec cp "$1" kept.spv
kill -TERM $PPID
sleep 100
SH
chmod +x interrupt
expect 143 'after 2 tries' "$spvwalk" reduce "$good" -o best.spv -- ./interrupt
cmp best.spv kept.spv
expect 0 '^$' find . -name '.spvwalk-*' -o -path './temporary/*'
