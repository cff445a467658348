# The library and the program compile for Windows, and set their standard streams to binary.
. "$(dirname "$0")/common.bash"

cmake -S "$root" -B . -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
    -DCMAKE_C_FLAGS_RELEASE=-O0 -DBUILD_SHARED_LIBS=ON -DSPVWALK_WERROR=ON >/dev/null
cmake --build . >log || fail "$(cat log)"
x86_64-w64-mingw32-objdump -p spvwalk.exe >imports
grep -q spvw_check imports
grep -q _setmode imports
