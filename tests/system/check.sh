# spvwalk check: its output, its exit statuses, and what it makes of files that are not modules.
. "$(dirname "$0")/common.bash"

cp "$root"/docs/examples/{good.spv,bad.spv,good.comp} .
line="bad.spv: word [0-9]+: id-out-of-bounds: OpLoad's Pointer is %91, but the bound is [0-9]+"

expect 0 '^$' "$spvwalk" check good.spv
expect 0 '^$' "$spvwalk" check - <good.spv
expect 1 "^$line.$line\$" "$spvwalk" check bad.spv good.spv bad.spv
expect 2 "^missing.spv: cannot read: No such file.*$line\$" "$spvwalk" check missing.spv bad.spv
expect 2 'Is a directory' "$spvwalk" dis .
expect 1 'word 0: bad-magic: .*must be compiled' "$spvwalk" check good.comp
printf '\xEF\xBB\xBF; SPIR-V\r\nOpCapability Shader\r\n' >text.txt
expect 1 'word 0: bad-magic: .*must be assembled' "$spvwalk" check text.txt
expect 1 'bad-magic' timeout 20 "$spvwalk" check /dev/zero
expect 1 'bound-too-large' "$spvwalk" check --max-bound 5 good.spv
expect 1 'module-too-large' "$spvwalk" check --max-size 100 good.spv

expect 0 '^spvwalk [0-9]+\.[0-9]+\.[0-9]+ ' "$spvwalk" --version
expect 0 'check' "$spvwalk" --help
expect 0 '--chunk BYTES' "$spvwalk" check --help
for arguments in '' frobnicate check 'check --level' 'check --level high good.spv' \
    'check --chunk 0 good.spv' 'check --chunk 4k good.spv' 'check -x good.spv' 'check --nope good.spv'; do
    expect 2 '^spvwalk: ' "$spvwalk" $arguments </dev/null
done
expect 2 "unknown option '-x'" "$spvwalk" check --json -xy good.spv
expect 2 "unknown option '-j'" "$spvwalk" check --level=full -jx good.spv
expect 2 "takes no value: '--json=1'" "$spvwalk" check --json=1 good.spv
expect 2 "a value must follow '-o'" "$spvwalk" dis good.spv -o
expect 2 "a command must come before '--json'" "$spvwalk" --json check good.spv
expect 1 $'},\n'"$line"$'\n  ."file": "good.spv"' "$spvwalk" check --json bad.spv good.spv
expect 2 'cannot write' bash -c '"$0" check --json good.spv >/dev/full' "$spvwalk"

for level in grammar structure full; do
    "$spvwalk" check --level $level "$cases"/*.spv 2>whole && fail "no case was refused"
    for chunk in 1 7 4096; do
        "$spvwalk" check --level $level --chunk $chunk "$cases"/*.spv 2>pieces && fail "no case was refused"
        diff whole pieces
    done
done

# A file's name stays text, on its one line and in JSON.
odd=$'odd "\\\n\x1b\xff\xc3\xa9.spv'
cp bad.spv "$odd"
"$spvwalk" check --json good.spv "$odd" missing.spv >results.json 2>lines && fail "accepted"
[[ $(wc -l <lines) == 2 ]] || fail "$(cat lines)"
python3 - <<'PY'
import json
good, bad, missing = json.load(open("results.json", encoding="utf-8"))
assert good == {"file": "good.spv", "status": "ok"}
assert bad["file"] == 'odd "\\\n\x1b\ufffd\xe9.spv'
assert (bad["status"], bad["code"], bad["opcode"], bad["operand_index"]) == ("invalid", "id-out-of-bounds", 61, 2)
assert missing["status"] == "unreadable"
PY

# 200 MB through a pipe, in 32 MB of address space.
python3 -c 'import sys
out = sys.stdout.buffer
out.write(open("good.spv", "rb").read())
for _ in range(200): out.write(b"\x3d\x01\x01\x00" * 250000)' |
    (ulimit -v 32768 && "$spvwalk" check --level grammar -)
