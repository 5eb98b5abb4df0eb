# Words for the tests of --link lazy.

# is_lazy FILE: it starts without a driver, shows none of the driver's names, and has no executable stack.
is_lazy() {
    ok readelf -W --dynamic --dyn-syms --segments "$1"
    never_said libcuda.so
    refute grep -E ' cu[A-Z][A-Za-z0-9_]*$' "$WORK/stdout"
    assert grep -E 'GNU_STACK.* RW +0' "$WORK/stdout"
} >/dev/null

# with_path FOLDERS COMMAND...
with_path() { LD_LIBRARY_PATH=$1${HIDES_HOST_DRIVER:-} "${@:2}"; }

# A mock machine's programs still ask the real loader. Where that has a driver, an empty file stops it first.
hide_host_driver() {
    echo 'void *dlopen(const char *, int); int main(void) { return !dlopen("libcuda.so.1", 1); }' | cc -xc - -ldl -o "$WORK/opens"
    "$WORK/opens" || return 0
    mkdir "$WORK/hides"
    : >"$WORK/hides/libcuda.so.1"
    HIDES_HOST_DRIVER=:$WORK/hides
}

# build_lazy_driver COMPILER FOLDER
build_lazy_driver() {
    mkdir -p "$2"
    ok "$1" -shared -fPIC -Wl,-soname,libcuda.so.1 "$SOURCE/tests/mock/lazy_driver.c" -o "$2/libcuda.so.1"
}

# calls_arrive DRIVER_FOLDER COMMAND...: what holds of tests/mock/lazy_caller.c on any processor.
calls_arrive() {
    local folder="$1" row
    shift
    for row in 'integers|1 2 3 4 5 6 7 8 9 10 -11' 'reals|1.5 2.5 3 4.5 5.5 6.5 7.5 8.5 9.5 10.5 11.5' 'structures|a handle 1.5 2.5'; do
        prints "${row#*|}"$'\n'"${row#*|}" with_path "$folder" "$@" "${row%|*}"
    done
    prints "errno kept, dlerror clear, init=0 later=36 the driver's name: the driver's words" with_path "$folder" "$@" errors
    prints '32 threads got 13600' with_path "$folder" "$@" threads
    prints 'errno kept, dlerror clear, init=34 later=34 CUDA_ERROR_STUB_LIBRARY: no driver was found for an NVIDIA GPU' \
        with_path /nowhere "$@" errors
    same "$(<"$WORK/stderr")" ''
    prints '32 threads got 343434' with_path /nowhere "$@" threads
}

# reports_both COMMAND...: on the real machine, it prints the driver's version and cuInit's result.
reports_both() {
    ok with_real_driver "$@"
    said driver=12090
    never_said init=34
    ok "$@"
    [ -n "$(cuda-driver-config get driver_library 2>/dev/null)" ] || said 'driver=0 init=34'
}
