# A device reads each member where Vulkan's own header has it, on 64-bit and 32-bit hosts.
. "$(dirname "$0")/common.bash"
need_vulkan

python3 "$root/tests/programs/vulkan_members.py" "$vulkan/share/vulkan/registry/vk.xml" \
    "$root/src/gen/generated/vulkan.txt" >members.c
expect 0 '^[0-9]{3}$' grep -c _Static_assert members.c
flags=(-std=c11 -I"$root/include" -I"$root/src" -I.)
ln -s "$vulkan"/include/{vulkan,vk_video} .

read -r -a build_flags < <(sed -n 's/^CMAKE_C_FLAGS:STRING=//p' "$build/CMakeCache.txt")
cc "${flags[@]}" "${build_flags[@]}" -O0 members.c "$build/libspvwalk.a" -o members
expect 0 '^$' ./members

for host in i386-linux-gnu armv7-linux-gnueabihf i686-windows-msvc x86_64-windows-msvc; do
    clang --target=$host -ffreestanding -fsyntax-only "${flags[@]}" members.c
done
