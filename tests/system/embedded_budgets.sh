# Each level keeps within its flash and its stack on a Cortex-M4.
. "$(dirname "$0")/common.bash"

folders=()
[[ ! -d $corpus ]] || folders+=("$corpus")
python3 -B "$root/bench/embedded/budgets.py" --budgets-only "${folders[@]}"
