#!/usr/bin/env bash
# Every command reads a module that was saved as hexadecimal text.
. "$(dirname "$0")/common.bash"

module=$cases/switch-64-bit-literals.spv
"$spvwalk" dis "$module" >wanted.txt
"$spvwalk" info --json - <"$module" >wanted.json
"$spvwalk" strip "$module" -o wanted.spv

words() { od -An -v -tx4 --endian=little "$module" | sed -E 's/ ([0-9a-f]+)/0x\1,/g'; }
bytes() { od -An -v -tx1 "$module"; }

{ printf '\t// 1116.6.0\n' && words | sed 's/^/\t/; $s/,$//'; } >glslang.hex
words | sed '1s/^/{/; $s/,$/}/' >glslc.hex
{ printf ' #pragma once\nconst uint32_t x0[0x20] = {\n' && words && echo '};'; } >header.hex
{ echo 'namespace shaders { extern "C" {' && cat header.hex && echo '} }'; } >namespace.hex
{ echo 'std::array<uint32_t, 90> m = {{' && words && echo '}};'; } >array.hex
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' glslang.hex; } >windows.hex
{ echo '/*' && seq -f 'licence { 0x%g **' 1000 && echo '**/' && words | sed 's|$| // 0x1|'; } >comments.hex
words | tr -d '\n' | tr a-fx A-FX | sed -E 's/0X0*([^,]+),/0X\1u /g' >terse.hex
bytes >digits.hex
bytes | tr -d ' ' >packed.hex
{ echo 'unsigned char m[] = {' && bytes | sed -E 's/ (..)/0x\1, /g' && echo '}; int m_len = 8;'; } >bytes.hex
words | sed 's/,/UL,/; s/,$/llu,/' >suffixes.hex
{
    cat <<'C'
#if 0
; SPIR-V, for a 5" screen
%1 = OpString "shaders/*.hlsl"
OpSource HLSL 600 %1 "#ifndef A
float4 main() { return 0; } // \"
#endif
" ; # }
C
    seq -f '%%%g = OpUndef %%2 ; {' 60000
    printf '#endif\n\n' && cat bytes.hex
} >dxc.hex
{ printf '# if 0 // {\r\n#ifdef A\n#else\n"{1}\n#endif\n#elif 0\n{2}\n #else\n' && cat header.hex && echo '#endif'; } >nested.hex
{ echo '#if 0 || B' && cat header.hex && printf '#endif\n#if 0\nint b[] = {0x1};\n#endif'; } >after.hex

for listing in *.hex; do
    "$spvwalk" dis "$listing" | cmp - wanted.txt
    expect 0 '^$' "$spvwalk" check "$listing"
    "$spvwalk" info --json - <"$listing" | cmp - wanted.json
    "$spvwalk" strip "$listing" -o - | cmp - wanted.spv
    expect 0 '^$' "$spvwalk" check --level grammar --chunk 3 - <"$listing"
done

refused() {
    printf '0x07230203, 0x10000, 0x0, 0x1, 0x0,\n%b' "$1" | sed "1s/^/${3:-}/" >bad.txt
    for command in check dis; do
        expect 1 "^bad.txt: word 5: bad-hex-listing: line $2" "$spvwalk" "$command" bad.txt
    done
}

refused '0x1000g' '2 .*other than a hexadecimal number'
refused '\n\n65536\n' '4 .*lacks its 0x'
refused '0x100000000' '2 .*more than 8 digits'
refused '0x1ULLL' '2 .*other than a hexadecimal number'
refused '0x1L0' '2 .*other than a hexadecimal number'
refused '#if 0\n0x1' '3 .*inside #if 0'
refused '0x,' '2 .*no digit'
refused '/* 0x10000' '2 .*inside a comment'
refused '' '2 .*before the closing' '{'
refused '}; int b[] = {0x1}' '2 .*second array' '{'
expect 1 '"status": "invalid", "code": "bad-hex-listing"' "$spvwalk" check --json bad.txt

expect 1 'two digits' "$spvwalk" check - <<<'03 02 23 07 0 01'
expect 1 'too large' "$spvwalk" check - <<<'0x03 0x02 0x23 0x07 0x10000'
expect 1 'truncated-header' "$spvwalk" check - <<<'0x07230203'
expect 1 'bad-magic: .*column of addresses' "$spvwalk" check - <<<'00000000: 0302 2307'
expect 1 'bad-magic: .*column of addresses' "$spvwalk" check - <<<'0000000 0203 0723'
expect 1 'bad-magic: .*must start with the magic' "$spvwalk" check - <<<'words = (0x07230203,'
expect 1 'bad-magic' "$spvwalk" check - < <(yes)
