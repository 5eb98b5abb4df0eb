# One binary for machines with or without a driver. It builds from NVRTC and cuda.h, with no nvcc.
#
#   pip install 'cuda-toolkit[cudart,nvrtc]'
#   cuda-driver-config generate --prefix description --link lazy --require nvrtc
#   cmake -S . -B build -DCMAKE_PREFIX_PATH="$PWD/description"
#   cmake --build build
#   build/squares

cmake_minimum_required(VERSION 3.16)
project(squares C)

find_package(CUDADriver REQUIRED COMPONENTS nvrtc)

add_executable(squares squares.c)
target_link_libraries(squares PRIVATE CUDADriver::CUDADriver CUDADriver::nvrtc)
