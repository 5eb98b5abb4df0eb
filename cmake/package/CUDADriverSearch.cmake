# cudadriver_search(), which turns a project's find_package(CUDADriver) into calls of the program.
#
# The installed package and FetchContent include this file. `cuda-driver-config --cmake` prints it
# for the module that projects copy. Those copies do not change, so neither may the way that they call it.

cmake_policy(PUSH)
cmake_policy(VERSION 3.16...3.31)

# Sets `result` to the version of the description under `prefix` if it does not meet the request.
function(_CUDADriver_unfit_version result prefix)
  foreach(
    part
    IN
    ITEMS "" _COUNT _RANGE _RANGE_MAX _MAX
  )
    set(PACKAGE_FIND_VERSION${part} "${CUDADriver_FIND_VERSION${part}}")
  endforeach()
  set(PACKAGE_VERSION_EXACT FALSE)
  include("${prefix}/lib/cmake/CUDADriver/CUDADriverConfigVersion.cmake")
  if(PACKAGE_VERSION_COMPATIBLE AND (PACKAGE_VERSION_EXACT OR NOT CUDADriver_FIND_VERSION_EXACT))
    set(${result} "" PARENT_SCOPE)
  else()
    set(${result} "CUDA ${PACKAGE_VERSION}" PARENT_SCOPE)
  endif()
endfunction()

# Sets `result` to the prefix that CUDA_DRIVER_CONFIG_FROM names. It is empty where the project names
# a description itself, and under `run`, which has weighed that variable against its options.
function(_CUDADriver_site_prefix result)
  string(REGEX REPLACE "^[ \t\"']+|[ \t\"']+$" "" prefix "$ENV{CUDA_DRIVER_CONFIG_FROM}")
  if(
    CUDADriver_ROOT
    OR CUDADriver_DIR MATCHES "/lib/cmake/CUDADriver/?$"
    OR "$ENV{CUDA_DRIVER_CONFIG_ENV}" MATCHES "@run="
  )
    set(prefix "")
  endif()
  file(TO_CMAKE_PATH "${prefix}" prefix)
  set(${result} "${prefix}" PARENT_SCOPE)
endfunction()

# The prefixes that hold a description, among those of find_package and the active environments.
function(_CUDADriver_written_prefixes result installed_prefix)
  set(
    prefixes
    ${CUDADriver_DIR}
    ${CUDADriver_ROOT}
    $ENV{CUDADriver_ROOT}
    ${CMAKE_PREFIX_PATH}
    $ENV{CUDADriver_DIR}
  )
  list(TRANSFORM prefixes REPLACE "/lib/cmake/CUDADriver/?$" "")
  file(TO_CMAKE_PATH "$ENV{CMAKE_PREFIX_PATH}" from_environment)
  if(CMAKE_CROSSCOMPILING)
    list(APPEND prefixes ${CMAKE_FIND_ROOT_PATH})
  elseif("$ENV{CONDA_BUILD}")
    # Of the builder's descriptions, only that of `run` is about the recipe.
    if(DEFINED ENV{CUDA_DRIVER_CONFIG_ENV})
      list(APPEND prefixes ${from_environment})
    endif()
  else()
    file(TO_CMAKE_PATH "$ENV{PATH}" above_programs)
    list(TRANSFORM above_programs REPLACE "/s?bin/?$" "")
    list(
      APPEND prefixes
      ${from_environment}
      $ENV{VIRTUAL_ENV}
      $ENV{CONDA_PREFIX}
      ${installed_prefix}
      ${above_programs}
      ${CMAKE_SYSTEM_PREFIX_PATH}
    )
  endif()

  set(written "")
  foreach(prefix IN LISTS prefixes)
    if(
      EXISTS "${prefix}/lib/cuda-driver/description"
      AND EXISTS "${prefix}/lib/cmake/CUDADriver/CUDADriverConfig.cmake"
    )
      # One from a conda package covers less than the program can find.
      file(STRINGS "${prefix}/lib/cuda-driver/description" is_packaged REGEX "^packaged ")
      get_filename_component(prefix "${prefix}" ABSOLUTE)
      if(NOT is_packaged)
        list(APPEND written "${prefix}")
      endif()
    endif()
  endforeach()
  list(REMOVE_DUPLICATES written)
  set(${result} "${written}" PARENT_SCOPE)
endfunction()

# The program's error as a part of CMake's message. To an optional search it is no error.
function(_CUDADriver_quote_error result said)
  string(REGEX REPLACE "^error: " "" said "${said}")
  string(REGEX REPLACE "([^\n]+)" " \\1" said "${said}")
  set(${result} "${said}" PARENT_SCOPE)
