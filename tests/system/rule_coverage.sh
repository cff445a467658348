# Every rule of the core has a refused case, and in the same test an accepted module with the same
# subject: tests/support/rule_log.h says what that is.
. "$(dirname "$0")/common.bash"

export SPVWALK_RULE_LOG=$PWD/log
"$build/tests/unit_tests" --filter 'full_*/*'
"$build/tests/client_tests" --filter '!(*_by_the_reference)'

# lacking LOG: prints each rule that lacks a case, and fails if there is one.
lacking() {
    awk 'FILENAME == ARGV[1] && NF == 2 { passed[$1, $2] }
         FILENAME == ARGV[2] && NF == 3 { refused[$3] = $2 " in " $1 }
         FILENAME == ARGV[2] && NF == 3 && ($1, $2) in passed { both[$3] }
         FILENAME == ARGV[3] && /^[a-z]/ && !($1 in both) {
             print $1 ($1 in refused ? " has no accepted " refused[$1] : " has no refused case")
             status = 1
         }
         END { exit status }' "$1" <(cat "$1") "$root/tests/support/generated/rules.txt"
}

lacking log

# The gate notices the loss of either kind of case.
grep -v ' load-matches-pointee$' log >fewer
expect 1 '^load-matches-pointee has no refused case$' lacking fewer
grep -v ' OpLoad $' log >fewer
expect 1 'load-matches-pointee has no accepted OpLoad' lacking fewer

if grep 'no rule yet' "$root/docs/generated/untyped-opcodes.md"; then
    fail 'each of these opcodes needs a check, or to be "unpublished"'
fi
