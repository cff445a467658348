# spvwalk.c and spvwalk.h judge as the library does, as C and as C++, whole and with parts left out.
# Firmware gets the lower levels alone, unless it asks for more.
. "$(dirname "$0")/common.bash"

python3 -B "$root/src/package/amalgamate.py" single
cp "$root/tests/package/consumer.c" single
cd single
warnings=(-fno-strict-aliasing -Wall -Wextra -Wpedantic -Wshadow -Werror)
flags=(-std=c11 "${warnings[@]}" -Wconversion)

# The program's own objects, but for the command that needs the mutator.
mapfile -t program < <(find "$build/src/CMakeFiles/spvwalk_program.dir" -name '*.o' ! -name reduce.c.o)
read -r -a link < <(sed -n 's/^CMAKE_C_FLAGS:STRING=//p; s/^JANSSON_LIBRARY:FILEPATH=\//\//p' "$build/CMakeCache.txt" | xargs)
echo 'int command_reduce(void) { return 2; }' >no_reduce.c
files=("$cases"/*.spv "$root"/tests/differences/*.spvasm "$root/docs/examples/good.spv")
[[ ! -d $corpus ]] || files+=("$corpus"/*/*.spv)

transcript() {
    for options in '--level grammar' '--level structure' --all-errors '--target-env opencl2.2' \
        '--target-env opengl4.5' '--target-env vulkan1.3 --strict --all-errors --full-report'; do
        "$1" check $options "${files[@]}" 2>&1 || (($? == 1))
    done
    for file in "$cases"/{byte-swapped-with-strings,switch-64-bit-literals}.spv "$root/docs/examples/good.spv"; do
        "$1" info --json "$file"
        "$1" dis "$file" | "$1" as - -o - | "$1" strip - -o - | cksum
    done
    "$1" needs "$file"
}

transcript "$spvwalk" >wanted
grep -q VUID wanted
gcc "${flags[@]}" -c spvwalk.c -o c.o
g++ -std=c++11 "${warnings[@]}" -fno-exceptions -x c++ -c spvwalk.c -o c++.o
for language in c c++; do
    gcc "${program[@]}" no_reduce.c $language.o "${link[@]}" -lm -o program # no C++ run time
    transcript ./program | diff -a wanted - || fail "the drop-in differs as $language"
done
expect 1 '^$' grep _GLOBAL__sub_I <(nm c++.o) # nor a table that is filled at run time

# Every public function of the library is there.
public() { nm -g --defined-only --format=just-symbols "$1" | grep -xFf declared | sort -u; }
cat "$root"/include/spvwalk/*.h | grep -oP '\bspvw_\w+(?=\()' >declared
diff <(public "$build/libspvwalk.a") <(public c++.o)

clang "${flags[@]}" -fsyntax-only spvwalk.c
clang++ -std=c++20 "${warnings[@]}" -x c++ -fsyntax-only spvwalk.c
aarch64-linux-gnu-gcc "${flags[@]}" -DSPVW_WHOLE=0 -fsyntax-only spvwalk.c

# without STATUS FUNCTIONS OPTION...: so built, the full level gives STATUS and FUNCTIONS are gone.
without() {
    gcc "${flags[@]}" -DSINGLE_FILE "${@:3}" spvwalk.c consumer.c -o consumer
    expect "$1" '^$|omitted-level: .* full level' ./consumer 3 "$cases/switch-64-bit-literals.spv"
    expect 1 id-out-of-bounds ./consumer 2 "$cases/result-id-equals-bound.spv"
    expect 0 "^$(wc -w <<<"$2")\$" grep -cwE "spvw_(${2// /|})" <(public c.o)
    expect 1 '^$' grep -wE "spvw_(${2// /|})" <(nm consumer)
}
without 0 'target_find disassemble strip assemble' -DSPVW_NO_{TARGETS,TEXT,EDITS,ASSEMBLER}
without 1 target_find -DSPVW_NO_FULL_LEVEL
without 1 'module_open disassemble strip' -DSPVW_NO_QUERIES
without 1 'module_open assemble' -DSPVW_WHOLE=0 -O2

arm-none-eabi-gcc "${flags[@]}" -Os -mcpu=cortex-m4 -mthumb -ffunction-sections -fdata-sections -c spvwalk.c
arm-none-eabi-nm -u spvwalk.o >undefined
expect 1 '^$' grep -vE ' (mem[a-z]+|strlen|__aeabi_[a-z0-9]+)$' undefined
arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -nostartfiles -Wl,--gc-sections,--entry=spvw_check \
    spvwalk.o -o firmware
arm-none-eabi-nm firmware >symbols
expect 0 spvw_structure_read cat symbols
expect 1 '^$' grep -E '_name|spvw_model' symbols
arm-none-eabi-gcc "${flags[@]}" -DSPVW_WHOLE=1 -fsyntax-only spvwalk.c

# WebAssembly with no system has no stdio.h either.
mkdir bare && touch bare/string.h
expect 0 'define SPVW_WHOLE 0' grep SPVW_WHOLE <(clang --target=wasm32 -nostdlibinc -Ibare -dM -E spvwalk.c)
