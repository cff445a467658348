# Builds the user's program in this folder by each route, away from the checkout, and runs it.
cp -r "$root/tests/package" user

expect_verdicts() {
    expect 0 '^$' "$1" 3 "$cases/switch-64-bit-literals.spv"
    expect 1 ': id-out-of-bounds: Op' "$1" 3 "$cases/result-id-equals-bound.spv"
}

# by_cmake FOLDER OPTION...
by_cmake() {
    cmake -S user -B "$1" -G Ninja "${@:2}" >/dev/null
    cmake --build "$1" -- --quiet
    expect_verdicts "$1/consumer"
}

# by_pkg_config PREFIX
by_pkg_config() {
    local -x PKG_CONFIG_LIBDIR
    PKG_CONFIG_LIBDIR=$(dirname "$(find "$1" -name spvwalk.pc)")
    cc ${CFLAGS:-} user/consumer.c $(pkg-config --cflags --libs 'spvwalk >= 1.0') -o by_pkg_config \
        -Wl,-rpath,"$(pkg-config --variable=libdir spvwalk)"
    expect_verdicts ./by_pkg_config
}
