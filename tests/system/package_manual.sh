# The man page and docs/program.md each give every command the options that its --help does.
. "$(dirname "$0")/common.bash"

page=$root/src/package/spvwalk.1
expect 0 '^$' groff -man -ww -z "$page"

options() { { grep -oP '(?<![\w-])--(?!help\b)[a-z][a-z-]+' || true; } | sort -u; }

commands=$("$spvwalk" --help | grep -oP '^  \K[a-z]+')
expect 0 strip echo "$commands"
for command in $commands; do
    "$spvwalk" "$command" --help | options >in_help
    sed -n "/^.SS $command\$/,/^.S[SH]/p" "$page" | sed 's/\\-/-/g; s/\\f./ /g' | options |
        diff in_help -
    sed -n "/^## $command\$/,/^## /p" "$root/docs/program.md" | options | comm -23 in_help - |
        diff /dev/null -
done
