# check --device-profile on real and made-up profiles, and spvwalk needs.
. "$(dirname "$0")/common.bash"
need_vulkan
need_reference

good=$root/docs/examples/good.spv
if "$spvwalk" check --device-profile /dev/null "$good" 2>&1 | grep libjansson-dev; then
    skip_for_want_of Jansson
fi

# shader NAME TARGET SOURCE: a compute shader, as NAME.spv.
shader() {
    printf '#version 450\n%b\n' "$3" >shader.comp
    glslangValidator -V --target-env "$2" shader.comp -o "$1.spv" &>log || fail "$(cat log)"
}
types='#extension GL_EXT_shader_explicit_arithmetic_types : require\n'
for type in int8_t int16_t float16_t double; do
    shader $type vulkan1.0 "$types layout(binding = 0) buffer B { int n; };
        void main() { n = int($type(n) * $type(n)); }"
done
shader scalar vulkan1.1 '#extension GL_EXT_scalar_block_layout : require
    layout(binding = 0, scalar) buffer B { vec3 v[4]; }; void main() { v[1] = v[2]; }'
shader wide vulkan1.0 'layout(local_size_x = 512) in; void main() {}'

roadmap=("$spvwalk" check --device-profile "$vulkan/share/vulkan/registry/profiles/VP_KHR_roadmap.json")
expect 2 'choose one.*--profile VP_KHR_roadmap_2024' "${roadmap[@]}" "$good"
expect 2 "no profile 'VP_none'.*--profile VP_KHR_roadmap_2022" "${roadmap[@]}" --profile VP_none "$good"
for year in 2022 2024 2026; do
    expect 0 '^$' "${roadmap[@]}" --profile VP_KHR_roadmap_$year "$good" scalar.spv
    expect 1 'unsupported-capability: .*shaderFloat64.*08740' \
        "${roadmap[@]}" --profile VP_KHR_roadmap_$year double.spv
done
expect 1 'shaderInt8' "${roadmap[@]}" --profile VP_KHR_roadmap_2022 int8_t.spv
expect 0 '^$' "${roadmap[@]}" --profile VP_KHR_roadmap_2024 int8_t.spv
expect 1 'word 1: target-version' "${roadmap[@]}" --profile VP_KHR_roadmap_2022 --target-env vulkan1.0 scalar.spv
expect 2 'is for Vulkan' "${roadmap[@]}" --profile VP_KHR_roadmap_2022 --target-env spv1.3 "$good"
expect 2 'needs --device-profile' "$spvwalk" check --profile VP_KHR_roadmap_2022 "$good"

VK_DRIVER_FILES=$(echo "$vulkan"/share/vulkan/icd.d/lvp_icd*.json) XDG_RUNTIME_DIR=$work \
    vulkaninfo --json -o lavapipe.json 2>log || fail "$(cat log)"
expect 0 '^$' "$spvwalk" check --device-profile lavapipe.json {int8_t,double,scalar,wide}.spv
sed 's/"scalarBlockLayout": true/"scalarBlockLayout": false/' lavapipe.json >less.json
expect 1 'layout-stride.*scalarBlockLayout' "$spvwalk" check --device-profile less.json scalar.spv

