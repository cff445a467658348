# spvwalk info --json on the corpus, against what a plain walk through each module's words finds.
. "$(dirname "$0")/common.bash"
need_shared

python3 - "$spvwalk" "$corpus" <<'END'
import array, collections, json, pathlib, subprocess, sys

ENTRY_POINT, CAPABILITY, TYPE_FUNCTION, FUNCTION, DECORATE = 15, 17, 33, 54, 71
SPEC_ID, BINDING, SET = 1, 33, 34


def info(path):
    return json.loads(subprocess.check_output([sys.argv[1], "info", "--json", path]))


def operands_by_opcode(path):
    words, at, found = array.array("I", path.read_bytes()), 5, collections.defaultdict(list)
    while at < len(words):
        found[words[at] & 0xFFFF].append(words[at + 1 : at + (words[at] >> 16)])
        at += words[at] >> 16
    return found


def check(path):
    got, found = info(path), operands_by_opcode(path)
    spec_ids, bindings, sets = (
        {d[0]: d[2] for d in found[DECORATE] if d[1] == kind} for kind in (SPEC_ID, BINDING, SET)
    )
    parameter_counts = {t[0]: len(t) - 2 for t in found[TYPE_FUNCTION]}
    entry_functions = {e[1] for e in found[ENTRY_POINT]}

    assert len(got["capabilities"]) == len(found[CAPABILITY]), path
    assert [e["name"] for e in got["entry_points"]] == [
        e[2:].tobytes().split(b"\0")[0].decode() for e in found[ENTRY_POINT]
    ], path
    assert {b["id"]: (b["set"], b["binding"]) for b in got["bindings"]} == {
        v: (sets[v], bindings[v]) for v in sets.keys() & bindings.keys()
    }, path
    assert {c["id"]: c["spec_id"] for c in got["spec_constants"]} == spec_ids, path
    assert len(got["arguments"]) == sum(
        parameter_counts[f[3]] for f in found[FUNCTION] if f[1] in entry_functions
    ), path


corpus = pathlib.Path(sys.argv[2])
for module in sorted(corpus.glob("*/*.spv")):
    check(module)

arguments = info(corpus / "opencl/image-read-2d.spv")["arguments"]
assert [a["type"] for a in arguments if a["entry_point"] == "readf"] == [
    "pointer<CrossWorkgroup, vec4<float32>>", "Image2D<Void>", "Sampler", "vec2<uint32>",
    "vec2<float32>",
], arguments
END
