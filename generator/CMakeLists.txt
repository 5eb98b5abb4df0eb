include(sources.cmake)
cuda_driver_config_sources("${CMAKE_CURRENT_SOURCE_DIR}" "${WIN32}")
cuda_driver_config_embed("${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/templates.c")

# All but main(), for the program and the tests to share.
add_library(generator STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/templates.c")
target_include_directories(generator PUBLIC .)
target_compile_definitions(generator PUBLIC ${definitions})
target_link_libraries(generator PUBLIC ${libraries})

add_executable(cuda-driver-config "${main}")
target_link_libraries(cuda-driver-config PRIVATE generator)
set_target_properties(
  cuda-driver-config
  PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
)
