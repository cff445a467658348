# The full level gives spirv-val's verdict on modules with one change each: it catches at least
# 99.5% of those that spirv-val refuses, and refuses at most 0.5% of the others.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

"$root/tests/shaders/compile" shaders
for folder in "$corpus" shaders; do
    "$corpus/../tools/agree" "$spvwalk" "$folder" --level full --seed 1 --count 6000 | tee report
    [[ $(<report) =~ caught\ ([0-9]+)\.([0-9]{2})%.*stricter\ on\ ([0-9]+)\.([0-9]{2})% ]] ||
        fail "agree gave no summary"
    hundredths=("${BASH_REMATCH[@]}")
    ((10#${hundredths[1]}${hundredths[2]} >= 9950)) || fail "too many missed in $folder"
    ((10#${hundredths[3]}${hundredths[4]} <= 50)) || fail "too often stricter in $folder"
done
