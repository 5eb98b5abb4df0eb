# cuda-driver-config run -- cmake -S . -B build && cmake --build build

cmake_minimum_required(VERSION 3.16)
project(list-devices CXX)

find_package(CUDADriver 11 REQUIRED COMPONENTS headers)

add_executable(list-devices list-devices.cpp)
target_compile_features(list-devices PRIVATE cxx_std_11)
target_link_libraries(list-devices PRIVATE CUDADriver::CUDADriver)
install(TARGETS list-devices)

enable_testing()
add_test(NAME starts COMMAND list-devices)
