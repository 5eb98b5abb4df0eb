include(sources.cmake)
cuda_driver_config_tool_sources("${PROJECT_SOURCE_DIR}")

add_library(tools STATIC ${tool_sources})
target_include_directories(tools PUBLIC .)
target_link_libraries(tools PUBLIC generator)
