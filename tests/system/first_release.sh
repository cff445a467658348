# The program of release 1.0.0 works with today's shared library: as it was built, and compiled
# again with the old headers and with the new. Each does just what it did with its own library.
. "$(dirname "$0")/common.bash"

release=3551b14c738e
git -C "$root" cat-file -e "$release^{commit}" || skip_for_want_of "the project's git history"
mkdir old
git -C "$root" archive "$release" CMakeLists.txt include src tests/cases | tar -x -C old
cases=old/tests/cases

# build_shared SOURCE BUILD TARGET
build_shared() {
    cmake -S "$1" -B "$2" -G Ninja -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=ON \
        -DCMAKE_SKIP_RPATH=ON -DSPVWALK_INSTALL=OFF >/dev/null
    cmake --build "$2" --target "$3" -- --quiet
}
build_shared old old_library spvwalk_program
build_shared "$root" new_library spvwalk

cp old_library/spvwalk as_built
compile=(cc ${CFLAGS:-} -std=gnu11 -Wall -Werror old/src/cli/*.c -Lnew_library -lspvwalk)
"${compile[@]}" -Iold/include -o old_headers
"${compile[@]}" -I"$root/include" -o new_headers
expect 0 'libspvwalk.so.1 => new_library/' env LD_LIBRARY_PATH=new_library ldd as_built

# The wording of messages may change, so of an error only the place and the code are kept.
run() {
    local status=0
    "$@" 2>errors || status=$?
    echo "${*:2}: status $status"
    cut -d: -f1-3 errors
}

# transcript LIBRARY PROGRAM
transcript() {
    local -x LD_LIBRARY_PATH=$1
    for level in grammar structure full; do
        run "$2" check --level $level "$cases"/*.spv
    done
    run "$2" check --device-capabilities Kernel "$cases"/*.spv
    for module in "$cases"/*.spv; do
        run "$2" dis "$module"
        run "$2" info --json "$module"
        run "$2" strip "$module" -o -
    done
}

transcript old_library ./as_built >expected
for sign in OpFunctionEnd '"entry_points"' id-out-of-bounds unsupported-capability; do
    grep -aq "$sign" expected || fail "the release's own transcript lacks $sign"
done
expect 1 '^$' grep -a ': status \(2\|[0-9][0-9]\+\)$' expected
for program in as_built old_headers new_headers; do
    transcript new_library "./$program" | diff -a expected - || fail "$program has changed"
done
