# Each listing of ../shared/faults that needs no target gets its expected verdict.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

faults=$corpus/../faults
count=0 wrong=0
while IFS=$'\t' read -r file environment verdict _; do
    [[ $environment == spv1.* ]] || continue
    spirv-as --target-env "$environment" "$faults/$file" -o "${file%.*}.spv"
    status=0
    "$spvwalk" check "${file%.*}.spv" || status=$?
    if [[ $verdict:$status != valid:0 && $verdict:$status != invalid:1 ]]; then
        echo "$file is $verdict, but got status $status" >&2
        ((++wrong))
    fi
    ((++count))
done <"$faults/expected.tsv"
((count > 0 && wrong == 0)) || fail "$wrong of $count are wrong"
