# Every VUID about a module is checked or has a reason, and no rule names one that Vulkan lacks.
. "$(dirname "$0")/common.bash"

page=$root/docs/generated/vuids.md
expect 0 '^[0-9]{3,}$' grep -c '^| VUID-' "$page"
expect 1 '^$' grep -E '^\| VUID-[^|]*\| unlisted ' "$page"

grep -oP '^\| \KVUID-\S+' "$page" | sort >known
grep -oP 'VUID-(?!Vk)[^"]+' "$root/tests/client/generated/vuids.inc" | sort | comm -23 - known |
    diff /dev/null -
