# spvwalk as, and listings in the place of modules.
. "$(dirname "$0")/common.bash"

good=$root/docs/examples/good.spv
"$spvwalk" dis --raw-id "$good" -o good.spvasm
"$spvwalk" as --preserve-numeric-ids - -o - <good.spvasm | cmp -i 20 - "$good"
expect 2 'needs -o OUT' "$spvwalk" as good.spvasm
expect 2 'cannot read' "$spvwalk" as absent.spvasm -o out.spv
expect 2 'vulkan1.3' "$spvwalk" as --target-env vulcan good.spvasm -o out.spv
expect 1 'binary module, not a listing' "$spvwalk" as "$good" -o out.spv
expect 1 'limit of 99 bytes' "$spvwalk" as --max-size 99 good.spvasm -o out.spv
expect 1 'is empty' "$spvwalk" as /dev/zero -o out.spv
[[ ! -e out.spv ]]

echo kept >out.spv
printf 'OpNop\nOpCapability Shdaer\n' >bad.spvasm
mistake='^bad.spvasm: word 6: unknown-name: line 2, column 14: .*Shdaer.*did you mean Shader\?$'
expect 1 "$mistake" "$spvwalk" as bad.spvasm -o out.spv
expect 0 '^kept$' cat out.spv

cp good.spvasm good.txt
for command in check 'check --level grammar' dis info needs 'strip -o out.spv'; do
    "$spvwalk" $command good.spvasm >/dev/null
    expect 1 "$mistake" "$spvwalk" $command bad.spvasm
    expect 1 'bad-magic: this is SPIR-V assembly text' "$spvwalk" $command good.txt
done
"$spvwalk" reduce -q good.spvasm -o out.spv -- true
"$spvwalk" check out.spv

for command in dis info 'strip -o out.spv'; do
    expect 1 'module-too-large' "$spvwalk" $command --max-size 99 "$good"
    expect 1 'bound-too-large' "$spvwalk" $command --max-bound 9 "$good"
done

# A check's error has the place of its operand. With no version of its own, a listing has the target's.
cat >wrong.spvasm <<'END'
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
%void = OpTypeVoid
%function = OpTypeFunction %void
%main = OpFunction %void None %function
%start = OpLabel
OpStore %nowhere %main
OpReturn
OpFunctionEnd
END
expect 1 ': line 9, column 9: .*%5.* \(%5 is %nowhere\)$' "$spvwalk" check --target-env vulkan1.0 wrong.spvasm
expect 1 '^wrong.spvasm:9:9: error: ' "$spvwalk" check --error-format gcc wrong.spvasm
expect 1 '"source_file": "wrong.spvasm", "source_line": 9' "$spvwalk" check --json wrong.spvasm
expect 1 '9 \| OpStore %nowhere %main.*in the listing, .*%1 is %main' "$spvwalk" check --full-report wrong.spvasm
tr '\n' '\r' <wrong.spvasm >returns.spvasm
expect 1 '9 \| OpStore %nowhere %main' "$spvwalk" check --full-report returns.spvasm
sed -i 's/%nowhere/%2/' wrong.spvasm
expect 1 '%2[^(]*$' "$spvwalk" check wrong.spvasm
expect 1 'in the listing, .*%1 is %main' "$spvwalk" check --full-report wrong.spvasm
