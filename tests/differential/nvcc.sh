# A Makefile that gives the LDFLAGS of its configure script to nvcc.
. "$SOURCE/tests/lib/differential.sh"
real_toolkits
with_compiler gcc
for layout in on_conda on_installer on_wheels; do
    $layout
    does_no_harm nvcc './configure && make'
done
does_no_harm nvcc ./configure make
assert grep -q -- -B project/config.mk
