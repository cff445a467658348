# The examples of docs/fuzzing.md build and work: the SPIRV-Cross harness replays modules, and the
# mutator grows valid modules from nothing under both libFuzzer and AFL++.
. "$(dirname "$0")/common.bash"

examples=$root/docs/examples/fuzzing
includes=(-I"$build/regenerated/include" -I"$root/include")
libraries=("$build/libspvwalk_mutate.a" "$build/libspvwalk.a")
good=$root/docs/examples/good.spv

clang -Wall -Wextra -Werror -fsanitize=fuzzer "${includes[@]}" -o cross \
    "$examples"/{spirv_cross,libfuzzer_mutator}.c "${libraries[@]}" \
    $(pkg-config --cflags --libs spirv-cross-c-shared)
SHOW_SOURCE=1 expect 0 '#version.*numthreads.*metal_stdlib' ./cross "$good"
SHOW_SOURCE=1 ./cross "$root/docs/examples/bad.spv" "$cases"/{empty-file,header-only,bitcast-to-bool}.spv \
    >source 2>log
[[ ! -s source ]] || fail "a bad module reached SPIRV-Cross"

# Faults of SPIRV-Cross are not ours, so the fuzzers drive one of our own targets.
target=("${includes[@]}" -I"$root/src" "$root/fuzz/fuzz_text.c" "${libraries[@]}")
clang -fsanitize=fuzzer "$examples/libfuzzer_mutator.c" "${target[@]}" -o with_libfuzzer
mkdir grown
./with_libfuzzer -seed=1 -runs=500 grown 2>log || fail "$(cat log)"
find grown -type f -size -20c -delete # libFuzzer's own first input
(($(ls grown | wc -l) >= 3)) || fail "libFuzzer kept too few outputs: $(cat log)"
expect 0 '^$' "$spvwalk" check grown/*

cc -Wall -Wextra -Werror -shared -fPIC "${includes[@]}" "$examples/afl_mutator.c" \
    "${libraries[@]}" -o afl_mutator.so
AFL_QUIET=1 afl-clang-fast -fsanitize=fuzzer "${target[@]}" -o with_afl
mkdir seeds && cp "$good" seeds
AFL_CUSTOM_MUTATOR_LIBRARY=./afl_mutator.so AFL_CUSTOM_MUTATOR_ONLY=1 AFL_DISABLE_TRIM=1 \
    AFL_NO_UI=1 AFL_NO_AFFINITY=1 AFL_SKIP_CPUFREQ=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1 \
    afl-fuzz -i seeds -o found -s 1 -E 2000 -t 5000 -x "$root/fuzz/generated/spirv.dict" \
    -- ./with_afl >log 2>&1 || fail "$(tail -n 30 log)"
(($(ls found/default/queue | wc -l) >= 3)) || fail "AFL++ kept too few outputs: $(tail -n 30 log)"
expect 0 '^$' "$spvwalk" check found/default/queue/id*
expect 0 '^$' ls found/default/crashes
