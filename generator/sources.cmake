# The sources, for the ordinary build and for the one under FetchContent.

# Sets `main`, `sources` (all else but the embedded templates), `definitions` and `libraries`.
function(cuda_driver_config_sources folder for_windows)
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
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*/*.c" "${folder}/os/${system}/*.c")
  list(REMOVE_ITEM sources "${folder}/cli/main.c" "${folder}/cli/whole_main.c")
  set(sources "${sources}" PARENT_SCOPE)
  set(main "${folder}/cli/whole_main.c" PARENT_SCOPE)
endfunction()
