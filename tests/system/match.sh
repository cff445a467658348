# spvwalk match judges what glslang writes, chooses entry points, and agrees with the samples.
. "$(dirname "$0")/common.bash"
need_reference
need_shared

# shader NAME.STAGE DECLARATIONS BODY [OPTION]...
shader() {
    local extension=
    [[ $1 != *.@(task|mesh|frag) ]] || extension='#extension GL_EXT_mesh_shader : enable'
    printf '#version 460\n%s\n%s\nvoid main() { %s }\n' "$extension" "$2" "$3" >"$1"
    glslang --quiet --target-env vulkan1.3 "${@:4}" "$1" -o "$1.spv" >log || fail "$(cat log)"
}

shader a.vert 'layout(location = 1) out vec3 tint; layout(binding = 2) uniform U { vec3 u; };' 'tint = u;'
taking() { shader "$1.frag" "layout(location = 0) out vec4 o; $2" "o = vec4($3.x);" "${@:4}"; }
taking good 'layout(location = 1) in vec3 tint;' tint
taking short 'layout(location = 1) in vec2 tint;' tint
taking ints 'layout(location = 1) flat in ivec3 counts;' counts
taking far 'layout(location = 2) in vec3 far;' far -e other --source-entrypoint main
taking bound 'layout(binding = 2) buffer B { vec3 b; };' b
taking sized 'layout(constant_id = 3) const int n = 1; layout(location = 1) in vec3 t[n];' 't[0]'

expect 0 '^$' "$spvwalk" match a.vert.spv good.frag.spv
expect 1 '^ints.frag.spv: word [0-9]+: interface-mismatch: .* location 1, .*"tint" .* 3 x float32, .*"counts" .* 3 x int32 \[VUID-RuntimeSpirv-OpEntryPoint-07754\]
    the Vertex stage is .main. of a.vert.spv$' "$spvwalk" match a.vert.spv ints.frag.spv
expect 1 'location 2.*nothing there.*"far".*08743' "$spvwalk" match a.vert.spv far.frag.spv
expect 1 06817 "$spvwalk" match a.vert.spv short.frag.spv
expect 0 '^$' "$spvwalk" match a.vert.spv short.frag.spv --maintenance4
expect 1 'set 0, binding 2 .*"U".*uniform_buffer.*"B".*storage_buffer.*07990' "$spvwalk" match a.vert.spv bound.frag.spv
expect 0 '^$' "$spvwalk" match --mutable-descriptor-type -- a.vert.spv bound.frag.spv
expect 0 '^$' "$spvwalk" match a.vert.spv - <sized.frag.spv
expect 1 'location 2' "$spvwalk" match a.vert.spv --spec 3=2 sized.frag.spv

"$spvwalk" match --json a.vert.spv good.frag.spv >good.json
"$spvwalk" match --json a.vert.spv far.frag.spv >far.json 2>/dev/null || (($? == 1))
python3 - <<'END'
import json
good, far = json.load(open("good.json")), json.load(open("far.json"))
assert good["status"] == "ok" and [s["execution_model"] for s in good["stages"]] == ["Vertex", "Fragment"]
assert (far["status"], far["location"], far["set"], far["vuid"][-5:]) == ("invalid", 2, None, "08743")
assert far["earlier"]["variable"] is None and far["later"]["variable"] > 0
assert far["stages"][1]["entry_point"] == "other"
END

# Entry points.
spirv-link --target-env vulkan1.3 a.vert.spv good.frag.spv -o two.spv
spirv-link --target-env vulkan1.3 two.spv far.frag.spv -o three.spv
expect 0 '^$' "$spvwalk" match two.spv two.spv
expect 2 "both .* 'main' and .* 'other' could stand here" "$spvwalk" match three.spv three.spv
expect 0 '^$' "$spvwalk" match three.spv --entry main three.spv
expect 1 08743 "$spvwalk" match three.spv --entry other three.spv
expect 2 'no such entry point' "$spvwalk" match --entry none three.spv three.spv
expect 2 'must come before their file' "$spvwalk" match three.spv three.spv --entry main

