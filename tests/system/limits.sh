# Each of spirv-val's --max-* flags draws its line where spirv-val does.
. "$(dirname "$0")/common.bash"
need_reference

cat >all.comp <<'GLSL'
#version 450
struct A { int a, b, c, d; }; struct B { A a; };
layout(binding = 0) buffer C { B b; } data;
int first, second;
int add(int a, int b, int c) { return a + b + c; }
void main() {
    if (first > 0) if (second > 0) for (int i = 0; i < 2; i++)
        switch (i) { case 0: case 1: case 5: data.b.a.c = add(first, second, i); }
}
GLSL
glslang --quiet -V all.comp -o all.spv

flags=$(spirv-val --help | grep -oP -- '--max-[a-z-]+')
expect 0 max-struct-depth echo "$flags"
for flag in $flags; do
    least=1
    # 2026.2 lists one flag with a hyphen, but takes it only with an underscore.
    until spirv-val "${flag/struct-depth/struct_depth}" $least all.spv 2>/dev/null; do ((++least < 200)); done
    expect 0 '^$' "$spvwalk" check "$flag" $least all.spv
    expect 1 " $((least - 1))( |\$)" "$spvwalk" check "$flag" $((least - 1)) all.spv
    expect 0 '^$' "$spvwalk" check "$flag" 4294967295 all.spv
    expect 2 "a limit is a number .* not '0'" "$spvwalk" check "$flag" 0 all.spv
done
expect 0 '^$' "$spvwalk" check --max-work 1 all.spv
expect 2 'a limit is a number' "$spvwalk" check --max-work 4294967296 all.spv
