# Each level keeps within its flash and its stack on a Cortex-M4.
. "$(dirname "$0")/common.bash"

# Each target must accept some module, even with no corpus.
mkdir least
body='%void = OpTypeVoid %type = OpTypeFunction %void
    %main = OpFunction %void None %type %entry = OpLabel OpReturn OpFunctionEnd'
"$spvwalk" as --target-env spv1.0 - -o least/shader.spv <<<"OpCapability Shader OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main \"main\" OpExecutionMode %main LocalSize 1 1 1 $body"
"$spvwalk" as --target-env spv1.0 - -o least/kernel.spv <<<"OpCapability Kernel OpCapability Addresses
    OpMemoryModel Physical32 OpenCL OpEntryPoint Kernel %main \"main\" $body"

folders=(least)
[[ ! -d $corpus ]] || folders+=("$corpus")
python3 -B "$root/bench/embedded/budgets.py" --budgets-only "${folders[@]}"
