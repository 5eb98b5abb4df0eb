# The package as projects use it: old and new policies, separable compilation, several configurations.
need g++ ninja
need_tools cmake-newest conda-compilers
real_toolkit 12.9
full_path
export CUDA_HOME="$TOOLS/conda-compilers"
ok tool generate --prefix "$P" --portable --arch 8.0
for row in "$CMAKE|3.16|Unix Makefiles" "$CMAKE|3.20|Ninja Multi-Config" "$TOOLS/cmake-newest/bin/cmake|4.0|Ninja"; do
    IFS='|' read -r cmake policies generator <<<"$row"
    use_program cmake "$cmake"
    project separable 'find_package(CUDADriver REQUIRED)' 'set(CMAKE_CUDA_COMPILER "${CUDADriver_CUDA_HOME}/bin/nvcc")' \
        'set(CMAKE_CUDA_ARCHITECTURES 80)' 'enable_language(CUDA)' \
        'add_library(report SHARED ${C}/report.c)' 'target_link_libraries(report PRIVATE CUDADriver::CUDADriver)' \
        'add_executable(program kernel.cu ${C}/main.c)' 'set_target_properties(program PROPERTIES CUDA_SEPARABLE_COMPILATION ON)' \
        'target_link_libraries(program report)'
    sed -i "1s/3.16/$policies/" separable/CMakeLists.txt
    echo '__global__ void kernel(int *x) { *x = 1; }' >separable/kernel.cu
    ok configure separable -G "$generator" -DCMAKE_PREFIX_PATH="$P"
    ok cmake --build separable-build --config Release
    loads_real_driver "$(find separable-build -name program -type f)"
done

# CMake keeps its first CUDA compiler, so run stops where another toolkit is asked for.
exits 1 tool run --toolkit "$TOOLS/cuda-13.2" -- cmake -S separable -B separable-build
said --fresh
