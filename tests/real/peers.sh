# The README's table: where FindCUDAToolkit of the newest CMake, or NVIDIA's own .pc file, is enough to
# link a program against the driver API with no driver, and that a description is enough everywhere.
# shellcheck disable=SC2046 # flags are lists of words
. "$SOURCE/tests/lib/toolkits.sh"
need_tools cmake-newest cuda-12.9 nvml-12.9 wheels-12 wheels-13
need_sandbox
real_machine
rm "$WORK/bin/cc"
full_path
use_program cmake "$TOOLS/cmake-newest/bin/cmake"
install_like_nvidia "$WORK/installer"
project theirs 'find_package(CUDAToolkit REQUIRED)' 'add_executable(program ${C}/main.c ${C}/report.c)' 'target_link_libraries(program CUDA::cuda_driver)'

answer() { if without_system_cuda "$@" >"$WORK/log" 2>&1; then echo Yes; else echo No; fi; }

by_cmake() {
    rm -rf theirs-build
    answer sh -c 'cmake -S theirs -B theirs-build -DCUDAToolkit_ROOT="$0" && cmake --build theirs-build' "$1"
}

by_pc() {
    PKG_CONFIG_LIBDIR=$1 answer sh -c 'cc "$0"/*.c $(pkg-config --cflags --libs "$1") -o program' "$SOURCE/tests/consumer" "$2"
}

# row NAME ROOT FOLDER_OF_THEIR_PC_FILES
row() {
    ok tool generate --prefix "$P" --toolkit "$2"
    same "$(by_pc "$P/lib/pkgconfig" cuda-driver)" Yes
    same "$(grep "^| $1 |" "$SOURCE/README.md")" "| $1 | $(by_cmake "$2") | $(by_pc "$3" cuda-12.9) | Yes |"
}

mkdir installer/pkgconfig
sed "s,$TOOLS/cuda-12.9,$WORK/installer," "$TOOLS/cuda-12.9/lib/pkgconfig/cuda-12.9.pc" >installer/pkgconfig/cuda-12.9.pc
row "NVIDIA's installer" "$WORK/installer" "$WORK/installer/pkgconfig"
row 'conda, with nvcc' "$TOOLS/cuda-12.9" "$TOOLS/cuda-12.9/lib/pkgconfig"
row 'conda, without nvcc' "$TOOLS/nvml-12.9" "$TOOLS/nvml-12.9/lib/pkgconfig"
for row in '13|cu13' '12|cuda_runtime'; do
    root=$(echo "$TOOLS/wheels-${row%|*}"/lib/python3*/site-packages/nvidia/"${row#*|}")
    row "pip's wheels of CUDA ${row%|*}" "$root" "$root/lib/pkgconfig"
done
