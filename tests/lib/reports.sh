# Expected files. A test that says `keep_reports` has every report of doctor, explain and inspect that
# it makes compared with NAME.expected, beside it. tests/rewrite-expected writes those files.

keep_reports() {
    REPORTS=$WORK/reports
    : >"$REPORTS"
    # Fixes are worded for an ordinary user, whoever runs the tests.
    export MOCK_USER=1000
    printf '#!/bin/sh\nexec "$@"\n' >"$WORK/bin/sudo"
    chmod +x "$WORK/bin/sudo"
}

# Those of the real machine would differ from one host to the next.
keeps_reports() { [[ -n ${REPORTS:-} && -n ${MOCK_MACHINE:-} ]]; }

# keep_report COMMAND_LINE REPORT: ABOUT may say what the report is there to show.
keep_report() { printf '\001%s\n$ %s\n%s\n' "$MOCK_MACHINE" "$1${ABOUT:+   # $ABOUT}" "$2" >>"$REPORTS"; }

# with_report_kept ARGUMENT...: runs the program.
with_report_kept() {
    local report status=0
    report=$(cuda-driver-config "$@") || status=$?
    if [ -n "$report" ]; then
        keep_report "$*" "$report"
        printf '%s\n' "$report"
    fi
    return $status
}

# as_json COMMAND ARGUMENT...: prints its JSON, and keeps its report too if the test keeps them.
# One run gives both, but in CI the command is also asked for its JSON.
as_json() {
    local status=0
    if keeps_reports; then
        : >"$WORK/report.json"
        MOCK_JSON=$WORK/report.json tool "$@" >/dev/null || status=$?
        if [[ -z $COMPARES_GENERATOR && "$OPTIONS $*" != *--share* ]]; then
            printf '%s\n' "$(<"$WORK/report.json")"
            return $status
        fi
    fi
    tool "$1" --json "${@:2}"
}

compare_reports() {
    local expected=${TEST_FILE%.*}.expected
    # Packages, wheels and folders have other names for other processors.
    [ "$PROCESSOR" = x86_64 ] || return 0
    LC_ALL=C awk -v work="$WORK" -f "$SOURCE/tests/lib/reports.awk" "$REPORTS" |
        LC_ALL=C awk -f "$SOURCE/tests/lib/particular.awk" "$SOURCE/tests/lib/usual-report.txt" - >"$WORK/got"
    assert test -s "$WORK/got"
    if [ -n "$REWRITES_EXPECTED" ]; then
        cmp -s "$WORK/got" "$expected" || cp "$WORK/got" "$expected"
    elif ! diff -u "$expected" "$WORK/got" >&2; then
        echo "$expected: FAILED: the reports have changed. If that is meant, run tests/rewrite-expected." >&2
        exit 1
    fi
}
