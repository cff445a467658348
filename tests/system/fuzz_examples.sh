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

# A planted crash is minimised to a valid module that still has its cause.
cat >planted.c <<'C'
#include <spvwalk/spvwalk.h>
#include <stdlib.h>
static spvw_flow crash(void *user, const spvw_inst *inst)
{
    return inst->opcode == SPVW_OP_I_MUL ? abort(), SPVW_STOP : SPVW_CONTINUE;
}
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char scratch[1 << 16];
    const spvw_visitor visitor = {sizeof visitor, NULL, NULL, crash};
    return spvw_read(data, size, NULL, &visitor, scratch, sizeof scratch, NULL) == SPVW_OK ? 0 : -1;
}
C
clang -fsanitize=fuzzer "${includes[@]}" planted.c "$examples/libfuzzer_mutator.c" "${libraries[@]}" -o planted
./planted -minimize_crash=1 -runs=2000 -symbolize=0 -exact_artifact_path=small.spv "$good" >log 2>&1 || fail "$(tail log)"
expect 0 '^$' "$spvwalk" check small.spv
expect 0 OpIMul "$spvwalk" dis small.spv
(($(stat -c %s small.spv) < 200)) || fail "it is not small: $("$spvwalk" dis small.spv)"

cc -Wall -Wextra -Werror -shared -fPIC "${includes[@]}" "$examples/afl_mutator.c" \
    "${libraries[@]}" -o afl_mutator.so
AFL_QUIET=1 afl-clang-fast -fsanitize=fuzzer "${target[@]}" -o with_afl
# A seed over 64 KiB is trimmed and mutated.
{ "$spvwalk" dis --raw-id "$good" | sed '/OpSource/,$d'; printf 'OpName %%1 "%01000d"\n' {1..70}
  "$spvwalk" dis --raw-id "$good" | sed '1,/OpSource/d'; } >large.spvasm
mkdir seeds && spirv-as --target-env spv1.0 large.spvasm -o seeds/large.spv
AFL_CUSTOM_MUTATOR_LIBRARY=./afl_mutator.so AFL_CUSTOM_MUTATOR_ONLY=1 \
    AFL_NO_UI=1 AFL_NO_AFFINITY=1 AFL_SKIP_CPUFREQ=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1 \
    afl-fuzz -i seeds -o found -s 1 -E 600 -t 5000 -x "$root/fuzz/generated/spirv.dict" \
    -- ./with_afl >log 2>&1 || fail "$(tail -n 30 log)"
(($(ls found/default/queue | wc -l) >= 3)) || fail "AFL++ kept too few outputs: $(tail -n 30 log)"
expect 0 '^$' "$spvwalk" check found/default/queue/id*
expect 0 'src:000000' find found/default/queue -name 'id*' -size +32k
(($(stat -c %s found/default/queue/id:000000*) < $(stat -c %s seeds/large.spv))) || fail "nothing was trimmed"
expect 0 '^$' ls found/default/crashes
