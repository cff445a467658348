# The loader example runs on a Cortex-M0 with no heap, and links neither names nor higher levels.
. "$(dirname "$0")/common.bash"

word=$("$spvwalk" check "$root/docs/examples/bad.spv" 2>&1 | grep -oP 'word \K\d+' || true)
expect 0 "^accepted, with the entry point main.*refused, with code 110 at word $word[^0-9]*$" \
    timeout 300 "$root/docs/examples/loader/run" .

arm-none-eabi-nm loader.elf >symbols
grep -q spvw_stream_feed symbols
expect 1 '^$' grep -E 'malloc|sbrk|spvw_(entry_name|error_format|structure|check)' symbols
