# The Vulkan example computes the right values on lavapipe, and keeps bad modules from the driver.
. "$(dirname "$0")/common.bash"

example=$root/docs/examples/vulkan
read -r -a build_flags < <(sed -n 's/^CMAKE_C_FLAGS:STRING=//p' "$build/CMakeCache.txt")
cc -std=c11 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror "${build_flags[@]}" \
    -I"$root/include" "$example"/*.c "$root/tests/package/driver_spy.c" \
    -L"$build" -Wl,-rpath,"$build" -lspvwalk -lvulkan -o ingest
VK_ICD_FILENAMES=$(echo /usr/share/vulkan/icd.d/lvp_icd*.json)
export VK_ICD_FILENAMES MESA_SHADER_CACHE_DISABLE=true NODEVICE_SELECT=1 XDG_RUNTIME_DIR=$work

# compile SED_SCRIPT [OPTION]...: the example's shader, so edited, as shader.spv.
compile() {
    sed "$1" "$example/scale.comp" >shader.comp
    glslangValidator -V "${@:2}" shader.comp -o shader.spv &>glslang.log || fail "$(cat glslang.log)"
}

# computes BINDING: with a factor of 10, that buffer gets 11 times each index.
computes() {
    ./ingest shader.spv 10 | sort >values
    printf 'binding 0: %s\nbinding %s: %s\n' "$(seq -s ' ' 0 7)" "$1" "$(seq -s ' ' 0 11 77)" |
        diff - values
    expect 0 OpName "$spvwalk" dis shader.spv
    "$spvwalk" dis reached.spv >reached.txt
    expect 1 '^$' grep -E 'OpName|OpSource|NonSemantic' reached.txt
    rm reached.spv
}

# refuses FILE PATTERN
refuses() {
    expect 1 "^refused: $2" ./ingest "$1" 10
    test ! -e reached.spv
}

compile ''
computes 3
compile 's/binding = 3/binding = 5/; s/local_size_x = 4/local_size_x_id = 0/' --target-env vulkan1.2 -gV
computes 5
compile 's/source\[i\] \* factor/uint(double(source[i]) * double(factor))/'
expect 0 'Capability Float64' "$spvwalk" dis shader.spv
computes 3
# An image that is not in use needs no descriptor, and two variables may share one.
compile '/#version/a layout(set = 2, binding = 1) uniform sampler2D idle;\nlayout(binding = 0) readonly buffer Twin { uint twin[]; };
    s/+ i;/+ twin[i];/'
computes 3

head -c -4 shader.spv >cut.spv
refuses cut.spv 'word [0-9]+: [a-z-]+: .*OpFunctionEnd'
compile ''
python3 -c 'import sys; sys.stdout.buffer.write(sys.stdin.buffer.read().replace(
    bytes([132, 0, 5, 0]), bytes([133, 0, 5, 0])))' <shader.spv >mistyped.spv # OpIMul to OpFMul
"$spvwalk" check --level structure mistyped.spv
refuses mistyped.spv 'word [0-9]+: [a-z-]+: OpFMul'

# lavapipe lacks shaderResourceMinLod.
compile '/#version/a #extension GL_ARB_sparse_texture_clamp : require\nlayout(binding = 1) uniform sampler2D s;
    s/+ i;/+ uint(textureGradClampARB(s, vec2(0), vec2(0), vec2(0), 1).x);/'
"$spvwalk" check shader.spv
refuses shader.spv 'word [0-9]+: unsupported-capability: .* MinLod needs shaderResourceMinLod'
compile 's/local_size_x = 4/local_size_x = 1024, local_size_y = 1024/'
refuses shader.spv 'word [0-9]+: unsupported-limit: .*maxComputeWorkGroupInvocations'
compile 's/local_size_x = 4/local_size_x_id = 0/'
expect 1 'unsupported-limit: .*maxComputeWorkGroup' ./ingest shader.spv 100000
compile 's/constant_id = 0/constant_id = 1/'
refuses shader.spv 'no constant has the SpecId 0'
compile 's/set = 0, binding = 3/set = 1, binding = 3/'
refuses shader.spv 'this example binds only'
compile '/#version/a layout(push_constant) uniform Push { uint pushed; };
    s/+ i;/+ pushed;/'
refuses shader.spv '.*has no push constants'

# The code of docs/drivers.md.
sed -n '/^```c$/,/^```$/{/^```/!p}' "$root/docs/drivers.md" >page.c
cc -std=c11 -Wall -Wextra -Wpedantic -Wconversion -Werror "${build_flags[@]}" -include page.c -I"$root/include" \
    "$root/tests/programs/drivers_page.c" -L"$build" -Wl,-rpath,"$build" -lspvwalk -o page
compile 's/local_size_x = 4/local_size_x_id = 0/; s/source\[i\] \* factor/uint(double(source[i]) * 2)/'
expect 0 '^$' ./page 64 <shader.spv
expect 1 '^stage: .*maxComputeWorkGroupInvocations' ./page 65 <shader.spv
compile 's/local_size_x = 4/local_size_x = 65/'
expect 1 '^stage: .*maxComputeWorkGroupInvocations' ./page 1 <shader.spv
compile '/#version/a #extension GL_ARB_gpu_shader_int64 : require
    s/source\[i\] \* factor/uint(uint64_t(source[i]) * factor)/'
expect 1 '^module: .*shaderInt64' ./page 1 <shader.spv
