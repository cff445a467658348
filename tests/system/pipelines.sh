# Under seeded values, each module that has specialization constants gets the verdict of
# SPIRV-Tools' route. SPVWALK_SEEDS sets how many sets of values each is given.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

mapfile -t specialized < <(cd "$root/tests/shaders" && grep -lE 'constant_id|_id *=' ./*.*)
"$root/tests/shaders/compile" shaders "${specialized[@]}"
mapfile -t modules < <(find shaders "$corpus/" "$root/../shared/samples/" -name '*.spv' | sort)
"$build/tests/compare_pipelines" "${SPVWALK_SEEDS:-12}" "${modules[@]}" >verdicts ||
    fail "$(cat verdicts)"
tail -n 1 verdicts
expect 0 'both accept [1-9][0-9]+, both refuse [1-9][0-9]+,' tail -n 1 verdicts
