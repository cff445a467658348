# dis and info write a listing whole or, if it is out of proportion to its module, not at all.
. "$(dirname "$0")/common.bash"

python3 - <<'END'
import struct

NAME, STRUCT, POINTER, PHYSICAL_STORAGE_BUFFER = 5, 30, 32, 5349


def write(name, *instructions):
    words = [0x07230203, 0x10000, 0, 20, 0]
    for opcode, *operands in instructions:
        words += [len(operands) + 1 << 16 | opcode, *operands]
    with open(name, "wb") as out:
        out.write(struct.pack(f"<{len(words)}I", *words))


write("dis.spv", (NAME, 1, *[0x61616161] * 1000, 0), (STRUCT, 1), (STRUCT, 2, *[1] * 2000))
# Each member's row repeats a deep type, and two names that are all escapes.
write("info.spv", *((NAME, s, *[0x01010101] * 20, 0) for s in (1, 9)), (STRUCT, 1),
      *((POINTER, p, PHYSICAL_STORAGE_BUFFER, p - 1) for p in range(2, 9)), (STRUCT, 9, *[8] * 8000))
END

refusal() {
    echo "^[a-z]+.spv: word 0: listing-too-large: [^"$'\n'"]* $1 times [^"$'\n'"]*--max-ratio[^"$'\n'"]*$"
}

# least_ratio MODULE LISTING
least_ratio() {
    local module_size
    module_size=$(wc -c <"$1")
    echo $((($(wc -c <"$2") - (1 << 20) + module_size - 1) / module_size))
}

for command in "dis dis.spv" "info info.spv" "info --json info.spv"; do
    expect 1 "$(refusal 128)" "$spvwalk" $command
    "$spvwalk" $command --max-ratio 4294967295 >whole.txt
    enough=$(least_ratio "${command##* }" whole.txt)
    "$spvwalk" $command --max-ratio $enough | cmp - whole.txt
    if [[ $command == *--json* ]]; then # a table has no cell for a stride that is absent
        "$spvwalk" $command --max-ratio $((enough - 1)) >brief.txt 2>warning.txt
        expect 0 '^info.spv: warning: .*strides.* left out.*--max-ratio$' cat warning.txt
        sed 's/, "array_stride".*"row_major": false//' whole.txt | cmp - brief.txt
        enough=$(least_ratio info.spv brief.txt)
        "$spvwalk" $command --max-ratio $enough 2>/dev/null | cmp - brief.txt
    fi
    expect 1 "$(refusal $((enough - 1)))" "$spvwalk" $command --max-ratio $((enough - 1))
    for bad in 0 -1 4294967296 many; do
        expect 2 "--max-ratio takes a number" "$spvwalk" $command --max-ratio $bad
    done
done

echo before >out.txt
expect 1 "$(refusal 128)" "$spvwalk" dis dis.spv -o out.txt
expect 0 '^before$' cat out.txt
expect 0 '^$' find . -name '*.tmp'
expect 0 'OpTypeStruct %1 %1' "$spvwalk" dis --raw-id dis.spv
