# Written by cuda-driver-config, for a conda package. The description is in FindCUDADriver.cmake.
#
# That knows only what was installed when the package was built, and CMake finds it before the
# program's own package. So where the program is installed too, it describes the environment anew.

# Sets `result` to the module to include.
function(_CUDADriver_packaged_module result folder)
  set(${result} "${folder}/FindCUDADriver.cmake" PARENT_SCOPE)
  get_filename_component(prefix "${folder}/../../.." ABSOLUTE)
  set(program "${prefix}/bin/cuda-driver-config")
  set(toolkit "--toolkit=${prefix}")
  if("$ENV{CONDA_BUILD}" AND EXISTS "$ENV{BUILD_PREFIX}/bin/cuda-driver-config")
    set(program "$ENV{BUILD_PREFIX}/bin/cuda-driver-config")
    set(toolkit "") # it takes both of the recipe's environments
  elseif(CMAKE_CROSSCOMPILING OR NOT EXISTS "${program}")
    return()
  endif()

  # One description serves the whole project, so that its parts cannot come to mix toolkits.
  get_property(described GLOBAL PROPERTY _CUDADriver_described)
  if(NOT described)
    set(described "${CMAKE_BINARY_DIR}/CUDADriverFiles")
    execute_process(
      COMMAND "${program}" generate "--prefix=${described}" ${toolkit} ${CUDADriver_OPTIONS}
      RESULT_VARIABLE status
      OUTPUT_QUIET
      ERROR_VARIABLE said
    )
    if(NOT status EQUAL 0)
      set(${result} "" PARENT_SCOPE)
      set(CUDADriver_NOT_FOUND_MESSAGE "${program} failed (${status}):\n${said}" PARENT_SCOPE)
      return()
    endif()
    set_property(GLOBAL PROPERTY _CUDADriver_described "${described}")
  endif()
  set(${result} "${described}/lib/cmake/CUDADriver/FindCUDADriver.cmake" PARENT_SCOPE)
endfunction()

_cudadriver_packaged_module(_CUDADriver_module "${CMAKE_CURRENT_LIST_DIR}")
if(_CUDADriver_module)
  set(_CUDADriver_config_mode TRUE)
  include("${_CUDADriver_module}")
  unset(_CUDADriver_config_mode)
else()
  set(CUDADriver_FOUND FALSE)
endif()
unset(_CUDADriver_module)
