# spvwalk info on modules in which many items share one large thing. With four times the items,
# it must run about four times the instructions, and not sixteen.
. "$(dirname "$0")/common.bash"

cat >write.py <<'END'
import struct, sys

N = int(sys.argv[1])
NAME, ENTRY_POINT, MODE, INT, ARRAY, STRUCT, POINTER, CONSTANT = 5, 15, 16, 21, 28, 30, 32, 43
SPEC_OP, FUNCTION, PARAMETER, VARIABLE, DECORATE, GROUP, GROUP_DECORATE = 52, 54, 55, 59, 71, 73, 74
FLAT, BINDING, SET, UNIFORM, KERNEL, CONTRACTION_OFF, IMUL = 14, 33, 34, 2, 6, 31, 132
LONG_TEXT = [0x61616161] * N + [0]
links = range(10, 10 + N)
variables = range(10 + N, 10 + 2 * N)
basics = [(INT, 1, 32, 0), (CONSTANT, 1, 2, 1)]


def bindings(type_id):
    yield from [(GROUP, 4), (DECORATE, 4, SET, 0), (DECORATE, 4, BINDING, 0)]
    yield from [(GROUP_DECORATE, 4, *variables), (POINTER, 5, UNIFORM, type_id)]
    yield from ((VARIABLE, 5, v, UNIFORM) for v in variables)


def write(name, *instructions):
    words = [0x07230203, 0x10000, 0, 10 + 2 * N, 0]
    for opcode, *operands in (*basics, *instructions):
        words += [len(operands) + 1 << 16 | opcode, *operands]
    with open(f"{N}/{name}.spv", "wb") as out:
        out.write(struct.pack(f"<{len(words)}I", *words))


write("large-group", *[(DECORATE, 4, FLAT)] * N, *bindings(1))
write("many-groups", *((GROUP, g) for g in links), *((DECORATE, g, FLAT) for g in links),
      *((GROUP_DECORATE, g, 3) for g in links), (STRUCT, 3, 1), *bindings(3))
write("many-decorations", *[(DECORATE, 3, FLAT)] * N, (STRUCT, 3, 1), *bindings(3))
write("array-chain", *((ARRAY, a, a - 1 if a > 10 else 1, 2) for a in links), *bindings(links[-1]))
write("struct-chain", *((STRUCT, s, *[s - 1 if s > 10 else 1] * 2) for s in links),
      *bindings(links[-1]))
write("operation-chain", *((SPEC_OP, 1, c, IMUL, *[c - 1 if c > 10 else 2] * 2) for c in links),
      (ARRAY, 3, 1, links[-1]), *bindings(3))
write("large-struct", (NAME, 3, *LONG_TEXT), (STRUCT, 3, *[1] * N), *bindings(3))
write("shared-function", (ENTRY_POINT, KERNEL, 3, *LONG_TEXT), *[(ENTRY_POINT, KERNEL, 3, 0)] * N,
      *[(MODE, 3, CONTRACTION_OFF)] * N, (FUNCTION, 1, 3, 0, 4), *((PARAMETER, 1, p) for p in links))
END

mkdir 500 2000
python3 write.py 500
python3 write.py 2000

count_instructions() {
    valgrind -q --tool=cachegrind --cache-sim=no --cachegrind-out-file=counts \
        "$spvwalk" info "$1" >/dev/null 2>log || fail "$1: $(cat log)"
    sed -n 's/^summary: //p' counts
}

for module in $(ls 500); do
    small=$(count_instructions "500/$module")
    large=$(count_instructions "2000/$module")
    echo "$module: $small, then $large instructions"
    ((large < 5 * small)) || fail "$module: the work is not linear"
done
