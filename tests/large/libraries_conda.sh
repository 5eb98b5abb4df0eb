# Every library, from conda's packages without nvcc and with it.
. "$SOURCE/tests/lib/libraries.sh"
for packages in conda nvcc; do
    describe CONDA_PREFIX "$TOOLS/all-libraries-$packages"
    libraries_work "$ALL_LIBRARIES"
done
