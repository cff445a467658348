# The example that writes a compute shader builds as C11 and C++11, and its module is valid.
. "$(dirname "$0")/common.bash"
need_reference

flags=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -I"$root/include"
    -include spvwalk/decoders.h)
example=$root/docs/examples/compute_shader.c
cc -std=c11 "${flags[@]}" -c "$example" -o c.o
c++ -std=c++11 "${flags[@]}" -x c++ -c "$example" -o cpp.o

# Only the writers that it calls are in the object, even without optimisation.
expect 0 '^1$' grep -cE 'spvw_(write_op_(load|kill)|decode_op_load)$' <(nm c.o)

read -r -a build_flags < <(sed -n 's/^CMAKE_C_FLAGS:STRING=//p' "$build/CMakeCache.txt")
for language in c cpp; do
    c++ "${build_flags[@]}" $language.o -L"$build" -Wl,-rpath,"$build" -lspvwalk -o example
    ./example $language.spv
done
cmp c.spv cpp.spv
spirv-val --target-env vulkan1.1 c.spv
"$spvwalk" check c.spv
