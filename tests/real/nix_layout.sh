# NVIDIA's files in three packages, as Nix has them, with the variables of its shell.
need_tools cuda-12.9 compat-12.9
need_sandbox
need g++
real_machine
rm "$WORK/bin/cc"
full_path
from=$TOOLS/cuda-12.9 nvcc=$WORK/store/cuda_nvcc cudart=$WORK/store/cuda_cudart cccl=$WORK/store/cuda_cccl
mkdir -p "$nvcc"/{bin,include} "$cudart" "$cccl/include" "$WORK/store/gcc/bin"
cp -RL "$from/targets/$TARGET/"{include,lib} "$cudart"
mv "$cudart/include/"{crt,fatbinary_section.h} "$nvcc/include"
mv "$cudart/include/"{cub,cuda,nv,thrust} "$cccl/include"
cp -RL "$from"/bin/{nvcc,ptxas,nvlink,fatbinary,cudafe++,crt} "$nvcc/bin"
ln -s "$from/nvvm" "$nvcc/nvvm"
printf '%s\n' "CICC_PATH = $nvcc/nvvm/bin" "NVVMIR_LIBRARY_DIR = $nvcc/nvvm/libdevice" 'PATH += $(CICC_PATH):$(_HERE_):' \
    "INCLUDES += \"-I$nvcc/include\"" "compiler-bindir = $WORK/store/gcc/bin" >"$nvcc/bin/nvcc.profile"
for name in gcc g++; do
    printf '#!/bin/sh\ntouch %s\nexec /usr/bin/%s "$@"\n' "$WORK/pinned-compiler-ran" $name >"$WORK/store/gcc/bin/$name"
    chmod +x "$WORK/store/gcc/bin/$name"
done
export PATH=$nvcc/bin:$PATH CUDAToolkit_ROOT="$cudart;$cccl"
REAL_DRIVER=$TOOLS/compat-12.9/cuda-compat

ok without_system_cuda cuda-driver-config json --probe always
said '"compile": "yes"' '"link": "yes"'
never_said bad-variable

# The assembled nvcc finds all three, and keeps the host compiler that the profile names.
ok without_system_cuda cuda-driver-config generate --prefix "$P"
rm "$WORK/pinned-compiler-ran"
ok without_system_cuda "$(pc --variable=nvcc)" "$SOURCE/tests/runtime/version.cu" -o version
assert test -e "$WORK/pinned-compiler-ran"
prints 12090 ./version

# A project with the copied module, also where the lists are CMake's variables.
project copied "list(APPEND CMAKE_MODULE_PATH \"$SOURCE/cmake\")" 'find_package(CUDADriver 12 REQUIRED COMPONENTS headers nvcc)' \
    'add_executable(program ${C}/main.c ${C}/report.c)' 'target_link_libraries(program CUDADriver::CUDADriver)'
for how in "-DCMAKE_C_FLAGS=" "-DCUDAToolkit_ROOT=$cudart;$cccl" "-DCMAKE_PREFIX_PATH=$nvcc;$cudart;$cccl"; do
    rm -rf copied-build
    ok without_system_cuda cmake -S copied -B copied-build "$how"
    ok without_system_cuda cmake --build copied-build
    built_right copied-build/program 12.9
    loads_real_driver copied-build/program
    unset CUDAToolkit_ROOT
done
