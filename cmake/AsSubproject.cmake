# Under FetchContent or add_subdirectory: builds the program at once, for the build machine, and
# points find_package(CUDADriver) at it. The parent gets no target, test, flag or install rule.

set(program_name cuda-driver-config)
if(CMAKE_HOST_WIN32)
  set(program_name cuda-driver-config.exe)
endif()
set(program "${CMAKE_CURRENT_BINARY_DIR}/${program_name}")
option(CUDA_DRIVER_CONFIG_TOOLS "Build doctor, run, inspect and explain too" OFF)
include(generator/sources.cmake)
cuda_driver_config_generator_sources("${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_HOST_WIN32}")
if(CUDA_DRIVER_CONFIG_TOOLS)
  include(tools/sources.cmake)
  cuda_driver_config_tool_sources("${CMAKE_CURRENT_SOURCE_DIR}")
  list(APPEND sources ${tool_sources})
endif()
list(APPEND sources "${main}")
list(TRANSFORM libraries PREPEND -l)
list(TRANSFORM definitions PREPEND -D)
file(GLOB_RECURSE headers generator/*.h generator/*.def tools/*.h tools/*.def)
# Its time changes with the option.
set(kind "${CMAKE_CURRENT_BINARY_DIR}/kind.c")
cuda_driver_config_embed("${kind}" "/* ${main} */\n" "")

set(outdated FALSE)
foreach(file IN LISTS sources headers kind)
  if("${file}" IS_NEWER_THAN "${program}")
    set(outdated TRUE)
  endif()
endforeach()

set(
  flags
  -std=c11
  -O0
  -pipe
  ${definitions}
  "-I${CMAKE_CURRENT_SOURCE_DIR}/generator"
  "-I${CMAKE_CURRENT_SOURCE_DIR}/tools"
)
if(outdated AND CMAKE_HOST_WIN32)
  # There the project's own build finds the compiler, be it MSVC or MinGW.
  set(tree "${CMAKE_CURRENT_BINARY_DIR}/build")
  execute_process(
    COMMAND
      "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_SOURCE_DIR}" -B "${tree}" -G "${CMAKE_GENERATOR}"
      "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}" -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Debug
      "-DCUDA_DRIVER_CONFIG_TOOLS=${CUDA_DRIVER_CONFIG_TOOLS}"
    OUTPUT_QUIET
    ERROR_VARIABLE complaint
  )
  execute_process(
    COMMAND "${CMAKE_COMMAND}" --build "${tree}" --parallel
    OUTPUT_VARIABLE said
    ERROR_QUIET
  )
  string(APPEND complaint "${said}")
  file(GLOB built "${tree}/${program_name}" "${tree}/*/${program_name}")
  file(COPY ${built} DESTINATION "${CMAKE_CURRENT_BINARY_DIR}")
elseif(outdated)
  # A nested CMake would inherit a cross compiler, and take several times as long.
  separate_arguments(compiler UNIX_COMMAND "$ENV{CC_FOR_BUILD}")
  if(NOT compiler)
    find_program(
      CUDADriver_BUILD_COMPILER
      NAMES cc gcc clang
      DOC "A C compiler for the build machine"
      NO_CMAKE_FIND_ROOT_PATH
    )
    mark_as_advanced(CUDADriver_BUILD_COMPILER)
    set(compiler "${CUDADriver_BUILD_COMPILER}")
  endif()
  if(NOT compiler AND NOT CMAKE_CROSSCOMPILING)
    set(compiler "${CMAKE_C_COMPILER}")
  endif()
  # Most of the time would go to starting the compiler and reading the same headers again, so each
  # folder of the generator is compiled as one file. No two files of a folder may share a static name.
  set(units "")
  foreach(file IN LISTS sources)
    file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}/generator" "${file}")
    if(NOT name MATCHES "^([a-z]+)/[a-z0-9_/]+[.]c$")
      list(APPEND units "${file}")
      continue()
    endif()
    set(unit "${CMAKE_CURRENT_BINARY_DIR}/folder-${CMAKE_MATCH_1}.c")
    if(NOT unit IN_LIST units)
      list(APPEND units "${unit}")
      file(WRITE "${unit}" "")
    endif()
    file(APPEND "${unit}" "#include \"${name}\"\n")
  endforeach()
  # The commands of one execute_process run side by side, so the files go in four parts.
  set(objects "")
  set(commands "")
  foreach(part RANGE 3)
    set(files "")
    list(LENGTH units count)
    math(EXPR last "${count} - 1")
    foreach(index RANGE ${part} ${last} 4)
      list(GET units ${index} file)
      list(APPEND files "${file}")
    endforeach()
    list(APPEND objects "${CMAKE_CURRENT_BINARY_DIR}/part-${part}.o")
    list(
      APPEND commands
      COMMAND
      ${compiler}
      ${flags}
      -r
      -nostdlib
      ${files}
      -o
      "${CMAKE_CURRENT_BINARY_DIR}/part-${part}.o"
    )
  endforeach()
  file(REMOVE ${objects} "${program}")
  execute_process(${commands} ERROR_VARIABLE complaint)
  execute_process(
    COMMAND ${compiler} ${flags} ${objects} ${libraries} -o "${program}"
    OUTPUT_QUIET
    ERROR_QUIET
  )
endif()

set(package "${CMAKE_CURRENT_BINARY_DIR}/CUDADriver")
set(program_from_package "../${program_name}")
set(origin FETCHED)
if(EXISTS "${program}")
  configure_file(cmake/package/CUDADriverConfig.cmake.in "${package}/CUDADriverConfig.cmake" @ONLY)
  configure_file(cmake/package/CUDADriverSearch.cmake "${package}/" COPYONLY)
  configure_file(cmake/templates/CUDADriverUseToolkit.cmake "${package}/" COPYONLY)
else()
  # The parent may not need CUDA at all, so this is for its find_package to report.
  file(WRITE "${package}/build.log" "${complaint}")
  configure_file(cmake/package/NotBuilt.cmake "${package}/CUDADriverConfig.cmake" COPYONLY)
endif()
configure_file(cmake/package/CUDADriverConfigVersion.cmake "${package}/" COPYONLY)
if(NOT CUDADriver_DIR)
  set(CUDADriver_DIR "${package}" CACHE PATH "The folder of CUDADriverConfig.cmake" FORCE)
endif()
