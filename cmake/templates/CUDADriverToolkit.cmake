# Written by cuda-driver-config. It gives the toolkit of FindCUDADriver.cmake to a project that knows
# nothing of that package. Use it as -DCMAKE_PROJECT_INCLUDE_BEFORE=FILE, or as -C FILE after every -D.

cmake_policy(PUSH)
cmake_policy(VERSION 3.16...3.31)

# A function, so that no variable of the project's is changed.
function(_CUDADriver_cache_toolkit file)
  get_filename_component(folder "${file}" DIRECTORY)
  set(_CUDADriver_values_only TRUE)
  include("${folder}/FindCUDADriver.cmake")

  _cudadriver_variables_to_hand_on(handed)
  if(NOT handed_NAMES AND NOT DEFINED CACHE{_CUDADriver_handed_on})
    return()
  endif()
  _cudadriver_find_gone(reason)
  if(reason)
    message(FATAL_ERROR "${reason}")
  endif()
  # CMake keeps the compiler and its version for good.
  set(toolkit "CUDA ${CUDADriver_VERSION} in ${CUDADriver_TOOLKIT_ROOT}")
  if(NOT handed_NAMES AND NOT toolkit STREQUAL "$CACHE{_CUDADriver_handed_on}")
    message(
      FATAL_ERROR
      "This build folder was configured with $CACHE{_CUDADriver_handed_on}, and there is now ${toolkit}. [stale-description] Fix: Configure with --fresh, or remove the folder."
    )
  endif()

  # FORCE is for the NOTFOUND that a failed configure has left. No value of the user's is lost.
  foreach(name IN LISTS handed_NAMES)
    set(${name} "${handed_${name}}" CACHE STRING "From cuda-driver-config" FORCE)
  endforeach()
  set(_CUDADriver_handed_on "${toolkit}" CACHE INTERNAL "")
  _cudadriver_use_linker_wrapper()

  # -C reads a file once, and can only fill the cache. So the project is made to read it too, through
  # a variable that the user has left free. The last is a list, and needs CMake 3.24.
  set(top_level "${CMAKE_PROJECT_TOP_LEVEL_INCLUDES}")
  if(
    "${CMAKE_PROJECT_INCLUDE_BEFORE};${CMAKE_PROJECT_INCLUDE};${top_level}"
      MATCHES
      "CUDADriverToolkit"
  )
    return()
  elseif(NOT CMAKE_PROJECT_INCLUDE_BEFORE)
    set(CMAKE_PROJECT_INCLUDE_BEFORE "${file}" CACHE FILEPATH "From cuda-driver-config" FORCE)
  elseif(NOT CMAKE_PROJECT_INCLUDE)
    set(CMAKE_PROJECT_INCLUDE "${file}" CACHE FILEPATH "From cuda-driver-config" FORCE)
  else()
    list(APPEND top_level "${file}")
    set(
      CMAKE_PROJECT_TOP_LEVEL_INCLUDES
      "${top_level}"
      CACHE STRING
      "From cuda-driver-config"
      FORCE
    )
  endif()
endfunction()

_cudadriver_cache_toolkit("${CMAKE_CURRENT_LIST_FILE}")
cmake_policy(POP)
