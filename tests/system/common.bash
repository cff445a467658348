# Sourced first by each test script, whose one argument is the build folder. The script then runs
# in an empty folder of its own, and stops at the first command that fails.
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
build=$(realpath "${1:-$root/build}")
spvwalk=$build/spvwalk
corpus=$root/../shared/corpus
cases=$root/tests/cases
script=$(realpath "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "failed at ${BASH_SOURCE[0]}:$LINENO" >&2' ERR
cd "$work"

fail() {
    echo "$*" >&2
    exit 1
}

skip_for_want_of() {
    [[ -z ${SPVWALK_NO_SKIPS:-} ]] || fail "this test needs $1"
    echo "skipped: $(basename "$0" .sh), for want of $1"
    exit 77
}

. "$root/tests/packages.bash"
missing=$(missing_packages "$(basename "$0" .sh)")
[[ -z $missing ]] || skip_for_want_of "${missing//$'\n'/, }"
has_sign python3 || ! grep -qsE 'python3|\.py\b' "$script" || skip_for_want_of python3

need_shared() {
    [[ -d $corpus ]] || skip_for_want_of ../shared
}

# Sets `reference` to the folder in which SPIRV-Tools, SPIRV-Headers and glslang are installed.
need_reference() {
    [[ $(spirv-val --version 2>/dev/null) =~ Tools\ v?2026 ]] || skip_for_want_of "SPIRV-Tools 2026"
    reference=$(realpath "$(dirname "$(realpath "$(command -v spirv-val)")")/..")
}

# Sets `vulkan` to the folder of Vulkan 1.4's headers, registry, loader, lavapipe and Khronos' layer.
need_vulkan() {
    vulkan=${SPVWALK_VULKAN:-}
    [[ -f $vulkan/share/vulkan/registry/vk.xml ]] || skip_for_want_of "Vulkan 1.4 in \$SPVWALK_VULKAN"
}

# expect STATUS PATTERN COMMAND...: the exit status, and an extended regex for all that it prints.
expect() {
    local status=0 output
    output=$("${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $output =~ $2 ]] ||
        fail "${*:3}: wanted status $1 and /$2/, got status $status and: $output"
}
