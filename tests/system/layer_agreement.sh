# With features off and on, vkCreateShaderModule refuses the same modules under the layer as under
# Khronos' validation layer, but for the kinds of difference that docs/layer.md gives.
# This is for Vulkan 1.4. With WHOLE=1 it is for each version from 1.1.
. "$(dirname "$0")/common.bash"
need_vulkan
need_shared
need_reference

"$root/tests/shaders/compile" shaders
modules=("$corpus"/*/*.spv "$corpus"/../samples/*/*.spv shaders/*.spv)
minors="${WHOLE:+1 2 3} 4"
features=$(awk '$1 == "structure" && $3 ~ /Features[A-Z]*$/ && $3 !~ /Vulkan1/ { print $2 }' \
    "$root/src/gen/generated/vulkan.txt" | paste -sd,)

export VK_KHRONOS_VALIDATION_CHECK_SHADERS_CACHING=false VK_KHRONOS_VALIDATION_ENABLE_MESSAGE_LIMIT=false
for minor in $minors; do
    for enabled in off "$features"; do
        "$build/tests/layer_verdicts" VK_LAYER_SPVWALK_check $minor "$enabled" "${modules[@]}" >ours
        "$build/tests/layer_verdicts" VK_LAYER_KHRONOS_validation $minor "$enabled" "${modules[@]}" >theirs
        python3 - "1.$minor ${enabled/#[0-9]*/on}" <<'END'
import sys
from collections import Counter

def kind_of(ours: str, theirs: str) -> str:
    if "08742" in ours and '"SPV_KHR_non_semantic_info"' in ours:
        return "non-semantic"
    if "Location-06272" in theirs and "built-in components" in theirs:
        return "built-in components"
    return ""

pairs = list(zip(open("ours", errors="replace"), open("theirs", errors="replace"), strict=True))
verdicts = Counter((ours.split()[1], theirs.split()[1]) for ours, theirs in pairs)
different = [(ours, theirs) for ours, theirs in pairs if ours.split()[1] != theirs.split()[1]]
kinds = Counter(kind_of(*pair) for pair in different)
print(f"Vulkan {sys.argv[1]}: both take {verdicts['ok', 'ok']}, both refuse",
      f"{verdicts['refused', 'refused']}, different: {dict(kinds)}")
assert verdicts["ok", "ok"] > 100 and verdicts["refused", "refused"] > 20
assert not kinds[""], "".join("".join(pair) for pair in different if not kind_of(*pair))
END
    done
done
