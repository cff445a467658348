# Every VUID about a module is checked or has a reason, and no rule names one that Vulkan lacks.
. "$(dirname "$0")/common.bash"

page=$root/docs/generated/vuids.md
expect 0 '^[0-9]{3,}$' grep -c '^| VUID-' "$page"
expect 1 '^$' grep -E '^\| VUID-[^|]*\| unlisted ' "$page"

# A VUID keeps its number when Khronos moves it to another group.
grep -oP '^\| VUID-\S+-\K\d{5}' "$page" | sort -u >known
grep -oP 'VUID-(?!Vk)[^"]+-\K\d{5}' "$root/tests/client/generated/vuids.inc" | sort -u |
    comm -23 - known | diff /dev/null -
