# The sources, for the ordinary build and for the one under FetchContent.
# Sets `sources` to all but main() and the embedded templates, and `definitions`.

file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*/*.c" "${CMAKE_CURRENT_LIST_DIR}/os/linux/*.c")
set(main "${CMAKE_CURRENT_LIST_DIR}/cli/main.c")
list(REMOVE_ITEM sources "${main}")
set(definitions _GNU_SOURCE _FILE_OFFSET_BITS=64)
