# ThreadSanitizer finds no race in the layer while threads make pipelines on lavapipe.
. "$(dirname "$0")/common.bash"
need_vulkan

flags=(-g1 -fsanitize=thread -I"$root/include" -I"$root/src" -I"$vulkan/include")
library=(-L"$build" -Wl,-rpath,"$build" -lspvwalk)

cc "${flags[@]}" -shared -fPIC -fvisibility=hidden "$root"/src/layer/*.c "${library[@]}" \
    -o libVkLayer_spvwalk_check.so
cp "$build"/layer/*.json .
cc "${flags[@]}" -D_GNU_SOURCE -DVULKAN_FOLDER="\"$vulkan\"" -DLAYER_FOLDER="\"$work\"" \
    -I"$root/tests/support" -I"$root/tests/vulkan" \
    "$root"/tests/{programs/layer_threads,layer/workload,layer/shaders,vulkan/session,support/assemble}.c \
    "${library[@]}" "$vulkan/lib/libvulkan.so" -Wl,-rpath,"$vulkan/lib" -lcriterion -o threads

# The driver's own synchronization is not instrumented, so what it does is left out.
TSAN_OPTIONS=ignore_noninstrumented_modules=1 expect 0 '^$' ./threads
