cmake_minimum_required(VERSION 3.16)
project(differential C)

# This finds nothing unless CMake has understood where the system keeps its libraries.
find_library(maths m)
if(maths)
  add_compile_definitions(FOUND_MATHS)
endif()
link_directories("$ENV{CUDA_HOME}/lib64")

add_library(nccl SHARED nccl.c)
set_target_properties(nccl PROPERTIES SOVERSION 2 LIBRARY_OUTPUT_DIRECTORY own)

add_executable(main main.c)
target_link_libraries(main nccl cudart m)
set_target_properties(main PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")

# CMake takes the whole run-time path of these two away as it installs them.
add_executable(main-alone main.c nccl.c)
target_link_libraries(main-alone cudart m)
add_executable(main-in-tree main.c)
target_link_libraries(main-in-tree nccl cudart m)

add_executable(plain plain.c)
install(TARGETS nccl LIBRARY DESTINATION lib)
install(TARGETS main main-alone plain DESTINATION bin)
install(TARGETS main-in-tree DESTINATION unstarted)
