# On real modules each target's verdict is spirv-val's.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

folders=("$corpus" "$root/../shared/samples")
for env in vulkan1.0 vulkan1.3 opencl2.2; do
    "$spvwalk" check --json --target-env $env "${folders[@]}" >ours.json 2>lines || (($? == 1))
    python3 -c 'import json
for result in json.load(open("ours.json")):
    if result["status"] == "ok": print(result["file"])' | sort >ours
    find "${folders[@]}" -name '*.spv' -print0 |
        xargs -0 -P2 -n1 bash -c '! spirv-val --target-env $0 "$1" &>/dev/null || echo "$1"' $env | sort >theirs
    test -s theirs
    diff theirs ours
done
