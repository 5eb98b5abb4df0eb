# CMake's build tree, and what it installs.
. "$SOURCE/tests/lib/differential.sh"
need ninja ld.lld
need_tools cmake-newest
real_toolkits
on_wheels
for row in gcc 'clang -fuse-ld=lld' conda-gcc; do
    # shellcheck disable=SC2086 # a compiler and its flag
    with_compiler $row
    by_cmake
done
use_program cmake "$TOOLS/cmake-newest/bin/cmake"
for layout in on_wheels on_conda on_installer; do
    $layout
    for compiler in conda-gcc conda-clang; do
        with_compiler $compiler
        CMAKE_GENERATOR=Ninja by_cmake
    done
done
