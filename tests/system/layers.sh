# Each folder of src/ includes only its own private headers and those of the layers below it.
. "$(dirname "$0")/common.bash"

declare -A allowed=(
    [grammar]='grammar'
    [parse]='grammar|parse'
    [structure]='grammar|parse|structure'
    [module]='grammar|parse|module'
    [rules]='grammar|parse|structure|module|rules'
    [client]='grammar|parse|structure|module|rules|client'
    [print]='grammar|parse|module|print'
    [write]='grammar|parse|module|write'
    [assemble]='grammar|parse|module|write|assemble'
    [mutate]='grammar|parse|structure|module|rules|write|mutate'
    [cli]='cli|generated'
    [layer]='layer'
)

for layer in "${!allowed[@]}"; do
    grep -rn '^#include "' "$root/src/$layer" >includes
    expect 1 '^$' grep -P "#include \"(?!(${allowed[$layer]})/)[a-z]+/" includes
done
