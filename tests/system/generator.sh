# The library builds from Debian's older headers, and the generator stops at what it cannot do.
. "$(dirname "$0")/common.bash"

# One build tries the other options that change the tables and the paths as well.
cmake -S "$root" -B old -G Ninja -DSPVWALK_REGENERATE_FROM=/usr/include -DSPVWALK_HEADERS_RELEASE=1.3.239 \
    -DSPVWALK_OMIT_SETS='OPENCL;DEBUG;SHADER_DEBUG' -DSPVWALK_SIMD=OFF -DSPVWALK_WERROR=ON \
    -DCMAKE_C_FLAGS_RELEASE=-O0 >/dev/null
cmake --build old >log || fail "$(cat log)"
expect 0 'SPIRV-Headers 1.3.239' old/spvwalk --version
expect 0 '^$' old/spvwalk check "$root/docs/examples/good.spv" "$cases/switch-64-bit-literals.spv"
expect 1 id-out-of-bounds old/spvwalk check "$root/docs/examples/bad.spv"
expect 1 '^$' grep spvw_path_avx2 <(nm old/spvwalk)
cmake --install old --prefix "$work/installed" >/dev/null
diff -r {old/regenerated,installed}/include/spvwalk/generated

# A module that imports a set as %1, and uses its instruction 1 with no operand.
importing() {
    python3 -c 'import struct, sys
name = sys.argv[1].encode()
name += bytes(4 - len(name) % 4)
sys.stdout.buffer.write(struct.pack("<7I", 0x07230203, 0x10000, 0, 9, 0, (2 + len(name) // 4) << 16 | 11, 1)
                        + name + struct.pack("<5I", 5 << 16 | 12, 1, 2, 1, 1))' "$1" >import.spv
}
importing OpenCL.std
expect 1 '"unsupported".*omitted-import' old/spvwalk check --level grammar --json import.spv
expect 0 '^$' old/spvwalk check --level grammar --allow-unknown import.spv
importing SPV_AMD_shader_trinary_minmax # its tables stand after those that are left out
expect 1 "missing-operand: OpExtInst FMin3AMD's x" old/spvwalk check --level grammar import.spv

generate=(python3 -B "$root/src/gen/generate.py" --out out)
expect 1 'is missing' "${generate[@]}" nowhere
expect 1 'would vanish' "${generate[@]}" /usr/include
mkdir -p odd/spirv
cp -r /usr/include/spirv/unified1 odd/spirv
sed -i 's/"LiteralString"/"LiteralRope"/' odd/spirv/unified1/spirv.core.grammar.json
expect 1 'unknown operand kind LiteralRope' "${generate[@]}" --carry-released odd
[[ ! -e out ]] || fail "a failed run left output"

# An opcode with no rule stops it, unless a line gives the reason.
need_reference
mkdir -p copy/tests
cp -r "$root/src" copy
cp -r "$root/tests/differences" copy/tests
generate=(python3 -B copy/src/gen/generate.py --out out "$reference/include")
sed -i '/: OpGetDefaultQueue$/d' copy/src/gen/rules/enqueue.txt
"${generate[@]}"
expect 0 'OpGetDefaultQueue.*no rule yet' cat out/docs/generated/untyped-opcodes.md
echo 'unpublished: OpGetDefaultQueue' >>copy/src/gen/rules/enqueue.txt
"${generate[@]}"
expect 0 'OpGetDefaultQueue.*no published text' cat out/docs/generated/untyped-opcodes.md
