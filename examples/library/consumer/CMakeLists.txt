# A user of the library. It says nothing of CUDA.
cmake_minimum_required(VERSION 3.16)
project(first-device C)

find_package(Devices REQUIRED)
add_executable(first-device first-device.c)
target_link_libraries(first-device PRIVATE Devices::devices)
