# The built libraries call nothing but mem* and strlen, and have no writable data. The exceptions
# are snprintf in one object of the printer, strtod in one of the assembler, and the cached answer
# about the CPU.
. "$(dirname "$0")/common.bash"

nm -A "$build"/libspvwalk*.a | grep " " >symbols
awk '$(NF-1) != "U" { print $NF }' symbols | sort -u >defined
awk '$(NF-1) == "U" { print $NF }' symbols | sort -u | comm -23 - defined >called
grep -q memset called
expect 0 $'^snprintf\nstrtod$' grep -vxE 'mem(cpy|move|set|cmp|chr)|strlen|_GLOBAL_OFFSET_TABLE_' called
[[ $(grep -c ' U snprintf$' symbols) == 1 ]] || fail "more than one object calls snprintf"
[[ $(grep -c ' U strtod$' symbols) == 1 ]] || fail "more than one object calls strtod"

objdump -t "$build"/libspvwalk*.a | awk '$3 == "O" && $4 ~ /^\.(t?bss|t?data)|COM/ && $4 !~ /rel\.ro/ { print $NF }' >writable
expect 0 '^(cached[.0-9]*)?$' cat writable

expect 1 '^$' grep -v '^spvw_' <(nm -g --defined-only "$build"/libspvwalk*.a | awk 'NF == 3 { print $3 }')

# spvw_read alone brings no names, messages or higher level, even without --gc-sections.
cat >reader.c <<'C'
#include <spvwalk/spvwalk.h>
int main(void) { return spvw_read(0, 0, 0, 0, 0, spvw_scratch_size(0, 0, SPVW_LEVEL_GRAMMAR), 0); }
C
cc -I"$root/include" reader.c "$build/libspvwalk.a" -o reader
expect 1 '^$' grep -acE 'OpLoad|out-of-bounds|spvw_(structure|check|features)' reader -l

# Only a call of the assembler brings any of it.
cat >everything_else.c <<'C'
#include <spvwalk/spvwalk.h>
int main(void)
{
    spvw_options options = {sizeof options, .target = spvw_target_find("vulkan1.3")};
    return spvw_check_with(0, 0, SPVW_LEVEL_FULL, &options, 0, 0, 0) + (int)spvw_error_format(0, 0, 0) +
           spvw_disassemble(0, 0, 0, 0, 0, 0, 0, 0, 0) + spvw_strip(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
}
C
cc -I"$root/include" everything_else.c "$build/libspvwalk.a" -o everything_else
expect 1 '^$' grep -wE 'spvw_(assemble|scan|keywords|ids_add|read_float)|strtod' <(nm everything_else)

# A caller who names a target but makes no device gets none of a device's rules.
expect 0 spvw_check_vk_device nm everything_else
expect 0 spvw_check_vk_atomic_type cat defined
grep -ohP '^bool \Kspvw_\w+' "$root"/src/client/vulkan/runtime/*.c |
    grep -vxFf <(grep -oP '^bool \Kspvw_\w+' "$root/src/client/vulkan/runtime/module_only.c") >of_devices
expect 1 '^$' grep -wFf of_devices <(nm everything_else)