expect 2 'a Vertex stage cannot follow a Fragment stage' "$spvwalk" match good.frag.spv a.vert.spv
expect 2 'two stages or more' "$spvwalk" match a.vert.spv
expect 2 'cannot read' "$spvwalk" match a.vert.spv absent.spv
expect 2 'must be one of Vulkan' "$spvwalk" match --target-env spv1.6 a.vert.spv good.frag.spv
expect 1 'id-out-of-bounds' "$spvwalk" match a.vert.spv "$root/docs/examples/bad.spv"

# Blocks, patches and primitives, as glslang decorates them.
block='Data { vec3 normal; mat2 turn; }'
shader b.vert "layout(location = 0) out $block o;" 'o.normal = vec3(1); gl_Position = vec4(0);'
shader b.tesc "layout(vertices = 3) out; layout(location = 0) in $block i[]; layout(location = 0) out $block o[];
    layout(location = 4) patch out Whole { float size; } whole;" \
    'o[gl_InvocationID].normal = i[0].normal; whole.size = 1; gl_out[gl_InvocationID].gl_Position = gl_in[0].gl_Position;'
shader b.tese "layout(triangles) in; layout(location = 0) in $block i[]; layout(location = 0) out $block o;
    layout(location = 4) patch in Whole { float size; } whole;" 'o.normal = i[0].normal * whole.size; gl_Position = gl_in[0].gl_Position;'
shader b.geom "layout(triangles) in; layout(points, max_vertices = 1) out; layout(location = 0) in $block i[];
    layout(location = 1) out vec3 tint;" 'tint = i[0].normal; gl_Position = gl_in[0].gl_Position;'
expect 0 '^$' "$spvwalk" match b.{vert,tesc,tese,geom}.spv good.frag.spv
expect 1 'member 1 "turn" as 2 x float32' "$spvwalk" match b.{vert,tesc,tese}.spv good.frag.spv
payload='struct P { uint ids[32]; }; taskPayloadSharedEXT P p;'
shader c.task "$payload" 'p.ids[0] = 1; EmitMeshTasksEXT(1, 1, 1);'
shader c.mesh "$payload layout(points, max_vertices = 1, max_primitives = 1) out;
    layout(location = 1) perprimitiveEXT out Face { vec3 tint; } faces[];" 'faces[0].tint = vec3(p.ids[0]);'
taking face 'layout(location = 1) perprimitiveEXT in vec3 tint;' tint
expect 0 '^$' "$spvwalk" match c.{task,mesh}.spv face.frag.spv
expect 1 'only one stage has PerPrimitiveEXT' "$spvwalk" match c.{task,mesh}.spv good.frag.spv

# Each pair of the samples.
for vertex in "$corpus"/../samples/*/*.vert.spv; do
    fragment=${vertex%.vert.spv}.frag.spv
    [[ ! -e $fragment ]] || "$spvwalk" match "$vertex" "$fragment" 2>&1 || (($? == 1))
done | sed -n 's|.*/samples/\(.*\)\.frag\.spv: .*-\([0-9]*\)\]$|\1 \2|p' >misfits
diff - misfits <<'END'
dxc/displacement-base 08743
dxc/geometryshader-base 06817
slang/displacement-base 08743
slang/geometryshader-base 06817
END

# Those four have other stages between them, and then fit.
for folder in "$corpus"/../samples/{dxc,slang}; do
    for stages in 'displacement base.vert displacement.tesc displacement.tese base.frag' \
        'geometryshader base.vert normaldebug.geom base.frag' \
        'tessellation base.vert passthrough.tesc passthrough.tese base.frag' \
        'tessellation base.vert pntriangles.tesc pntriangles.tese base.frag' \
        'meshshader meshshader.task meshshader.mesh meshshader.frag'; do
        files=()
        for stage in ${stages#* }; do files+=("$folder/${stages%% *}-$stage.spv"); done
        expect 0 '^$' "$spvwalk" match "${files[@]}"
    done
done
