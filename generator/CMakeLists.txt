include(sources.cmake)
cuda_driver_config_generator_sources("${PROJECT_SOURCE_DIR}" "${WIN32}")

# All but main(), for the programs and the tests to share.
add_library(generator STATIC ${sources})
target_include_directories(generator PUBLIC .)
target_compile_definitions(generator PUBLIC ${definitions})
target_link_libraries(generator PUBLIC ${libraries})
