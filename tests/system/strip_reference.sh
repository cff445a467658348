# spvwalk strip gives the bytes that spirv-opt --strip-debug gives, on the whole corpus. The
# bound alone may differ: spirv-opt lowers it to the highest id.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

compared=0
for module in "$corpus"/*/*.spv; do
    # spirv-opt 2026.2 crashes on the non-semantic debug information that these hold.
    [[ $module != *.debug.spv ]] || continue
    "$spvwalk" strip "$module" -o - >ours.spv
    spirv-opt --strip-debug --skip-validation "$module" -o theirs.spv
    cmp -n 12 ours.spv theirs.spv && cmp -i 16 ours.spv theirs.spv || fail "$module differs"
    ((++compared))
done
echo "$compared modules agree"

# With --non-semantic, no trace of that information is left.
for module in "$corpus"/glsl/*.debug.spv; do
    "$spvwalk" strip --non-semantic "$module" -o - >ours.spv
    ! grep -qaE 'NonSemantic|non_semantic|#version' ours.spv || fail "$module keeps some"
done

# Both flags remove what spirv-opt --strip-nonsemantic does.
spirv-as --target-env vulkan1.0 -o hints.spv - <<'ASM'
OpCapability Shader
OpExtension "SPV_GOOGLE_decorate_string"
OpExtension "SPV_GOOGLE_hlsl_functionality1"
OpExtension "SPV_GOOGLE_user_type"
OpMemoryModel Logical GLSL450
OpEntryPoint Vertex %main "main" %in
OpDecorateString %in UserSemantic "POSITION"
OpMemberDecorateString %block 0 UserSemantic "COUNT"
OpDecorate %in Location 0
OpDecorateString %data UserTypeGOOGLE "rwstructuredbuffer"
OpDecorateId %data CounterBuffer %counter
OpDecorate %block BufferBlock
OpMemberDecorate %block 0 Offset 0
%int = OpTypeInt 32 1
%block = OpTypeStruct %int
%to_block = OpTypePointer Uniform %block
%to_int = OpTypePointer Input %int
%in = OpVariable %to_int Input
%counter = OpVariable %to_block Uniform
%data = OpVariable %to_block Uniform
%void = OpTypeVoid
%type = OpTypeFunction %void
%main = OpFunction %void None %type
%start = OpLabel
OpReturn
OpFunctionEnd
ASM
"$spvwalk" strip --non-semantic --reflection hints.spv -o ours.spv
spirv-opt --strip-debug --strip-nonsemantic hints.spv -o theirs.spv
cmp ours.spv theirs.spv
! grep -qa GOOGLE ours.spv || fail "an extension was kept"
