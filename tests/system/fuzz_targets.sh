# Each fuzz target runs briefly from the project's seeds, with a fixed seed and number of runs.
. "$(dirname "$0")/common.bash"

export SPVWALK_FUZZ_BUILD=$build/fuzz-targets SPVWALK_FUZZ_JOBS=2
rm -rf "$SPVWALK_FUZZ_BUILD"/{corpus,seeds}
targets=$(basename -s .c "$root"/fuzz/fuzz_*.c)
[[ $(spirv-val --version 2>&1) =~ Tools\ v?2026 ]] || targets=$(grep -v reference <<<"$targets")

# The seeds count as runs, and there are about 2,600.
"$root/fuzz/run" 600 $targets -seed=1 -runs=4000 >report
for target in $targets; do
    expect 0 '#4000[[:space:]]+DONE' grep "^$target:" report
done

expect 2 'nothing is no target' "$root/fuzz/run" nothing
