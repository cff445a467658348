# On real modules each target's verdict is spirv-val's.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

"$root/tests/shaders/compile" shaders
folders=("$corpus" "$root/../shared/samples" shaders)
for env in vulkan1.0 vulkan1.1 vulkan1.1spv1.4 vulkan1.2 vulkan1.3 vulkan1.4 opencl1.2 opencl2.2 opengl4.5; do
    "$spvwalk" check --json --target-env $env "${folders[@]}" >ours.json 2>lines || (($? == 1))
    PYTHONPATH=$corpus/../tools python3 -B - $env "${folders[@]}" <<'END'
import json, sys
from pathlib import Path
from reference import Reference

files = [file for folder in sys.argv[2:] for file in Path(folder).rglob("*.spv")]
theirs = {file for file, fault in zip(files, Reference(sys.argv[1]).faults(files)) if not fault}
ours = {Path(result["file"]) for result in json.load(open("ours.json")) if result["status"] == "ok"}
print(f"{sys.argv[1]}: {len(theirs)} of {len(files)} are valid")
assert theirs and ours == theirs, sorted(ours ^ theirs)
END
done
