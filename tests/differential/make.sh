# Make, with each compiler and linker, and on each layout.
. "$SOURCE/tests/lib/differential.sh"
need ld.gold ld.lld "$OTHER-linux-gnu-gcc"
real_toolkits
on_wheels
for row in {gcc,clang}{,' -fuse-ld=gold',' -fuse-ld=lld'} 'gcc -flto' conda-gcc 'conda-gcc -flto' 'conda-gcc -fuse-ld=lld' conda-clang; do
    # shellcheck disable=SC2086 # a compiler and its flag
    with_compiler $row
    by_make
done

# A configuration file gives clang another linker.
mkdir other-linker
printf '#!/bin/sh\nexec ld.gold "$@"\n' >other-linker/ld
chmod +x other-linker/ld
echo "-ccc-install-dir $WORK/other-linker --gcc-toolchain=/usr" >own.cfg
with_compiler clang "--config $WORK/own.cfg"
by_make
assert grep -q gold by-hand.out/flags

# So does a name with another processor's in it.
ln -s "$(command -v clang)" "bin/$OTHER-linux-gnu-clang"
for compiler in "$OTHER-linux-gnu-clang" "$OTHER-linux-gnu-gcc"; do
    "$compiler" source/plain.c -o alone
    ok "${AROUND[@]}" env "$FOUND_BY" cuda-driver-config run -- "$compiler" source/plain.c -o plain
    assert cmp alone plain
done

for layout in on_conda on_installer; do
    $layout
    for compiler in gcc conda-clang; do
        with_compiler $compiler
        by_make
    done
done
