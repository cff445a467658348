# Each public header compiles alone, and all do beside Khronos' headers, as C11 and as C++11.
. "$(dirname "$0")/common.bash"

flags=(-fsyntax-only -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Werror -I"$root/include")
khronos=(spirv/unified1/{spirv,GLSL.std.450,OpenCL.std}.h spirv-tools/libspirv.h)
mapfile -t headers < <(cd "$root/include" && printf '%s\n' spvwalk/*.h)

for header in "${headers[@]}"; do
    echo "#include <$header>" >"alone_$(basename "$header" .h).c"
done
printf '#include <%s>\n' "${khronos[@]}" "${headers[@]}" >khronos_first.c
printf '#include <%s>\n' "${headers[@]}" "${khronos[@]}" >khronos_last.c

for compiler in gcc clang; do
    for language in '-x c -std=c11' '-x c++ -std=c++11'; do
        $compiler $language "${flags[@]}" alone_*.c khronos_first.c
        $compiler $language "${flags[@]}" -DSPVW_ENABLE_PROVISIONAL khronos_last.c
    done
done
