# FetchContent gives a parent the libraries and changes nothing else. clang has no warning on them.
. "$(dirname "$0")/common.bash"
. "$root/tests/package/routes.bash"

# The files as they stand, committed or not.
git init -q -b main repository
cp -r "$root"/{CMakeLists.txt,include,src,tests} repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test commit -qm Test

by_cmake parent -DREPOSITORY="file://$work/repository" -DCMAKE_C_COMPILER=clang \
    -DSPVWALK_WERROR=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON

expect 0 'Total Tests: 0' ctest --test-dir parent --show-only
expect 0 '^CMAKE_BUILD_TYPE:STRING=$' grep -E '^(CMAKE_BUILD_TYPE|CPACK_|BUILD_)' parent/CMakeCache.txt
expect 0 'clang +-I[^ ]+/spvwalk-src/include +-o ' grep 'command.*/consumer.dir/' parent/compile_commands.json
expect 0 '^$' find parent -type f -name spvwalk
cmake --install parent --prefix "$work/installed" >/dev/null
test ! -e installed
expect 0 'Checking shader.spv' cmake --build parent --target shaders

# clang warns before it optimises, so a parse finds what -Os and the program would add.
cmake -S "$root" -B small -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DSPVWALK_WERROR=ON >/dev/null
ninja -C small -t commands | grep -e ' -c ' | sed 's/ -MD .* -c / -fsyntax-only /' >parse.sh
expect 0 'cli/main.c' cat parse.sh
bash -e parse.sh
