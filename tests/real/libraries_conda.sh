# The small libraries, from conda's packages without nvcc and with it.
. "$SOURCE/tests/lib/libraries.sh"
describe CONDA_PREFIX "$TOOLS/small-libraries-conda"
libraries_work "$SMALL_LIBRARIES"
cudatoolkit_works_without_nvcc

describe CONDA_PREFIX "$TOOLS/small-libraries-nvcc" --require nvcc
libraries_work "$SMALL_LIBRARIES"
