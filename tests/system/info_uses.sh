# What spvwalk info says of static use, and under --entry and --spec. Expected values come from the
# source.
. "$(dirname "$0")/common.bash"
need_reference

# holds EXPRESSION ARGUMENT...: it is true of the JSON `info`, whose first entry point is `entry`.
holds() {
    "$spvwalk" info --json "${@:2}" | python3 -c '
import json, sys
info = json.load(sys.stdin)
entry = info["entry_points"][0]
def column(rows, key): return [row[key] for row in rows]
def uses(rows, key):
    return {row[key]: "".join(k[0] for k in ("read", "written", "atomic") if row[k]) for row in rows}
if not eval(f"({sys.argv[1]})"):
    sys.exit(f"not {sys.argv[1]} in {json.dumps(info, indent=1)}")' "$1"
}

cat >tiles.comp <<'END'
#version 460
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int N = 2;
layout(binding = 0) readonly buffer From { uint from[]; };
layout(binding = 1) writeonly buffer To { uint to[N]; };
layout(binding = 2) buffer Count { uint count; };
layout(binding = 3) buffer Idle { readonly uint a; uint b; } idle[N];
layout(binding = 4) buffer Measured { uint measured[]; };
layout(binding = 5, r32ui) uniform uimage2D hits;
layout(push_constant) uniform Push { layout(row_major) mat2 skipped; uint scale[2]; uint last; };
shared bool flag;
shared uvec3 tile[N];
shared uint spare[100];
void add(uint n) { atomicAdd(count, n); imageAtomicMax(hits, ivec2(0), n); }
void main() {
    flag = true;
    tile[0] = gl_LocalInvocationID;
    to[0] = from[0] * scale[1];
    add(measured.length());
}
END
cat >plain.vert <<'END'
#version 460
layout(location = 1) in vec4 position;
layout(location = 2) in vec4 idle;
layout(location = 3) out vec4 color;
layout(binding = 7) uniform sampler2D palette;
void main() { gl_Position = position; color = textureLod(palette, vec2(gl_VertexIndex), 0); }
END
for target in vulkan1.3 vulkan1.0; do
    glslang --quiet --target-env $target tiles.comp -o comp.spv
    holds 'uses(entry["resources"], "binding") == {0: "r", 1: "w", 2: "rwa", 4: "", 5: "rwa"}' comp.spv
    holds '{b["binding"]: "r" * b["readable"] + "w" * b["writable"] for b in info["bindings"]} ==
        {0: "r", 1: "w", 2: "rw", 3: "rw", 4: "rw", 5: "rw"}' comp.spv
    holds '(entry["push_offset"], entry["push_bytes"], entry["workgroup_bytes"]) == (16, 8, 48)' comp.spv
    holds 'entry["workgroup_size"] == [64, 1, 1] and entry["workgroup_bytes"] == 96 and
        {c["spec_id"]: (c["default"], c["value"]) for c in info["spec_constants"]} == {0: (1, 64), 1: (2, 5)} and
        {b["binding"]: (b["count"], b["byte_size"]) for b in info["bindings"]}.items() >= {1: (1, 20), 3: (5, 8)}.items()' \
        --spec 0=64 --spec 1=5 comp.spv
done
holds 'all(list(r) == ["set", "binding", "id", "read", "written", "atomic"] for r in entry["resources"]) and
    {r["id"]: r["binding"] for r in entry["resources"]}.items() <= {b["id"]: b["binding"] for b in info["bindings"]}.items()' comp.spv
holds '[(m["array_stride"], m["matrix_stride"], m["row_major"]) for m in info["members"] if m["struct_name"] == "Push"] ==
    [(None, 8, True), (4, None, False), (None, None, False)]' comp.spv
holds 'column(info["spec_constants"], "value") == [None, None]' comp.spv
holds 'entry["resources"] is None and entry["workgroup_size"] == [3, 1, 1]' --preamble --spec 0=3 comp.spv
expect 0 $'\nresources\n  entry_point  function  set  binding  id +name +read  written  atomic\n.* hits +yes +yes +yes\n' \
    "$spvwalk" info comp.spv

