# spvwalk_check_shaders fails a target's build on a bad shader, and checks only what has changed.
. "$(dirname "$0")/common.bash"

cmake --install "$build" --prefix "$work/installed" >/dev/null
mkdir 'my game' && cd 'my game'
cp "$root"/docs/examples/{good,bad}.spv .
cp good.spv 'a b.spv' && cp good.spv source
echo 'int main(void) { return 0; }' >main.c
cat >CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.10)
project(game C)
find_package(spvwalk REQUIRED)
add_custom_command(OUTPUT made.spv DEPENDS source
                   COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/source made.spv)
add_executable(game main.c "a b.spv" made.spv)
spvwalk_check_shaders(game TARGET_ENV ${ENVIRONMENT} OPTIONS --strict)
add_custom_target(others)
spvwalk_check_shaders(others FILES ${OTHERS})
add_custom_target(version COMMAND spvwalk::program --version)
CMAKE

configure() {
    cmake -B "$folder" -G "$folder" -DCMAKE_PREFIX_PATH="$work/installed" -DENVIRONMENT=vulkan1.3 \
        -DOTHERS=bad.spv "$@"
}
checked() { cmake --build "$folder" | { grep -oP 'Checking \K.*' || true; } | sort | xargs; }

for folder in Ninja 'Unix Makefiles'; do
    configure >/dev/null
    expect 0 '^a b.spv made.spv$' checked
    expect 0 '^$' checked
    expect 0 'spvwalk [0-9]' cmake --build "$folder" --target version
    cmake --build "$folder" --target others >log 2>&1 && fail "bad.spv passed"
    grep -q 'bad.spv.*error.*Pointer is %91' log

    cp bad.spv source
    for _ in 1 2; do
        cmake --build "$folder" >log 2>&1 && fail "made.spv passed"
        grep -q 'made.spv.*error' log
    done
    cp good.spv source
    expect 0 '^made.spv$' checked

    configure -DENVIRONMENT=opencl2.2 >/dev/null
    cmake --build "$folder" >log 2>&1 && fail "a shader passed for OpenCL"
    grep -q 'spv.*error' log
done
expect 1 'FILES names none' configure -DOTHERS=

# A cross build uses the spvwalk on PATH.
rm -r Ninja && folder=Ninja
mkdir ../bin && cp "$spvwalk" ../bin
PATH=$work/bin:$PATH configure -DCMAKE_SYSTEM_NAME=Linux >/dev/null
expect 0 "$work/bin/spvwalk check" ninja -C Ninja -t commands
