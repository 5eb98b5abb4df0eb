# What must hold on a machine. Each word runs the program with the options set by `options`.
# shellcheck disable=SC2086 # options and flags are lists of words

options() { OPTIONS=$*; }

tool() {
    local command="$1"
    shift
    compare_generator
    # On a busy machine a real nvcc takes longer over its trial than the program waits by default.
    if [[ -z ${MOCK_MACHINE:-} && $command =~ ^(doctor|check|json)$ && "$OPTIONS $*" != *--timeout* ]]; then
        set -- --timeout 100 "$@"
    fi
    if keeps_reports && [[ $command =~ ^(doctor|explain|inspect)$ && " $* " != *' --json '* ]]; then
        with_report_kept "$command" $OPTIONS "$@"
    else
        cuda-driver-config "$command" $OPTIONS "$@"
    fi
}

under_run() { tool run -- env | sed -n "s/^$1=//p"; }

value() { prints "$2" tool get "$1"; }

# The same for a path of the machine, under any of its names.
path_value() {
    ok tool get "$1"
    assert test "$(<"$WORK/stdout")" -ef "$M$2"
}

refuses() {
    rm -rf "$P"
    exits 1 tool generate --prefix "$P"
    refute test -e "$P"
}

pc() { PKG_CONFIG_PATH=$P/lib/pkgconfig pkg-config "$@" cuda-driver; }

is_stub() {
    local dynamic
    [ -e "$1" ] && dynamic=$(readelf -d "$1" 2>/dev/null) && [[ $dynamic == *SONAME* && $dynamic != *NEEDED* ]]
}

holds_no_stub() {
    local folder name
    for folder in ${1//:/ }; do
        for name in libcuda.so libcuda.so.1; do refute is_stub "$folder/$name"; done
    done
}

runpath_in() { sed -n 's/.*R\(UN\)\{0,1\}PATH.*\[\(.*\)\]/\2/p'; }
runpath() { readelf -d "$1" | runpath_in; }

# built_right FILE VERSION: it has that cuda.h, needs the driver, and leads the loader to no stub.
built_right() {
    assert grep -q "header=$(number "$2") " "$1"
    ok readelf -d "$1"
    said '[libcuda.so.1]'
    holds_no_stub "$(runpath_in <"$WORK/stdout")"
}

# links VERSION: through pkg-config, and with -lcuda alone under `run`. 0.0 is no header.
links() {
    local define='' inputs=("$BUILD/tests/consumer-main.o" "$SOURCE/tests/consumer/report.c")
    [ "$1" != 0.0 ] || define=-DNO_HEADER
    ok tool generate --prefix "$P"
    # shellcheck disable=SC2046 # as users write it
    ok cc $define "${inputs[@]}" $(pc --cflags --libs) -o "$WORK/program"
    built_right "$WORK/program" "$1"
    ok tool run -- cc $define "${inputs[@]}" -lcuda -o "$WORK/plain"
    built_right "$WORK/plain" "$1"
}

# loads VERSION: under `run`, the real loader gives the program a driver that starts.
loads() {
    ok tool run -- "$WORK/plain"
    said "driver=$(number "$1") init=0"
    refute grep -E '\[(driver-not-loadable|driver-shadowed|stub-at-runtime)\]' "$WORK/stderr"
}

# project NAME LINE...: a CMake project, which can name the consumer's sources by ${C}.
project() {
    local name="$1"
    shift
    rm -rf "${WORK:?}/$name" "$WORK/$name-build"
    mkdir -p "$WORK/$name"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' "project($name C)" \
        "set(C \"$SOURCE/tests/consumer\")" "$@" >"$WORK/$name/CMakeLists.txt"
}

configure() {
    local name="$1"
    shift
    cmake -S "$WORK/$name" -B "$WORK/$name-build" "$@"
}

# As in a new build folder. CMake keeps only what it learnt of this machine and its C compiler, which
# takes it longer than all else. That would be wrong in a cross build.
configure_afresh() {
    local build=$WORK/$1-build
    if [[ $* != *CMAKE_SYSTEM_NAME* ]] && grep -qs 'CMAKE_CROSSCOMPILING "FALSE"' "$build"/CMakeFiles/*/CMakeSystem.cmake; then
        find "$build" -mindepth 1 ! -path "$build/CMakeFiles" ! -path "$build/CMakeFiles/[0-9]*" -delete
        echo CMAKE_PLATFORM_INFO_INITIALIZED:INTERNAL=1 >"$build/CMakeCache.txt"
    else
        rm -rf "$build"
    fi
    configure "$@"
}

# consumer_builds VERSION CMAKE_OPTION...: tests/consumer, in the build tree and installed.
consumer_builds() {
    local version="$1" file
    shift
    rm -rf "$WORK/consumer"
    ok cmake -S "$SOURCE/tests/consumer" -B "$WORK/consumer" -DCMAKE_INSTALL_PREFIX="$WORK/installed" "$@"
    ok cmake --build "$WORK/consumer" --target install
    for file in consumer/library/direct consumer/library/libreport.so installed/bin/direct installed/lib/libreport.so; do
        built_right "$WORK/$file" "$version"
    done
    holds_no_stub "$(runpath "$WORK/consumer/indirect")"
}

cmake_is_at_least() {
    [ "$(cmake --version | awk -F '[ .]' 'NR == 1 { print $3 * 100 + $4 }')" -ge $((${1%.*} * 100 + ${1#*.})) ]
}

# inspects CODE:LEVEL... -- ARGUMENT...: exactly these findings, apart from the machine's own notes.
inspects() {
    local wanted=() status=0
    while [ "$1" != -- ]; do
        wanted+=("$1")
        [[ $1 != *:error ]] || status=1
        shift
    done
    shift
    ABOUT=${ABOUT:-${wanted[*]}} exits $status as_json inspect "$@"
    read_findings <"$WORK/stdout"
    local each left=" ${FOUND[*]-} "
    for each in "${wanted[@]}"; do
        assert text_has "$left" " $each "
        left=${left/" $each "/ }
    done
    assert text_matches "$left" '^ *((no-driver|no-gpu):[a-z]+ +)*$'
}

# mock_library PATH SOURCE FLAG...: a shared library on the mock machine. A source is compiled once.
declare -A OBJECT_OF=()
mock_library() {
    local path="$1" source="$2" flag defines=() key
    shift 2
    for flag; do [[ $flag != -D* ]] || defines+=("$flag"); done
    key="${defines[*]-} $source"
    # With .incbin, the same source can give another object.
    if [[ -z ${OBJECT_OF[$key]:-} || $source == *.incbin* ]]; then
        OBJECT_OF[$key]=$WORK/objects/$BASHPID-${#OBJECT_OF[@]}
        cc -c -fPIC ${defines[@]+"${defines[@]}"} -xc - -o "${OBJECT_OF[$key]}" <<<"$source"
    fi
    folder_for "$path"
    cc -shared -nostdlib -Wl,--no-as-needed -Wl,-soname,"${path##*/}" "${OBJECT_OF[$key]}" "$@" -o "$M$path"
}

