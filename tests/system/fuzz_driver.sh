# The Vulkan harness of docs/fuzzing.md compiles every stage on lavapipe, with calls that Khronos'
# layer accepts, and then runs briefly under libFuzzer.
. "$(dirname "$0")/common.bash"
need_reference
need_vulkan

examples=$root/docs/examples/fuzzing
clang -Wall -Wextra -Werror -fsanitize=fuzzer -I"$build/regenerated/include" -I"$root/include" \
    -isystem "$vulkan/include" "$examples"/vulkan/*.c "$examples/libfuzzer_mutator.c" \
    "$build"/libspvwalk{_mutate,}.a -L"$vulkan/lib" -Wl,-rpath,"$vulkan/lib" -lvulkan -o target
VK_DRIVER_FILES=$(echo "$vulkan"/share/vulkan/icd.d/lvp_icd*.json)
export VK_DRIVER_FILES MESA_SHADER_CACHE_DISABLE=true NODEVICE_SELECT=1 XDG_RUNTIME_DIR=$work

"$root/tests/shaders/compile" seeds widths.comp control_flow.frag narrow_storage.vert \
    patches.tes{c,e} meshlet.{task,mesh} trace.r{gen,ahit,int,call}
# compile STAGE SOURCE: for a stage whose shader there needs more than the harness enables.
compile() {
    printf '#version 460\n%b' "$2" | glslang --quiet --target-env vulkan1.3 --stdin -S "$1" -o "seeds/$1.spv"
}
compile geom 'layout(points) in; layout(points, max_vertices = 1) out; void main() { EmitVertex(); }'
compile comp 'layout(push_constant) uniform P { int unused, n; }; shared int s; void main() { s = n; }'
for stage in rchit rmiss; do
    compile $stage '#extension GL_EXT_ray_tracing : require\nrayPayloadInEXT float f; void main() { f *= 3; }'
done
VK_LAYER_PATH=$vulkan/share/vulkan/explicit_layer.d VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation \
    VK_LOADER_DEBUG=layer SHOW_STAGES=1 ./target seeds/* >stages 2>log || fail "$(tail -n 30 log)"
expect 0 VK_LAYER_KHRONOS_validation grep 'Inserted device layer' log
expect 1 '^$' grep -v -E '^(compiled|refused) ' stages
expect 0 '^14$' bash -c 'grep ^compiled stages | sort -u | wc -l'
SHOW_STAGES=1 expect 0 'refused' ./target "$root/docs/examples/bad.spv"

# A crash of the driver is a finding, and no failure of ours, so long as the module is valid.
mkdir corpus findings
./target -seed=1 -runs=1000 -max_len=16384 -artifact_prefix=findings/ corpus seeds 2>log ||
    [[ -n $(ls findings) ]] || fail "$(tail -n 30 log)"
[[ $(ls corpus | wc -l) -ge 30 || -n $(ls findings) ]] ||
    fail "libFuzzer kept too few mutants: $(tail -n 30 log)"
find corpus findings -type f -size +19c -print0 |
    xargs -0 -n 1 spirv-val --target-env vulkan1.3 --scalar-block-layout