endfunction()

# Sets `result` to `written`, or to a fresh description with its options if its toolkit has changed.
# Where there can be none, it sets `refusal`. Descriptions before 0.4.0 do not check themselves.
function(_CUDADriver_keep_true result refusal program written)
  set(${result} "${written}" PARENT_SCOPE)
  set(${refusal} "" PARENT_SCOPE)
  execute_process(
    COMMAND "${program}" get version "--from=${written}"
    OUTPUT_QUIET
    ERROR_VARIABLE said
  )
  if(NOT said MATCHES "stale-description")
    return()
  endif()

  _cudadriver_quote_error(stale "${said}")
  set(fresh "${CMAKE_BINARY_DIR}/CUDADriverFiles/afresh")
  execute_process(
    COMMAND "${program}" generate "--from=${written}" --afresh "--prefix=${fresh}"
    RESULT_VARIABLE status
    OUTPUT_QUIET
    ERROR_VARIABLE said
  )
  if(status EQUAL 0)
    message(STATUS "${stale}   This build has described the machine afresh.")
    set(${result} "${fresh}" PARENT_SCOPE)
  else()
    _cudadriver_quote_error(cause "${said}")
    set(${refusal} "\n${stale}With the same options, nothing serves now:\n${cause}" PARENT_SCOPE)
  endif()
endfunction()

# The values of --cuda to try, in order.
function(_CUDADriver_versions_to_try result)
  set(least "${CUDADriver_FIND_VERSION_MAJOR}.${CUDADriver_FIND_VERSION_MINOR}")
  set(most "${CUDADriver_FIND_VERSION_MAX_MAJOR}.${CUDADriver_FIND_VERSION_MAX_MINOR}")
  if(NOT CUDADriver_FIND_VERSION_MAJOR)
    set(least 1)
  endif()
  if(CUDADriver_FIND_VERSION_RANGE AND CUDADriver_FIND_VERSION_RANGE_MAX STREQUAL "EXCLUDE")
    set(versions ">=${least},<${most}")
  elseif(CUDADriver_FIND_VERSION_RANGE)
    set(versions ">=${least},<=${most}")
  elseif(CUDADriver_FIND_VERSION_EXACT)
    set(versions "${CUDADriver_FIND_VERSION}")
  elseif(CUDADriver_FIND_VERSION_MAJOR)
    set(versions ">=${least},<=${CUDADriver_FIND_VERSION_MAJOR}" ">=${least}")
  else()
    set(versions any)
  endif()
  set(${result} "${versions}" PARENT_SCOPE)
endfunction()

# Sets `result` to the --toolkit that names what the project has chosen, or to nothing.
function(_CUDADriver_toolkit_option result)
  set(folders "")
  get_filename_component(compiler_name "${CMAKE_CUDA_COMPILER}" NAME)
  if(compiler_name MATCHES "^nvcc([.]exe)?$" AND IS_ABSOLUTE "${CMAKE_CUDA_COMPILER}")
    set(folders "${CMAKE_CUDA_COMPILER}")
  elseif(CMAKE_CUDA_COMPILER_TOOLKIT_ROOT)
    set(folders "${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT}")
  elseif(CUDAToolkit_ROOT)
    list(GET CUDAToolkit_ROOT 0 folders)
  elseif(CUDA_TOOLKIT_ROOT_DIR)
    set(folders "${CUDA_TOOLKIT_ROOT_DIR}")
  elseif(CUDAToolkit_BIN_DIR AND EXISTS "${CUDAToolkit_BIN_DIR}")
    set(folders "${CUDAToolkit_BIN_DIR}/nvcc")
  endif()
  # A list names the parts of one toolkit, as Nix's does.
  if(CUDAToolkit_ROOT MATCHES ";" AND NOT CMAKE_HOST_WIN32)
    list(APPEND folders ${CUDAToolkit_ROOT})
    list(REMOVE_DUPLICATES folders)
    list(JOIN folders ":" folders)
  endif()
  list(TRANSFORM folders PREPEND --toolkit=)
  set(${result} "${folders}" PARENT_SCOPE)
endfunction()

