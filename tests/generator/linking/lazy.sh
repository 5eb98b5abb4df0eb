# --link lazy: what a call returns, where the driver is looked for, and what each linker makes of it.
# shellcheck disable=SC2046 # as users write it
. "$SOURCE/tests/lib/lazy.sh"
need ld.bfd ld.gold ld.lld
hide_host_driver
mock_default_toolkit 12.4
options --link lazy
value link_kind lazy
ok tool generate --prefix "$P"
said 'lazy: programs load the driver at their first call'
mock_driver /opt/driver 550.54.15 12.4
mock_stub /opt/stubs/libcuda.so.1
gets() { prints "header=12040 driver=$1" with_path "$2" "${3:-./program}"; }

for linker in bfd gold lld; do
    link=(cc "-fuse-ld=$linker" '-Wl,--fatal-warnings,--gc-sections')
    ok "${link[@]}" "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
    ok "${link[@]}" -shared -fPIC "$SOURCE/tests/consumer/report.c" $(pc --cflags --libs) -Wl,-z,defs -o libreport.so
    ok "${link[@]}" "$BUILD/tests/consumer-main.o" "$WORK/libreport.so" -o indirect
    for file in program libreport.so; do is_lazy $file; done
    for file in ./program ./indirect; do
        gets '0 init=34' /nowhere $file
        gets '12040 init=100' "$M/opt/driver" $file
    done
done

# A stub is passed over, whether it is NVIDIA's, ours, or one that needs a C library.
mock_driver /opt/disguised 550.54.15 12.4 stub
for stubs in "$M/opt/stubs" "$(pc --variable=rpath_link_dir)" "$M/opt/disguised"; do
    gets '0 init=34' "$stubs"
    gets '12040 init=100' "$stubs:$M/opt/driver"
done
mock_file /opt/damaged/libcuda.so.1 'no library'
gets '12040 init=100' "$M/opt/damaged::/$(printf %05000d 0):$M/opt/driver"

# These folders are not in the loader's cache. A driver that the loader finds comes before them.
for folder in /usr/lib64-nvidia /usr/local/nvidia/lib64 /usr/lib/wsl/lib /run/opengl-driver/lib; do
    mock_driver $folder 535.104.05 12.2
    gets '12020 init=100' /nowhere
    gets '12020 init=100' "$M/opt/stubs"
    gets '12040 init=100' "$M/opt/driver"
    mock_remove $folder
done
mock_driver /usr/local/cuda/compat 550.54.15 12.4 compat
gets '0 init=34' /nowhere

# A library that was linked in the usual way keeps its own way to the driver, in the same program.
ok cc -shared -fPIC $(pc --cflags) "$SOURCE/tests/consumer/report.c" "$M/opt/driver/libcuda.so" -o libusual.so
echo 'int cuInit(unsigned), report(void); int main(void) { return cuInit(0) != 100 || report(); }' >both.c
for linker in bfd gold lld; do
    ok cc -fuse-ld=$linker both.c "$WORK/libusual.so" $(pc --libs) -Wl,-rpath-link,"$(pc --variable=rpath_link_dir)" -o both
    gets '12040 init=100' "$M/opt/driver" ./both
done

# The description is read back, and removed.
options
prints lazy tool get link_kind --from "$P"
prints "$(pc --variable=library)" tool get library --from "$P"
same "$(<"$WORK/stderr")" ''
ok tool clean --prefix "$P"
refute test -e "$P/lib/cuda-driver"
gets '12040 init=100' "$M/opt/driver"

# Arguments, errors and threads.
new_machine calls
mock_default_toolkit 12.4
cp "$SOURCE/tests/mock/lazy_calls.h" "$M/usr/local/cuda/include/cuda.h"
ok tool generate --prefix "$P" --link lazy
build_lazy_driver cc driver
ok cc -pthread "$SOURCE/tests/mock/lazy_caller.c" $(pc --libs) -o caller
calls_arrive "$WORK/driver" ./caller
