# spvwalk as writes what spirv-as does, but for the generator word, under each of its options.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

# same FILE OPTION...
same() {
    spirv-as "$@" -o theirs.spv
    "$spvwalk" as "$@" -o ours.spv
    cmp -n 8 ours.spv theirs.spv && cmp -i 12 ours.spv theirs.spv || fail "differs: $*"
}

# same_when_listed MODULE
same_when_listed() {
    "$spvwalk" dis --raw-id "$1" | "$spvwalk" as --preserve-numeric-ids - -o - | cmp -i 20 - "$1"
    # spirv-dis lacks the corrections of src/gen/errata.ini.
    [[ $1 != blocking-pipe.spv && $1 != hitobject-from-query-hitkind.spv ]] || return 0
    spirv-dis "$1" -o friendly.txt
    same friendly.txt
    spirv-dis --raw-id "$1" -o raw.txt
    same raw.txt --preserve-numeric-ids
}

"$root/tests/shaders/compile" shaders
for module in shaders/*.spv; do
    same_when_listed "$module"
done

while IFS=$'\t' read -r file env _; do
    same "$root/../shared/faults/$file" --preserve-numeric-ids
    same "$root/../shared/faults/$file" --target-env "$env"
    mv ours.spv "${file%asm}"
    same_when_listed "${file%asm}"
done < <(tail -n +2 "$root/../shared/faults/expected.tsv")

for env in $(spirv-as --help | grep -oE '(vulkan|spv|opencl|opengl)[0-9][0-9a-z.]+'); do
    same "$root/tests/listings/syntax.spvasm" --target-env "$env"
done

for opening in '' '; Version: 1.2' '; SPIR-V\n\n  ; Version: 1.0' '; Version: 1.4\r' ';Version: 1.2' \
    '; Version: 1.9\n; Version: 1.1' '; Version: 1.10' '; Version: 2.0' '; Version: 1.3 or so' \
    'OpNop\n; Version: 1.2' '; a ; Version: 1.2'; do
    printf "$opening\nOpNop\n" >opening.txt
    same opening.txt
done
