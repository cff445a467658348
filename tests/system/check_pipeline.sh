# spvwalk check --entry, --stage, --spec and --spec-defaults.
. "$(dirname "$0")/common.bash"
need_reference

# Each constant but the first leads to a length that is 0 only if it has one value.
spirv-as --target-env spv1.3 -o m.spv - <<'END'
OpCapability Kernel OpCapability Addresses OpCapability Int8 OpCapability Int16 OpCapability Int64
OpCapability Float16 OpCapability Float64
OpMemoryModel Physical32 OpenCL
OpEntryPoint Kernel %main "main"
OpDecorate %n SpecId 0 OpDecorate %b SpecId 1 OpDecorate %h SpecId 2 OpDecorate %f SpecId 3
OpDecorate %d SpecId 4 OpDecorate %l SpecId 5
%void = OpTypeVoid %type = OpTypeFunction %void %bool = OpTypeBool
%u8 = OpTypeInt 8 0 %u16 = OpTypeInt 16 0 %u32 = OpTypeInt 32 0 %u64 = OpTypeInt 64 0
%f16 = OpTypeFloat 16 %f32 = OpTypeFloat 32 %f64 = OpTypeFloat 64
%n = OpSpecConstant %u8 1 %a0 = OpTypeArray %u8 %n
%b = OpSpecConstantFalse %bool %zero = OpConstant %u8 0
%l1 = OpSpecConstantOp %u8 Select %b %zero %n %a1 = OpTypeArray %u8 %l1
%h = OpSpecConstant %f16 0 %h1 = OpSpecConstantOp %u16 Bitcast %h %h2 = OpConstant %u16 0xAE66
%l2 = OpSpecConstantOp %u16 ISub %h1 %h2 %a2 = OpTypeArray %u8 %l2
%f = OpSpecConstant %f32 1 %l3 = OpSpecConstantOp %u32 ConvertFToU %f %a3 = OpTypeArray %u8 %l3
%d = OpSpecConstant %f64 1 %l4 = OpSpecConstantOp %u32 ConvertFToU %d %a4 = OpTypeArray %u8 %l4
%l = OpSpecConstant %u64 0 %l5 = OpSpecConstantOp %u64 Not %l %a5 = OpTypeArray %u8 %l5
%main = OpFunction %void None %type %entry = OpLabel OpReturn OpFunctionEnd
END

for spec in 0=255 0=0xfF 1=false 1=0 2=-0.1001 2=65519 2=inf 2=nan 3=1 3=0x1p3 4=1e9 5=18446744073709551614; do
    expect 0 '^$' "$spvwalk" check --entry main --spec $spec m.spv
done
for spec in 0=0 0=-0 1=true 2=-0.1 3=0.99 4=0.999999999999 5=18446744073709551615 5=0xFFFFFFFFFFFFFFFF; do
    expect 1 'operand-value: .* less than 1' "$spvwalk" check --spec $spec m.spv
done
expect 1 'undefined-constant' "$spvwalk" check --spec 3=-1 m.spv
expect 0 '^$' "$spvwalk" check --spec 0=0 --spec 0=1 m.spv

for spec in 0=256 0=-1 0=1.5 0= 0=0x 0=1x; do
    expect 2 'takes an integer from 0 to 255' "$spvwalk" check --spec $spec m.spv
done
expect 2 'takes true or false' "$spvwalk" check --spec 1=2 m.spv
for spec in 2=65520 3=1e39 4=1e309 3=one; do
    expect 2 'fits a float of' "$spvwalk" check --spec $spec m.spv
done
expect 2 'to 18446744073709551615' "$spvwalk" check --spec 5=18446744073709551616 m.spv
for spec in 3 =3 x=3 -1=3 4294967296=3; do
    expect 2 'takes a SpecId and a value' "$spvwalk" check --spec=$spec m.spv
done
expect 0 '^m.spv: warning: no constant has the SpecId 9' "$spvwalk" check --spec 9=x m.spv
expect 2 'no entry point named "other"' "$spvwalk" check --entry other m.spv
expect 2 '"status": "bad-argument".*"code": "unknown-entry-point"' "$spvwalk" check --json --entry other m.spv
expect 2 'need --level full' "$spvwalk" check --level structure --spec-defaults m.spv
expect 2 '--stage takes' "$spvwalk" check --stage vertex m.spv

# Signed integers, data, and two entry points of one name.
spirv-as --target-env spv1.3 -o two.spv - <<'END'
OpCapability Shader OpCapability Int8 OpCapability ConstantDataKHR OpExtension "SPV_KHR_constant_data"
OpMemoryModel Logical GLSL450
OpEntryPoint Vertex %vertex "main" OpEntryPoint GLCompute %compute "main"
OpDecorate %n SpecId 0 OpDecorate %count SpecId 1 OpDecorate %data SpecId 2
%void = OpTypeVoid %type = OpTypeFunction %void %int = OpTypeInt 32 1 %char = OpTypeInt 8 1
%n = OpSpecConstant %int -1 %array = OpTypeArray %int %n
%count = OpSpecConstant %int 4 %chars = OpTypeArray %char %count
%data = OpSpecConstantDataKHR %chars 0x01010101
%third = OpSpecConstantOp %char CompositeExtract %data 2 %sized = OpTypeArray %int %third
%vertex = OpFunction %void None %type %first = OpLabel OpReturn OpFunctionEnd
%compute = OpFunction %void None %type %second = OpLabel %value = OpUndef %array OpReturn OpFunctionEnd
END

expect 0 '^$' "$spvwalk" check two.spv
expect 1 'less than 1' "$spvwalk" check --spec-defaults two.spv
expect 1 'less than 1' "$spvwalk" check --entry main two.spv
expect 0 '^$' "$spvwalk" check --entry main --stage vert two.spv
expect 2 'named "main" among the stages' "$spvwalk" check --entry main --stage frag two.spv
expect 0 '^$' "$spvwalk" check --spec 0=2147483647 two.spv
for value in -2147483648 0xFFFFFFFF; do
    expect 1 'less than 1' "$spvwalk" check --spec 0=$value two.spv
done
for value in 2147483648 -2147483649 -0xFFFFFFFF; do
    expect 2 'from -2147483648 to 2147483647' "$spvwalk" check --spec 0=$value two.spv
done
expect 0 '^$' "$spvwalk" check --spec 0=1 --spec 1=6 --spec 2=0,-128,127,0,0,0 two.spv
expect 1 'less than 1' "$spvwalk" check --spec 0=1 --spec 2=1,1,-1,1 two.spv
expect 2 'has 6 bytes, but its OpSpecConstantDataKHR takes 4' "$spvwalk" check --spec 2=1,1,1,1,1,1 two.spv
expect 2 'a list with commas, each an integer from -128 to 127' "$spvwalk" check --spec 2=1,,1,1 two.spv
