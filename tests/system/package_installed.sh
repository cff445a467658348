# An installed tree that has been moved, and a CPack archive, serve find_package and pkg-config.
. "$(dirname "$0")/common.bash"
. "$root/tests/package/routes.bash"

# The archive needs python3.
CFLAGS=$(sed -n 's/^CMAKE_C_FLAGS:STRING=//p' "$build/CMakeCache.txt")
export CFLAGS

cmake --install "$build" --prefix "$work/installed" >/dev/null
mv installed moved
cpack --config "$build/CPackConfig.cmake" -B "$work/packed" >/dev/null
tar -xzf packed/spvwalk-*.tar.gz
cc -DSINGLE_FILE -DSPVW_WHOLE=0 -I spvwalk-*/share/spvwalk/drop-in spvwalk-*/share/spvwalk/drop-in/spvwalk.c \
    user/consumer.c -o dropped_in
./dropped_in 2 "$cases/switch-64-bit-literals.spv"

# A checkout at /spvwalk is no leak inside another name, as in include/spvwalk or /spvwalk-targets.
build_paths="((?<!\w)|(?<!\w)-\w+)\Q$root\E(?![\w-])|\Q$build\E|\Q$work\E"

for prefix in "$work/moved" "$work"/spvwalk-*; do
    diff -r "$root/include" "$prefix/include"
    expect 1 '^$' grep -rlIP "$build_paths" "$prefix"
    by_cmake "by_cmake_$(basename "$prefix")" -DCMAKE_PREFIX_PATH="$prefix"
    by_pkg_config "$prefix"
    "$prefix/bin/spvwalk" check "$cases/switch-64-bit-literals.spv"
    test -f "$prefix/share/man/man1/spvwalk.1"
done

# The static library reaches its own tables directly, and a driver that holds it exports none of it.
readelf -rW moved/lib*/libspvwalk.a >relocations
expect 1 '^$' grep 'GOT.* spvw_' relocations
nm -D by_cmake_moved/libdriver.so >exported
expect 1 '^$' grep spvw_ exported
