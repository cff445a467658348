# Each folder of src/ includes only its own private headers and those of the layers below it.
. "$(dirname "$0")/common.bash"

below=grammar
declare -A allowed=([grammar]=grammar)
for layer in parse module; do
    below+="|$layer"
    allowed[$layer]=$below
done
for layer in check print write; do
    allowed[$layer]="$below|$layer"
done
allowed[mutate]="$below|check|write|mutate"
allowed[cli]=cli

for layer in "${!allowed[@]}"; do
    grep -rn '^#include "' "$root/src/$layer" >includes
    expect 1 '^$' grep -P "#include \"(?!(${allowed[$layer]})/)[a-z]+/" includes
done
