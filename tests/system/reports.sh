# What check says of a compiler's shader, in each form; and spvwalk explain.
. "$(dirname "$0")/common.bash"
need_reference

cp "$root/docs/examples/tint.frag" .
check() { "$spvwalk" check --target-env vulkan1.3 "$@" tint.spv; }

# compile DEBUG_OPTION SED_SCRIPT: the shader as tint.spv, with its listing so edited.
compile() {
    glslang --quiet -V --target-env vulkan1.3 "$1" tint.frag -o good.spv
    spirv-dis --raw-id good.spv | sed "$2" |
        spirv-as --preserve-numeric-ids --target-env vulkan1.3 - -o tint.spv
}

product='s/OpVectorTimesScalar/OpFMul/'
for debug in -g -gVS; do
    compile $debug "$product"
    line='tint.spv: word [0-9]+: operand-type: [^
]*\(totals.first: float32\)[^
]*'
    expect 1 "^$line \(at tint.frag:9\)\$" check
    expect 1 "^$line\$" check --full-report --short-report
    expect 1 "^tint.frag:9:1: error: $line\$" check --error-format gcc
    expect 1 ' 9 \|     colour = vec4\(totals.second' check --full-report
    expect 1 '"source_file": "tint.frag", "source_line": 9, "source_column": null}' check --json
    expect 1 '^-: word.* 9 \| ' "$spvwalk" check --full-report - <tint.spv

    compile $debug 's/EntryPoint Fragment/EntryPoint Vertex/; /OriginUpperLeft/d'
    expect 1 '\(edge\) is called by %[0-9]+ \(shade\) at word .*, tint.frag:6' check --full-report
done

compile -gVS 's/Offset 16/Offset 8/'
expect 1 '\(at tint.frag:2:55\)$' check
compile -gVS 's/Location 1/Location 0/'
expect 1 '\(at tint.frag:4\) \[VUID-StandaloneSpirv-OpEntryPoint-08722\]$' check
expect 1 'it conflicts with %[0-9]+ \(colour: .*tint.frag:3:' check --full-report
compile -g0 "$product"
expect 1 '^tint.spv: error: word [0-9]+: operand-type: ' check --error-format gcc
expect 1 '"source_file": null, "source_line": null' check --json

# The page's example is what the program writes.
compile -g "$product"
check --full-report 2>report && fail "accepted"
[[ $(<"$root/docs/reports.md") == *"$(sed 's/^/    /' report)"* ]] || fail "$(cat report)"

# An error's offset leads to its line of a listing.
word=$(grep -oP -m1 'word \K[0-9]+' report)
byte=$(grep -oP -m1 'byte \K0x[0-9a-f]+' report)
expect 0 "= OpFMul [^;]*; word $word"$'\n' "$spvwalk" dis --word-offsets tint.spv
expect 0 "= OpFMul [^;]*; $byte, word $word"$'\n' "$spvwalk" dis --offsets --word-offsets tint.spv

compile -g "$product; s/OpDPdx/OpSNegate/"
check --all-errors --json >all.json 2>lines && fail "accepted"
[[ $(wc -l <lines) == 2 ]] || fail "$(cat lines)"
python3 - <<'PY'
import json
(result,) = json.load(open("all.json"))
errors = result.pop("errors")
assert [error["source_line"] for error in errors] == [9, 5] and result == errors[0]
PY
expect 1 'there may be more errors' check --max-errors 1 --full-report
expect 0 '"status": "ok", "errors": \[\]' "$spvwalk" check --all-errors --json good.spv
expect 2 'takes 1 to 1000' check --max-errors 1001
expect 2 'takes plain or gcc' check --error-format json

explain() { "$spvwalk" explain "$@"; }
for name in location-overlap 855 SPVW_CODE_LOCATION_OVERLAP; do
    expect 0 '^location-overlap \(code 855\).*same component.*Shader Interfaces.*08722' explain $name
done
vuid=VUID-StandaloneSpirv-Uniform-06925
for name in $vuid "[$vuid]" 06925 vk-uniform-block-read-only; do
    expect 0 "into a uniform block.*on OpStore.*Standalone SPIR-V Validation.*#$vuid\$" explain "$name"
done
expect 0 'No error carries this VUID.*not decidable' explain 04745
for name in '' nothing VUID-vkCmdDraw-None-02700 "$(printf 'x%.0s' {1..500})"; do
    expect 2 'no error code, VUID of a module or rule is named' explain "$name"
done
expect 2 'explain needs' explain

# Every code, VUID and rule in the manual is known, and each of an invalid module has its place.
explain $(grep -oP '^\| \d+ \| `\K[a-z][^`]+' "$root/docs/generated/errors.md") >/dev/null
explain $(grep -oP '^\| \KVUID-\S+' "$root/docs/generated/vuids.md") >/dev/null
explain $(grep -oP '^\| `\K[^`]+' "$root/docs/generated/rules.md") >rules
expect 1 '^$' grep '[{}]' rules
explain $(grep -oP '^\| [124-8]\d\d \| `\K[^`]+' "$root/docs/generated/errors.md") >codes
expect 1 '^$' grep 'specification: none' codes
