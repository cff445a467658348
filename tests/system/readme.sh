# The README's example is docs/examples/count.c and works, its message is the program's, and no
# link or name in the manual is broken.
. "$(dirname "$0")/common.bash"

sed -n '/^```c$/,/^```$/p' "$root/README.md" | sed '1d;$d' >count.c
diff count.c "$root/docs/examples/count.c"
cc -std=c11 -Wall -Wextra -Werror -I"$root/include" count.c "$build/libspvwalk.a" -o count
expect 0 '^2 loads, no error$' ./count <"$root/docs/examples/good.spv"
expect 1 "^0 loads, OpLoad's Pointer is %91" ./count <"$root/docs/examples/bad.spv"

cd "$root"
grep -qxF "    $("$spvwalk" check docs/examples/good.spv docs/examples/bad.spv 2>&1)" README.md

find README.md docs -name '*.md' | while read -r page; do
    for link in $(grep -oP '\]\(\K[^)#:]+(?=[)#])' "$page" || true); do
        [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link"
    done
done

# Each name of the library that the manual mentions exists.
grep -ohE '\b(spvw|SPVW)_\w*[A-Za-z0-9]\b' README.md docs/*.md | sort -u >"$work/mentioned"
grep -rohE '\b(spvw|SPVW)_\w+' include src | sort -u | comm -13 - "$work/mentioned" >"$work/unknown"
expect 0 '^$' cat "$work/unknown"
