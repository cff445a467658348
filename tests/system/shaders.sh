# The shaders in tests/shaders pass, as glslang writes them and after spirv-opt -O.
. "$(dirname "$0")/common.bash"
need_reference

"$root/tests/shaders/compile" shaders
expect 0 '^$' "$spvwalk" check shaders/*.spv
