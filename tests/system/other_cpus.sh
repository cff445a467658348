# Under qemu-user, other CPUs give the callbacks, verdicts and text that x86-64 does: AArch64 with
# its NEON path, 64-bit big-endian s390x, and 32-bit big-endian PowerPC.
. "$(dirname "$0")/common.bash"

files=("$cases"/*.spv)
listed=("$cases"/{byte-swapped-with-strings,switch-64-bit-literals}.spv "$root/docs/examples/good.spv")
[[ ! -d $corpus ]] || files+=("$corpus"/*/*.spv)

# observe COMPILER LIBRARY PROGRAM [EMULATOR...]
observe() {
    "$1" -O1 -static -I"$root/include" -I"$root/src" -I"$root/tests/support" "$root/tests/programs/trace_files.c" \
        "$root/tests/support/trace.c" "$2" -o trace_files
    "${@:4}" ./trace_files "${files[@]}"
    for file in "${listed[@]}"; do
        "${@:4}" "$3" dis "$file"
        "${@:4}" "$3" info --json "$file"
        "${@:4}" "$3" strip "$file" -o - | cksum
    done
    "${@:4}" "$3" check --target-env vulkan1.3 "${files[@]}" 2>&1 || (($? == 1))
}

# The drop-in compiles in a fraction of the time of its files. It lacks the mutator, and so reduce.
python3 -B "$root/src/package/amalgamate.py" single
echo 'int command_reduce(void) { return 2; }' >no_reduce.c
mapfile -t commands < <(ls "$root"/src/cli/*.c | grep -v /reduce.c)
flags=(-std=gnu11 -fno-strict-aliasing -Wall -Wextra -Wconversion -Werror)

observe gcc "$build/libspvwalk.a" "$spvwalk" >wanted
for target in aarch64:aarch64 s390x:s390x powerpc:ppc; do
    compiler=${target%:*}-linux-gnu-gcc
    "$compiler" "${flags[@]}" -c single/spvwalk.c -o library.o
    "$compiler" "${flags[@]}" -static -I"$root/include" "${commands[@]}" no_reduce.c library.o -o "${target#*:}"
    observe "$compiler" library.o "./${target#*:}" "qemu-${target#*:}" >got
    diff wanted got || fail "$compiler differs"
done
aarch64-linux-gnu-nm aarch64 | grep spvw_path_neon >/dev/null
need_shared # all else passed, but on the cases alone
