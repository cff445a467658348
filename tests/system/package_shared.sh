# A shared build has versioned sonames, exports just what the headers declare, and can be moved.
# It is built for size, so that gcc's warnings at -Os are seen too.
. "$(dirname "$0")/common.bash"
. "$root/tests/package/routes.bash"

cmake -S "$root" -B shared -G Ninja -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DBUILD_SHARED_LIBS=ON -DSPVWALK_WERROR=ON -DCMAKE_INSTALL_LIBDIR=lib/deeper >/dev/null
cmake --build shared -- --quiet
cmake --install shared --prefix "$work/installed" >/dev/null
rm -r shared
mv installed moved

for library in moved/lib/deeper/*.so; do
    expect 0 "SONAME +$(basename "$library").1"$'\n' objdump -p "$library"
    nm -D --defined-only --format=just-symbols "$library"
done | sort >exported
cat "$root"/include/spvwalk/*.h | tr '\n' ' ' |
    grep -oP '(?<!define )SPVW_API [^(;]*\b\Kspvw_\w+(?=\()' | sort | diff - exported
readelf -rW moved/lib/deeper/libspvwalk.so >relocations
expect 1 '^$' grep spvw_ relocations

moved/bin/spvwalk check "$cases/switch-64-bit-literals.spv"
by_cmake by_cmake -Dspvwalk_DIR="$work/moved/lib/deeper/cmake/spvwalk"
by_pkg_config "$work/moved"
expect 0 'NEEDED +libspvwalk.so.1' objdump -p consumer
