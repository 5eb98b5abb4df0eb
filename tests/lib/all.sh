# Usage: all.sh CTEST BUILD_DIR CORES
# Runs all but the large and the differential tests, and ends with those that were skipped. CTest does not say why.
skipped=$2/tests/skipped
: >"$skipped"
# One job more than cores, since tests also wait.
(cd "$2" && "$1" --parallel $(($3 + 1)) --label-exclude 'large|differential' --no-tests=error --output-on-failure)
status=$?
if [ -s "$skipped" ]; then
    printf '\nSkipped, and why:\n'
    sort "$skipped"
    printf '\n%d tests were skipped. To install what they need, run .ci/install on Debian.\n' "$(wc -l <"$skipped")"
    echo 'Without root, tests/install-tools gets the part that comes from conda-forge and PyPI.'
else
    printf '\nNo test was skipped.\n'
fi
exit $status