glslang --quiet --target-env vulkan1.0 plain.vert -o vert.spv
holds 'uses(entry["used_inputs"], "location") == {1: "r", None: "r"} and
    uses(entry["used_outputs"], "location") == {3: "w", None: "w"} and
    uses(entry["built_ins"], "built_in") == {"Position": "w", "VertexIndex": "r"} and
    entry["push_bytes"] is None and entry["workgroup_bytes"] is None' vert.spv

# Two entry points of one name.
spirv-link vert.spv comp.spv -o both.spv
holds '[column(e["resources"], "binding") for e in info["entry_points"]] == [[7], [0, 1, 2, 4, 5]]' both.spv
holds 'column(info["entry_points"], "execution_model") == ["Vertex"] and not info["execution_modes"]' --entry main both.spv
holds 'column(info["entry_points"], "execution_model") == ["GLCompute"]' --entry main --stage comp both.spv
expect 2 '^both.spv: .*no entry point named "other"$' "$spvwalk" info --entry other both.spv
expect 2 'takes an integer' "$spvwalk" info --spec 1=x both.spv
expect 0 '^both.spv: warning: no constant has the SpecId 9' "$spvwalk" info --spec 9=1 both.spv

# Past the limit on work, the listing is whole but for the uses of the later entry points.
{
    echo 'OpCapability Kernel OpCapability Addresses OpMemoryModel Physical32 OpenCL'
    printf 'OpEntryPoint Kernel %%main "e%d"\n' {1..200}
    echo '%void = OpTypeVoid %type = OpTypeFunction %void %uint = OpTypeInt 32 0'
    echo '%one = OpConstant %uint 1 %pointer = OpTypePointer CrossWorkgroup %uint'
    printf '%%v%d = OpVariable %%pointer CrossWorkgroup\n' {1..200}
    echo '%main = OpFunction %void None %type %entry = OpLabel'
    printf 'OpStore %%v%d %%one\n' {1..200}
    echo 'OpReturn OpFunctionEnd'
} | spirv-as --target-env spv1.0 - -o many.spv
expect 0 '"e1".*"resources": \[\].*"e200".*"resources": null.*"members".*warning.*--max-work' \
    "$spvwalk" info --json many.spv
expect 0 'e200.*warning.*--max-work' "$spvwalk" info many.spv
holds 'column(info["entry_points"], "resources") == [[]] * 200' --max-work 200 many.spv

# Uses that would make the listing too long are all null.
{
    echo 'OpCapability Shader OpMemoryModel Logical GLSL450'
    printf 'OpEntryPoint GLCompute %%main "e%d"\n' {1..150}
    printf 'OpDecorate %%v%d Binding 0\n' {1..150}
    printf 'OpDecorate %%v%d DescriptorSet 0\n' {1..150}
    echo '%void = OpTypeVoid %type = OpTypeFunction %void %sampler = OpTypeSampler'
    echo '%pointer = OpTypePointer UniformConstant %sampler'
    printf '%%v%d = OpVariable %%pointer UniformConstant\n' {1..150}
    echo '%main = OpFunction %void None %type %entry = OpLabel'
    for i in {1..150}; do echo "%l$i = OpLoad %sampler %v$i"; done
    echo 'OpReturn OpFunctionEnd'
} | spirv-as --target-env spv1.0 - -o long.spv
holds 'len(info["entry_points"][-1]["resources"]) == 150' long.spv
holds 'column(info["entry_points"], "resources") == [None] * 150 and info["bindings"][0]["readable"]' \
    --max-ratio 1 long.spv
expect 0 'long.spv: warning: the uses are unknown.*--max-ratio' "$spvwalk" info --json --max-ratio 1 long.spv

# Arithmetic on vectors is followed only under values. Until then the memory is unknown.
cat >vector.comp <<'END'
#version 460
layout(constant_id = 0) const int N = 4;
const ivec2 sides = ivec2(N, 2) * 2;
shared struct { float cells[sides.x]; } tile;
shared float sum;
void main() { tile.cells[0] = sum; }
END
glslang -V --quiet vector.comp -o vector.spv
holds 'entry["workgroup_bytes"] is None' vector.spv
holds 'entry["workgroup_bytes"] == 8 * 4 + 4' --spec-defaults vector.spv
