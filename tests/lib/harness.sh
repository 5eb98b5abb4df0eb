# The scratch folder, the empty environment, and assertions.
# Starting processes is most of what a test costs, so the common words use the shell's own means.

# Names the line of the test, and not that of the word which it used.
fail() {
    local frame=1 last=$((${#BASH_SOURCE[@]} - 2))
    while [ $frame -lt $last ] && [[ ${BASH_SOURCE[frame]} == */lib/* ]]; do frame=$((frame + 1)); done
    printf '%s:%s: FAILED: %s\n' "${BASH_SOURCE[frame]}" "${BASH_LINENO[frame - 1]}" "$*" >&2
    exit 1
}

skip() {
    printf '  %s: %s\n' "${TEST_FILE#"$SOURCE/tests/"}" "$*" | tee -a "$BUILD/tests/skipped"
    exit 77
}

# Root passes every permission check.
need_ordinary_user() { [ "$(id -u)" != 0 ] || skip "needs a user other than root"; }

# The same, but root starts the test again without that power, and skips it only if it cannot.
need_permissions_to_count() {
    local powerless=(setpriv '--bounding-set=-dac_override,-dac_read_search' '--inh-caps=-all')
    : >"$WORK/forbidden"
    chmod 0 "$WORK/forbidden"
    cat "$WORK/forbidden" 2>/dev/null || return 0
    export PATH=$HOST_PATH HOME=$HOST_HOME REWRITE_EXPECTED=$REWRITES_EXPECTED COMPARE_GENERATOR=$COMPARES_GENERATOR
    "${powerless[@]}" sh -c '! cat "$0" && test -r "$1"' "$WORK/forbidden" "$TEST_FILE" 2>/dev/null ||
        skip "needs a user other than root"
    "${powerless[@]}" bash "$SOURCE/tests/lib/run.sh" "$BUILD/tests" "$TEST_FILE" || exit
    exit
}

# locate SEARCH_PATH NAME: sets LOCATED.
locate() {
    local folder IFS=:
    for folder in $1; do
        LOCATED=$folder/$2
        [[ ! -f $LOCATED || ! -x $LOCATED ]] || return 0
    done
    return 1
}

# PATH holds only what a test has asked for, so that no nvcc, conda or Python gets in by chance.
offer() {
    local name
    for name; do
        locate "$HOST_PATH:/usr/sbin:/sbin" "$name" || return 1
        [[ $LOCATED -ef $WORK/bin/$name ]] || /bin/ln -sf "$LOCATED" "$WORK/bin/"
    done
}

need() {
    local name
    for name; do
        offer "$name" || skip "needs $name"
    done
}

# The compiler may be a wrapper, such as musl-gcc or ccache, that needs the PATH it was found on.
guard_compiler() {
    local variable last=
    for variable in C_INCLUDE_PATH CPLUS_INCLUDE_PATH; do
        last="$last $variable=\"\${$variable:+\$$variable:}$WORK/poison\""
    done
    [[ ! -L $WORK/bin/$1 ]] || rm "$WORK/bin/$1"
    printf '%s\n' '#!/bin/sh' "POISON='$WORK/poison' MOCKS='$BUILD/tests' PROCESSOR=$PROCESSOR REAL_COMPILER='$2' PATH=\"\$PATH:$HOST_PATH\"" \
        "[ \"\$1\" != trial.c ] || [ -z \"\$MOCK_MACHINE\" ] || . '$SOURCE/tests/mock/system_folders.sh'" \
        "$last exec '$2' \"\$@\"" >"$WORK/bin/$1"
    chmod +x "$WORK/bin/$1"
}

# The interpreter itself, and not a shim that needs the user's own variables.
need_python() {
    need python3
    ln -sf "$(PATH=$HOST_PATH HOME=$HOST_HOME python3 -c 'import sys; print(sys.executable)')" "$WORK/bin/python3"
}

# From here on python3 has no packages, so the program does not read all of this machine's at each start.
bare_python() {
    python3 -S -m venv --without-pip "$WORK/bare"
    PATH=$WORK/bare/bin:$PATH
}

need_cxx() {
    need g++
    guard_compiler c++ "$(PATH=$HOST_PATH command -v g++)"
}

empty_environment() {
    local name
    for name in $(compgen -e); do
        case $name in
        # How package managers reach their registries, and how sanitizers report.
        PATH | PIP_* | *_CA_* | SSL_* | *_proxy | *_PROXY | *SAN_OPTIONS) ;;
        *) unset "$name" ;;
        esac
    done
}

# In a container it is usually too small, and no program may start from it.
memory_is_usable() {
    local point options found=''
    [[ -w /dev/shm && -r /proc/mounts ]] || return 1
    while read -r _ point _ options _; do
        [ "$point" != /dev/shm ] || found=$options
    done </proc/mounts
    [[ -n $found && ! $found =~ noexec|size=[0-9]{1,6}k ]]
}

# Paths are quoted and shortened where they need it, so the tests' own must be plain and short.
scratch_folder() {
    local parent
    # Making and removing mock machines is quicker in memory. The real packages would not fit there,
    # and faults are to happen on a disk.
    if [[ -z ${TMPDIR:-} && $TEST_FILE =~ ^"$SOURCE"/tests/(generator|tools)/ && $TEST_FILE != */faults/* ]] && memory_is_usable; then
        TMPDIR=/dev/shm
    fi
    parent=$(cd "${TMPDIR:-/tmp}" && pwd -P)
    [[ $parent =~ ^[A-Za-z0-9/._-]{1,60}$ ]] || parent=$(cd /tmp && pwd -P)
    TMPDIR=$parent mktemp -d
}

start_test() {
    ASSERTIONS=0
    HOST_PATH=$PATH
    HOST_HOME=${HOME:-/}
    HOST_LIBRARY_PATH=${LD_LIBRARY_PATH:-}
    WORK=$(scratch_folder)
    trap 'status=$?; cd /; at_exit; chmod -R u+w "$WORK"; rm -rf "$WORK"; exit $status' EXIT
    empty_environment
    mkdir "$WORK/bin" "$WORK/home" "$WORK/tmp" "$WORK/poison" "$WORK/objects"
    local name paths=()
    for name in sh bash ar ranlib as ld make pkg-config readelf nm awk basename cat chmod cmp cp cut dd diff \
        dirname env find grep head id ln ls mkdir mkfifo mktemp mv ps rm sed seq sleep sort tail tee \
        touch tr uname uniq wc xargs; do
        if locate "/usr/bin:/bin:$PATH" $name; then paths+=("$LOCATED"); fi
    done
    ln -s "${paths[@]}" "$BUILD/tests/cuda-driver-config" "$WORK/bin/"
    ln -s "$CMAKE" "$WORK/bin/cmake"
    # A cuda.h in /usr/local/include would let any build pass, so one that fails stands before it.
    echo '#error the flags led to no cuda.h' >"$WORK/poison/cuda.h"
    echo 'INPUT(-lcuda-of-the-mock-machine)' >"$WORK/poison/libcuda.a"
    guard_compiler cc "$COMPILER"
    # To the mock nvcc and to the program, this machine's gcc is one that every release accepts.
    printf '#!/bin/sh\n[ "$1" != --version ] || { echo "gcc (Mock) 7.5.0" && exit; }\nPATH="%s" exec gcc "$@"\n' "$HOST_PATH" >"$WORK/bin/gcc"
    chmod +x "$WORK/bin/gcc"
    [ -e "$WORK/bin/pkg-config" ] || ln -s "$(command -v pkgconf)" "$WORK/bin/pkg-config"
    export PATH="$WORK/bin" HOME="$WORK/home" TMPDIR="$WORK/tmp"
    cd "$WORK" || exit
    P=$WORK/prefix
    new_machine
}

# A test that starts servers redefines this.
at_exit() { :; }

# Sets WORDS to the words of standard input, with one space between them.
read_words() {
    local IFS=$' \n' part all=()
    # A read ends at each NUL, and fails at the end of the input.
    while read -rd '' -a part; do all+=(${part[@]+"${part[@]}"}); done
    all+=(${part[@]+"${part[@]}"})
    WORDS=${all[*]-}
}

one_line() {
    read_words
    printf %s "$WORDS"
}

assert() {
    ASSERTIONS=$((ASSERTIONS + 1))
    "$@" || fail "$*"
}

refute() {
    ASSERTIONS=$((ASSERTIONS + 1))
    if "$@"; then fail "not: $*"; fi
}

same() {
    ASSERTIONS=$((ASSERTIONS + 1))
    [ "$1" = "$2" ] || fail "got '$1', wanted '$2'${3:+ ($3)}"
}

# exits STATUS COMMAND...: keeps all that it printed for `said`.
exits() {
    local wanted="$1" status=0
    shift
    "$@" >"$WORK/stdout" 2>"$WORK/stderr" || status=$?
    [ "$status" = "$wanted" ] || tail -q -n 40 "$WORK/stdout" "$WORK/stderr" >&2
    same "$status" "$wanted" "exit status of $*"
}

ok() { exits 0 "$@"; }

fails() {
    ASSERTIONS=$((ASSERTIONS + 1))
    if "$@" >"$WORK/stdout" 2>"$WORK/stderr"; then fail "succeeded: $*"; fi
}

# Sets SAID to all that the last command printed. Wrapping and indentation do not count.
read_said() {
    read_words <"$WORK/stdout"
    SAID=" $WORDS "
    [[ -s $WORK/stderr ]] || return 0
    read_words <"$WORK/stderr"
    SAID+="$WORDS "
}

said() {
    local text
    read_said
    for text; do
        ASSERTIONS=$((ASSERTIONS + 1))
        [[ $SAID == *"$text"* ]] || fail "'$text' is not in:$SAID"
    done
}

never_said() {
    ASSERTIONS=$((ASSERTIONS + 1))
    read_said
    [[ $SAID != *"$1"* ]] || fail "'$1' is in:$SAID"
}

# text_has TEXT PART
text_has() { [[ $1 == *"$2"* ]]; }

# text_matches TEXT EXTENDED_REGEX
text_matches() { [[ $1 =~ $2 ]]; }

prints() {
    local wanted="$1"
    shift
    ok "$@"
    same "$(<"$WORK/stdout")" "$wanted" "$*"
}

# all_end FILE: the processes that it lists are gone, long before they would have ended by themselves.
all_end() {
    local process patience=3000
    assert test -s "$1"
    while read -r process; do
        while grep -qs '^State:[[:space:]]*[RSD]' "/proc/$process/status"; do
            [ $((patience -= 1)) -gt 0 ] || fail "process $process still runs"
            sleep 0.01
        done
    done <"$1"
}

# roll COUNT: sets ROLL to a number below it, from SEED.
roll() {
    SEED=$(((SEED * 1103515245 + 12345) % 2147483648))
    ROLL=$((SEED / 65536 % $1))
}

# pick WORD...: sets PICK to one of them.
pick() {
    roll $#
    shift $ROLL
    PICK=$1
}
