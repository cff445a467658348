# Nothing in the recorded interface has changed or gone. Additions pass.
. "$(dirname "$0")/common.bash"

recorded=$root/tests/interface
"$recorded/record" now

for abi in "$recorded"/*.abi; do
    abidiff --no-default-suppression --no-added-syms --suppressions "$recorded/growth.suppr" \
        "$abi" "now/$(basename "$abi")" || fail "this breaks programs that are already built"
done
if grep -vxFf now/declarations.txt "$recorded/declarations.txt"; then
    fail "these declarations have changed or gone, which breaks programs' source"
fi
