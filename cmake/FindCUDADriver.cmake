# From cuda-driver-config, under the MIT licence. Copy it into your project as it is.

#[=======================================================================[.rst:
FindCUDADriver
--------------

Finds the CUDA driver API: ``cuda.h``, and ``libcuda`` or a stub of it::

  find_package(CUDADriver [version or range] [EXACT] [QUIET] [REQUIRED]
               [COMPONENTS headers nvcc installed-driver gpu <library>...])

It takes the answer of the program ``cuda-driver-config``, or else of a description
that the program wrote earlier. With neither, or where the program finds no toolkit,
it takes that of :module:`FindCUDAToolkit`, and last seeks the two files itself.
Those know nothing of the machine's driver and GPUs.

``CUDADriver::CUDADriver``, ``CUDADriver::headers``
  Imported targets: the headers with the library, and the headers alone.
``CUDADriver::<library>``
  A target for each library that the toolkit has, such as ``cudart``, ``nvrtc`` or ``nvml``.
``CUDADriver_FOUND``, ``_VERSION``, ``_INCLUDE_DIRS``, ``_LIBRARIES``, ``_IS_STUB``, ``_NVCC``, ``_CUDA_HOME``
  Result variables.
``cudadriver_use_toolkit()``
  Call it before ``enable_language(CUDA)``, ``find_package(CUDAToolkit)`` or
  ``find_package(CUDA)``, to make them use the toolkit that was found. It does nothing
  if the user or the project has named a toolkit, or if the program gave no answer.
``CUDADriver_PROGRAM``, ``CUDADriver_OPTIONS``
  Hints: the program's path, and a list of options for it, such as ``--arch=8.0``.
#]=======================================================================]

cmake_policy(PUSH)
cmake_policy(VERSION 3.16...3.31)

# These two functions set `config` to a file to include, or `refusal` to a reason, or neither.

function(_CUDADriver_try_program config refusal)
  if(IS_ABSOLUTE "${CUDADriver_PROGRAM}" AND NOT EXISTS "${CUDADriver_PROGRAM}")
    unset(CUDADriver_PROGRAM CACHE) # pip builds with a copy that it then removes
  endif()
  set(hints "")
  if(CUDADriver_DIR) # the package of a fetched program, or of an installed one
    set(hints "${CUDADriver_DIR}/.." "${CUDADriver_DIR}/../../../bin")
  endif()
  find_program(CUDADriver_PROGRAM cuda-driver-config HINTS ${hints} NO_CMAKE_FIND_ROOT_PATH)
  mark_as_advanced(CUDADriver_PROGRAM)
  if(NOT CUDADriver_PROGRAM)
    return()
  endif()

  # The program prints the CMake code that calls it, so this copy need not follow its releases.
  set(script "${CMAKE_BINARY_DIR}/CMakeFiles/CUDADriverSearch.cmake")
  execute_process(
    COMMAND "${CUDADriver_PROGRAM}" --cmake
    OUTPUT_FILE "${script}"
    ERROR_QUIET
    RESULT_VARIABLE status
  )
  if(status EQUAL 0)
    include("${script}")
    cudadriver_search(file reason PROGRAM "${CUDADriver_PROGRAM}")
    set(${config} "${file}" PARENT_SCOPE)
    set(${refusal} "${reason}" PARENT_SCOPE)
  elseif(NOT CUDADriver_FIND_QUIETLY)
    message(STATUS "Not using ${CUDADriver_PROGRAM}: it is older than 0.4.0, or does not run")
  endif()
endfunction()

