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
