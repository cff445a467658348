# Finds which of tests/packages.txt this system lacks, whatever its package manager.
package_list=$(dirname "${BASH_SOURCE[0]}")/packages.txt
PATH=$PATH:/usr/lib/wine

has_sign() {
    case $1 in
    *'|'*) has_sign "${1%%|*}" || has_sign "${1#*|}" ;;
    /*) compgen -G "$1" ;;
    *.pc) pkg-config --exists "${1%.pc}" ;;
    *:*) [[ -f $("${1%:*}" -print-file-name="${1#*:}" || true) ]] ;;
    *) command -v "$1" ;;
    esac
} >/dev/null 2>&1

is_listed() {
    local pattern patterns
    read -r -a patterns <<<"$2"
    for pattern in ${patterns[@]+"${patterns[@]}"}; do
        [[ $1 != $pattern ]] || return 0
    done
    return 1
}

# missing_packages [TEST]: prints a line for each that is missing, of all or of those that TEST needs.
missing_packages() {
    local package sign tests
    grep -v '^#' "$package_list" | while read -r package sign tests; do
        if (($# == 0)) || is_listed "$1" "$tests"; then
            has_sign "${sign:-$package}" || echo "${sign:-$package} (Debian: $package)"
        fi
    done
}
