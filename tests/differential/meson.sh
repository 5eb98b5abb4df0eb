# Meson, old and new, with default flags of the project's own.
. "$SOURCE/tests/lib/differential.sh"
need meson ninja
need_tools meson-newest
real_toolkits
by_meson() { does_no_harm meson 'meson setup build --prefix $PWD/out --libdir lib -Dcuda=$CUDA_HOME' 'meson install -C build'; }
on_wheels
for compiler in gcc clang; do
    with_compiler $compiler
    by_meson
done
use_program meson "$TOOLS/meson-newest/bin/meson"
for layout in on_wheels on_conda; do
    $layout
    for compiler in gcc conda-gcc; do
        with_compiler $compiler
        by_meson
    done
done