# The options that follow from what the project has chosen and asks for.
function(_CUDADriver_project_options result)
  _cudadriver_toolkit_option(options)

  foreach(component IN LISTS CUDADriver_FIND_COMPONENTS)
    # The machine's own take no part in choosing a toolkit.
    if(CUDADriver_FIND_REQUIRED_${component} AND NOT component MATCHES "^(installed-driver|gpu)$")
      list(APPEND options --require=${component})
    endif()
  endforeach()
  if(CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_PROCESSOR)
    list(APPEND options "--target=${CMAKE_SYSTEM_PROCESSOR}")
  endif()
  list(APPEND options ${CUDADriver_OPTIONS})
  set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Sets `result` to the project's command for compiling C, or else to the shell's.
function(_CUDADriver_project_compiler result)
  set(command "$ENV{CC}")
  foreach(language IN ITEMS CXX C)
    if(NOT CMAKE_${language}_COMPILER OR (command AND language STREQUAL "CXX"))
      continue()
    endif()
    # A path that has a space goes between quotes.
    string(REGEX REPLACE ".* .*" "\"\\0\"" compiler "${CMAKE_${language}_COMPILER}")
    string(REGEX REPLACE ".* .*" "\"\\0\"" sysroot "${CMAKE_SYSROOT}")
    set(command "${compiler} ${CMAKE_${language}_COMPILER_ARG1}")
    if(CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILER_ID MATCHES "Clang")
      string(APPEND command " --target=${CMAKE_${language}_COMPILER_TARGET}")
    endif()
    if(sysroot)
      string(APPEND command " --sysroot=${sysroot}")
    endif()
  endforeach()
  string(STRIP "${command}" command)
  set(${result} "${command}" PARENT_SCOPE)
endfunction()

# Calls the program, which takes the project's own prefixes and C compiler for those of the shell.
# It sets `status`, `printed` and `said`.
function(_CUDADriver_call program)
  set(shell_prefixes "$ENV{CMAKE_PREFIX_PATH}")
  set(shell_compiler "$ENV{CC}")
  if(CMAKE_PREFIX_PATH AND NOT CMAKE_HOST_WIN32)
    list(JOIN CMAKE_PREFIX_PATH ":" prefixes)
    set(ENV{CMAKE_PREFIX_PATH} "${prefixes}:${shell_prefixes}")
  endif()
  if(shell_compiler OR CUDADriver_OPTIONS MATCHES "lazy")
    _cudadriver_project_compiler(compiler)
    set(ENV{CC} "${compiler}")
  endif()
  execute_process(
    COMMAND "${program}" ${ARGN}
    RESULT_VARIABLE status
    OUTPUT_VARIABLE printed
    ERROR_VARIABLE said
    OUTPUT_STRIP_TRAILING_WHITESPACE
  )
  set(ENV{CMAKE_PREFIX_PATH} "${shell_prefixes}")
  set(ENV{CC} "${shell_compiler}")
  foreach(name IN ITEMS status printed said)
    set(${name} "${${name}}" PARENT_SCOPE)
  endforeach()
endfunction()

# Whether the program knows no toolkit at all, or none behind the project's CUDA compiler.
function(_CUDADriver_finds_no_toolkit result program)
  set(option "")
  if(CMAKE_CUDA_COMPILER)
    _cudadriver_toolkit_option(option)
  endif()
  _cudadriver_call("${program}" get toolkit_root ${option})
  string(COMPARE EQUAL "${printed}" "" none)
  set(${result} ${none} PARENT_SCOPE)
endfunction()

# Describes the machine in the build folder. It sets `result` to that prefix, or else `refusal`.
function(_CUDADriver_describe result refusal program)
  set(${result} "" PARENT_SCOPE)
  _cudadriver_versions_to_try(versions)
  _cudadriver_project_options(options)
  # A sysroot may hold the whole toolkit, or only the driver, or neither.
  set(places outside)
  if(CMAKE_SYSROOT)
    set(places toolkit_in_sysroot outside driver_in_sysroot)
  endif()
  set(toolkit_in_sysroot "--root=${CMAKE_SYSROOT}" --require=headers)
  set(driver_in_sysroot "--root=${CMAKE_SYSROOT}")
  set(outside "")
  if(CMAKE_CROSSCOMPILING)
    set(outside --portable)
  endif()

  # Not under CMakeFiles, where CMake would drop a toolkit's folders from those that nvcc links with.
  set(folder "${CMAKE_BINARY_DIR}/CUDADriverFiles")
  foreach(place IN LISTS places)
    foreach(version IN LISTS versions)
      string(REGEX REPLACE "^--cuda=any$" "" cuda "--cuda=${version}")
      _cudadriver_call("${program}" generate "--prefix=${folder}" ${${place}} ${cuda} ${options})
      if(status EQUAL 0)
        set(${result} "${folder}" PARENT_SCOPE)
        return()
      elseif(place STREQUAL "outside")
        _cudadriver_quote_error(cause "${said}")
        set(${refusal} "${program} found nothing that serves (${status}):\n${cause}" PARENT_SCOPE)
      endif()
    endforeach()
  endforeach()
