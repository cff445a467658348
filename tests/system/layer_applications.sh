# The installed layer runs under real applications on lavapipe, and refuses a recursive shader.
. "$(dirname "$0")/common.bash"
need_vulkan
need_shared
need_reference
command -v vkcube >/dev/null && command -v xvfb-run >/dev/null || skip_for_want_of 'vkcube and Xvfb'

cmake --install "$build" --prefix "$work/installed" >/dev/null
mv installed moved
expect 0 '^vkNegotiateLoaderLayerInterfaceVersion$' \
    nm -D --defined-only --format=just-symbols moved/lib*/libVkLayer_spvwalk_check.so

# It also builds with Debian's headers, which are older than some of what it checks.
cc -std=gnu11 -fsyntax-only -Wall -Wextra -Wpedantic -Wconversion -Werror -I"$root/include" \
    -I"$root/src" "$root"/src/layer/*.c

export VK_LAYER_PATH=$work/moved/share/vulkan/explicit_layer.d VK_INSTANCE_LAYERS=VK_LAYER_SPVWALK_check
export VK_DRIVER_FILES=$vulkan/share/vulkan/icd.d MESA_SHADER_CACHE_DISABLE=true NODEVICE_SELECT=1
export XDG_RUNTIME_DIR=$work VK_SPVWALK_CHECK_SAVE_FOLDER=$work/refused

# The layer is loaded, and all that it has to say is about a setting that is wrong on purpose.
passes() {
    VK_SPVWALK_CHECK_STRICT=yes "$@" >out 2>err || fail "$*: $(cat err)"
    expect 0 '^VK_LAYER_SPVWALK_check: warning: vkCreateInstance: the setting strict [^'$'\n'']*$' \
        sort -u <(grep SPVWALK err)
    test ! -e refused
}

passes xvfb-run --auto-servernum vkcube --c 5

example=$root/docs/examples/vulkan
read -r -a build_flags < <(sed -n 's/^CMAKE_C_FLAGS:STRING=//p' "$build/CMakeCache.txt")
cc -std=c11 "${build_flags[@]}" -I"$root/include" "$example"/*.c -L"$build" -Wl,-rpath,"$build" \
    -lspvwalk -lvulkan -o ingest
glslang --quiet -V "$example/scale.comp" -o scale.spv
passes ./ingest scale.spv 10
expect 0 '0 11 22 33 44 55 66 77' cat out

spirv-as --target-env vulkan1.3 "$corpus/../faults/recursion.spvasm" -o recursion.spv
expect 0 '^recursion.spv refused VUID-StandaloneSpirv-None-04634' \
    "$build/tests/layer_verdicts" VK_LAYER_SPVWALK_check 3 off recursion.spv
cmp recursion.spv refused/*.spv
