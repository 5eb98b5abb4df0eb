# The loader of --link lazy, compiled by clang, and under ThreadSanitizer.
# shellcheck disable=SC2046 # as users write it
. "$SOURCE/tests/lib/lazy.sh"
need clang setarch
hide_host_driver
mock_default_toolkit 12.4
cp "$SOURCE/tests/mock/lazy_calls.h" "$M/usr/local/cuda/include/cuda.h"
CC=clang ok tool generate --prefix "$P" --link lazy
build_lazy_driver cc driver
ok cc -pthread "$SOURCE/tests/mock/lazy_caller.c" $(pc --libs) -o caller
is_lazy caller
calls_arrive "$WORK/driver" ./caller

source=$(pc --variable=libdir)/../loader.c
for compiler in gcc clang; do ok $compiler -Wall -Wextra -Werror -O2 -c "$source"; done
ok clang -fsanitize=thread -g -O1 -pthread "$SOURCE/tests/mock/lazy_caller.c" "$source" -o watched
mock_stub /opt/stubs/libcuda.so.1
# Older sanitizers cannot start where a kernel spreads addresses widely. A container may forbid that switch.
watched=(setarch -R ./watched threads)
setarch -R sh -c : 2>/dev/null || watched=(./watched threads)
for _ in 1 2 3 4 5; do
    prints '32 threads got 13600' with_path "$WORK/driver" "${watched[@]}"
    prints '32 threads got 13600' with_path "$M/opt/stubs:$WORK/driver" "${watched[@]}"
    prints '32 threads got 343434' with_path "$M/opt/stubs" "${watched[@]}"
done
