# spvwalk check in place of spirv-val: targets, flags, folders and piped input.
. "$(dirname "$0")/common.bash"

cp "$root"/docs/examples/{good.spv,bad.spv} "$cases/library-without-entry-point.spv" .
mv library-without-entry-point.spv library.spv

expect 0 '^$' "$spvwalk" check --target-env vulkan1.3 good.spv
expect 0 '^$' "$spvwalk" check library.spv
expect 0 '^$' "$spvwalk" check --target-env vulkan1.3 --level grammar library.spv
for level in structure full; do
    expect 1 '^library.spv: word [0-9]+: target-capability: .* Linkage \[VUID-[-A-Za-z]*-08739\]$' \
        "$spvwalk" check --target-env vulkan1.3 --level $level library.spv
done
expect 2 "^spvwalk: unknown target 'vulkan9'.* vulkan1.0, .*opencl3.0, .* spv1.6\$" \
    "$spvwalk" check --target-env vulkan9 good.spv

"$spvwalk" check --json --target-env vulkan1.3 library.spv bad.spv >results.json 2>lines && fail "accepted"
python3 - <<'PY'
import json
library, bad = json.load(open("results.json", encoding="utf-8"))
assert (library["rule"], library["vuid"]) == ("vulkan-capability", "VUID-VkShaderModuleCreateInfo-pCode-08739")
assert (bad["rule"], bad["vuid"]) == (None, None)
PY

expect 0 '^$' "$spvwalk" check <good.spv
expect 1 '^-: word [0-9]+: id-out-of-bounds' bash -c 'cat bad.spv | "$0" check' "$spvwalk"
expect 2 'needs a file' "$spvwalk" check </dev/null

mkdir -p tree/deep/er.spv empty
cp good.spv tree/a.spv
cp bad.spv tree/not-a-module.txt
ln -s .. tree/deep/loop
mkfifo tree/pipe.spv
expect 0 '^$' timeout 20 "$spvwalk" check tree
cp bad.spv tree/z.spv
cp bad.spv tree/deep/er.spv/b.spv
expect 1 $'^tree/deep/er.spv/b.spv: [^\n]*\ntree/z.spv: [^\n]*\nbad.spv: [^\n]*$' "$spvwalk" check tree bad.spv
ln -s nowhere tree/broken.spv
expect 2 '^tree/broken.spv: cannot read' "$spvwalk" check tree
expect 0 '^empty: found no .spv file$' "$spvwalk" check empty
expect 0 '^\[\]$' python3 -m json.tool <("$spvwalk" check --json empty 2>/dev/null)

# A caller who names no target links no client, even without --gc-sections.
if [[ -f $build/libspvwalk.a ]]; then
    echo 'int spvw_check_with(); int main(void) { return spvw_check_with(); }' >plain.c
    echo 'int spvw_target_find(); int main(void) { return spvw_target_find(); }' >client.c
    for name in plain client; do
        cc -r $name.c "$build/libspvwalk.a" -o $name.o
    done
    expect 1 '^$' grep -E 'spvw_(vulkan|opencl|opengl)_client|spvw_vulkan_' <(nm plain.o)
    expect 0 spvw_vulkan_client nm client.o
fi

# Every target and flag of spirv-val's, but for its limits, is taken.
need_reference
for name in $(spirv-val --help | grep -oE '(vulkan|spv|opencl|opengl)[0-9][a-z0-9.]*'); do
    expect 1 bad-magic "$spvwalk" check --target-env "$name" lines
done
for flag in $(spirv-val --help | grep -oP '^  \K--(?!max-|version|target-env)[-a-z0-9]+'); do
    expect 0 '^$' "$spvwalk" check --target-env vulkan1.3 --strict "$flag" good.spv
done
