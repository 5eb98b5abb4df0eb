# The same as generator/sources.cmake, for the tools.

# Sets `tool_sources` (all but main), and `main`.
function(cuda_driver_config_tool_sources top)
  set(templates "${CMAKE_CURRENT_BINARY_DIR}/tool_templates.c")
  cuda_driver_config_embed("${templates}" "" "${top}" compiler_wrapper_template=tools/run/compiler_wrapper.sh)
  file(GLOB sources CONFIGURE_DEPENDS "${top}/tools/*/*.c")
  set(tool_sources ${sources} "${templates}" PARENT_SCOPE)
  set(main "${top}/tools/main.c" PARENT_SCOPE)
endfunction()
