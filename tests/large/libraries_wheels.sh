# Every library, from the wheels of CUDA 12 and 13.
. "$SOURCE/tests/lib/libraries.sh"
for release in 12 13; do
    describe VIRTUAL_ENV "$TOOLS/all-libraries-$release"
    libraries_work "$ALL_LIBRARIES"
done

# A toolkit that takes its large libraries from wheels, where each lies in a folder of its own.
need_tools small-libraries-conda
describe VIRTUAL_ENV "$TOOLS/all-libraries-12" --toolkit "$TOOLS/small-libraries-conda"
libraries_work 'cublas cusolver'
