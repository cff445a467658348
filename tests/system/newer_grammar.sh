# The library builds from newer headers with no edit, keeps all that is released, and reads what is new.
. "$(dirname "$0")/common.bash"
need_shared

# Builds from these headers into `next`. The assembler is compiled with the committed ones, so it
# works only if their numbers still hold.
build_from() {
    # Without --carry-released, this fails if a released name, number or signature would change.
    python3 -B "$root/src/gen/generate.py" --out strict "$1"
    cmake -S "$root" -B next -G Ninja -DSPVWALK_REGENERATE_FROM="$1" -DSPVWALK_WERROR=ON \
        -DCMAKE_C_FLAGS_RELEASE=-O0 >/dev/null
    cmake --build next >log || fail "$(cat log)"
    cc -D_GNU_SOURCE -I"$root/include" -I"$root/tests/support" -o assemble \
        "$root"/tests/{programs/assemble_text.c,support/assemble.c} next/libspvwalk.a -lm
}

# judge STATUS PATTERN HEAD GLOBALS [BODY [ANNOTATIONS]]: the full level's verdict on such a shader.
judge() {
    ./assemble ".version 1.3 OpCapability Shader $3 OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main \"main\" OpExecutionMode %main LocalSize 1 1 1 ${6:-}
        %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0
        %zero = OpConstant %uint 0 %two = OpConstant %uint 2 $4
        %main = OpFunction %void None %fn %entry = OpLabel ${5:-} OpReturn OpFunctionEnd
        %later = OpFunction %void None %fn %start = OpLabel OpReturn OpFunctionEnd" >m.spv
    expect "$1" "$2" next/spvwalk check --level full m.spv
}

headers=$(realpath "$root/../shared/next-headers/include")
build_from "$headers"
for folder in "$corpus" "$corpus/../samples"; do
    mapfile -t modules < <(find "$folder" -name '*.spv')
    expect 0 '^$' next/spvwalk check --level full "${modules[@]}"
done

small='OpCapability Float4EXT OpCapability Float6EXT OpCapability Float8UnsignedE8M0EXT
    OpCapability MXInt8EXT OpCapability BitcastExtractEXT
    OpExtension "SPV_EXT_float8" OpExtension "SPV_EXT_ocp_microscaling_types"'
for type in '4 Float4E2M1EXT' '6 Float6E2M3EXT' '6 Float6E3M2EXT' '8 Float8UnsignedE8M0EXT' '8 MXInt8EXT'; do
    judge 0 '^$' "$small" "%f = OpTypeFloat $type %c = OpConstant %f !11" '%x = OpBitcastExtractEXT %f %two %zero'
    expect 0 "OpConstant %fp${type% *} 0xb" next/spvwalk dis m.spv
    judge 1 "has ${type% *} bits" "$small" "%f = OpTypeFloat 16 ${type#* }"
done
judge 1 missing-capability '' '%f = OpTypeFloat 4 Float4E2M1EXT'

gather='%float = OpTypeFloat 32 %v2 = OpTypeVector %float 2 %v4 = OpTypeVector %float 4
    %image = OpTypeImage %float 2D 0 0 0 1 Unknown %sampled = OpTypeSampledImage %image
    %pointer = OpTypePointer UniformConstant %sampled %texture = OpVariable %pointer UniformConstant
    %at = OpConstantNull %v2'
judge 0 '^$' 'OpCapability ImageGatherLinearQCOM OpExtension "SPV_QCOM_image_processing3"' "$gather" \
    '%t = OpLoad %sampled %texture %x = OpImageGatherQCOM %v4 %t %at %zero %zero'
judge 0 '^$' 'OpCapability RayTracingOpacityMicromapExecutionModeKHR OpExtension "SPV_KHR_opacity_micromap"' \
    '%bool = OpTypeBool %true = OpConstantTrue %bool' '' 'OpExecutionModeId %main OpacityMicromapIdKHR %true'
weak='OpDecorate %shared LinkageAttributes "shared" WeakAMD'
shared='%pointer = OpTypePointer Private %uint %shared = OpVariable %pointer Private'
judge 0 '^$' 'OpCapability WeakLinkageAMD OpExtension "SPV_AMD_weak_linkage"' "$shared" '' "$weak"
judge 1 missing-capability 'OpCapability Linkage' "$shared" '' "$weak"

import='%set = OpExtInstImport "Arm.ExperimentalMLOperations.1"'
judge 0 '^$' "$import" '' '%x = OpExtInst %uint %set CALL 9999 %two'
judge 1 missing-operand "$import" '' '%x = OpExtInst %uint %set !0'
import='OpExtension "SPV_KHR_non_semantic_info" %set = OpExtInstImport "NonSemantic.Graph.DebugInfo.1"'
judge 1 "DebugTensor's Name" "$import" '%x = OpExtInst %void %set !3 %two'

# Those headers have no new mask, type, constant or annotation, so these add some.
cp -r --no-preserve=mode "$headers" invented
python3 -B "$root/tests/programs/invent_grammar.py" invented/spirv/unified1
build_from "$work/invented"

paint='%paint = OpTypePaintEXT Blue %red = OpConstantPaintEXT %paint Red|Blue'
judge 0 '^$' '%set = OpExtInstImport "Acme.HDBrushes.2"' "$paint" \
    'OpPaintWithEXT %later OpHitObjectIsPaintedEXT %red OpMemoryBarrier %two %zero Red
     %x = OpExtInst %uint %set Stroke Red|Blue %red' 'OpDecoratePaintEXT %red'
judge 1 unknown-enumerant '' '%paint = OpTypePaintEXT !3'
for text in '%other = OpTypePaintEXT Red' '%other = OpConstantPaintEXT %paint Red' 'OpDecoratePaintEXT %red'; do
    judge 1 'misplaced|order' '' "$paint" "$text"
done
for width in 3 16 48; do
    judge 0 '^$' '' "%f = OpTypeFloat $width OddEXT"
done
cc -Werror -fsyntax-only -Inext/regenerated/include -I"$root/include" -xc - <<'END'
#include <spvwalk/writers.h>
void both_forms(spvw_writer *writer)
{
    spvw_write_op_memory_barrier(writer, 1, 2);
    spvw_write_op_memory_barrier_v2(writer, 1, 2, SPVW_MASK(SPVW_TINTS_RED));
}
END

# Recording fixes the new numbers and forms: a second run then writes the same, with nothing to guess.
mkdir -p copy/src
cp -r "$root"/src/{gen,rules} copy/src
python3 -B copy/src/gen/generate.py --record invented
expect 0 '^$' python3 -B copy/src/gen/generate.py --check invented
diff -r {copy,strict}/include
