# The generator's sources, for the ordinary build and for the one under FetchContent.

# Sets `sources` (all but main), `main`, `definitions` and `libraries`. It writes the embedded
# templates into the current binary folder.
function(cuda_driver_config_generator_sources top for_windows)
  if(for_windows)
    set(system windows)
    set(
      definitions
      _WIN32_WINNT=0x0A00
      __USE_MINGW_ANSI_STDIO=1
      _CRT_SECURE_NO_WARNINGS
      PARENT_SCOPE
    )
    set(libraries shell32 PARENT_SCOPE)
  else()
    set(system linux)
    set(definitions _GNU_SOURCE _FILE_OFFSET_BITS=64 PARENT_SCOPE)
    set(libraries dl PARENT_SCOPE)
  endif()

  file(STRINGS "${top}/VERSION" version LIMIT_COUNT 1)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${top}/VERSION")
  set(templates "${CMAKE_CURRENT_BINARY_DIR}/templates.c")
  cuda_driver_config_embed(
    "${templates}"
    "const char program_version[] = \"${version}\";\n"
    "${top}"
    pc_template=pc/cuda-driver.pc.in
    library_pc_template=pc/library.pc.in
    find_module_template=cmake/templates/FindCUDADriver.cmake.in
    config_template=cmake/templates/CUDADriverConfig.cmake
    packaged_config_template=cmake/templates/CUDADriverPackagedConfig.cmake
    config_version_template=cmake/templates/CUDADriverConfigVersion.cmake
    toolkit_template=cmake/templates/CUDADriverToolkit.cmake
    use_toolkit_script=cmake/templates/CUDADriverUseToolkit.cmake
    search_script=cmake/package/CUDADriverSearch.cmake
    linker_wrapper_template=generator/formats/linker_wrapper.sh
    lazy_loader_template=generator/formats/lazy/loader.c
  )

  file(GLOB sources CONFIGURE_DEPENDS "${top}/generator/*/*.c" "${top}/generator/os/${system}/*.c")
  list(REMOVE_ITEM sources "${top}/generator/cli/main.c")
  set(sources ${sources} "${templates}" PARENT_SCOPE)
  set(main "${top}/generator/cli/main.c" PARENT_SCOPE)
endfunction()
