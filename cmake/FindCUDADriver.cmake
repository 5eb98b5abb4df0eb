# From cuda-driver-config, under the MIT licence. Copy it into your project as it is.

#[=======================================================================[.rst:
FindCUDADriver
--------------

Finds the CUDA driver API: ``cuda.h``, and ``libcuda`` or a stub of it::

  find_package(CUDADriver [version or range] [EXACT] [QUIET] [REQUIRED]
               [COMPONENTS headers nvcc installed-driver gpu])

It takes the answer of ``cuda-driver-config`` where that program, or a description
that it wrote, is found. Otherwise it takes that of :module:`FindCUDAToolkit`.

Imported Targets
^^^^^^^^^^^^^^^^

``CUDADriver::CUDADriver``
  The headers and the library.
``CUDADriver::headers``
  The headers alone.

Result Variables
^^^^^^^^^^^^^^^^

``CUDADriver_FOUND``, ``CUDADriver_VERSION``, ``CUDADriver_INCLUDE_DIRS``,
``CUDADriver_LIBRARIES``, ``CUDADriver_IS_STUB``, ``CUDADriver_NVCC`` and
``CUDADriver_CUDA_HOME``. Only the program knows the machine's driver and GPUs, so
without it ``CUDADriver_ARCHITECTURES`` is empty and the component ``gpu`` is not found.

Hints
^^^^^

``CUDADriver_PROGRAM``
  The path of ``cuda-driver-config``.
#]=======================================================================]

cmake_policy(PUSH)
cmake_policy(VERSION 3.16...3.31)

# The request's version and components pass to these inner searches by themselves.
find_package(CUDADriver CONFIG QUIET)
set(_CUDADriver_generated "${CMAKE_BINARY_DIR}/CMakeFiles/CUDADriver")
if(NOT CUDADriver_FOUND AND NOT CMAKE_CROSSCOMPILING)
  find_program(CUDADriver_PROGRAM cuda-driver-config DOC "Describes this machine's CUDA")
  mark_as_advanced(CUDADriver_PROGRAM)
  set(_CUDADriver_options ${CUDADriver_OPTIONS})
  if(CMAKE_CUDA_COMPILER MATCHES "/nvcc([.]exe)?$")
    list(PREPEND _CUDADriver_options "--toolkit=${CMAKE_CUDA_COMPILER}")
  elseif(CUDAToolkit_ROOT)
    list(PREPEND _CUDADriver_options "--toolkit=${CUDAToolkit_ROOT}")
  endif()
  if(CUDADriver_FIND_VERSION_MAJOR)
    list(PREPEND _CUDADriver_options "--cuda=>=${CUDADriver_FIND_VERSION}")
  endif()
  execute_process(
    COMMAND
      "${CUDADriver_PROGRAM}" generate "--prefix=${_CUDADriver_generated}" ${_CUDADriver_options}
    RESULT_VARIABLE _CUDADriver_status
    OUTPUT_QUIET
    ERROR_QUIET
  )
  if(_CUDADriver_status EQUAL 0)
    unset(CUDADriver_DIR CACHE)
    find_package(
      CUDADriver
      CONFIG
      QUIET
      PATHS "${_CUDADriver_generated}"
      NO_DEFAULT_PATH
      NO_CMAKE_FIND_ROOT_PATH
    )
  endif()
endif()
if(CUDADriver_FOUND AND NOT CUDADriver_FIND_QUIETLY)
  find_package(CUDADriver CONFIG) # now it may say what it found
endif()
if(CUDADriver_DIR MATCHES "/CMakeFiles/CUDADriver/")
  unset(CUDADriver_DIR CACHE) # so that the next configure looks at the machine again
endif()
unset(_CUDADriver_options)
unset(_CUDADriver_status)

if(NOT CUDADriver_FOUND)
  find_package(CUDAToolkit QUIET)
  foreach(
    _CUDADriver_key
    IN
    ITEMS VERSION LIBRARY ARCHITECTURES NVCC_GENCODE COMPUTE_CAPABILITIES DRIVER_VERSION
  )
    set(CUDADriver_${_CUDADriver_key} "")
  endforeach()
  if(CUDAToolkit_FOUND AND TARGET CUDA::cuda_driver)
    set(CUDADriver_VERSION "${CUDAToolkit_VERSION_MAJOR}.${CUDAToolkit_VERSION_MINOR}")
    math(
      EXPR
      CUDADriver_API_VERSION
      "${CUDAToolkit_VERSION_MAJOR} * 1000 + ${CUDAToolkit_VERSION_MINOR} * 10"
    )
    set(CUDADriver_LIBRARY "${CUDA_cuda_driver_LIBRARY}")
    set(CUDADriver_LIBRARIES CUDADriver::CUDADriver)
    set(CUDADriver_INCLUDE_DIRS "${CUDAToolkit_INCLUDE_DIRS}")
    list(GET CUDAToolkit_INCLUDE_DIRS 0 CUDADriver_INCLUDEDIR)
    set(CUDADriver_NVCC "${CUDAToolkit_NVCC_EXECUTABLE}")
    get_filename_component(CUDADriver_TOOLKIT_ROOT "${CUDAToolkit_BIN_DIR}" DIRECTORY)
    set(CUDADriver_CUDA_HOME "${CUDADriver_TOOLKIT_ROOT}")
    set(CUDADriver_LINK_KIND driver)
    set(CUDADriver_IS_STUB FALSE)
    set(CUDADriver_installed-driver_FOUND TRUE)
    if(WIN32 OR CUDADriver_LIBRARY MATCHES "/stubs/")
      set(CUDADriver_LINK_KIND stub)
      set(CUDADriver_IS_STUB TRUE)
      set(CUDADriver_installed-driver_FOUND FALSE)
    endif()
    set(CUDADriver_headers_FOUND TRUE)
    set(CUDADriver_nvcc_FOUND FALSE)
    if(EXISTS "${CUDADriver_NVCC}")
      set(CUDADriver_nvcc_FOUND TRUE)
    endif()
  endif()
  set(CUDADriver_gpu_FOUND FALSE)

  include(FindPackageHandleStandardArgs)
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.19)
    set(_CUDADriver_range HANDLE_VERSION_RANGE)
  endif()
  find_package_handle_standard_args(
    CUDADriver
    REQUIRED_VARS CUDADriver_LIBRARY
    VERSION_VAR CUDADriver_VERSION
    HANDLE_COMPONENTS
    ${_CUDADriver_range}
  )
  unset(_CUDADriver_range)

  if(CUDADriver_FOUND AND NOT TARGET CUDADriver::CUDADriver)
    add_library(CUDADriver::headers INTERFACE IMPORTED)
    target_include_directories(CUDADriver::headers INTERFACE ${CUDADriver_INCLUDE_DIRS})
    add_library(CUDADriver::CUDADriver INTERFACE IMPORTED)
    if(CUDADriver_IS_STUB AND CMAKE_VERSION VERSION_LESS 3.28 AND NOT WIN32)
      # These versions would put the stub's folder in a RUNPATH. They leave a linker script's out.
      file(
        GENERATE OUTPUT "${_CUDADriver_generated}/libcuda.a"
        CONTENT "INPUT(\"${CUDADriver_LIBRARY}\")\n"
      )
      target_link_libraries(
        CUDADriver::CUDADriver
        INTERFACE CUDADriver::headers "${_CUDADriver_generated}/libcuda.a"
      )
    else()
      target_link_libraries(CUDADriver::CUDADriver INTERFACE CUDADriver::headers CUDA::cuda_driver)
    endif()
  endif()
endif()
unset(_CUDADriver_generated)
cmake_policy(POP)
