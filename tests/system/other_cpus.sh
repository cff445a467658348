# Under qemu-user, other CPUs give the callbacks, verdicts and text that x86-64 does: AArch64 with
# its NEON path, 64-bit big-endian s390x, and 32-bit big-endian PowerPC.
. "$(dirname "$0")/common.bash"

files=("$cases"/*.spv)
listed=("$cases"/{byte-swapped-with-strings,switch-64-bit-literals}.spv "$root/docs/examples/good.spv")
[[ ! -d $corpus ]] || files+=("$corpus"/*/*.spv)

# observe COMPILER BUILD_FOLDER [EMULATOR...]
observe() {
    "$1" -O1 -static -I"$root/include" -I"$root/src" -I"$root/tests/support" "$root/tests/programs/trace_files.c" \
        "$root/tests/support/trace.c" "$2/libspvwalk.a" -o trace_files
    "${@:3}" ./trace_files "${files[@]}"
    for file in "${listed[@]}"; do
        "${@:3}" "$2/spvwalk" dis "$file"
        "${@:3}" "$2/spvwalk" info --json "$file"
        "${@:3}" "$2/spvwalk" strip "$file" -o - | cksum
    done
}

observe gcc "$build" >wanted
for target in aarch64:aarch64 s390x:s390x powerpc:ppc; do
    compiler=${target%:*}-linux-gnu-gcc
    cmake -S "$root" -B "$compiler" -G Ninja -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER="$compiler" \
        -DCMAKE_C_FLAGS_RELEASE=-O1 -DCMAKE_EXE_LINKER_FLAGS=-static -DSPVWALK_WERROR=ON >/dev/null
    cmake --build "$compiler" --target spvwalk_program >log || fail "$(cat log)"
    observe "$compiler" "$compiler" "qemu-${target#*:}" >got
    diff wanted got || fail "$compiler differs"
done
aarch64-linux-gnu-nm aarch64-linux-gnu-gcc/spvwalk | grep spvw_path_neon >/dev/null
need_shared # all else passed, but on the cases alone