function(_CUDADriver_try_description config refusal)
  set(places HINTS $ENV{VIRTUAL_ENV} $ENV{CONDA_PREFIX})
  get_property(earlier GLOBAL PROPERTY _CUDADriver_folder)
  if(earlier) # one description serves the whole project, so that it cannot mix toolkits
    set(places NO_DEFAULT_PATH HINTS "${earlier}")
  elseif(
    NOT "$ENV{CUDA_DRIVER_CONFIG_FROM}" STREQUAL ""
    AND NOT DEFINED ENV{CUDA_DRIVER_CONFIG_ENV}
  )
    set(places NO_DEFAULT_PATH HINTS ${CUDADriver_ROOT} "$ENV{CUDA_DRIVER_CONFIG_FROM}")
    set(${refusal} "CUDA_DRIVER_CONFIG_FROM names no description." PARENT_SCOPE)
  elseif(CMAKE_CROSSCOMPILING OR ("$ENV{CONDA_BUILD}" AND NOT DEFINED ENV{CUDA_DRIVER_CONFIG_ENV}))
    # The build is for another machine, so only a description that was named will do.
    set(places NO_DEFAULT_PATH HINTS ${CUDADriver_ROOT} $ENV{CUDADriver_ROOT})
    list(APPEND places ${CMAKE_PREFIX_PATH} $ENV{CUDADriver_DIR} ${CMAKE_FIND_ROOT_PATH})
    if("$ENV{CONDA_BUILD}") # a package in the recipe's host environment may hold one
      list(APPEND places $ENV{PREFIX})
    endif()
  endif()
  set(CMAKE_REQUIRE_FIND_PACKAGE_CUDADriver OFF)
  set(CUDADriver_NOT_FOUND_MESSAGE "")
  # The version and the components pass to this search by themselves.
  find_package(CUDADriver CONFIG QUIET ${places} NO_CMAKE_FIND_ROOT_PATH)
  if(CUDADriver_FOUND)
    set_property(GLOBAL PROPERTY _CUDADriver_folder "${CUDADriver_DIR}")
    set(${config} "${CUDADriver_CONFIG}" PARENT_SCOPE)
    set(${refusal} "" PARENT_SCOPE)
  elseif(CUDADriver_NOT_FOUND_MESSAGE)
    set(${refusal} "${CUDADriver_NOT_FOUND_MESSAGE}" PARENT_SCOPE)
  elseif(CUDADriver_CONSIDERED_VERSIONS MATCHES "^[0-9]")
    list(GET CUDADriver_CONSIDERED_CONFIGS 0 file)
    list(GET CUDADriver_CONSIDERED_VERSIONS 0 version)
    set(fix "For another version, run `cuda-driver-config generate` again, with --cuda.")
    set(${refusal} "${file} is of CUDA ${version}. ${fix}" PARENT_SCOPE)
  endif()
endfunction()

# Sets `headers` and `library` to what CMake's own search finds. It serves a toolkit that
# FindCUDAToolkit refuses, such as one from wheels, which has no libcudart.so.
function(_CUDADriver_seek_files headers library)
  set(roots ${CUDAToolkit_ROOT} $ENV{CUDAToolkit_ROOT} $ENV{CUDA_HOME} $ENV{CUDA_PATH})
  if(_CUDADriver_nvcc MATCHES "^(.+)/bin/nvcc[^/]*$")
    list(PREPEND roots "${CMAKE_MATCH_1}")
  endif()
  find_path(
    CUDADriver_FALLBACK_HEADERS
    cuda.h
    HINTS ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES} ${roots}
    PATHS /usr/local/cuda /opt/cuda
    PATH_SUFFIXES include include/cuda
  )
  get_filename_component(root "${CUDADriver_FALLBACK_HEADERS}" DIRECTORY)
  find_library(
    CUDADriver_FALLBACK_LIBRARY
    NAMES cuda libcuda.so.1
    PATHS "${root}" ${roots} ${CMAKE_C_IMPLICIT_LINK_DIRECTORIES}
    ENV LIBRARY_PATH
    PATH_SUFFIXES lib64 lib lib/x64 lib64/stubs lib/stubs stubs
  )
  mark_as_advanced(CUDADriver_FALLBACK_HEADERS CUDADriver_FALLBACK_LIBRARY)
  if(CUDADriver_FALLBACK_HEADERS AND CUDADriver_FALLBACK_LIBRARY)
    set(${headers} "${CUDADriver_FALLBACK_HEADERS}" PARENT_SCOPE)
    set(${library} "${CUDADriver_FALLBACK_LIBRARY}" PARENT_SCOPE)
  endif()
endfunction()

