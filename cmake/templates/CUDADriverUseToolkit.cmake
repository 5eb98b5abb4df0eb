# cudadriver_use_toolkit(). Every written description holds this text. So does the search, for a
# request that is refused, and for a description that is older than the command.

cmake_policy(PUSH)
cmake_policy(VERSION 3.16...3.31)

# Whether the user or the project has chosen a CUDA compiler or toolkit.
function(_CUDADriver_is_toolkit_named result)
  set(${result} TRUE PARENT_SCOPE)
  # Visual Studio's projects take their compiler from the toolset, whatever a variable says.
  if(CMAKE_CUDA_COMPILER OR CUDAToolkit_FOUND OR CMAKE_GENERATOR MATCHES "Visual Studio")
    return()
  endif()
  if(
    CUDAToolkit_ROOT
    OR CUDA_TOOLKIT_ROOT_DIR
    OR NOT "$ENV{CUDACXX}$ENV{CUDAToolkit_ROOT}" STREQUAL ""
  )
    return()
  endif()
  # Installers set CUDA_PATH unasked, so it counts only where it names another toolkit.
  file(TO_CMAKE_PATH "$ENV{CUDA_PATH}" theirs)
  get_filename_component(theirs "${theirs}" REALPATH)
  get_filename_component(root "${CUDADriver_TOOLKIT_ROOT}" REALPATH)
  get_filename_component(home "${CUDADriver_CUDA_HOME}" REALPATH)
  if("$ENV{CUDA_PATH}" STREQUAL "" OR theirs STREQUAL root OR theirs STREQUAL home)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets <prefix>_NAMES to the variables that are to be handed on, and <prefix>_<NAME> to each value.
function(_CUDADriver_variables_to_hand_on prefix)
  set(${prefix}_NAMES "" PARENT_SCOPE)
  # Only a description has a LIBDIR.
  if(NOT CUDADriver_LIBDIR OR NOT CUDADriver_TOOLKIT_ROOT)
    return()
  endif()
  _cudadriver_is_toolkit_named(named)
  if(named)
    return()
  endif()

  set(home "${CUDADriver_CUDA_HOME}")
  if(NOT home) # as in a description of version 0.1.0
    set(home "${CUDADriver_TOOLKIT_ROOT}")
  endif()
  set(names CUDAToolkit_ROOT CUDA_TOOLKIT_ROOT_DIR)
  set(${prefix}_CUDAToolkit_ROOT "${home}" PARENT_SCOPE)
  set(${prefix}_CUDA_TOOLKIT_ROOT_DIR "${home}" PARENT_SCOPE)

  if(CUDADriver_NVCC)
    get_filename_component(nvcc "${CUDADriver_NVCC}" NAME)
    list(APPEND names CMAKE_CUDA_COMPILER)
    set(nvcc "${home}/bin/${nvcc}")
    if(home STREQUAL CUDADriver_TOOLKIT_ROOT) # in a cross build, its nvcc may lie elsewhere
      set(nvcc "${CUDADriver_NVCC}")
    endif()
    set(${prefix}_CMAKE_CUDA_COMPILER "${nvcc}" PARENT_SCOPE)
  endif()

  set(flags "$ENV{NVCC_PREPEND_FLAGS} $ENV{NVCC_APPEND_FLAGS} $ENV{CUDAFLAGS} ${CMAKE_CUDA_FLAGS}")
  if(
    "$ENV{CUDAHOSTCXX}$ENV{NVCC_CCBIN}" STREQUAL ""
    AND NOT flags MATCHES "-ccbin|-compiler-bindir"
  )
    foreach(name IN ITEMS CMAKE_CUDA_HOST_COMPILER CUDA_HOST_COMPILER)
      if(CUDADriver_HOST_COMPILER AND NOT ${name} AND NOT CMAKE_CROSSCOMPILING)
        list(APPEND names ${name})
        set(${prefix}_${name} "${CUDADriver_HOST_COMPILER}" PARENT_SCOPE)
      endif()
    endforeach()
  endif()

  if(
    CUDADriver_ARCHITECTURES
    AND NOT CUDADriver_ARCHITECTURES_SOURCE STREQUAL "toolkit"
    AND NOT _CUDADriver_architectures_refused
    AND NOT DEFINED CMAKE_CUDA_ARCHITECTURES
    AND "$ENV{CUDAARCHS}" STREQUAL ""
    AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.18
  )
    list(APPEND names CMAKE_CUDA_ARCHITECTURES)
    set(${prefix}_CMAKE_CUDA_ARCHITECTURES "${CUDADriver_ARCHITECTURES}" PARENT_SCOPE)
  endif()

  # Installing cannot remove a path that the linker's wrapper wrote, so CMake writes this one.
  if(CMAKE_SKIP_INSTALL_RPATH AND CUDADriver_RUNPATH)
    list(APPEND names CMAKE_BUILD_RPATH)
    string(REPLACE ":" ";" folders "${CUDADriver_RUNPATH}")
    set(${prefix}_CMAKE_BUILD_RPATH ${CMAKE_BUILD_RPATH} ${folders} PARENT_SCOPE)
  endif()

  set(${prefix}_NAMES "${names}" PARENT_SCOPE)
endfunction()

# The path as plain text inside a generator expression.
function(_CUDADriver_escape result path)
  string(REPLACE ">" "$<ANGLE-R>" path "${path}")
  string(REPLACE "," "$<COMMA>" path "${path}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# The wrapper gives a run-time path to the targets that link CUDA's libraries, and to no others.
function(_CUDADriver_use_linker_wrapper)
  set(folder "${_CUDADriver_linker}")
  if(SKBUILD)
    set(folder "${_CUDADriver_linker_for_packages}")
  endif()
  set(plain "")
  if(CUDADriver_RUNPATH)
    _cudadriver_escape(plain "LINKER:-rpath=${CUDADriver_RUNPATH}")
  endif()

  if(CMAKE_SKIP_RPATH OR CMAKE_SKIP_INSTALL_RPATH)
    return()
  elseif(folder)
    _cudadriver_escape(wrapped "-B${folder}/")
    # NVIDIA's HPC compilers refuse -B.
    set(
      hpc
      "$<C_COMPILER_ID:NVHPC,PGI>,$<CXX_COMPILER_ID:NVHPC,PGI>,$<Fortran_COMPILER_ID:NVHPC,PGI>"
    )
    set(option "$<IF:$<OR:${hpc}>,${plain},${wrapped}>")
  elseif(plain AND NOT DEFINED _CUDADriver_linker) # as in a description of version 0.2.0
    set(option "${plain}")
  else()
    return()
  endif()
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.18) # nvcc's device link would not take it
    set(option "$<HOST_LINK:${option}>")
  endif()
  add_link_options("${option}")
  # For the description, which at the end adds it to the targets of other directories.
  set_property(GLOBAL PROPERTY _CUDADriver_wrapper_option "${option}")
endfunction()

function(cudadriver_use_toolkit)
  if(CUDADriver_FOUND)
    _cudadriver_variables_to_hand_on(handed)
    foreach(name IN LISTS handed_NAMES)
      set(${name} "${handed_${name}}" PARENT_SCOPE)
    endforeach()
    if(handed_NAMES)
      _cudadriver_use_linker_wrapper()
    endif()
  endif()
endfunction()

cmake_policy(POP)