# Real shaders are refused only for what a device lacks, and never as invalid.
samples=("$root"/../shared/samples/*/*.spv)
[[ -f ${samples[0]} ]] || skip_for_want_of "the samples"
expect 1 VK_KHR_fragment_shading_rate "$spvwalk" check --device-profile lavapipe.json "${samples[@]}"
for device in lavapipe.json "${roadmap[3]} --profile VP_KHR_roadmap_"{2022,2024,2026}; do
    "$spvwalk" check --device-profile $device "${samples[@]}" 2>&1 | grep ': word ' >refusals || true
    (($(wc -l <refusals) < ${#samples[@]} / 3)) || fail "$device refuses too many"
    expect 1 '^$' grep -vE ': unsupported-(capability|extension|feature|limit): ' refusals
done

# profile CAPABILITIES [BLOCK [KEYS]]: writes mine.json, for Vulkan 1.1.
profile() {
    cat >mine.json <<END
{"capabilities": {
  "int16": {"features": {"VkPhysicalDeviceFeatures": {"shaderInt16": true}}},
  "both": {"features": {"VkPhysicalDeviceFeatures2": {"features": {"shaderInt16": true, "shaderFloat64": true}}}},
  "khr": {"extensions": {"VK_KHR_shader_float16_int8": 1},
          "features": {"VkPhysicalDeviceShaderFloat16Int8FeaturesKHR": {"shaderFloat16": true}}},
  "amd": {"extensions": {"VK_AMD_gpu_shader_half_float": 2, "VK_EXT_of_a_later_year": 1}},
  "own": {${2:-}}},
 "profiles": {"VP_mine": {"api-version": "1.1.0", ${3:-} "capabilities": $1}}}
END
}
mine=("$spvwalk" check --device-profile mine.json)

# A module must suit each alternative, though not by the same means.
profile '[["both", "int16"], ["khr", "amd"]]'
for way in '' '--level structure' '--level structure --chunk 5'; do
    expect 0 '^$' "${mine[@]}" $way int16_t.spv float16_t.spv
    expect 1 shaderFloat64 "${mine[@]}" $way - <double.spv
done
expect 2 'need --level' "${mine[@]}" --level grammar "$good"
profile '["int16"]' '' '"optionals": ["both"], "profiles": ["VP_mine"],'
expect 1 shaderFloat64 "${mine[@]}" double.spv
printf '\xef\xbb\xbf' | cat - mine.json >marked.json
expect 0 '^$' "$spvwalk" check --device-profile marked.json int16_t.spv
profile '[]' '' '"profiles": ["VP_KHR_roadmap_2024"],'
expect 2 "required profile 'VP_KHR_roadmap_2024'" "${mine[@]}" "$good"
expect 0 '^$' "${mine[@]}" "${roadmap[@]:2}" int8_t.spv scalar.spv

while IFS='|' read -r message capabilities block; do
    profile "$capabilities" "$block"
    expect 2 "^spvwalk: mine.json: .*$message" "${mine[@]}" "$good"
done <<'END'
line 8: not JSON|[,]|
no list of capabilities|3|
no block of capabilities 'lost'|["lost"]|
must be names|[[["own"]]]|
alternatives is empty|[[]]|
a block's 'features'|["own"]|"features": []
members of 'VkPhysicalDeviceFeatures'|["own"]|"features": {"VkPhysicalDeviceFeatures": 1}
value for 'shaderInt64'|["own"]|"features": {"VkPhysicalDeviceFeatures": {"shaderInt64": "yes"}}
value for 'maxTexelOffset'|["own"]|"properties": {"VkPhysicalDeviceProperties": {"limits": {"maxTexelOffset": -1}}}
value for 'maxTexelOffset'|["own"]|"properties": {"VkPhysicalDeviceProperties": {"limits": {"maxTexelOffset": [1]}}}
value for 'maxComputeWorkGroupSize|["own"]|"properties": {"VkPhysicalDeviceProperties": {"limits": {"maxComputeWorkGroupSize": 1}}}
END
profile "[$(printf '"int16",%.0s' {1..9000}) \"own\"]"
expect 2 'too many capabilities' "${mine[@]}" "$good"
echo '[]' >mine.json
expect 2 'needs the objects profiles and capabilities' "${mine[@]}" "$good"
expect 2 'No such file' "$spvwalk" check --device-profile lost.json "$good"
expect 2 'at most 16 MiB' "$spvwalk" check --device-profile /dev/zero "$good"

expect 0 'vulkan: 1.0
block layout: standard
requirements:
  shaderInt8 \(of Vulkan 1.2 or VK_KHR_shader_float16_int8\)' "$spvwalk" needs int8_t.spv
expect 0 'vulkan: 1.1.block layout: scalar.*scalarBlockLayout' "$spvwalk" needs - <scalar.spv
"$spvwalk" needs --json float16_t.spv | python3 -c 'import json, sys
needs = json.load(sys.stdin)
assert (needs["vulkan"], needs["block_layout"]) == ("1.0", "standard")
assert needs["requirements"] == [{"any_of": [
    {"kind": "feature", "name": "shaderFloat16", "value": True,
     "sources": ["VK_VERSION_1_2", "VK_KHR_shader_float16_int8"]},
    {"kind": "extension", "name": "VK_AMD_gpu_shader_half_float", "value": True, "sources": []}]}]'
expect 1 'id-out-of-bounds' "$spvwalk" needs "$root/docs/examples/bad.spv"
expect 2 'No such file' "$spvwalk" needs lost.spv
