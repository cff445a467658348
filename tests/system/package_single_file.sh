# The single .c and .h judge as the library does, and build for firmware without the full level.
. "$(dirname "$0")/common.bash"

python3 -B "$root/src/package/amalgamate.py" single
cp "$root/tests/package/consumer.c" single
cd single
flags=(-std=c11 -fno-strict-aliasing -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

gcc "${flags[@]}" -O2 -DSINGLE_FILE spvwalk.c consumer.c -o consumer
levels=('' grammar structure)
for level in 1 2; do
    for case in "$cases"/*.spv; do
        ./consumer $level "$case" || (($? == 1))
    done >verdicts
    expect 0 id-out-of-bounds cat verdicts
    diff verdicts <("$spvwalk" check --level "${levels[level]}" "$cases"/*.spv 2>&1 || true)
done
expect 1 'omitted-level: .* full level' ./consumer 3 "$cases/switch-64-bit-literals.spv"

clang "${flags[@]}" -fsyntax-only spvwalk.c
aarch64-linux-gnu-gcc "${flags[@]}" -fsyntax-only spvwalk.c
g++ -std=c++11 -fsyntax-only -x c++ spvwalk.h

arm-none-eabi-gcc "${flags[@]}" -Os -mcpu=cortex-m4 -mthumb -ffreestanding -ffunction-sections \
    -fdata-sections -c spvwalk.c
arm-none-eabi-nm -u spvwalk.o >undefined
expect 1 '^$' grep -vE ' (mem[a-z]+|strlen|__aeabi_[a-z0-9]+)$' undefined
arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -nostartfiles -Wl,--gc-sections,--entry=spvw_check \
    spvwalk.o -o firmware
arm-none-eabi-nm firmware >symbols
expect 0 spvw_structure_read cat symbols
expect 1 '^$' grep _name symbols
