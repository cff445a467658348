# Each entry point of the corpus and the samples uses just the variables that spirv-opt keeps for it.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

mapfile -t modules < <(find "$corpus/" "$root/../shared/samples/" -name '*.spv' | sort)
"$build/tests/compare_uses" "${modules[@]}" >uses || fail "$(cat uses)"
cat uses
expect 0 '^[0-9]{4,} entry points, and 0 that .* used [0-9]{4,}, unused [0-9]{3,},' cat uses
