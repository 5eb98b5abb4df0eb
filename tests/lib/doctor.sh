# Words that judge what doctor says of a machine. They share one examination until the machine changes.
# shellcheck disable=SC2119,SC2120 # the tests give the arguments

# All that an examination of a mock machine can depend on. The mocks' logs are no part of it.
machine_state() {
    echo "$OPTIONS"
    env -u ABOUT -u REPORTS -u MOCK_JSON
    find "$WORK" ! -path "$WORK/stdout" ! -path "$WORK/stderr" ! -path "$WORK/reports" ! -path "$WORK/report.*" \
        ! -path "$WORK/compared*" ! -path "$M/calls" ! -path "$M/hung" \( -type d -printf '%p %m %U\n' -o -printf '%p %i %C@\n' \)
}

# The tests' copy of the program gives doctor's text and its JSON at once. Under these options, json
# is not meant to say what doctor says. CI also asks each command by itself.
asks_each_command() { [[ -z ${MOCK_MACHINE:-} || $OPTIONS =~ --from|--probe || -n $COMPARES_GENERATOR ]]; }

# Sets REPORT, REPORT_STATUS and JSON.
examine() {
    REPORT_STATUS=0 JSON='' EXAMINED_STATE=''
    REPORTS='' MOCK_JSON=$WORK/report.json tool doctor >"$WORK/report.out" 2>"$WORK/report.errors" || REPORT_STATUS=$?
    REPORT=$(<"$WORK/report.out")
    [ -n "$REPORT" ] || fail "doctor made no report: $(<"$WORK/report.errors")"
    if ! asks_each_command; then
        JSON=$(<"$WORK/report.json")
        EXAMINED_STATE=$(machine_state 2>/dev/null) || EXAMINED_STATE=''
    fi
}

# Examines the machine again only if it has changed.
examine_if_changed() {
    [[ -n ${EXAMINED_STATE:-} && $EXAMINED_STATE == "$(machine_state 2>/dev/null)" ]] || examine
    if asks_each_command; then JSON=$(tool json --probe always 2>"$WORK/report.errors"); fi
}

# keep_examination ABOUT
keep_examination() { ! keeps_reports || ABOUT=$1 keep_report "doctor${OPTIONS:+ $OPTIONS}" "$REPORT"; }

# as_printed TEXT: for `said`.
as_printed() {
    printf '%s\n' "$1" >"$WORK/stdout"
    printf %s "$(<"$WORK/report.errors")" >"$WORK/stderr"
}

finding_field() {
    sed -n "/{\"code\": \"$1\"/{ s/.*\"$2\": \"\(.*\)\"},\{0,1\}\$/\1/; s/\\\\\(.\)/\1/g; p; }" "$WORK/stdout"
}

# Sets FOUND to the findings in the JSON on standard input, as CODE:LEVEL.
read_findings() {
    local line
    FOUND=()
    while IFS= read -r line; do
        [[ $line =~ \{\"code\":\ \"([a-z-]*)\",\ \"level\":\ \"([a-z]*)\" ]] || continue
        FOUND+=("${BASH_REMATCH[1]}:${BASH_REMATCH[2]}")
    done
}

# found_exactly CODE:LEVEL...: FOUND has exactly these errors and warnings, and at least these notes.
found_exactly() {
    local each left=" ${FOUND[*]-} "
    for each; do
        assert text_has "$left" " $each "
        [[ $each == *:note ]] || left=${left/" $each "/ }
    done
    refute text_matches "$left" ':(error|warning) '
}

# findings CODE:LEVEL...: exactly these errors and warnings, and at least these notes.
findings() {
    local each status=0 wanted='' in_line=$'[^\n]*'
    for each; do
        [[ $each == *:note ]] || wanted="$wanted $each"
        [[ $each != *:error ]] || status=1
    done
    examine
    if asks_each_command; then
        exits $((${#wanted} > 0)) tool check --strict --json
        JSON=$(<"$WORK/stdout")
    fi
    read_findings <<<"$JSON"
    found_exactly "$@"
    refute text_matches "$JSON" "\"level\": \"(error|warning)\"$in_line\"fix\": \"\""
    [[ $status = 0 || $wanted == *requirement-unmet* ]] || assert text_matches "$JSON" "\"verdicts\"$in_line\"no\""
    same "$REPORT_STATUS" $status 'exit status of doctor'
    keep_examination "findings:${wanted:- no errors or warnings}"
    as_printed "$REPORT"
}

# reports CODE:LEVEL...: the same, by doctor's text alone. The rest of the decision is in the expected file.
reports() {
    ABOUT="reports: $*" tool doctor >"$WORK/stdout" 2>"$WORK/stderr" || true
    mapfile -t FOUND < <(tr '\n' ' ' <"$WORK/stdout" | grep -oE '(^| )(error|warning|note): [^[]*\[[a-z-]+\]' |
        sed -E 's/^ ?([a-z]+):.*\[(.*)\]$/\2:\1/')
    found_exactly "$@"
}

healthy() { findings; }

# The words with which doctor ends where nothing at all is to be done.
reads_as_healthy() { [[ $(tool doctor | tail -n 1) == 'All is well'* ]]; }

# leads_with CODE: that finding and its fix are within doctor's first ten lines.
leads_with() {
    tool doctor | head -n 10 >"$WORK/stdout" || true
    same "$(grep -o '\[[a-z-]*\]' "$WORK/stdout" | head -n 1)" "[$1]"
    assert grep -q '^  Fix: ' "$WORK/stdout"
}

# verdicts KEY=ANSWER...: in json, and in the words of doctor.
verdicts() {
    local each question words answers
    JUDGED=yes
    examine_if_changed
    keep_examination "verdicts: $*"
    assert text_matches "$JSON" '"verdicts": [{][^}]*'
    answers=${BASH_REMATCH[0]}
    # It ends with the one thing to do, or else all is well, which no report with a No may say.
    assert text_matches $'\n'"${REPORT##*$'\n\n'}" $'\n(Next|All is well)'
    [[ $answers != *'"no"'* ]] || refute text_has "$REPORT" $'\nAll is well'
    for each; do
        case ${each%=*} in
        compile) question='compile kernels' ;;
        link) question='link to the driver' ;;
        load) question='driver load' ;;
        run) question='kernels run' ;;
        pytorch) question='use the GPU' ;;
        esac
        case ${each#*=} in yes) words=Yes ;; no) words=No ;; unknown) words=Unknown ;; elsewhere) words='Only on' ;; esac
        assert text_has "$answers" "\"${each%=*}\": \"${each#*=}\""
        assert text_matches "$REPORT" "${question}[?] +$words"
    done
}

# Sets FIX.
fix_of() {
    examine_if_changed
    keep_examination "the fix of $1"
    as_printed "$JSON"
    FIX=$(finding_field "$1" fix)
    assert test -n "$FIX"
}

fix_is() {
    fix_of "$1"
    same "$FIX" "$2"
}

root_fix_is() { fix_is "$1" "$([ "${MOCK_USER:-$UID}" = 0 ] || echo 'sudo ')$2"; }

# Pastes the fix into this shell, and sees the finding go.
fix_works() {
    fix_of "$1"
    eval "$FIX" || fail "the fix failed: $FIX"
    examine_if_changed
    keep_examination "after the fix of $1"
    as_printed "$JSON"
    never_said "\"$1\""
}