endfunction()

# cudadriver_search(<config> <refusal> PROGRAM <path> [INSTALLED_IN <prefix> | FETCHED])
#
# Sets <config> to the CUDADriverConfig.cmake that is to be included, or else <refusal> to the reason
# that there is none. Where the program finds no toolkit, the global property _CUDADriver_no_toolkit
# holds a sentence. A copied module then gets no refusal, and so goes on to its own search.
function(cudadriver_search config refusal)
  cmake_parse_arguments(PARSE_ARGV 2 arg FETCHED "PROGRAM;INSTALLED_IN" "")
  set(${config} "" PARENT_SCOPE)
  set(${refusal} "" PARENT_SCOPE)

  # One description serves the whole project, so that its parts cannot come to mix toolkits.
  get_property(earlier GLOBAL PROPERTY _CUDADriver_described)
  set(prefix "${earlier}") # an unset one would let a cache variable show through
  if(NOT prefix)
    set_property(GLOBAL PROPERTY _CUDADriver_no_toolkit "")
  endif()

  # A written description wins, unless the project has options for the program, or has fetched it
  # and is not under `run`.
  set(candidates "")
  _cudadriver_site_prefix(site)
  if(prefix OR CUDADriver_OPTIONS)
    # Nothing that is written is looked at.
  elseif(site)
    _cudadriver_keep_true(prefix reason "${arg_PROGRAM}" "${site}")
    if(NOT EXISTS "${site}/lib/cmake/CUDADriver/CUDADriverConfig.cmake")
      set(reason "CUDA_DRIVER_CONFIG_FROM names ${site}, which has no description.")
    endif()
    if(reason)
      set(${refusal} "${reason}" PARENT_SCOPE)
      return()
    endif()
  elseif(NOT arg_FETCHED OR DEFINED ENV{CUDA_DRIVER_CONFIG_ENV})
    _cudadriver_written_prefixes(candidates "${arg_INSTALLED_IN}")
  endif()
  foreach(written IN LISTS candidates)
    _cudadriver_keep_true(current reason "${arg_PROGRAM}" "${written}")
    if(reason)
      set(${refusal} "${reason}" PARENT_SCOPE)
      return()
    endif()
    _cudadriver_unfit_version(unfit "${current}")
    if(NOT unfit)
      set(prefix "${current}")
      # The next configure may have another environment. A package's CUDADriver_DIR is its own.
      if(NOT arg_INSTALLED_IN AND NOT arg_FETCHED)
        set(
          CUDADriver_DIR
          "${written}/lib/cmake/CUDADriver"
          CACHE PATH
          "A written description"
          FORCE
        )
      endif()
      break()
    endif()
  endforeach()

  if(NOT prefix)
    _cudadriver_describe(prefix reason "${arg_PROGRAM}")
    set(has_none FALSE)
    if(CUDADriver_OPTIONS)
      # No other search could obey them.
    elseif(prefix)
      file(STRINGS "${prefix}/lib/pkgconfig/cuda-driver.pc" has_none REGEX "^toolkit_root=$")
      set(reason "${arg_PROGRAM} found a driver, and no toolkit.")
    else()
      _cudadriver_finds_no_toolkit(has_none "${arg_PROGRAM}")
    endif()
    if(has_none)
      set_property(GLOBAL PROPERTY _CUDADriver_no_toolkit "${reason}")
    endif()
    if(NOT prefix)
      if(arg_INSTALLED_IN OR arg_FETCHED OR NOT has_none)
        set(${refusal} "${reason}" PARENT_SCOPE)
      elseif(NOT CUDADriver_FIND_QUIETLY)
        message(STATUS "${reason}")
      endif()
      return()
    endif()
  endif()

  set_property(GLOBAL PROPERTY _CUDADriver_described "${prefix}")
  _cudadriver_unfit_version(unfit "${prefix}")
  if(unfit)
    set(
      ${refusal}
      "This project's description is of ${unfit}, which does not meet this request."
      PARENT_SCOPE
    )
  else()
    set(${config} "${prefix}/lib/cmake/CUDADriver/CUDADriverConfig.cmake" PARENT_SCOPE)
  endif()
endfunction()

cmake_policy(POP)