# Sets `result` to the CUDA_VERSION of the first cuda.h in these folders, and `folder` to its folder.
function(_CUDADriver_read_header result folder)
  set(pattern "^[ \t]*#[ \t]*define[ \t]+CUDA_VERSION[ \t]+([0-9]+)")
  foreach(each IN LISTS ARGN)
    if(EXISTS "${each}/cuda.h")
      file(STRINGS "${each}/cuda.h" line REGEX "${pattern}" LIMIT_COUNT 1)
      string(REGEX MATCH "${pattern}" line "${line}")
      set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
      set(${folder} "${each}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Sets the result variables without the program. CUDADriver_LIBRARY is empty where it finds nothing.
macro(_CUDADriver_fall_back)
  # Until the language is enabled, FindCUDAToolkit ignores a compiler that the user has named, and
  # would cache another toolkit's libraries.
  set(_CUDADriver_nvcc "${CMAKE_CUDA_COMPILER}")
  if(NOT _CUDADriver_nvcc)
    string(REGEX MATCH "[^ ]*nvcc[^ /]*( |$)" _CUDADriver_nvcc "$ENV{CUDACXX}")
  endif()
  if(_CUDADriver_nvcc MATCHES "^(.+)/bin/nvcc[^/]*$" AND NOT DEFINED CUDAToolkit_ROOT)
    set(CUDAToolkit_ROOT "${CMAKE_MATCH_1}")
    find_package(CUDAToolkit QUIET)
    unset(CUDAToolkit_ROOT)
  else()
    find_package(CUDAToolkit QUIET)
  endif()

  set(_CUDADriver_unknown ARCHITECTURES NVCC_GENCODE COMPUTE_CAPABILITIES DRIVER_VERSION)
  foreach(
    _CUDADriver_key
    IN
    ITEMS VERSION API_VERSION LIBRARY INCLUDE_DIRS ${_CUDADriver_unknown}
  )
    set(CUDADriver_${_CUDADriver_key} "")
  endforeach()
  set(CUDADriver_gpu_FOUND FALSE)
  if(CUDAToolkit_FOUND AND TARGET CUDA::cuda_driver)
    set(CUDADriver_LIBRARY "${CUDA_cuda_driver_LIBRARY}")
    set(CUDADriver_INCLUDE_DIRS "${CUDAToolkit_INCLUDE_DIRS}")
    set(CUDADriver_NVCC "${CUDAToolkit_NVCC_EXECUTABLE}")
    get_filename_component(CUDADriver_TOOLKIT_ROOT "${CUDAToolkit_BIN_DIR}" DIRECTORY)
    _cudadriver_read_header(CUDADriver_API_VERSION CUDADriver_INCLUDEDIR ${CUDADriver_INCLUDE_DIRS})
  endif()
  if(NOT CUDADriver_API_VERSION)
    _cudadriver_seek_files(CUDADriver_INCLUDE_DIRS CUDADriver_LIBRARY)
    _cudadriver_read_header(CUDADriver_API_VERSION CUDADriver_INCLUDEDIR ${CUDADriver_INCLUDE_DIRS})
    string(STRIP "${_CUDADriver_nvcc}" CUDADriver_NVCC)
    get_filename_component(CUDADriver_TOOLKIT_ROOT "${CUDADriver_INCLUDEDIR}" DIRECTORY)
  endif()

  if(NOT CUDADriver_API_VERSION)
    set(CUDADriver_LIBRARY "")
  else()
    math(EXPR _CUDADriver_major "${CUDADriver_API_VERSION} / 1000")
    math(EXPR _CUDADriver_minor "${CUDADriver_API_VERSION} % 1000 / 10")
    set(CUDADriver_VERSION "${_CUDADriver_major}.${_CUDADriver_minor}")
    set(CUDADriver_LIBRARIES CUDADriver::CUDADriver)
    set(CUDADriver_CUDA_HOME "${CUDADriver_TOOLKIT_ROOT}")
    set(CUDADriver_LINK_KIND driver)
    set(CUDADriver_IS_STUB FALSE)
    set(CUDADriver_installed-driver_FOUND TRUE)
    get_filename_component(_CUDADriver_real "${CUDADriver_LIBRARY}" REALPATH)
    if(WIN32 OR "${CUDADriver_LIBRARY} ${_CUDADriver_real}" MATCHES "/stubs/")
      set(CUDADriver_LINK_KIND stub)
      set(CUDADriver_IS_STUB TRUE)
      set(CUDADriver_installed-driver_FOUND FALSE)
    endif()
    foreach(_CUDADriver_key IN LISTS CUDADriver_FIND_COMPONENTS)
      if(TARGET CUDA::${_CUDADriver_key})
        set(CUDADriver_${_CUDADriver_key}_FOUND TRUE)
      endif()
    endforeach()
    set(CUDADriver_headers_FOUND TRUE)
    set(CUDADriver_nvcc_FOUND FALSE)
    if(EXISTS "${CUDADriver_NVCC}")
      set(CUDADriver_nvcc_FOUND TRUE)
    endif()
  endif()
endmacro()

function(_CUDADriver_add_targets_of_toolkit)
  set(library "${CUDADriver_LIBRARY}")
  if(library STREQUAL CUDA_cuda_driver_LIBRARY AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.28)
    set(library CUDA::cuda_driver)
  elseif(CUDADriver_IS_STUB AND NOT WIN32)
    # CMake would put the stub's folder in a RUNPATH. It leaves a linker script's out.
    set(library "${CMAKE_BINARY_DIR}/CUDADriverFiles/libcuda.a")
    file(GENERATE OUTPUT "${library}" CONTENT "INPUT(\"${CUDADriver_LIBRARY}\")\n")
  endif()
  add_library(CUDADriver::headers INTERFACE IMPORTED)
  target_include_directories(CUDADriver::headers INTERFACE ${CUDADriver_INCLUDE_DIRS})
  add_library(CUDADriver::CUDADriver INTERFACE IMPORTED)
  target_link_libraries(CUDADriver::CUDADriver INTERFACE CUDADriver::headers "${library}")
endfunction()

function(_CUDADriver_add_libraries_of_toolkit)
  set(
    usual
    cudart
    cudart_static
    nvml
    nvrtc
    nvJitLink
    cupti
    cublas
    cufft
    curand
    cusolver
    cusparse
  )
  foreach(name IN LISTS usual CUDADriver_FIND_COMPONENTS)
    if(NOT TARGET CUDA::${name} OR TARGET CUDADriver::${name})
      continue()
    endif()
    # CMake's own targets for these two would put a folder of stubs in a RUNPATH.
    set(library CUDA::${name})
    if(name STREQUAL "nvrtc")
      set(library "${CUDA_nvrtc_LIBRARY}")
    elseif(name STREQUAL "nvml" AND NOT WIN32)
      set(library "${CMAKE_BINARY_DIR}/CUDADriverFiles/libnvidia-ml.a")
      file(GENERATE OUTPUT "${library}" CONTENT "INPUT(\"${CUDA_nvml_LIBRARY}\")\n")
    endif()
    add_library(CUDADriver::${name} INTERFACE IMPORTED)
    target_link_libraries(CUDADriver::${name} INTERFACE CUDADriver::headers "${library}")
  endforeach()
endfunction()

set(CUDADriver_FOUND FALSE)
set(_CUDADriver_config "")
set(_CUDADriver_refusal "")
_cudadriver_try_program(_CUDADriver_config _CUDADriver_refusal)
if(NOT _CUDADriver_config AND NOT _CUDADriver_refusal)
  _cudadriver_try_description(_CUDADriver_config _CUDADriver_refusal)
endif()

# Having the program must not hide a toolkit that only CMake can find.
get_property(_CUDADriver_no_toolkit GLOBAL PROPERTY _CUDADriver_no_toolkit)
if(_CUDADriver_no_toolkit OR NOT (_CUDADriver_config OR _CUDADriver_refusal))
  _cudadriver_fall_back()
  if(CUDADriver_LIBRARY)
    set(_CUDADriver_config "")
    set(_CUDADriver_refusal "")
  elseif(NOT _CUDADriver_config AND NOT _CUDADriver_refusal)
    set(_CUDADriver_refusal "${_CUDADriver_no_toolkit}")
  endif()
endif()
if(_CUDADriver_config)
  include("${_CUDADriver_config}")
  set(_CUDADriver_refusal "${CUDADriver_NOT_FOUND_MESSAGE}")
endif()

# A description that serves has said so itself, and has made the targets.
if(NOT CUDADriver_FOUND)
  set(_CUDADriver_checks VERSION_VAR CUDADriver_VERSION HANDLE_COMPONENTS)
  if(_CUDADriver_refusal)
    set(CUDADriver_NOT_FOUND_MESSAGE "${_CUDADriver_refusal}")
    set(CUDADriver_LIBRARY CUDADriver_LIBRARY-NOTFOUND)
    string(REPLACE ";" "," _CUDADriver_refusal "${_CUDADriver_refusal}")
    set(_CUDADriver_checks "")
  endif()
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.19)
    list(APPEND _CUDADriver_checks HANDLE_VERSION_RANGE)
  endif()
  include(FindPackageHandleStandardArgs)
  find_package_handle_standard_args(
    CUDADriver
    REQUIRED_VARS CUDADriver_LIBRARY ${_CUDADriver_checks}
    REASON_FAILURE_MESSAGE "${_CUDADriver_refusal}"
  )
  if(CUDADriver_FOUND AND NOT TARGET CUDADriver::CUDADriver)
    _cudadriver_add_targets_of_toolkit()
  endif()
  if(CUDADriver_FOUND)
    _cudadriver_add_libraries_of_toolkit()
  endif()
endif()

if(
  CUDADriver_FOUND
  AND CUDADriver_OPTIONS MATCHES "lazy"
  AND NOT CUDADriver_LINK_KIND STREQUAL "lazy"
)
  message(
    WARNING
    "--link lazy needs cuda-driver-config. Without it, programs need the driver to start."
  )
endif()

# The program and its descriptions bring the real command.
if(NOT COMMAND cudadriver_use_toolkit)
  function(cudadriver_use_toolkit)
    if(CUDADriver_FOUND AND CUDADriver_LIBDIR)
      message(WARNING "${CUDADriver_DIR} is too old for this command. Generate it again.")
    endif()
  endfunction()
endif()
cmake_policy(POP)
