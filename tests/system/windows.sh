# The DLLs and the program build with MinGW and, under wine, do what they do on Linux.
. "$(dirname "$0")/common.bash"

wine=$(command -v wine64 || command -v wine)
wineserver=$(command -v wineserver64 || command -v wineserver)

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
export LC_ALL=C.UTF-8
unset DISPLAY
mkdir prefix
"$wineserver" --persistent=300
trap '"$wineserver" --kill; "$wineserver" --wait; rm -rf "$work"' EXIT
"$wine" wineboot --init >boot.log 2>&1 &
booting=$!

cc=x86_64-w64-mingw32-gcc
cmake -S "$root" -B bin -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$cc \
    -DCMAKE_C_FLAGS_RELEASE=-O0 -DBUILD_SHARED_LIBS=ON -DSPVWALK_WERROR=ON >/dev/null
cmake --build bin >log || fail "$(cat log)"
$cc "$root/tests/programs/windows_command.c" bin/src/CMakeFiles/spvwalk_program.dir/cli/windows.rc.res -o command.exe
wait $booting || fail "$(cat boot.log)"
windows() { "$wine" bin/spvwalk.exe "$@"; }

# same ARGUMENT...: both programs write the same bytes, and exit alike.
same() {
    local wanted=0 got=0
    "$spvwalk" "$@" >wanted 2>wanted.errors <good.spv || wanted=$?
    windows "$@" >got 2>got.errors <good.spv || got=$?
    [[ $wanted == "$got" && (-s wanted || -s wanted.errors) ]] || fail "$*: status $got, not $wanted"
    diff -a wanted got && diff -a wanted.errors got.errors || fail "$* differs"
}

cp "$root"/docs/examples/{good,bad}.spv .
cp -r "$cases" cases
for options in '--level grammar' '--level structure --chunk 7' --all-errors '--target-env opencl2.2' \
    '--target-env vulkan1.3 --strict --full-report'; do
    same check --json $options good.spv bad.spv missing.spv cases/*.spv
done
if [[ -d $corpus ]]; then
    ln -s "$corpus"/glsl shaders
    (($(find shaders/ -name '*.spv' | head -300 | tee list | wc -l) > 0))
    same check --json --target-env vulkan1.3 $(<list)
fi
for module in - cases/{byte-swapped-with-strings,switch-64-bit-literals}.spv; do
    same dis "$module"
    same info --json "$module"
    same strip "$module" -o -
done
same needs --json good.spv
same dis cases

# Names from outside any one code page: read, found in a folder, written, replaced and printed.
name=é-着色器-🙂
mkdir $name
cp bad.spv $name/$name.spv
same check --json $name/$name.spv
expect 1 "^$name.$name.spv: word 168" windows check $name
"$spvwalk" strip good.spv -o stripped.spv
windows strip good.spv -o $name/new-$name.spv
cmp $name/new-$name.spv stripped.spv
install -m 600 good.spv $name/$name.spv
windows strip $name/$name.spv -o $name/$name.spv
cmp $name/$name.spv stripped.spv
expect 0 '0$' stat -c %a $name/$name.spv # wine keeps a list as the mode, true only for the others
expect 0 '^$' windows strip good.spv -o NUL
expect 1 'word 168' windows strip bad.spv -o stripped.spv
cmp $name/$name.spv stripped.spv

# reduce passes its command's arguments on unchanged, and ends a late one with what that started.
expect 1 'not interesting.*exited with 3$' windows reduce good.spv -o none.spv -- ./command.exe
arguments=('a b' '' '"q"' 'back\slash\' '\\"' '%PATH% & *' $name)
windows reduce good.spv -o none.spv -- ./command.exe "${arguments[@]}" 2>printed || (($? == 1))
grep -qF "$(printf '[%s]' "${arguments[@]}")" printed || fail "$(cat printed)"
expect 1 'past the --timeout of 2 s$' windows reduce --timeout 2 good.spv -o none.spv -- ./command.exe hang
expect 2 '^missing: cannot run: No such' windows reduce good.spv -o none.spv -- missing
"$spvwalk" reduce -q good.spv -o wanted.spv -- "$spvwalk" check
windows reduce -q good.spv -o $name.spv -- bin/spvwalk.exe check
cmp $name.spv wanted.spv
expect 0 '^$' find . -name '.spvwalk-*' -o -name 'spvwalk-[0-9]*' -o -name none.spv
