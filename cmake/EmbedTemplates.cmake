# Turns text files into C, so that the program is one file.

# Writes `output`, with `code` and an array for each NAME=FILE. The files are relative to `folder`.
function(cuda_driver_config_embed output code folder)
  foreach(pair IN LISTS ARGN)
    string(REGEX MATCH "^([^=]+)=(.+)$" pair "${pair}")
    set(name "${CMAKE_MATCH_1}")
    set(file "${folder}/${CMAKE_MATCH_2}")
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND code "const char ${name}[] = {${bytes}0};\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()
  # By way of a copy, which leaves an unchanged file alone.
  file(WRITE "${output}.new" "${code}")
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${output}.new" "${output}"
  )
endfunction()
