# The full level gives spirv-val's verdict on modules with one change each: it catches at least
# 99.5% of those that spirv-val refuses, and refuses at most 0.5% of the others without a
# reason in tests/differences.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

"$root/tests/shaders/compile" shaders
for folder in "$corpus" shaders; do
    "$corpus/../tools/agree" "$spvwalk" "$folder" --level full --seed 1 --count 6000 --keep changed |
        tee report
    [[ $(<report) =~ caught\ ([0-9]+)\.([0-9]{2})% ]] || fail "agree gave no summary"
    ((10#${BASH_REMATCH[1]}${BASH_REMATCH[2]} >= 9950)) || fail "too many missed in $folder"
    "$build/tests/count_differences" changed/*.spv | tee report
    read -r _ _ accepted stricter < <(tail -1 report)
    ((accepted > 500 && stricter * 1000 <= accepted * 5)) || fail "too often stricter in $folder"
    rm -r changed
done

# Aimed changes reach the deep rules. There it catches at least 99.95%, and is again stricter on at
# most 0.5%, where neither figure counts what tests/differences explains.
for folder in "$corpus" "$corpus/../samples" shaders; do
    "$corpus/../tools/agree" "$spvwalk" "$folder" --changes aimed --seed 1 --count 4000 \
        --keep "aimed/$(basename "$folder")"
done
"$build/tests/count_differences" aimed/*/*.spv | tee report
read -r refused missed accepted stricter < <(tail -1 report)
((refused > 4000 && missed * 10000 <= refused * 5)) || fail "too many aimed changes missed"
((stricter * 1000 <= accepted * 5)) || fail "too often stricter on aimed changes"
