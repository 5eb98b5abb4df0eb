# Every library, in the layout of NVIDIA's installer.
. "$SOURCE/tests/lib/libraries.sh"
CONDA_OF=all-libraries-nvcc install_like_nvidia "$WORK/installer"
describe CUDA_HOME "$WORK/installer"
libraries_work "$ALL_LIBRARIES"
