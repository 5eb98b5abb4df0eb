# The wrapper starts the linker that each compiler would have started without it.
need clang ld.gold ld.lld aarch64-linux-gnu-gcc aarch64-linux-gnu-ld
mock_venv
mock_toolkit "$SITE/nvidia/cu13" 13.0 flat
mock_library "$SITE/nvidia/cu13/lib/libcudart.so.13" 'int runtime(void) { return 0; }'
full_path
echo 'int runtime(void); int main(void) { return runtime(); }' >uses.c
echo 'int main(void) { return 0; }' >plain.c
# conda's Python gives the compiler a folder with an ld of its own.
mkdir compiler_compat
printf '#!/bin/sh\ntouch "%s"\nexec /usr/bin/ld "$@"\n' "$WORK/own-ld-ran" >compiler_compat/ld
chmod +x compiler_compat/ld

# shellcheck disable=SC2086 # compilers with their flags
for compiler in {gcc,clang}{,' -fuse-ld=gold',' -fuse-ld=lld'} 'gcc -flto' "gcc -B$WORK/compiler_compat"; do
    ok tool run -- $compiler uses.c -lcudart -o uses
    ok env -i ./uses
    $compiler plain.c -o alone
    ok tool run -- $compiler plain.c -o plain
    assert cmp plain alone
done
assert test -e own-ld-ran
# shellcheck disable=SC2086
for compiler in aarch64-linux-gnu-gcc 'clang --target=aarch64-linux-gnu' 'clang -target aarch64-linux-gnu'; do
    $compiler plain.c -o alone
    ok tool run -- $compiler plain.c -o plain
    assert cmp plain alone
done
