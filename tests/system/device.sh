# The --device options, the levels of spvwalk check, and the driver's example in the docs.
. "$(dirname "$0")/common.bash"

shader=$cases/storage-buffer-in-1-3-without-extension.spv
notes=$cases/unknown-nonsemantic-import.spv

for level in structure full; do
    check=("$spvwalk" check --level "$level")
    expect 0 '^$' "${check[@]}" --device-version 1.3 --device-capabilities Int64 \
        --device-capabilities Float64,Geometry --device-extensions '' \
        --device-addressing-models Logical --device-memory-models Vulkan,GLSL450 "$shader"
    expect 1 'word 1: unsupported-version: .*1\.2' "${check[@]}" --device-version 1.2 "$shader"
    expect 1 'word 5: unsupported-capability: .*Shader' \
        "${check[@]}" --chunk 3 --device-capabilities Matrix "$shader"
    expect 1 'unsupported-model' "${check[@]}" --device-execution-models '' "$shader"
    expect 1 'unsupported-model: .*Logical' \
        "${check[@]}" --device-addressing-models Physical64 "$shader"
    expect 1 'unsupported-model: .*GLSL450' "${check[@]}" --device-memory-models OpenCL "$shader"
    expect 1 'unsupported-extension' "${check[@]}" --device-extensions SPV_KHR_fma "$notes"
    expect 1 'unsupported-import' "${check[@]}" --device-imports GLSL.std.450 "$notes"
    expect 0 '^$' "${check[@]}" --device-imports GLSL.std.450,NonSemantic. "$notes"
done

expect 2 "unknown capability 'Shaders'" "$spvwalk" check --device-capabilities Shaders "$shader"
expect 2 'unknown instruction set' "$spvwalk" check --device-imports NonSemantic.Mine "$shader"
expect 2 'such as 1\.3' "$spvwalk" check --device-version 13 "$shader"
expect 2 'need --level' "$spvwalk" check --level grammar --device-version 1.3 "$shader"

# The default is the full level, with or without chunks.
for chunk in '' --chunk=7; do
    expect 1 'word 43: outside-block' "$spvwalk" check $chunk "$cases/return-after-kill.spv"
    expect 1 'word 57' "$spvwalk" check $chunk "$cases/bitcast-to-bool.spv"
    expect 0 '^$' "$spvwalk" check $chunk --level structure "$cases/bitcast-to-bool.spv"
done

sed -n '/^```c$/,/^```$/{/^```/!p}' "$root/docs/devices.md" >driver.c
cat >>driver.c <<'END'
#include <stdio.h>

int main(void)
{
    static uint32_t words[1000];

    return (int)take_module(words, fread(words, 1, sizeof words, stdin), NULL, NULL);
}
END
read -r -a build_flags < <(sed -n 's/^CMAKE_C_FLAGS:STRING=//p' "$build/CMakeCache.txt")
cc -std=c11 -Wall -Wextra -Wpedantic -Werror -I"$root/include" "${build_flags[@]}" driver.c \
    -L"$build" -Wl,-rpath,"$build" -lspvwalk -o driver
expect 0 '^$' ./driver <"$shader"
expect 6 '^$' ./driver <"$cases/switch-64-bit-literals.spv"
expect 5 '^$' ./driver <"$cases/return-after-kill.spv"
expect 1 '^0$' grep -cE 'spvw_(full_check|opcode_name)' <(nm driver)
