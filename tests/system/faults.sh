# Each Vulkan row of ../shared/faults gets its verdict and its VUID.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

faults=$root/../shared/faults
grep -P '^[^\t]+\tvulkan' "$faults/expected.tsv" >rows
while IFS=$'\t' read -r file env verdict vuid _; do
    spirv-as --target-env "$env" "$faults/$file" -o "${file%asm}"
    case $verdict,$vuid in
    valid,*) status=0 pattern='^$' ;;
    *,-) status=1 pattern=': word ' ;;
    *) status=1 pattern=" \\[$vuid\\]\$" ;;
    esac
    expect $status "$pattern" "$spvwalk" check --target-env "$env" "${file%asm}"
done <rows
