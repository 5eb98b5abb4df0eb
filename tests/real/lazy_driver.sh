# --link lazy with NVIDIA's own stubs and driver libraries, and with other C libraries than this machine's.
# shellcheck disable=SC2046 # as users write it
. "$SOURCE/tests/lib/lazy.sh"
need comm musl-gcc
need_tools compat-13.2 glibc-2.17
real_toolkit 13.2
full_path
ok tool generate --prefix "$P" --link lazy
ok cc "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
is_lazy program
reports_both ./program
ok cc "$SOURCE"/tests/consumer/*.c $(pc --cflags) "$REAL_DRIVER/libcuda.so.1" -o direct
usual=$(with_real_driver ./direct)
prints "$usual" with_real_driver ./program

# NVIDIA's stub is passed over in silence.
stub=$(tool get library --link stub)
mkdir stubs
ln -s "$stub" stubs/libcuda.so.1
ok with_path "$WORK/stubs:$REAL_DRIVER" ./program
said driver=12090
same "$(<"$WORK/stderr")" ''

# Each function of the stub links. It leads to the driver's function of that name, or gives 36.
functions() { nm -D --defined-only "$1" | awk '$2 ~ /[TWi]/ && $3 !~ /^_/ { print $3 }' | sort; }
functions "$stub" >all
assert test "$(wc -l <all)" -gt 600
functions "$REAL_DRIVER/libcuda.so.1" | comm -23 all - >newer
assert test -s newer
# caller NAME LIST: a program that calls each function of the list, and prints its name and result.
caller() {
    {
        echo '#include <stdio.h>'
        sed 's/.*/int &(void);/' "$2"
        echo 'int main(void) {'
        sed 's/.*/printf("& %d\\n", &());/' "$2"
        echo '}'
    } >"$1.c"
    ok cc "$1.c" $(pc --libs) -o "$1"
}
grep -vx 'cuGetError\(Name\|String\)\|cuDriverGetVersion' all >plain
caller calls-plain plain
caller calls-newer newer
prints "$(sed 's/$/ 36/' newer)" with_real_driver ./calls-newer
[ -n "$(tool get driver_library)" ] || prints "$(sed 's/$/ 34/' plain)" with_path "$WORK/stubs" ./calls-plain
mkdir numbered
awk '{ print "int " $1 "(void) { return " 1000 + NR "; }" }' plain >numbered.c
echo 'int cuDriverGetVersion(void) { return 0; }' >>numbered.c
ok cc -shared -fPIC numbered.c -o numbered/libcuda.so.1
prints "$(awk '{ print $1, 1000 + NR }' plain)" with_path "$WORK/numbered" ./calls-plain

# With a driver, the words for an error are the driver's.
printf '%s\n' '#include <cuda.h>' '#include <stdio.h>' \
    'int main(void) { const char *a, *b; return cuGetErrorName(2, &a) || cuGetErrorString(2, &b) || printf("%s: %s\n", a, b) < 0; }' >words.c
ok cc words.c $(pc --cflags --libs) -o words
prints 'CUDA_ERROR_OUT_OF_MEMORY: out of memory' with_real_driver ./words

# In glibc 2.17, dlopen and the threads that the driver needs are in libraries of their own.
if [ "$PROCESSOR" = x86_64 ]; then
    sysroot=$(echo "$TOOLS"/glibc-2.17/*-conda-linux-gnu/sysroot)
    old=(gcc "--sysroot=$sysroot" "-B$sysroot/usr/lib64" "-L$sysroot/usr/lib64" "-L$sysroot/lib64")
    under_old_glibc() { "$sysroot/lib64/ld-linux-x86-64.so.2" --library-path "$sysroot/lib64:${LD_LIBRARY_PATH:-/nowhere}" "$@"; }
    ok "${old[@]}" "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o old
    reports_both under_old_glibc ./old
    prints "$usual" with_real_driver under_old_glibc ./old
    CC=${old[*]} ok tool run --link lazy --prefix "$WORK/old-settings" -- "${old[@]}" "$SOURCE"/tests/consumer/*.c -lcuda -o old
    reports_both under_old_glibc ./old
fi

# NVIDIA's driver is for glibc, so under musl it counts as none. A driver that is for musl loads.
CC=musl-gcc ok tool generate --prefix "$WORK/musl" --link lazy
build_lazy_driver musl-gcc for-musl
for P in "$P" "$WORK/musl"; do
    for flag in -static -pie; do
        ok musl-gcc $flag "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
        for driver in "$REAL_DRIVER" "$TOOLS/compat-13.2/cuda-compat"; do
            prints 'header=13020 driver=0 init=34' with_path "$driver" ./program
        done
    done
    prints 'header=13020 driver=12040 init=0' with_path "$WORK/stubs:$WORK/for-musl" ./program
done
