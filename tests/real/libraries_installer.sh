# The small libraries, in the layout of NVIDIA's installer, in a folder that the loader does not know.
. "$SOURCE/tests/lib/libraries.sh"
CONDA_OF=small-libraries-nvcc install_like_nvidia "$WORK/installer"
describe CUDA_HOME "$WORK/installer"
libraries_work "$SMALL_LIBRARIES"

move_cupti_to_extras installer
describe CUDA_HOME "$WORK/installer"
libraries_work cupti
assert text_has "$LOADED" /extras/CUPTI/lib64/libcupti.so.

rm -r installer/bin installer/nvvm
describe CUDA_HOME "$WORK/installer"
links_by_pkg_config cudart cupti
cudatoolkit_works_without_nvcc

# With no program and no description, the copied module takes the libraries from CMake's own search.
CONDA_OF=small-libraries-nvcc install_like_nvidia "$WORK/other"
ROOT=$WORK/other
rm bin/cuda-driver-config
builds_alone cmake -S "$SOURCE/tests/libraries" -B copied -DCMAKE_MODULE_PATH="$SOURCE/cmake" \
    -DCUDAToolkit_ROOT="$ROOT" '-DCOMPONENTS=cudart;nvrtc;nvml'
builds_alone cmake --build copied
for name in cudart nvrtc nvml; do works_with copied/$name $name; done
