# cmake -S . -B build && cmake --build build
# It builds with cuda-driver-config, and without it wherever CMake's CUDAToolkit would.

cmake_minimum_required(VERSION 3.17...3.31)
project(driver-version C)

# Your project would have its own copy of FindCUDADriver.cmake, in a cmake/ folder.
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/../../cmake")
find_package(CUDADriver 11 REQUIRED)

add_executable(driver-version driver-version.c)
target_link_libraries(driver-version PRIVATE CUDADriver::CUDADriver)
