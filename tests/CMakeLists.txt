# Every script and case file outside lib/ and mock/ is a test, labelled by its folders.
# docs/testing.md lists the folders.

# Where tests/install-tools puts the real packages.
set(tools "$ENV{CUDA_DRIVER_CONFIG_TEST_TOOLS}")
if(NOT tools)
  set(tools "$ENV{HOME}/.cache/cuda-driver-config-tests")
endif()

# The program itself, with a start-up hook that points it at a mock machine.
function(add_program_on_mock_machine name folder main library)
  add_executable(${name} ${main} mock/enter.c mock/kernel.c)
  target_link_libraries(${name} PRIVATE ${library})
  target_link_options(${name} PRIVATE LINKER:--wrap=os_user,--wrap=access,--wrap=read)
  set_target_properties(
    ${name}
    PROPERTIES OUTPUT_NAME cuda-driver-config RUNTIME_OUTPUT_DIRECTORY ${folder}
  )
endfunction()
add_program_on_mock_machine(generator-on-mock-machine alone ../generator/cli/main.c generator)
if(CUDA_DRIVER_CONFIG_TOOLS)
  add_program_on_mock_machine(on-mock-machine . ../tools/main.c tools)
  target_sources(on-mock-machine PRIVATE mock/both_forms.c)
  target_link_options(
    on-mock-machine
    PRIVATE LINKER:--wrap=doctor_report,--wrap=inspection_report,--wrap=explanation_report
  )
else()
  add_program_on_mock_machine(on-mock-machine . ../generator/cli/main.c generator)
endif()

# By the bare compiler, since other programs load these, and must not need a sanitizer's runtime.
function(add_mock_library name source)
  add_custom_command(
    OUTPUT ${name}
    COMMAND
      "${CMAKE_C_COMPILER}" -shared -fPIC -Wl,-soname,libcuda.so.1
      "${CMAKE_CURRENT_SOURCE_DIR}/mock/${source}" ${ARGN} -o ${name}
    DEPENDS mock/${source}
    VERBATIM
  )
endfunction()
add_mock_library(driver.so driver.c -ldl)
add_mock_library(noted-driver.so driver.c -ldl -DWITH_NOTE)
add_mock_library(stub.so stub.c -nostdlib)
function(add_object name source)
  add_custom_command(
    OUTPUT ${name}
    COMMAND "${CMAKE_C_COMPILER}" -c "${CMAKE_CURRENT_SOURCE_DIR}/${source}" ${ARGN} -o ${name}
    DEPENDS ${source}
    VERBATIM
  )
endfunction()
add_object(calls-driver.o mock/trial.c -DCALLS_DRIVER)
add_object(calls-nothing.o mock/trial.c)
add_object(consumer-main.o consumer/main.c -fPIC)
add_custom_target(
  mocks
  ALL
  DEPENDS driver.so noted-driver.so stub.so calls-driver.o calls-nothing.o consumer-main.o
)

add_executable(generator-replay fuzz/replay.c fuzz/parsers.c generator/fuzz/parsers.c)
target_link_libraries(generator-replay PRIVATE generator)
add_executable(generator-rows generator/unit/rows.c)
target_link_libraries(generator-rows PRIVATE generator)

if(CUDA_DRIVER_CONFIG_TOOLS)
  add_executable(tools-replay fuzz/replay.c fuzz/parsers.c tools/common/fuzz/parsers.c)
  target_link_libraries(tools-replay PRIVATE tools)
  add_executable(rows tools/common/unit/rows.c)
  target_link_libraries(rows PRIVATE tools)
  add_executable(fatbin mock/fatbin.c)
  set(has_tools yes)
endif()
configure_file(lib/settings.sh.in settings.sh @ONLY)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.case *.sh)
list(FILTER files EXCLUDE REGEX "^(lib|mock)/")
if(NOT CUDA_DRIVER_CONFIG_TOOLS)
  list(FILTER files INCLUDE REGEX "^generator/")
endif()
foreach(file IN LISTS files)
  string(REGEX REPLACE "[.][a-z]+$" "" name "${file}")
  get_filename_component(folder "${file}" DIRECTORY)
  string(REPLACE "/" ";" labels "${folder}")
  list(GET labels -1 kind)
  add_test(
    NAME ${name}
    COMMAND
      bash "${CMAKE_CURRENT_SOURCE_DIR}/lib/run.sh" "${CMAKE_CURRENT_BINARY_DIR}"
      "${CMAKE_CURRENT_SOURCE_DIR}/${file}"
  )
  set_tests_properties(
    ${name}
    PROPERTIES LABELS "${labels}" SKIP_RETURN_CODE 77 TIMEOUT 1800
  )
  # Those with an expected file, for tests/rewrite-expected.
  file(STRINGS "${file}" keeps_reports REGEX "^keep_reports$")
  if(keeps_reports OR kind STREQUAL "machines")
    set_property(TEST ${name} APPEND PROPERTY LABELS expected)
  endif()
  # The slow ones start first, so that all cores are busy to the end.
  if(kind MATCHES "^(windows|real|packaging|examples|properties)$")
    set_tests_properties(${name} PROPERTIES COST 10)
  endif()
  if(kind STREQUAL "windows")
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED wine RESOURCE_LOCK wine)
  endif()
endforeach()

if(CUDA_DRIVER_CONFIG_TOOLS)
  foreach(step start stop)
    add_test(
      NAME windows/${step}-wine
      COMMAND
        sh "${CMAKE_CURRENT_SOURCE_DIR}/lib/wine.sh" ${step} "${CMAKE_CURRENT_BINARY_DIR}"
        "${PROJECT_SOURCE_DIR}"
    )
  endforeach()
  set_tests_properties(windows/start-wine PROPERTIES FIXTURES_SETUP wine)
  set_tests_properties(windows/stop-wine PROPERTIES FIXTURES_CLEANUP wine)
endif()

# What `cmake --workflow --preset test` runs. A preset cannot ask CTest for as many jobs as cores.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
add_custom_target(
  check
  COMMAND
    sh "${CMAKE_CURRENT_SOURCE_DIR}/lib/all.sh" "${CMAKE_CTEST_COMMAND}" "${PROJECT_BINARY_DIR}"
    ${cores}
  USES_TERMINAL
  VERBATIM
)