# What the toolkit that `run` names has, or lacks, at a path below it.
reaches() { assert test "$(under_run CUDA_HOME)/$1" -ef "$M$2"; }
lacks() { refute test -e "$(under_run CUDA_HOME)/$1"; }

# causes_in LOG: as CODE:LINE, or none:LINE with the error that is quoted.
causes_in() {
    local status=0
    tool explain --json "$@" >"$WORK/stdout" || status=$?
    if [ $status = 0 ]; then
        sed -n 's/.*{"code": "\([a-z-]*\)", .*"line": \([0-9]*\), .*/\1:\2/p' "$WORK/stdout" | one_line
    else
        echo "none:$(sed -n 's/.*"line": \([0-9]*\), .*/\1/p' "$WORK/stdout")" && [ $status = 1 ]
    fi
}

# explains CODE true|false [LOG]: the first cause, and whether it is confirmed. Sets FIX.
explains() {
    ok as_json explain "${3:-$WORK/log}"
    same "$(sed -n 's/.*{"code": "\([a-z-]*\)", .*"confirmed": \([a-z]*\), .*/\1 \2/p' "$WORK/stdout" | head -n 1)" "$1 $2"
    FIX=$(finding_field "$1" fix)
}

# replays PROGRAM: the inputs that fuzzing kept, through each of its parsers.
replays() {
    local parser inputs
    for parser in $("$1"); do
        inputs=("$SOURCE/tests/fuzz/corpus/$parser"/*)
        prints "${#inputs[@]} replayed" "$1" "$parser" "${inputs[@]}"
    done
    prints '3 replayed' "$1" elf "$BUILD"/tests/*.so
}
