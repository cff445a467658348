# Under a kernel's flags the library compiles, and touches no vector or floating-point register.
# Only the files that name such a type or choose a path could differ from other builds.
. "$(dirname "$0")/common.bash"

cd "$root/src"
sources=$(grep -rlE --include=*.c --exclude-dir={cli,layer} \
    '^[^*/"]*\b(double|float)\b|registers\.h|_PATH$' .)
cd "$work"
[[ $sources =~ path_avx2 && $sources =~ path_neon && $sources =~ float_digits ]]

# registers_used TOOL_PREFIX PATTERN FLAG...
registers_used() {
    for source in $sources; do
        "$1gcc" -std=c11 -O0 -Wall -Werror -DSPVW_ENABLE_PROVISIONAL -I"$root/include" -I"$root/src" \
            "${@:3}" -c "$root/src/$source" -o object.o
        "$1objdump" -d --no-show-raw-insn object.o
    done >listing
    grep -cE "$2" listing || true
}

x86='%[xyz]?mm[0-9]' arm='\s[vq][0-9]+[.,]'
(($(registers_used '' '%ymm') > 0))
(($(registers_used aarch64-linux-gnu- "$arm") > 0))
for flag in -mgeneral-regs-only -mno-sse; do
    count=$(set -e && registers_used '' "$x86" $flag)
    ((count == 0)) || fail "$flag: $count instructions use vector registers"
done
count=$(set -e && registers_used aarch64-linux-gnu- "$arm" -mgeneral-regs-only)
((count == 0)) || fail "AArch64: $count instructions use vector registers"
