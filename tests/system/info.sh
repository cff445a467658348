# spvwalk info on shaders from glslang. Expected values come from the source.
. "$(dirname "$0")/common.bash"
need_reference

# holds MODULE SECTION KEYS ROW...: the section has exactly these rows, cut to those keys.
holds() {
    "$spvwalk" info --json "$1" | python3 -c '
import json, sys
section, keys, *wanted = sys.argv[1:]
rows = json.load(sys.stdin)[section]
got = [" ".join(json.dumps(row[key]).strip("\"") for key in keys.split()) for row in rows]
if sorted(got) != sorted(wanted):
    sys.exit(f"{section}: got {sorted(got)}, wanted {sorted(wanted)}")' "${@:2}"
}

cat >resources.frag <<'END'
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(constant_id = 3) const int N = 5;
layout(constant_id = 4) const float GAIN = 0.1;
layout(constant_id = 5) const bool FAST = true;
layout(constant_id = 6) const int BIAS = -2;
layout(set = 0, binding = 0) uniform Camera { layout(row_major) mat2x3 view; vec3 eye; } camera;
layout(set = 0, binding = 1) buffer Lights { vec4 ambient; vec4 all[]; } lights[2];
layout(set = 1, binding = 0) uniform sampler2D grid[3][4];
layout(set = 1, binding = 1) uniform texture2D pool[];
layout(set = 1, binding = 2) uniform sampler samplers[N * 2 + 1];
layout(set = 2, binding = 0, rgba8) uniform image2D target;
layout(set = 2, binding = 1) uniform samplerBuffer texels;
layout(set = 2, binding = 2, r32f) uniform imageBuffer counts;
layout(set = 2, binding = 3, input_attachment_index = 6) uniform subpassInput depth;
layout(push_constant) uniform Push { layout(offset = 16) mat4 model; float fade[3]; } push;
in Varyings { layout(location = 2) vec2 uv; layout(location = 5, component = 1) float fog; } v;
layout(location = 7) flat in int material;
layout(location = 0, index = 1) out vec4 color;
void main() {
    color = texture(sampler2D(pool[nonuniformEXT(material)], samplers[0]), v.uv) * gl_FragCoord;
    if (FAST) color *= GAIN + BIAS;
}
END
for target in vulkan1.0 vulkan1.3; do # with BufferBlock, and with StorageBuffer
    glslang --quiet --target-env $target resources.frag -o frag.spv >/dev/null 2>&1
    holds frag.spv bindings "set binding name kind count runtime_sized spec_sized attachment byte_size" \
        "0 0 camera uniform_buffer 1 false false null 60" \
        "0 1 lights storage_buffer 2 false false null 16" \
        "1 0 grid combined_image_sampler 12 false false null null" \
        "1 1 pool sampled_image null true false null null" \
        "1 2 samplers sampler 11 false true null null" \
        "2 0 target storage_image 1 false false null null" \
        "2 1 texels uniform_texel_buffer 1 false false null null" \
        "2 2 counts storage_texel_buffer 1 false false null null" \
        "2 3 depth input_attachment 1 false false 6 null"
done
holds frag.spv entry_points "name execution_model workgroup_size" "main Fragment []"
holds frag.spv execution_modes "mode operands" "OriginUpperLeft []"
holds frag.spv spec_constants "spec_id name default type" \
    "3 N 5 int32" "4 GAIN 0.1 float32" "5 FAST true Bool" "6 BIAS -2 int32"
holds frag.spv push_constants "name byte_size type" "push 92 struct Push"
holds frag.spv inputs "name location built_in" \
    "v null null" "material 7 null" "gl_FragCoord null FragCoord"
holds frag.spv outputs "name location index type" "color 0 1 vec4<float32>"
holds frag.spv members "struct_name name offset byte_size location component" \
    "Camera view 0 48 null null" "Camera eye 48 12 null null" \
    "Lights ambient 0 16 null null" "Lights all 16 null null null" \
    "Push model 16 64 null null" "Push fade 80 12 null null" \
    "Varyings uv null null 2 null" "Varyings fog null null 5 1"
expect 0 'generator +Khronos Glslang' "$spvwalk" info frag.spv
expect 0 $'\nbindings\n  set  binding  kind  .*\n  2    3        input_attachment  ' "$spvwalk" info frag.spv

cat >tiles.comp <<'END'
#version 460
layout(local_size_x = 8, local_size_x_id = 1, local_size_y = 4) in;
shared float tile[gl_WorkGroupSize.x * gl_WorkGroupSize.y];
void main() { tile[0] = 1; }
END
glslang --quiet --target-env vulkan1.0 tiles.comp -o comp.spv
holds comp.spv entry_points "workgroup_size workgroup_spec_ids" "[8, 4, 1] [1, null, null]"
holds comp.spv other_variables "storage_class type" "Workgroup array<32, float32>"
glslang --quiet --target-env vulkan1.3 tiles.comp -o comp.spv
holds comp.spv execution_modes mode LocalSizeId
holds comp.spv entry_points "workgroup_size workgroup_spec_ids" "[8, 4, 1] [1, null, null]"

cat >trace.rgen <<'END'
#version 460
#extension GL_EXT_ray_tracing : require
layout(set = 3, binding = 9) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT vec3 hit;
void main() { traceRayEXT(scene, 0, 255, 0, 0, 0, vec3(0), 0, vec3(1), 1, 0); }
END
glslang --quiet --target-env vulkan1.2 trace.rgen -o rgen.spv
holds rgen.spv bindings "set binding kind" "3 9 acceleration_structure"
holds rgen.spv entry_points execution_model RayGenerationKHR

# The preamble is enough, and is all that --preamble reads.
head -c -10 frag.spv >cut.spv
expect 1 '^cut.spv: word [0-9]+: [a-z-]+: [^{]*$' "$spvwalk" info --json cut.spv
cmp <("$spvwalk" info --preamble - <cut.spv) <("$spvwalk" info frag.spv | sed '/^resources$/,$d' | head -n -1)

# A module's text stays text, and a wrong id leaves the listing whole.
printf 'OpEntryPoint Kernel %%1 "a\\"\033[2J\n"\n' | spirv-as - -o odd.spv
expect 1 'a"\\x1b\[2J\\x0a.*odd.spv: word 5: unresolved-id: OpEntryPoint ' "$spvwalk" info odd.spv
("$spvwalk" info --json odd.spv 2>/dev/null || true) | python3 -c '
import json, sys
assert json.load(sys.stdin)["entry_points"][0]["name"] == "a\"\x1b[2J\n"'
expect 2 'needs a file' "$spvwalk" info
expect 2 'cannot read' "$spvwalk" info missing.spv
