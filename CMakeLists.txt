cmake_minimum_required(VERSION 3.16...3.31)

include(cmake/EmbedTemplates.cmake)
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  include(cmake/AsSubproject.cmake)
  return()
endif()

file(STRINGS VERSION version LIMIT_COUNT 1)
project(
  cuda-driver-config
  VERSION ${version}
  DESCRIPTION "Describes a machine's CUDA to pkg-config, CMake and other builds"
  LANGUAGES C
)

option(BUILD_TESTING "Build the tests" ON)
option(CUDA_DRIVER_CONFIG_TOOLS "Build doctor, run, inspect and explain too" ON)
option(CUDA_DRIVER_CONFIG_WERROR "Treat the compiler's warnings as errors" OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(MSVC)
  add_compile_options(/W3 /utf-8)
else()
  add_compile_options(
    -Wall
    -Wextra
    -Wpedantic
    -Wshadow
    -Wconversion
    -Wstrict-prototypes
    -Wmissing-prototypes
    -Wno-missing-field-initializers
  )
endif()
if(CUDA_DRIVER_CONFIG_WERROR)
  add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()
if(MINGW)
  add_link_options(-static)
endif()

add_subdirectory(generator)
if(CUDA_DRIVER_CONFIG_TOOLS)
  add_subdirectory(tools)
  add_executable(cuda-driver-config tools/main.c)
  target_link_libraries(cuda-driver-config PRIVATE tools)
else()
  add_executable(cuda-driver-config generator/cli/main.c)
  target_link_libraries(cuda-driver-config PRIVATE generator)
endif()
include(cmake/Install.cmake)

add_custom_target(
  describe
  COMMAND cuda-driver-config generate --prefix "${PROJECT_BINARY_DIR}/prefix"
  COMMENT "Describing this machine"
  USES_TERMINAL
  VERBATIM
)

# The tests run from Linux, and a build for Windows is only their subject.
if(BUILD_TESTING AND NOT WIN32)
  enable_testing()
  add_subdirectory(tests)
endif()
