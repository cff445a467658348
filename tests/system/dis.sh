#!/usr/bin/env bash
# spvwalk dis, and what check adds on a terminal.
. "$(dirname "$0")/common.bash"

good=$cases/byte-swapped-with-strings.spv
bad=$cases/result-id-equals-bound.spv

expect 0 '^; SPIR-V.*%main = OpFunction %void None' "$spvwalk" dis "$good"
expect 0 '^OpCapability Shader +; 0x00000014.*%[0-9]+ = OpTypeVoid' \
    "$spvwalk" dis --raw-id --no-header --no-indent --offsets "$good"
expect 0 'OpCapability !3999' "$spvwalk" dis --allow-unknown "$cases/unknown-capability.spv"
expect 0 $'; Function main\n[^\n]*\n\n%[a-z0-9]+ = OpLabel\n[^\n]*=   OpExtInst' \
    "$spvwalk" dis --no-indent --comment --nested-indent "$good"
echo '%1 = OpLabel OpBranch %3 %2 = OpLabel OpReturn %3 = OpLabel OpBranch %2' >order.spvasm
expect 0 '%3 = OpLabel.*%2 = OpLabel' "$spvwalk" dis --reorder-blocks order.spvasm
expect 2 'needs a file' "$spvwalk" dis
expect 2 'takes one file' "$spvwalk" dis "$good" "$good"
expect 2 'cannot read' "$spvwalk" dis absent.spv

# A bad module is listed up to its fault, but leaves a file as it was.
expect 1 $'OpLabel\n[^\n]*: word 45: id-out-of-bounds: [^\n]*$' "$spvwalk" dis "$bad"
"$spvwalk" dis - -o out.txt <"$good"
expect 1 'id-out-of-bounds' "$spvwalk" dis "$bad" -o out.txt
"$spvwalk" dis "$good" | cmp - out.txt
expect 2 'No space left' "$spvwalk" dis "$good" -o /dev/full
expect 2 'id-out-of-bounds.*No space left' bash -c '"$0" dis "$1" >/dev/full' "$spvwalk" "$bad"

# Neither a lack of memory nor a signal leaves the temporary file behind.
echo 0x07230203 0x10000 0x0 0x3fffff 0x0 >many-ids.hex
expect 2 'out of memory' bash -c 'ulimit -v 16000 && "$0" dis many-ids.hex -o out.txt' "$spvwalk"
expect 0 '^$' find . -name '*.tmp'
python3 -c 'import struct, sys
sys.stdout.buffer.write(struct.pack("5I", 0x07230203, 0x10000, 0, 1, 0) + struct.pack("I", 1 << 16) * 4000000)' >long.spv
"$spvwalk" dis long.spv -o long.txt &
while kill -0 $! && [[ ! -s .spvwalk-$!-0.tmp ]]; do :; done
kill -HUP $! || true
wait $! || true
expect 0 '^$' find . -name '*.tmp'

on_terminal() {
    script -qec "$(printf '%q ' "$@")" /dev/null </dev/null
}

unset NO_COLOR
plain=$'^[^\e]*$'
expect 0 $'\e\\[34m%main\e\\[0m' on_terminal "$spvwalk" dis "$good"
expect 0 "$plain" on_terminal "$spvwalk" dis --no-color "$good"
expect 0 "$plain" on_terminal env NO_COLOR=1 "$spvwalk" dis "$good"
expect 0 $'\e\\[34m' "$spvwalk" dis --color "$good"

# OpSourceExtension "ESC[2J" would clear the screen.
echo 0x07230203 0x10000 0x0 0x1 0x0 0x30004 0x4a325b1b 0x0 >clear.hex
expect 0 '"\\x1b\[2J"' on_terminal "$spvwalk" dis --no-color clear.hex

marked=$'\r\n    %8 = OpIAdd %4 %5 %6\r\n    \\^\\^\r\n'
expect 1 "$marked" on_terminal "$spvwalk" check "$bad"
od -An -v -tx4 --endian=little "$bad" >big-endian.hex
expect 1 "$marked" on_terminal "$spvwalk" check big-endian.hex
expect 1 $'^[^\n]*$' "$spvwalk" check "$bad"
