# Cargo, whose linker is a C compiler.
. "$SOURCE/tests/lib/differential.sh"
need_cargo
real_toolkits
for row in 'on_wheels gcc' 'on_wheels conda-gcc' 'on_conda clang'; do
    ${row% *}
    with_compiler "${row#* }"
    RUSTFLAGS="-C linker=$CC" does_no_harm cargo 'cargo build --offline'
done
