# With NVIDIA's wheels and no driver, programs link to NVML through a stub that is made from nvml.h.
need_tools nvml nvml-12.9 wheels-13 wheels-12.9
need_sandbox
need comm
cat >uses.c <<'END'
#include <cuda.h>
#include <nvml.h>
#include <stdio.h>
int main(void)
{
    nvmlReturn_t result = nvmlInit();
    printf("%d %s\n", result == NVML_ERROR_DRIVER_NOT_LOADED, nvmlErrorString(result));
    return cuInit(0) != CUDA_ERROR_STUB_LIBRARY;
}
END
real_machine
rm bin/cc
full_path
symbols() { nm -D --defined-only "$1" | cut -d' ' -f3 | grep '^nvml' | sort; }
# with_nvml WHEELS: a virtualenv that has those and NVML's header, as links.
with_nvml() {
    export VIRTUAL_ENV=$WORK/$1
    cp -Rs "$TOOLS/$1" "$VIRTUAL_ENV"
    cp -Rs "$TOOLS"/nvml/lib/python3*/site-packages/nvidia/"$2" "$(echo "$VIRTUAL_ENV"/lib/python3*/site-packages/nvidia)"
    STUBS=$(without_system_cuda cuda-driver-config get cuda_home --portable)/lib64/stubs
}
# The program needs the driver's library, and the loader finds no stub in its place.
needs_nvml() {
    ok readelf -d "$1"
    said '[libnvidia-ml.so.1]'
    without_system_cuda cuda-driver-config run --portable -- ldd "$1" >loaded
    refute grep "libnvidia-ml.so.1 => $WORK" loaded
}

with_nvml wheels-13 cu13
for compiler in gcc 'gcc -fuse-ld=gold' 'nvcc -Wno-deprecated-gpu-targets'; do
    # shellcheck disable=SC2086 # a compiler with its flags
    build_under_run --portable -- $compiler uses.c -lnvidia-ml -lcuda -o uses
    needs_nvml uses
done
project plain 'add_executable(x ../uses.c)' 'target_link_libraries(x nvidia-ml cuda)' 'find_library(L nvidia-ml)' \
    'find_package(CUDAToolkit REQUIRED)' 'add_executable(found ../uses.c)' 'target_link_libraries(found ${L} cuda)' \
    'add_executable(imported ../uses.c)' 'target_link_libraries(imported CUDA::nvml CUDA::cuda_driver)'
build_under_run --portable -- sh -c 'cmake -S plain -B plain-build && cmake --build plain-build'
for program in x found imported; do needs_nvml plain-build/$program; done
ok without_system_cuda gcc uses.c -I"$STUBS/../../include" -L"$STUBS" -lnvidia-ml -lcuda -o uses
needs_nvml uses
# Only the folder for ld's -rpath-link has the stub under the name that a loader seeks.
same "$(find "$HOME" -name 'libnvidia-ml.so.*' ! -path '*/rpath-link/*')" ''

# Where somebody makes the loader take it all the same, it answers with an error.
mkdir forced
for name in libcuda libnvidia-ml; do ln -s "$STUBS/$name.so" forced/$name.so.1; done
LD_LIBRARY_PATH=forced prints '1 a stub library was loaded' ./uses

# It has every function that the header can call, and for CUDA 12.9 none that NVIDIA's stub lacks.
for wheels in wheels-13 wheels-12.9; do
    [ $wheels = wheels-13 ] || with_nvml $wheels nvml_dev
    symbols "$STUBS/libnvidia-ml.so" >ours
    for define in -DPLAIN -DNVML_NO_UNVERSIONED_FUNC_DEFS; do
        gcc -E -P $define "$STUBS/../../include/nvml.h" | grep -o '\<nvml[A-Z][A-Za-z0-9_]* *(' | tr -d ' ('
    done | sort -u >callable
    assert test "$(wc -l <callable)" -gt 300
    same "$(comm -23 callable ours)" ''
done
theirs=$TOOLS/nvml-12.9/targets/$TARGET/lib/stubs/libnvidia-ml.so
same "$(symbols "$theirs" | comm -13 - ours)" ''

# A toolkit that has NVIDIA's stub keeps it.
unset VIRTUAL_ENV
export CUDA_HOME=$TOOLS/nvml-12.9
build_under_run --portable -- gcc uses.c -lnvidia-ml -lcuda -Wl,--trace -o uses
same "$(grep -o '/[^ ()]*libnvidia-ml.stub' "$WORK/stdout" | head -n 1 | xargs readlink -f)" "$(readlink -f "$theirs")"
needs_nvml uses
