# Builds the user's programs in this folder by each route, away from the checkout, and runs them.
cp -r "$root/tests/package" user
cp "$root/docs/examples/good.spv" user/shader.spv

run_programs_in() {
    "$1/fuzzer" >mutant.spv
    expect 0 '^$' "$1/consumer" 3 mutant.spv
    expect 1 ': id-out-of-bounds: Op' "$1/consumer" 3 "$cases/result-id-equals-bound.spv"
}

# by_cmake FOLDER OPTION...
by_cmake() {
    cmake -S user -B "$1" -G Ninja "${@:2}" >/dev/null
    cmake --build "$1" -- --quiet
    run_programs_in "$1"
}

# by_pkg_config PREFIX
by_pkg_config() {
    local -x PKG_CONFIG_LIBDIR
    PKG_CONFIG_LIBDIR=$(dirname "$(find "$1" -name spvwalk.pc)")
    local flags=(${CFLAGS:-} -Wl,--as-needed,-rpath,"$(pkg-config --variable=libdir spvwalk)")

    cc "${flags[@]}" user/consumer.c $(pkg-config --cflags --libs 'spvwalk >= 1.0') -o consumer
    cc "${flags[@]}" user/fuzzer.c $(pkg-config --cflags --libs spvwalk_mutate) -o fuzzer
    run_programs_in .
}
