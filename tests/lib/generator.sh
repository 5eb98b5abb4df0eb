# The generator alone, beside the whole program.

# Whether this build has the whole program. A test in tests/generator asks before it uses a tool.
has_tools() { [ -n "$HAS_TOOLS" ]; }

# From here on the program is the generator alone, in any build.
generator_alone() { use_program cuda-driver-config "$BUILD/tests/alone/cuda-driver-config"; }

# written_by PROGRAM FOLDER: keeps what it makes of this machine, but for the messages in the CMake files.
written_by() {
    local prefix=$WORK/compared/prefix file status=0
    mkdir -p "$2"
    # shellcheck disable=SC2086 # a list of words
    "$1" generate $OPTIONS --prefix "$prefix" >/dev/null 2>&1 || status=$?
    echo "generate exits $status" >"$2/status"
    "$1" snapshot >"$2/snapshot" 2>/dev/null || echo "snapshot exits $?" >>"$2/status"
    [ $status = 0 ] || return 0
    cp "$prefix"/lib/pkgconfig/*.pc "$2"
    for file in "$prefix"/lib/cmake/CUDADriver/*; do
        sed -E '/^set\(_CUDADriver_findings "/d; s/^(set\(_CUDADriver_lacks_[a-z-]* )".+"\)$/\1MESSAGE)/' "$file" >"$2/${file##*/}"
    done
    rm -r "$prefix"
}

# With COMPARE_GENERATOR naming the tests' copy of a generator that was built alone, both programs
# describe each state of each mock machine, and must agree. .ci/generator-alone sets it.
compare_generator() {
    [[ -n $COMPARES_GENERATOR && -n ${MOCK_MACHINE:-} && $OPTIONS != *--install* ]] || return 0
    local state log
    # In a file, since tests also run the program in subshells.
    state=$(machine_state 2>/dev/null) || true
    [[ ! -e $WORK/compared.state || $state != "$(<"$WORK/compared.state")" ]] || return 0
    echo "$state" >"$WORK/compared.state"
    # Tests read the logs of the mock nvcc and driver, so these runs must not get into them.
    for log in calls hung; do
        [ ! -e "$M/$log" ] || mv "$M/$log" "$WORK/compared.$log"
    done
    DESTDIR='' written_by "$BUILD/tests/cuda-driver-config" "$WORK/compared/whole" </dev/null
    DESTDIR='' written_by "$COMPARES_GENERATOR" "$WORK/compared/alone" </dev/null
    for log in calls hung; do
        rm -f "$M/$log"
        [ ! -e "$WORK/compared.$log" ] || mv "$WORK/compared.$log" "$M/$log"
    done
    diff -ru "$WORK/compared/whole" "$WORK/compared/alone" >>"$WORK/compared.differences" || true
    rm -r "$WORK/compared"
    echo "${TEST_FILE#"$SOURCE/tests/"}" >>"$BUILD/tests/compared"
}

# At the end of the test, since a failure in the middle could pass for the program's own.
generators_agreed() {
    compare_generator
    [ ! -s "$WORK/compared.differences" ] || fail "the generator alone differs: $(<"$WORK/compared.differences")"
}
