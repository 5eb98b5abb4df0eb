# The small libraries, from the wheels of CUDA 12 and 13. Neither environment has an nvcc.
. "$SOURCE/tests/lib/libraries.sh"
for release in 12 13; do
    describe VIRTUAL_ENV "$TOOLS/small-libraries-$release"
    libraries_work "$SMALL_LIBRARIES"
    cudatoolkit_works_without_nvcc
done
