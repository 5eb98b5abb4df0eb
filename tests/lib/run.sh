# The one runner. Usage: run.sh BUILD_TESTS_DIR FILE
# It gives the file an empty environment, a scratch folder, and the words of the files below.
# shellcheck source=/dev/null
set -eEu +h
shopt -s inherit_errexit 2>/dev/null || true
TEST_FILE=$2
REWRITES_EXPECTED=${REWRITE_EXPECTED:-}
COMPARES_GENERATOR=${COMPARE_GENERATOR:-}
. "$1/settings.sh"
for words in harness machine expect doctor reports generator real; do
    . "${0%/*}/$words.sh"
done
start_test
trap '[ "$BASH_SUBSHELL" != 0 ] || fail "$BASH_COMMAND"' ERR
[[ $TEST_FILE != "$SOURCE"/tests/windows/* ]] || . "$SOURCE/tests/lib/windows.sh"
[[ $TEST_FILE != */machines/*.case ]] || keep_reports
. "$TEST_FILE"
[ "$ASSERTIONS" -gt 0 ] || fail "the test asserted nothing"
generators_agreed
[[ $TEST_FILE != *.case ]] || [ -n "${JUDGED:-}" ] || fail "a machine must have its verdicts asserted"
[ -z "${REPORTS:-}" ] || compare_reports
